goose = Gioco dell’oca
some-name = @nome
range = { $first } a { $last }

computer-level = { $player } gioca a livello { $level }
thinking = Il computer sta pensando. La tua mossa e la sua risposta arrivano tra un attimo
gives-up = { $player } si ritira
skipped =
    { $left ->
        [0] { $player } non c’è ancora e lascia la partita
        [1] { $player } non c’è, quindi il gioco tira al suo posto un’ultima volta
       *[other] { $player } non c’è, quindi il gioco tira al suo posto
    }
ends-game = { $player } chiude la partita senza vincitori
game-expired = Tempo scaduto: la partita finisce senza vincitori
is-on = { $player }: { $square }
progress =
    { $delay ->
        [trapped] { $bar } { $player }: { $square }, in trappola
        [resting] { $bar } { $player }: { $square }, in sosta
       *[none] { $bar } { $player }: { $square }
    }
new-prefix = Il prefisso ora è { $prefix } come in { $prefix }help
ignored-words = Ho ignorato { $words }
ignored-count =
    { $count ->
        [one] Ho ignorato l’ultima parola
       *[other] Ho ignorato le ultime { $count } parole
    }
again = { $text } (di nuovo)

offers = { $player } propone una partita: { $game }
offers-for = { $player } propone una partita per i prossimi { $minutes } minuti: { $game }
joins = { $player } si unisce alla partita «{ $game }»
leaves = { $player } lascia la partita «{ $game }»
seated = Giocano: { $players }
first-to-join = Gioca chi scrive per primo { $join }
take-a-seat = Prendi posto con { $join }; { $opener } avvia la partita con { $start }
withdraws = { $player } ritira la proposta
offer-lapsed = Tempo scaduto: la proposta di partita non vale più

standings = Classifica di «{ $game }»
standings-with-computer = Classifica di «{ $game }» contro il computer
no-standings = In questo canale non conta ancora nessuna partita di «{ $game }». Una partita conta se arriva alla fine e tutti hanno mosso
results-line = { $place }. { $player }: vittorie { $won }, sconfitte { $lost }, pareggi { $drawn }
results-heading = { $heading } (vittorie-sconfitte-pareggi):

button =
    { $word ->
        [roll] Tira
        [join] Partecipa
        [start] Inizia
       *[rematch] Rivincita
    }
free-field = Casella { $number }: libera
held-field = Casella { $number }: { $mark }
column = Colonna { $number }
full-column = Colonna { $number }: piena

app-description = Il gioco dell’oca, il tris e altri, con una partita per canale
slack-help-grid =
    `{ $command } @nome` avvia una partita, in cui hai le X e cominci tu
    { $levels } sfida il computer; con `{ $command } computer` gioca al meglio
    `{ $command } open` propone una partita al canale, e `{ $command } join` la accetta
    { $falls ->
        [yes] { $moves } fa cadere la tua pedina in una colonna, contando da sinistra
       *[no] { $moves } prende una casella, contando dall’alto a sinistra
    }
slack-help-race =
    `/goose @nome @nome` avvia una partita, in cui cominci tu; `computer` può essere uno dei nomi
    `/goose open` propone una partita al canale; `/goose join` prende posto, e `/goose start` la avvia
    `/goose classic @nome` e `/goose open classic` scelgono il tabellone: { $boards }
    `/goose roll` tira i dadi
    `/goose skip` fa tirare il gioco per chi non gioca da un minuto
    `/goose board` disegna il tabellone
slack-help =
    `{ $command } status` mostra la posizione e a chi tocca
    `{ $command } rules` spiega il gioco
    `{ $command } rematch` rigioca l’ultima partita
    `{ $command } top` mostra la classifica del canale
    `{ $command } leave` serve a ritirarsi
    `{ $command } endgame` chiude la partita del canale, chiunque stia giocando
    `{ $command } help` mostra questo; per un altro gioco, scrivi { $others }
twitch-help = Giochi: { $games }. Aggiungi @nome, computer, un livello ({ $levels }), open (gli altri { $prefix }join, tu { $prefix }start), rematch, top o rules. Muovi con { $prefix }tic 5 o { $prefix }roll ({ $prefix }skip per chi non c’è). { $prefix }board mostra la posizione, con { $prefix }leave ti ritiri, { $prefix }goose help elenca i tabelloni. Moderatori: { $prefix }endgame, { $prefix }prefix !
twitch-help-race = Gioco dell’oca: { $prefix }goose @nome @nome o { $prefix }goose open, con un tabellone dopo goose o open se vuoi ({ $boards }). { $prefix }roll tira, e { $prefix }skip tira per chi non c’è. Il resto è in { $prefix }help

did-you-mean = Intendevi { $command }?
not-understood = Non ho capito { $word }. Vedi { $help }
unknown-word = Non ho capito { $word }: non è un comando, e nessuno in questo team si chiama così. Vedi { $help }
no-questions = I tabelloni della chat non hanno domande, quindi non c’è niente a cui rispondere
no-name = Indica con chi vuoi giocare: { $invite }
not-a-name = La parola { $word } fa parte di un comando. Per una persona con quel nome, scrivi @{ $word }
too-many-players = Si gioca al massimo in { $most }, contando anche te
no-such-board = Questo tabellone non esiste: scegli { $boards }
no-such-level = Questo livello non esiste, quindi la partita non è iniziata. Il computer gioca a livello { $levels }
level-of-person = Solo il computer ha un livello, quindi la partita non è iniziata. Scrivi { $invite } o { $level }
one-opponent = Questo gioco vuole un solo avversario e al massimo un livello, quindi la partita non è iniziata. Scrivi { $invite } o { $level }
yourself = Non puoi giocare contro di te
bad-login = Non è un nome: su Twitch ha da 1 a 25 lettere (dalla a alla z), cifre e _, e non comincia con _
no-such-user = Twitch non conosce nessuno con quel nome
not-in-team = { $name } non è in questo team. Bot, account disattivati e persone esterne non possono giocare
several-people = Più persone si chiamano { $name }. Scrivi @ e scegli dall’elenco di Slack
lookup-failed = Non ho potuto verificare con { $service } chi sia, quindi la partita non è iniziata. Riprova
game-running = In questo canale c’è già una partita; se ne potrà iniziare un’altra quando finisce
no-game = In questo canale non c’è nessuna partita. Avviane una con { $invites }
other-game = Il gioco di questo canale è «{ $game }», e si gioca con i comandi { $moves }
not-a-player = Non giochi in questa partita
not-your-turn = Non è il tuo turno: tocca a { $player }
own-turn = Tocca a te: scrivi { $roll }
not-idle-yet =
    { $seconds ->
        [one] È presto per tirare al posto di { $player }: aspetta ancora { $seconds } secondo
       *[other] È presto per tirare al posto di { $player }: aspetta ancora { $seconds } secondi
    }
overtaken = Quella mossa non è stata fatta, perché è arrivato prima un altro comando. { $board } mostra a che punto siamo
no-last-game = In questo canale non si è ancora giocata nessuna partita
not-in-last-game = Può chiedere la rivincita solo chi ha giocato l’ultima partita del canale
offer-open = In questo canale è stata proposta una partita di «{ $game }», non ancora iniziata. Prendi posto con { $join }
no-offer = In questo canale non c’è nessuna proposta di partita; una proposta scade dopo { $minutes } minuti. Fanne una con { $offers }
already-seated = Hai già un posto
no-seat-left = Non c’è più posto: la partita proposta è iniziata. Se ne potrà iniziare un’altra quando finisce
not-the-opener = Solo { $player } può avviare questa partita
nobody-joined = Non si è ancora unito nessuno
moderators-only = Può farlo solo chi trasmette o modera il canale
bad-prefix = Un prefisso ha da 1 a 3 segni, come ! o $$, e non può cominciare con una barra, un punto o @
old-button = Quel pulsante è di una mossa o partita precedente, quindi non è cambiato nulla. { $status } mostra a che punto siamo
replay = Quella richiesta è già stata eseguita
damaged-game = La partita salvata di questo canale non si può leggere; { $endgame } la cancella
store-failed = Non è stato fatto: il database del bot non ha funzionato, e non è stato salvato nulla. Riprova
slow-store = Il database del bot è lento, quindi potrebbe essere stato fatto oppure no. Controlla con { $status }
