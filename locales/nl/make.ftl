## The three steps, and their forms

steps = Stappen
step-questions = Vragen
step-board = Speelbord
step-play = Spelen
to-board = Maak het bord
to-play = Klaar
save = Opslaan
cancel = Annuleren
less = Minder: { $what }
more = Meer: { $what }
way = Hoe wordt er gespeeld?
way-together = De hele klas tegelijk
way-together-note = Op één scherm. Elk team beantwoordt elke vraag.
way-turns = Kleine groepjes, om de beurt
way-turns-note = Wie op een vraag komt, geeft antwoord.
undo-change = Laatste wijziging ongedaan maken
redo-change = Opnieuw uitvoeren
undo-done = De wijziging is ongedaan gemaakt.
redo-done = De wijziging is terug.
unsaved-is-back = Dit had je getypt en niet opgeslagen. Met Annuleren gooi je het weg.

## A made game on the first screen

# $teams is a team-count.
quiz-note =
    { $questions ->
        [0] Een bord voor { $teams }
        [one] Eén vraag, voor { $teams }
       *[other] { $questions } vragen, voor { $teams }
    }
team-count =
    { $count ->
        [one] één team
       *[other] { $count } teams
    }
change-game = Aanpassen, afdrukken of delen: { $title }
unfinished-quiz = Een quiz die nog niet af is
unfinished-note =
    { $questions ->
        [0] Nog zonder bord
        [one] Eén vraag, nog zonder bord
       *[other] { $questions } vragen, nog zonder bord
    }

## The questions come in

your-questions = Kom maar op met je vragen
paste-help = Plak ze uit een document, of zo uit de cellen van een spreadsheet. Antwoorden mogen erbij, maar dat hoeft niet.
list-field = Je lijst met vragen
list-sample =
    Hoeveel is 7 × 8?; 56
    Welk dier is een zoogdier?; Walvis; Haai; Forel
    Wat is de hoofdstad van Italië?; Rome
use-list = Gebruik deze vragen
choose-list = Kies een bestand
write-question = Schrijf ze één voor één
try-example = Probeer een voorbeeld
list-formats = Je kunt ook een bestand hierheen slepen: Word, Excel, OpenDocument, CSV, tekst of Markdown, of een lijst voor Kahoot, Blooket, Quizlet, Anki of Moodle.
without-questions = Maak een bord zonder vragen
board-has-no-questions = In dit bordbestand staan geen vragen om toe te voegen.
settle-list-first = Uit je lijst is nog geen vraag gelezen. Geef eerst aan hoe hij gelezen moet worden.
example-title = De wereld rond
example-list =
    Vraag;Goed antwoord;Fout antwoord 1;Fout antwoord 2
    Welk dier is een zoogdier?;Walvis;Haai;Forel
    Hoeveel is 7 × 8?;56;;
    Wat is de hoofdstad van Italië?;Rome;;
    Welke planeet staat het dichtst bij de zon?;Mercurius;Venus;Mars
    Hoeveel poten heeft een spin?;8;6;10
    Welke oceaan is het grootst?;Stille Oceaan;Atlantische Oceaan;Indische Oceaan
    Wat maken bijen van nectar?;Honing;;
    In welk werelddeel leven wilde kangoeroes?;Oceanië;Afrika;Azië
    Hoeveel minuten zitten er in twee uur?;120;;
    Welke kleur krijg je van blauwe en gele verf?;Groen;;
    In welk land staan de piramides van Gizeh?;Egypte;Mexico;Griekenland
    Welke vogel kan niet vliegen?;Pinguïn;Gans;Uil
    Hoeveel vlakken heeft een kubus?;6;;
    Wat wordt een dikkopje later?;Een kikker;Een vis;Een libel
    Welke berg is het hoogst?;Mount Everest;Mont Blanc;Kilimanjaro
    Bij hoeveel graden Celsius bevriest water?;0;10;100
    In welke stad staat de Eiffeltoren?;Parijs;;
    Welk landdier is het snelst?;Jachtluipaard;Paard;Haas
    Wat is de helft van 90?;45;;
    Waar komt de zon op?;In het oosten;In het westen;In het noorden
    Wat eten reuzenpanda’s vooral?;Bamboe;Vis;Bananen
    Hoeveel dagen heeft een schrikkeljaar?;366;365;364
    Noem drie landen die aan zee liggen.;;;
    Doe een gans na!;;;

## How a list was read

list-read =
    { $count ->
        [one] Er is één vraag uit de lijst gelezen: { $layout }.
       *[other] Er zijn { $count } vragen uit de lijst gelezen: { $layout }.
    }
columns-misread = Verkeerd gelezen? Zeg wat elke kolom is
column-number = Kolom { $number }
rows-skipped =
    { $count ->
        [one] Eén rij is overgeslagen
       *[other] { $count } rijen zijn overgeslagen
    }

## The table of questions

question-count =
    { $count ->
        [one] Eén vraag
       *[other] { $count } vragen
    }
now-questions =
    { $count ->
        [one] De quiz heeft nu één vraag.
       *[other] De quiz heeft nu { $count } vragen.
    }
questions-removed =
    { $count ->
        [one] De vraag is verwijderd.
       *[other] Er zijn { $count } vragen verwijderd.
    }
questions-shown = Getoonde vragen
questions-from-to = Vraag { $first } tot en met { $last }
add-question = Nieuwe vraag
add-list = Nog een lijst
remove-questions = Alle vragen verwijderen
correct-question = Vraag { $number } verbeteren
remove-question = Vraag { $number } verwijderen
question-number = Nummer
question-actions = Verbeteren of verwijderen
question = Vraag
answers = Antwoorden
group-decides = De groep beslist
answer-number = Antwoord { $number }
answer-is-right = Antwoord { $number } is goed
remove-answer = Antwoord { $number } verwijderen
add-wrong-answer = Fout antwoord
add-right-answer = Goed antwoord
answers-help = Met foute antwoorden erbij kiezen de teams. Anders zeggen of typen ze het antwoord. Helemaal zonder antwoord beslist de groep.

## The settings

quiz-settings = Instellingen
quiz-title = Titel
teams = Teams
minutes = Minuten
board-kind = Speelbord
new-board = Een nieuw bord, op maat
traditional-boards = Traditionele borden
own-time = Een traditioneel bord heeft zijn eigen speelduur.
more-settings = Meer instellingen
seconds-per-throw = Seconden per worp
seconds-per-question = Seconden per vraag
right-percent = Verwachte goede antwoorden, in %
board-number = Nummer van het bord
bad-title = Een titel heeft hoogstens { $most } tekens, en geen beschadigde.

## The board, and what it reaches

making-board = Het bord wordt gemaakt…
another-board = Ander bord
tap-a-square = Tik op een vakje om het aan te passen.
edits-stay = Je hebt dit bord veranderd, dus de vakjes blijven bij elke instelling gelijk. ‘Ander bord’ volgt de instellingen weer.
edits-left-behind = Je namen, symbolen en teksten zijn meegenomen. Je andere wijzigingen staan niet op dit bord.
names-left-behind =
    { $count ->
        [one] Voor een van de vakjes die je een naam gaf, is hier geen plaats. Met ongedaan maken komt het terug.
       *[other] Voor { $count } van de vakjes die je een naam gaf, is hier geen plaats. Met ongedaan maken komen ze terug.
    }
squares-help = De vakjes. Met de pijltjestoetsen ga je van vakje naar vakje, en met Enter pas je er een aan.
what-it-reaches = Wat je kunt verwachten
aims-met = Het spel is eerlijk, en klaar om te spelen.
nearest-board = Een beter bord is niet gevonden. Probeer een andere speelduur, minder teams of een ander bord.
nearest-traditional = Beter is het niet gelukt. Probeer minder teams of een nieuw bord.
make-fair = Maak het weer eerlijk
about-minutes =
    { $minutes ->
        [one] Ongeveer een minuut
       *[other] Ongeveer { $minutes } minuten
    }
may-never-end = Een potje kan eindeloos duren
about-questions =
    { $count ->
        [one] Ongeveer één vraag per potje
       *[other] Ongeveer { $count } vragen per potje
    }
team-number = Team { $number }:
deck-too-large = Deze vragen passen niet op één bord. Splits de lijst.
no-room-for-questions = Dit bord heeft geen vrij vakje voor een vraag.
no-board-made = Hier viel geen bord van te maken: { $cause }

## A square

square-effect = Wat gebeurt hier?
effect-name =
    { $effect ->
        [nothing] Niets
        [question] Vraag
        [forward] Vooruit
        [back] Terug
        [again] Nog eens gooien
        [rest] Beurt overslaan
        [ladder] Ladder
        [snake] Slang
        [goose] Gans
        [jump] Sprong
       *[trap] Val
    }
effect-amount =
    { $what ->
        [squares] Hoeveel vakjes?
        [target] Naar welk vakje?
       *[turns] Hoeveel beurten?
    }
then-again = Daarna nog eens gooien
square-name = Naam
square-icon = Symbool
square-icons = Symbolen om uit te kiezen
square-text = Tekst om voor te lezen
bad-name = Een naam heeft hoogstens { $most } tekens, en geen beschadigde.
bad-icon = Een symbool is één teken of één emoji.
bad-text = Een tekst heeft hoogstens { $most } tekens, en geen beschadigde.
last-question-square = Dit is het laatste vraagvakje. Maak eerst van een ander vakje een vraagvakje.
square-refused = Zo is het bord niet te spelen. Kies een ander effect of een ander getal. ({ $cause })

## The board file

board-file = Het bordbestand
board-file-help = Het hele spel, in TOML. Wat je hier verandert, verandert het bord en de vragen.
fault-at-line = Regel { $line }: { $cause }

## Playing, printing and passing on

play-now = Nu spelen
kept-on-first-screen = Je vindt het ook terug op het beginscherm.
kept-for-now = Het staat ook op het beginscherm, maar deze browser kan het na een week zonder gebruik wissen. Download het voor de zekerheid.
back-to-board = Bekijk het bord
on-paper = Speel het op papier
paper = Papier
paper-size =
    { $paper ->
        [a4] A4
        [letter] Letter
       *[a3] A3
    }
with-answer-key = Met antwoordblad
print = Afdrukken
download-pages = Download de pagina’s
needs-larger-paper = Op dit papier worden de vakjes te klein om te lezen. Kies { $paper }.
too-large-to-print = Dit bord is te groot om af te drukken: op een vel passen hoogstens { $most } vakjes. Kies minder minuten of meer teams.
pass-it-on = Geef het door
download-page = Download het spel
download-page-note = Eén bestand dat meteen dit spel opent, ook zonder internet.
download-board = Download het bordbestand
download-board-note = Voor de terminal, of om het later hier aan te passen.
copy-link = Kopieer de link
link-copied = De link is gekopieerd.
copy-it-yourself = Deze browser laat de pagina niets kopiëren. Hier is de link, om zelf te kopiëren.
show-code = Toon de QR-code
code-picture = De QR-code van de link naar dit spel
link-needs-host = Links en QR-codes werken alleen als deze pagina op een website staat. Geef vanaf hier het gedownloade spel door.
too-long-for-link = Dit spel is te lang voor een link of een QR-code. Download het en geef het bestand door.
too-long-for-code = Het is te lang voor een QR-code. Geef de link door, of het gedownloade spel.
too-long-for-classroom = Deze link is te lang voor Google Classroom. Voeg daar het gedownloade spel toe.
answers-are-readable = Wie de link, de code of een bestand heeft, kan de antwoorden lezen.

## A link that does not open

link-is-cut = Deze link is onvolledig of beschadigd. Vraag om de hele link, of om het spel als bestand.
link-is-oversized = Deze link is langer dan de links die deze pagina maakt. Vraag om het spel als bestand.
link-is-newer = Deze link komt van een nieuwere versie van deze pagina. Open hem daar, of vraag om het spel als bestand.
link-has-no-board = In deze link zit geen speelbaar bord. ({ $cause })

## Afterwards

report = Verslag
reports = Verslagen van de potjes
report-total = Alles bij elkaar: { $figures }
download-report = Download als tabel
make-tomorrow = Maak de quiz voor morgen
tomorrow-note =
    { $missed ->
        [0] Er is geen vraag gemist, dus hij begint met de vragen die nog niet zijn gesteld. Hij rekent op { $share } goede antwoorden.
        [one] Hij bevat de gemiste vraag en daarna vragen die nog niet zijn gesteld, en rekent op { $share } goede antwoorden.
       *[other] Hij bevat de { $missed } gemiste vragen en daarna vragen die nog niet zijn gesteld, en rekent op { $share } goede antwoorden.
    }
