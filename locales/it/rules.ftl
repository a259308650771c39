## The built-in boards

board-variant =
    { $board ->
        [classic] Regole classiche
        [snakes] Un tiro per turno
        [ladders] Con un sei si tira ancora
        [spanish] Regole spagnole
        [french] Regole francesi
        [english] Regole inglesi
        [italian] Regole italiane
        [german] Regole tedesche
        [dutch] Regole olandesi
       *[kata] Regole semplici
    }
board-summary =
    { $board ->
        [classic] come l’olandese, ma può non vincere nessuno
        [snakes] con un solo dado
        [ladders] con un sei tiri ancora
        [spanish] il gioco spagnolo: un dado, di oca in oca
        [french] il gioco francese: chi libera resta dentro
        [english] il gioco inglese, con la sua taverna
        [italian] il gioco italiano: il ponte raddoppia il tiro
        [german] il gioco tedesco: una pedina per casella
        [dutch] il gioco olandese, con il Pozzo e lo Scheletro
       *[kata] un esercizio di coding: oche e un ponte
    }

## Cells

cell-name =
    { $picture ->
        [bridge] il Ponte
        [inn] la Locanda
        [well] il Pozzo
        [maze] il Labirinto
        [prison] la Prigione
        [skull] lo Scheletro
        [snake] un serpente
        [ladder] una scala
       *[goose] l’Oca
    }

cell-symbol =
    { $symbol ->
        [question] quiz
        [goose] oca
        [again] bis
        [rest] sosta
        [trap] stop
       *[finish] FINE
    }
cell-legend =
    { $legend ->
        [reading] qualcosa da leggere
        [question] una domanda
        [move-again] avanza ancora
        [jump-ahead] salta avanti
        [jump-back] torna indietro
        [slide-down] scivola giù
        [climb-up] sali
        [jump-and-throw] salta e tira ancora
        [go-on] avanza del numero indicato
        [go-on-and-throw] avanza e tira ancora
        [go-back] arretra del numero indicato
        [go-back-and-throw] arretra e tira ancora
        [throw-again] tira ancora
        [miss-turn] salta un turno
        [miss-turns] salta più turni
        [trap] aspetta i soccorsi
       *[finish] il traguardo
    }

## The race as a whole

begin-on-start = Si comincia dalla Partenza, e vince la prima pedina che si ferma sulla casella { $last }.
begin-with-head-starts =
    In ordine di turno, le pedine cominciano da: { $squares }. Le altre, dalla Partenza.
    Vince la prima pedina che si ferma sulla casella { $last }.
throw =
    { $dice ->
        [1] Tiri un dado e avanzi del numero uscito.
        [2] Tiri due dadi e avanzi della loro somma.
       *[3] Tiri tre dadi e avanzi della loro somma.
    }
throw-unusual =
    { $dice ->
        [1] Tiri un dado a { $sides } facce e avanzi del numero uscito.
        [2] Tiri due dadi a { $sides } facce e avanzi della loro somma.
       *[3] Tiri tre dadi a { $sides } facce e avanzi della loro somma.
    }
enter-on = Lasci la Partenza solo se fai { $totals }.
again-on = Se fai { $totals }, tiri ancora.
again-on-unless-held = Se fai { $totals }, tiri ancora, tranne se finisci dove si deve aspettare.
strict-turns = Si gioca a turno, nell’ordine di iscrizione.
free-turns = Chiunque può muovere in qualsiasi momento.
overshoot-bounces = Se superi la casella { $last }, torni indietro dei punti in più.
overshoot-stays = Se il tiro ti porta oltre la casella { $last }, resti dove sei.
overshoot-wins = Vinci anche se superi la casella { $last }.
meeting-swaps = Se finisci su un’altra pedina, quella va alla casella da cui vieni.
meeting-blocks = Se la casella è già occupata, resti dov’eri.
meeting-shares = Più pedine possono stare sulla stessa casella.
opening =
    Se dalla Partenza fai { $faces }, vai subito alla { $to ->
        [0] { $to }
       *[other] casella { $to }
    }.
stalemate-releases = Se tutte le pedine sono in trappola, chi è di turno tira lo stesso.
shift-ends-the-move = La casella a cui arrivi così, avanzando o arretrando, non ti sposta più e non dà un altro tiro.

## A quiz in which everyone answers

everyone-answers = A ogni round tutti rispondono alla stessa domanda. Chi dà la risposta giusta tira, e chi sbaglia resta dov’è.
extra-throw-is-free = Per un tiro in più non serve rispondere.
throw-off = Se più pedine arrivano alla casella { $last } nello stesso round, si fa uno spareggio: vince il tiro più alto, e chi pareggia tira di nuovo.
question-comes-back = Una domanda sbagliata da almeno metà del gruppo torna una volta, da cinque a otto round dopo.
rounds-expected = Round ancora previsti: { $rounds }
time-limit =
    { $minutes ->
        [one] Dopo un minuto
       *[other] Dopo { $minutes } minuti
    } si gioca un ultimo round. Vince chi è più avanti; in caso di parità decide il tiro più alto.

## Its cells. $place is one square or several, as in "5, 9 or 14", with their name if they have one.

place-named = { $squares } ({ $name })
move-again = Sulla casella { $place } avanzi di nuovo dello stesso numero.
leads-to =
    { $by ->
        [slide-down] Sulla casella { $place } scivoli alla { $to ->
                [0] { $to }
               *[other] casella { $to }
            }.
        [climb-up] Sulla casella { $place } sali alla { $to ->
                [0] { $to }
               *[other] casella { $to }
            }.
        [jump-back] Sulla casella { $place } torni alla { $to ->
                [0] { $to }
               *[other] casella { $to }
            }.
        [jump-and-throw] Sulla casella { $place } salti alla { $to ->
                [0] { $to }
               *[other] casella { $to }
            } e tiri ancora.
       *[jump-ahead] Sulla casella { $place } vai alla { $to ->
                [0] { $to }
               *[other] casella { $to }
            }.
    }
lead-to-several =
    { $by ->
        [slide-down] Sulla testa di un serpente scivoli giù: { $ways }.
        [climb-up] Ai piedi di una scala sali: { $ways }.
        [jump-back] Sulla casella { $place } torni indietro: { $ways }.
        [jump-and-throw] Sulla casella { $place } salti e tiri ancora: { $ways }.
       *[jump-ahead] Sulla casella { $place } salti: { $ways }.
    }
way =
    da { $from } { $to ->
        [0] alla { $to }
       *[other] a { $to }
    }
lead-to-each-other = Sulla casella { $place } salti all’altra e tiri ancora.
lead-to-the-next =
    Sulla casella { $place } salti alla prossima di queste caselle e tiri ancora; la casella { $from } porta alla { $to ->
        [0] { $to }
       *[other] casella { $to }
    }.
go-on =
    Sulla casella { $place } avanzi di { $count ->
        [one] una casella
       *[other] { $count } caselle
    }{ $again ->
        [yes] { " " }e tiri ancora
       *[no] { "" }
    }.
go-back =
    Sulla casella { $place } arretri di { $count ->
        [one] una casella
       *[other] { $count } caselle
    }{ $again ->
        [yes] { " " }e tiri ancora
       *[no] { "" }
    }.
throw-again = Sulla casella { $place } tiri ancora.
miss-turns =
    Sulla casella { $place } salti { $turns ->
        [one] un turno
       *[other] { $turns } turni
    }.
trap-until-joined = Sulla casella { $place } resti finché non ci arriva un’altra pedina.
trap-until-replaced = Sulla casella { $place } resti finché un’altra pedina non prende il tuo posto.
ask = Sulla casella { $place } rispondi a una domanda. Se sbagli, torni dov’eri e il tuo turno finisce.
race-begins = La corsa comincia dalla { $place }.
something-to-read = Sulla casella { $place } c’è qualcosa da leggere.
nothing-happens = Sulla casella { $place } non succede niente.
win = Sulla casella { $place } vinci.
