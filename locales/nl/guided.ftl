## What players may type

own-words =
    { $word ->
        [yes] ja, j
        [no] nee, n
        [computer] computer
        [help] hulp
        [rules] regels, spelregels
        [undo] terug
        [hint] tip
        [all] alle, allemaal
        [pause] pauze
        [finish] afronden
       *[leave] stop, stoppen
    }
numbered-player = Speler { $number }
numbered-team = Team { $number }

## Menus

choose-game = Kies een spel
choose-rules = Kies de regels
or-go-on = Of ga verder waar je was
choose-language = Kies een taal
choose-level = Hoe goed moet de computer spelen?
choose-opponent = Wie speelt er?
or-the-computer = Of speel tegen de computer
language-entry = Taal
make-a-quiz = Maak een quiz
door-summary =
    { $door ->
        [goose] met de regels van zes landen
        [snakes] klim en glijd naar 100
        [grid] en familie, zoals vier op een rij
       *[quiz] een spel met je eigen vragen
    }
two-players = met z’n tweeën
two-players-summary = om de beurt

## Prompts

ask-number = Een nummer, of Enter voor { $number }:
ask-name = Naam van speler { $number }:
ask-first-name = Wie begint, met { $mark }?
ask-second-name = Wie speelt met { $mark }?
ask-throw = { $player }, gooi met Enter:
ask-field =
    { $column ->
        [yes] { $player } ({ $mark }), jouw kolom:
       *[no] { $player } ({ $mark }), jouw vakje:
    }
ask-answer = { $player }, je antwoord, of Enter:
ask-choice = { $player }, kies van A tot en met { $last }:
ask-verdict = Goed antwoord van { $player }? (j/n):
ask-to-count = Toch goed rekenen? (j/n):
ask-round = Druk op Enter voor vraag { $number }:
ask-to-reveal = Druk op Enter voor het antwoord:
ask-who-was-right = Wie had het goed?
ask-to-finish = Het spel nu afronden? (j/n):
ask-rematch = Nog een keer? (j/n):
ask-to-play-on =
    { $possible ->
        [yes] Vanaf hier verder spelen? (j/n):
       *[no] Druk op Enter om verder te gaan:
    }

## Advice

how-to-begin-goose = Typ de namen één voor één, of `computer`. Met Enter zonder naam begint het spel.
how-to-begin-rounds = Typ hoeveel teams er zijn. Of typ de namen één voor één, en dan Enter zonder naam.
how-to-begin-grid = Bij elke beurt kun je `tip`, `terug`, `hulp` of `stop` typen.
how-to-choose = Typ een nummer en druk op Enter, of typ `stop`.
how-to-name = Typ een naam en druk op Enter, of typ `stop`.
how-to-throw = Gooi met Enter, of typ wat je met echte dobbelstenen gooit, zoals `{ $example }`.
how-to-claim =
    { $column ->
        [yes] Typ het nummer van een kolom, van 1 tot en met { $highest }.
       *[no] Typ het nummer van een leeg vakje, van 1 tot en met { $highest }.
    }
how-to-answer = Typ je antwoord. Of zeg het hardop en druk op Enter om het goede antwoord te zien.
how-to-play-a-round = Enter stelt de vraag en toont dan het antwoord. Met `afronden` eindigt het spel.
how-to-mark = Typ de nummers van wie het goed had, `j` voor iedereen of `n` voor niemand. Na `j` zijn de nummers van wie het fout had.
how-to-make-a-quiz = Zet je vragen en antwoorden in een spreadsheet en start `{ $command }`. Typ daarna hier de naam van het nieuwe bestand.
how-to-report = `report klas.csv` bewaart wie wat wist.
time-is-up = De tijd is om! Speel nog één ronde, of typ `afronden`.
how-to-see-lesson = Druk op Enter om die stelling te zien.
not-a-move = { $how } Met `hulp` lees je meer.
everyday-words = Meestal heb je genoeg aan `regels`, `terug` en `stop`.
no-such-entry = Typ een nummer van 1 tot en met { $last }.
one-die-shows = De dobbelsteen gaat van 1 tot en met { $sides }. Typ wat je hebt gegooid, of gooi met Enter.
dice-show = Elk van de { $dice } dobbelstenen gaat van 1 tot en met { $sides }. Typ ze apart, zoals `{ $example }`, of het totaal, van { $dice } tot en met { $highest }.
not-yes-or-no = Antwoord met `j` of `n`.
no-reset = In een begeleid spel blijft iedereen aan tafel: `new` begint opnieuw, en `leave` haalt iemand uit het spel.
nobody-seated = Er moet minstens één speler meedoen.
one-name-at-a-time = Eén naam tegelijk; een naam met een komma moet tussen aanhalingstekens.
opponents-name = Zo heet je tegenstander al.
name-taken = De naam { $name } is al bezet. Kies een andere.
risk-of-no-winner =
    Met { $players ->
        [one] één speler
       *[other] { $players } spelers
    } eindigt ongeveer { $share } van de potjes op dit bord zonder winnaar. Bij `new goose { $board }` wint er altijd iemand.

## The end

place = { $place }e
standing = { $place } { $player } op { $square }
tally = { $right } van de { $asked } goed
missed-questions = Vragen om nog eens te oefenen
turning-point = { STRONG("De beslissende worp:") } { $dice } { $thrower }, van { $from } naar { $to }. { $change }
turning-point-in-place = { STRONG("De beslissende worp:") } { $dice } { $thrower }, zonder van { $on } af te komen. { $change }
chance-change = De winkans { $affected } ging van { $before } naar { $after }.
for-player =
    { $player ->
        [computer] voor de computer
       *[person] voor { $player }
    }
