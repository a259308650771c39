## A round in which everyone answers

question-for-all = Question pour tout le monde : { $ask }
how-to-ask = Tape `ask` pour la question { $round }
how-to-judge =
    { $typed ->
        [yes] Tape `answer` et la réponse, ou `reveal` puis `right` ou `wrong`
       *[no] Tape `reveal`, puis `right` et qui a bien répondu, `right all` ou `wrong`
    }
were-right = { VICTORY("Juste") } : { $players }
were-wrong = { STRONG("Faux") } : { $players }
throw-off = Égalité, les dés décident : { $throws }
throw-of =
    { $player ->
        [computer] { STRONG($total) } pour l’ordinateur
       *[person] { STRONG($total) } pour { $player }
    }

## The report

empty-report = Aucune question n’a encore reçu de réponse dans cette partie
hardest-first = Les questions, des plus difficiles aux plus faciles
right-answers = Bonnes réponses
right-of = { $right } sur { $all } ({ $share })
all-questions = Toutes les questions
report-column =
    { $column ->
        [question] Question
        [answer] Réponse
        [right] Justes
        [wrong] Fausses
       *[share] Taux de réussite
    }

## Refusals

round-open = il faut d’abord régler la question de cette manche, avec `right` ou `wrong`
names-needed = tout le monde répond, alors dis qui a juste : `right <nom>, <nom>`, `right all` ou `wrong`
computer-answers-itself = l’ordinateur répond tout seul : ne nomme que les autres
no-turns = il n’y a pas de tours sur ce plateau : `ask` pose une question à tout le monde, et qui répond juste avance
rounds-only = c’est pour un quiz où tout le monde répond, dont le plateau a `turns = "together"`
quiz-only = seul un quiz a un bilan, et ce jeu n’a pas de questions
not-a-report = { $file } n’est pas un bilan et n’est donc pas remplacé ; choisis un autre nom
