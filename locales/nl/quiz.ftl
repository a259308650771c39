## A round in which everyone answers

question-for-all = Vraag voor iedereen: { $ask }
how-to-ask = Typ `ask` voor vraag { $round }
how-to-judge =
    { $typed ->
        [yes] Typ `answer` en het antwoord, of `reveal` en daarna `right` of `wrong`
       *[no] Typ `reveal`, daarna `right` en wie het goed had, `right all` of `wrong`
    }
were-right = { VICTORY("Goed") }: { $players }
were-wrong = { STRONG("Fout") }: { $players }
throw-off = Gelijkspel, dus de dobbelstenen beslissen: { $throws }
throw-of =
    { $player ->
        [computer] { STRONG($total) } voor de computer
       *[person] { STRONG($total) } voor { $player }
    }

## The report

empty-report = In dit spel is nog geen vraag beantwoord
hardest-first = De vragen, de moeilijkste eerst
right-answers = Goede antwoorden
right-of = { $right } van { $all } ({ $share })
all-questions = Alle vragen
report-column =
    { $column ->
        [question] Vraag
        [answer] Antwoord
        [right] Goed
        [wrong] Fout
       *[share] Aandeel goed
    }

## Refusals

round-open = eerst moet de vraag van deze ronde beoordeeld worden, met `right` of `wrong`
names-needed = iedereen antwoordt, dus zeg wie het goed had: `right <naam>, <naam>`, `right all` of `wrong`
computer-answers-itself = de computer antwoordt zelf, dus noem alleen de anderen
no-turns = op dit bord zijn geen beurten: `ask` stelt iedereen een vraag, en wie het goed heeft, gaat vooruit
rounds-only = dat kan alleen in een quiz waarin iedereen antwoordt, dus met `turns = "together"`
quiz-only = alleen een quiz heeft een verslag, en dit spel heeft geen vragen
not-a-report = { $file } is geen verslag en wordt dus niet vervangen; kies een andere naam
