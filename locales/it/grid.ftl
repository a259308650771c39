title =
    { $game ->
       *[tictactoe] Tris
    }
began =
    { $game ->
       *[tictactoe] Nuova partita a tris
    }
race-only =
    { $game ->
       *[tictactoe] è un comando del gioco dell’oca, ma ora si gioca a tris; `new goose` cambia gioco
    }
rules =
    { $game ->
       *[tictactoe]
            Si gioca in due, prendendo a turno una casella libera, e cominciano le X.
            Le caselle vanno da 1 a 9, riga per riga, partendo in alto a sinistra.
            Vince chi ne mette tre in riga, in colonna o in diagonale.
            Se la griglia si riempie senza un tris, è pareggio.
    }

takes = { $player } prende la casella { STRONG($field) }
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
level =
    { $level ->
        [easy] facile
        [medium] medio
       *[perfect] perfetto
    }
field-taken = la casella { $field } è già di { $player }
bad-field = questa casella non esiste: vanno da 1 a { $highest }
no-field = quale casella? Scrivi un numero da 1 a { $highest }
grid-only = è un comando del tris, ma ora si gioca all’oca; `new tictactoe` cambia gioco
