## The first screen

app-title = Le jeu de l’oie
app-motto = Choisis un jeu, lance les dés, et c’est parti !
language-choice = Langue
go-on = Reprendre une partie
finished-games = Parties terminées
show-all = Voir les { $count }
copy-of = Copie : { $title }
download-named = Télécharger cette partie : { $title }
in-this-file = Le jeu de ce fichier
may-be-cleared = Ce navigateur peut effacer les parties de lui-même : Safari le fait après une semaine sans visite. Télécharge celles que tu veux garder.
your-games = Tes jeux
choose-game = Choisis un jeu
goose-note = La grande course en spirale
snakes-note = Grimpe, et gare à la glissade
grid-note = Et ses cousins plus malins, à deux ou contre l’ordinateur
make-quiz = Crée un quiz
make-quiz-note = Un jeu de plateau avec tes questions
open-file = Ouvrir un fichier
delete-game = Supprimer cette partie : { $title }
deleted = Supprimé : { $title }
privacy = Tout reste sur cet appareil. Sans compte, sans pistage, sans connexion.

## Everywhere

all-games = Tous les jeux
close = Fermer
undo = Annuler
cannot-open = Impossible d’ouvrir
is-a-picture = « { $file } » est une image.
is-no-game = « { $file } » ne contient ni jeu ni questions lisibles ici.
what-opens = Tu peux ouvrir un plateau, une partie enregistrée ou une liste de questions.
needs-script = Ceci n’est qu’un aperçu. Pour jouer, ouvre le fichier dans un navigateur où JavaScript est activé. Sur iPhone ou iPad, un fichier ne suffit pas : ouvre le jeu depuis un site web.
game-not-here = Cette partie n’est pas enregistrée dans ce navigateur. Pour emporter une partie sur un autre appareil, télécharge-la depuis son menu et ouvre le fichier là-bas.
went-wrong = Un problème est survenu
worker-failed = Le navigateur a arrêté une partie de cette page. Ferme quelques onglets, puis recharge-la.
not-stored = Ce navigateur n’enregistre pas tes parties : si tu fermes ou recharges la page, elles sont perdues. Télécharge une partie depuis son menu, ou supprime les anciennes pour faire de la place.
other-tab = Cette partie a continué dans un autre onglet ; celle-ci est donc une copie. Les deux sont gardées.

## Who plays

who-plays = Qui joue ?
which-game = Jeu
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
thinking = Réflexion…
first-throw = Lance pour commencer. Touche une case pour voir ce qu’elle fait.
first-mark = Touche une case libre.
first-drop = Touche une colonne.
game-goes-on = La partie reprend là où elle en était.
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
        [unknown] incertain
       *[loss] perd
    }
field-free = Case { $field }, libre
field-taken = Case { $field }, { $mark }
field-fading = Case { $field }, { $mark }, la prochaine à disparaître
column-free = Colonne { $column }, vide
column-taken = Colonne { $column }, depuis le bas : { $marks }
hint-line = { $verdict } : { $moves }

## The menu

menu = Menu
rules = Règles
moves = Les coups joués
no-moves = Personne n’a encore joué.
change-names = Changer les noms
use-names = Garder ces noms
finish-now = Terminer la partie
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
time-to-think = Temps de réflexion

## Rounds, and the clock

round = Manche { $round }
ask-all = Question !
first-round = Toutes les équipes répondent à chaque question. Celles qui ont juste lancent le dé et avancent.
question-for-all = Une question pour tout le monde
who-was-right = Qui a juste ?
everybody = Tous
nobody = Aucun
pause-clock = Mettre le chrono en pause
resume-clock = Relancer le chrono
time-is-up = Le temps est écoulé !
one-last-round = Une dernière manche
last-round = Dernière manche
last-round-over = C’était la dernière manche.
furthest-wins = À la fin, la victoire va à qui est le plus loin.
more-minutes = { $minutes } minutes de plus

## The end

results = Résultats
missed-questions = Questions à revoir
see-board = Voir le plateau
play-again = Rejouer
turning-move = Le coup qui a tout perdu
show-me = Montre-moi
move-played = joué
move-better = meilleur
play-on-from-here = Reprendre d’ici

## The console

console = Console
command = Commande
console-welcome = Tape une commande, comme « add player Anne », « roll » ou « help ». La touche Tab la complète.
console-file = Tu peux maintenant taper « new goose { $file } » pour un plateau, ou « load { $file } » pour une partie enregistrée.
console-stop = Arrêter
console-stopped = Arrêté. La partie est comme avant cette ligne, et « undo » repart d’ici.
console-bad-seed = La graine dans l’adresse doit être un nombre entier, comme dans « #console?seed=1 ». Cette partie en a une au hasard.
