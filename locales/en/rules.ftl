## The race as a whole

begin-on-start = Everyone begins on Start, and the first to end a move on { $last } wins.
begin-with-head-starts =
    In turn order, players begin on { $squares }, and any others on Start.
    The first to end a move on { $last } wins.
throw =
    { $dice ->
        [1] You throw one die and move by its face.
        [2] You throw two dice and move by their sum.
       *[3] You throw three dice and move by their sum.
    }
throw-unusual =
    { $dice ->
        [1] You throw one die with { $sides } sides and move by its face.
        [2] You throw two dice with { $sides } sides and move by their sum.
       *[3] You throw three dice with { $sides } sides and move by their sum.
    }
enter-on = You leave Start only with a throw of { $totals }.
again-on = After a throw of { $totals } you throw again.
again-on-unless-held = After a throw of { $totals } you throw again, unless it ends where you must wait.
strict-turns = Players move in the order they joined.
free-turns = Anyone may move at any time.
overshoot-bounces = A move past { $last } bounces: the rest is counted backwards.
overshoot-stays = A throw that would pass { $last } is lost, and you stay where you are.
overshoot-wins = A move past { $last } wins too.
meeting-swaps = If you end on another player, they go to the square that you came from.
meeting-blocks = If you would end on another player, you stay where you were.
meeting-shares = Players may share a square.
opening = A throw of { $faces } from Start goes straight to { $to }.
shift-ends-the-move = The square that you go on or back to moves you no further, and earns no throw.

## Its cells. $place is one square or several, as in "5, 9 or 14", with their name if they have one.

place-named = { $squares }, { $name },
move-again = On { $place } you move again by the same throw.
leads-to =
    { $by ->
        [snake] On { $place } you slide down to { $to }.
        [ladder] On { $place } you climb to { $to }.
        [jump-and-throw] On { $place } you jump to { $to } and throw again.
       *[jump] On { $place } you jump to { $to }.
    }
lead-to-several =
    { $by ->
        [snake] On { $place } you slide down: from { $ways }.
        [ladder] On { $place } you climb: from { $ways }.
        [jump-and-throw] On { $place } you jump and throw again: from { $ways }.
       *[jump] On { $place } you jump: from { $ways }.
    }
way = { $from } to { $to }
lead-to-each-other = On { $place } you jump to the other and throw again.
lead-to-the-next = On { $place } you jump to the next of them and throw again; { $from } leads to { $to }.
go-on =
    On { $place } you go on { $count ->
        [one] { $count } square
       *[other] { $count } squares
    }{ $again ->
        [yes] { " " }and throw again
       *[no] { "" }
    }.
go-back =
    On { $place } you go back { $count ->
        [one] { $count } square
       *[other] { $count } squares
    }{ $again ->
        [yes] { " " }and throw again
       *[no] { "" }
    }.
throw-again = On { $place } you throw again.
miss-turns =
    On { $place } you miss { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }.
trap-until-joined = On { $place } you are trapped until another player lands there.
trap-until-replaced = On { $place } you are trapped until another player takes your place.
ask = On { $place } you answer a question. If you are wrong, you go back to where you were, and your turn is over.
race-begins = On { $place } the race begins.
something-to-read = On { $place } there is something to read.
nothing-happens = On { $place } nothing happens.
win = On { $place } you win.

## Tic-tac-toe

