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

square-named = { $square }, { $name }
unnamed-board = un plateau sans nom

## A move. These sentences are joined by full stops, and scripts compare the English ones byte for byte.

# Where a comma is the decimal mark, "4, 2" would read as a fraction.
between-faces = { " et " }
rolls = { $player } fait { $dice }
moves = { $player } va de la case { $from } à la case { $to }
moves-by-opening = Avec ce premier lancer, { $player } file à la case { $to }
moves-again = { $player } double son lancer et arrive à la case { $to }
bounces = Trop loin ! { $player } recule jusqu’à la case { $to }
jumps = { $player } saute à la case { $to }
jumps-back = { $player } retourne à la case { $to }
slides = { $player } glisse jusqu’à la case { $to }
climbs = { $player } grimpe jusqu’à la case { $to }
goes-on = { $player } avance de { $count } et arrive à la case { $to }
goes-back = { $player } recule de { $count } et arrive à la case { $to }
would-pass = { $player } dépasserait la case { $last } et reste sur la case { $on }
cannot-set-out = { $player } doit faire { $totals } pour partir et reste sur la case Départ
blocked = { $other } occupe déjà la case { $on }, alors { $player } reste sur la case { $stays }
swapped = { $player } cède la case { $on } et va à la case { $to }
swapped-out-of-trap = { $player } est libre, quitte la case { $on } et va à la case { $to }
rests =
    { $player } doit passer { $turns ->
        [one] un tour
       *[other] { $turns } tours
    }
trapped = { $player } ne peut plus sortir
freed = { $other } délivre { $player }, qui peut quitter { $place }
unnamed-trap = le piège
throws-again = { $player } rejoue
misses-turn = { $player } passe son tour
misses-turn-trapped = { $player } ne peut pas sortir et passe son tour
stalemate = Tous les pions sont bloqués, alors { $player } joue quand même
placed = { $player } se place sur la case { $to }

## Questions

question-for = Question pour { $player } : { $ask }
how-to-answer =
    { $kind ->
        [choice] Tape `answer` et une lettre
        [open] Tape `answer` et la réponse, ou `reveal` puis `right` (juste) ou `wrong` (faux)
       *[judged] Le groupe décide : tape `right` (juste) ou `wrong` (faux)
    }
answers-rightly = { $player } { VICTORY("répond juste") } et reste sur la case { $on }
answers-wrongly = { $player } { STRONG("se trompe") } et retourne à la case { $to }
the-answer-is = La réponse est : { $answer }

## The table

players =
    { $players ->
        [0] personne ne joue
       *[other] en jeu : { $players }
    }
leaves = { $player } quitte la partie ; { $players }
renamed = { $was } s’appelle maintenant { $player }
level-changed = { $player } joue maintenant au niveau { $level }

# English replies call a board by its name, and the others by its title.
goose-began = Nouvelle partie : { $board } ; { $players }
goose-on = { $board }
waiting-players = en attente : { $players }
reset = Tout repart de zéro : { $board } ; personne ne joue
undone = Annulé
redone = Rétabli
saved = Partie enregistrée dans { $file }
loaded = Partie chargée depuis { $file }
reported = Le bilan est dans { $file }
dice-corrected = remarque : un dé n’est jamais négatif et s’arrête à { $sides }, donc ce lancer vaut { $faces }

## Where things stand

turn = À toi de jouer, { $player }
turn-with-mark = À toi de jouer, { $player } ({ $mark })
next-but-free = { $player } a la main, mais tout le monde peut jouer
waiting-for-players = Il manque quelqu’un : `add player <nom>` ou `add computer`
wins = { $player } { VICTORY("gagne !") }
draw = { STRONG("Match nul") }
deadlock = Plus personne ne peut jouer : la partie se termine sans victoire
stopped = La partie se termine sans victoire
no-players = Personne ne joue
is-on = { $player } est sur la case { $square }
is-on-coming-from = { $player } est sur la case { $square } et vient de la case { $previous }
token-on = { $player } : { $square }
note-resting =
    encore { $turns ->
        [one] un tour
       *[other] { $turns } tours
    } à passer
note-trapped = ne peut pas sortir
labelled = { $label } : { $value }
score =
    Score - { $scores ->
        [0] personne ne joue
       *[other] { $scores }
    }
draws = matchs nuls : { $count }
empty-log = Personne n’a joué depuis le début ou le chargement de cette partie

## Hints and odds

exact-chances = { STRONG("Chances de gagner") } (exactes)
simulated-chances =
    { STRONG("Chances de gagner") } (simulées) : { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }, à { $margin ->
        [one] { $margin } point
       *[other] { $margin } points
    } près à 95 %
no-winner = Personne
cut-off = Sans fin
throws-expected = Lancers restants, en moyenne : { $throws }
endless = La partie peut ne jamais finir : il n’y a donc pas de durée moyenne.
games-cut-off =
    { $games ->
        [one] { $games } partie a été interrompue
       *[other] { $games } parties ont été interrompues
    } au bout de { $throws } lancers.

## Refusals

duplicate-player = { $player } joue déjà
unknown-player = { $name } : personne ne joue sous ce nom
not-your-turn = { $player } : ce n’est pas ton tour, { $other } doit jouer
over-won = la partie est finie : { $player } a gagné. Tape `new` pour rejouer
over-drawn = la partie est finie : match nul. Tape `new` pour rejouer
over-without-winner = la partie est finie : personne n’a gagné. Tape `new` pour rejouer
square-taken = { $player } est sur la case { $square }, où il n’y a pas de place pour deux
against-yourself = { $player } : tu ne peux pas jouer contre toi-même
not-in-game = { $player } ne joue pas dans cette partie
name-empty = un nom doit avoir au moins un caractère visible
name-too-long = un nom a au plus { $most } caractères, et celui-ci en a { $length }
name-with-control = un nom ne peut pas contenir de caractère de contrôle, et celui-ci contient { $character }
name-damaged = ce nom contient un caractère abîmé (U+FFFD) ; vérifie l’encodage du texte
name-with-comma = un nom avec une virgule se met entre guillemets
one-at-a-time = ajoute un nom à la fois : { $commands } (un nom avec une virgule se met entre guillemets)
table-full = c’est complet : on joue à { $most } au maximum
nobody-playing = personne ne joue encore ; rejoins la partie avec `add player <nom>`
no-computer = l’ordinateur ne joue pas ; ajoute-le avec `add computer`
computer-keeps-its-name = l’ordinateur garde son nom
zero-die = un dé va de 1 à { $sides }, il n’a pas de 0
bad-total = un total va de 1 à { $highest }
needs-one-die = ici on joue avec un dé : donne un nombre de 1 à { $sides }, pas { $typed } nombres
needs-dice = ici on joue avec { $dice } dés : donne { $dice } nombres de 1 à { $sides }, ou un total de 1 à { $highest }, pas { $typed } nombres
needs-faces = un total de { $total } au départ peut être un lancer spécial : donne les dés, comme dans `move { $name } { $faces }`
bad-square = un pion se place de la case 0 (Départ) à la case { $highest } ; la case { $last }, il faut l’atteindre
odds-cancelled = pas de résultat : calcul annulé
odds-too-hard = pas de résultat : le calcul est trop long sur ce plateau
question-open = { $player } doit d’abord répondre à la question, avec `answer`, `right` ou `wrong`
no-question = aucune question n’attend de réponse
table-judges = cette question n’a pas de réponse prévue, alors le groupe décide : `right` (juste) ou `wrong` (faux)
not-a-choice = ce n’est pas l’un des choix : donne une lettre de A à { $last }, ou le texte d’un choix
seat-empty = la place des { $mark } est encore libre ; prends-la avec `add player <nom>` ou `add computer`
nothing-to-undo = il n’y a rien à annuler
nothing-to-redo = il n’y a rien à rétablir
bad-count = `log` montre de 1 à { $most } coups
unknown-topic = { $typed } : cette commande n’existe pas ; `help` en donne la liste
mistyped-topic = { $typed } : cette commande n’existe pas ; tu voulais dire `{ $meant }` ?
unknown-board = { $typed } : aucun plateau ni fichier de ce nom ; les plateaux fournis sont { $boards }
mistyped-board = { $typed } : aucun plateau ni fichier de ce nom ; tu voulais dire `{ $meant }` ?
not-a-save = { $file } n’est pas une partie enregistrée et ne sera pas remplacé ; choisis un autre nom
newer-save = { $file } vient d’une version plus récente et ne sera pas remplacé ; choisis un autre nom
cannot-read = impossible de lire { $file } : { $cause }
cannot-write = impossible d’écrire { $file } : { $cause }
did-you-mean = tu voulais dire { $meant } ?

## Lines that cannot be read

unreadable = tu peux répéter, s’il te plaît ?
expected =
    { $what ->
        [player-or-computer] il faut ici `player` ou `computer`
        [player] il faut ici `player`
        [game] il faut ici `goose`, `tictactoe` ou rien
        [level] il faut ici `easy`, `medium`, `hard` ou `perfect`
        [name] il faut ici un nom
        [quote] il manque un guillemet fermant
        [space] il faut un espace entre les noms ; un nom avec une virgule se met entre guillemets
        [two-names] il faut deux noms au plus ; un nom avec des espaces se met entre guillemets
        [number] il faut ici un nombre entier
        [separator] il faut ici une virgule, un espace ou rien
        [square] il faut ici le numéro d’une case
        [field] il faut ici une case de 1 à 9
        [file] il faut ici un nom de fichier
        [answer] il faut ici une réponse
        [end] la ligne devrait s’arrêter ici
        [to] il faut `to` et le nouveau nom
       *[command] il faut ici une commande ; `help` en donne la liste
    }
line-too-long = la ligne dépasse { $limit } Kio
line-not-utf8 = l’octet { $byte } n’est pas de l’UTF-8 ; enregistre le fichier en UTF-8
line-with-nul = la ligne contient un octet NUL, comme l’UTF-16 sans BOM ; enregistre le fichier en UTF-8
terminal-not-utf8 = le terminal a envoyé autre chose que de l’UTF-8 ; règle-le sur UTF-8
