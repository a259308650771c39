## Who and where

the-computer = Il computer
pawn-of = La pedina di { $player }
square =
    { $square ->
        [0] Partenza
       *[other] casella { $square }
    }

## A move is one sentence. Its clauses are joined as a list is, and a team, whose name may be a plural, is no subject.

does = { $player } { $clauses }
team-throws =
    { $clauses ->
        [0] { $dice } per { $player }
       *[other] { $dice } per { $player }: la pedina { $clauses }
    }
throws = fa { $dice }
moves = avanza fino alla { $to }
flies =
    { $forward ->
        [yes] vola alla { $to }
       *[no] vola indietro alla { $to }
    }
jumps =
    { $forward ->
        [yes] salta alla { $to }
       *[no] torna alla { $to }
    }
slides = scivola alla { $to }
climbs = sale alla { $to }
steps =
    { $forward ->
        [yes]
            guadagna { $count ->
                [one] una casella
               *[other] { $count } caselle
            } fino alla { $to }
       *[no]
            perde { $count ->
                [one] una casella
               *[other] { $count } caselle
            } e torna alla { $to }
    }
rests =
    deve saltare { $turns ->
        [one] un turno
       *[other] { $turns } turni
    }
is-stuck = resta lì ad aspettare aiuto
throws-again = ha un altro tiro
frees =
    { $player ->
        [computer] libera il computer
       *[person] libera { $player }
    }

## Sentences of their own

lucky-start = Che partenza! Subito alla { $to }
bounce = Troppi punti! Si torna alla { $to }
needs-exact = Troppi punti! Serve il numero esatto per arrivare alla casella { $last }
needs-entry = Per partire bisogna fare { $totals }
blocked = La casella è occupata: si torna alla { $to }
bumped =
    { $forward ->
        [yes] { $player } cede il posto e passa alla { $to }
       *[no] { $player } cede il posto e torna alla { $to }
    }
gets-out = { $player } si libera e passa alla { $to }
misses-turn =
    { $trapped ->
        [yes] { $player } aspetta ancora aiuto
       *[no] { $player } salta il turno
    }
stalemate = Sono tutti bloccati, quindi il prossimo tiro vale lo stesso
right =
    { $player ->
        [computer] Il computer { VICTORY("indovina") } e resta lì
       *[team] { VICTORY("Giusto") }, { $player }! La pedina resta lì
    }
wrong =
    { $player ->
        [computer] Il computer { STRONG("sbaglia") } e torna alla { $to }
       *[team] { STRONG("Stavolta no") }, { $player }: si torna alla { $to }
    }
new-game = Nuova partita: { $board }; { $players }
turn =
    { $player ->
        [computer] Tocca al computer
        [team] Tocca a { $player }
       *[person] Tocca a te, { $player }
    }
wins =
    { $player ->
        [computer] Il computer { VICTORY("vince!") }
        [team] { VICTORY("Vittoria") } per { $player }!
       *[person] { $player } { VICTORY("vince!") }
    }
