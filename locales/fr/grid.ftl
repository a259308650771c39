title =
    { $game ->
        [four] Quatre en ligne
        [vanishing] Morpion éphémère
        [reverse] Morpion inversé
       *[tictactoe] Morpion
    }
began =
    { $game ->
        [four] Nouvelle partie de quatre en ligne
        [vanishing] Nouvelle partie de morpion éphémère
        [reverse] Nouvelle partie de morpion inversé
       *[tictactoe] Nouvelle partie de morpion
    }
race-only =
    { $game ->
        [four] c’est une commande du jeu de l’oie, et on joue à quatre en ligne ; `new goose` change de jeu
        [vanishing] c’est une commande du jeu de l’oie, et on joue au morpion éphémère ; `new goose` change de jeu
        [reverse] c’est une commande du jeu de l’oie, et on joue au morpion inversé ; `new goose` change de jeu
       *[tictactoe] c’est une commande du jeu de l’oie, et on joue au morpion ; `new goose` change de jeu
    }
summary =
    { $game ->
        [four] lâche des jetons et alignes-en quatre
        [vanishing] seuls tes trois derniers symboles restent
        [reverse] qui aligne trois symboles perd
       *[tictactoe] à deux, ou contre l’ordinateur
    }
rules =
    { $game ->
        [four]
            On joue à deux, en lâchant tour à tour un jeton dans une colonne, et les X commencent.
            Les colonnes vont de 1 à 7 en partant de la gauche, et le jeton tombe dans la case libre la plus basse.
            Pour gagner, aligne quatre jetons en ligne, en colonne ou en diagonale.
            Si la grille est pleine sans alignement, c’est match nul.
        [vanishing]
            On joue à deux, en prenant tour à tour une case libre, et les X commencent.
            Les cases vont de 1 à 9, ligne par ligne, en partant d’en haut à gauche.
            Tu as trois symboles au plus : le quatrième efface ton plus ancien, et ne peut pas prendre sa case.
            Pour gagner, il faut trois symboles alignés une fois le plus ancien effacé. Il n’y a pas de match nul.
        [reverse]
            On joue à deux, en prenant tour à tour une case libre, et les X commencent.
            Les cases vont de 1 à 9, ligne par ligne, en partant d’en haut à gauche.
            Si tu alignes trois symboles en ligne, en colonne ou en diagonale, tu perds.
            Si la grille est pleine sans alignement, c’est match nul.
       *[tictactoe]
            On joue à deux, en prenant tour à tour une case libre, et les X commencent.
            Les cases vont de 1 à 9, ligne par ligne, en partant d’en haut à gauche.
            Pour gagner, aligne trois symboles en ligne, en colonne ou en diagonale.
            Si la grille est pleine sans alignement, c’est match nul.
    }

takes = { $player } prend la case { STRONG($field) }
takes-and-loses = { $player } prend la case { STRONG($field) }, et le symbole de la case { $old } s’efface
drops = { $player } lâche un jeton dans la colonne { STRONG($column) }
line-loses = Qui aligne trois symboles perd
vanishes-next = Le prochain symbole à s’effacer est celui de la case { $field }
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
prospect-without-length = { $field } : { $outlook }
prospect-endless = { $field } : match nul, personne ne peut forcer la victoire
prospect-unknown = { $field } : on ne sait pas, la fin est trop lointaine

level =
    { $level ->
        [easy] facile
        [medium] moyen
        [hard] difficile
       *[perfect] parfait
    }
level-summary =
    { $level ->
        [random] joue au hasard
        [easy] ne voit pas tout
        [medium] se laisse piéger
        [hard] voit venir les pièges
        [unbeaten] ne perd jamais
       *[perfect] ne fait aucune erreur
    }

move-named =
    { $gravity ->
        [yes] la colonne { STRONG($number) }
       *[no] la case { STRONG($number) }
    }
move-lost =
    { $player ->
        [computer] Le coup qui a coûté la partie à l’ordinateur, c’est { $played }.
       *[person] Le coup qui a coûté la partie à { $player }, c’est { $played }.
    }
move-hastened =
    { $player ->
        [computer] Face au meilleur jeu, la partie était déjà perdue pour l’ordinateur, mais { $played } a précipité la fin.
       *[person] Face au meilleur jeu, la partie était déjà perdue pour { $player }, mais { $played } a précipité la fin.
    }
better-move =
    { $outlook ->
        [win] Avec { $better }, on pouvait forcer la victoire.
        [draw] Avec { $better }, le match nul était encore possible.
       *[loss] Avec { $better }, la partie aurait duré plus longtemps.
    }

column-full = la colonne { $column } est pleine
field-not-yet-free = la case { $field } n’est pas encore libre : son symbole ne s’efface qu’une fois que tu as joué ailleurs
field-taken = { $player } a déjà pris la case { $field }
bad-field =
    { $gravity ->
        [yes] cette colonne n’existe pas : elles vont de 1 à { $highest }
       *[no] cette case n’existe pas : elles vont de 1 à { $highest }
    }
no-field =
    { $gravity ->
        [yes] quelle colonne ? Donne un nombre de 1 à { $highest }
       *[no] quelle case ? Donne un nombre de 1 à { $highest }
    }
grid-only = c’est une commande du morpion, et on joue au jeu de l’oie ; `new tictactoe` change de jeu
thinking-stopped = réflexion interrompue : rien n’a changé
