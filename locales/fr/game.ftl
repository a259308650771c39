## Numbers and lists

decimal-mark = ,
thousands-mark = { "\u00A0" }
percent = { $number } %
list-and = { $first } et { $last }
list-or = { $first } ou { $last }

## Boards and their cells

start = Départ
title-goose = Le jeu de l’oie
title-snakes = Serpents et échelles
title-tictactoe = Morpion

# A cell's name stands alone or after a comma, so it needs no other case.

cell-name =
    { $picture ->
        [bridge] le Pont
        [inn] l’Hôtel
        [well] le Puits
        [maze] le Labyrinthe
        [prison] la Prison
        [death] la Tête de mort
        [snake] un serpent
        [ladder] une échelle
       *[goose] l’Oie
    }

# At most five letters, to fit a square.

cell-symbol =
    { $symbol ->
        [question] quiz
        [goose] oie
        [again] bis
        [rest] pause
        [trap] piège
       *[finish] BUT
    }
cell-legend =
    { $legend ->
        [reading] un texte à lire
        [question] une question
        [move-again] avance encore
        [jump-ahead] saute en avant
        [jump-back] recule
        [slide-down] glisse en bas
        [climb-up] grimpe
        [jump-and-throw] saute et rejoue
        [go-on] avance d’autant
        [go-on-and-throw] avance et rejoue
        [go-back] recule d’autant
        [go-back-and-throw] recule et rejoue
        [throw-again] rejoue
        [miss-turn] passe un tour
        [miss-turns] passe des tours
        [trap] attends du secours
       *[finish] l’arrivée
    }
board-summary =
    { $board ->
        [classic] le jeu néerlandais, avec le Puits et la Tête de mort
        [snakes] avec un seul dé
        [ladders] un six fait rejouer
        [spanish] le jeu espagnol : un dé, d’oie en oie
        [french] qui délivre prend la place
        [english] le jeu anglais, avec sa taverne
        [italian] le jeu italien : le pont double le coup
        [german] le jeu allemand : un pion par case
       *[kata] un exercice de programmation : des oies et un pont
    }
