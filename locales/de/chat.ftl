goose = Gänsespiel
some-name = @name
range = { $first } bis { $last }

computer-level = { $player } spielt auf der Stufe „{ $level }“
thinking = Der Computer denkt nach. Dein Zug und seine Antwort folgen gleich
gives-up = { $player } gibt auf
skipped =
    { $left ->
        [0] { $player } ist immer noch weg und scheidet aus
        [1] { $player } ist nicht da, also übernimmt das Spiel den Wurf ein letztes Mal
       *[other] { $player } ist nicht da, also übernimmt das Spiel den Wurf
    }
ends-game = { $player } beendet das Spiel ohne Sieg
game-expired = Die Zeit ist um: Das Spiel endet ohne Sieg
is-on = { $player } auf { $square }
progress =
    { $delay ->
        [trapped] { $bar } { $player } auf { $square }, sitzt fest
        [resting] { $bar } { $player } auf { $square }, setzt aus
       *[none] { $bar } { $player } auf { $square }
    }
new-prefix = Das Präfix ist jetzt { $prefix } wie in { $prefix }help
ignored-words = Ich habe { $words } nicht beachtet
ignored-count =
    { $count ->
        [one] Ich habe das letzte Wort nicht beachtet
       *[other] Ich habe die letzten { $count } Wörter nicht beachtet
    }
again = { $text } (nochmal)

offers = { $player } bietet eine Partie an: { $game }
offers-for = { $player } bietet für die nächsten { $minutes } Minuten eine Partie an: { $game }
joins = { $player } macht bei „{ $game }“ mit
leaves = { $player } macht bei „{ $game }“ doch nicht mit
seated = Es spielen: { $players }
first-to-join = Wer zuerst { $join } schreibt, spielt mit
take-a-seat = Mach mit { $join } mit; { $opener } startet das Spiel mit { $start }
withdraws = { $player } zieht das Angebot zurück
offer-lapsed = Die Zeit ist um: Das Angebot ist verfallen

standings = Rangliste für „{ $game }“
standings-with-computer = Rangliste für „{ $game }“ gegen den Computer
no-standings = In diesem Kanal zählt noch keine Partie „{ $game }“. Eine Partie zählt, wenn sie zu Ende gespielt wird und alle gezogen haben
results-line = { $place }. { $player }: { $won } gewonnen, { $lost } verloren, { $drawn } unentschieden
results-heading = { $heading } (gewonnen-verloren-unentschieden):

button =
    { $word ->
        [roll] Würfeln
        [join] Mitspielen
        [start] Starten
       *[rematch] Revanche
    }
free-field = Feld { $number }: frei
held-field = Feld { $number }: { $mark }
column = Spalte { $number }
full-column = Spalte { $number }: voll

app-description = Gänsespiel, Tic-Tac-Toe und mehr, ein Spiel pro Kanal
slack-help-grid =
    `{ $command } @name` startet eine Partie, in der du X hast und beginnst
    { $levels } spielt gegen den Computer; mit `{ $command } computer` gibt er sein Bestes
    `{ $command } open` bietet dem Kanal eine Partie an, und `{ $command } join` nimmt sie an
    { $falls ->
        [yes] { $moves } wirft deinen Stein in eine Spalte, von links gezählt
       *[no] { $moves } wählt ein Feld, von oben links gezählt
    }
slack-help-race =
    `/goose @name @name` startet ein Spiel, in dem du beginnst; `computer` kann einer der Namen sein
    `/goose open` bietet dem Kanal ein Spiel an; mit `/goose join` machst du mit, und `/goose start` startet es
    `/goose classic @name` und `/goose open classic` wählen das Brett: { $boards }
    `/goose roll` würfelt
    `/goose skip` lässt das Spiel für jemanden würfeln, der seit einer Minute untätig ist
    `/goose board` zeichnet das Brett
slack-help =
    `{ $command } status` zeigt die Stellung und wer dran ist
    `{ $command } rules` erklärt das Spiel
    `{ $command } rematch` wiederholt das letzte Spiel
    `{ $command } top` zeigt die Rangliste des Kanals
    `{ $command } leave` gibt auf
    `{ $command } endgame` beendet das Spiel des Kanals, egal wer spielt
    `{ $command } help` zeigt dies; für ein anderes Spiel schreib { $others }
twitch-help = Spiele: { $games }. Dahinter @name, computer, eine Stufe ({ $levels }), open (andere { $prefix }join, du { $prefix }start), rematch, top oder rules. Zieh mit { $prefix }tic 5 oder { $prefix }roll ({ $prefix }skip für Abwesende). { $prefix }board zeigt die Stellung, { $prefix }leave gibt auf, { $prefix }goose help nennt die Bretter. Moderation: { $prefix }endgame, { $prefix }prefix !
twitch-help-race = Gänsespiel: { $prefix }goose @name @name oder { $prefix }goose open, auf Wunsch mit einem Brett nach goose oder open ({ $boards }). { $prefix }roll würfelt, und { $prefix }skip würfelt für Abwesende. Alles Weitere zeigt { $prefix }help

did-you-mean = Meintest du { $command }?
not-understood = Ich habe { $word } nicht verstanden. Siehe { $help }
unknown-word = Ich habe { $word } nicht verstanden: Das ist kein Befehl, und niemand in diesem Team heißt so. Siehe { $help }
no-questions = Die Bretter im Chat haben keine Fragen, also gibt es nichts zu beantworten
no-name = Sag, mit wem du spielen willst: { $invite }
not-a-name = Das Wort { $word } gehört zu einem Befehl. Für eine Person dieses Namens schreib @{ $word }
too-many-players = Höchstens { $most } können mitspielen, dich eingeschlossen
no-such-board = Dieses Brett gibt es nicht: Wähle { $boards }
no-such-level = Diese Stufe gibt es nicht, also hat kein Spiel begonnen. Der Computer spielt auf der Stufe { $levels }
level-of-person = Nur der Computer hat eine Stufe, also hat kein Spiel begonnen. Schreib { $invite } oder { $level }
one-opponent = Dieses Spiel braucht ein Gegenüber und höchstens eine Stufe, also hat kein Spiel begonnen. Schreib { $invite } oder { $level }
yourself = Du kannst nicht gegen dich selbst spielen
bad-login = Das ist kein Name: Bei Twitch hat er 1 bis 25 Buchstaben (a bis z), Ziffern und _ und beginnt nicht mit _
no-such-user = Twitch kennt niemanden mit diesem Namen
not-in-team = { $name } ist nicht in diesem Team. Bots, deaktivierte Konten und Externe können nicht mitspielen
several-people = Mehrere Personen heißen { $name }. Schreib @ und wähle aus der Liste von Slack
lookup-failed = Ich konnte bei { $service } nicht prüfen, wer das ist, also hat kein Spiel begonnen. Versuch es bitte noch einmal
game-running = In diesem Kanal läuft schon ein Spiel; ein neues kann beginnen, wenn es zu Ende ist
no-game = In diesem Kanal läuft kein Spiel. Starte eins mit { $invites }
other-game = In diesem Kanal läuft „{ $game }“, gespielt wird mit { $moves }
not-a-player = Du spielst in dieser Partie nicht mit
not-your-turn = Du bist nicht dran, sondern { $player }
own-turn = Du bist selbst dran: Schreib { $roll }
not-idle-yet =
    { $seconds ->
        [one] Es ist zu früh, um für { $player } zu würfeln: Warte noch { $seconds } Sekunde
       *[other] Es ist zu früh, um für { $player } zu würfeln: Warte noch { $seconds } Sekunden
    }
overtaken = Dieser Zug wurde nicht gemacht, weil ein anderer Befehl zuerst kam. { $board } zeigt den Stand
no-last-game = In diesem Kanal wurde noch nicht gespielt
not-in-last-game = Eine Revanche kann nur verlangen, wer beim letzten Spiel des Kanals dabei war
offer-open = In diesem Kanal wird eine Partie „{ $game }“ angeboten, die noch nicht begonnen hat. Mit { $join } bist du dabei
no-offer = In diesem Kanal wird kein Spiel angeboten; ein Angebot verfällt nach { $minutes } Minuten. Mach eins mit { $offers }
already-seated = Du bist schon dabei
no-seat-left = Es ist kein Platz mehr frei: Das angebotene Spiel hat begonnen. Ein neues kann beginnen, wenn es zu Ende ist
not-the-opener = Nur { $player } kann dieses Spiel starten
nobody-joined = Es macht noch niemand mit
moderators-only = Das darf nur, wer den Kanal betreibt oder moderiert
bad-prefix = Ein Präfix hat 1 bis 3 Satzzeichen, etwa ! oder $$, und darf nicht mit Schrägstrich, Punkt oder @ beginnen
old-button = Dieser Knopf gehört zu einem früheren Zug oder Spiel, also hat sich nichts geändert. { $status } zeigt den Stand
replay = Diese Anfrage wurde schon ausgeführt
damaged-game = Das gespeicherte Spiel dieses Kanals ist nicht lesbar; { $endgame } löscht es
store-failed = Das hat nicht geklappt: Die Datenbank des Bots hat versagt, und nichts wurde gespeichert. Versuch es bitte noch einmal
slow-store = Die Datenbank des Bots ist langsam, also ist unklar, ob das geklappt hat. { $status } zeigt es
