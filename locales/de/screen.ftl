## Large letters. The font has A to Z with their accents, digits, and the usual signs

banner-goose = Gänsespiel
banner-winner = { $name }!

# For a name that the font cannot spell, or that is too long.
banner-cheer = Hurra!
banner-draw = Remis
banner-deadlock = Oh nein!

## Around the board

part-shown = { $first } bis { $last } von { $all }
how-to-leave = q beendet
thinking = Ich denke nach... Strg-C bricht ab

# Start, in at most four letters.
start-in-short = Los
clock =
    { $state ->
        [running] Noch { $time }
        [paused] Pause bei { $time }
       *[up] Die Zeit ist um
    }

## The list of players, where every column counts

on-square = auf { $square }
resting = setzt aus
trapped = sitzt fest
wins =
    { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }
draws = { $count } Unentschieden
more-players = und noch { $count }

## Long texts

read-on = Weiterlesen mit Enter:
go-on = Weiter mit Enter:
scroll = Mehr mit den Pfeiltasten

## Cards

text-for =
    { $player ->
        [computer] Für den Computer
       *[person] Für { $player }
    }
question-for = Frage an { $player }
question-number = Frage { $number }
countdown =
    { $seconds ->
        [0] Antworten hoch!
       *[other] { $seconds } s
    }
card-square = Feld { $square }
answer-is = Antwort: { STRONG($answer) }
you-typed = Du hast getippt: { $typed }
right = Richtig!
wrong = Leider nicht.

# What the keys do. Each stands after its key.
key-enter = Enter
key-escape = Esc
key-reveals = Antwort zeigen
key-right = richtig
key-wrong = falsch
key-all = alle
key-nobody = niemand
key-counts = gelten lassen
key-goes-on = weiter
key-shows-board = Spielplan ansehen
back-to-question = Jede Taste holt die Frage zurück

## The end

consolation = Mehr Glück beim nächsten Mal!
