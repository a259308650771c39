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
shift-ends-the-move = Het vakje waar je zo op komt, stuurt je niet verder en geeft geen extra worp.

## Its cells. $place is one square or several, as in "5, 9 or 14", with their name if they have one.

place-named = { $squares } ({ $name })
move-again = Op { $place } ga je nog eens zo ver.
leads-to =
    { $by ->
        [snake] Op { $place } glij je omlaag naar { $to }.
        [ladder] Op { $place } klim je naar { $to }.
        [jump-and-throw] Op { $place } spring je naar { $to } en gooi je opnieuw.
       *[jump] Op { $place } ga je naar { $to }.
    }
lead-to-several =
    { $by ->
        [snake] Op { $place } glij je omlaag: { $ways }.
        [ladder] Op { $place } klim je omhoog: { $ways }.
        [jump-and-throw] Op { $place } spring je en gooi je opnieuw: { $ways }.
       *[jump] Op { $place } spring je: { $ways }.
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

## Tic-tac-toe

