## Numbers and lists

decimal-mark = ,
thousands-mark = .
percent = { $number } %
list-and = { $first } y { $last }
list-or = { $first } o { $last }

## Boards and their cells

start = Salida
title-goose = El juego de la oca
title-snakes = Serpientes y escaleras
title-tictactoe = Tres en raya

# A cell's name stands alone or after a comma, so it needs no other case.

cell-name =
    { $picture ->
        [bridge] el Puente
        [inn] la Posada
        [well] el Pozo
        [maze] el Laberinto
        [prison] la Cárcel
        [death] la Calavera
        [snake] una serpiente
        [ladder] una escalera
       *[goose] la Oca
    }

# At most five letters, to fit a square.

cell-symbol =
    { $symbol ->
        [question] quiz
        [goose] oca
        [again] tira
        [rest] pausa
        [trap] alto
       *[finish] META
    }
cell-legend =
    { $legend ->
        [reading] algo que leer
        [question] una pregunta
        [move-again] avanza otra vez
        [jump-ahead] salta adelante
        [jump-back] retrocede
        [slide-down] baja
        [climb-up] sube
        [jump-and-throw] salta y tira otra vez
        [go-on] avanza esas casillas
        [go-on-and-throw] avanza y tira otra vez
        [go-back] retrocede esas casillas
        [go-back-and-throw] retrocede y tira otra vez
        [throw-again] tira otra vez
        [miss-turn] pierde un turno
        [miss-turns] pierde turnos
        [trap] espera el rescate
       *[finish] la meta
    }
board-summary =
    { $board ->
        [classic] la oca holandesa, con el Pozo y la Calavera
        [snakes] con un solo dado
        [ladders] con un seis tiras otra vez
        [spanish] un dado, y de oca a oca
        [french] la oca francesa: quien rescata se queda
        [english] la oca inglesa, con su taberna
        [italian] la oca italiana: el puente dobla la tirada
        [german] la oca alemana: una ficha por casilla
       *[kata] un ejercicio de programación: ocas y un puente
    }
