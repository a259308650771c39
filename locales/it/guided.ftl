## What players may type

own-words =
    { $word ->
        [yes] sì, s
        [no] no, n
        [computer] computer
        [help] aiuto
        [rules] regole
        [undo] annulla
        [hint] consiglio
        [all] tutti, tutte
        [pause] pausa
        [finish] termina
       *[leave] esci, uscire
    }
numbered-player = Pedina { $number }
numbered-team = Squadra { $number }

## Menus

choose-game = Scegli un gioco
choose-rules = Scegli le regole
or-go-on = Oppure riprendi una partita
choose-language = Scegli una lingua
choose-level = A che livello gioca il computer?
choose-opponent = Chi gioca?
or-the-computer = Oppure gioca contro il computer
language-entry = Lingua
make-a-quiz = Crea un quiz
door-summary =
    { $door ->
        [goose] con le regole di sei paesi
        [snakes] sali e scivola fino al 100
        [grid] e i suoi parenti, come quattro in fila
       *[quiz] un gioco con le tue domande
    }
two-players = in due
two-players-summary = a turno

## Prompts

ask-number = Un numero, o Invio per il n. { $number }:
ask-name = Nome n. { $number }:
ask-first-name = Chi comincia, con le { $mark }?
ask-second-name = Chi gioca con le { $mark }?
ask-throw = { $player }, premi Invio per tirare:
ask-field =
    { $column ->
        [yes] { $player } ({ $mark }), la tua colonna:
       *[no] { $player } ({ $mark }), la tua casella:
    }
ask-answer = { $player }, la tua risposta, o Invio:
ask-choice = { $player }, scegli da A a { $last }:
ask-verdict = Risposta giusta di { $player }? (s/n):
ask-to-count = La diamo per buona? (s/n):
ask-round = Premi Invio per la domanda { $number }:
ask-to-reveal = Premi Invio per la risposta:
ask-who-was-right = Chi ha risposto bene?
ask-to-finish = Terminiamo la partita? (s/n):
ask-rematch = Un’altra partita? (s/n):
ask-to-play-on =
    { $possible ->
        [yes] Riprendiamo da qui? (s/n):
       *[no] Premi Invio per continuare:
    }

## Advice

how-to-begin-goose = Scrivi i nomi uno alla volta, oppure `computer`. Per cominciare, premi Invio senza scrivere nulla.
how-to-begin-rounds = Scrivi quante sono le squadre. Oppure scrivi i nomi uno alla volta, e poi premi Invio senza scrivere nulla.
how-to-begin-grid = A ogni turno puoi scrivere `consiglio`, `annulla`, `aiuto` o `esci`.
how-to-choose = Scrivi un numero e premi Invio, oppure scrivi `esci`.
how-to-name = Scrivi un nome e premi Invio, oppure scrivi `esci`.
how-to-throw = Premi Invio per tirare, oppure scrivi quanto hai fatto con dadi veri, come `{ $example }`.
how-to-claim =
    { $column ->
        [yes] Scrivi il numero di una colonna, da 1 a { $highest }.
       *[no] Scrivi il numero di una casella libera, da 1 a { $highest }.
    }
how-to-answer = Scrivi la tua risposta. Oppure dilla ad alta voce e premi Invio per vedere la soluzione.
how-to-play-a-round = Invio fa la domanda, e poi mostra la risposta. `termina` chiude la partita.
how-to-mark = Scrivi i numeri di chi ha risposto bene, `s` per tutti o `n` per nessuno. Dopo la `s`, i numeri sono di chi ha sbagliato.
how-to-make-a-quiz = Scrivi domande e risposte in un foglio di calcolo ed esegui `{ $command }`. Poi scrivi qui il nome del nuovo file.
how-to-report = `report classe.csv` salva chi sapeva che cosa.
time-is-up = Tempo scaduto! Giocate un ultimo giro, oppure scrivi `termina`.
how-to-see-lesson = Premi Invio per vedere quella posizione.
not-a-move = { $how } Scrivi `aiuto` per saperne di più.
everyday-words = Quasi sempre bastano `regole`, `annulla` ed `esci`.
no-such-entry = Scrivi un numero da 1 a { $last }.
one-die-shows = Il dado va da 1 a { $sides }. Scrivi il numero uscito, o premi Invio per tirare.
dice-show = Ognuno dei { $dice } dadi va da 1 a { $sides }. Scrivili, come `{ $example }`, oppure il totale, da { $dice } a { $highest }.
not-yes-or-no = Rispondi `s` o `n`.
no-reset = In una partita guidata non si azzera tutto: `new` la ricomincia e `leave` toglie qualcuno.
nobody-seated = Per giocare serve almeno un nome.
one-name-at-a-time = Un nome alla volta; un nome con la virgola va tra virgolette.
opponents-name = Questo nome è già del computer.
name-taken = Il nome { $name } è già preso. Scegline un altro.
risk-of-no-winner =
    Con { $players ->
        [one] una sola pedina
       *[other] { $players } pedine
    }, su questo tabellone può non vincere nessuno ({ $share } circa delle partite). Con `new goose { $board }` vince sempre qualcuno.

## The end

place = { $place }.
standing = { $place } { $player } ({ $square })
tally =
    { $right ->
        [one] { $right } risposta giusta su { $asked }
       *[other] { $right } risposte giuste su { $asked }
    }
missed-questions = Domande da ripassare
turning-point =
    { STRONG("Il tiro decisivo:") } { $dice } { $thrower }, { $from ->
        [0] dalla Partenza
       *[other] dalla casella { $from }
    } { $to ->
        [0] alla Partenza
       *[other] alla casella { $to }
    }. { $change }
turning-point-in-place =
    { STRONG("Il tiro decisivo:") } { $dice } { $thrower }, restando { $on ->
        [0] alla Partenza
       *[other] alla casella { $on }
    }. { $change }
chance-change =
    La probabilità di vincere { $affected } è passata { $before ->
        [0] dallo { $before }
        [1] dall’{ $before }
        [8] dall’{ $before }
        [11] dall’{ $before }
        [80] dall’{ $before }
        [81] dall’{ $before }
        [82] dall’{ $before }
        [83] dall’{ $before }
        [84] dall’{ $before }
        [85] dall’{ $before }
        [86] dall’{ $before }
        [87] dall’{ $before }
        [88] dall’{ $before }
        [89] dall’{ $before }
       *[other] dal { $before }
    } { $after ->
        [0] allo { $after }
        [1] all’{ $after }
        [8] all’{ $after }
        [11] all’{ $after }
        [80] all’{ $after }
        [81] all’{ $after }
        [82] all’{ $after }
        [83] all’{ $after }
        [84] all’{ $after }
        [85] all’{ $after }
        [86] all’{ $after }
        [87] all’{ $after }
        [88] all’{ $after }
        [89] all’{ $after }
       *[other] al { $after }
    }.
for-player =
    { $player ->
        [computer] per il computer
       *[person] per { $player }
    }
