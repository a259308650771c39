## The built-in boards

board-variant =
    { $board ->
        [classic] Klassieke regels
        [snakes] Eén worp per beurt
        [ladders] Na een zes nog een keer
        [spanish] Spaanse regels
        [french] Franse regels
        [english] Engelse regels
        [italian] Italiaanse regels
        [german] Duitse regels
        [dutch] Nederlandse regels
       *[kata] Eenvoudige regels
    }
board-summary =
    { $board ->
        [classic] als het Oudhollandse, soms zonder winnaar
        [snakes] met één dobbelsteen
        [ladders] na een zes gooi je opnieuw
        [spanish] het Spaanse spel: van gans naar gans
        [french] het Franse spel: wie redt, blijft zelf zitten
        [english] het Engelse spel, met een kroeg
        [italian] het Italiaanse spel: de brug telt dubbel
        [german] het Duitse spel: één pion per vakje
        [dutch] het Oudhollandse spel, met de put en de dood
       *[kata] een programmeeroefening: ganzen en een brug
    }

## Cells

cell-name =
    { $picture ->
        [bridge] de brug
        [inn] de herberg
        [well] de put
        [maze] het doolhof
        [prison] de gevangenis
        [skull] de dood
        [snake] een slang
        [ladder] een ladder
       *[goose] de gans
    }

cell-symbol =
    { $symbol ->
        [question] vraag
        [goose] gans
        [again] extra
        [rest] wacht
        [trap] val
       *[finish] EINDE
    }
cell-legend =
    { $legend ->
        [reading] iets om te lezen
        [question] een vraag
        [move-again] nog eens zo ver
        [jump-ahead] spring vooruit
        [jump-back] ga terug
        [slide-down] glij omlaag
        [climb-up] klim omhoog
        [jump-and-throw] spring en gooi opnieuw
        [go-on] zoveel vakjes vooruit
        [go-on-and-throw] vooruit en gooi opnieuw
        [go-back] zoveel vakjes terug
        [go-back-and-throw] terug en gooi opnieuw
        [throw-again] gooi opnieuw
        [miss-turn] beurt overslaan
        [miss-turns] beurten overslaan
        [trap] wacht op redding
       *[finish] de finish
    }

## The race as a whole

begin-on-start = Iedereen begint op Start, en wie het eerst op { $last } uitkomt, wint.
begin-with-head-starts =
    De spelers beginnen op volgorde op { $squares }, en de rest op Start.
    Wie het eerst op { $last } uitkomt, wint.
throw =
    { $dice ->
        [1] Gooi met één dobbelsteen en ga zoveel vakjes vooruit als je ogen gooit.
        [2] Gooi met twee dobbelstenen en ga zoveel vakjes vooruit als je ogen gooit.
       *[3] Gooi met drie dobbelstenen en ga zoveel vakjes vooruit als je ogen gooit.
    }
throw-unusual =
    { $dice ->
        [1] Gooi met één dobbelsteen met { $sides } vlakken en ga zoveel vakjes vooruit als je ogen gooit.
        [2] Gooi met twee dobbelstenen met { $sides } vlakken en ga zoveel vakjes vooruit als je ogen gooit.
       *[3] Gooi met drie dobbelstenen met { $sides } vlakken en ga zoveel vakjes vooruit als je ogen gooit.
    }
enter-on = Je mag alleen van Start af als je { $totals } gooit.
again-on = Als je { $totals } gooit, mag je nog een keer.
again-on-unless-held = Als je { $totals } gooit, mag je nog een keer, behalve als je ergens komt waar je moet wachten.
strict-turns = Jullie spelen om de beurt, op volgorde van aanmelden.
free-turns = Iedereen mag op elk moment zetten.
overshoot-bounces = Kom je voorbij { $last }, dan tel je de rest terug.
overshoot-stays = Zou je voorbij { $last } komen, dan telt de worp niet en blijf je staan.
overshoot-wins = Kom je voorbij { $last }, dan win je ook.
meeting-swaps = Kom je bij een andere pion, dan gaat die naar het vakje waar jij vandaan kwam.
meeting-blocks = Staat er al iemand op het vakje, dan blijf je waar je was.
meeting-shares = Er mogen meerdere pionnen op één vakje staan.
opening = Gooi je vanaf Start { $faces }, dan ga je meteen naar { $to }.
stalemate-releases = Zit iedereen vast, dan mag wie aan de beurt is toch gooien.
shift-ends-the-move = Het vakje waar je zo op komt, stuurt je niet verder en geeft geen extra worp.

## A quiz in which everyone answers

everyone-answers = In elke ronde beantwoordt iedereen dezelfde vraag. Wie het goed heeft, mag gooien, en de rest blijft staan.
extra-throw-is-free = Voor een extra worp hoef je geen vraag te beantwoorden.
throw-off = Komen er in dezelfde ronde meer spelers op { $last }, dan gooien ze erom: de hoogste worp wint, en wie gelijk gooit, gooit opnieuw.
question-comes-back = Heeft minstens de helft een vraag fout, dan komt die vijf tot acht rondes later nog één keer terug.
rounds-expected = Verwacht aantal rondes: nog { $rounds }
time-limit =
    { $minutes ->
        [one] Na één minuut
       *[other] Na { $minutes } minuten
    } spelen jullie een laatste ronde. Wie dan het verst is, wint; bij een gelijke stand beslist de hoogste worp.

## Its cells. $place is one square or several, as in "5, 9 or 14", with their name if they have one.

place-named = { $squares } ({ $name })
move-again = Op { $place } ga je nog eens zo ver.
leads-to =
    { $by ->
        [slide-down] Op { $place } glij je omlaag naar { $to }.
        [climb-up] Op { $place } klim je naar { $to }.
        [jump-back] Op { $place } moet je terug naar { $to }.
        [jump-and-throw] Op { $place } spring je naar { $to } en gooi je opnieuw.
       *[jump-ahead] Op { $place } ga je naar { $to }.
    }
lead-to-several =
    { $by ->
        [slide-down] Op de kop van een slang glij je omlaag: { $ways }.
        [climb-up] Onder aan een ladder klim je omhoog: { $ways }.
        [jump-back] Op { $place } moet je terug: { $ways }.
        [jump-and-throw] Op { $place } spring je en gooi je opnieuw: { $ways }.
       *[jump-ahead] Op { $place } spring je: { $ways }.
    }
way = van { $from } naar { $to }
lead-to-each-other = Op { $place } spring je naar het andere vakje en gooi je opnieuw.
lead-to-the-next = Op { $place } spring je naar het volgende van die vakjes en gooi je opnieuw; { $from } leidt naar { $to }.
go-on =
    Op { $place } ga je { $count ->
        [one] één vakje
       *[other] { $count } vakjes
    } vooruit{ $again ->
        [yes] { " " }en gooi je opnieuw
       *[no] { "" }
    }.
go-back =
    Op { $place } ga je { $count ->
        [one] één vakje
       *[other] { $count } vakjes
    } terug{ $again ->
        [yes] { " " }en gooi je opnieuw
       *[no] { "" }
    }.
throw-again = Op { $place } gooi je opnieuw.
miss-turns =
    Op { $place } sla je { $turns ->
        [one] een beurt
       *[other] { $turns } beurten
    } over.
trap-until-joined = Op { $place } zit je vast tot er een andere speler op komt.
trap-until-replaced = Op { $place } zit je vast tot een andere speler je plaats inneemt.
ask = Op { $place } beantwoord je een vraag. Heb je het fout, dan ga je terug naar waar je was en is je beurt voorbij.
race-begins = Op { $place } begint de race.
something-to-read = Op { $place } staat iets om te lezen.
nothing-happens = Op { $place } gebeurt niets.
win = Op { $place } win je.
