## Large letters. The font has A to Z with their accents, digits, and the usual signs

banner-goose = L’Oca
banner-winner = { $name }!

# For a name that the font cannot spell, or that is too long.
banner-cheer = Evviva!
banner-draw = Pari
banner-deadlock = Oh no!

## Around the board

part-shown = { $first }-{ $last } di { $all }
how-to-leave = q per uscire
thinking = Sto pensando... Ctrl-C per fermare

# Start, in at most four letters.
start-in-short = Via
clock =
    { $state ->
        [running] Ancora { $time }
        [paused] In pausa: { $time }
       *[up] Tempo scaduto
    }

## The list of players, where every column counts

on-square =
    { $square ->
        [0] al via
       *[other] sulla { $square }
    }
resting = in sosta
trapped = in trappola
wins =
    { $count ->
        [one] { $count } vittoria
       *[other] { $count } vittorie
    }
draws =
    { $count ->
        [one] { $count } pareggio
       *[other] { $count } pareggi
    }
more-players = e { $count } in più

## Long texts

read-on = Premi Invio per leggere il resto:
go-on = Premi Invio per continuare:
scroll = Scorri con le frecce

## Cards

text-for =
    { $player ->
        [computer] Per il computer
       *[person] Per { $player }
    }
question-for = Domanda per { $player }
question-number = Domanda { $number }
countdown =
    { $seconds ->
        [0] Su le risposte!
       *[other] { $seconds } s
    }
card-square = Casella { $square }
answer-is = Risposta: { STRONG($answer) }
you-typed = Hai scritto: { $typed }
right = Esatto!
wrong = Non questa volta.

# What the keys do. Each stands after its key.
key-enter = Invio
key-escape = Esc
key-reveals = mostra la risposta
key-right = giusto
key-wrong = sbagliato
key-all = tutti
key-nobody = nessuno
key-counts = accetta la risposta
key-goes-on = continua
key-shows-board = guarda il tabellone
back-to-question = Un tasto per tornare alla domanda

## The end

consolation = Andrà meglio la prossima volta!
