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
       *[leave] exit
    }
# The name of someone who gives none.
numbered-player = Player { $number }

## Menus

choose-game = Choose a game
or-go-on = Or go on with an unfinished game
choose-language = Choose a language
choose-level = How well should the computer play?
choose-opponent = Who is playing?
or-the-computer = Or play against the computer
language-entry = Language
tictactoe-summary = for two, or against the computer
two-players = for two
two-players-summary = you take turns
level-summary =
    { $level ->
        [easy] plays at random
        [medium] can be tricked
       *[perfect] never loses
    }

## Prompts

# The answer is typed behind them, so keep them short.
ask-number = Type a number, or Enter for { $number }:
ask-name = Name of player { $number }:
ask-first-name = First player's name ({ $mark }):
ask-second-name = Second player's name ({ $mark }):
ask-throw = { $player }, press Enter to throw:
ask-field = { $player } ({ $mark }), your field:
ask-answer = { $player }, your answer, or Enter:
ask-choice = { $player }, choose from A to { $last }:
ask-verdict = Was { $player } right? (y/n):
ask-to-count = Count it as right? (y/n):
ask-rematch = Play again? (y/n):

## Advice

how-to-begin-goose = Type each player's name, or `computer`. An empty name starts the game.
how-to-begin-tictactoe = `hint`, `undo`, `help` and `exit` work at any turn.
how-to-choose = Type a number and press Enter, or type `q` to leave.
how-to-name = Type a name and press Enter, or type `exit` to leave.
how-to-throw = Press Enter to throw, or type what real dice show, such as `{ $example }`.
how-to-claim = Type the number of a free field, from 1 to 9.
how-to-answer = Type your answer. Or say it aloud and press Enter to see the right one.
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

winner = { $player } { VICTORY("wins!") }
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
turning-point = { STRONG("The throw that changed the game most:") } { $thrower }'s { $dice }, from { $from } to { $to }, took { $affected }'s chance to win from { $before } to { $after }.
turning-point-in-place = { STRONG("The throw that changed the game most:") } { $thrower }'s { $dice } on { $on } took { $affected }'s chance to win from { $before } to { $after }.
