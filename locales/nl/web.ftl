## The first screen

app-title = Ganzenbord
app-motto = Kies een spel, gooi en spelen maar!
language-choice = Taal
go-on = Verder spelen
your-games = Je eigen spellen
choose-game = Kies een spel
tictactoe = Boter-kaas-en-eieren
tictactoe-note = Met z’n tweeën of tegen de computer
make-quiz = Maak een quiz
make-quiz-note = Een bordspel van je eigen vragen
open-file = Bestand openen
open-file-note = Een speelbord of een opgeslagen spel
delete-game = Dit spel verwijderen: { $title }
game-deleted = Het spel is verwijderd.
deleted = Verwijderd: { $title }
privacy = Alles blijft op dit apparaat. Geen account, geen tracking, geen internet nodig.

## Everywhere

all-games = Alle spellen
close = Sluiten
undo = Ongedaan maken
cannot-open = Dit kan niet worden geopend
game-not-here = Dit spel is niet in deze browser bewaard. Wil je een spel meenemen naar een ander apparaat, download het dan via het menu en open het bestand daar.
went-wrong = Er is iets misgegaan
worker-failed = De browser heeft een deel van deze pagina gestopt. Sluit een paar tabbladen en laad de pagina opnieuw.
not-stored = Deze browser bewaart je spellen niet: als je de pagina sluit of opnieuw laadt, ben je ze kwijt. Download een spel via het menu om het te houden.
other-tab = Dit spel is in een ander tabblad verdergegaan, dus dit is nu een kopie. Ze blijven allebei bewaard.

## Who plays

who-plays = Wie speelt er mee?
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
on-turn = Jij bent,
first-throw = Gooi om te beginnen. Tik op een vakje om te zien wat het doet.
first-mark = Tik op een vrij vakje. Drie op een rij wint.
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
       *[loss] verliest
    }
field-free = Vakje { $field }, vrij
field-taken = Vakje { $field }, { $mark }

## The menu

menu = Menu
rules = Spelregels
moves = De zetten tot nu toe
no-moves = Er is nog geen zet gedaan.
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

## The end

game-over = Einde
results = Uitslag
missed-questions = Vragen om nog eens te oefenen
see-board = Het speelbord bekijken
play-again = Nog een keer

## The console

console = Console
command = Opdracht
console-welcome = Typ een opdracht, zoals ‘add player Anne’, ‘roll’ of ‘help’. Tab vult hem aan.
console-file = Nu kun je ‘new goose { $file }’ typen voor een speelbord, of ‘load { $file }’ voor een opgeslagen spel.
