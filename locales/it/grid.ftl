title =
    { $game ->
        [four] Quattro in fila
        [vanishing] Tris a scomparsa
        [reverse] Tris al contrario
       *[tictactoe] Tris
    }
began =
    { $game ->
        [four] Nuova partita a quattro in fila
        [vanishing] Nuova partita a tris a scomparsa
        [reverse] Nuova partita a tris al contrario
       *[tictactoe] Nuova partita a tris
    }
race-only =
    { $game ->
        [four] è un comando del gioco dell’oca, ma ora si gioca a quattro in fila; `new goose` cambia gioco
        [vanishing] è un comando del gioco dell’oca, ma ora si gioca a tris a scomparsa; `new goose` cambia gioco
        [reverse] è un comando del gioco dell’oca, ma ora si gioca a tris al contrario; `new goose` cambia gioco
       *[tictactoe] è un comando del gioco dell’oca, ma ora si gioca a tris; `new goose` cambia gioco
    }
summary =
    { $game ->
        [four] fai cadere i gettoni e allineane quattro
        [vanishing] restano solo i tuoi ultimi tre segni
        [reverse] chi fa tris perde
       *[tictactoe] in due, o contro il computer
    }
rules =
    { $game ->
        [four]
            Si gioca in due, lasciando cadere a turno un gettone in una colonna, e cominciano le X.
            Le colonne vanno da 1 a 7 da sinistra, e il gettone cade nella casella libera più in basso.
            Vince chi ne mette quattro in riga, in colonna o in diagonale.
            Se la griglia si riempie prima, è pareggio.
        [vanishing]
            Si gioca in due, prendendo a turno una casella libera, e cominciano le X.
            Le caselle vanno da 1 a 9, riga per riga, partendo in alto a sinistra.
            Hai al massimo tre segni: il quarto cancella il tuo più vecchio, e non può andare sulla sua casella.
            Vince chi ne ha tre in riga, in colonna o in diagonale, una volta sparito il più vecchio. Non c’è pareggio.
        [reverse]
            Si gioca in due, prendendo a turno una casella libera, e cominciano le X.
            Le caselle vanno da 1 a 9, riga per riga, partendo in alto a sinistra.
            Perde chi ne mette tre in riga, in colonna o in diagonale.
            Se la griglia si riempie senza un tris, è pareggio.
       *[tictactoe]
            Si gioca in due, prendendo a turno una casella libera, e cominciano le X.
            Le caselle vanno da 1 a 9, riga per riga, partendo in alto a sinistra.
            Vince chi ne mette tre in riga, in colonna o in diagonale.
            Se la griglia si riempie senza un tris, è pareggio.
    }

takes = { $player } prende la casella { STRONG($field) }
takes-and-loses = { $player } prende la casella { STRONG($field) }, e il segno sulla { $old } sparisce
drops = { $player } mette un gettone nella colonna { STRONG($column) }
line-loses = Chi fa tris perde
vanishes-next = Il prossimo segno a sparire è quello sulla casella { $field }
has-mark = { $player } ha le { $mark }
no-marks = I due posti sono liberi
hint-for = Per { $player }, giocando al meglio e contando le mosse di entrambe le parti:
outlook =
    { $outlook ->
        [win] vittoria
        [draw] pareggio
       *[loss] sconfitta
    }
prospect =
    { $field }: { $outlook } in { $moves ->
        [one] { $moves } mossa
       *[other] { $moves } mosse
    }
prospect-without-length = { $field }: { $outlook }
prospect-endless = { $field }: pareggio, nessuno può forzare la vittoria
prospect-unknown = { $field }: non si sa, la fine è troppo lontana

level =
    { $level ->
        [easy] facile
        [medium] medio
        [hard] difficile
       *[perfect] perfetto
    }
level-summary =
    { $level ->
        [random] gioca a caso
        [easy] si distrae spesso
        [medium] si lascia ingannare
        [hard] prevede le trappole
        [unbeaten] non perde mai
       *[perfect] non sbaglia mai
    }

move-named =
    { $gravity ->
        [yes] la colonna { STRONG($number) }
       *[no] la casella { STRONG($number) }
    }
move-lost =
    { $player ->
        [computer] La mossa che è costata la partita al computer è stata { $played }.
       *[person] La mossa che è costata la partita a { $player } è stata { $played }.
    }
move-hastened =
    { $player ->
        [computer] Contro il gioco migliore la partita era già persa per il computer, ma { $played } ha affrettato la fine.
       *[person] Contro il gioco migliore la partita era già persa per { $player }, ma { $played } ha affrettato la fine.
    }
better-move =
    { $outlook ->
        [win] Con { $better } si poteva forzare la vittoria.
        [draw] Con { $better } si poteva ancora pareggiare.
       *[loss] Con { $better } la partita sarebbe durata di più.
    }

column-full = la colonna { $column } è piena
field-not-yet-free = la casella { $field } non è ancora libera: il suo segno sparisce solo dopo che hai giocato altrove
field-taken = la casella { $field } è già di { $player }
bad-field =
    { $gravity ->
        [yes] questa colonna non esiste: vanno da 1 a { $highest }
       *[no] questa casella non esiste: vanno da 1 a { $highest }
    }
no-field =
    { $gravity ->
        [yes] quale colonna? Scrivi un numero da 1 a { $highest }
       *[no] quale casella? Scrivi un numero da 1 a { $highest }
    }
grid-only = è un comando del tris, ma ora si gioca all’oca; `new tictactoe` cambia gioco
thinking-stopped = calcolo interrotto: non è cambiato nulla
