## Numbers and lists

decimal-mark = ,
thousands-mark = .
percent = { $number }%
list-and = { $first } e { $last }
list-or = { $first } o { $last }

## Boards and their cells

start = Partenza
title-goose = Il gioco dell’oca
title-snakes = Scale e serpenti

square-named = { $square }, { $name }
unnamed-board = un tabellone senza nome

## A move. These sentences are joined by full stops, and scripts compare the English ones byte for byte.

# Where a comma is the decimal mark, "4, 2" would read as a fraction.
between-faces = { " e " }
rolls = { $player } fa { $dice }
moves =
    { $player } va dalla { $from ->
        [0] { $from }
       *[other] casella { $from }
    } alla { $to ->
        [0] { $to }
       *[other] casella { $to }
    }
moves-by-opening =
    Con questo primo tiro, { $player } va subito alla { $to ->
        [0] { $to }
       *[other] casella { $to }
    }
moves-again =
    { $player } ripete la mossa e arriva alla { $to ->
        [0] { $to }
       *[other] casella { $to }
    }
bounces =
    Troppi punti! { $player } torna alla { $to ->
        [0] { $to }
       *[other] casella { $to }
    }
jumps =
    { $player } salta alla { $to ->
        [0] { $to }
       *[other] casella { $to }
    }
jumps-back =
    { $player } torna alla { $to ->
        [0] { $to }
       *[other] casella { $to }
    }
slides =
    { $player } scivola alla { $to ->
        [0] { $to }
       *[other] casella { $to }
    }
climbs =
    { $player } sale alla { $to ->
        [0] { $to }
       *[other] casella { $to }
    }
goes-on =
    { $player } avanza di { $count } e arriva alla { $to ->
        [0] { $to }
       *[other] casella { $to }
    }
goes-back =
    { $player } arretra di { $count } e arriva alla { $to ->
        [0] { $to }
       *[other] casella { $to }
    }
would-pass =
    { $player } supererebbe la casella { $last } e resta alla { $on ->
        [0] { $on }
       *[other] casella { $on }
    }
cannot-set-out = { $player } deve fare { $totals } per partire e resta alla Partenza
blocked =
    Alla { $on ->
        [0] { $on }
       *[other] casella { $on }
    } c’è già { $other }, quindi { $player } resta alla { $stays ->
        [0] { $stays }
       *[other] casella { $stays }
    }
swapped =
    Alla { $on ->
        [0] { $on }
       *[other] casella { $on }
    } c’è { $player }, che va alla { $to ->
        [0] { $to }
       *[other] casella { $to }
    }
swapped-out-of-trap =
    Alla { $on ->
        [0] { $on }
       *[other] casella { $on }
    } c’è { $player }, che si libera e va alla { $to ->
        [0] { $to }
       *[other] casella { $to }
    }
rests =
    { $player } deve saltare { $turns ->
        [one] un turno
       *[other] { $turns } turni
    }
trapped = { $player } è in trappola
freed = { $other } libera { $player }, che può lasciare { $place }
unnamed-trap = la trappola
throws-again = { $player } tira ancora
misses-turn = { $player } salta il turno
misses-turn-trapped = { $player } è in trappola e salta il turno
stalemate = Tutte le pedine sono in trappola, quindi { $player } tira lo stesso
placed =
    { $player } si mette alla { $to ->
        [0] { $to }
       *[other] casella { $to }
    }

## Questions

question-for = Domanda per { $player }: { $ask }
how-to-answer =
    { $kind ->
        [choice] Scrivi `answer` e una lettera
        [open] Scrivi `answer` e la risposta, oppure `reveal` e poi `right` (giusto) o `wrong` (sbagliato)
       *[judged] Decide il gruppo: scrivi `right` (giusto) o `wrong` (sbagliato)
    }
answers-rightly = { $player } { VICTORY("risponde bene") } e resta alla casella { $on }
answers-wrongly =
    { $player } { STRONG("sbaglia") } e torna alla { $to ->
        [0] { $to }
       *[other] casella { $to }
    }
the-answer-is = La risposta è: { $answer }

## The table

players =
    { $players ->
        [0] non gioca nessuno
        [one] gioca: { $players }
       *[other] giocano: { $players }
    }
leaves = { $player } lascia la partita; { $players }
renamed = { $was } ora si chiama { $player }
level-changed = { $player } ora gioca a livello { $level }

# English replies call a board by its name, and the others by its title.
goose-began = Nuova partita: { $board }; { $players }
goose-on = { $board }
waiting-players = in attesa: { $players }
reset = Tutto da capo: { $board }; non gioca nessuno
undone = Annullato
redone = Ripristinato
saved = Partita salvata in { $file }
loaded = Partita caricata da { $file }
reported = Il resoconto è in { $file }
dice-corrected = nota: un dado non è mai negativo e arriva a { $sides }, quindi questo tiro vale { $faces }

## Where things stand

turn = Tocca a { $player }
turn-with-mark = Tocca a { $player } ({ $mark })
next-but-free = Ora toccherebbe a { $player }, ma può muovere chiunque
waiting-for-players = Manca qualcuno: `add player <nome>` o `add computer`
wins = { $player } { VICTORY("vince!") }
draw = { STRONG("Pareggio") }
deadlock = Nessuno può più tirare, quindi la partita finisce senza vincitori
stopped = La partita finisce senza vincitori
no-players = Non gioca nessuno
is-on =
    { $player } è alla { $square ->
        [0] { $square }
       *[other] casella { $square }
    }
is-on-coming-from =
    { $player } è alla { $square ->
        [0] { $square }
       *[other] casella { $square }
    } e viene dalla { $previous ->
        [0] { $previous }
       *[other] casella { $previous }
    }
token-on = { $player }: { $square }
note-resting =
    ancora { $turns ->
        [one] un turno
       *[other] { $turns } turni
    } da saltare
note-trapped = in trappola
labelled = { $label }: { $value }
score =
    Punteggio - { $scores ->
        [0] non gioca nessuno
       *[other] { $scores }
    }
draws = pareggi: { $count }
empty-log = Nessuno ha mosso da quando la partita è iniziata o è stata caricata

## Hints and odds

exact-chances = { STRONG("Probabilità di vittoria") } (esatte)
simulated-chances =
    { STRONG("Probabilità di vittoria") } (simulate): { $games ->
        [one] { $games } partita
       *[other] { $games } partite
    }, con un margine di { $margin } punti al 95%
no-winner = Nessuno
cut-off = Senza fine
throws-expected = Tiri rimanenti, in media: { $throws }
endless = La partita può non finire mai, quindi non c’è una durata media.
games-cut-off =
    { $games ->
        [one] { $games } partita è stata interrotta
       *[other] { $games } partite sono state interrotte
    }: non bastavano { $throws } tiri.

## Refusals

duplicate-player = { $player } sta già giocando
unknown-player = { $name }: nessuno gioca con questo nome
not-your-turn = { $player }: non è il tuo turno. Tocca a { $other }
over-won = la partita è finita: ha vinto { $player }. Scrivi `new` per giocare ancora
over-drawn = la partita è finita in pareggio. Scrivi `new` per giocare ancora
over-without-winner = la partita è finita: non ha vinto nessuno. Scrivi `new` per giocare ancora
square-taken = { $player } è alla casella { $square }, dove non c’è posto per due
against-yourself = { $player }: non puoi occupare entrambi i posti
not-in-game = { $player } non gioca in questa partita
name-empty = un nome deve avere almeno un carattere visibile
name-too-long = un nome ha al massimo { $most } caratteri, e questo ne ha { $length }
name-with-control = un nome non può contenere caratteri di controllo, e questo contiene { $character }
name-damaged = questo nome contiene un carattere danneggiato (U+FFFD); controlla la codifica del testo
name-with-comma = un nome con la virgola va tra virgolette
one-at-a-time = aggiungi un nome alla volta: { $commands } (un nome con la virgola va tra virgolette)
table-full = non c’è più posto: si gioca al massimo in { $most }
nobody-playing = non gioca ancora nessuno; entra con `add player <nome>`
no-computer = il computer non sta giocando; aggiungilo con `add computer`
computer-keeps-its-name = il computer non cambia nome
zero-die = un dado va da 1 a { $sides }, non ha lo 0
bad-total = il totale va da 1 a { $highest }
needs-one-die = qui si gioca con un dado: scrivi un numero da 1 a { $sides }, non { $typed } numeri
needs-dice = qui si gioca con { $dice } dadi: scrivi { $dice } numeri da 1 a { $sides }, o un totale da 1 a { $highest }, non { $typed } numeri
needs-faces = un totale di { $total } dalla Partenza può essere un tiro speciale, quindi scrivi i dadi, come in `move { $name } { $faces }`
bad-square = una pedina si può mettere dalla casella 0 (Partenza) alla casella { $highest }; alla casella { $last } bisogna arrivarci
odds-cancelled = niente probabilità: calcolo annullato
odds-too-hard = niente probabilità: su questo tabellone il calcolo è troppo lungo
question-open = { $player } deve prima rispondere alla domanda, con `answer`, `right` o `wrong`
no-question = non c’è nessuna domanda a cui rispondere
table-judges = questa domanda non ha una risposta fissa, quindi decide il gruppo: `right` (giusto) o `wrong` (sbagliato)
not-a-choice = non è una delle opzioni: scrivi una lettera da A a { $last }, o il testo di un’opzione
seat-empty = il posto delle { $mark } è ancora libero; occupalo con `add player <nome>` o `add computer`
nothing-to-undo = non c’è niente da annullare
nothing-to-redo = non c’è niente da ripristinare
bad-count = `log` mostra da 1 a { $most } mosse
unknown-topic = { $typed }: questo comando non esiste; `help` li elenca tutti
mistyped-topic = { $typed }: questo comando non esiste; intendevi `{ $meant }`?
unknown-board = { $typed }: nessun tabellone o file ha questo nome; i tabelloni inclusi sono { $boards }
mistyped-board = { $typed }: nessun tabellone o file ha questo nome; intendevi `{ $meant }`?
not-a-save = { $file } non è una partita salvata, quindi non viene sostituito; scegli un altro nome
newer-save = { $file } viene da una versione più recente, quindi non viene sostituito; scegli un altro nome
cannot-read = impossibile leggere { $file }: { $cause }
cannot-write = impossibile scrivere { $file }: { $cause }
did-you-mean = intendevi { $meant }?

## Lines that cannot be read

unreadable = puoi ripetere, per favore?
expected =
    { $what ->
        [player-or-computer] qui ci vuole `player` o `computer`
        [player] qui ci vuole `player`
        [game] qui ci vuole `goose`, `tictactoe` o nient’altro
        [level] qui ci vuole `easy`, `medium`, `hard` o `perfect`
        [name] qui ci vuole un nome
        [quote] mancano le virgolette di chiusura
        [space] tra i nomi ci vuole uno spazio; un nome con la virgola va tra virgolette
        [two-names] ci vogliono al massimo due nomi; un nome con spazi va tra virgolette
        [number] qui ci vuole un numero intero
        [separator] qui ci vuole una virgola, uno spazio o nient’altro
        [square] qui ci vuole il numero di una casella
        [field] qui ci vuole una casella da 1 a 9
        [file] qui ci vuole il nome di un file
        [answer] qui ci vuole una risposta
        [end] la riga dovrebbe finire qui
        [to] ci vuole `to` e il nuovo nome
       *[command] qui ci vuole un comando; `help` li elenca tutti
    }
line-too-long = la riga supera { $limit } KiB
line-not-utf8 = il byte { $byte } non è UTF-8; salva il file in UTF-8
line-with-nul = la riga contiene un byte NUL, come l’UTF-16 senza BOM; salva il file in UTF-8
terminal-not-utf8 = il terminale ha inviato qualcosa che non è UTF-8; impostalo su UTF-8
