## The first screen

app-title = Le jeu de l’oie
app-motto = Choisis un jeu, lance les dés, et c’est parti !
language-choice = Langue
go-on = Reprendre une partie
your-games = Tes jeux
choose-game = Choisis un jeu
tictactoe = Morpion
tictactoe-note = À deux, ou contre l’ordinateur
make-quiz = Crée un quiz
make-quiz-note = Un jeu de plateau avec tes questions
open-file = Ouvrir un fichier
open-file-note = Un plateau ou une partie enregistrée
delete-game = Supprimer cette partie : { $title }
game-deleted = La partie a été supprimée.
deleted = Supprimé : { $title }
privacy = Tout reste sur cet appareil. Sans compte, sans pistage, sans connexion.

## Everywhere

all-games = Tous les jeux
close = Fermer
undo = Annuler
cannot-open = Impossible d’ouvrir
game-not-here = Cette partie n’est pas enregistrée dans ce navigateur. Pour emporter une partie sur un autre appareil, télécharge-la depuis son menu et ouvre le fichier là-bas.
went-wrong = Un problème est survenu
worker-failed = Le navigateur a arrêté une partie de cette page. Ferme quelques onglets, puis recharge-la.
not-stored = Ce navigateur n’enregistre pas tes parties : si tu fermes ou recharges la page, elles sont perdues. Pour en garder une, télécharge-la depuis son menu.
other-tab = Cette partie a continué dans un autre onglet ; celle-ci est donc une copie. Les deux sont gardées.

## Who plays

who-plays = Qui joue ?
name-of-player = Nom pour la place { $number }
add-player = Ajouter quelqu’un
add-computer = Ordinateur
remove-player = Retirer { $name }
opponent = À deux, ou le niveau de l’ordinateur
two-players = à deux
no-winner-risk =
    Avec { $players ->
        [one] une seule personne
       *[other] { $players } personnes
    }, environ { $share } des parties sur ce plateau finissent sans que personne ne gagne.
start = On joue !

## Playing

throw = Lance !
on-turn = À toi,
first-throw = Lance pour commencer. Touche une case pour voir ce qu’elle fait.
first-mark = Touche une case libre. Aligne trois symboles pour gagner.
players = Qui joue
last-moves = Les derniers coups
square =
    { $square ->
        [0] Départ
       *[other] Case { $square }
    }
named-square = { $square } · { $name }
wins =
    { $wins ->
        [one] { $wins } partie gagnée
       *[other] { $wins } parties gagnées
    }
trapped = Ne peut pas sortir
resting =
    Passe { $turns ->
        [one] un tour
       *[other] { $turns } tours
    }
board-help = Le plateau. Les flèches vont de case en case et disent ce que fait chacune.
whole-board = Voir tout le plateau
follow-token = Suivre le pion
real-dice = Jouer avec de vrais dés
what-dice-show =
    { $dice ->
        [one] Qu’indique le dé ?
       *[other] Qu’indiquent les dés ?
    }
die = Dé { $number }
hint = Indice
hint-verdict =
    { $verdict ->
        [win] gagne
        [draw] match nul
       *[loss] perd
    }
field-free = Case { $field }, libre
field-taken = Case { $field }, { $mark }

## The menu

menu = Menu
rules = Règles
moves = Les coups joués
no-moves = Personne n’a encore joué.
download-game = Télécharger la partie
full-screen = Plein écran
speed = Vitesse
speed-slow = lente
speed-normal = normale
speed-fast = rapide
speed-instant = immédiate
sounds = Sons
sound-on = Activer les sons
sound-off = Couper les sons
chances = Chances de gagner

## A question

question-for = Une question pour { $name }
type-answer = Écris la réponse
check-answer = Vérifier
show-answer = Voir la réponse
your-answer = Ta réponse :
the-answer = La réponse :
was-it-right = La réponse est-elle bonne ?
right = Juste
wrong = Faux
that-is-right = Bonne réponse !
that-is-wrong = Pas cette fois
continue = Continuer

## The end

game-over = Fin
results = Résultats
missed-questions = Questions à revoir
see-board = Voir le plateau
play-again = Rejouer

## The console

console = Console
command = Commande
console-welcome = Tape une commande, comme « add player Anne », « roll » ou « help ». La touche Tab la complète.
console-file = Tu peux maintenant taper « new goose { $file } » pour un plateau, ou « load { $file } » pour une partie enregistrée.
