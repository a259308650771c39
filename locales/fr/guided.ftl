## What players may type

own-words =
    { $word ->
        [yes] oui, o
        [no] non, n
        [computer] ordinateur, ordi
        [help] aide
        [rules] règles
        [undo] annuler
        [hint] indice
        [all] tous, toutes
        [pause] pause
        [finish] terminer
       *[leave] quitter
    }
numbered-player = Pion { $number }
numbered-team = Équipe { $number }

## Menus

choose-game = Choisis un jeu
choose-rules = Choisis les règles
or-go-on = Ou reprends une partie en cours
choose-language = Choisis une langue
choose-level = À quel niveau joue l’ordinateur ?
choose-opponent = Qui joue ?
or-the-computer = Ou joue contre l’ordinateur
language-entry = Langue
make-a-quiz = Créer un quiz
door-summary =
    { $door ->
        [goose] avec les règles de six pays
        [snakes] monte et glisse jusqu’à 100
        [grid] et ses cousins, comme quatre en ligne
       *[quiz] un jeu avec tes propres questions
    }
two-players = à deux
two-players-summary = à tour de rôle

## Prompts

ask-number = Un numéro, ou Entrée pour le { $number } :
ask-name = Nom n° { $number } :
ask-first-name = Qui commence, avec les { $mark } ?
ask-second-name = Qui joue avec les { $mark } ?
ask-throw = { $player }, Entrée pour lancer :
ask-field =
    { $column ->
        [yes] { $player } ({ $mark }), ta colonne :
       *[no] { $player } ({ $mark }), ta case :
    }
ask-answer = { $player }, ta réponse, ou Entrée :
ask-choice = { $player }, choisis de A à { $last } :
ask-verdict = Bonne réponse pour { $player } ? (o/n) :
ask-to-count = On l’accepte quand même ? (o/n) :
ask-round = Entrée pour la question { $number } :
ask-to-reveal = Entrée pour voir la réponse :
ask-who-was-right = Qui a bien répondu ?
ask-to-finish = On termine la partie ? (o/n) :
ask-rematch = On rejoue ? (o/n) :
ask-to-play-on =
    { $possible ->
        [yes] On reprend d’ici ? (o/n) :
       *[no] Entrée pour continuer :
    }

## Advice

how-to-begin-goose = Tape les noms un par un, ou `ordinateur`. Pour commencer, appuie sur Entrée sans rien écrire.
how-to-begin-rounds = Tape le nombre d’équipes. Ou tape leurs noms un par un, puis Entrée sans rien écrire.
how-to-begin-grid = À chaque tour, tu peux taper `indice`, `annuler`, `aide` ou `quitter`.
how-to-choose = Tape un numéro puis Entrée, ou tape `quitter`.
how-to-name = Tape un nom puis Entrée, ou tape `quitter`.
how-to-throw = Appuie sur Entrée pour lancer, ou tape le résultat de vrais dés, comme `{ $example }`.
how-to-claim =
    { $column ->
        [yes] Tape le numéro d’une colonne, de 1 à { $highest }.
       *[no] Tape le numéro d’une case libre, de 1 à { $highest }.
    }
how-to-answer = Tape ta réponse. Ou dis-la à voix haute, puis appuie sur Entrée pour voir la solution.
how-to-play-a-round = Entrée pose la question, puis montre la réponse. `terminer` finit la partie.
how-to-mark = Tape les numéros des bonnes réponses, `o` pour tout le monde ou `n` pour personne. Après `o`, les numéros sont ceux des mauvaises réponses.
how-to-make-a-quiz = Écris tes questions et leurs réponses dans un tableur, puis lance `{ $command }`. Tape ensuite ici le nom du nouveau fichier.
how-to-report = `report classe.csv` enregistre qui savait quoi.
time-is-up = Le temps est écoulé ! Jouez un dernier tour, ou tape `terminer`.
how-to-see-lesson = Appuie sur Entrée pour voir cette position.
not-a-move = { $how } Tape `aide` pour en savoir plus.
everyday-words = Le plus souvent, `règles`, `annuler` et `quitter` suffisent.
no-such-entry = Tape un numéro de 1 à { $last }.
one-die-shows = Le dé va de 1 à { $sides }. Tape ce qu’il indique, ou appuie sur Entrée pour lancer.
dice-show = Chacun des { $dice } dés va de 1 à { $sides }. Tape-les, comme `{ $example }`, ou leur total, de { $dice } à { $highest }.
not-yes-or-no = Réponds `o` ou `n`.
no-reset = Dans une partie guidée, on n’efface pas tout : `new` la recommence et `leave` retire quelqu’un.
nobody-seated = Il faut au moins un nom pour jouer.
one-name-at-a-time = Un seul nom à la fois ; un nom avec une virgule se met entre guillemets.
opponents-name = C’est le nom de ton adversaire.
name-taken = Le nom { $name } est déjà pris. Choisis-en un autre.
risk-of-no-winner =
    Avec { $players ->
        [one] un seul pion
       *[other] { $players } pions
    }, environ { $share } des parties sur ce plateau finissent sans que personne ne gagne. Avec `new goose { $board }`, quelqu’un gagne toujours.

## The end

place = { $place }.
standing = { $place } { $player } ({ $square })
tally =
    { $right ->
        [one] { $right } bonne réponse sur { $asked }
       *[other] { $right } bonnes réponses sur { $asked }
    }
missed-questions = Questions à revoir
turning-point = { STRONG("Le lancer décisif :") } { $dice } { $thrower }, de la case { $from } à la case { $to }. { $change }
turning-point-in-place = { STRONG("Le lancer décisif :") } { $dice } { $thrower }, sans quitter la case { $on }. { $change }
chance-change = Les chances de gagner sont passées de { $before } à { $after } { $affected }.
for-player =
    { $player ->
        [computer] pour l’ordinateur
       *[person] pour { $player }
    }
