## Large letters. The font has A to Z with their accents, digits, and ¡ ! ' -

banner-goose = Gänsespiel
banner-tictactoe = Tic-Tac-Toe
banner-winner = { $name }!

# For a name that the font cannot spell, or that is too long.
banner-cheer = Hurra!
banner-draw = Remis
banner-deadlock = Oh nein!

## Around the board

part-shown = { $first } bis { $last } von { $all }
how-to-leave = q beendet

# Start, in at most four letters.
start-in-short = Los
whose-turn = { $player } ist dran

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

text-for = Für { $player }
question-for = Frage an { $player }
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
key-counts = gelten lassen
key-goes-on = weiter
key-shows-board = Spielplan ansehen
back-to-question = Jede Taste holt die Frage zurück

## The end

consolation = Mehr Glück beim nächsten Mal!
