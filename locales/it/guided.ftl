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
       *[leave] esci, uscire
    }
numbered-player = Pedina { $number }

## Menus

choose-game = Scegli un gioco
or-go-on = Oppure riprendi una partita
choose-language = Scegli una lingua
choose-level = A che livello gioca il computer?
choose-opponent = Chi gioca?
or-the-computer = Oppure gioca contro il computer
language-entry = Lingua
tictactoe-summary = in due, o contro il computer
two-players = in due
two-players-summary = a turno
level-summary =
    { $level ->
        [easy] gioca a caso
        [medium] si lascia ingannare
       *[perfect] non perde mai
    }

## Prompts

ask-number = Un numero, o Invio per il n. { $number }:
ask-name = Nome n. { $number }:
ask-first-name = Chi comincia, con le { $mark }?
ask-second-name = Chi gioca con le { $mark }?
ask-throw = { $player }, premi Invio per tirare:
ask-field = { $player } ({ $mark }), la tua casella:
ask-answer = { $player }, la tua risposta, o Invio:
ask-choice = { $player }, scegli da A a { $last }:
ask-verdict = { $player } ha risposto bene? (s/n):
ask-to-count = La diamo per buona? (s/n):
ask-rematch = Un’altra partita? (s/n):

## Advice

how-to-begin-goose = Scrivi i nomi uno alla volta, oppure `computer`. Per cominciare, premi Invio senza scrivere nulla.
how-to-begin-tictactoe = A ogni turno puoi scrivere `consiglio`, `annulla`, `aiuto` o `esci`.
how-to-choose = Scrivi un numero e premi Invio, oppure scrivi `esci`.
how-to-name = Scrivi un nome e premi Invio, oppure scrivi `esci`.
how-to-throw = Premi Invio per tirare, oppure scrivi quanto hai fatto con dadi veri, come `{ $example }`.
how-to-claim = Scrivi il numero di una casella libera, da 1 a 9.
how-to-answer = Scrivi la tua risposta. Oppure dilla ad alta voce e premi Invio per vedere la soluzione.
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

winner = { $player } { VICTORY("vince!") }
place = { $place }.
standing = { $place } { $player } ({ $square })
tally =
    { $right ->
        [one] { $right } risposta giusta su { $asked }
       *[other] { $right } risposte giuste su { $asked }
    }
missed-questions = Domande da ripassare
turning-point =
    { STRONG("Il tiro decisivo:") } { $thrower } ha fatto { $dice }, { $from ->
        [0] dalla Partenza
       *[other] dalla casella { $from }
    } { $to ->
        [0] alla Partenza
       *[other] alla casella { $to }
    }. Per { $affected }, le probabilità di vincere sono passate da { $before } a { $after }.
turning-point-in-place =
    { STRONG("Il tiro decisivo:") } { $thrower } ha fatto { $dice }, restando { $on ->
        [0] alla Partenza
       *[other] alla casella { $on }
    }. Per { $affected }, le probabilità di vincere sono passate da { $before } a { $after }.
