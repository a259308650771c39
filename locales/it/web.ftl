## The first screen

app-title = Il gioco dell’oca
app-motto = Scegli un gioco, tira i dadi e via!
language-choice = Lingua
go-on = Continua una partita
finished-games = Partite finite
show-all = Mostra tutte e { $count }
copy-of = Copia: { $title }
download-named = Scarica questa partita: { $title }
in-this-file = Il gioco di questo file
may-be-cleared = Questo browser può cancellare le partite da solo: Safari lo fa dopo una settimana senza visite. Scarica quelle che vuoi tenere.
your-games = I tuoi giochi
choose-game = Scegli un gioco
goose-note = La corsa di sempre lungo la spirale
snakes-note = Sali, e attenzione a non scivolare
grid-note = E i suoi parenti più astuti, in due o contro il computer
make-quiz = Crea un quiz
make-quiz-note = Un gioco da tavolo con le tue domande
open-file = Apri un file
delete-game = Elimina questa partita: { $title }
deleted = Eliminato: { $title }
privacy = Tutto resta su questo dispositivo. Senza account, senza tracciamento, senza rete.

## Everywhere

all-games = Tutti i giochi
close = Chiudi
undo = Annulla
cannot-open = Impossibile aprire
is-a-picture = «{ $file }» è un’immagine.
is-no-game = «{ $file }» non contiene né un gioco né domande leggibili qui.
what-opens = Puoi aprire un tabellone, una partita salvata o un elenco di domande.
needs-script = Questa è solo un’anteprima. Per giocare, apri il file in un browser con JavaScript attivo. Su iPhone o iPad un file non basta: apri il gioco da un sito web.
game-not-here = Questa partita non è salvata in questo browser. Per portare una partita su un altro dispositivo, scaricala dal suo menu e apri lì il file.
went-wrong = Qualcosa è andato storto
worker-failed = Il browser ha fermato una parte di questa pagina. Chiudi qualche scheda e ricaricala.
not-stored = Questo browser non salva le tue partite: se chiudi o ricarichi la pagina, vanno perse. Scarica una partita dal suo menu, o elimina quelle vecchie per fare spazio.
other-tab = Questa partita è andata avanti in un’altra scheda, quindi questa ora è una copia. Restano salvate entrambe.

## Who plays

who-plays = Chi gioca?
which-game = Gioco
name-of-player = Nome per il posto { $number }
add-player = Aggiungi qualcuno
add-computer = Computer
remove-player = Togli { $name }
opponent = In due, o il livello del computer
two-players = in due
no-winner-risk =
    Con { $players ->
        [one] una sola persona
       *[other] { $players } persone
    }, su questo tabellone può non vincere nessuno ({ $share } circa delle partite).
start = Si gioca!

## Playing

throw = Tira!
on-turn = Tocca a te,
thinking = Sto pensando…
first-throw = Tira per cominciare. Tocca una casella per vedere cosa fa.
first-mark = Tocca una casella libera.
first-drop = Tocca una colonna.
game-goes-on = La partita riprende da dove era rimasta.
players = Chi gioca
last-moves = Le ultime mosse
square =
    { $square ->
        [0] Partenza
       *[other] Casella { $square }
    }
named-square = { $square } · { $name }
wins =
    { $wins ->
        [one] { $wins } partita vinta
       *[other] { $wins } partite vinte
    }
trapped = In trappola
resting =
    Salta { $turns ->
        [one] un turno
       *[other] { $turns } turni
    }
board-help = Il tabellone. Le frecce vanno di casella in casella e dicono cosa fa ciascuna.
whole-board = Mostra tutto il tabellone
follow-token = Segui la pedina
real-dice = Usa dadi veri
what-dice-show =
    { $dice ->
        [one] Cosa segna il dado?
       *[other] Cosa segnano i dadi?
    }
die = Dado { $number }
hint = Consiglio
hint-verdict =
    { $verdict ->
        [win] vince
        [draw] pareggia
        [unknown] non si sa
       *[loss] perde
    }
field-free = Casella { $field }, libera
field-taken = Casella { $field }, { $mark }
field-fading = Casella { $field }, { $mark }, la prossima a sparire
column-free = Colonna { $column }, vuota
column-taken = Colonna { $column }, dal basso: { $marks }
hint-line = { $verdict }: { $moves }

## The menu

menu = Menu
rules = Regole
moves = Le mosse finora
no-moves = Nessuno ha ancora mosso.
change-names = Cambia i nomi
use-names = Usa questi nomi
finish-now = Termina la partita
download-game = Scarica la partita
full-screen = Schermo intero
speed = Velocità
speed-slow = lenta
speed-normal = normale
speed-fast = rapida
speed-instant = immediata
sounds = Suoni
sound-on = Attiva i suoni
sound-off = Disattiva i suoni
chances = Probabilità di vittoria

## A question

question-for = Una domanda per { $name }
type-answer = Scrivi la risposta
check-answer = Controlla
show-answer = Mostra la risposta
your-answer = La tua risposta:
the-answer = La risposta:
was-it-right = La risposta vale?
right = Giusto
wrong = Sbagliato
that-is-right = Esatto!
that-is-wrong = Non questa volta
continue = Avanti
time-to-think = Tempo per pensare

## Rounds, and the clock

round = Round { $round }
ask-all = Domanda!
first-round = Tutte le squadre rispondono a ogni domanda. Chi indovina tira e avanza.
question-for-all = Una domanda per tutti
who-was-right = Chi ha indovinato?
everybody = Tutti
nobody = Nessuno
pause-clock = Ferma l’orologio
resume-clock = Fai ripartire l’orologio
time-is-up = Tempo scaduto!
one-last-round = Un ultimo round
last-round = Ultimo round
last-round-over = Era l’ultimo round.
furthest-wins = Alla fine vince chi è più avanti.
more-minutes = Altri { $minutes } minuti

## The end

results = Risultati
missed-questions = Domande da ripassare
see-board = Guarda il tabellone
play-again = Gioca ancora
turning-move = La mossa che è costata la partita
show-me = Fammi vedere
move-played = giocata
move-better = migliore
play-on-from-here = Riprendi da qui

## The console

console = Console
command = Comando
console-welcome = Scrivi un comando, come «add player Anna», «roll» o «help». Il tasto Tab lo completa.
console-file = Ora puoi scrivere «new goose { $file }» per un tabellone, o «load { $file }» per una partita salvata.
console-stop = Ferma
console-stopped = Fermato. La partita è com’era prima di quella riga, e «undo» riparte da qui.
console-bad-seed = Il seme nell’indirizzo dev’essere un numero intero, come in «#console?seed=1». Questa partita ne usa uno a caso.
