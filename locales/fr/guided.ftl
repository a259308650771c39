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
       *[leave] quitter
    }
numbered-player = Pion { $number }

## Menus

choose-game = Choisis un jeu
or-go-on = Ou reprends une partie en cours
choose-language = Choisis une langue
choose-level = À quel niveau joue l’ordinateur ?
choose-opponent = Qui joue ?
or-the-computer = Ou joue contre l’ordinateur
language-entry = Langue
tictactoe-summary = à deux, ou contre l’ordinateur
two-players = à deux
two-players-summary = à tour de rôle
level-summary =
    { $level ->
        [easy] joue au hasard
        [medium] se laisse piéger
       *[perfect] ne perd jamais
    }

## Prompts

ask-number = Un numéro, ou Entrée pour le { $number } :
ask-name = Nom n° { $number } :
ask-first-name = Qui commence, avec les { $mark } ?
ask-second-name = Qui joue avec les { $mark } ?
ask-throw = { $player }, Entrée pour lancer :
ask-field = { $player } ({ $mark }), ta case :
ask-answer = { $player }, ta réponse, ou Entrée :
ask-choice = { $player }, choisis de A à { $last } :
ask-verdict = { $player } a bien répondu ? (o/n) :
ask-to-count = On l’accepte quand même ? (o/n) :
ask-rematch = On rejoue ? (o/n) :

## Advice

how-to-begin-goose = Tape les noms un par un, ou `ordinateur`. Pour commencer, appuie sur Entrée sans rien écrire.
how-to-begin-tictactoe = À chaque tour, tu peux taper `indice`, `annuler`, `aide` ou `quitter`.
how-to-choose = Tape un numéro puis Entrée, ou tape `quitter`.
how-to-name = Tape un nom puis Entrée, ou tape `quitter`.
how-to-throw = Appuie sur Entrée pour lancer, ou tape le résultat de vrais dés, comme `{ $example }`.
how-to-claim = Tape le numéro d’une case libre, de 1 à 9.
how-to-answer = Tape ta réponse. Ou dis-la à voix haute, puis appuie sur Entrée pour voir la solution.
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

winner = { $player } { VICTORY("gagne !") }
place = { $place }.
standing = { $place } { $player } ({ $square })
tally =
    { $right ->
        [one] { $right } bonne réponse sur { $asked }
       *[other] { $right } bonnes réponses sur { $asked }
    }
missed-questions = Questions à revoir
turning-point = { STRONG("Le lancer décisif :") } { $thrower } a fait { $dice }, de la case { $from } à la case { $to }. Pour { $affected }, les chances de gagner sont passées de { $before } à { $after }.
turning-point-in-place = { STRONG("Le lancer décisif :") } { $thrower } a fait { $dice }, sans quitter la case { $on }. Pour { $affected }, les chances de gagner sont passées de { $before } à { $after }.
