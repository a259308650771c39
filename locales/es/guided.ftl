## What players may type

own-words =
    { $word ->
        [yes] sí, s
        [no] no, n
        [computer] ordenador, computadora, computador
        [help] ayuda
        [rules] reglas
        [undo] deshacer
        [hint] pista
       *[leave] salir
    }
numbered-player = Ficha { $number }

## Menus

choose-game = Elige un juego
or-go-on = O sigue con una partida a medias
choose-language = Elige un idioma
choose-level = ¿En qué nivel juega el ordenador?
choose-opponent = ¿Quién juega?
or-the-computer = O juega contra el ordenador
language-entry = Idioma
tictactoe-summary = para dos, o contra el ordenador
two-players = para dos
two-players-summary = por turnos
level-summary =
    { $level ->
        [easy] juega al azar
        [medium] se le puede engañar
       *[perfect] nunca pierde
    }

## Prompts

ask-number = Un número, o Intro para el { $number }:
ask-name = Nombre n.º { $number }:
ask-first-name = ¿Quién empieza, con { $mark }?
ask-second-name = ¿Quién juega con { $mark }?
ask-throw = { $player }, pulsa Intro para tirar:
ask-field = { $player } ({ $mark }), tu casilla:
ask-answer = { $player }, tu respuesta, o Intro:
ask-choice = { $player }, elige de la A a la { $last }:
ask-verdict = ¿Ha acertado { $player }? (s/n):
ask-to-count = ¿La damos por buena? (s/n):
ask-rematch = ¿Otra partida? (s/n):

## Advice

how-to-begin-goose = Escribe los nombres uno a uno; con `ordenador` juega también la máquina. Para empezar, pulsa Intro sin escribir nada.
how-to-begin-tictactoe = En cualquier turno puedes escribir `pista`, `deshacer`, `ayuda` o `salir`.
how-to-choose = Escribe un número y pulsa Intro, o escribe `salir`.
how-to-name = Escribe un nombre y pulsa Intro, o escribe `salir`.
how-to-throw = Pulsa Intro para tirar, o escribe lo que has sacado con dados de verdad, como `{ $example }`.
how-to-claim = Escribe el número de una casilla libre, del 1 al 9.
how-to-answer = Escribe tu respuesta. O dila en voz alta y pulsa Intro para ver la solución.
not-a-move = { $how } Con `ayuda` sabrás más.
everyday-words = Casi siempre basta con `reglas`, `deshacer` y `salir`.
no-such-entry = Escribe un número del 1 al { $last }.
one-die-shows = El dado va del 1 al { $sides }. Escribe lo que ha salido, o pulsa Intro para tirar.
dice-show = Cada uno de los { $dice } dados va del 1 al { $sides }. Escríbelos, como `{ $example }`, o su suma, de { $dice } a { $highest }.
not-yes-or-no = Responde `s` o `n`.
no-reset = En una partida guiada no se borra todo: `new` la empieza de nuevo y `leave` saca a alguien.
nobody-seated = Para jugar hace falta al menos un nombre.
one-name-at-a-time = Los nombres, de uno en uno; si uno lleva coma, ponlo entre comillas.
opponents-name = Así se llama tu rival.
name-taken = El nombre { $name } ya está en uso. Elige otro.
risk-of-no-winner =
    Con { $players ->
        [one] una sola ficha
       *[other] { $players } fichas
    }, cerca del { $share } de las partidas en este tablero acaban sin que gane nadie. Con `new goose { $board }` siempre gana alguien.

## The end

winner = ¡{ $player } { VICTORY("gana!") }
place = { $place }.
standing = { $place } { $player } ({ $square })
tally =
    { $right ->
        [one] { $right } acierto de { $asked }
       *[other] { $right } aciertos de { $asked }
    }
missed-questions = Preguntas para repasar
turning-point =
    { STRONG("La tirada decisiva:") } { $thrower } sacó { $dice } y fue { $from ->
        [0] de la Salida
       *[other] de la casilla { $from }
    } { $to ->
        [0] a la Salida
       *[other] a la casilla { $to }
    }. Las probabilidades de ganar de { $affected } pasaron del { $before } al { $after }.
turning-point-in-place =
    { STRONG("La tirada decisiva:") } { $thrower } sacó { $dice } y se quedó { $on ->
        [0] en la Salida
       *[other] en la casilla { $on }
    }. Las probabilidades de ganar de { $affected } pasaron del { $before } al { $after }.
