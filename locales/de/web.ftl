## The first screen

app-title = Das Gänsespiel
app-motto = Spiel aussuchen, würfeln und los geht’s!
language-choice = Sprache
go-on = Weiterspielen
finished-games = Beendete Spiele
show-all = Alle { $count } zeigen
copy-of = Kopie: { $title }
download-named = Dieses Spiel herunterladen: { $title }
in-this-file = Das Spiel in dieser Datei
may-be-cleared = Dieser Browser kann Spiele von selbst löschen: Safari tut das nach einer Woche ohne Besuch. Lade herunter, was du behalten willst.
your-games = Deine eigenen Spiele
choose-game = Such dir ein Spiel aus
goose-note = Das alte Wettrennen durch die Spirale
snakes-note = Klettere hoch, aber rutsch nicht ab
grid-note = Und seine kniffligen Verwandten, zu zweit oder gegen den Computer
make-quiz = Ein Quiz erstellen
make-quiz-note = Ein Brettspiel aus deinen eigenen Fragen
open-file = Datei öffnen
delete-game = Dieses Spiel löschen: { $title }
deleted = Gelöscht: { $title }
privacy = Alles bleibt auf diesem Gerät. Kein Konto, kein Tracking, kein Internet nötig.

## Everywhere

all-games = Alle Spiele
close = Schließen
undo = Rückgängig
cannot-open = Das lässt sich nicht öffnen
is-a-picture = „{ $file }“ ist ein Bild.
is-no-game = „{ $file }“ enthält weder ein Spiel noch Fragen, die sich hier lesen lassen.
what-opens = Öffnen kannst du einen Spielplan, ein gespeichertes Spiel oder eine Liste mit Fragen.
needs-script = Das ist nur eine Vorschau. Öffne die Datei zum Spielen in einem Browser mit JavaScript. Auf iPhone und iPad reicht eine Datei nicht: Öffne das Spiel dort über eine Website.
game-not-here = Dieses Spiel ist in diesem Browser nicht gespeichert. Um ein Spiel auf ein anderes Gerät mitzunehmen, lade es über sein Menü herunter und öffne die Datei dort.
went-wrong = Etwas ist schiefgegangen
worker-failed = Der Browser hat einen Teil dieser Seite angehalten. Schließe ein paar Tabs und lade sie neu.
not-stored = Dieser Browser speichert deine Spiele nicht: Wenn du die Seite schließt oder neu lädst, sind sie weg. Lade ein Spiel über sein Menü herunter oder lösche alte, um Platz zu schaffen.
other-tab = Dieses Spiel ging in einem anderen Tab weiter, darum ist das hier jetzt eine Kopie. Beide bleiben gespeichert.

## Who plays

who-plays = Wer spielt mit?
which-game = Spiel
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
thinking = Ich überlege …
first-throw = Würfle, und es geht los. Tippe auf ein Feld, um zu sehen, was dort passiert.
first-mark = Tippe auf ein freies Feld.
first-drop = Tippe auf eine Spalte.
game-goes-on = Das Spiel geht weiter, wo es aufgehört hat.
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
        [unknown] unklar
       *[loss] verliert
    }
field-free = Feld { $field }, frei
field-taken = Feld { $field }, { $mark }
field-fading = Feld { $field }, { $mark }, verschwindet als Nächstes
column-free = Spalte { $column }, leer
column-taken = Spalte { $column }, von unten: { $marks }
hint-line = { $verdict }: { $moves }

## The menu

menu = Menü
rules = Regeln
moves = Bisherige Züge
no-moves = Noch hat niemand gezogen.
change-names = Namen ändern
use-names = Namen übernehmen
finish-now = Spiel beenden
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
time-to-think = Bedenkzeit

## Rounds, and the clock

round = Runde { $round }
ask-all = Frage!
first-round = Alle Teams beantworten jede Frage. Wer richtig liegt, würfelt und zieht.
question-for-all = Eine Frage für alle
who-was-right = Wer lag richtig?
everybody = Alle
nobody = Niemand
pause-clock = Uhr anhalten
resume-clock = Uhr weiterlaufen lassen
time-is-up = Die Zeit ist um!
one-last-round = Eine letzte Runde
last-round = Letzte Runde
last-round-over = Das war die letzte Runde.
furthest-wins = Am Ende gewinnt, wer am weitesten vorn ist.
more-minutes = Noch { $minutes } Minuten

## The end

results = Ergebnis
missed-questions = Fragen zum Wiederholen
see-board = Spielplan ansehen
play-again = Noch einmal
turning-move = Der entscheidende Fehler
show-me = Zeig es mir
move-played = gespielt
move-better = besser
play-on-from-here = Ab hier weiterspielen

## The console

console = Konsole
command = Befehl
console-welcome = Tippe einen Befehl, etwa „add player Anna“, „roll“ oder „help“. Die Tabulatortaste ergänzt ihn.
console-file = Jetzt kannst du „new goose { $file }“ für einen Spielplan tippen oder „load { $file }“ für ein gespeichertes Spiel.
console-stop = Anhalten
console-stopped = Angehalten. Das Spiel steht wie vor dieser Zeile, und „undo“ beginnt hier von vorn.
console-bad-seed = Der Startwert in der Adresse muss eine ganze Zahl sein, wie in „#console?seed=1“. Dieses Spiel hat einen zufälligen.
