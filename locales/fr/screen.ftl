## Large letters. The font has A to Z with their accents, digits, and the usual signs

banner-goose = L’Oie
banner-winner = { $name } !

# For a name that the font cannot spell, or that is too long.
banner-cheer = Bravo !
banner-draw = Égalité
banner-deadlock = Oh non !

## Around the board

part-shown = { $first } à { $last } sur { $all }
how-to-leave = q pour quitter
thinking = Je réfléchis... Ctrl-C pour arrêter

# Start, in at most four letters.
start-in-short = Dép.
clock =
    { $state ->
        [running] Encore { $time }
        [paused] En pause : { $time }
       *[up] Temps écoulé
    }

## The list of players, where every column counts

on-square = case { $square }
resting = en pause
trapped = attend
wins =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
draws =
    { $count ->
        [one] { $count } match nul
       *[other] { $count } matchs nuls
    }
more-players = et { $count } de plus

## Long texts

read-on = Appuie sur Entrée pour la suite :
go-on = Appuie sur Entrée pour continuer :
scroll = La suite avec les flèches

## Cards

text-for =
    { $player ->
        [computer] Pour l’ordinateur
       *[person] Pour { $player }
    }
question-for = Question pour { $player }
question-number = Question { $number }
countdown =
    { $seconds ->
        [0] Montrez vos réponses !
       *[other] { $seconds } s
    }
card-square = Case { $square }
answer-is = Réponse : { STRONG($answer) }
you-typed = Tu as écrit : { $typed }
right = Bonne réponse !
wrong = Pas cette fois.

# What the keys do. Each stands after its key.
key-enter = Entrée
key-escape = Échap
key-reveals = voir la réponse
key-right = juste
key-wrong = faux
key-all = tous
key-nobody = personne
key-counts = accepter la réponse
key-goes-on = continuer
key-shows-board = voir le plateau
back-to-question = Une touche pour revoir la question

## The end

consolation = Ce sera pour la prochaine fois !
