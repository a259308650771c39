## The first screen

app-title = Il gioco dell’oca
app-motto = Scegli un gioco, tira i dadi e via!
language-choice = Lingua
go-on = Continua una partita
your-games = I tuoi giochi
choose-game = Scegli un gioco
tictactoe = Tris
tictactoe-note = In due, o contro il computer
make-quiz = Crea un quiz
make-quiz-note = Un gioco da tavolo con le tue domande
open-file = Apri un file
open-file-note = Un tabellone o una partita salvata
delete-game = Elimina questa partita: { $title }
game-deleted = La partita è stata eliminata.
deleted = Eliminato: { $title }
privacy = Tutto resta su questo dispositivo. Senza account, senza tracciamento, senza rete.

## Everywhere

all-games = Tutti i giochi
close = Chiudi
undo = Annulla
cannot-open = Impossibile aprire
game-not-here = Questa partita non è salvata in questo browser. Per portare una partita su un altro dispositivo, scaricala dal suo menu e apri lì il file.
went-wrong = Qualcosa è andato storto
worker-failed = Il browser ha fermato una parte di questa pagina. Chiudi qualche scheda e ricaricala.
not-stored = Questo browser non salva le tue partite: se chiudi o ricarichi la pagina, vanno perse. Per tenerne una, scaricala dal suo menu.
other-tab = Questa partita è andata avanti in un’altra scheda, quindi questa ora è una copia. Restano salvate entrambe.

## Who plays

who-plays = Chi gioca?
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
first-throw = Tira per cominciare. Tocca una casella per vedere cosa fa.
first-mark = Tocca una casella libera. Vince chi ne mette tre in fila.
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
       *[loss] perde
    }
field-free = Casella { $field }, libera
field-taken = Casella { $field }, { $mark }

## The menu

menu = Menu
rules = Regole
moves = Le mosse finora
no-moves = Nessuno ha ancora mosso.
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

## The end

game-over = Fine
results = Risultati
missed-questions = Domande da ripassare
see-board = Guarda il tabellone
play-again = Gioca ancora

## The console

console = Console
command = Comando
console-welcome = Scrivi un comando, come «add player Anna», «roll» o «help». Il tasto Tab lo completa.
console-file = Ora puoi scrivere «new goose { $file }» per un tabellone, o «load { $file }» per una partita salvata.
