layout = { $layout ->
    [lines] eine Frage pro Zeile
    [pairs] eine Frage mit ihrer Antwort in jeder Zeile
    [markdown] Notizen in Markdown
    [aiken] Fragen mit Antworten nach Buchstaben (Aiken)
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
   *[ignored] nicht verwendet
}
row-skipped = Zeile { $row } („{ $text }“) wurde übersprungen. { $cause }
no-question = Die Frage fehlt.
is-title = Das sieht nach einem Titel aus.
text-too-long = Eine Frage oder Antwort hat höchstens { $most } Zeichen.
unreadable-character = Der Text enthält ein beschädigtes Zeichen oder ein Steuerzeichen.
cell-error = Eine Formel darin zeigt einen Fehler.
too-many-cells = Sie hat mehr Zellen als die Kopfzeile. Setze einen Text, der das Trennzeichen enthält, in Anführungszeichen.
too-many-choices = Es gibt { $count } Antworten zur Auswahl, erlaubt sind höchstens { $most }.
no-right-choice = Keine Antwort ist als richtig markiert.
not-a-choice = Die richtige Antwort „{ $answer }“ steht nicht zur Auswahl.
too-large = Die Liste ist größer als { $megabytes } MB. Speichere nur die Fragen, ohne Bilder.
unpacks-too-large = Entpackt ist die Arbeitsmappe größer als { $megabytes } MB. Speichere das Blatt mit den Fragen als „CSV UTF-8“.
not-utf8 = Zeile { $line } ist nicht in UTF-8. Speichere eine Tabelle als „CSV UTF-8“ und einen Text mit der Codierung UTF-8.
damaged = Die Datei ist beschädigt oder hat ein Passwort. Öffne sie und speichere sie neu.
empty = Die Liste ist leer. Schreibe in jede Zeile eine Frage.
too-many-questions = Ein Spielplan fasst höchstens { $most } Fragen. Teile die Liste auf.
unclosed-quote = Das Anführungszeichen, mit dem in Zeile { $line } eine Zelle beginnt, wird an ihrem Ende nicht geschlossen.
ambiguous = { $doubt ->
    [table-or-lines] Es ist unklar, ob jede Zeile eine Frage ist oder eine Frage mit ihrer Antwort.
    [which-question] Es ist unklar, in welcher Spalte die Fragen stehen.
    [number-or-text] Es ist unklar, ob die richtige Antwort ausgeschrieben ist oder durch ihre Nummer oder ihren Buchstaben angegeben wird.
    [counts-from-zero] Die richtigen Antworten sind wohl ab 0 gezählt, hier hat die erste aber die Nummer 1.
   *[which-answer] Es ist unklar, welche Spalte die richtige Antwort angibt.
}
not-a-table = Diese Liste hat keine Spalten.
bad-columns = Genau eine Spalte muss die Fragen enthalten. Zu falschen Antworten gehört eine richtige, zu Auswahlantworten eine Spalte, die die richtige angibt, und zu deren Nummer gehören Auswahlantworten.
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
