race-name = De grote race
quiz-name = De grote quiz

contents =
    { $others ->
        [questions] { $count ->
            [one] { STRONG($name) } heeft { $size } vakjes, waarvan { $acting } met een actie en één met een vraag.
           *[other] { STRONG($name) } heeft { $size } vakjes, waarvan { $acting } met een actie en { $count } met een vraag.
        }
        [texts] { $count ->
            [one] { STRONG($name) } heeft { $size } vakjes, waarvan { $acting } met een actie en één met een tekst.
           *[other] { STRONG($name) } heeft { $size } vakjes, waarvan { $acting } met een actie en { $count } met een tekst.
        }
       *[none] { STRONG($name) } heeft { $size } vakjes, waarvan { $acting } met een actie.
    }
begin-on = De spelers beginnen op volgorde op { $squares }.
game-takes =
    { $quiz ->
        [yes] Met { $players } spelers duurt een potje gemiddeld { $throws } worpen: { $minutes } minuten, bij { $per-throw } s per worp en { $per-question } s per vraag.
       *[no] Met { $players } spelers duurt een potje gemiddeld { $throws } worpen: { $minutes } minuten, bij { $per-throw } s per worp.
    }
game-asks = Er komen { $questions } vragen, bij { $share } van de worpen, en er is gerekend op { $right } goede antwoorden.
questions-repeat =
    { $how ->
        [missed-only] De stapel telt er { $deck }, dus alleen gemiste vragen komen terug.
        [seldom] De stapel telt er { $deck }, dus ze komen zelden terug.
        [long-games] De stapel telt er { $deck }: in een lang potje komen er een paar terug.
       *[most-games] De stapel telt er { $deck }, dus er komen vragen terug.
    }
games-end =
    { $sure ->
        [yes] Elk potje heeft een winnaar, en { $share } is klaar binnen twee keer het gemiddelde aantal worpen.
       *[no] Van de potjes is { $share } klaar binnen twee keer het gemiddelde aantal worpen.
    }
seats-win = De beste plaats wint { $best } van de potjes, de slechtste { $worst }.
long-games-simulated = De kansen zijn exact; het aandeel lange potjes is gesimuleerd.
all-simulated = Exact rekenen zou te lang duren, dus dit is gesimuleerd, met een marge van { $margin } punt bij 95%.

rounds-take =
    { $teams ->
        [one] Met één team en { $right } goede antwoorden komen er gemiddeld { $rounds } vragen: { $minutes } minuten, bij { $per-question } s per vraag en { $per-throw } s per worp.
       *[other] Met { $teams } teams en { $right } goede antwoorden komen er gemiddeld { $rounds } vragen: { $minutes } minuten, bij { $per-question } s per vraag en { $per-throw } s per worp.
    }
ends-on-time = { $share } van de potjes duurt tussen { $least } en { $most } minuten.
strong-team-wins =
    { $count ->
        [one] Een team met { $strong } goede antwoorden wint { $share } van de potjes tegen een ander team met { $others }.
       *[other] Een team met { $strong } goede antwoorden wint { $share } van de potjes tegen { $count } andere met { $others }.
    }

changes =
    { $count ->
        [0] { $reached ->
            [yes] Het bord hoeft niet te veranderen.
           *[no] Het bord blijft zoals het was.
        }
        [one] 1 wijziging:
       *[other] { $count } wijzigingen:
    }
new-deck =
    { $old ->
        [0] { $count ->
            [one] Het bord heeft een stapel van één vraag.
           *[other] Het bord heeft een stapel van { $count } vragen.
        }
       *[other] { $count ->
            [one] Een stapel van één vraag vervangt de oude van { $old }.
           *[other] Een stapel van { $count } vragen vervangt de oude van { $old }.
        }
    }
new-turns =
    { $together ->
        [yes] Alle teams beantwoorden elke vraag, dus iedereen begint op Start en niemand slaat een beurt over.
       *[no] Er wordt om de beurt gespeeld, in een vaste volgorde.
    }
new-clock =
    { $minutes ->
        [one] De klok staat op één minuut.
       *[other] De klok staat op { $minutes } minuten.
    }
shared-squares = Vakjes worden gedeeld: geen team blokkeert een ander of stuurt het terug.
new-right-percent = Het rekent op { $now } goede antwoorden in plaats van { $before }.
new-language = De taal is { $language }.
squares-ask =
    { $squares ->
        [one] Vakje { $squares } stelt een vraag.
       *[other] De vakjes { $squares } stellen een vraag.
    }
head-starts =
    { $own ->
        [yes] Voorsprong: de spelers beginnen op { $now }, niet op { $before }.
       *[no] Voorsprong: de spelers beginnen op { $now }, niet allemaal op Start.
    }
trap-is-rest = Vakje { $square }: je zit niet meer vast, maar slaat { $turns } beurten over.
leads-elsewhere = Vakje { $square }: je gaat naar { $now } in plaats van naar { $before }.
leads-now = Vakje { $square }: je gaat nu naar { $now }.
check-its-text = Kijk of de tekst nog klopt.
with-purpose =
    { $aims ->
        [0] { $change }
       *[other] { $change } Doel: { $aims }.
    }
aim =
    { $aim ->
        [few-questions] genoeg vragen
        [no-winner] altijd een winnaar
        [unfair] gelijke kansen
        [too-short] een langer potje
        [too-long] een korter potje
       *[overlong] minder eindeloze potjes
    }

nearest-board = Er is geen bord gevonden dat alle doelen haalt. Dit komt het dichtst in de buurt.
aim-missed =
    { $aim ->
        [few-questions] Minder dan een op de drie worpen levert een vraag op.
        [no-winner] Sommige potjes eindigen zonder winnaar.
        [unfair] De kansen zijn ongelijk: de beste is meer dan { $advantage } keer de slechtste.
        [too-short] Een potje duurt { $minutes } minuten, korter dan gevraagd ({ $wanted }).
        [too-long] Een potje duurt { $minutes } minuten, langer dan gevraagd ({ $wanted }).
       *[overlong] Meer dan { $share } van de potjes duurt ruim twee keer zo lang als gemiddeld.
    }
other-minutes = Vraag om `--minutes { $minutes }`.
other-pace = Reken op `--seconds-per-throw { $seconds }`.
remedy =
    { $remedy ->
        [more-minutes] Verhoog `--minutes`.
        [fewer-minutes] Verlaag `--minutes`.
        [fewer-players] Verlaag `--players`.
        [quicker-throws] Verlaag `--seconds-per-throw`.
        [slower-throws] Verhoog `--seconds-per-throw`.
        [more-squares] Verhoog `--squares`.
        [fewer-squares] Verlaag `--squares`.
        [larger-size] Geef het bord een grotere `size`.
        [smaller-size] Geef het bord een kleinere `size`.
        [share] Zet `collision = "share"` in het bestand van het bord.
        [way-out] Haal een val weg, of maak een doorgang langs de vakjes die terugsturen.
       *[plain-squares] Haal de actie of de tekst van een paar vakjes weg.
    }

needless-right-percent = Het bord heeft geen vragen, dus `--right-percent` doet niets.
new-track = De quiz houdt zijn naam en zijn vragen, en krijgt een nieuw parcours voor deze speelwijze.
wrote = Opgeslagen in { $file }.
wrote-and-kept = Opgeslagen in { $file }; de oude inhoud staat in { $copy }.
