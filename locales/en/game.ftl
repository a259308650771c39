## Numbers and lists

decimal-mark = .
thousands-mark = ,
percent = { $number }%
list-and = { $first } and { $last }
list-or = { $first } or { $last }

## Boards and their cells

start = Start
title-goose = The Game of the Goose
title-snakes = Snakes and Ladders
title-tictactoe = Tic-tac-toe

# A cell's name stands alone or after a comma, so it needs no other case.

cell-name =
    { $picture ->
        [bridge] The Bridge
        [inn] The Inn
        [well] The Well
        [maze] The Maze
        [prison] The Prison
        [death] Death
        [snake] a snake
        [ladder] a ladder
       *[goose] The Goose
    }

# At most five letters, to fit a square.

cell-symbol =
    { $symbol ->
        [question] quiz
        [goose] goose
        [again] again
        [rest] rest
        [trap] trap
       *[finish] WIN
    }
cell-legend =
    { $legend ->
        [reading] something to read
        [question] a question
        [move-again] move again
        [jump-ahead] jump ahead
        [jump-back] go back
        [slide-down] slide down
        [climb-up] climb up
        [jump-and-throw] jump and throw again
        [go-on] go on that many
        [go-on-and-throw] go on and throw again
        [go-back] go back that many
        [go-back-and-throw] go back and throw again
        [throw-again] throw again
        [miss-turn] miss a turn
        [miss-turns] miss turns
        [trap] wait to be freed
       *[finish] the finish
    }
board-summary =
    { $board ->
        [classic] the Dutch game, with The Well and Death
        [snakes] snakes and ladders, one die
        [ladders] snakes and ladders in which a six throws again
        [spanish] Juego de la Oca: one die, from goose to goose
        [french] Jeu de l'oie: prisoners change places
        [english] The Royal Game of Goose
        [italian] Gioco dell'oca: the bridge doubles a throw
        [german] Gänsespiel: one player to a square
       *[kata] the Goose Game kata: geese and a bridge
    }
