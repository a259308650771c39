## The first screen

app-title = The Game of the Goose
app-motto = Pick a game, throw the dice, and off you go!
language-choice = Language
go-on = Go on with a game
finished-games = Finished games
show-all = Show all { $count }
copy-of = Copy: { $title }
download-named = Download this game: { $title }
in-this-file = The game in this file
may-be-cleared = This browser may clear its games by itself: Safari does so after a week without a visit. Download those that you want to keep.
your-games = Your own games
choose-game = Choose a game
goose-note = The old race round the spiral
snakes-note = Climb up, and mind you don’t slide down
grid-note = And its trickier relatives, for two or against the computer
make-quiz = Make a quiz
make-quiz-note = A board game from your own questions
open-file = Open a file
delete-game = Delete this game: { $title }
deleted = Deleted: { $title }
privacy = Everything stays on this device. No account, no tracking, no network.

## Everywhere

all-games = All games
close = Close
undo = Undo
cannot-open = This cannot be opened
is-a-picture = “{ $file }” is a picture.
is-no-game = “{ $file }” holds no game and no questions that can be read here.
what-opens = You can open a board, a saved game or a list of questions.
needs-script = This is only a preview. To play, open the file in a browser with JavaScript on. An iPhone or iPad cannot play a file: open the game from a website there.
game-not-here = This game is not kept in this browser. To move a game to another device, download it from its menu and open the file there.
went-wrong = Something has gone wrong
worker-failed = The browser has stopped a part of this page. Close some tabs, and reload it.
not-stored = This browser will not store your games, so closing or reloading the page loses them. Download a game from its menu, or delete old ones to make room.
other-tab = This game has gone on in another tab, so this one is now a copy. Both are kept.

## Who plays

who-plays = Who is playing?
which-game = Game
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
thinking = Thinking…
first-throw = Throw to begin. Tap any square to see what it does.
first-mark = Tap a free square.
first-drop = Tap a column.
game-goes-on = The game goes on where it was left.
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
follow-token = Follow the pawn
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
        [unknown] not known
       *[loss] loses
    }
field-free = Square { $field }, free
field-taken = Square { $field }, { $mark }
field-fading = Square { $field }, { $mark }, vanishes next
column-free = Column { $column }, empty
column-taken = Column { $column }, from the bottom: { $marks }
hint-line = { $verdict }: { $moves }

## The menu

menu = Menu
rules = Rules
moves = The moves so far
no-moves = Nobody has moved yet.
change-names = Change the names
use-names = Use these names
finish-now = Finish the game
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
time-to-think = Time to think

## Rounds, and the clock

round = Round { $round }
ask-all = Question!
first-round = Every team answers every question. Those who are right throw and move.
question-for-all = A question for everybody
who-was-right = Who was right?
everybody = All
nobody = None
pause-clock = Pause the clock
resume-clock = Let the clock run
time-is-up = Time is up!
one-last-round = One last round
last-round = Last round
last-round-over = That was the last round.
furthest-wins = When you finish, whoever is furthest wins.
more-minutes = { $minutes } more minutes

## The end

results = Results
missed-questions = Questions to look at again
see-board = Look at the board
play-again = Play again
turning-move = The move that lost it
show-me = Show me
move-played = played
move-better = better
play-on-from-here = Play on from here

## The console

console = Console
command = Command
console-welcome = Type a command, such as “add player Ann”, “roll” or “help”. Tab completes it.
console-file = Now you can type “new goose { $file }” for a board, or “load { $file }” for a saved game.
console-stop = Stop
console-stopped = Stopped. The game is as it was before that line, and “undo” begins anew from here.
console-bad-seed = The seed in the address must be a whole number, as in “#console?seed=1”. This game has a random one.
