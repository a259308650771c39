layout = { $layout ->
    [lines] una domanda per riga
    [pairs] una domanda con la sua risposta per riga
    [markdown] appunti in Markdown
    [test] una verifica con le sue opzioni o risposte
    [gift] GIFT di Moodle
    [moodle] XML di Moodle
    [docx] un documento di Word
    [anki] schede di Anki
    [tab] una tabella con tabulazioni
    [semicolon] una tabella con punti e virgola
    [bar] una tabella con barre verticali
    [comma] una tabella con virgole
    [xlsx] una cartella di lavoro di Excel
   *[ods] un foglio di calcolo OpenDocument
}
layout-on-sheet = { $layout } (foglio «{ $sheet }»)
layout-with-header = { $layout }, con l’intestazione alla riga { $row }
column-role = { $role ->
    [question] domanda
    [answer] risposta giusta
    [wrong] risposta sbagliata
    [choice] opzione
    [right] numero o lettera dell’opzione giusta
    [right0] numero dell’opzione giusta, da 0
   *[ignored] non usata
}
row-skipped = La riga { $row } («{ $text }») è stata saltata. { $cause }
no-question = Manca la domanda.
is-title = Sembra un titolo.
text-too-long = Una domanda o una risposta ha al massimo { $most } caratteri.
unreadable-character = Contiene un carattere danneggiato o di controllo.
is-stray = Non sembra una domanda.
above-header = Si trova sopra l’intestazione.
outside-table = Non è nella tabella delle domande.
repeated = La stessa domanda è alla riga { $row }.
needs-picture = Richiede un’immagine, un suono o una formula che un tabellone non può mostrare.
other-kind = Un tabellone non può porre questo tipo di domanda, come gli abbinamenti o i testi con più lacune.
two-keys = L’elenco le dà due risposte giuste diverse.
cell-error = Una delle sue formule mostra un errore o è stata salvata senza risultato.
too-many-cells = Ha più celle dell’intestazione. Metti tra virgolette il testo che contiene il separatore.
too-many-choices = Ci sono { $count } opzioni, e il massimo è { $most }.
no-right-choice = Nessuna opzione è indicata come giusta.
not-a-choice = La risposta giusta, «{ $answer }», non è tra le opzioni.
too-large = L’elenco supera i { $megabytes } MB. Salva solo le domande, senza immagini.
not-utf8 = La riga { $line } non è in UTF-8. Salva un foglio di calcolo come «CSV UTF-8», e un testo con la codifica UTF-8.
damaged = Il file è danneggiato o ha una password. Aprilo e salvalo di nuovo.
empty = L’elenco è vuoto. Scrivi una domanda per riga.
too-many-questions = Un tabellone contiene al massimo { $most } domande. Dividi l’elenco.
unclosed-quote = Le virgolette che aprono una cella alla riga { $line } non si chiudono alla fine della cella.
ambiguous = { $doubt ->
    [table-or-lines] Non è chiaro se ogni riga sia una domanda, o una domanda con la sua risposta.
    [which-question] Non è chiaro quale colonna contenga le domande.
    [number-or-text] Non è chiaro se la risposta giusta sia scritta per esteso, o indicata dal numero o dalla lettera di un’opzione.
    [lines-below] Non è chiaro se le righe sotto una domanda siano la sua risposta, le sue opzioni o altre domande.
    [unexplained] Non è chiaro che cosa siano righe come queste. Potrebbero contenere delle risposte. Scrivi «Risposta:» davanti a ogni risposta, oppure salva l’elenco come tabella.
    [header] Non è chiaro se la prima riga dia il nome alle colonne o sia una domanda.
    [extra-columns] Non è chiaro se le colonne dopo la risposta siano risposte sbagliate o altro.
    [alternatives] Non è chiaro se anche le risposte alternative siano giuste.
    [counts-from-zero] Non è chiaro se le opzioni si contino da 0 o da 1.
   *[which-answer] Non è chiaro quale colonna dia la risposta giusta.
}
not-a-table = Questo elenco non ha colonne.
unpacks-too-large = Una volta decompresso, il file supera i { $megabytes } MB. Copia le domande in un nuovo file.
too-intricate = Il file ha molte più parti di quante ne servano a un elenco di domande. Copia le domande in un nuovo file.
bad-columns = Una sola colonna deve contenere le domande. Le risposte sbagliate richiedono una risposta giusta, e il numero dell’opzione giusta richiede delle opzioni.
no-questions = Nessuna riga contiene domande.
is-document = Questo è un documento ({ $kind }), non testo semplice. Salvalo come testo semplice (.txt) in UTF-8, oppure copiane il testo.
is-workbook = Questo è un foglio di calcolo ({ $kind }), non testo semplice. Salvalo come «CSV UTF-8».
is-other-format = { $format ->
    [pdf] Questo è un PDF. Copiane il testo in un file di testo semplice (.txt) in UTF-8.
    [old-office] Questo è un vecchio file di Office (.doc o .xls), o un file con password. Salva un foglio di calcolo come «CSV UTF-8», e un documento come testo semplice (.txt) in UTF-8.
    [slides] Questa è una presentazione. Copiane il testo in un file di testo semplice (.txt) in UTF-8.
    [apple] Questo è un file di Pages, Numbers o Keynote. Esportalo come CSV o come testo semplice, in UTF-8.
    [data] Sono dati di un programma (JSON o XML). Esporta le domande come foglio di calcolo o in CSV.
    [image] Questa è un’immagine. Scrivine il testo in un file di testo semplice (.txt) in UTF-8.
   *[zip] Questo è un archivio ZIP, o un documento danneggiato. Decomprimilo, oppure salva di nuovo l’elenco come «CSV UTF-8» o come testo semplice.
}

left-out = { $what ->
    [sheet] Il foglio «{ $name }» è stato tralasciato.
    [hidden-sheet] Il foglio nascosto «{ $name }» è stato tralasciato.
    [hidden-rows] Le righe nascoste sono state tralasciate: { $name }.
    [hidden-columns] Le colonne nascoste sono state tralasciate: { $name }.
   *[remarks] Le note come «{ $name }» sono state tralasciate.
}

read-as = { $reading ->
    [lines] Prendi le righe così come sono
    [pairs] Una domanda e la sua risposta, senza opzioni
    [first-right] La prima risposta è giusta, le altre sono sbagliate
    [no-key] La risposta non c’è, quindi decide chi gioca
    [from-0] La prima opzione è la numero 0
    [from-1] La prima opzione è la numero 1
    [text] La risposta giusta è scritta per esteso
    [header] La prima riga dà il nome alle colonne
    [no-header] La prima riga è una domanda
   *[shown] Le colonne sono quelle mostrate
}

questions-read = { $count ->
    [one] Letta 1 domanda dall’elenco: { $layout }.
   *[other] Lette { $count } domande dall’elenco: { $layout }.
}
judged-questions = { $count ->
    [one] Chi gioca giudica 1 domanda senza risposta.
   *[other] Chi gioca giudica { $count } domande senza risposta.
}
its-columns = Le sue colonne:
likely-columns = Forse le colonne sono:
first-question = La prima: { $ask }
first-choices = Le sue opzioni: { $choices }
first-answer = La sua risposta: { $answers }
first-is-judged = Non ha risposta, quindi decide chi gioca.
more-skipped = Sono state saltate anche le righe { $rows }.
settle-it = Per chiarirlo, aggiungi:
name-columns = Oppure indica tu le colonne, come in --columns { $columns }
leave-out-flags = Togli --columns e --read-as.
