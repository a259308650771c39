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
       *[leave] stop, stoppen
    }
numbered-player = Speler { $number }

## Menus

choose-game = Kies een spel
or-go-on = Of ga verder waar je was
choose-language = Kies een taal
choose-level = Hoe goed moet de computer spelen?
choose-opponent = Wie speelt er?
or-the-computer = Of speel tegen de computer
language-entry = Taal
tictactoe-summary = met z’n tweeën of tegen de computer
two-players = met z’n tweeën
two-players-summary = om de beurt
level-summary =
    { $level ->
        [easy] doet maar wat
        [medium] trapt er soms in
       *[perfect] verliest nooit
    }

## Prompts

ask-number = Een nummer, of Enter voor { $number }:
ask-name = Naam van speler { $number }:
ask-first-name = Wie begint, met { $mark }?
ask-second-name = Wie speelt met { $mark }?
ask-throw = { $player }, gooi met Enter:
ask-field = { $player } ({ $mark }), jouw vakje:
ask-answer = { $player }, je antwoord, of Enter:
ask-choice = { $player }, kies van A tot en met { $last }:
ask-verdict = Had { $player } het goed? (j/n):
ask-to-count = Toch goed rekenen? (j/n):
ask-rematch = Nog een keer? (j/n):

## Advice

how-to-begin-goose = Typ de namen één voor één, of `computer`. Met Enter zonder naam begint het spel.
how-to-begin-tictactoe = Bij elke beurt kun je `tip`, `terug`, `hulp` of `stop` typen.
how-to-choose = Typ een nummer en druk op Enter, of typ `stop`.
how-to-name = Typ een naam en druk op Enter, of typ `stop`.
how-to-throw = Gooi met Enter, of typ wat je met echte dobbelstenen gooit, zoals `{ $example }`.
how-to-claim = Typ het nummer van een leeg vakje, van 1 tot en met 9.
how-to-answer = Typ je antwoord. Of zeg het hardop en druk op Enter om het goede antwoord te zien.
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

winner = { $player } { VICTORY("wint!") }
place = { $place }e
standing = { $place } { $player } op { $square }
tally = { $right } van de { $asked } goed
missed-questions = Vragen om nog eens te oefenen
turning-point = { STRONG("De beslissende worp:") } { $thrower } gooide { $dice } en ging van { $from } naar { $to }. De winkans van { $affected } ging van { $before } naar { $after }.
turning-point-in-place = { STRONG("De beslissende worp:") } { $thrower } gooide { $dice } en bleef op { $on }. De winkans van { $affected } ging van { $before } naar { $after }.
