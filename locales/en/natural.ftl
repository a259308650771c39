## Who and where

the-computer = The computer
pawn-of = The pawn of { $player }
square = { $square }

## A move is one sentence. Its clauses are joined as a list is, and a team, whose name may be a plural, is no subject.

does = { $player } { $clauses }
team-throws =
    { $clauses ->
        [0] { $dice } for { $player }
       *[other] { $dice } for { $player }: the pawn { $clauses }
    }
throws = throws { $dice }
moves = moves to { $to }
flies =
    { $forward ->
        [yes] flies on to { $to }
       *[no] flies back to { $to }
    }
jumps =
    { $forward ->
        [yes] jumps ahead to { $to }
       *[no] goes back to { $to }
    }
slides = slides down to { $to }
climbs = climbs up to { $to }
steps =
    { $forward ->
        [yes]
            goes forward { $count ->
                [one] one square
               *[other] { $count } squares
            } to { $to }
       *[no]
            goes back { $count ->
                [one] one square
               *[other] { $count } squares
            } to { $to }
    }
rests =
    has to miss { $turns ->
        [one] a turn
       *[other] { $turns } turns
    }
is-stuck = is stuck there
throws-again = gets another throw
frees =
    { $player ->
        [computer] frees the computer
       *[person] frees { $player }
    }

## Sentences of their own

lucky-start = Lucky start! Straight to { $to }
bounce = Too far! Back to { $to }
needs-exact = Too far! It takes an exact throw to reach { $last }
needs-entry = It takes { $totals } to set out
blocked = That square is taken, so it is back to { $to }
bumped =
    { $forward ->
        [yes] { $player } is bumped to { $to }
       *[no] { $player } is bumped back to { $to }
    }
gets-out = { $player } is free, and goes to { $to }
misses-turn =
    { $trapped ->
        [yes] { $player } is still stuck
       *[no] { $player } misses a turn
    }
stalemate = Everyone is stuck, so the next throw counts all the same
right =
    { $player ->
        [computer] The computer is { VICTORY("right") }, and stays
       *[team] { VICTORY("Right") }, { $player }! The pawn stays
    }
wrong =
    { $player ->
        [computer] The computer is { STRONG("wrong") }, and goes back to { $to }
       *[team] { STRONG("Not this time") }, { $player }: back to { $to }
    }
new-game = A new game: { $board }; { $players }
turn =
    { $player ->
        [computer] It is the computer's turn
        [team] Next up: { $player }
       *[person] Your turn, { $player }
    }
wins =
    { $player ->
        [computer] The computer { VICTORY("wins!") }
        [team] { VICTORY("Victory") } for { $player }!
       *[person] { $player } { VICTORY("wins!") }
    }
