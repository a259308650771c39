title =
    { $game ->
       *[tictactoe] Morpion
    }
began =
    { $game ->
       *[tictactoe] Nouvelle partie de morpion
    }
race-only =
    { $game ->
       *[tictactoe] c’est une commande du jeu de l’oie, et on joue au morpion ; `new goose` change de jeu
    }
rules =
    { $game ->
       *[tictactoe]
            On joue à deux, en prenant tour à tour une case libre, et les X commencent.
            Les cases vont de 1 à 9, ligne par ligne, en partant d’en haut à gauche.
            Pour gagner, aligne trois symboles en ligne, en colonne ou en diagonale.
            Si la grille est pleine sans alignement, c’est match nul.
    }

takes = { $player } prend la case { STRONG($field) }
has-mark = { $player } a les { $mark }
no-marks = Les deux places sont libres
hint-for = Pour { $player }, en jouant au mieux et en comptant les coups des deux camps :
outlook =
    { $outlook ->
        [win] victoire
        [draw] match nul
       *[loss] défaite
    }
prospect =
    { $field } : { $outlook } en { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
level =
    { $level ->
        [easy] facile
        [medium] moyen
       *[perfect] parfait
    }
field-taken = { $player } a déjà pris la case { $field }
bad-field = cette case n’existe pas : elles vont de 1 à { $highest }
no-field = quelle case ? Donne un nombre de 1 à { $highest }
grid-only = c’est une commande du morpion, et on joue au jeu de l’oie ; `new tictactoe` change de jeu
