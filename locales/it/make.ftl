## The three steps, and their forms

steps = Passaggi
step-questions = Domande
step-board = Tabellone
step-play = Gioca
to-board = Crea il tabellone
to-play = Fatto
save = Salva
cancel = Annulla
less = Meno: { $what }
more = Più: { $what }
way = Come si giocherà?
way-together = Tutta la classe insieme
way-together-note = Su un solo schermo. Ogni squadra risponde a ogni domanda.
way-turns = Piccoli gruppi, a turno
way-turns-note = Risponde chi arriva su una domanda.
undo-change = Annulla l’ultima modifica
redo-change = Ripristina
undo-done = La modifica è stata annullata.
redo-done = La modifica è stata ripristinata.
unsaved-is-back = Ecco quello che avevi scritto senza salvare. Se annulli, va perso.

## A made game on the first screen

# $teams is a team-count.
quiz-note =
    { $questions ->
        [0] Un tabellone per { $teams }
        [one] Una domanda, per { $teams }
       *[other] { $questions } domande, per { $teams }
    }
team-count =
    { $count ->
        [one] una squadra
       *[other] { $count } squadre
    }
change-game = Modifica, stampa o condividi: { $title }
unfinished-quiz = Un quiz da finire
unfinished-note =
    { $questions ->
        [0] Ancora senza tabellone
        [one] Una domanda, ancora senza tabellone
       *[other] { $questions } domande, ancora senza tabellone
    }

## The questions come in

your-questions = Aggiungi le tue domande
paste-help = Incollale da un documento, o direttamente dalle celle di un foglio di calcolo. Le risposte sono utili, ma non obbligatorie.
list-field = Il tuo elenco di domande
list-sample =
    Quanto fa 7 × 8?; 56
    Qual è il mammifero?; Balena; Squalo; Trota
    Qual è la capitale della Spagna?; Madrid
use-list = Usa queste domande
choose-list = Scegli un file
write-question = Scrivile una per una
try-example = Prova un esempio
list-formats = Puoi anche trascinare qui un file: Word, Excel, OpenDocument, CSV, testo o Markdown, oppure un elenco fatto per Kahoot, Blooket, Quizlet, Anki o Moodle.
without-questions = Crea un tabellone senza domande
board-has-no-questions = In questo file di tabellone non ci sono domande da aggiungere.
settle-list-first = Dal tuo elenco non è ancora uscita nessuna domanda. Indica prima come va letto.
example-title = Il giro del mondo
example-list =
    Domanda;Risposta giusta;Risposta sbagliata 1;Risposta sbagliata 2
    Quale di questi animali è un mammifero?;Balena;Squalo;Trota
    Quanto fa 7 × 8?;56;;
    Qual è la capitale della Spagna?;Madrid;;
    Quale pianeta è il più vicino al Sole?;Mercurio;Venere;Marte
    Quante zampe ha un ragno?;8;6;10
    Qual è l’oceano più grande?;Pacifico;Atlantico;Indiano
    Che cosa fanno le api con il nettare?;Miele;;
    In quale continente vivono i canguri selvatici?;Oceania;Africa;Asia
    Quanti minuti ci sono in due ore?;120;;
    Che colore si ottiene mescolando il blu e il giallo?;Verde;;
    In quale paese sono le piramidi di Giza?;Egitto;Messico;Grecia
    Quale di questi uccelli non sa volare?;Pinguino;Oca;Gufo
    Quanti lati ha un esagono?;6;;
    Che cosa diventa un girino?;Una rana;Un pesce;Una libellula
    Qual è la montagna più alta?;Everest;Monte Bianco;Kilimangiaro
    A quanti gradi Celsius gela l’acqua?;0;10;100
    In quale città si trova la Torre Eiffel?;Parigi;;
    Qual è l’animale terrestre più veloce?;Ghepardo;Cavallo;Lepre
    Qual è la metà di 90?;45;;
    Dove sorge il sole?;A est;A ovest;A nord
    Che cosa mangiano soprattutto i panda?;Bambù;Pesce;Banane
    Quanti giorni ha un anno bisestile?;366;365;364
    Nomina tre paesi bagnati dal mare.;;;
    Fai il verso dell’oca!;;;

## How a list was read

list-read =
    { $count ->
        [one] Dall’elenco è stata letta una domanda: { $layout }.
       *[other] Dall’elenco sono state lette { $count } domande: { $layout }.
    }
columns-misread = Letto male? Indica che cos’è ogni colonna
column-number = Colonna { $number }
rows-skipped =
    { $count ->
        [one] Una riga è stata saltata
       *[other] { $count } righe sono state saltate
    }

## The table of questions

question-count =
    { $count ->
        [one] Una domanda
       *[other] { $count } domande
    }
now-questions =
    { $count ->
        [one] Ora il quiz ha una domanda.
       *[other] Ora il quiz ha { $count } domande.
    }
questions-removed =
    { $count ->
        [one] La domanda è stata tolta.
       *[other] Sono state tolte { $count } domande.
    }
questions-shown = Domande mostrate
questions-from-to = Domande da { $first } a { $last }
add-question = Nuova domanda
add-list = Altro elenco
remove-questions = Togli tutte le domande
correct-question = Correggi la domanda { $number }
remove-question = Togli la domanda { $number }
question-number = Numero
question-actions = Correggi o togli
question = Domanda
answers = Risposte
group-decides = Decide il gruppo
answer-number = Risposta { $number }
answer-is-right = La risposta { $number } è giusta
remove-answer = Togli la risposta { $number }
add-wrong-answer = Risposta sbagliata
add-right-answer = Risposta giusta
answers-help = Se ci sono risposte sbagliate, le squadre scelgono. Altrimenti dicono o scrivono la risposta. Senza nessuna risposta, decide il gruppo.

## The settings

quiz-settings = Impostazioni
quiz-title = Titolo
teams = Squadre
minutes = Minuti
board-kind = Tabellone
new-board = Uno nuovo, su misura
traditional-boards = Tabelloni tradizionali
own-time = Un tabellone tradizionale ha la sua durata.
more-settings = Altre impostazioni
seconds-per-throw = Secondi per tiro
seconds-per-question = Secondi per domanda
right-percent = Risposte giuste previste, in %
board-number = Numero del tabellone
bad-title = Un titolo ha al massimo { $most } caratteri, e nessuno danneggiato.

## The board, and what it reaches

making-board = Il tabellone è in arrivo…
another-board = Altro tabellone
tap-a-square = Tocca una casella per modificarla.
edits-stay = Hai modificato questo tabellone, quindi le caselle non cambiano con le impostazioni. «Altro tabellone» torna a seguirle.
edits-left-behind = I tuoi nomi, le icone e i testi sono rimasti. Le altre modifiche non sono su questo tabellone.
names-left-behind =
    { $count ->
        [one] Su questo tabellone non c’è posto per una delle caselle a cui hai dato un nome. Annulla per riaverla.
       *[other] Su questo tabellone non c’è posto per { $count } delle caselle a cui hai dato un nome. Annulla per riaverle.
    }
squares-help = Le caselle. Con le frecce passi dall’una all’altra, con Invio ne modifichi una.
what-it-reaches = Che cosa aspettarsi
aims-met = Il gioco è equilibrato e pronto.
nearest-board = Non si è trovato di meglio. Prova con un’altra durata, meno squadre o un altro tabellone.
nearest-traditional = Non si è trovato di meglio. Prova con meno squadre o con un tabellone nuovo.
make-fair = Riequilibra il gioco
about-minutes =
    { $minutes ->
        [one] Circa un minuto
       *[other] Circa { $minutes } minuti
    }
may-never-end = La partita può non finire mai
about-questions =
    { $count ->
        [one] Circa una domanda a partita
       *[other] Circa { $count } domande a partita
    }
team-number = Squadra { $number }:
deck-too-large = Queste domande sono troppe per un solo tabellone. Dividi l’elenco.
no-room-for-questions = Questo tabellone non ha caselle libere per una domanda.
no-board-made = Non è stato possibile farne un tabellone: { $cause }

## A square

square-effect = Che cosa succede qui?
effect-name =
    { $effect ->
        [nothing] Niente
        [question] Domanda
        [forward] Avanti
        [back] Indietro
        [again] Tira ancora
        [rest] Salta il turno
        [ladder] Scala
        [snake] Serpente
        [goose] Oca
        [jump] Salto
       *[trap] Trappola
    }
effect-amount =
    { $what ->
        [squares] Di quante caselle?
        [target] A quale casella?
       *[turns] Quanti turni?
    }
then-again = Poi tira ancora
square-name = Nome
square-icon = Icona
square-icons = Icone a scelta
square-text = Testo da leggere ad alta voce
bad-name = Un nome ha al massimo { $most } caratteri, e nessuno danneggiato.
bad-icon = Un’icona è un solo carattere o un’emoji.
bad-text = Un testo ha al massimo { $most } caratteri, e nessuno danneggiato.
last-question-square = È l’ultima casella con una domanda. Prima mettine una su un’altra casella.
square-refused = Così non si potrebbe giocare. Scegli un altro effetto o un altro numero. ({ $cause })

## The board file

board-file = Il file del tabellone
board-file-help = Tutto il gioco, in TOML. Quello che cambi qui cambia il tabellone e le domande.
fault-at-line = Riga { $line }: { $cause }

## Playing, printing and passing on

play-now = Gioca subito
kept-on-first-screen = Lo ritrovi anche nella schermata iniziale.
kept-for-now = È anche nella schermata iniziale, ma questo browser può cancellarlo dopo una settimana di inattività. Per sicurezza, scaricalo.
back-to-board = Guarda il tabellone
on-paper = Gioca su carta
paper = Formato
paper-size =
    { $paper ->
        [a4] A4
        [letter] Letter
       *[a3] A3
    }
with-answer-key = Con le soluzioni
print = Stampa
download-pages = Scarica le pagine
needs-larger-paper = In questo formato le caselle sarebbero troppo piccole da leggere. Scegli { $paper }.
too-large-to-print = Questo tabellone è troppo grande da stampare: in un foglio stanno al massimo { $most } caselle. Scegli meno minuti o più squadre.
pass-it-on = Condividilo
download-page = Scarica il gioco
download-page-note = Un solo file, che apre subito questo gioco, anche senza rete.
download-board = Scarica il tabellone
download-board-note = Per il terminale, o per modificarlo qui un altro giorno.
copy-link = Copia il link
link-copied = Il link è stato copiato.
copy-it-yourself = Questo browser non permette alla pagina di copiarlo. Eccolo, da copiare a mano.
show-code = Mostra il codice QR
code-picture = Il codice QR del link a questo gioco
link-needs-host = Link e codici QR funzionano solo se questa pagina è su un sito web. Da qui, condividi il gioco scaricato.
too-long-for-link = Questo gioco è troppo lungo per un link o un codice QR. Scaricalo e condividi il file.
too-long-for-code = È troppo lungo per un codice QR. Condividi il link, o il gioco scaricato.
too-long-for-classroom = Questo link è troppo lungo per Google Classroom. Lì allega il gioco scaricato.
answers-are-readable = Chi ha il link, il codice o un file può leggere le risposte.

## A link that does not open

link-is-cut = Questo link è incompleto o danneggiato. Chiedi il link intero, o il gioco come file.
link-is-oversized = Questo link è più lungo di quelli che crea questa pagina. Chiedi il gioco come file.
link-is-newer = Questo link viene da una versione più recente di questa pagina. Aprilo lì, o chiedi il gioco come file.
link-has-no-board = Questo link non contiene un tabellone con cui giocare. ({ $cause })

## Afterwards

report = Resoconto
reports = Resoconti delle partite
report-total = In tutto: { $figures }
download-report = Scarica la tabella
make-tomorrow = Crea il quiz di domani
tomorrow-note =
    { $missed ->
        [0] Non ci sono domande da ripassare, quindi parte da quelle non ancora uscite. Risposte giuste previste: { $share }.
        [one] Contiene la domanda sbagliata e poi quelle non ancora uscite. Risposte giuste previste: { $share }.
       *[other] Contiene le { $missed } domande sbagliate e poi quelle non ancora uscite. Risposte giuste previste: { $share }.
    }
