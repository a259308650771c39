## The built-in boards

# A choice among the rules of one game.
board-variant =
    { $board ->
        [classic] Classic rules
        [snakes] One throw a turn
        [ladders] A six throws again
        [spanish] Spanish rules
        [french] French rules
        [english] English rules
        [italian] Italian rules
        [german] German rules
        [dutch] Dutch rules
       *[kata] Simple rules
    }
board-summary =
    { $board ->
        [classic] the Dutch game, where all can be trapped
        [snakes] up the ladders and down the snakes, one die
        [ladders] up and down too, and a six throws again
        [spanish] the Spanish game: one die, from goose to goose
        [french] the French game: prisoners change places
        [english] the English game, with its alehouse
        [italian] the Italian game: the bridge doubles a throw
        [german] the German game: one player to a square
        [dutch] the Dutch game, with The Well and Death
       *[kata] a programmers' exercise: geese and a bridge
    }

## Cells

# As it stands within a sentence, in the nominative. A built-in cell is translated if it has this English name.
cell-name =
    { $picture ->
        [bridge] the Bridge
        [inn] the Inn
        [well] the Well
        [maze] the Maze
        [prison] the Prison
        [skull] Death
        [snake] a snake
        [ladder] a ladder
       *[goose] the Goose
    }

# At most five letters, to fit a square.
cell-symbol =
    { $symbol ->
        [question] quiz
        [goose] goose
        [again] again
        [rest] rest
        [trap] trap
       *[finish] WIN
    }
cell-legend =
    { $legend ->
        [reading] something to read
        [question] a question
        [move-again] move again
        [jump-ahead] jump ahead
        [jump-back] go back
        [slide-down] slide down
        [climb-up] climb up
        [jump-and-throw] jump and throw again
        [go-on] move forward that many
        [go-on-and-throw] forward, and throw again
        [go-back] move back that many
        [go-back-and-throw] back, and throw again
        [throw-again] throw again
        [miss-turn] miss a turn
        [miss-turns] miss turns
        [trap] wait to be freed
       *[finish] the finish
    }

## The race as a whole

begin-on-start = Everyone begins on Start, and the first to land on { $last } wins.
begin-with-head-starts =
    In turn order, players begin on { $squares }, and any others on Start.
    The first to land on { $last } wins.
throw =
    { $dice ->
        [1] You throw one die and move that many squares.
        [2] You throw two dice, add them up and move that many squares.
       *[3] You throw three dice, add them up and move that many squares.
    }
throw-unusual =
    { $dice ->
        [1] You throw one die with { $sides } sides and move that many squares.
        [2] You throw two dice with { $sides } sides, add them up and move that many squares.
       *[3] You throw three dice with { $sides } sides, add them up and move that many squares.
    }
enter-on = You leave Start only with a throw of { $totals }.
again-on = After a throw of { $totals } you throw again.
again-on-unless-held = After a throw of { $totals } you throw again, unless you land where you must wait.
strict-turns = Players move in the order they joined.
free-turns = Anyone may move at any time.
overshoot-bounces = If you throw too much to stop on { $last }, you count the rest backwards.
overshoot-stays = If you throw too much to stop on { $last }, you stay where you are.
overshoot-wins = You need no exact throw: going past { $last } wins too.
meeting-swaps = If you land on another player, they are bumped to the square you came from.
meeting-blocks = If you would land on another player, you stay where you were.
meeting-shares = Players may share a square.
opening = Lucky start! If you throw { $faces } from Start, you go straight to { $to }.
stalemate-releases = If everyone is trapped, the player whose turn it is throws anyway.
shift-ends-the-move = When a square moves you forward or back, the one you reach moves you no further and earns no throw.

## A quiz in which everyone answers

everyone-answers = In each round, everyone answers the same question. Whoever is right gets to throw, and the others stay where they are.
extra-throw-is-free = An extra throw needs no question.
throw-off = If several reach { $last } in the same round, they each throw once more. The highest throw wins, and equals throw again.
question-comes-back = A question that at least half of you get wrong comes back once, five to eight rounds later.
rounds-expected = Rounds still expected: { $rounds }
# Of any quiz that has `minutes`.
time-limit =
    { $minutes ->
        [one] After one minute
       *[other] After { $minutes } minutes
    }, play one last round. Then whoever is furthest wins; between equals, the highest throw decides.

## Its cells. $place is one square or several, as in "5, 9 or 14", with their name if they have one.

place-named = { $squares }, { $name },
move-again = On { $place } you move the same number of squares again.
leads-to =
    { $by ->
        [slide-down] On { $place } you slide down to { $to }.
        [climb-up] On { $place } you climb to { $to }.
        [jump-back] On { $place } you go back to { $to }.
        [jump-and-throw] On { $place } you jump to { $to } and throw again.
       *[jump-ahead] On { $place } you jump to { $to }.
    }
lead-to-several =
    { $by ->
        [slide-down] On the head of a snake you slide down: from { $ways }.
        [climb-up] At the foot of a ladder you climb up: from { $ways }.
        [jump-back] On { $place } you go back: from { $ways }.
        [jump-and-throw] On { $place } you jump and throw again: from { $ways }.
       *[jump-ahead] On { $place } you jump: from { $ways }.
    }
way = { $from } to { $to }
lead-to-each-other = On { $place } you jump to the other and throw again.
lead-to-the-next = On { $place } you jump to the next of these squares and throw again; { $from } leads to { $to }.
go-on =
    On { $place } you move forward { $count ->
        [one] one square
       *[other] { $count } squares
    }{ $again ->
        [yes] { " " }and throw again
       *[no] { "" }
    }.
go-back =
    On { $place } you move back { $count ->
        [one] one square
       *[other] { $count } squares
    }{ $again ->
        [yes] { " " }and throw again
       *[no] { "" }
    }.
throw-again = On { $place } you throw again.
miss-turns =
    On { $place } you miss { $turns ->
        [one] a turn
       *[other] { $turns } turns
    }.
trap-until-joined = On { $place } you are trapped until another player lands there.
trap-until-replaced = On { $place } you are trapped until another player takes your place.
ask = On { $place } you answer a question. If you are wrong, you go back to where you were, and your turn is over.
race-begins = On { $place } the race begins.
something-to-read = On { $place } there is something to read.
nothing-happens = On { $place } nothing happens.
win = On { $place } you win.
