layout = { $layout ->
    [lines] eine Frage pro Zeile
    [pairs] eine Frage mit ihrer Antwort in jeder Zeile
    [markdown] Notizen in Markdown
    [test] ein Test mit Auswahlantworten oder Lösungen
    [gift] GIFT aus Moodle
    [moodle] XML aus Moodle
    [docx] ein Word-Dokument
    [anki] Karteikarten aus Anki
    [tab] eine Tabelle mit Tabulatoren
    [semicolon] eine Tabelle mit Semikolons
    [bar] eine Tabelle mit senkrechten Strichen
    [comma] eine Tabelle mit Kommas
    [xlsx] eine Excel-Arbeitsmappe
   *[ods] ein OpenDocument-Tabellendokument
}
layout-on-sheet = { $layout } (Blatt „{ $sheet }“)
layout-with-header = { $layout }, mit den Überschriften in Zeile { $row }
column-role = { $role ->
    [question] Frage
    [answer] richtige Antwort
    [wrong] falsche Antwort
    [choice] Auswahlantwort
    [right] Nummer oder Buchstabe der richtigen Antwort
    [right0] Nummer der richtigen Antwort, ab 0
   *[ignored] nicht verwendet
}
row-skipped = Zeile { $row } („{ $text }“) wurde übersprungen. { $cause }
no-question = Die Frage fehlt.
is-title = Das sieht nach einem Titel aus.
text-too-long = Eine Frage oder Antwort hat höchstens { $most } Zeichen.
unreadable-character = Der Text enthält ein beschädigtes Zeichen oder ein Steuerzeichen.
is-stray = Das scheint keine Frage zu sein.
above-header = Sie steht über den Überschriften.
outside-table = Sie steht nicht in der Tabelle mit den Fragen.
repeated = Dieselbe Frage steht in Zeile { $row }.
needs-picture = Sie braucht ein Bild, einen Ton oder eine Formel, und das kann ein Spielplan nicht zeigen.
other-kind = Diese Art von Frage, etwa Zuordnen oder mehrere Lücken, kann ein Spielplan nicht stellen.
two-keys = Die Liste nennt dafür zwei verschiedene Lösungen.
cell-error = Eine Formel darin zeigt einen Fehler oder wurde ohne ihr Ergebnis gespeichert.
too-many-cells = Sie hat mehr Zellen als die Kopfzeile. Setze einen Text, der das Trennzeichen enthält, in Anführungszeichen.
too-many-choices = Es gibt { $count } Antworten zur Auswahl, erlaubt sind höchstens { $most }.
no-right-choice = Keine Antwort ist als richtig markiert.
not-a-choice = Die richtige Antwort „{ $answer }“ steht nicht zur Auswahl.
too-large = Die Liste ist größer als { $megabytes } MB. Speichere nur die Fragen, ohne Bilder.
not-utf8 = Zeile { $line } ist nicht in UTF-8. Speichere eine Tabelle als „CSV UTF-8“ und einen Text mit der Codierung UTF-8.
damaged = Die Datei ist beschädigt oder hat ein Passwort. Öffne sie und speichere sie neu.
empty = Die Liste ist leer. Schreibe in jede Zeile eine Frage.
too-many-questions = Ein Spielplan fasst höchstens { $most } Fragen. Teile die Liste auf.
unclosed-quote = Das Anführungszeichen, mit dem in Zeile { $line } eine Zelle beginnt, wird an ihrem Ende nicht geschlossen.
ambiguous = { $doubt ->
    [table-or-lines] Es ist unklar, ob jede Zeile eine Frage ist oder eine Frage mit ihrer Antwort.
    [which-question] Es ist unklar, in welcher Spalte die Fragen stehen.
    [number-or-text] Es ist unklar, ob die richtige Antwort ausgeschrieben ist oder durch ihre Nummer oder ihren Buchstaben angegeben wird.
    [lines-below] Es ist unklar, ob die Zeilen unter einer Frage ihre Antwort, ihre Auswahlantworten oder weitere Fragen sind.
    [unexplained] Es ist unklar, was Zeilen wie diese sind. Vielleicht enthalten sie Antworten. Schreibe „Antwort:“ vor jede Antwort oder speichere die Liste als Tabelle.
    [header] Es ist unklar, ob die erste Zeile die Spalten benennt oder eine Frage ist.
    [extra-columns] Es ist unklar, ob die Spalten hinter der Antwort falsche Antworten sind oder etwas anderes.
    [alternatives] Es ist unklar, ob die alternativen Antworten auch richtig sind.
    [counts-from-zero] Es ist unklar, ob die Auswahlantworten ab 0 oder ab 1 gezählt sind.
   *[which-answer] Es ist unklar, welche Spalte die richtige Antwort angibt.
}
not-a-table = Diese Liste hat keine Spalten.
unpacks-too-large = Entpackt ist die Datei größer als { $megabytes } MB. Kopiere die Fragen in eine neue.
too-intricate = Die Datei hat weit mehr Teile, als eine Fragenliste braucht. Kopiere die Fragen in eine neue.
bad-columns = Genau eine Spalte muss die Fragen enthalten. Zu falschen Antworten gehört eine richtige, und zur Nummer der richtigen gehören Auswahlantworten.
no-questions = Keine Zeile hat eine Frage ergeben.
is-document = Das ist ein Dokument ({ $kind }), kein reiner Text. Speichere es als reinen Text (.txt) in UTF-8 oder kopiere den Text heraus.
is-workbook = Das ist eine Tabelle ({ $kind }), kein reiner Text. Speichere sie als „CSV UTF-8“.
is-other-format = { $format ->
    [pdf] Das ist ein PDF. Kopiere den Text in eine reine Textdatei (.txt) in UTF-8.
    [old-office] Das ist eine ältere Office-Datei (.doc oder .xls) oder eine mit Passwort. Speichere eine Tabelle als „CSV UTF-8“ und ein Dokument als reinen Text (.txt) in UTF-8.
    [slides] Das ist eine Präsentation. Kopiere den Text in eine reine Textdatei (.txt) in UTF-8.
    [apple] Das ist eine Datei aus Pages, Numbers oder Keynote. Exportiere sie als CSV oder als reinen Text, in UTF-8.
    [data] Das sind Daten eines Programms (JSON oder XML). Exportiere die Fragen als Tabelle oder als CSV.
    [image] Das ist ein Bild. Tippe den Text in eine reine Textdatei (.txt) in UTF-8.
   *[zip] Das ist ein ZIP-Archiv oder ein beschädigtes Dokument. Entpacke es oder speichere die Liste neu als „CSV UTF-8“ oder als reinen Text.
}

left-out = { $what ->
    [sheet] Das Blatt „{ $name }“ wurde ausgelassen.
    [hidden-sheet] Das ausgeblendete Blatt „{ $name }“ wurde ausgelassen.
    [hidden-rows] Ausgeblendete Zeilen wurden ausgelassen: { $name }.
    [hidden-columns] Ausgeblendete Spalten wurden ausgelassen: { $name }.
   *[remarks] Anmerkungen wie „{ $name }“ wurden ausgelassen.
}

read-as = { $reading ->
    [lines] Die Zeilen nehmen, wie sie sind
    [pairs] Eine Frage und ihre Antwort, ohne Auswahl
    [first-right] Die erste Antwort ist richtig, die anderen sind falsch
    [no-key] Es gibt keine Lösung, also entscheidet die Runde
    [from-0] Die erste Antwort hat die Nummer 0
    [from-1] Die erste Antwort hat die Nummer 1
    [text] Die richtige Antwort ist ausgeschrieben
    [header] Die erste Zeile benennt die Spalten
    [no-header] Die erste Zeile ist eine Frage
   *[shown] Die Spalten stimmen so
}

questions-read = { $count ->
    [one] 1 Frage aus der Liste gelesen: { $layout }.
   *[other] { $count } Fragen aus der Liste gelesen: { $layout }.
}
judged-questions = { $count ->
    [one] Über 1 Frage ohne Antwort entscheidet die Runde.
   *[other] Über { $count } Fragen ohne Antwort entscheidet die Runde.
}
its-columns = Ihre Spalten:
likely-columns = Vielleicht sind die Spalten:
first-question = Die erste: { $ask }
first-choices = Zur Auswahl: { $choices }
first-answer = Ihre Antwort: { $answers }
first-is-judged = Sie hat keine Antwort, also entscheidet die Runde.
more-skipped = Auch die Zeilen { $rows } wurden übersprungen.
settle-it = Zum Klären hänge an:
name-columns = Oder benenne die Spalten selbst, etwa mit --columns { $columns }
leave-out-flags = Lass --columns und --read-as weg.
