race-name = La grande corsa
quiz-name = Il grande quiz

contents =
    { $others ->
        [questions] { $count ->
            [one] { STRONG($name) } ha { $size } caselle, di cui { $acting } con un effetto e una con una domanda.
           *[other] { STRONG($name) } ha { $size } caselle, di cui { $acting } con un effetto e { $count } con una domanda.
        }
        [texts] { $count ->
            [one] { STRONG($name) } ha { $size } caselle, di cui { $acting } con un effetto e una con un testo.
           *[other] { STRONG($name) } ha { $size } caselle, di cui { $acting } con un effetto e { $count } con un testo.
        }
       *[none] { STRONG($name) } ha { $size } caselle, di cui { $acting } con un effetto.
    }
begin-on = In ordine di turno, le pedine cominciano da: { $squares }.
game-takes =
    { $quiz ->
        [yes] In { $players } una partita dura in media { $throws } tiri: { $minutes } minuti, a { $per-throw } s per tiro e { $per-question } s per domanda.
       *[no] In { $players } una partita dura in media { $throws } tiri: { $minutes } minuti, a { $per-throw } s per tiro.
    }
game-asks = Escono { $questions } domande (tiri con domanda: { $share }; risposte giuste previste: { $right }).
questions-repeat =
    { $how ->
        [missed-only] Il mazzo ne ha { $deck }: dovrebbero tornare solo quelle sbagliate.
        [seldom] Il mazzo ne ha { $deck }: si ripeteranno di rado.
        [long-games] Il mazzo ne ha { $deck }: in una partita lunga qualcuna si ripete.
       *[most-games] Il mazzo ne ha { $deck }, quindi ci saranno ripetizioni.
    }
games-end =
    { $sure ->
        [yes] C’è sempre chi vince. Partite che finiscono entro il doppio dei tiri medi: { $share }.
       *[no] Partite che finiscono entro il doppio dei tiri medi: { $share }.
    }
seats-win = Probabilità di vincere: { $best } dal posto migliore, { $worst } dal peggiore.
long-games-simulated = Le probabilità sono esatte; la quota di partite lunghe viene da una simulazione.
all-simulated = Il calcolo esatto richiederebbe troppo tempo: i dati vengono da una simulazione, con un margine di { $margin } punti al 95%.

rounds-take =
    { $teams ->
        [one] Con una squadra (risposte giuste: { $right }) escono in media { $rounds } domande: { $minutes } minuti, a { $per-question } s per domanda e { $per-throw } s per tiro.
       *[other] Con { $teams } squadre (risposte giuste: { $right }) escono in media { $rounds } domande: { $minutes } minuti, a { $per-question } s per domanda e { $per-throw } s per tiro.
    }
ends-on-time = Partite che durano da { $least } a { $most } minuti: { $share }.
strong-team-wins =
    { $count ->
        [one] Probabilità di vincere per una squadra con il { $strong } di risposte giuste, contro un’altra con il { $others }: { $share }.
       *[other] Probabilità di vincere per una squadra con il { $strong } di risposte giuste, contro altre { $count } con il { $others }: { $share }.
    }

changes =
    { $count ->
        [0] { $reached ->
            [yes] Il tabellone non ha bisogno di modifiche.
           *[no] Il tabellone resta com’era.
        }
        [one] 1 modifica:
       *[other] { $count } modifiche:
    }
new-deck =
    { $old ->
        [0] { $count ->
            [one] Il tabellone ha un mazzo di una domanda.
           *[other] Il tabellone ha un mazzo di { $count } domande.
        }
       *[other] { $count ->
            [one] Un mazzo di una domanda sostituisce il precedente, che ne aveva { $old }.
           *[other] Un mazzo di { $count } domande sostituisce il precedente, che ne aveva { $old }.
        }
    }
new-turns =
    { $together ->
        [yes] Tutte le squadre rispondono a ogni domanda, quindi tutte cominciano dalla Partenza e nessuna salta un turno.
       *[no] Si gioca a turno, in ordine fisso.
    }
new-clock =
    { $minutes ->
        [one] L’orologio è impostato su un minuto.
       *[other] L’orologio è impostato su { $minutes } minuti.
    }
shared-squares = Le caselle si condividono: nessuna squadra ne blocca o ne manda indietro un’altra.
new-right-percent = Risposte giuste previste: { $now } invece di { $before }.
new-language = La sua lingua: { $language }.
squares-ask =
    { $squares ->
        [one] La casella { $squares } fa una domanda.
       *[other] Le caselle { $squares } fanno una domanda.
    }
head-starts =
    { $own ->
        [yes] Vantaggi: le pedine cominciano da { $now }, e non da { $before }.
       *[no] Vantaggi: le pedine cominciano da { $now }, e non tutte dalla Partenza.
    }
trap-is-rest = Casella { $square }: invece di aspettare un aiuto, si sta fermi { $turns } turni.
leads-elsewhere = Casella { $square }: porta alla casella { $now }, e non alla { $before }.
leads-now = Casella { $square }: ora porta alla casella { $now }.
check-its-text = Controlla che il suo testo vada ancora bene.
with-purpose =
    { $aims ->
        [0] { $change }
       *[other] { $change } Obiettivo: { $aims }.
    }
aim =
    { $aim ->
        [few-questions] abbastanza domande
        [no-winner] una vittoria in ogni partita
        [unfair] pari probabilità
        [too-short] una partita più lunga
        [too-long] una partita più breve
       *[overlong] meno partite interminabili
    }

nearest-board = Non si è trovato un tabellone che raggiunga tutti gli obiettivi. Questo è il più vicino.
aim-missed =
    { $aim ->
        [few-questions] Meno di un tiro su tre porta a una domanda.
        [no-winner] Alcune partite finiscono senza che nessuno vinca.
        [unfair] Le probabilità non sono pari: la più alta supera { $advantage } volte la più bassa.
        [too-short] Una partita dura { $minutes } minuti, meno di quanto richiesto ({ $wanted }).
        [too-long] Una partita dura { $minutes } minuti, più di quanto richiesto ({ $wanted }).
       *[overlong] Più del { $share } delle partite dura oltre il doppio della media.
    }
other-minutes = Chiedi `--minutes { $minutes }`.
other-pace = Prevedi `--seconds-per-throw { $seconds }`.
remedy =
    { $remedy ->
        [more-minutes] Aumenta `--minutes`.
        [fewer-minutes] Riduci `--minutes`.
        [fewer-players] Riduci `--players`.
        [quicker-throws] Riduci `--seconds-per-throw`.
        [slower-throws] Aumenta `--seconds-per-throw`.
        [more-squares] Aumenta `--squares`.
        [fewer-squares] Riduci `--squares`.
        [larger-size] Aumenta il valore `size` del tabellone.
        [smaller-size] Riduci il valore `size` del tabellone.
        [share] Scrivi `collision = "share"` nel file del tabellone.
        [way-out] Togli una trappola, o apri un varco tra i salti che riportano indietro.
       *[plain-squares] Togli l’effetto o il testo da qualche casella.
    }

needless-right-percent = Il tabellone non ha domande, quindi `--right-percent` non ha effetto.
new-track = Il quiz mantiene il nome e le domande, con un nuovo percorso per questo modo di giocare.
wrote = Salvato in { $file }.
wrote-and-kept = Salvato in { $file }; quello che c’era prima è in { $copy }.
