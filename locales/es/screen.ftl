## Large letters. The font has A to Z with their accents, digits, and the usual signs

banner-goose = La Oca
banner-winner = ¡{ $name }!

# For a name that the font cannot spell, or that is too long.
banner-cheer = ¡Bravo!
banner-draw = Empate
banner-deadlock = ¡Vaya!

## Around the board

part-shown = { $first } a { $last } de { $all }
how-to-leave = q para salir
thinking = Pensando... Ctrl-C lo detiene

# Start, in at most four letters.
start-in-short = 0
clock =
    { $state ->
        [running] Quedan { $time }
        [paused] En pausa: { $time }
       *[up] Se acabó el tiempo
    }

## The list of players, where every column counts

on-square = en { $square }
resting = descansa
trapped = no sale
wins =
    { $count ->
        [one] { $count } victoria
       *[other] { $count } victorias
    }
draws =
    { $count ->
        [one] { $count } empate
       *[other] { $count } empates
    }
more-players = y { $count } más

## Long texts

read-on = Pulsa Intro para seguir leyendo:
go-on = Pulsa Intro para continuar:
scroll = Con las flechas verás más

## Cards

text-for =
    { $player ->
        [computer] Para el ordenador
       *[person] Para { $player }
    }
question-for = Pregunta para { $player }
question-number = Pregunta { $number }
countdown =
    { $seconds ->
        [0] ¡Arriba las respuestas!
       *[other] { $seconds } s
    }
card-square = Casilla { $square }
answer-is = Respuesta: { STRONG($answer) }
you-typed = Has escrito: { $typed }
right = ¡Correcto!
wrong = Esta vez no.

# What the keys do. Each stands after its key.
key-enter = Intro
key-escape = Esc
key-reveals = ver la respuesta
key-right = acierto
key-wrong = fallo
key-all = todos
key-nobody = nadie
key-counts = darla por buena
key-goes-on = continuar
key-shows-board = ver el tablero
back-to-question = Pulsa una tecla y verás la pregunta

## The end

consolation = ¡Más suerte la próxima vez!
