## Who and where

the-computer = De computer
pawn-of = De pion van { $player }
square = { $square }

## A move is one sentence. Its clauses are joined as a list is, and a team, whose name may be a plural, is no subject.

does = { $player } { $clauses }
team-throws =
    { $clauses ->
        [0] { $dice } voor { $player }
       *[other] { $dice } voor { $player }: de pion { $clauses }
    }
throws = gooit { $dice }
moves = gaat naar { $to }
flies =
    { $forward ->
        [yes] vliegt door naar { $to }
       *[no] vliegt terug naar { $to }
    }
jumps =
    { $forward ->
        [yes] springt door naar { $to }
       *[no] moet terug naar { $to }
    }
slides = glijdt omlaag naar { $to }
climbs = klimt naar { $to }
steps =
    { $forward ->
        [yes]
            mag { $count ->
                [one] één vakje
               *[other] { $count } vakjes
            } vooruit naar { $to }
       *[no]
            moet { $count ->
                [one] één vakje
               *[other] { $count } vakjes
            } terug naar { $to }
    }
rests =
    moet { $turns ->
        [one] een beurt
       *[other] { $turns } beurten
    } overslaan
is-stuck = zit daar vast
throws-again = mag nog een keer
frees =
    { $player ->
        [computer] bevrijdt de computer
       *[person] bevrijdt { $player }
    }

## Sentences of their own

lucky-start = Wat een begin! Meteen door naar { $to }
bounce = Te ver! Terug naar { $to }
needs-exact = Te ver! Op { $last } kom je alleen met precies de goede worp
needs-entry = Beginnen mag pas met { $totals }
blocked = Dat vakje is bezet, dus terug naar { $to }
bumped =
    { $forward ->
        [yes] { $player } maakt plaats en gaat naar { $to }
       *[no] { $player } maakt plaats en moet terug naar { $to }
    }
gets-out = { $player } komt vrij en gaat naar { $to }
misses-turn =
    { $trapped ->
        [yes] { $player } zit nog vast
       *[no] { $player } slaat een beurt over
    }
stalemate = Iedereen zit vast, dus de volgende worp telt toch
right =
    { $player ->
        [computer] De computer heeft het { VICTORY("goed") } en blijft staan
       *[team] { VICTORY("Goed") }, { $player }! De pion blijft staan
    }
wrong =
    { $player ->
        [computer] De computer heeft het { STRONG("fout") } en moet terug naar { $to }
       *[team] { STRONG("Helaas") }, { $player }: terug naar { $to }
    }
new-game = Nieuw spel: { $board }; { $players }
turn =
    { $player ->
        [computer] De computer is aan de beurt
        [team] Aan de beurt: { $player }
       *[person] Jouw beurt, { $player }
    }
wins =
    { $player ->
        [computer] De computer { VICTORY("wint!") }
        [team] { VICTORY("De winst") } is voor { $player }!
       *[person] { $player } { VICTORY("wint!") }
    }
