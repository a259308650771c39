## Numbers and lists

decimal-mark = ,
thousands-mark = .
percent = { $number }%
list-and = { $first } e { $last }
list-or = { $first } o { $last }

## Boards and their cells

start = Partenza
title-goose = Il gioco dell’oca
title-snakes = Scale e serpenti
title-tictactoe = Tris

# A cell's name stands alone or after a comma, so it needs no other case.

cell-name =
    { $picture ->
        [bridge] il Ponte
        [inn] la Locanda
        [well] il Pozzo
        [maze] il Labirinto
        [prison] la Prigione
        [death] lo Scheletro
        [snake] un serpente
        [ladder] una scala
       *[goose] l’Oca
    }

# At most five letters, to fit a square.

cell-symbol =
    { $symbol ->
        [question] quiz
        [goose] oca
        [again] bis
        [rest] sosta
        [trap] stop
       *[finish] FINE
    }
cell-legend =
    { $legend ->
        [reading] qualcosa da leggere
        [question] una domanda
        [move-again] avanza ancora
        [jump-ahead] salta avanti
        [jump-back] torna indietro
        [slide-down] scivola giù
        [climb-up] sali
        [jump-and-throw] salta e tira ancora
        [go-on] avanza di tante caselle
        [go-on-and-throw] avanza e tira ancora
        [go-back] arretra di tante caselle
        [go-back-and-throw] arretra e tira ancora
        [throw-again] tira ancora
        [miss-turn] salta un turno
        [miss-turns] salta più turni
        [trap] aspetta i soccorsi
       *[finish] il traguardo
    }
board-summary =
    { $board ->
        [classic] il gioco olandese, con il Pozzo e lo Scheletro
        [snakes] con un solo dado
        [ladders] con un sei tiri ancora
        [spanish] il gioco spagnolo: un dado, di oca in oca
        [french] il gioco francese: chi libera prende il posto
        [english] il gioco inglese, con la sua taverna
        [italian] il ponte raddoppia il tiro
        [german] il gioco tedesco: una pedina per casella
       *[kata] un esercizio di programmazione: oche e un ponte
    }
