## Large letters. The font has A to Z with their accents, digits, and the usual signs

banner-goose = Goose
banner-winner = { $name }!

# For a name that the font cannot spell, or that is too long.
banner-cheer = Hooray!
banner-draw = Draw
banner-deadlock = Oh no!

## Around the board

part-shown = { $first } to { $last } of { $all }
how-to-leave = q leaves
thinking = Thinking... Ctrl-C stops it

# Start, in at most four letters.
start-in-short = Go
clock =
    { $state ->
        [running] { $time } left
        [paused] Paused at { $time }
       *[up] Time is up
    }

## The list of players, where every column counts

on-square = on { $square }
resting = resting
trapped = trapped
wins =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
draws =
    { $count ->
        [one] { $count } draw
       *[other] { $count } draws
    }
more-players = and { $count } more

## Long texts

read-on = Press Enter to read on:
go-on = Press Enter to go on:
scroll = The arrow keys show more

## Cards

text-for =
    { $player ->
        [computer] For the computer
       *[person] For { $player }
    }
question-for = A question for { $player }
question-number = Question { $number }
countdown =
    { $seconds ->
        [0] Answers up!
       *[other] { $seconds } s
    }
card-square = Square { $square }
answer-is = Answer: { STRONG($answer) }
you-typed = You typed: { $typed }
right = Right!
wrong = Not this time.

# What the keys do. Each stands after its key.
key-enter = Enter
key-escape = Esc
key-reveals = show the answer
key-right = right
key-wrong = wrong
key-all = all
key-nobody = nobody
key-counts = count it as right
key-goes-on = go on
key-shows-board = see the board
back-to-question = Any key brings the question back

## The end

consolation = Better luck next time!
