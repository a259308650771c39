## Large letters. The font has A to Z with their accents, digits, and the usual signs

banner-goose = Ganzenbord
banner-winner = { $name }!

# For a name that the font cannot spell, or that is too long.
banner-cheer = Hoera!
banner-draw = Gelijk
banner-deadlock = O nee!

## Around the board

part-shown = { $first } t/m { $last } van { $all }
how-to-leave = q stopt
thinking = Even denken... Ctrl-C stopt het

# Start, in at most four letters.
start-in-short = 0
clock =
    { $state ->
        [running] Nog { $time }
        [paused] Pauze op { $time }
       *[up] De tijd is om
    }

## The list of players, where every column counts

on-square = op { $square }
resting = wacht
trapped = zit vast
wins =
    { $count ->
        [one] { $count } zege
       *[other] { $count } zeges
    }
draws = { $count } keer gelijk
more-players = en nog { $count }

## Long texts

read-on = Druk op Enter om verder te lezen:
go-on = Druk op Enter om verder te gaan:
scroll = Meer met de pijltjestoetsen

## Cards

text-for =
    { $player ->
        [computer] Voor de computer
       *[person] Voor { $player }
    }
question-for = Vraag voor { $player }
question-number = Vraag { $number }
countdown =
    { $seconds ->
        [0] Antwoorden omhoog!
       *[other] { $seconds } s
    }
card-square = Vakje { $square }
answer-is = Antwoord: { STRONG($answer) }
you-typed = Je typte: { $typed }
right = Goed!
wrong = Helaas.

# What the keys do. Each stands after its key.
key-enter = Enter
key-escape = Esc
key-reveals = toon het antwoord
key-right = goed
key-wrong = fout
key-all = allemaal
key-nobody = niemand
key-counts = toch goed rekenen
key-goes-on = verder
key-shows-board = bekijk het bord
back-to-question = Druk op een toets voor de vraag

## The end

consolation = Volgende keer beter!
