commands = comandi disponibili:
also-written = Si scrive anche { $spellings }.
type-help = Scrivi `help` per vedere i comandi.

# What follows a command's keywords. A placeholder holds no space.
usage =
    { $usage ->
        [player] <nome>
        [player-dice] <nome> 4, 5
        [player-total] <nome> <totale>
        [player-square] <nome> <casella>
        [player-field] <nome> <casella>
        [field] <casella>
        [text] <testo>
        [level] <livello>
        [file] <file>
        [optional-player] { "[nome]" }
        [optional-level] { "[livello]" }
        [count] { "[n]" }
        [board] { "[tabellone]" }
        [names] { "[nome] [nome]" }
        [two-names] <nome> to <nome>
        [players] <nome>, <nome>
        [optional-file] { "[file]" }
       *[command] { "[comando]" }
    }

# At most 46 characters, so that the list fits 80 columns.
summary =
    { $topic ->
        [add-player] entrare in partita
        [add-computer] aggiungere il computer, con un livello
        [remove-player] lasciare la partita
        [leave] lo stesso; senza nome, chi è di turno
        [move-by-dice] muovere con questi dadi
        [move-by-total] muovere di questo totale
        [move] far tirare i dadi al gioco
        [roll] tirare per chi è di turno, o per questo nome
        [place] mettere una pedina su una casella
        [answer] rispondere alla domanda
        [reveal] mostrare la risposta
        [right] dare la risposta per buona
        [wrong] dare la risposta per sbagliata
        [move-to-field] prendere una casella
        [tic] prendere una casella per chi è di turno
        [hint] dove porta ogni casella libera
        [level] scegliere easy, medium, hard o perfect
        [board] disegnare il tabellone
        [status] chi è dove, e a chi tocca
        [log] le ultime mosse della partita
        [score] vittorie e pareggi finora
        [rules] spiegare il gioco in corso
        [odds] le probabilità di vittoria di ogni pedina
        [new] un’altra partita, con le stesse persone
        [new-goose] l’oca, su un tabellone incluso o un file
        [new-tictactoe] giocare a tris
        [new-four] giocare a quattro in fila
        [new-vanishing] giocare a tris a scomparsa
        [new-reverse] giocare a tris al contrario
        [endgame] finire la partita senza vincitori
        [reset] come all’avvio, senza nessuno
        [undo] annullare l’ultima modifica
        [redo] ripristinare ciò che `undo` ha annullato
        [save] salvare la partita in un file
        [load] riprendere una partita salvata
        [help] questo elenco, o i dettagli di un comando
        [rename] cambia il nome di chi gioca
        [ask] fare a tutti la prossima domanda
        [right-players] dire chi ha indovinato
        [report] chi ha indovinato quale domanda
        [finish] finire subito: vince chi è più avanti
       *[exit] uscire dal programma
    }

# For commands that share a line of the list, by the last of them.
joint-summary =
    { $topic ->
        [status] vedere il tabellone; le posizioni e il turno
        [score] le ultime mosse; vittorie e pareggi
        [new-reverse] fare un altro gioco su griglia
        [odds] spiega il gioco; le probabilità di vincere
        [reveal] rispondere; mostrare la risposta
        [wrong] dare il verdetto
        [finish] finire senza vincitori; vince chi è avanti
        [reset] annullare; ripristinare; ricominciare
        [exit] i dettagli di un comando; uscire
       *[load] salvare la partita; riprenderla
    }
details =
    { $topic ->
        [add-player] Entri dalla Partenza, anche a partita iniziata, o prendi un posto libero a tris. Un nome può avere spazi; se ha la virgola, va tra virgolette.
        [add-computer] Gioca appena è il suo turno. Sulla griglia `easy` si distrae spesso, `medium` vince e blocca ma casca nella doppia minaccia, `hard` la prevede, e `perfect`, quello predefinito, non sbaglia mai.
        [remove-player] Nel gioco dell’oca si continua a giocare. A tris vince chi resta.
        [leave] Equivale a `remove player`.
        [move-by-dice] Scrivi un numero per dado, come `4, 5`, `4 5` o `4+5`. Il segno non conta, e un dado non supera la sua faccia più alta.
        [move-by-total] Il totale va da 1 al massimo che i dadi possono fare.
        [move] Con `--seed N` all’avvio i tiri sono ripetibili.
        [roll] Si segue l’ordine di iscrizione.
        [place] Serve per preparare un rompicapo, o una partita iniziata su un tabellone vero. Nessuna casella ha effetto.
        [answer] Le maiuscole e il punto finale non contano, gli accenti sì. Un’opzione si dà con il suo testo o la sua lettera.
        [reveal] Non cambia niente. Poi scrivi `right` o `wrong`.
        [right] La mossa vale. `undo` annulla la decisione.
        [wrong] La pedina torna dov’era, e il turno passa.
        [move-to-field] Le caselle vanno da 1 a 9, riga per riga, partendo in alto a sinistra. A quattro in fila indica la colonna, da 1 a 7.
        [tic] Basta anche il solo numero della casella.
        [hint] Vittoria, pareggio o sconfitta giocando al meglio, e in quante mosse. All’inizio di quattro in fila l’esito di una mossa può restare ignoto.
        [level] La partita continua da dov’è.
        [board] Con `--ascii` all’avvio viene disegnato con caratteri semplici.
        [status] Alla fine dice chi ha vinto.
        [log] Ne mostra 20, o quante ne chiedi, fino a 1000.
        [score] Il conto continua da una partita all’altra, fino a `reset`.
        [rules] Nel gioco dell’oca le frasi nascono dal tabellone stesso.
        [odds] Sono esatte se ci vuole meno di un secondo, altrimenti simulate. Non cambia niente.
        [new] A tris si scambiano X e O. Un tabellone preso da un file viene riletto.
        [new-goose] Senza tabellone, usa l’ultimo. `goose_game boards` elenca quelli inclusi.
        [new-tictactoe] X e O vanno ai primi due nomi, se non ne indichi altri; un nome con spazi va tra virgolette. Un posto libero va al prossimo `add player`.
        [new-four] I gettoni cadono in 7 colonne, e vince chi ne allinea quattro. Possono seguire dei nomi, come dopo `new tictactoe`.
        [new-vanishing] Il tuo quarto segno cancella il più vecchio, che la griglia mostra come (x) oppure (o). Possono seguire dei nomi, come dopo `new tictactoe`.
        [new-reverse] Chi fa tris perde. Possono seguire dei nomi, come dopo `new tictactoe`.
        [endgame] `new` la fa ricominciare.
        [reset] `undo` riporta tutto com’era.
        [undo] Torna indietro fino a 1000 passi. Un tiro annullato e rifatto dà gli stessi dadi.
        [redo] Dopo una nuova modifica non si può più ripristinare.
        [save] Il file contiene anche il tabellone. Sostituisce solo un’altra partita salvata.
        [load] Se il file viene rifiutato, la partita in corso resta.
        [help] Per esempio: `help move`.
        [rename] Casella, colore e vittorie restano gli stessi.
        [ask] Tirano tutti quelli che indovinano. Una domanda sbagliata dalla metà torna una volta.
        [right-players] Dai i nomi, o i numeri in ordine di arrivo. `right all` sono tutti, e `wrong` nessuno.
        [report] Prima vengono le più difficili. Con un file scrive un CSV per un foglio di calcolo, e sostituisce solo un altro resoconto.
        [finish] In caso di parità decidono i dadi. Una domanda aperta viene scartata.
       *[exit] Termina anche uno script. In un terminale Ctrl-D fa lo stesso.
    }
