## A round in which everyone answers

question-for-all = Domanda per tutti: { $ask }
how-to-ask = Scrivi `ask` per la domanda { $round }
how-to-judge =
    { $typed ->
        [yes] Scrivi `answer` e la risposta, oppure `reveal` e poi `right` o `wrong`
       *[no] Scrivi `reveal`, poi `right` e chi ha indovinato, `right all` o `wrong`
    }
were-right = { VICTORY("Giusto") }: { $players }
were-wrong = { STRONG("Sbagliato") }: { $players }
throw-off = Parità, decidono i dadi: { $throws }
throw-of =
    { $player ->
        [computer] { STRONG($total) } per il computer
       *[person] { STRONG($total) } per { $player }
    }

## The report

empty-report = In questa partita non è stata ancora data nessuna risposta
hardest-first = Le domande, a partire dalle più difficili
right-answers = Risposte giuste
right-of = { $right } su { $all } ({ $share })
all-questions = Tutte le domande
report-column =
    { $column ->
        [question] Domanda
        [answer] Risposta
        [right] Giuste
        [wrong] Sbagliate
       *[share] Percentuale giuste
    }

## Refusals

round-open = prima va risolta la domanda di questo giro, con `right` o `wrong`
names-needed = rispondono tutti, quindi di’ chi ha indovinato: `right <nome>, <nome>`, `right all` o `wrong`
computer-answers-itself = il computer risponde da sé: nomina solo gli altri
no-turns = su questo tabellone non ci sono turni: `ask` fa una domanda a tutti, e avanza chi indovina
rounds-only = vale per un quiz in cui rispondono tutti, il cui tabellone ha `turns = "together"`
quiz-only = solo un quiz ha un resoconto, e questo gioco non ha domande
not-a-report = { $file } non è un resoconto, quindi non viene sostituito; scegli un altro nome
