## Numbers and lists

decimal-mark = ,
thousands-mark = .
percent = { $number }%
list-and = { $first } en { $last }
list-or = { $first } of { $last }

## Boards and their cells

start = Start
title-goose = Ganzenbord
title-snakes = Slangen en ladders

square-named = { $square }, { $name }
unnamed-board = een speelbord zonder naam

## A move. These sentences are joined by full stops, and scripts compare the English ones byte for byte.

# Where a comma is the decimal mark, "4, 2" would read as a fraction.
between-faces = { " en " }
rolls = { $player } gooit { $dice }
moves = { $player } gaat van { $from } naar { $to }
moves-by-opening = Met die eerste worp gaat { $player } meteen naar { $to }
moves-again = { $player } gaat nog eens zo ver en komt op { $to }
bounces = Te ver! { $player } telt terug naar { $to }
jumps = { $player } springt naar { $to }
jumps-back = { $player } moet terug naar { $to }
slides = { $player } glijdt omlaag naar { $to }
climbs = { $player } klimt naar { $to }
goes-on = { $player } gaat { $count } vooruit naar { $to }
goes-back = { $player } gaat { $count } terug naar { $to }
would-pass = { $player } zou voorbij { $last } komen en blijft op { $on }
cannot-set-out = { $player } moet { $totals } gooien om te beginnen en blijft op Start
blocked = { $other } staat al op { $on }, dus { $player } blijft op { $stays }
swapped = Op { $on } staat { $player }, die naar { $to } moet
swapped-out-of-trap = Op { $on } staat { $player }, die vrijkomt en naar { $to } gaat
rests =
    { $player } moet { $turns ->
        [one] een beurt
       *[other] { $turns } beurten
    } overslaan
trapped = { $player } zit vast
freed = { $other } bevrijdt { $player } uit { $place }
unnamed-trap = de val
throws-again = { $player } mag nog een keer gooien
misses-turn = { $player } slaat een beurt over
misses-turn-trapped = { $player } zit vast en slaat een beurt over
stalemate = Iedereen zit vast, dus { $player } mag toch gooien
placed = { $player } wordt op { $to } gezet

## Questions

question-for = Vraag voor { $player }: { $ask }
how-to-answer =
    { $kind ->
        [choice] Typ `answer` en een letter
        [open] Typ `answer` en het antwoord, of `reveal` en daarna `right` (goed) of `wrong` (fout)
       *[judged] De groep beslist: typ `right` (goed) of `wrong` (fout)
    }
answers-rightly = { $player } heeft het { VICTORY("goed") } en blijft op { $on }
answers-wrongly = { $player } heeft het { STRONG("fout") } en gaat terug naar { $to }
the-answer-is = Het antwoord is: { $answer }

## The table

players =
    { $players ->
        [0] niemand speelt mee
       *[other] spelers: { $players }
    }
leaves = { $player } stopt; { $players }
renamed = { $was } heet nu { $player }
level-changed = { $player } speelt nu op niveau { $level }

# English replies call a board by its name, and the others by its title.
goose-began = Nieuw spel: { $board }; { $players }
goose-on = { $board }
waiting-players = in de wachtrij: { $players }
reset = Alles opnieuw: { $board }; niemand speelt mee
undone = Teruggedraaid
redone = Teruggehaald
saved = Opgeslagen in { $file }
loaded = Geladen uit { $file }
reported = Het verslag staat in { $file }
dice-corrected = let op: een dobbelsteen gaat maar tot { $sides } en heeft geen minteken, dus deze worp is { $faces }

## Where things stand

turn = { $player } is aan de beurt
turn-with-mark = { $player } is aan de beurt ({ $mark })
next-but-free = { $player } is de volgende, maar iedereen mag zetten
waiting-for-players = Er ontbreekt nog iemand: `add player <naam>` of `add computer`
wins = { $player } { VICTORY("wint!") }
draw = { STRONG("Gelijkspel") }
deadlock = Niemand kan meer gooien, dus het spel eindigt zonder winnaar
stopped = Het spel eindigt zonder winnaar
no-players = Niemand speelt mee
is-on = { $player } staat op { $square }
is-on-coming-from = { $player } staat op { $square } en kwam van { $previous }
token-on = { $player } op { $square }
note-resting =
    slaat nog { $turns ->
        [one] een beurt
       *[other] { $turns } beurten
    } over
note-trapped = zit vast
labelled = { $label }: { $value }
score =
    Stand - { $scores ->
        [0] niemand speelt mee
       *[other] { $scores }
    }
draws = gelijkspel: { $count }
empty-log = Er is geen zet gedaan sinds dit spel is begonnen of geladen

## Hints and odds

exact-chances = { STRONG("Winkansen") }, exact
simulated-chances =
    { STRONG("Winkansen") }, gesimuleerd: { $games ->
        [one] { $games } spel
       *[other] { $games } spellen
    }, met 95% zekerheid op { $margin } punt nauwkeurig
no-winner = Niemand
cut-off = Afgebroken
throws-expected = Nog te verwachten worpen: { $throws }
endless = Een spel kan eeuwig doorgaan, dus er is geen gemiddelde duur.
games-cut-off =
    { $games ->
        [one] { $games } spel is
       *[other] { $games } spellen zijn
    } afgebroken, omdat { $throws } worpen niet genoeg waren.

## Refusals

duplicate-player = { $player } speelt al mee
unknown-player = { $name }: niemand speelt mee onder die naam
not-your-turn = { $player }: je bent niet aan de beurt, { $other } wel
over-won = het spel is uit: { $player } heeft gewonnen. Typ `new` om opnieuw te spelen
over-drawn = het spel is uit: gelijkspel. Typ `new` om opnieuw te spelen
over-without-winner = het spel is uit: niemand heeft gewonnen. Typ `new` om opnieuw te spelen
square-taken = { $player } staat op { $square }, en daar is geen plaats voor twee
against-yourself = { $player }: je kunt niet tegen jezelf spelen
not-in-game = { $player } doet niet mee aan dit potje
name-empty = een naam heeft minstens één zichtbaar teken nodig
name-too-long = een naam heeft hoogstens { $most } tekens, en deze heeft er { $length }
name-with-control = een naam mag geen stuurteken bevatten, en deze bevat { $character }
name-damaged = deze naam bevat een beschadigd teken (U+FFFD); controleer de codering van de tekst
name-with-comma = een naam met een komma moet tussen aanhalingstekens
one-at-a-time = voeg één speler tegelijk toe: { $commands } (een naam met een komma moet tussen aanhalingstekens)
table-full = de tafel is vol: een spel heeft hoogstens { $most } spelers
nobody-playing = er speelt nog niemand; doe mee met `add player <naam>`
no-computer = de computer speelt niet mee; voeg hem toe met `add computer`
computer-keeps-its-name = de computer houdt zijn naam
zero-die = een dobbelsteen gaat van 1 tot en met { $sides }, zonder 0
bad-total = een totaal loopt van 1 tot en met { $highest }
needs-one-die = hier speel je met één dobbelsteen: geef één getal van 1 tot en met { $sides }, geen { $typed } getallen
needs-dice = hier speel je met { $dice } dobbelstenen: geef { $dice } getallen van 1 tot en met { $sides }, of één totaal van 1 tot en met { $highest }, geen { $typed } getallen
needs-faces = een totaal van { $total } vanaf Start kan een bijzondere worp zijn, dus geef de dobbelstenen, zoals `move { $name } { $faces }`
bad-square = een pion kan op de vakjes 0 (Start) tot en met { $highest } worden gezet; { $last } moet je zelf bereiken
odds-cancelled = geen winkansen: de berekening is afgebroken
odds-too-hard = geen winkansen: de berekening is op dit speelbord te zwaar
question-open = { $player } moet eerst de vraag beantwoorden, met `answer`, `right` of `wrong`
no-question = er is geen vraag om te beantwoorden
table-judges = deze vraag heeft geen vast antwoord, dus de groep beslist: `right` (goed) of `wrong` (fout)
not-a-choice = dat is geen van de keuzes: geef een letter van A tot en met { $last }, of de tekst van een keuze
seat-empty = de plaats voor { $mark } is nog vrij; doe mee met `add player <naam>` of `add computer`
nothing-to-undo = er valt niets terug te draaien
nothing-to-redo = er valt niets terug te halen
bad-count = `log` toont 1 tot { $most } zetten
unknown-topic = { $typed }: die opdracht bestaat niet; `help` toont ze allemaal
mistyped-topic = { $typed }: die opdracht bestaat niet; bedoel je `{ $meant }`?
unknown-board = { $typed }: geen speelbord of bestand heet zo; de ingebouwde borden zijn { $boards }
mistyped-board = { $typed }: geen speelbord of bestand heet zo; bedoel je `{ $meant }`?
not-a-save = { $file } is geen opgeslagen spel en wordt niet vervangen; kies een andere naam
newer-save = { $file } komt van een nieuwere versie en wordt niet vervangen; kies een andere naam
cannot-read = kan { $file } niet lezen: { $cause }
cannot-write = kan { $file } niet schrijven: { $cause }
did-you-mean = bedoel je { $meant }?

## Lines that cannot be read

unreadable = dat snap ik niet
expected =
    { $what ->
        [player-or-computer] hier hoort `player` of `computer`
        [player] hier hoort `player`
        [game] hier hoort `goose`, `tictactoe` of niets meer
        [level] hier hoort `easy`, `medium`, `hard` of `perfect`
        [name] hier hoort een naam
        [quote] hier ontbreekt een aanhalingsteken
        [space] tussen de namen hoort een spatie; een naam met een komma moet tussen aanhalingstekens
        [two-names] hoogstens twee namen; een naam met spaties moet tussen aanhalingstekens
        [number] hier hoort een geheel getal
        [separator] hier hoort een komma, een spatie of niets meer
        [square] hier hoort het nummer van een vakje
        [field] hier hoort een vakje van 1 tot en met 9
        [file] hier hoort een bestandsnaam
        [answer] hier hoort een antwoord
        [end] hier hoort de regel te eindigen
        [to] hier hoort `to` en de nieuwe naam
       *[command] hier hoort een opdracht; `help` toont ze allemaal
    }
line-too-long = de regel is langer dan { $limit } KiB
line-not-utf8 = byte { $byte } is geen UTF-8; sla het bestand op als UTF-8
line-with-nul = de regel bevat een NUL-byte, zoals UTF-16 zonder BOM; sla het bestand op als UTF-8
terminal-not-utf8 = de terminal stuurde iets wat geen UTF-8 is; zet hem op UTF-8
