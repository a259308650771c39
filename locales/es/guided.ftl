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
        [all] todos, todas
        [pause] pausa
        [finish] terminar
       *[leave] salir
    }
numbered-player = Ficha { $number }
numbered-team = Equipo { $number }

## Menus

choose-game = Elige un juego
choose-rules = Elige las reglas
or-go-on = O sigue con una partida a medias
choose-language = Elige un idioma
choose-level = ¿En qué nivel juega el ordenador?
choose-opponent = ¿Quién juega?
or-the-computer = O juega contra el ordenador
language-entry = Idioma
make-a-quiz = Crear un concurso
door-summary =
    { $door ->
        [goose] con las reglas de seis países
        [snakes] sube y baja hasta el 100
        [grid] y sus parientes, como cuatro en raya
       *[quiz] un juego con tus propias preguntas
    }
two-players = para dos
two-players-summary = por turnos

## Prompts

ask-number = Un número, o Intro para el { $number }:
ask-name = Nombre n.º { $number }:
ask-first-name = ¿Quién empieza, con { $mark }?
ask-second-name = ¿Quién juega con { $mark }?
ask-throw = { $player }, pulsa Intro para tirar:
ask-field =
    { $column ->
        [yes] { $player } ({ $mark }), tu columna:
       *[no] { $player } ({ $mark }), tu casilla:
    }
ask-answer = { $player }, tu respuesta, o Intro:
ask-choice = { $player }, elige de la A a la { $last }:
ask-verdict = ¿Acierto de { $player }? (s/n):
ask-to-count = ¿La damos por buena? (s/n):
ask-round = Pulsa Intro para la pregunta { $number }:
ask-to-reveal = Pulsa Intro para ver la respuesta:
ask-who-was-right = ¿Quién ha acertado?
ask-to-finish = ¿Terminamos la partida? (s/n):
ask-rematch = ¿Otra partida? (s/n):
ask-to-play-on =
    { $possible ->
        [yes] ¿Seguimos desde aquí? (s/n):
       *[no] Pulsa Intro para continuar:
    }

## Advice

how-to-begin-goose = Escribe los nombres uno a uno; con `ordenador` juega también la máquina. Para empezar, pulsa Intro sin escribir nada.
how-to-begin-rounds = Escribe cuántos equipos hay. O escribe sus nombres uno a uno, y al final pulsa Intro sin escribir nada.
how-to-begin-grid = En cualquier turno puedes escribir `pista`, `deshacer`, `ayuda` o `salir`.
how-to-choose = Escribe un número y pulsa Intro, o escribe `salir`.
how-to-name = Escribe un nombre y pulsa Intro, o escribe `salir`.
how-to-throw = Pulsa Intro para tirar, o escribe lo que has sacado con dados de verdad, como `{ $example }`.
how-to-claim =
    { $column ->
        [yes] Escribe el número de una columna, del 1 al { $highest }.
       *[no] Escribe el número de una casilla libre, del 1 al { $highest }.
    }
how-to-answer = Escribe tu respuesta. O dila en voz alta y pulsa Intro para ver la solución.
how-to-play-a-round = Intro pregunta, e Intro muestra la respuesta. `terminar` acaba la partida.
how-to-mark = Escribe los números de quienes han acertado, `s` para todos o `n` para nadie. Tras la `s`, los números son de quienes han fallado.
how-to-make-a-quiz = Escribe tus preguntas y respuestas en una hoja de cálculo y ejecuta `{ $command }`. Luego escribe aquí el nombre del archivo nuevo.
how-to-report = `report clase.csv` guarda quién sabía qué.
time-is-up = ¡Se acabó el tiempo! Jugad una última ronda, o escribe `terminar`.
how-to-see-lesson = Pulsa Intro para ver esa posición.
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

place = { $place }.
standing = { $place } { $player } ({ $square })
tally =
    { $right ->
        [one] { $right } acierto de { $asked }
       *[other] { $right } aciertos de { $asked }
    }
missed-questions = Preguntas para repasar
turning-point =
    { STRONG("La tirada decisiva:") } { $dice } { $thrower }, { $from ->
        [0] de la Salida
       *[other] de la casilla { $from }
    } { $to ->
        [0] a la Salida
       *[other] a la casilla { $to }
    }. { $change }
turning-point-in-place =
    { STRONG("La tirada decisiva:") } { $dice } { $thrower }, sin moverse { $on ->
        [0] de la Salida
       *[other] de la casilla { $on }
    }. { $change }
chance-change = La probabilidad de ganar pasó del { $before } al { $after } { $affected }.
for-player =
    { $player ->
        [computer] para el ordenador
       *[person] para { $player }
    }
