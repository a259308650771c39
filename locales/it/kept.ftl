# While playing. The cause is in the words of the operating system.

cannot-keep = Attenzione: non si riesce a salvare questa partita in automatico ({ $cause }). Usa `save <file>`
oldest-is-gone = Attenzione: si conservano solo { $most } partite in sospeso, quindi la più vecchia, quella di { $players }, è stata cancellata

# On leaving.

is-kept = La partita è salvata. Puoi riprenderla con `goose_game --resume`.
changed-elsewhere = Il file di questa partita è stato modificato altrove. `goose_game games` mostra le partite salvate.
not-kept = Non è stato possibile salvare questa partita, quindi `goose_game --resume` non la ritroverà.
last-moves-not-kept = Non è stato possibile salvare le ultime mosse. `goose_game --resume` riparte da una mossa precedente.
earlier-game-not-kept = Non è stato possibile salvare una partita precedente così com’era. `goose_game games` mostra le partite salvate.

# On coming back.

resumed = Riprendiamo la partita.
does-not-open = Attenzione: una partita salvata non si apre: { $fault }
passed-over = Attenzione: una partita salvata non si apre e viene saltata: { $fault }
nothing-to-resume = non c’è nessuna partita da riprendere
nothing-else-to-resume = non c’è nessun’altra partita da riprendere
