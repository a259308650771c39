how-to-print = { $direction ->
    [portrait] Stampa su carta { $paper }, in verticale, al 100% e senza intestazioni né piè di pagina. Questa nota non viene stampata.
   *[landscape] Stampa su carta { $paper }, in orizzontale, al 100% e senza intestazioni né piè di pagina. Questa nota non viene stampata.
}
miss-turns = salta { $turns } turni
turn-order = Si gioca a turno, nell’ordine dei numeri sulle pedine.
drawing-a-card = Mescola le carte delle domande e mettile a faccia in giù. Per ogni domanda pesca la prima carta e leggila ad alta voce. Quando finiscono, mescolale di nuovo.
who-judges = { $key ->
    [yes] Chi tiene le soluzioni cerca il numero della carta e dice se la risposta è giusta.
   *[no] Il resto del gruppo decide se la risposta è giusta.
}
answer-key = Soluzioni
open-answer = Decide il gruppo.
showing-answers = Al segnale, tutte le squadre mostrano insieme la risposta: con un cartellino dalla A alla F, oppure per iscritto.
who-marks = Chi conduce il gioco dice quali squadre hanno risposto bene e le segna sul foglio segnapunti.
team = Squadra { $number }
score-sheet = Foglio segnapunti
how-to-mark = A ogni round annota il numero della carta e segna le squadre che hanno risposto bene.
round = Round
card = Carta
total = Totale
