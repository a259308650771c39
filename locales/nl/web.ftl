## The first screen

app-title = Ganzenbord
app-motto = Kies een spel, gooi en spelen maar!
language-choice = Taal
go-on = Verder spelen
finished-games = Afgelopen spellen
show-all = Alle { $count } tonen
copy-of = Kopie: { $title }
download-named = Dit spel downloaden: { $title }
in-this-file = Het spel in dit bestand
may-be-cleared = Deze browser kan spellen uit zichzelf wissen: Safari doet dat na een week zonder bezoek. Download wat je wilt houden.
your-games = Je eigen spellen
choose-game = Kies een spel
goose-note = De oude race door de spiraal
snakes-note = Klim omhoog, maar glij niet omlaag
grid-note = En zijn lastiger familie, met z’n tweeën of tegen de computer
make-quiz = Maak een quiz
make-quiz-note = Een bordspel van je eigen vragen
open-file = Bestand openen
delete-game = Dit spel verwijderen: { $title }
deleted = Verwijderd: { $title }
privacy = Alles blijft op dit apparaat. Geen account, geen tracking, geen internet nodig.

## Everywhere

all-games = Alle spellen
close = Sluiten
undo = Ongedaan maken
cannot-open = Dit kan niet worden geopend
is-a-picture = ‘{ $file }’ is een afbeelding.
is-no-game = In ‘{ $file }’ staan geen spel en geen vragen die hier te lezen zijn.
what-opens = Je kunt een speelbord, een opgeslagen spel of een lijst met vragen openen.
needs-script = Dit is alleen een voorbeeld. Open het bestand in een browser met JavaScript om te spelen. Op een iPhone of iPad is een bestand niet genoeg: open het spel daar via een website.
game-not-here = Dit spel is niet in deze browser bewaard. Wil je een spel meenemen naar een ander apparaat, download het dan via het menu en open het bestand daar.
went-wrong = Er is iets misgegaan
worker-failed = De browser heeft een deel van deze pagina gestopt. Sluit een paar tabbladen en laad de pagina opnieuw.
not-stored = Deze browser bewaart je spellen niet: als je de pagina sluit of opnieuw laadt, ben je ze kwijt. Download een spel via het menu, of verwijder oude om ruimte te maken.
other-tab = Dit spel is in een ander tabblad verdergegaan, dus dit is nu een kopie. Ze blijven allebei bewaard.

## Who plays

who-plays = Wie speelt er mee?
which-game = Spel
name-of-player = Naam van speler { $number }
add-player = Nog iemand
add-computer = Computer
remove-player = { $name } weghalen
opponent = Twee spelers, of het niveau van de computer
two-players = 2 spelers
no-winner-risk =
    Met { $players ->
        [one] één speler
       *[other] { $players } spelers
    } eindigt ongeveer { $share } van de spellen op dit speelbord zonder winnaar.
start = Spelen!

## Playing

throw = Gooien!
on-turn = Jouw beurt,
thinking = Even denken…
first-throw = Gooi om te beginnen. Tik op een vakje om te zien wat het doet.
first-mark = Tik op een vrij vakje.
first-drop = Tik op een kolom.
game-goes-on = Het spel gaat verder waar het gebleven was.
players = Spelers
last-moves = De laatste zetten
square =
    { $square ->
        [0] Start
       *[other] Vakje { $square }
    }
named-square = { $square } · { $name }
wins = { $wins } keer gewonnen
trapped = Zit vast
resting =
    Slaat { $turns ->
        [one] een beurt
       *[other] { $turns } beurten
    } over
board-help = Het speelbord. Met de pijltjestoetsen ga je van vakje naar vakje en hoor je wat elk vakje doet.
whole-board = Het hele speelbord tonen
follow-token = De pion volgen
real-dice = Met echte dobbelstenen spelen
what-dice-show =
    { $dice ->
        [one] Wat heb je gegooid?
       *[other] Wat heb je gegooid?
    }
die = Dobbelsteen { $number }
hint = Tip
hint-verdict =
    { $verdict ->
        [win] wint
        [draw] gelijkspel
        [unknown] onbekend
       *[loss] verliest
    }
field-free = Vakje { $field }, vrij
field-taken = Vakje { $field }, { $mark }
field-fading = Vakje { $field }, { $mark }, verdwijnt als eerste
column-free = Kolom { $column }, leeg
column-taken = Kolom { $column }, van onder af: { $marks }
hint-line = { $verdict }: { $moves }

## The menu

menu = Menu
rules = Spelregels
moves = De zetten tot nu toe
no-moves = Er is nog geen zet gedaan.
change-names = Namen wijzigen
use-names = Deze namen gebruiken
finish-now = Spel beëindigen
download-game = Spel downloaden
full-screen = Volledig scherm
speed = Snelheid
speed-slow = langzaam
speed-normal = normaal
speed-fast = snel
speed-instant = meteen
sounds = Geluid
sound-on = Geluid aanzetten
sound-off = Geluid uitzetten
chances = Winkansen

## A question

question-for = Een vraag voor { $name }
type-answer = Typ het antwoord
check-answer = Controleer
show-answer = Toon het antwoord
your-answer = Jouw antwoord:
the-answer = Het antwoord:
was-it-right = Was het goed?
right = Goed
wrong = Fout
that-is-right = Goed zo!
that-is-wrong = Helaas
continue = Verder
time-to-think = Bedenktijd

## Rounds, and the clock

round = Ronde { $round }
ask-all = Vraag!
first-round = Alle teams beantwoorden elke vraag. Wie het goed heeft, gooit en gaat vooruit.
question-for-all = Een vraag voor iedereen
who-was-right = Wie had het goed?
everybody = Allemaal
nobody = Niemand
pause-clock = De klok stilzetten
resume-clock = De klok laten lopen
time-is-up = De tijd is om!
one-last-round = Nog één ronde
last-round = Laatste ronde
last-round-over = Dat was de laatste ronde.
furthest-wins = Aan het eind wint wie het verst is.
more-minutes = Nog { $minutes } minuten

## The end

results = Uitslag
missed-questions = Vragen om nog eens te oefenen
see-board = Het speelbord bekijken
play-again = Nog een keer
turning-move = De zet die het spel kostte
show-me = Laat zien
move-played = gespeeld
move-better = beter
play-on-from-here = Speel vanaf hier verder

## The console

console = Console
command = Opdracht
console-welcome = Typ een opdracht, zoals ‘add player Anne’, ‘roll’ of ‘help’. Tab vult hem aan.
console-file = Nu kun je ‘new goose { $file }’ typen voor een speelbord, of ‘load { $file }’ voor een opgeslagen spel.
console-stop = Stoppen
console-stopped = Gestopt. Het spel staat zoals vóór die regel, en ‘undo’ begint hier opnieuw.
console-bad-seed = Het startgetal in het adres moet een geheel getal zijn, zoals in ‘#console?seed=1’. Dit spel heeft een willekeurig getal.
