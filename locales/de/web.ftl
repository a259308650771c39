## The first screen

app-title = Das Gänsespiel
app-motto = Spiel aussuchen, würfeln und los geht’s!
language-choice = Sprache
go-on = Weiterspielen
your-games = Deine eigenen Spiele
choose-game = Such dir ein Spiel aus
tictactoe = Tic-Tac-Toe
tictactoe-note = Zu zweit oder gegen den Computer
make-quiz = Ein Quiz erstellen
make-quiz-note = Ein Brettspiel aus deinen eigenen Fragen
open-file = Datei öffnen
open-file-note = Ein Spielplan oder ein gespeichertes Spiel
delete-game = Dieses Spiel löschen: { $title }
game-deleted = Das Spiel wurde gelöscht.
deleted = Gelöscht: { $title }
privacy = Alles bleibt auf diesem Gerät. Kein Konto, kein Tracking, kein Internet nötig.

## Everywhere

all-games = Alle Spiele
close = Schließen
undo = Rückgängig
cannot-open = Das lässt sich nicht öffnen
game-not-here = Dieses Spiel ist in diesem Browser nicht gespeichert. Um ein Spiel auf ein anderes Gerät mitzunehmen, lade es über sein Menü herunter und öffne die Datei dort.
went-wrong = Etwas ist schiefgegangen
worker-failed = Der Browser hat einen Teil dieser Seite angehalten. Schließe ein paar Tabs und lade sie neu.
not-stored = Dieser Browser speichert deine Spiele nicht: Wenn du die Seite schließt oder neu lädst, sind sie weg. Lade ein Spiel über sein Menü herunter, um es zu behalten.
other-tab = Dieses Spiel ging in einem anderen Tab weiter, darum ist das hier jetzt eine Kopie. Beide bleiben gespeichert.

## Who plays

who-plays = Wer spielt mit?
name-of-player = Name für Platz { $number }
add-player = Noch jemand
add-computer = Computer
remove-player = { $name } entfernen
opponent = Zu zweit oder Stärke des Computers
two-players = zu zweit
no-winner-risk =
    Mit { $players ->
        [one] einer Person
       *[other] { $players } Personen
    } enden auf diesem Spielplan etwa { $share } der Spiele, ohne dass jemand gewinnt.
start = Los geht’s!

## Playing

throw = Würfeln!
on-turn = Du bist dran,
first-throw = Würfle, und es geht los. Tippe auf ein Feld, um zu sehen, was dort passiert.
first-mark = Tippe auf ein freies Feld. Drei in einer Reihe gewinnen.
players = Wer mitspielt
last-moves = Die letzten Züge
square =
    { $square ->
        [0] Start
       *[other] Feld { $square }
    }
named-square = { $square } · { $name }
wins =
    { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    }
trapped = Sitzt fest
resting =
    Setzt { $turns ->
        [one] eine Runde
       *[other] { $turns } Runden
    } aus
board-help = Der Spielplan. Mit den Pfeiltasten gehst du von Feld zu Feld und erfährst, was dort passiert.
whole-board = Ganzen Spielplan zeigen
follow-token = Der Figur folgen
real-dice = Mit echten Würfeln spielen
what-dice-show =
    { $dice ->
        [one] Was zeigt der Würfel?
       *[other] Was zeigen die Würfel?
    }
die = Würfel { $number }
hint = Tipp
hint-verdict =
    { $verdict ->
        [win] gewinnt
        [draw] unentschieden
       *[loss] verliert
    }
field-free = Feld { $field }, frei
field-taken = Feld { $field }, { $mark }

## The menu

menu = Menü
rules = Regeln
moves = Bisherige Züge
no-moves = Noch hat niemand gezogen.
download-game = Spiel herunterladen
full-screen = Vollbild
speed = Tempo
speed-slow = langsam
speed-normal = normal
speed-fast = schnell
speed-instant = sofort
sounds = Töne
sound-on = Töne einschalten
sound-off = Töne ausschalten
chances = Gewinnchancen

## A question

question-for = Eine Frage für { $name }
type-answer = Antwort eintippen
check-answer = Prüfen
show-answer = Antwort zeigen
your-answer = Deine Antwort:
the-answer = Die Antwort:
was-it-right = War das richtig?
right = Richtig
wrong = Falsch
that-is-right = Richtig!
that-is-wrong = Leider nicht
continue = Weiter

## The end

game-over = Ende
results = Ergebnis
missed-questions = Fragen zum Wiederholen
see-board = Spielplan ansehen
play-again = Noch einmal

## The console

console = Konsole
command = Befehl
console-welcome = Tippe einen Befehl, etwa „add player Anna“, „roll“ oder „help“. Die Tabulatortaste ergänzt ihn.
console-file = Jetzt kannst du „new goose { $file }“ für einen Spielplan tippen oder „load { $file }“ für ein gespeichertes Spiel.
