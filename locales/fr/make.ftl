## The three steps, and their forms

steps = Étapes
step-questions = Questions
step-board = Plateau
step-play = Jouer
to-board = Créer le plateau
to-play = C’est prêt
save = Enregistrer
cancel = Annuler
less = Moins : { $what }
more = Plus : { $what }
way = Comment va-t-on jouer ?
way-together = Toute la classe à la fois
way-together-note = Sur un seul écran. Chaque équipe répond à chaque question.
way-turns = En petits groupes, à tour de rôle
way-turns-note = Qui tombe sur une question y répond.
undo-change = Annuler la dernière modification
redo-change = Rétablir
undo-done = La modification a été annulée.
redo-done = La modification a été rétablie.
unsaved-is-back = Voici ce que tu avais écrit sans l’enregistrer. Si tu annules, ce sera effacé.

## A made game on the first screen

# $teams is a team-count.
quiz-note =
    { $questions ->
        [0] Un plateau pour { $teams }
        [one] Une question, pour { $teams }
       *[other] { $questions } questions, pour { $teams }
    }
team-count =
    { $count ->
        [one] une équipe
       *[other] { $count } équipes
    }
change-game = Modifier, imprimer ou partager : { $title }
unfinished-quiz = Un quiz à terminer
unfinished-note =
    { $questions ->
        [0] Pas encore de plateau
        [one] Une question, pas encore de plateau
       *[other] { $questions } questions, pas encore de plateau
    }

## The questions come in

your-questions = Ajoute tes questions
paste-help = Colle-les depuis un document, ou directement depuis les cellules d’un tableur. Les réponses sont les bienvenues, mais pas obligatoires.
list-field = Ta liste de questions
list-sample =
    Combien font 7 × 8 ?; 56
    Lequel est un mammifère ?; Baleine; Requin; Truite
    Quelle est la capitale de l’Italie ?; Rome
use-list = Prendre ces questions
choose-list = Choisir un fichier
write-question = Les écrire une à une
try-example = Essayer un exemple
list-formats = Tu peux aussi déposer un fichier ici : Word, Excel, OpenDocument, CSV, texte ou Markdown, ou une liste faite pour Kahoot, Blooket, Quizlet, Anki ou Moodle.
without-questions = Créer un plateau sans questions
board-has-no-questions = Ce fichier de plateau n’a aucune question à ajouter.
settle-list-first = Ta liste n’a encore donné aucune question. Indique d’abord comment la lire.
example-title = Le tour du monde
example-list =
    Question;Bonne réponse;Mauvaise réponse 1;Mauvaise réponse 2
    Lequel de ces animaux est un mammifère ?;Baleine;Requin;Truite
    Combien font 7 × 8 ?;56;;
    Quelle est la capitale de l’Italie ?;Rome;;
    Quelle planète est la plus proche du Soleil ?;Mercure;Vénus;Mars
    Combien de pattes a une araignée ?;8;6;10
    Quel est le plus grand océan ?;Pacifique;Atlantique;Indien
    Que font les abeilles avec le nectar ?;Du miel;Du sirop;Du lait
    Sur quel continent vivent les kangourous sauvages ?;Océanie;Afrique;Asie
    Combien y a-t-il de minutes dans deux heures ?;120;;
    Quelle couleur donnent le bleu et le jaune mélangés ?;Vert;;
    Dans quel pays sont les pyramides de Gizeh ?;Égypte;Mexique;Grèce
    Lequel de ces oiseaux ne vole pas ?;Manchot;Oie;Hibou
    Combien de côtés a un hexagone ?;6;;
    Que devient un têtard ?;Une grenouille;Un poisson;Une libellule
    Quelle est la plus haute montagne ?;Everest;Mont Blanc;Kilimandjaro
    À combien de degrés Celsius l’eau gèle-t-elle ?;0;10;100
    Dans quelle ville se trouve Big Ben ?;Londres;;
    Quel est l’animal terrestre le plus rapide ?;Guépard;Cheval;Lièvre
    Quelle est la moitié de 90 ?;45;;
    Où le soleil se lève-t-il ?;À l’est;À l’ouest;Au nord
    Que mangent surtout les pandas géants ?;Du bambou;Du poisson;Des bananes
    Combien de jours compte une année bissextile ?;366;365;364
    Cite trois pays au bord de la mer.;;;
    Imite le cri de l’oie !;;;

## How a list was read

list-read =
    { $count ->
        [one] Une question a été lue dans la liste : { $layout }.
       *[other] { $count } questions ont été lues dans la liste : { $layout }.
    }
columns-misread = Mal lu ? Indique le rôle des colonnes
column-number = Colonne { $number }
rows-skipped =
    { $count ->
        [one] Une ligne a été ignorée
       *[other] { $count } lignes ont été ignorées
    }

## The table of questions

question-count =
    { $count ->
        [one] { $count } question
       *[other] { $count } questions
    }
now-questions =
    { $count ->
        [one] Le quiz a maintenant { $count } question.
       *[other] Le quiz a maintenant { $count } questions.
    }
questions-removed =
    { $count ->
        [one] La question a été retirée.
       *[other] { $count } questions ont été retirées.
    }
questions-shown = Questions affichées
questions-from-to = Questions { $first } à { $last }
add-question = Autre question
add-list = Autre liste
remove-questions = Retirer toutes les questions
correct-question = Corriger la question { $number }
remove-question = Retirer la question { $number }
question-number = Numéro
question-actions = Corriger ou retirer
question = Question
answers = Réponses
group-decides = Le groupe décide
answer-number = Réponse { $number }
answer-is-right = La réponse { $number } est bonne
remove-answer = Retirer la réponse { $number }
add-wrong-answer = Mauvaise réponse
add-right-answer = Bonne réponse
answers-help = S’il y a de mauvaises réponses, les équipes choisissent. Sinon, elles disent ou tapent la réponse. Sans aucune réponse, le groupe décide.

## The settings

quiz-settings = Réglages
quiz-title = Titre
teams = Équipes
minutes = Minutes
board-kind = Plateau
new-board = Un nouveau, sur mesure
traditional-boards = Plateaux traditionnels
own-time = Un plateau traditionnel a sa propre durée.
more-settings = Autres réglages
seconds-per-throw = Secondes par lancer
seconds-per-question = Secondes par question
right-percent = Bonnes réponses attendues, en %
board-number = Numéro du plateau
bad-title = Un titre a au plus { $most } caractères, et aucun d’abîmé.

## The board, and what it reaches

making-board = Le plateau se prépare…
another-board = Autre plateau
tap-a-square = Touche une case pour la modifier.
edits-stay = Tu as modifié ce plateau : ses cases restent, quels que soient les réglages. « Autre plateau » les suit de nouveau.
edits-left-behind = Tes noms, icônes et textes ont suivi. Tes autres modifications ne sont pas sur ce plateau.
names-left-behind =
    { $count ->
        [one] Ce plateau n’a pas de place pour une des cases que tu as nommées. Annule pour la retrouver.
       *[other] Ce plateau n’a pas de place pour { $count } des cases que tu as nommées. Annule pour les retrouver.
    }
squares-help = Les cases. Les flèches passent de l’une à l’autre, et Entrée en modifie une.
what-it-reaches = À quoi s’attendre
aims-met = Le jeu est équilibré, tout est prêt.
nearest-board = Rien de mieux n’a été trouvé. Essaie une autre durée, moins d’équipes ou un autre plateau.
nearest-traditional = Rien de mieux n’a été trouvé. Essaie avec moins d’équipes, ou un nouveau plateau.
make-fair = Rééquilibrer le jeu
about-minutes =
    { $minutes ->
        [one] Environ une minute
       *[other] Environ { $minutes } minutes
    }
may-never-end = La partie peut ne jamais finir
about-questions =
    { $count ->
        [one] Environ une question par partie
       *[other] Environ { $count } questions par partie
    }
team-number = Équipe { $number } :
deck-too-large = Ces questions ne tiennent pas sur un seul plateau. Divise la liste.
no-room-for-questions = Ce plateau n’a aucune case libre pour poser une question.
no-board-made = Impossible d’en faire un plateau : { $cause }

## A square

square-effect = Que se passe-t-il ici ?
effect-name =
    { $effect ->
        [nothing] Rien
        [question] Question
        [forward] Avance
        [back] Recule
        [again] Rejoue
        [rest] Passe ton tour
        [ladder] Échelle
        [snake] Serpent
        [goose] Oie
        [jump] Saut
       *[trap] Piège
    }
effect-amount =
    { $what ->
        [squares] De combien de cases ?
        [target] Vers quelle case ?
       *[turns] Combien de tours ?
    }
then-again = Puis rejoue
square-name = Nom
square-icon = Icône
square-icons = Icônes au choix
square-text = Texte à lire à voix haute
bad-name = Un nom a au plus { $most } caractères, et aucun d’abîmé.
bad-icon = Une icône est un seul caractère ou un émoji.
bad-text = Un texte a au plus { $most } caractères, et aucun d’abîmé.
last-question-square = C’est la dernière case question. Mets d’abord une question sur une autre.
square-refused = Le plateau ne serait plus jouable. Choisis un autre effet ou un autre nombre. ({ $cause })

## The board file

board-file = Le fichier du plateau
board-file-help = Tout le jeu, en TOML. Ce que tu changes ici change le plateau et les questions.
fault-at-line = Ligne { $line } : { $cause }

## Playing, printing and passing on

play-now = Jouer maintenant
kept-on-first-screen = Tu le retrouveras aussi sur l’écran d’accueil.
kept-for-now = Il est aussi sur l’écran d’accueil, mais ce navigateur peut l’effacer après une semaine sans visite. Par prudence, télécharge-le.
back-to-board = Voir le plateau
on-paper = Jouer sur papier
paper = Papier
paper-size =
    { $paper ->
        [a4] A4
        [letter] Lettre US
       *[a3] A3
    }
with-answer-key = Avec le corrigé
print = Imprimer
download-pages = Télécharger les pages
needs-larger-paper = Sur ce papier, les cases seraient trop petites pour être lues. Choisis { $paper }.
too-large-to-print = Ce plateau est trop grand pour être imprimé : une feuille contient au plus { $most } cases. Choisis moins de minutes ou plus d’équipes.
pass-it-on = Partager
download-page = Télécharger le jeu
download-page-note = Un seul fichier, qui ouvre directement ce jeu, même hors ligne.
download-board = Télécharger le plateau
download-board-note = Pour le terminal, ou pour le modifier ici un autre jour.
copy-link = Copier le lien
link-copied = Le lien a été copié.
copy-it-yourself = Ce navigateur ne laisse pas la page le copier. Le voici, à copier toi-même.
show-code = Voir le code QR
code-picture = Le code QR du lien vers ce jeu
link-needs-host = Les liens et les codes QR ne marchent que si cette page est sur un site web. Sinon, partage le jeu téléchargé.
too-long-for-link = Ce jeu est trop long pour un lien ou un code QR. Télécharge-le, et partage le fichier.
too-long-for-code = Il est trop long pour un code QR. Partage le lien, ou le jeu téléchargé.
too-long-for-classroom = Ce lien est trop long pour Google Classroom. Joins-y plutôt le jeu téléchargé.
answers-are-readable = Toute personne qui a le lien, le code ou un fichier peut lire les réponses.

## A link that does not open

link-is-cut = Ce lien est coupé ou abîmé. Demande le lien entier ou le fichier du jeu.
link-is-oversized = Ce lien est plus long que ceux que crée cette page. Demande le fichier du jeu.
link-is-newer = Ce lien vient d’une version plus récente de cette page. Ouvre-le là-bas, ou demande le fichier du jeu.
link-has-no-board = Ce lien ne contient aucun plateau jouable. ({ $cause })

## Afterwards

report = Bilan
reports = Bilans de ses parties
report-total = En tout : { $figures }
download-report = Télécharger le tableau
make-tomorrow = Créer le quiz de demain
tomorrow-note =
    { $missed ->
        [0] Aucune question n’est à revoir : il commence par celles qui n’ont pas été posées. Il compte sur { $share } de bonnes réponses.
        [one] Il reprend la question ratée, puis celles qui n’ont pas été posées, et compte sur { $share } de bonnes réponses.
       *[other] Il reprend les { $missed } questions ratées, puis celles qui n’ont pas été posées, et compte sur { $share } de bonnes réponses.
    }
