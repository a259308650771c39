layout = { $layout ->
    [lines] één vraag per regel
    [pairs] een vraag met het antwoord op elke regel
    [markdown] notities in Markdown
    [aiken] meerkeuzevragen met letters (Aiken)
    [anki] kaartjes uit Anki
    [tab] een tabel met tabs
    [semicolon] een tabel met puntkomma’s
    [bar] een tabel met verticale strepen
    [comma] een tabel met komma’s
    [xlsx] een Excel-werkmap
   *[ods] een OpenDocument-spreadsheet
}
layout-on-sheet = { $layout } (blad ‘{ $sheet }’)
layout-with-header = { $layout }, met de kolomkoppen in rij { $row }
column-role = { $role ->
    [question] vraag
    [answer] goed antwoord
    [wrong] fout antwoord
    [choice] keuze
    [right] nummer of letter van de goede keuze
   *[ignored] niet gebruikt
}
row-skipped = Rij { $row } (‘{ $text }’) is overgeslagen. { $cause }
no-question = De vraag ontbreekt.
is-title = Dit lijkt een titel.
text-too-long = Een vraag of antwoord heeft hoogstens { $most } tekens.
unreadable-character = Er staat een beschadigd teken of een stuurteken in.
cell-error = Een formule erin geeft een fout.
too-many-cells = Er zijn meer cellen dan kolomkoppen. Zet een tekst met het scheidingsteken erin tussen aanhalingstekens.
too-many-choices = Er zijn { $count } keuzes, en er mogen er hoogstens { $most } zijn.
no-right-choice = Geen enkele keuze is als goed aangegeven.
not-a-choice = Het goede antwoord, ‘{ $answer }’, staat niet bij de keuzes.
too-large = De lijst is groter dan { $megabytes } MB. Sla alleen de vragen op, zonder afbeeldingen.
unpacks-too-large = Uitgepakt is de werkmap groter dan { $megabytes } MB. Sla het blad met de vragen op als ‘CSV UTF-8’.
not-utf8 = Regel { $line } is geen UTF-8. Sla een spreadsheet op als ‘CSV UTF-8’, en een tekst met de codering UTF-8.
damaged = Het bestand is beschadigd of heeft een wachtwoord. Open het en sla het opnieuw op.
empty = De lijst is leeg. Zet op elke regel of rij een vraag.
too-many-questions = Op een bord passen hoogstens { $most } vragen. Splits de lijst.
unclosed-quote = Het aanhalingsteken waarmee in regel { $line } een cel begint, wordt aan het eind van de cel niet gesloten.
ambiguous = { $doubt ->
    [table-or-lines] Het is niet duidelijk of elke regel één vraag is, of een vraag met het antwoord.
    [which-question] Het is niet duidelijk in welke kolom de vragen staan.
    [number-or-text] Het is niet duidelijk of het goede antwoord is uitgeschreven, of is aangegeven met het nummer of de letter van een keuze.
    [counts-from-zero] De goede keuzes lijken vanaf 0 genummerd, maar hier is de eerste keuze nummer 1.
   *[which-answer] Het is niet duidelijk welke kolom het goede antwoord geeft.
}
not-a-table = Deze lijst heeft geen kolommen.
bad-columns = Precies één kolom moet de vragen bevatten. Bij foute antwoorden hoort een goed antwoord, bij keuzes een kolom die de goede aangeeft, en bij het nummer daarvan horen keuzes.
no-questions = Geen enkele rij leverde een vraag op.
is-document = Dit is een document ({ $kind }), geen platte tekst. Sla het op als platte tekst (.txt) in UTF-8, of kopieer de tekst eruit.
is-workbook = Dit is een spreadsheet ({ $kind }), geen platte tekst. Sla hem op als ‘CSV UTF-8’.
is-other-format = { $format ->
    [pdf] Dit is een pdf. Kopieer de tekst naar een bestand met platte tekst (.txt) in UTF-8.
    [old-office] Dit is een ouder Office-bestand (.doc of .xls), of een met een wachtwoord. Sla een spreadsheet op als ‘CSV UTF-8’, en een document als platte tekst (.txt) in UTF-8.
    [slides] Dit is een presentatie. Kopieer de tekst naar een bestand met platte tekst (.txt) in UTF-8.
    [apple] Dit is een bestand van Pages, Numbers of Keynote. Exporteer het als CSV of als platte tekst, in UTF-8.
    [data] Dit zijn gegevens van een programma (JSON of XML). Exporteer de vragen als spreadsheet of als CSV.
    [image] Dit is een afbeelding. Typ de tekst over in een bestand met platte tekst (.txt) in UTF-8.
   *[zip] Dit is een ZIP-archief, of een beschadigd document. Pak het uit, of sla de lijst opnieuw op als ‘CSV UTF-8’ of als platte tekst.
}
