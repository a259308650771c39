## What players may type

own-words =
    { $word ->
        [yes] ja, j
        [no] nein, n
        [computer] Computer
        [help] Hilfe
        [rules] Regeln
        [undo] zurück, zurueck, rückgängig
        [hint] Tipp
        [all] alle
        [pause] Pause
        [finish] Schluss
       *[leave] Ende, beenden
    }
numbered-player = Person { $number }
numbered-team = Team { $number }

## Menus

choose-game = Such dir ein Spiel aus
choose-rules = Wähle die Regeln
or-go-on = Oder spiel ein angefangenes weiter
choose-language = Wähle eine Sprache
choose-level = Wie gut soll der Computer spielen?
choose-opponent = Wer spielt?
or-the-computer = Oder spiel gegen den Computer
language-entry = Sprache
make-a-quiz = Ein Quiz erstellen
door-summary =
    { $door ->
        [goose] nach den Regeln von sechs Ländern
        [snakes] klettern und rutschen bis 100
        [grid] und Verwandte wie Vier in einer Reihe
       *[quiz] ein Spiel aus deinen eigenen Fragen
    }
two-players = zu zweit
two-players-summary = abwechselnd

## Prompts

ask-number = Eine Nummer, oder Enter für { $number }:
ask-name = Name Nr. { $number }:
ask-first-name = Wer fängt an, mit { $mark }?
ask-second-name = Wer spielt mit { $mark }?
ask-throw = { $player }, würfle mit Enter:
ask-field =
    { $column ->
        [yes] { $player } ({ $mark }), deine Spalte:
       *[no] { $player } ({ $mark }), dein Feld:
    }
ask-answer = { $player }, deine Antwort oder Enter:
ask-choice = { $player }, wähle von A bis { $last }:
ask-verdict = Richtige Antwort von { $player }? (j/n):
ask-to-count = Trotzdem gelten lassen? (j/n):
ask-round = Enter für Frage { $number }:
ask-to-reveal = Enter zeigt die Antwort:
ask-who-was-right = Wer hatte recht?
ask-to-finish = Das Spiel jetzt beenden? (j/n):
ask-rematch = Noch einmal? (j/n):
ask-to-play-on =
    { $possible ->
        [yes] Von hier weiterspielen? (j/n):
       *[no] Weiter mit Enter:
    }

## Advice

how-to-begin-goose = Gib die Namen einzeln ein, oder `Computer`. Enter ohne Namen startet das Spiel.
how-to-begin-rounds = Gib ein, wie viele Teams es sind. Oder gib ihre Namen einzeln ein, und dann Enter ohne Namen.
how-to-begin-grid = `Tipp`, `zurück`, `Hilfe` und `Ende` gehen in jedem Zug.
how-to-choose = Gib eine Nummer ein und drück Enter. Mit `Ende` hörst du auf.
how-to-name = Gib einen Namen ein und drück Enter. Mit `Ende` hörst du auf.
how-to-throw = Würfle mit Enter, oder gib ein, was echte Würfel zeigen, etwa `{ $example }`.
how-to-claim =
    { $column ->
        [yes] Gib die Nummer einer Spalte ein, von 1 bis { $highest }.
       *[no] Gib die Nummer eines freien Feldes ein, von 1 bis { $highest }.
    }
how-to-answer = Gib deine Antwort ein. Oder sag sie laut und drück Enter, um die Lösung zu sehen.
how-to-play-a-round = Enter stellt die Frage und zeigt dann die Antwort. `Schluss` beendet das Spiel.
how-to-mark = Gib die Nummern derer ein, die recht hatten, `j` für alle oder `n` für niemanden. Nach `j` stehen die Nummern für falsche Antworten.
how-to-make-a-quiz = Schreib deine Fragen und Antworten in eine Tabelle und starte `{ $command }`. Gib dann hier den Namen der neuen Datei ein.
how-to-report = `report klasse.csv` speichert, wer was wusste.
time-is-up = Die Zeit ist um! Spielt eine letzte Runde, oder gib `Schluss` ein.
how-to-see-lesson = Enter zeigt diese Stellung.
not-a-move = { $how } Mehr steht unter `Hilfe`.
everyday-words = Meistens reichen `Regeln`, `zurück` und `Ende`.
no-such-entry = Gib bitte eine Nummer von 1 bis { $last } ein.
one-die-shows = Der Würfel zeigt 1 bis { $sides }. Gib eine dieser Zahlen ein, oder würfle mit Enter.
dice-show = Jeder der { $dice } Würfel zeigt 1 bis { $sides }. Gib sie einzeln ein, etwa `{ $example }`, oder ihre Summe, von { $dice } bis { $highest }.
not-yes-or-no = Antworte bitte mit `j` oder `n`.
no-reset = In einem geführten Spiel bleiben alle am Tisch: `new` beginnt von vorn, und `leave` nimmt jemanden heraus.
nobody-seated = Mindestens eine Person muss mitspielen.
one-name-at-a-time = Bitte immer nur einen Namen; ein Name mit Komma braucht Anführungszeichen.
opponents-name = So heißt schon dein Gegenüber.
name-taken = Der Name { $name } ist schon vergeben. Nimm einen anderen.
risk-of-no-winner =
    Mit { $players ->
        [one] nur einer Figur
       *[other] { $players } Figuren
    } gewinnt auf diesem Plan in etwa { $share } der Spiele niemand. Bei `new goose { $board }` gewinnt immer jemand.

## The end

place = { $place }.
standing = { $place } { $player } auf { $square }
tally = { $right } von { $asked } richtig
missed-questions = Fragen zum Wiederholen
turning-point = { STRONG("Der entscheidende Wurf:") } { $dice } { $thrower }, von { $from } auf { $to }. { $change }
turning-point-in-place = { STRONG("Der entscheidende Wurf:") } { $dice } { $thrower }, ohne { $on } zu verlassen. { $change }
chance-change = Die Gewinnchance { $affected } änderte sich von { $before } auf { $after }.
for-player =
    { $player ->
        [computer] für den Computer
       *[person] für { $player }
    }
