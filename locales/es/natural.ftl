## Who and where

the-computer = El ordenador
pawn-of = La ficha de { $player }
square =
    { $square ->
        [0] la Salida
       *[other] la casilla { $square }
    }

## A move is one sentence. Its clauses are joined as a list is, and a team, whose name may be a plural, is no subject.

does = { $player } { $clauses }
team-throws =
    { $clauses ->
        [0] { $dice } para { $player }
       *[other] { $dice } para { $player }: su ficha { $clauses }
    }
throws = saca { $dice }
moves = avanza hasta { $to }
flies =
    { $forward ->
        [yes] vuela a { $to }
       *[no] vuela de vuelta a { $to }
    }
jumps =
    { $forward ->
        [yes] salta a { $to }
       *[no] vuelve a { $to }
    }
slides = baja a { $to }
climbs = sube a { $to }
steps =
    { $forward ->
        [yes]
            adelanta { $count ->
                [one] una casilla
               *[other] { $count } casillas
            } hasta { $to }
       *[no]
            retrocede { $count ->
                [one] una casilla
               *[other] { $count } casillas
            } hasta { $to }
    }
rests =
    pierde { $turns ->
        [one] un turno
       *[other] { $turns } turnos
    }
is-stuck = se queda allí hasta que venga alguien
throws-again = gana otra tirada
frees =
    { $player ->
        [computer] libera al ordenador
       *[person] libera a { $player }
    }

## Sentences of their own

lucky-start = ¡Qué buen comienzo! Directo a { $to }
bounce = ¡Se pasa! De vuelta a { $to }
needs-exact = ¡Se pasa! Hace falta el número exacto para llegar a la casilla { $last }
needs-entry = Para salir hace falta sacar { $totals }
blocked = Esa casilla está ocupada: de vuelta a { $to }
bumped =
    { $forward ->
        [yes] { $player } le cede el sitio y pasa a { $to }
       *[no] { $player } le cede el sitio y vuelve a { $to }
    }
gets-out = { $player } queda libre y pasa a { $to }
misses-turn =
    { $trapped ->
        [yes] { $player } sigue sin poder salir
       *[no] { $player } se queda sin turno
    }
stalemate = Nadie puede salir, así que la siguiente tirada vale igualmente
right =
    { $player ->
        [computer] El ordenador { VICTORY("acierta") } y se queda
       *[team] ¡{ VICTORY("Correcto") }, { $player }! La ficha se queda
    }
wrong =
    { $player ->
        [computer] El ordenador { STRONG("falla") } y vuelve a { $to }
       *[team] { STRONG("Esta vez no") }, { $player }: de vuelta a { $to }
    }
new-game = Nueva partida: { $board }; { $players }
turn =
    { $player ->
        [computer] Le toca al ordenador
        [team] Turno de { $player }
       *[person] Te toca, { $player }
    }
wins =
    { $player ->
        [computer] { VICTORY("¡Gana") } el ordenador!
        [team] { VICTORY("¡Victoria") } para { $player }!
       *[person] { VICTORY("¡Gana") } { $player }!
    }
