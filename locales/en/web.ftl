## The first screen

app-title = The Game of the Goose
app-motto = Pick a game, throw the dice, and off you go!
language-choice = Language
go-on = Go on with a game
your-games = Your own games
choose-game = Choose a game
tictactoe = Tic-tac-toe
tictactoe-note = For two, or against the computer
make-quiz = Make a quiz
make-quiz-note = A board game from your own questions
open-file = Open a file
open-file-note = A board, or a saved game
delete-game = Delete this game: { $title }
game-deleted = The game has been deleted.
deleted = Deleted: { $title }
privacy = Everything stays on this device. No account, no tracking, no network.

## Everywhere

all-games = All games
close = Close
undo = Undo
cannot-open = This cannot be opened
game-not-here = This game is not kept in this browser. To move a game to another device, download it from its menu and open the file there.
went-wrong = Something has gone wrong
worker-failed = The browser has stopped a part of this page. Close some tabs, and reload it.
not-stored = This browser will not store your games, so closing or reloading the page loses them. To keep one, download it from its menu.
other-tab = This game has gone on in another tab, so this one is now a copy. Both are kept.

## Who plays

who-plays = Who is playing?
name-of-player = Name for seat { $number }
add-player = Add a player
add-computer = Computer
remove-player = Remove { $name }
opponent = A friend, or the computer’s level
two-players = two players
no-winner-risk =
    With { $players ->
        [one] one player
       *[other] { $players } players
    }, about { $share } of games on this board end with no winner.
start = Let’s play!

## Playing

throw = Throw!
on-turn = Your turn,
first-throw = Throw to begin. Tap any square to see what it does.
first-mark = Tap a free field. Three in a row wins.
players = Players
last-moves = The last moves
square =
    { $square ->
        [0] Start
       *[other] Square { $square }
    }
named-square = { $square } · { $name }
wins =
    { $wins ->
        [one] { $wins } game won
       *[other] { $wins } games won
    }
trapped = Trapped
resting =
    Misses { $turns ->
        [one] a turn
       *[other] { $turns } turns
    }
board-help = The board. The arrow keys go from square to square and say what each does.
whole-board = Show the whole board
follow-token = Follow the token
real-dice = Use real dice
what-dice-show =
    { $dice ->
        [one] What does the die show?
       *[other] What do the dice show?
    }
die = Die { $number }
hint = Hint
hint-verdict =
    { $verdict ->
        [win] wins
        [draw] draws
       *[loss] loses
    }
field-free = Field { $field }, free
field-taken = Field { $field }, { $mark }

## The menu

menu = Menu
rules = Rules
moves = The moves so far
no-moves = Nobody has moved yet.
download-game = Download this game
full-screen = Full screen
speed = Speed
speed-slow = slow
speed-normal = normal
speed-fast = fast
speed-instant = at once
sounds = Sounds
sound-on = Turn the sounds on
sound-off = Turn the sounds off
chances = Chances to win

## A question

question-for = A question for { $name }
type-answer = Type the answer
check-answer = Check
show-answer = Show the answer
your-answer = Your answer:
the-answer = The answer:
was-it-right = Does it count?
right = Right
wrong = Wrong
that-is-right = Right!
that-is-wrong = Not this time
continue = Go on

## The end

game-over = The end
results = Results
missed-questions = Questions to look at again
see-board = Look at the board
play-again = Play again

## The console

console = Console
command = Command
console-welcome = Type a command, such as “add player Ann”, “roll” or “help”. Tab completes it.
console-file = Now you can type “new goose { $file }” for a board, or “load { $file }” for a saved game.
