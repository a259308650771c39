commands = Befehle:
also-written = Auch: { $spellings }.
type-help = Mit `help` siehst du alle Befehle.

# What follows a command's keywords. A placeholder holds no space.
usage =
    { $usage ->
        [player] <Name>
        [player-dice] <Name> 4, 5
        [player-total] <Name> <Summe>
        [player-square] <Name> <Feld>
        [player-field] <Name> <Feld>
        [field] <Feld>
        [text] <Text>
        [level] <Stufe>
        [file] <Datei>
        [optional-player] { "[Name]" }
        [optional-level] { "[Stufe]" }
        [count] { "[n]" }
        [board] { "[Spielplan]" }
        [names] { "[Name] [Name]" }
        [two-names] <Name> to <Name>
        [players] <Name>, <Name>
        [optional-file] { "[Datei]" }
       *[command] { "[Befehl]" }
    }

# At most 46 characters, so that the list fits 80 columns.
summary =
    { $topic ->
        [add-player] mitspielen
        [add-computer] Computer dazuholen, mit einer Stufe
        [remove-player] aus dem Spiel aussteigen
        [leave] dasselbe; ohne Namen geht, wer dran ist
        [move-by-dice] mit diesen Würfeln ziehen
        [move-by-total] um eine Augensumme ziehen
        [move] das Spiel würfeln lassen
        [roll] würfeln; ohne Namen würfelt, wer dran ist
        [place] eine Figur auf ein Feld setzen
        [answer] die Frage beantworten
        [reveal] die Antwort zeigen
        [right] die Antwort als richtig werten
        [wrong] die Antwort als falsch werten
        [move-to-field] ein Feld wählen
        [tic] wer dran ist, wählt ein Feld
        [hint] wohin jedes freie Feld führt
        [level] easy, medium, hard oder perfect wählen
        [board] den Spielplan zeigen
        [status] wer wo steht und wer dran ist
        [log] die letzten Züge dieses Spiels
        [score] Siege und Unentschieden bisher
        [rules] das laufende Spiel erklären
        [odds] die Gewinnchancen aller
        [new] noch einmal, mit denselben Leuten
        [new-goose] Gänsespiel, eingebauter Spielplan oder Datei
        [new-tictactoe] Tic-Tac-Toe spielen
        [new-four] Vier in einer Reihe spielen
        [new-vanishing] mit verschwindenden Zeichen spielen
        [new-reverse] Tic-Tac-Toe verkehrt spielen
        [endgame] das Spiel ohne Sieg beenden
        [reset] wie beim Start, ohne Mitspielende
        [undo] die letzte Änderung zurücknehmen
        [redo] wiederherstellen, was `undo` zurücknahm
        [save] das Spiel in einer Datei speichern
        [load] ein gespeichertes Spiel fortsetzen
        [help] diese Liste, oder mehr zu einem Befehl
        [rename] jemandem einen anderen Namen geben
        [ask] allen die nächste Frage stellen
        [right-players] sagen, wer richtig lag
        [report] wer welche Frage wusste
        [finish] jetzt beenden: Wer vorn liegt, gewinnt
       *[exit] das Programm beenden
    }

# For commands that share a line of the list, by the last of them.
joint-summary =
    { $topic ->
        [status] Spielplan zeigen; wer wo steht und dran ist
        [score] die letzten Züge; Siege und Unentschieden
        [new-reverse] ein anderes Gitterspiel spielen
        [odds] das Spiel erklären; die Gewinnchancen
        [reveal] antworten; die Antwort zeigen
        [wrong] die Antwort werten
        [finish] ohne Sieg beenden; wer vorn liegt, gewinnt
        [reset] zurück; wieder vor; ganz von vorn
        [exit] mehr zu einem Befehl; das Programm beenden
       *[load] das Spiel speichern; es fortsetzen
    }
details =
    { $topic ->
        [add-player] Du beginnst auf Start, auch mitten im Spiel, oder nimmst bei Tic-Tac-Toe einen freien Platz. Ein Name darf Leerzeichen haben; mit Komma gehört er in Anführungszeichen.
        [add-computer] Er zieht sofort, wenn er dran ist. Bei den Gitterspielen übersieht `easy` manches, `medium` gewinnt und blockt, fällt aber auf eine Zwickmühle herein, `hard` sieht sie kommen, und `perfect`, die Vorgabe, macht keine Fehler.
        [remove-player] Beim Gänsespiel spielen die anderen weiter. Bei Tic-Tac-Toe gewinnt, wer bleibt.
        [leave] Das wirkt wie `remove player`.
        [move-by-dice] Gib für jeden Würfel eine Zahl an, etwa `4, 5`, `4 5` oder `4+5`. Ein Minus zählt nicht, und eine zu große Zahl gilt als höchste Augenzahl.
        [move-by-total] Die Summe reicht von 1 bis zum höchsten möglichen Wurf.
        [move] Mit `--seed N` beim Start lassen sich die Würfe wiederholen.
        [roll] Wer zuerst dabei war, würfelt zuerst.
        [place] Damit baust du ein Rätsel auf oder ein Spiel, das auf einem echten Brett begann. Das Feld löst nichts aus.
        [answer] Großschreibung und ein Schlusspunkt zählen nicht, Umlaute und Akzente schon. Bei einer Auswahl genügt der Text oder der Buchstabe.
        [reveal] Das ändert nichts. Tippe danach `right` oder `wrong`.
        [right] Der Zug gilt. `undo` nimmt die Wertung zurück.
        [wrong] Die Figur geht dorthin zurück, wo sie stand, und der Zug ist vorbei.
        [move-to-field] Die Felder 1 bis 9 sind ab oben links Zeile für Zeile nummeriert. Bei Vier in einer Reihe nennst du die Spalte, 1 bis 7.
        [tic] Die Nummer des Feldes allein genügt auch.
        [hint] Sieg, Unentschieden oder Niederlage bei perfektem Spiel, und wann. Früh in Vier in einer Reihe kann ein Zug unbekannt bleiben.
        [level] Das Spiel geht an derselben Stelle weiter.
        [board] Mit `--ascii` beim Start wird er mit einfachen Zeichen gezeichnet.
        [status] Nach dem Ende steht dort, wer gewonnen hat.
        [log] Du siehst 20, oder so viele du willst, bis zu 1000.
        [score] Gezählt wird von Spiel zu Spiel, bis zu `reset`.
        [rules] Beim Gänsespiel entstehen die Sätze aus dem Spielplan selbst.
        [odds] Exakt, wenn das höchstens etwa eine Sekunde dauert, sonst simuliert. Das ändert nichts.
        [new] Bei Tic-Tac-Toe werden X und O getauscht. Ein Spielplan aus einer Datei wird neu gelesen.
        [new-goose] Ohne Angabe gilt der letzte Spielplan. `goose_game boards` zeigt die eingebauten.
        [new-tictactoe] X und O gehen an die ersten beiden, wenn du niemanden nennst; ein Name mit Leerzeichen gehört in Anführungszeichen. Einen freien Platz füllt das nächste `add player`.
        [new-four] Die Steine fallen in 7 Spalten, und vier in einer Reihe gewinnen. Namen können folgen, wie nach `new tictactoe`.
        [new-vanishing] Dein viertes Zeichen löscht dein ältestes, das als (x) oder (o) erscheint. Namen können folgen, wie nach `new tictactoe`.
        [new-reverse] Wer drei in einer Reihe hat, verliert. Namen können folgen, wie nach `new tictactoe`.
        [endgame] Mit `new` geht es von vorn los.
        [reset] `undo` holt alles zurück.
        [undo] Das geht 1000 Schritte weit. Ein zurückgenommener Wurf zeigt beim nächsten Mal dieselben Augen.
        [redo] Nach einer neuen Änderung geht das nicht mehr.
        [save] Die Datei enthält auch den Spielplan. Sie ersetzt nur ein anderes gespeichertes Spiel.
        [load] Klappt das nicht, geht das laufende Spiel weiter.
        [help] Zum Beispiel: `help move`.
        [rename] Feld, Farbe und Siege bleiben erhalten.
        [ask] Alle, die richtig liegen, würfeln. Eine Frage, bei der die Hälfte falsch lag, kommt einmal wieder.
        [right-players] Nenne Namen, oder Nummern in der Reihenfolge des Beitritts. `right all` sind alle, `wrong` ist niemand.
        [report] Die schwersten stehen vorn. Mit einer Datei entsteht CSV für eine Tabellenkalkulation; ersetzt wird nur eine andere Auswertung.
        [finish] Bei Gleichstand entscheiden die Würfel. Eine offene Frage entfällt.
       *[exit] Das beendet auch ein Skript. Im Terminal tut Strg-D dasselbe.
    }
