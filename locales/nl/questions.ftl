layout = { $layout ->
    [lines] één vraag per regel
    [pairs] een vraag met het antwoord op elke regel
    [markdown] notities in Markdown
    [test] een toets met keuzes of antwoorden
    [gift] GIFT van Moodle
    [moodle] XML van Moodle
    [docx] een Word-document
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
    [right0] nummer van de goede keuze, vanaf 0
   *[ignored] niet gebruikt
}
row-skipped = Rij { $row } (‘{ $text }’) is overgeslagen. { $cause }
no-question = De vraag ontbreekt.
is-title = Dit lijkt een titel.
text-too-long = Een vraag of antwoord heeft hoogstens { $most } tekens.
unreadable-character = Er staat een beschadigd teken of een stuurteken in.
is-stray = Dit lijkt geen vraag te zijn.
above-header = Deze staat boven de kolomkoppen.
outside-table = Deze staat niet in de tabel met vragen.
repeated = Dezelfde vraag staat in rij { $row }.
needs-picture = Er is een afbeelding, geluid of formule bij nodig die een bord niet kan tonen.
other-kind = Dit soort vraag, zoals koppelen of meerdere gaten, kan een bord niet stellen.
two-keys = De lijst geeft er twee verschillende goede antwoorden voor.
cell-error = Een formule erin geeft een fout, of is zonder uitkomst opgeslagen.
too-many-cells = Er zijn meer cellen dan kolomkoppen. Zet een tekst met het scheidingsteken erin tussen aanhalingstekens.
too-many-choices = Er zijn { $count } keuzes, en er mogen er hoogstens { $most } zijn.
no-right-choice = Geen enkele keuze is als goed aangegeven.
not-a-choice = Het goede antwoord, ‘{ $answer }’, staat niet bij de keuzes.
too-large = De lijst is groter dan { $megabytes } MB. Sla alleen de vragen op, zonder afbeeldingen.
not-utf8 = Regel { $line } is geen UTF-8. Sla een spreadsheet op als ‘CSV UTF-8’, en een tekst met de codering UTF-8.
damaged = Het bestand is beschadigd of heeft een wachtwoord. Open het en sla het opnieuw op.
empty = De lijst is leeg. Zet op elke regel of rij een vraag.
too-many-questions = Op een bord passen hoogstens { $most } vragen. Splits de lijst.
unclosed-quote = Het aanhalingsteken waarmee in regel { $line } een cel begint, wordt aan het eind van de cel niet gesloten.
ambiguous = { $doubt ->
    [table-or-lines] Het is niet duidelijk of elke regel één vraag is, of een vraag met het antwoord.
    [which-question] Het is niet duidelijk in welke kolom de vragen staan.
    [number-or-text] Het is niet duidelijk of het goede antwoord is uitgeschreven, of is aangegeven met het nummer of de letter van een keuze.
    [lines-below] Het is niet duidelijk of de regels onder een vraag het antwoord, de keuzes of andere vragen zijn.
    [unexplained] Het is niet duidelijk wat regels als deze zijn. Misschien staan er antwoorden in. Schrijf ‘Antwoord:’ voor elk antwoord, of sla de lijst op als tabel.
    [header] Het is niet duidelijk of de eerste rij de kolommen benoemt of een vraag is.
    [extra-columns] Het is niet duidelijk of de kolommen na het antwoord foute antwoorden zijn of iets anders.
    [alternatives] Het is niet duidelijk of de alternatieve antwoorden ook goed zijn.
    [counts-from-zero] Het is niet duidelijk of de keuzes vanaf 0 of vanaf 1 zijn geteld.
   *[which-answer] Het is niet duidelijk welke kolom het goede antwoord geeft.
}
not-a-table = Deze lijst heeft geen kolommen.
unpacks-too-large = Uitgepakt is het bestand groter dan { $megabytes } MB. Kopieer de vragen naar een nieuw bestand.
too-intricate = Het bestand heeft veel meer onderdelen dan een vragenlijst nodig heeft. Kopieer de vragen naar een nieuw bestand.
bad-columns = Precies één kolom moet de vragen bevatten. Bij foute antwoorden hoort een goed antwoord, en bij het nummer van de goede keuze horen keuzes.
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

left-out = { $what ->
    [sheet] Het blad ‘{ $name }’ is weggelaten.
    [hidden-sheet] Het verborgen blad ‘{ $name }’ is weggelaten.
    [hidden-rows] Verborgen rijen zijn weggelaten: { $name }.
    [hidden-columns] Verborgen kolommen zijn weggelaten: { $name }.
   *[remarks] Opmerkingen als ‘{ $name }’ zijn weggelaten.
}

read-as = { $reading ->
    [lines] Neem de regels zoals ze zijn
    [pairs] Een vraag en het antwoord, zonder keuzes
    [first-right] Het eerste antwoord is goed, de andere zijn fout
    [no-key] Er staat geen antwoord bij, dus de spelers beslissen
    [from-0] De eerste keuze is nummer 0
    [from-1] De eerste keuze is nummer 1
    [text] Het goede antwoord is uitgeschreven
    [header] De eerste rij benoemt de kolommen
    [no-header] De eerste rij is een vraag
   *[shown] De kolommen kloppen zo
}

questions-read = { $count ->
    [one] 1 vraag uit de lijst gelezen: { $layout }.
   *[other] { $count } vragen uit de lijst gelezen: { $layout }.
}
judged-questions = { $count ->
    [one] De spelers beoordelen 1 vraag zonder antwoord.
   *[other] De spelers beoordelen { $count } vragen zonder antwoord.
}
its-columns = De kolommen:
likely-columns = Misschien zijn de kolommen:
first-question = De eerste: { $ask }
first-choices = De keuzes: { $choices }
first-answer = Het antwoord: { $answers }
first-is-judged = Er is geen antwoord, dus de spelers beslissen.
more-skipped = Ook de rijen { $rows } zijn overgeslagen.
settle-it = Voeg toe om het te beslissen:
name-columns = Of benoem de kolommen zelf, zoals in --columns { $columns }
leave-out-flags = Laat --columns en --read-as weg.
