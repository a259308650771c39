# While playing. The cause is in the words of the operating system.

cannot-keep = Hinweis: Dieses Spiel lässt sich nicht automatisch speichern ({ $cause }). Speichere es mit `save <Datei>`
oldest-is-gone = Hinweis: Nur { $most } angefangene Spiele bleiben gespeichert. Das älteste, mit { $players }, wurde gelöscht

# On leaving.

is-kept = Das Spiel ist gespeichert. Mit `goose_game --resume` geht es weiter.
changed-elsewhere = Die Datei dieses Spiels wurde an anderer Stelle geändert. `goose_game games` zeigt die gespeicherten Spiele.
not-kept = Dieses Spiel konnte nicht gespeichert werden. `goose_game --resume` holt es also nicht zurück.
last-moves-not-kept = Die letzten Züge konnten nicht gespeichert werden. `goose_game --resume` macht bei einem früheren Zug weiter.
earlier-game-not-kept = Der letzte Stand eines früheren Spiels konnte nicht gespeichert werden. `goose_game games` zeigt die gespeicherten Spiele.

# On coming back.

resumed = Weiter geht’s.
does-not-open = Hinweis: Ein gespeichertes Spiel lässt sich nicht öffnen: { $fault }
passed-over = Hinweis: Ein gespeichertes Spiel lässt sich nicht öffnen und wird übersprungen: { $fault }
nothing-to-resume = es gibt kein angefangenes Spiel zum Weiterspielen
nothing-else-to-resume = es gibt kein anderes angefangenes Spiel zum Weiterspielen
