## Numbers and lists

decimal-mark = ,
thousands-mark = .
percent = { $number } %
list-and = { $first } und { $last }
list-or = { $first } oder { $last }

## Boards and their cells

start = Start
title-goose = Das Gänsespiel
title-snakes = Schlangen und Leitern

square-named = { $square }, { $name }
unnamed-board = Spielplan ohne Namen

## A move. These sentences are joined by full stops, and scripts compare the English ones byte for byte.

# Where a comma is the decimal mark, "4, 2" would read as a fraction.
between-faces = { " und " }
rolls = { $player } würfelt { $dice }
moves = { $player } zieht von { $from } auf { $to }
moves-by-opening = Mit diesem ersten Wurf zieht { $player } gleich auf { $to }
moves-again = { $player } zieht noch einmal so weit und landet auf { $to }
bounces = Zu weit! { $player } geht zurück auf { $to }
jumps = { $player } springt auf { $to }
jumps-back = { $player } muss zurück auf { $to }
slides = { $player } rutscht hinab auf { $to }
climbs = { $player } klettert hoch auf { $to }
goes-on =
    { $player } rückt { $count ->
        [one] ein Feld
       *[other] { $count } Felder
    } vor auf { $to }
goes-back =
    { $player } geht { $count ->
        [one] ein Feld
       *[other] { $count } Felder
    } zurück auf { $to }
would-pass = { $player } käme über { $last } hinaus und bleibt auf { $on }
cannot-set-out = { $player } braucht eine { $totals }, um loszuziehen, und bleibt auf Start
blocked = Auf { $on } steht schon { $other }, deshalb bleibt { $player } auf { $stays }
swapped = Auf { $on } steht { $player } und muss auf { $to }
swapped-out-of-trap = Auf { $on } steht { $player }, kommt frei und geht auf { $to }
rests =
    { $player } muss { $turns ->
        [one] eine Runde
       *[other] { $turns } Runden
    } aussetzen
trapped = { $player } sitzt fest
freed = { $other } befreit { $player }, und { $place } ist überstanden
unnamed-trap = die Falle
throws-again = { $player } darf noch einmal würfeln
misses-turn = { $player } setzt aus
misses-turn-trapped = { $player } sitzt fest und setzt aus
stalemate = Alle sitzen fest, deshalb darf { $player } trotzdem würfeln
placed = { $player } wird auf { $to } gesetzt

## Questions

question-for = Frage an { $player }: { $ask }
how-to-answer =
    { $kind ->
        [choice] Tippe `answer` und einen Buchstaben
        [open] Tippe `answer` und die Antwort, oder `reveal` und dann `right` (richtig) oder `wrong` (falsch)
       *[judged] Die Gruppe entscheidet: Tippe `right` (richtig) oder `wrong` (falsch)
    }
answers-rightly = { $player } antwortet { VICTORY("richtig") } und bleibt auf { $on }
answers-wrongly = { $player } antwortet { STRONG("falsch") } und geht zurück auf { $to }
the-answer-is = Die Antwort ist: { $answer }

## The table

players =
    { $players ->
        [0] niemand spielt mit
       *[other] dabei: { $players }
    }
leaves = { $player } hört auf; { $players }
renamed = { $was } heißt jetzt { $player }
level-changed = { $player } spielt jetzt auf der Stufe „{ $level }“

# English replies call a board by its name, and the others by its title.
goose-began = Neues Spiel: { $board }; { $players }
goose-on = { $board }
waiting-players =
    { $players ->
        [one] es wartet
       *[other] es warten
    }: { $players }
reset = Alles von vorn: { $board }; niemand spielt mit
undone = Zurückgenommen
redone = Wiederhergestellt
saved = Gespeichert in { $file }
loaded = Geladen aus { $file }
reported = Die Auswertung steht in { $file }
dice-corrected = Hinweis: Ein Würfel zeigt höchstens { $sides } und kein Minus, also gilt dieser Wurf als { $faces }

## Where things stand

turn = { $player } ist dran
turn-with-mark = { $player } ist dran ({ $mark })
next-but-free = Als Nächstes kommt { $player }, aber alle dürfen ziehen
waiting-for-players = Es fehlt noch jemand: `add player <Name>` oder `add computer`
wins = { $player } { VICTORY("gewinnt!") }
draw = { STRONG("Unentschieden") }
deadlock = Niemand kann mehr würfeln, also endet das Spiel ohne Sieg
stopped = Das Spiel endet ohne Sieg
no-players = Niemand spielt mit
is-on = { $player } steht auf { $square }
is-on-coming-from = { $player } steht auf { $square } und kam von { $previous }
token-on = { $player } auf { $square }
note-resting =
    setzt noch { $turns ->
        [one] eine Runde
       *[other] { $turns } Runden
    } aus
note-trapped = sitzt fest
labelled = { $label }: { $value }
score =
    Spielstand - { $scores ->
        [0] niemand spielt mit
       *[other] { $scores }
    }
draws = unentschieden: { $count }
empty-log = Seit das Spiel begonnen oder geladen wurde, hat niemand gezogen

## Hints and odds

exact-chances = { STRONG("Gewinnchancen") }, exakt
simulated-chances =
    { STRONG("Gewinnchancen") }, simuliert: { $games ->
        [one] { $games } Spiel
       *[other] { $games } Spiele
    }, zu 95 % auf { $margin } Punkte genau
no-winner = Niemand
cut-off = Abbruch
throws-expected = Noch zu erwartende Würfe: { $throws }
endless = Ein Spiel kann ewig dauern, deshalb gibt es keine mittlere Länge.
games-cut-off =
    { $games ->
        [one] { $games } Spiel wurde
       *[other] { $games } Spiele wurden
    } abgebrochen, weil { $throws } Würfe nicht reichten.

## Refusals

duplicate-player = { $player } spielt schon mit
unknown-player = { $name }: Niemand spielt unter diesem Namen mit
not-your-turn = { $player }: Du bist nicht dran, sondern { $other }
over-won = Das Spiel ist aus: { $player } hat gewonnen. Mit `new` beginnt ein neues
over-drawn = Das Spiel ist aus: unentschieden. Mit `new` beginnt ein neues
over-without-winner = Das Spiel ist aus: Niemand hat gewonnen. Mit `new` beginnt ein neues
square-taken = { $player } steht auf { $square }, und dort ist kein Platz für zwei
against-yourself = { $player }: Du kannst nicht gegen dich selbst spielen
not-in-game = { $player } spielt in dieser Partie nicht mit
name-empty = Ein Name braucht mindestens ein sichtbares Zeichen
name-too-long = Ein Name hat höchstens { $most } Zeichen, und dieser hat { $length }
name-with-control = Ein Name darf kein Steuerzeichen enthalten, und dieser enthält { $character }
name-damaged = Dieser Name enthält ein beschädigtes Zeichen (U+FFFD); prüfe die Codierung des Textes
name-with-comma = Ein Name mit Komma gehört in Anführungszeichen
one-at-a-time = Füge die Namen einzeln hinzu: { $commands } (ein Name mit Komma gehört in Anführungszeichen)
table-full = Der Tisch ist voll: Höchstens { $most } können mitspielen
nobody-playing = Noch spielt niemand mit; gib `add player <Name>` ein
no-computer = Der Computer spielt nicht mit; hol ihn mit `add computer` dazu
computer-keeps-its-name = Der Computer behält seinen Namen
zero-die = Ein Würfel zeigt 1 bis { $sides }, keine 0
bad-total = Die Augensumme liegt zwischen 1 und { $highest }
needs-one-die = Hier gibt es einen Würfel: Gib eine Zahl von 1 bis { $sides } an, nicht { $typed } Zahlen
needs-dice = Hier gibt es { $dice } Würfel: Gib { $dice } Zahlen von 1 bis { $sides } an oder eine Summe von 1 bis { $highest }, nicht { $typed } Zahlen
needs-faces = Eine { $total } von Start aus kann ein besonderer Wurf sein; gib die Würfel einzeln an, etwa `move { $name } { $faces }`
bad-square = Eine Figur lässt sich auf die Felder 0 (Start) bis { $highest } setzen; Feld { $last } muss erwürfelt werden
odds-cancelled = Keine Gewinnchancen: Die Berechnung wurde abgebrochen
odds-too-hard = Keine Gewinnchancen: Die Berechnung ist für diesen Spielplan zu aufwendig
question-open = { $player } muss erst die Frage beantworten, mit `answer`, `right` oder `wrong`
no-question = Es ist keine Frage offen
table-judges = Diese Frage hat keine feste Antwort, also entscheidet die Gruppe: `right` (richtig) oder `wrong` (falsch)
not-a-choice = Das steht nicht zur Wahl: Gib einen Buchstaben von A bis { $last } an oder den Text einer Antwort
seat-empty = Der Platz für { $mark } ist noch frei; besetze ihn mit `add player <Name>` oder `add computer`
nothing-to-undo = Es gibt nichts zurückzunehmen
nothing-to-redo = Es gibt nichts wiederherzustellen
bad-count = `log` zeigt 1 bis { $most } Züge
unknown-topic = { $typed }: Diesen Befehl gibt es nicht; `help` zeigt alle
mistyped-topic = { $typed }: Diesen Befehl gibt es nicht; meintest du `{ $meant }`?
unknown-board = { $typed }: So heißt kein Spielplan und keine Datei; eingebaut sind { $boards }
mistyped-board = { $typed }: So heißt kein Spielplan und keine Datei; meintest du `{ $meant }`?
not-a-save = { $file } ist kein gespeichertes Spiel und wird nicht ersetzt; wähle einen anderen Namen
newer-save = { $file } stammt aus einer neueren Version und wird nicht ersetzt; wähle einen anderen Namen
cannot-read = { $file } lässt sich nicht lesen: { $cause }
cannot-write = { $file } lässt sich nicht schreiben: { $cause }
did-you-mean = Meintest du { $meant }?

## Lines that cannot be read

unreadable = Wie bitte?
expected =
    { $what ->
        [player-or-computer] Hier fehlt `player` oder `computer`
        [player] Hier fehlt `player`
        [game] Hierher gehört `goose`, `tictactoe` oder nichts mehr
        [level] Hierher gehört `easy`, `medium`, `hard` oder `perfect`
        [name] Hier fehlt ein Name
        [quote] Hier fehlt das schließende Anführungszeichen
        [space] Zwischen die Namen gehört ein Leerzeichen; ein Name mit Komma gehört in Anführungszeichen
        [two-names] Höchstens zwei Namen; ein Name mit Leerzeichen gehört in Anführungszeichen
        [number] Hierher gehört eine ganze Zahl
        [separator] Hierher gehört ein Komma, ein Leerzeichen oder nichts mehr
        [square] Hierher gehört die Nummer eines Feldes
        [field] Hierher gehört ein Feld von 1 bis 9
        [file] Hier fehlt ein Dateiname
        [answer] Hier fehlt eine Antwort
        [end] Hier müsste die Zeile enden
        [to] Hier fehlen `to` und der neue Name
       *[command] Hierher gehört ein Befehl; `help` zeigt alle
    }
line-too-long = Die Zeile ist länger als { $limit } KiB
line-not-utf8 = Das Byte { $byte } ist kein UTF-8; speichere die Datei als UTF-8
line-with-nul = Die Zeile enthält ein NUL-Byte, wie UTF-16 ohne BOM; speichere die Datei als UTF-8
terminal-not-utf8 = Das Terminal hat etwas gesendet, das kein UTF-8 ist; stelle es auf UTF-8 um
