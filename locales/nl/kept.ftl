# While playing. The cause is in the words of the operating system.

cannot-keep = Let op: dit spel kan niet automatisch worden bewaard ({ $cause }). Gebruik `save <bestand>`
oldest-is-gone = Let op: er blijven maar { $most } onafgemaakte spellen bewaard. Het oudste, van { $players }, is gewist

# On leaving.

is-kept = Het spel is bewaard. Met `goose_game --resume` speel je verder.
changed-elsewhere = Het bestand van dit spel is ergens anders gewijzigd. `goose_game games` toont de bewaarde spellen.
not-kept = Dit spel kon niet worden bewaard, dus `goose_game --resume` haalt het niet terug.
last-moves-not-kept = De laatste zetten konden niet worden bewaard. `goose_game --resume` gaat verder vanaf een eerdere zet.
earlier-game-not-kept = De laatste stand van een eerder spel kon niet worden bewaard. `goose_game games` toont de bewaarde spellen.

# On coming back.

resumed = We spelen verder.
does-not-open = Let op: een bewaard spel kan niet worden geopend: { $fault }
passed-over = Let op: een bewaard spel kan niet worden geopend en wordt overgeslagen: { $fault }
nothing-to-resume = er is geen spel om mee verder te gaan
nothing-else-to-resume = er is geen ander spel om mee verder te gaan
