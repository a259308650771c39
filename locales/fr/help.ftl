commands = commandes disponibles :
also-written = S’écrit aussi { $spellings }.
type-help = Tape `help` pour voir les commandes.

# What follows a command's keywords. A placeholder holds no space.
usage =
    { $usage ->
        [player] <nom>
        [player-dice] <nom> 4, 5
        [player-total] <nom> <total>
        [player-square] <nom> <case>
        [player-field] <nom> <case>
        [field] <case>
        [text] <texte>
        [level] <niveau>
        [file] <fichier>
        [optional-player] { "[nom]" }
        [optional-level] { "[niveau]" }
        [count] { "[n]" }
        [board] { "[plateau]" }
        [names] { "[nom] [nom]" }
        [two-names] <nom> to <nom>
        [players] <nom>, <nom>
        [optional-file] { "[fichier]" }
       *[command] { "[commande]" }
    }

# At most 46 characters, so that the list fits 80 columns.
summary =
    { $topic ->
        [add-player] rejoindre la partie
        [add-computer] ajouter l’ordinateur, avec un niveau
        [remove-player] quitter la partie
        [leave] pareil ; sans nom, pour qui doit jouer
        [move-by-dice] avancer avec ces dés
        [move-by-total] avancer de ce total
        [move] laisser le jeu lancer les dés
        [roll] lancer pour qui doit jouer, ou pour ce nom
        [place] placer un pion sur une case
        [answer] répondre à la question
        [reveal] montrer la réponse
        [right] compter la réponse comme juste
        [wrong] compter la réponse comme fausse
        [move-to-field] prendre une case
        [tic] prendre une case pour qui doit jouer
        [hint] où mène chaque case libre
        [level] choisir easy, medium, hard ou perfect
        [board] dessiner le plateau
        [status] qui est où, et qui doit jouer
        [log] les derniers coups de la partie
        [score] les victoires et les matchs nuls
        [rules] expliquer le jeu en cours
        [odds] les chances de gagner de chaque pion
        [new] une autre partie, sans changer les noms
        [new-goose] jeu de l’oie, sur un plateau ou un fichier
        [new-tictactoe] jouer au morpion
        [new-four] jouer à quatre en ligne
        [new-vanishing] jouer au morpion éphémère
        [new-reverse] jouer au morpion inversé
        [endgame] terminer la partie sans victoire
        [reset] comme au démarrage, sans personne
        [undo] annuler le dernier changement
        [redo] rétablir ce que `undo` a annulé
        [save] enregistrer la partie dans un fichier
        [load] reprendre une partie enregistrée
        [help] cette liste, ou plus sur une commande
        [rename] changer le nom de quelqu’un
        [ask] poser la question suivante à tout le monde
        [right-players] dire qui a bien répondu
        [report] qui a réussi quelle question
        [finish] finir tout de suite : le premier gagne
       *[exit] quitter le programme
    }

# For commands that share a line of the list, by the last of them.
joint-summary =
    { $topic ->
        [status] voir le plateau ; les positions et le tour
        [score] les derniers coups ; victoires et matchs nuls
        [new-reverse] jouer à un autre jeu d’alignement
        [odds] expliquer le jeu ; les chances de gagner
        [reveal] répondre ; montrer la réponse
        [wrong] donner le verdict
        [finish] finir sans victoire ; le premier gagne
        [reset] annuler ; rétablir ; repartir de zéro
        [exit] plus sur une commande ; quitter le programme
       *[load] enregistrer la partie ; la reprendre
    }
details =
    { $topic ->
        [add-player] Tu entres sur la case Départ, même en cours de partie, ou tu prends une place libre au morpion. Un nom peut avoir des espaces ; avec une virgule, il se met entre guillemets.
        [add-computer] Il joue dès que c’est son tour. Sur une grille, `easy` ne voit pas tout, `medium` gagne et bloque mais se laisse prendre à une double menace, `hard` la voit venir, et `perfect`, par défaut, ne fait aucune erreur.
        [remove-player] Au jeu de l’oie, les autres continuent. Au morpion, l’autre camp gagne.
        [leave] Même effet que `remove player`.
        [move-by-dice] Donne un nombre par dé, comme `4, 5`, `4 5` ou `4+5`. Le signe ne compte pas, et un dé ne dépasse pas sa plus grande face.
        [move-by-total] Un total va de 1 au maximum que les dés peuvent faire.
        [move] Avec `--seed N` au démarrage, les lancers sont reproductibles.
        [roll] On suit l’ordre d’inscription.
        [place] Pour préparer une énigme, ou reprendre une partie commencée sur un vrai plateau. Les cases sont sans effet.
        [answer] Les majuscules et le point final ne comptent pas, les accents si. Un choix se donne par son texte ou sa lettre.
        [reveal] Cela ne change rien. Tape ensuite `right` ou `wrong`.
        [right] Le coup est validé. `undo` annule la décision.
        [wrong] Le pion retourne où il était, et son tour est fini.
        [move-to-field] Les cases vont de 1 à 9, ligne par ligne, en partant d’en haut à gauche. À quatre en ligne, donne la colonne, de 1 à 7.
        [tic] Le numéro de la case suffit.
        [hint] Victoire, match nul ou défaite en jouant au mieux, et en combien de coups. Au début d’une partie de quatre en ligne, un coup peut rester incertain.
        [level] La partie continue là où elle en est.
        [board] Avec `--ascii` au démarrage, il est dessiné en caractères simples.
        [status] À la fin, tu y lis qui a gagné.
        [log] Tu en vois 20, ou autant que tu veux, jusqu’à 1 000.
        [score] Le compte continue d’une partie à l’autre, jusqu’à `reset`.
        [rules] Au jeu de l’oie, les phrases sont tirées du plateau lui-même.
        [odds] Elles sont exactes si cela prend moins d’une seconde, et simulées sinon. Cela ne change rien.
        [new] Au morpion, on échange X et O. Un plateau venant d’un fichier est relu.
        [new-goose] Sans plateau, le dernier est repris. `goose_game boards` montre ceux qui sont fournis.
        [new-tictactoe] X et O vont aux deux premiers noms, sauf si tu en donnes d’autres ; un nom avec des espaces se met entre guillemets. Une place libre va au prochain `add player`.
        [new-four] Les jetons tombent dans 7 colonnes, et il faut en aligner quatre. Des noms peuvent suivre, comme après `new tictactoe`.
        [new-vanishing] Ton quatrième symbole efface ton plus ancien, que la grille montre par (x) ou (o). Des noms peuvent suivre, comme après `new tictactoe`.
        [new-reverse] Qui aligne trois symboles perd. Des noms peuvent suivre, comme après `new tictactoe`.
        [endgame] `new` la recommence.
        [reset] `undo` rétablit tout.
        [undo] Tu peux remonter de 1 000 étapes. Un lancer annulé puis refait donne les mêmes dés.
        [redo] Après un nouveau changement, on ne peut plus rétablir.
        [save] Le fichier contient aussi le plateau. Il ne remplace qu’une autre partie enregistrée.
        [load] Si le fichier est refusé, la partie en cours reste.
        [help] Par exemple : `help move`.
        [rename] La case, la couleur et les victoires restent les mêmes.
        [ask] Tous ceux qui répondent juste lancent le dé. Une question ratée par la moitié revient une fois.
        [right-players] Donne des noms, ou des numéros dans l’ordre d’arrivée. `right all`, c’est tout le monde, et `wrong` personne.
        [report] Les plus difficiles viennent d’abord. Avec un fichier, il écrit du CSV pour un tableur, et ne remplace qu’un autre bilan.
        [finish] En cas d’égalité, les dés décident. Une question en cours est abandonnée.
       *[exit] Cela termine aussi un script. Dans un terminal, Ctrl-D fait de même.
    }
