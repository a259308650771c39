## A round in which everyone answers

question-for-all = Frage an alle: { $ask }
how-to-ask = Tippe `ask` für Frage { $round }
how-to-judge =
    { $typed ->
        [yes] Tippe `answer` und die Antwort, oder `reveal` und dann `right` oder `wrong`
       *[no] Tippe `reveal`, dann `right` und wer richtig lag, `right all` oder `wrong`
    }
were-right = { VICTORY("Richtig") }: { $players }
were-wrong = { STRONG("Falsch") }: { $players }
throw-off = Gleichstand, die Würfel entscheiden: { $throws }
throw-of =
    { $player ->
        [computer] { STRONG($total) } für den Computer
       *[person] { STRONG($total) } für { $player }
    }

## The report

empty-report = In diesem Spiel wurde noch keine Frage beantwortet
hardest-first = Die Fragen, die schwersten zuerst
right-answers = Richtige Antworten
right-of = { $right } von { $all } ({ $share })
all-questions = Alle Fragen
report-column =
    { $column ->
        [question] Frage
        [answer] Antwort
        [right] Richtig
        [wrong] Falsch
       *[share] Anteil richtig
    }

## Refusals

round-open = zuerst muss die Frage dieser Runde gewertet werden, mit `right` oder `wrong`
names-needed = hier antworten alle, sag also, wer richtig lag: `right <Name>, <Name>`, `right all` oder `wrong`
computer-answers-itself = der Computer antwortet selbst, nenne also nur die anderen
no-turns = auf diesem Spielplan ist niemand dran: `ask` stellt allen eine Frage, und wer richtig liegt, zieht
rounds-only = das geht nur in einem Quiz, bei dem alle antworten, also mit `turns = "together"`
quiz-only = nur ein Quiz hat eine Auswertung, und dieses Spiel hat keine Fragen
not-a-report = { $file } ist keine Auswertung und wird deshalb nicht ersetzt; wähle einen anderen Namen
