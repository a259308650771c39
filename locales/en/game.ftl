## Numbers and lists

decimal-mark = .
thousands-mark = ,
percent = { $number }%
list-and = { $first } and { $last }
list-or = { $first } or { $last }

## Boards and their cells

start = Start
title-goose = The Game of the Goose
title-snakes = Snakes and Ladders

square-named = { $square }, { $name }
unnamed-board = an unnamed board

## A move. These sentences are joined by full stops, and scripts compare the English ones byte for byte.

# Where a comma is the decimal mark, "4, 2" would read as a fraction.
between-faces = { ", " }
rolls = { $player } rolls { $dice }
moves = { $player } moves from { $from } to { $to }
moves-by-opening = { $player } throws an opening and moves from Start to { $to }
moves-again = { $player } moves again and goes to { $to }
bounces = { $player } bounces! { $player } returns to { $to }
jumps = { $player } jumps to { $to }
jumps-back = { $player } jumps to { $to }
slides = { $player } slides down to { $to }
climbs = { $player } climbs to { $to }
goes-on = { $player } goes on { $count } to { $to }
goes-back = { $player } goes back { $count } to { $to }
would-pass = { $player } would pass { $last } and stays on { $on }
cannot-set-out = { $player } needs { $totals } to set out and stays on Start
blocked = On { $on } there is { $other }, so { $player } stays on { $stays }
swapped = On { $on } there is { $player }, who returns to { $to }
swapped-out-of-trap = On { $on } there is { $player }, who is freed and goes to { $to }
rests =
    { $player } rests for { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
trapped = { $player } is trapped
freed = { $player } is freed from { $place } by { $other }
unnamed-trap = the trap
throws-again = { $player } throws again
misses-turn = { $player } misses a turn
misses-turn-trapped = { $player } is trapped and misses a turn
stalemate = Everyone is trapped, so { $player } may throw anyway
placed = { $player } is placed on { $to }

## Questions

question-for = A question for { $player }: { $ask }
how-to-answer =
    { $kind ->
        [choice] Type `answer` and a letter
        [open] Type `answer` and the answer, or `reveal` and then `right` or `wrong`
       *[judged] The table decides: type `right` or `wrong`
    }
answers-rightly = { $player } answers { VICTORY("right") } and stays on { $on }
answers-wrongly = { $player } answers { STRONG("wrong") } and goes back to { $to }
the-answer-is = The answer is: { $answer }

## The table

players =
    { $players ->
        [0] no players
       *[other] players: { $players }
    }
leaves = { $player } leaves; { $players }
renamed = { $was } is now called { $player }
level-changed = { $player } now plays at level { $level }

# English replies call a board by its name, and the others by its title.
goose-began = New Goose game on { $board }; { $players }
goose-on = Goose on { $board }
waiting-players = waiting: { $players }
reset = Reset to Goose on { $board }; no players
undone = Undone
redone = Redone
saved = Saved to { $file }
loaded = Loaded { $file }
reported = The report is in { $file }
dice-corrected = note: a die counts by its absolute value, capped at { $sides }, so this throw is { $faces }

## Where things stand

turn = It is { $player }'s turn
turn-with-mark = It is { $player }'s turn ({ $mark })
next-but-free = { $player } is next, but anyone may move
waiting-for-players = Waiting for `add player <name>` or `add computer`
wins = { $player } { VICTORY("Wins!!") }
draw = { STRONG("It is a draw") }
deadlock = Nobody can throw again, so the game ends with no winner
stopped = The game ends with no winner
no-players = There are no players
is-on = { $player } is on { $square }
is-on-coming-from = { $player } is on { $square }, and came from { $previous }
token-on = { $player } on { $square }
note-resting =
    resting for { $turns ->
        [one] { $turns } more turn
       *[other] { $turns } more turns
    }
note-trapped = trapped
labelled = { $label }: { $value }
score =
    Score - { $scores ->
        [0] no players
       *[other] { $scores }
    }
draws = draws: { $count }
empty-log = Nobody has moved since this game was begun or loaded

## Hints and odds

exact-chances = { STRONG("Chances to win") }, exact
simulated-chances =
    { STRONG("Chances to win") }, simulated: { $games ->
        [one] { $games } game
       *[other] { $games } games
    }, within { $margin } points at 95%
no-winner = No winner
cut-off = Cut off
throws-expected = Throws still expected: { $throws }
endless = A game can go on for ever, so there is no expected length.
games-cut-off =
    { $games ->
        [one] { $games } game was
       *[other] { $games } games were
    } cut off, unable to end within { $throws } throws.

## Refusals

duplicate-player = { $player }: already existing player
unknown-player = { $name }: not an existing player
not-your-turn = { $player }: not your turn. It is { $other }'s turn
over-won = the game is over: { $player } won. Type `new` to play again
over-drawn = the game is over: it was a draw. Type `new` to play again
over-without-winner = the game is over: nobody won. Type `new` to play again
square-taken = { $player } is on { $square }, and players cannot share it
against-yourself = { $player }: you cannot play against yourself
not-in-game = { $player }: not a player in this game
name-empty = a name needs at least one visible character
name-too-long = a name has at most { $most } characters, and this one has { $length }
name-with-control = a name cannot hold a control character, and this one has { $character }
name-damaged = this name holds a damaged character (U+FFFD); check the text's encoding
name-with-comma = a name with a comma needs quotes
one-at-a-time = add one player at a time: { $commands } (a name with a comma needs quotes)
table-full = the table is full: a game has at most { $most } players
nobody-playing = nobody is playing yet; join with `add player <name>`
no-computer = the computer is not playing; seat it with `add computer`
computer-keeps-its-name = the computer keeps its name
zero-die = a die shows 1 to { $sides }, not 0
bad-total = a total runs from 1 to { $highest }
needs-one-die = this board has one die: give one number from 1 to { $sides }, not { $typed } numbers
needs-dice = this board has { $dice } dice: give { $dice } numbers from 1 to { $sides }, or one total from 1 to { $highest }, not { $typed } numbers
needs-faces = a total of { $total } from Start could be an opening, so give the dice, such as `move { $name } { $faces }`
bad-square = a player can be placed on the squares 0 (Start) to { $highest }; { $last } has to be reached
odds-cancelled = no odds: cancelled
odds-too-hard = no odds: they take too much work on this board
question-open = { $player } has a question to settle first, with `answer`, `right` or `wrong`
no-question = there is no question to answer
table-judges = this question has no set answer, so the table decides: `right` or `wrong`
not-a-choice = that is not one of the choices: give a letter from A to { $last }, or a choice's text
seat-empty = the seat for { $mark } is still empty; fill it with `add player <name>` or `add computer`
nothing-to-undo = there is nothing to undo
nothing-to-redo = there is nothing to redo
bad-count = `log` shows 1 to { $most } moves
unknown-topic = { $typed }: no such command; `help` lists them
mistyped-topic = { $typed }: no such command; did you mean `{ $meant }`?
unknown-board = { $typed }: no such board or file; the built-in boards are { $boards }
mistyped-board = { $typed }: no such board or file; did you mean `{ $meant }`?
not-a-save = { $file } is not a save, so it is not replaced; choose another name
newer-save = { $file } is a save of a newer version, so it is not replaced; choose another name
cannot-read = cannot read { $file }: { $cause }
cannot-write = cannot write { $file }: { $cause }
did-you-mean = did you mean { $meant }?

## Lines that cannot be read

unreadable = can you repeat please?
expected =
    { $what ->
        [player-or-computer] expected `player` or `computer`
        [player] expected `player`
        [game] expected `goose`, `tictactoe` or the end of the line
        [level] expected `easy`, `medium`, `hard` or `perfect`
        [name] expected a player's name
        [quote] expected a closing quote
        [space] expected a space between the names; a name with a comma needs quotes
        [two-names] expected two names at most; a name with spaces needs quotes
        [number] expected a whole number
        [separator] expected a comma, a space or the end of the line
        [square] expected a square's number
        [field] expected a field from 1 to 9
        [file] expected a file's name
        [answer] expected an answer
        [end] expected the end of the line
        [to] expected `to` and the new name
       *[command] expected a command; `help` lists them
    }
line-too-long = the line is longer than { $limit } KiB
line-not-utf8 = byte { $byte } is not UTF-8; save the file as UTF-8
line-with-nul = the line holds a NUL byte, as UTF-16 without a BOM does; save the file as UTF-8
terminal-not-utf8 = the terminal sent something that is not UTF-8; set it to UTF-8
