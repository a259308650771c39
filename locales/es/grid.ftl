title =
    { $game ->
        [four] Cuatro en raya
        [vanishing] Marcas que desaparecen
        [reverse] Tres en raya al revés
       *[tictactoe] Tres en raya
    }
began =
    { $game ->
        [four] Nueva partida de cuatro en raya
        [vanishing] Nueva partida con marcas que desaparecen
        [reverse] Nueva partida de tres en raya al revés
       *[tictactoe] Nueva partida de tres en raya
    }
race-only =
    { $game ->
        [four] ese comando es de la oca, y ahora se juega al cuatro en raya; `new goose` cambia de juego
        [vanishing] ese comando es de la oca, y ahora se juega con marcas que desaparecen; `new goose` cambia de juego
        [reverse] ese comando es de la oca, y ahora se juega al tres en raya al revés; `new goose` cambia de juego
       *[tictactoe] ese comando es de la oca, y ahora se juega al tres en raya; `new goose` cambia de juego
    }
summary =
    { $game ->
        [four] echa fichas y alinea cuatro
        [vanishing] solo quedan tus tres últimas marcas
        [reverse] pierde quien hace tres en raya
       *[tictactoe] para dos, o contra el ordenador
    }
rules =
    { $game ->
        [four]
            Dos personas echan por turnos una ficha en una columna, y empieza X.
            Las columnas van del 1 al 7 desde la izquierda, y la ficha cae a la casilla libre más baja.
            Gana quien haga cuatro en fila, en columna o en diagonal.
            Si el tablero se llena y nadie lo logra, hay empate.
        [vanishing]
            Dos personas marcan por turnos una casilla libre, y empieza X.
            Las casillas van del 1 al 9, fila por fila, desde arriba a la izquierda.
            Cada cual tiene tres marcas como mucho: la cuarta borra la más antigua, y no puede ir en su casilla.
            Gana quien tenga tres en fila, en columna o en diagonal, una vez borrada la más antigua. No hay empate.
        [reverse]
            Dos personas marcan por turnos una casilla libre, y empieza X.
            Las casillas van del 1 al 9, fila por fila, desde arriba a la izquierda.
            Pierde quien haga tres en fila, en columna o en diagonal.
            Si el tablero se llena sin que eso ocurra, hay empate.
       *[tictactoe]
            Dos personas marcan por turnos una casilla libre, y empieza X.
            Las casillas van del 1 al 9, fila por fila, desde arriba a la izquierda.
            Gana quien haga tres en fila, en columna o en diagonal.
            Si el tablero se llena y nadie lo logra, hay empate.
    }

takes = { $player } marca la casilla { STRONG($field) }
takes-and-loses = { $player } marca la casilla { STRONG($field) }, y desaparece la marca de la { $old }
drops = { $player } echa una ficha en la columna { STRONG($column) }
line-loses = Quien hace tres en raya pierde
vanishes-next = La próxima marca en desaparecer es la de la casilla { $field }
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
prospect-without-length = { $field }: { $outlook }
prospect-endless = { $field }: empate, nadie puede forzar la victoria
prospect-unknown = { $field }: no se sabe, el final queda demasiado lejos

level =
    { $level ->
        [easy] fácil
        [medium] medio
        [hard] difícil
       *[perfect] perfecto
    }
level-summary =
    { $level ->
        [random] juega al azar
        [easy] se le escapan cosas
        [medium] se le puede engañar
        [hard] ve venir las trampas
        [unbeaten] nunca pierde
       *[perfect] no comete errores
    }

move-named =
    { $gravity ->
        [yes] la columna { STRONG($number) }
       *[no] la casilla { STRONG($number) }
    }
move-lost =
    { $player ->
        [computer] La jugada que le costó la partida al ordenador fue { $played }.
       *[person] La jugada que le costó la partida a { $player } fue { $played }.
    }
move-hastened =
    { $player ->
        [computer] Contra el mejor juego, el ordenador ya tenía la partida perdida, pero { $played } adelantó el final.
       *[person] Contra el mejor juego, { $player } ya tenía la partida perdida, pero { $played } adelantó el final.
    }
better-move =
    { $outlook ->
        [win] Con { $better } se podía forzar la victoria.
        [draw] Con { $better } aún se podía empatar.
       *[loss] Con { $better } la partida habría durado más.
    }

column-full = la columna { $column } está llena
field-not-yet-free = la casilla { $field } aún no está libre: su marca desaparece cuando juegues en otra
field-taken = la casilla { $field } ya es de { $player }
bad-field =
    { $gravity ->
        [yes] esa columna no existe: van del 1 al { $highest }
       *[no] esa casilla no existe: van del 1 al { $highest }
    }
no-field =
    { $gravity ->
        [yes] ¿qué columna? Escribe un número del 1 al { $highest }
       *[no] ¿qué casilla? Escribe un número del 1 al { $highest }
    }
grid-only = ese comando es del tres en raya, y ahora se juega a la oca; `new tictactoe` cambia de juego
thinking-stopped = cálculo interrumpido: no ha cambiado nada
