race-name = Das große Rennen
quiz-name = Das große Quiz

contents =
    { $others ->
        [questions] { $count ->
            [one] { STRONG($name) } hat { $size } Felder, davon { $acting } mit einer Aktion und eines mit einer Frage.
           *[other] { STRONG($name) } hat { $size } Felder, davon { $acting } mit einer Aktion und { $count } mit einer Frage.
        }
        [texts] { $count ->
            [one] { STRONG($name) } hat { $size } Felder, davon { $acting } mit einer Aktion und eines mit einem Text.
           *[other] { STRONG($name) } hat { $size } Felder, davon { $acting } mit einer Aktion und { $count } mit einem Text.
        }
       *[none] { STRONG($name) } hat { $size } Felder, davon { $acting } mit einer Aktion.
    }
begin-on = Der Reihe nach beginnen die Figuren auf { $squares }.
game-takes =
    { $quiz ->
        [yes] Mit { $players } Figuren dauert ein Spiel im Schnitt { $throws } Würfe: { $minutes } Minuten bei { $per-throw } s pro Wurf und { $per-question } s pro Frage.
       *[no] Mit { $players } Figuren dauert ein Spiel im Schnitt { $throws } Würfe: { $minutes } Minuten bei { $per-throw } s pro Wurf.
    }
game-asks = Es stellt { $questions } Fragen, bei { $share } der Würfe, und rechnet mit { $right } richtigen Antworten.
questions-repeat =
    { $how ->
        [missed-only] Der Stapel ({ $deck }) reicht: Nur falsch beantwortete Fragen sollten wiederkommen.
        [seldom] Im Stapel liegen genug Fragen ({ $deck }), Wiederholungen sind selten.
        [long-games] In langen Spielen reicht der Stapel ({ $deck }) nicht, dann wiederholen sich Fragen.
       *[most-games] Der Stapel ({ $deck }) reicht nicht für ein Spiel, es wird also Wiederholungen geben.
    }
games-end =
    { $sure ->
        [yes] Es gewinnt immer jemand, und { $share } der Spiele brauchen höchstens doppelt so viele Würfe wie im Schnitt.
       *[no] { $share } der Spiele brauchen höchstens doppelt so viele Würfe wie im Schnitt.
    }
seats-win = Der beste Platz gewinnt { $best } der Spiele, der schlechteste { $worst }.
long-games-simulated = Die Chancen sind exakt; der Anteil langer Spiele ist simuliert.
all-simulated = Die exakte Rechnung würde zu lange dauern. Die Zahlen sind simuliert und zu 95 % auf { $margin } Punkte genau.

rounds-take =
    { $teams ->
        [one] Mit einem Team und { $right } richtigen Antworten stellt ein Spiel im Schnitt { $rounds } Fragen: { $minutes } Minuten bei { $per-question } s pro Frage und { $per-throw } s fürs Würfeln.
       *[other] Mit { $teams } Teams und { $right } richtigen Antworten stellt ein Spiel im Schnitt { $rounds } Fragen: { $minutes } Minuten bei { $per-question } s pro Frage und { $per-throw } s fürs Würfeln.
    }
ends-on-time = { $share } der Spiele dauern zwischen { $least } und { $most } Minuten.
strong-team-wins =
    { $count ->
        [one] Ein Team mit { $strong } richtigen Antworten gewinnt { $share } der Spiele gegen ein anderes mit { $others }.
       *[other] Ein Team mit { $strong } richtigen Antworten gewinnt { $share } der Spiele gegen { $count } andere mit { $others }.
    }

changes =
    { $count ->
        [0] { $reached ->
            [yes] Der Spielplan braucht keine Änderung.
           *[no] Der Spielplan bleibt, wie er ist.
        }
        [one] 1 Änderung:
       *[other] { $count } Änderungen:
    }
new-deck =
    { $old ->
        [0] { $count ->
            [one] Der Spielplan hat einen Stapel mit einer Frage.
           *[other] Der Spielplan hat einen Stapel mit { $count } Fragen.
        }
       *[other] { $count ->
            [one] Ein Stapel mit einer Frage ersetzt den bisherigen mit { $old }.
           *[other] Ein Stapel mit { $count } Fragen ersetzt den bisherigen mit { $old }.
        }
    }
new-turns =
    { $together ->
        [yes] Alle Teams beantworten jede Frage, also beginnen alle auf Start, und niemand setzt aus.
       *[no] Gespielt wird reihum, in fester Reihenfolge.
    }
new-clock =
    { $minutes ->
        [one] Die Uhr steht auf einer Minute.
       *[other] Die Uhr steht auf { $minutes } Minuten.
    }
shared-squares = Die Felder werden geteilt: Kein Team blockiert ein anderes oder wirft es zurück.
new-right-percent = Er rechnet mit { $now } richtigen Antworten statt mit { $before }.
new-language = Seine Sprache ist { $language }.
squares-ask =
    { $squares ->
        [one] Feld { $squares } stellt eine Frage.
       *[other] Die Felder { $squares } stellen eine Frage.
    }
head-starts =
    { $own ->
        [yes] Vorsprung: Die Figuren beginnen auf { $now }, nicht auf { $before }.
       *[no] Vorsprung: Die Figuren beginnen auf { $now }, nicht alle auf Start.
    }
trap-is-rest = Feld { $square }: Statt festzusitzen, setzt man { $turns } Runden aus.
leads-elsewhere = Feld { $square }: Es führt auf { $now } statt auf { $before }.
leads-now = Feld { $square }: Es führt jetzt auf { $now }.
check-its-text = Prüfe, ob sein Text noch passt.
with-purpose =
    { $aims ->
        [0] { $change }
       *[other] { $change } Ziel: { $aims }.
    }
aim =
    { $aim ->
        [few-questions] genug Fragen
        [no-winner] ein Sieg in jedem Spiel
        [unfair] gleiche Chancen
        [too-short] ein längeres Spiel
        [too-long] ein kürzeres Spiel
       *[overlong] weniger endlose Spiele
    }

nearest-board = Kein gefundener Spielplan erreicht alle Ziele. Dieser kommt ihnen am nächsten.
aim-missed =
    { $aim ->
        [few-questions] Nicht einmal jeder dritte Wurf bringt eine Frage.
        [no-winner] Manche Spiele enden, ohne dass jemand gewinnt.
        [unfair] Die Chancen sind ungleich: Die beste ist mehr als { $advantage }-mal so hoch wie die schlechteste.
        [too-short] Ein Spiel dauert { $minutes } Minuten, also kürzer als gewünscht ({ $wanted }).
        [too-long] Ein Spiel dauert { $minutes } Minuten, also länger als gewünscht ({ $wanted }).
       *[overlong] Über { $share } der Spiele dauern mehr als doppelt so lange wie im Schnitt.
    }
other-minutes = Gib `--minutes { $minutes }` an.
other-pace = Rechne mit `--seconds-per-throw { $seconds }`.
remedy =
    { $remedy ->
        [more-minutes] Erhöhe `--minutes`.
        [fewer-minutes] Verringere `--minutes`.
        [fewer-players] Verringere `--players`.
        [quicker-throws] Verringere `--seconds-per-throw`.
        [slower-throws] Erhöhe `--seconds-per-throw`.
        [more-squares] Erhöhe `--squares`.
        [fewer-squares] Verringere `--squares`.
        [larger-size] Erhöhe den Wert `size` des Spielplans.
        [smaller-size] Verringere den Wert `size` des Spielplans.
        [share] Schreib `collision = "share"` in die Datei des Spielplans.
        [way-out] Nimm eine Falle weg, oder öffne einen Weg vorbei an den Feldern, die zurückführen.
       *[plain-squares] Nimm einigen Feldern ihre Aktion oder ihren Text.
    }

needless-right-percent = Der Spielplan hat keine Fragen, also bewirkt `--right-percent` nichts.
new-track = Das Quiz behält seinen Namen und seine Fragen und bekommt für diese Spielweise eine neue Strecke.
wrote = Gespeichert in { $file }.
wrote-and-kept = Gespeichert in { $file }; der alte Inhalt liegt in { $copy }.
