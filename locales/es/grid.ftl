title =
    { $game ->
       *[tictactoe] Tres en raya
    }
began =
    { $game ->
       *[tictactoe] Nueva partida de tres en raya
    }
race-only =
    { $game ->
       *[tictactoe] ese comando es de la oca, y ahora se juega al tres en raya; `new goose` cambia de juego
    }
rules =
    { $game ->
       *[tictactoe]
            Dos personas marcan por turnos una casilla libre, y empieza X.
            Las casillas van del 1 al 9, fila por fila, desde arriba a la izquierda.
            Gana quien haga tres en fila, en columna o en diagonal.
            Si el tablero se llena y nadie lo logra, hay empate.
    }

takes = { $player } marca la casilla { STRONG($field) }
has-mark = { $player } lleva { $mark }
no-marks = Los dos puestos están libres
hint-for = Para { $player }, jugando lo mejor posible y contando las jugadas de los dos bandos:
outlook =
    { $outlook ->
        [win] victoria
        [draw] empate
       *[loss] derrota
    }
prospect =
    { $field }: { $outlook } en { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
level =
    { $level ->
        [easy] fácil
        [medium] medio
       *[perfect] perfecto
    }
field-taken = la casilla { $field } ya es de { $player }
bad-field = esa casilla no existe: van del 1 al { $highest }
no-field = ¿qué casilla? Escribe un número del 1 al { $highest }
grid-only = ese comando es del tres en raya, y ahora se juega a la oca; `new tictactoe` cambia de juego
