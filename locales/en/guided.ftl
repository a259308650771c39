## What players may type

# Commas part the words of one meaning, and the first is the one that is shown. Case and accents do not count.
# The first letter of yes and of no is its key. The messages below name these words between backticks.
own-words =
    { $word ->
        [yes] yes, y
        [no] no, n
        [computer] computer
        [help] help
        [rules] rules
        [undo] undo
        [hint] hint
        [all] all
        [pause] pause
        [finish] finish
       *[leave] exit
    }
# The name of someone who gives none.
numbered-player = Player { $number }
numbered-team = Team { $number }

## Menus

choose-game = Choose a game
choose-rules = Choose the rules
or-go-on = Or go on with an unfinished game
choose-language = Choose a language
choose-level = How well should the computer play?
choose-opponent = Who is playing?
or-the-computer = Or play against the computer
language-entry = Language
make-a-quiz = Make a quiz
door-summary =
    { $door ->
        [goose] by the rules of six countries
        [snakes] climb and slide to 100
        [grid] and its relatives, such as four in a row
       *[quiz] a board game from your own questions
    }
two-players = for two
two-players-summary = you take turns

## Prompts

# The answer is typed behind them, so keep them short.
ask-number = Type a number, or Enter for { $number }:
ask-name = Name of player { $number }:
ask-first-name = First player's name ({ $mark }):
ask-second-name = Second player's name ({ $mark }):
ask-throw = { $player }, press Enter to throw:
ask-field =
    { $column ->
        [yes] { $player } ({ $mark }), your column:
       *[no] { $player } ({ $mark }), your square:
    }
ask-answer = { $player }, your answer, or Enter:
ask-choice = { $player }, choose from A to { $last }:
ask-verdict = A right answer from { $player }? (y/n):
ask-to-count = Count it as right? (y/n):
ask-round = Press Enter for question { $number }:
ask-to-reveal = Press Enter to show the answer:
ask-who-was-right = Who was right?
ask-to-finish = Finish the game now? (y/n):
ask-rematch = Play again? (y/n):
ask-to-play-on =
    { $possible ->
        [yes] Play on from here? (y/n):
       *[no] Press Enter to go on:
    }

## Advice

how-to-begin-goose = Type each player's name, or `computer`. An empty name starts the game.
how-to-begin-rounds = Type how many teams there are. Or type each team's name, and then an empty one.
how-to-begin-grid = `hint`, `undo`, `help` and `exit` work at any turn.
how-to-choose = Type a number and press Enter, or type `q` to leave.
how-to-name = Type a name and press Enter, or type `exit` to leave.
how-to-throw = Press Enter to throw, or type what real dice show, such as `{ $example }`.
how-to-claim =
    { $column ->
        [yes] Type the number of a column, from 1 to { $highest }.
       *[no] Type the number of a free square, from 1 to { $highest }.
    }
how-to-answer = Type your answer. Or say it aloud and press Enter to see the right one.
how-to-play-a-round = Enter asks, and Enter shows the answer. `finish` ends the game.
how-to-mark = Type the numbers of those who were right, `y` for all or `n` for nobody. After `y`, numbers are those who were wrong.
how-to-make-a-quiz = Write your questions and answers in a spreadsheet, and run `{ $command }`. Then type the new file's name here.
how-to-report = `report class.csv` saves who knew what.
time-is-up = Time is up! Play one last round, or type `finish`.
how-to-see-lesson = Press Enter to see that position.
# $how is one of the sentences above.
not-a-move = { $how } `help` says more.
everyday-words = Most games need no more than `rules`, `undo` and `exit`.
no-such-entry = Please type a number from 1 to { $last }.
one-die-shows = The die shows 1 to { $sides }. Type one of those, or press Enter to throw.
dice-show = Each of the { $dice } dice shows 1 to { $sides }. Type them, such as `{ $example }`, or their total, from { $dice } to { $highest }.
not-yes-or-no = Please answer `y` or `n`.
no-reset = A guided game keeps its players: `new` starts it again, and `leave` takes a player out.
nobody-seated = The game needs at least one player.
one-name-at-a-time = One name at a time, please; a name with a comma needs quotes.
opponents-name = That name is taken by your opponent.
name-taken = The name { $name } is taken. Choose another.
# $share is a percentage, and $board the name of another board.
risk-of-no-winner =
    With { $players ->
        [one] { $players } player
       *[other] { $players } players
    }, about { $share } of games on this board end with no winner. `new goose { $board }` always has one.

## The end

place =
    { NUMBER($place, type: "ordinal") ->
        [one] { $place }st
        [two] { $place }nd
        [few] { $place }rd
       *[other] { $place }th
    }
standing = { $place } { $player } on { $square }
tally = { $right } of { $asked } right
missed-questions = Questions that were missed
# $thrower and $affected are `for-player`, which suits a team's plural name too. $change is `chance-change`.
turning-point = { STRONG("The throw that changed the game most:") } { $dice } { $thrower }, from { $from } to { $to }. { $change }
turning-point-in-place = { STRONG("The throw that changed the game most:") } { $dice } { $thrower }, staying on { $on }. { $change }
chance-change = The chance to win { $affected } went from { $before } to { $after }.
for-player =
    { $player ->
        [computer] for the computer
       *[person] for { $player }
    }
