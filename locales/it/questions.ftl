layout = { $layout ->
    [lines] una domanda per riga
    [pairs] una domanda con la sua risposta per riga
    [markdown] appunti in Markdown
    [aiken] domande con opzioni indicate da lettere (Aiken)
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
   *[ignored] non usata
}
row-skipped = La riga { $row } («{ $text }») è stata saltata. { $cause }
no-question = Manca la domanda.
is-title = Sembra un titolo.
text-too-long = Una domanda o una risposta ha al massimo { $most } caratteri.
unreadable-character = Contiene un carattere danneggiato o di controllo.
cell-error = Una delle sue formule dà errore.
too-many-cells = Ha più celle dell’intestazione. Metti tra virgolette il testo che contiene il separatore.
too-many-choices = Ci sono { $count } opzioni, e il massimo è { $most }.
no-right-choice = Nessuna opzione è indicata come giusta.
not-a-choice = La risposta giusta, «{ $answer }», non è tra le opzioni.
too-large = L’elenco supera i { $megabytes } MB. Salva solo le domande, senza immagini.
unpacks-too-large = Una volta decompresso, il file supera i { $megabytes } MB. Salva il foglio con le domande come «CSV UTF-8».
not-utf8 = La riga { $line } non è in UTF-8. Salva un foglio di calcolo come «CSV UTF-8», e un testo con la codifica UTF-8.
damaged = Il file è danneggiato o ha una password. Aprilo e salvalo di nuovo.
empty = L’elenco è vuoto. Scrivi una domanda per riga.
too-many-questions = Un tabellone contiene al massimo { $most } domande. Dividi l’elenco.
unclosed-quote = Le virgolette che aprono una cella alla riga { $line } non si chiudono alla fine della cella.
ambiguous = { $doubt ->
    [table-or-lines] Non è chiaro se ogni riga sia una domanda, o una domanda con la sua risposta.
    [which-question] Non è chiaro quale colonna contenga le domande.
    [number-or-text] Non è chiaro se la risposta giusta sia scritta per esteso, o indicata dal numero o dalla lettera di un’opzione.
    [counts-from-zero] Le opzioni giuste sembrano numerate da 0, mentre qui la prima opzione è la 1.
   *[which-answer] Non è chiaro quale colonna dia la risposta giusta.
}
not-a-table = Questo elenco non ha colonne.
bad-columns = Una sola colonna deve contenere le domande. Le risposte sbagliate richiedono una risposta giusta, le opzioni una colonna che indichi quella giusta, e il suo numero richiede delle opzioni.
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
