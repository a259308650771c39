## The three steps, and their forms

steps = Schritte
step-questions = Fragen
step-board = Spielplan
step-play = Spielen
to-board = Zum Spielplan
to-play = Fertig
save = Speichern
cancel = Abbrechen
less = Weniger: { $what }
more = Mehr: { $what }
way = Wie wird gespielt?
way-together = Die ganze Klasse zugleich
way-together-note = An einem Bildschirm. Jedes Team beantwortet jede Frage.
way-turns = Kleine Gruppen, reihum
way-turns-note = Wer auf einem Fragefeld landet, antwortet.
undo-change = Letzte Änderung rückgängig machen
redo-change = Wiederherstellen
undo-done = Die Änderung wurde rückgängig gemacht.
redo-done = Die Änderung ist wieder da.
unsaved-is-back = Das hattest du geschrieben und nicht gespeichert. Abbrechen verwirft es.

## A made game on the first screen

# $teams is a team-count.
quiz-note =
    { $questions ->
        [0] Ein Spielplan für { $teams }
        [one] Eine Frage, für { $teams }
       *[other] { $questions } Fragen, für { $teams }
    }
team-count =
    { $count ->
        [one] ein Team
       *[other] { $count } Teams
    }
change-game = Ändern, drucken oder weitergeben: { $title }
unfinished-quiz = Ein angefangenes Quiz
unfinished-note =
    { $questions ->
        [0] Noch ohne Spielplan
        [one] Eine Frage, noch ohne Spielplan
       *[other] { $questions } Fragen, noch ohne Spielplan
    }

## The questions come in

your-questions = Her mit deinen Fragen!
paste-help = Füge sie aus einem Dokument ein oder direkt aus den Zellen einer Tabelle. Antworten dürfen dabei sein, müssen aber nicht.
list-field = Deine Fragenliste
list-sample =
    Was ist 7 × 8?; 56
    Welches Tier ist ein Säugetier?; Wal; Hai; Forelle
    Wie heißt die Hauptstadt von Italien?; Rom
use-list = Diese Fragen nehmen
choose-list = Datei auswählen
write-question = Einzeln schreiben
try-example = Beispiel ausprobieren
list-formats = Du kannst auch eine Datei hierher ziehen: Word, Excel, OpenDocument, CSV, Text oder Markdown, oder eine Liste für Kahoot, Blooket, Quizlet, Anki oder Moodle.
without-questions = Spielplan ohne Fragen erstellen
board-has-no-questions = Diese Spielplan-Datei enthält keine Fragen.
settle-list-first = Aus deiner Liste wurde noch keine Frage gelesen. Gib zuerst an, wie sie zu lesen ist.
example-title = Rund um die Welt
example-list =
    Frage;Richtige Antwort;Falsche Antwort 1;Falsche Antwort 2
    Welches Tier ist ein Säugetier?;Wal;Hai;Forelle
    Was ist 7 × 8?;56;;
    Wie heißt die Hauptstadt von Italien?;Rom;;
    Welcher Planet ist der Sonne am nächsten?;Merkur;Venus;Mars
    Wie viele Beine hat eine Spinne?;8;6;10
    Welcher Ozean ist der größte?;Pazifik;Atlantik;Indischer Ozean
    Was machen Bienen aus Nektar?;Honig;;
    Auf welchem Kontinent leben wilde Kängurus?;Australien;Afrika;Asien
    Wie viele Minuten haben zwei Stunden?;120;;
    Welche Farbe ergeben Blau und Gelb im Malkasten?;Grün;;
    In welchem Land stehen die Pyramiden von Gizeh?;Ägypten;Mexiko;Griechenland
    Welcher Vogel kann nicht fliegen?;Pinguin;Gans;Eule
    Wie viele Flächen hat ein Würfel?;6;;
    Was wird aus einer Kaulquappe?;Ein Frosch;Ein Fisch;Eine Libelle
    Welcher Berg ist der höchste?;Mount Everest;Mont Blanc;Kilimandscharo
    Bei wie viel Grad Celsius gefriert Wasser?;0;10;100
    In welcher Stadt steht der Eiffelturm?;Paris;;
    Welches Tier ist an Land am schnellsten?;Gepard;Pferd;Hase
    Was ist die Hälfte von 90?;45;;
    Wo geht die Sonne auf?;Im Osten;Im Westen;Im Norden
    Was fressen Große Pandas vor allem?;Bambus;Fisch;Bananen
    Wie viele Tage hat ein Schaltjahr?;366;365;364
    Nenne drei Länder, die am Meer liegen.;;;
    Schnattere wie eine Gans!;;;

## How a list was read

list-read =
    { $count ->
        [one] Eine Frage wurde aus der Liste gelesen: { $layout }.
       *[other] { $count } Fragen wurden aus der Liste gelesen: { $layout }.
    }
columns-misread = Falsch gelesen? Spalten zuordnen
column-number = Spalte { $number }
rows-skipped =
    { $count ->
        [one] Eine Zeile wurde übersprungen
       *[other] { $count } Zeilen wurden übersprungen
    }

## The table of questions

question-count =
    { $count ->
        [one] Eine Frage
       *[other] { $count } Fragen
    }
now-questions =
    { $count ->
        [one] Das Quiz hat jetzt eine Frage.
       *[other] Das Quiz hat jetzt { $count } Fragen.
    }
questions-removed =
    { $count ->
        [one] Die Frage wurde entfernt.
       *[other] { $count } Fragen wurden entfernt.
    }
questions-shown = Angezeigte Fragen
questions-from-to = Fragen { $first } bis { $last }
add-question = Neue Frage
add-list = Weitere Liste
remove-questions = Alle Fragen entfernen
correct-question = Frage { $number } bearbeiten
remove-question = Frage { $number } entfernen
question-number = Nummer
question-actions = Bearbeiten oder entfernen
question = Frage
answers = Antworten
group-decides = Die Gruppe entscheidet
answer-number = Antwort { $number }
answer-is-right = Antwort { $number } ist richtig
remove-answer = Antwort { $number } entfernen
add-wrong-answer = Falsche Antwort
add-right-answer = Richtige Antwort
answers-help = Gibt es falsche Antworten, wählen die Teams aus. Sonst sagen oder tippen sie die Antwort. Ganz ohne Antwort entscheidet die Gruppe.

## The settings

quiz-settings = Einstellungen
quiz-title = Titel
teams = Teams
minutes = Minuten
board-kind = Spielplan
new-board = Ein neuer, nach Maß
traditional-boards = Klassische Spielpläne
own-time = Ein klassischer Spielplan dauert so lange, wie er eben dauert.
more-settings = Weitere Einstellungen
seconds-per-throw = Sekunden pro Wurf
seconds-per-question = Sekunden pro Frage
right-percent = Erwartete richtige Antworten in %
board-number = Nummer des Spielplans
bad-title = Ein Titel hat höchstens { $most } Zeichen, und keines darf beschädigt sein.

## The board, and what it reaches

making-board = Der Spielplan entsteht …
another-board = Anderer Spielplan
tap-a-square = Tippe auf ein Feld, um es zu ändern.
edits-stay = Du hast diesen Spielplan geändert, darum bleiben seine Felder bei allen Einstellungen. „Anderer Spielplan“ richtet sich wieder nach ihnen.
edits-left-behind = Deine Namen, Symbole und Texte sind übernommen. Deine anderen Änderungen fehlen auf diesem Spielplan.
names-left-behind =
    { $count ->
        [one] Für eines der Felder, die du benannt hast, ist hier kein Platz. Rückgängig holt es zurück.
       *[other] Für { $count } der Felder, die du benannt hast, ist hier kein Platz. Rückgängig holt sie zurück.
    }
squares-help = Die Felder. Mit den Pfeiltasten gehst du von Feld zu Feld, mit Enter änderst du eines.
what-it-reaches = Was dich erwartet
aims-met = Das Spiel ist fair und startklar.
nearest-board = Ein besserer Spielplan fand sich nicht. Versuch es mit einer anderen Dauer, weniger Teams oder einem anderen Spielplan.
nearest-traditional = Besser ließ es sich nicht machen. Versuch es mit weniger Teams oder einem neuen Spielplan.
make-fair = Wieder fair machen
about-minutes =
    { $minutes ->
        [one] Etwa eine Minute
       *[other] Etwa { $minutes } Minuten
    }
may-never-end = Ein Spiel kann endlos dauern
about-questions =
    { $count ->
        [one] Etwa eine Frage pro Spiel
       *[other] Etwa { $count } Fragen pro Spiel
    }
team-number = Team { $number }:
deck-too-large = Diese Fragen passen nicht auf einen Spielplan. Teile die Liste auf.
no-room-for-questions = Dieser Spielplan hat kein freies Feld für eine Frage.
no-board-made = Daraus ließ sich kein Spielplan machen: { $cause }

## A square

square-effect = Was passiert hier?
effect-name =
    { $effect ->
        [nothing] Nichts
        [question] Frage
        [forward] Vorrücken
        [back] Zurück
        [again] Noch mal würfeln
        [rest] Aussetzen
        [ladder] Leiter
        [snake] Schlange
        [goose] Gans
        [jump] Sprung
       *[trap] Falle
    }
effect-amount =
    { $what ->
        [squares] Um wie viele Felder?
        [target] Auf welches Feld?
       *[turns] Wie viele Runden?
    }
then-again = Danach noch mal würfeln
square-name = Name
square-icon = Symbol
square-icons = Symbole zur Auswahl
square-text = Text zum Vorlesen
bad-name = Ein Name hat höchstens { $most } Zeichen, und keines darf beschädigt sein.
bad-icon = Ein Symbol ist ein einzelnes Zeichen oder Emoji.
bad-text = Ein Text hat höchstens { $most } Zeichen, und keines darf beschädigt sein.
last-question-square = Das ist das letzte Fragefeld. Mach zuerst ein anderes Feld zum Fragefeld.
square-refused = So wäre der Spielplan nicht spielbar. Wähle eine andere Wirkung oder eine andere Zahl. ({ $cause })

## The board file

board-file = Die Spielplan-Datei
board-file-help = Das ganze Spiel, in TOML. Was du hier änderst, ändert den Spielplan und die Fragen.
fault-at-line = Zeile { $line }: { $cause }

## Playing, printing and passing on

play-now = Jetzt spielen
kept-on-first-screen = Du findest es auch auf der Startseite.
kept-for-now = Du findest es auch auf der Startseite, aber dieser Browser kann es nach einer Woche ohne Besuch löschen. Lade es zur Sicherheit herunter.
back-to-board = Zum Spielplan
on-paper = Auf Papier spielen
paper = Papier
paper-size =
    { $paper ->
        [a4] A4
        [letter] US-Letter
       *[a3] A3
    }
with-answer-key = Mit Lösungsblatt
print = Drucken
download-pages = Seiten herunterladen
needs-larger-paper = Auf diesem Papier wären die Felder zu klein zum Lesen. Wähle { $paper }.
too-large-to-print = Dieser Spielplan ist zu groß zum Drucken: Auf ein Blatt passen höchstens { $most } Felder. Wähle weniger Minuten oder mehr Teams.
pass-it-on = Weitergeben
download-page = Spiel herunterladen
download-page-note = Eine Datei, die direkt dieses Spiel öffnet, auch ohne Internet.
download-board = Spielplan-Datei speichern
download-board-note = Fürs Terminal, oder um das Spiel später hier zu ändern.
copy-link = Link kopieren
link-copied = Der Link wurde kopiert.
copy-it-yourself = Dieser Browser lässt die Seite nichts kopieren. Hier ist der Link zum Selbstkopieren.
show-code = QR-Code zeigen
code-picture = Der QR-Code mit dem Link zu diesem Spiel
link-needs-host = Links und QR-Codes gibt es nur, wenn diese Seite auf einer Website liegt. Gib von hier aus das heruntergeladene Spiel weiter.
too-long-for-link = Dieses Spiel ist zu lang für einen Link oder QR-Code. Lade es herunter und gib die Datei weiter.
too-long-for-code = Für einen QR-Code ist es zu lang. Gib den Link oder das heruntergeladene Spiel weiter.
too-long-for-classroom = Für Google Classroom ist dieser Link zu lang. Hänge dort das heruntergeladene Spiel an.
answers-are-readable = Wer den Link, den Code oder eine Datei hat, kann die Antworten lesen.

## A link that does not open

link-is-cut = Dieser Link ist abgeschnitten oder beschädigt. Frag nach dem ganzen Link oder dem Spiel als Datei.
link-is-oversized = Dieser Link ist länger als jeder, den diese Seite erstellt. Frag nach dem Spiel als Datei.
link-is-newer = Dieser Link stammt aus einer neueren Version dieser Seite. Öffne ihn dort oder frag nach dem Spiel als Datei.
link-has-no-board = Dieser Link enthält keinen spielbaren Spielplan. ({ $cause })

## Afterwards

report = Auswertung
reports = Auswertungen der Spiele
report-total = Insgesamt: { $figures }
download-report = Als Tabelle herunterladen
make-tomorrow = Quiz für morgen erstellen
tomorrow-note =
    { $missed ->
        [0] Keine Frage muss wiederholt werden, also beginnt es mit den noch nicht gestellten. Es rechnet mit { $share } richtigen Antworten.
        [one] Es enthält die verfehlte Frage, dann die noch nicht gestellten, und rechnet mit { $share } richtigen Antworten.
       *[other] Es enthält die { $missed } verfehlten Fragen, dann die noch nicht gestellten, und rechnet mit { $share } richtigen Antworten.
    }
