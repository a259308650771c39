# What a new board is called, unless its author names it.
race-name = The Great Race
quiz-name = The Great Quiz

## What a design reaches

contents =
    { $others ->
        [questions] { $count ->
            [one] { STRONG($name) } has { $size } squares, of which { $acting } act and 1 asks a question.
           *[other] { STRONG($name) } has { $size } squares, of which { $acting } act and { $count } ask a question.
        }
        [texts] { $count ->
            [one] { STRONG($name) } has { $size } squares, of which { $acting } act and 1 has a text.
           *[other] { STRONG($name) } has { $size } squares, of which { $acting } act and { $count } have a text.
        }
       *[none] { STRONG($name) } has { $size } squares, of which { $acting } act.
    }
begin-on = In turn order, the players begin on { $squares }.
game-takes =
    { $quiz ->
        [yes] With { $players } players a game takes { $throws } throws on average: { $minutes } minutes at { $per-throw } s a throw and { $per-question } s a question.
       *[no] With { $players } players a game takes { $throws } throws on average: { $minutes } minutes at { $per-throw } s a throw.
    }
game-asks = It asks { $questions } questions, on { $share } of the throws, and counts on { $right } right answers.
# It follows a sentence on how many questions a game asks.
questions-repeat =
    { $how ->
        [missed-only] The deck has { $deck }, so only missed questions should come round again.
        [seldom] The deck has { $deck }, so none should come round again.
        [long-games] The deck has { $deck }, so some come round again in the longer games.
       *[most-games] The deck has { $deck }, so they will come round again.
    }
games-end =
    { $sure ->
        [yes] Every game has a winner, and { $share } end within twice the average number of throws.
       *[no] Of the games, { $share } end within twice the average number of throws.
    }
seats-win = The best seat wins { $best } of games, and the worst { $worst }.
long-games-simulated = The odds are exact; the share of long games is judged by simulation.
all-simulated = The exact odds would take too long, so this is judged by simulation, within { $margin } points at 95%.

## Where every team answers every question

rounds-take =
    { $teams ->
        [one] With one team and { $right } right answers a game asks { $rounds } questions on average: { $minutes } minutes at { $per-question } s a question and { $per-throw } s for its throw.
       *[other] With { $teams } teams and { $right } right answers a game asks { $rounds } questions on average: { $minutes } minutes at { $per-question } s a question and { $per-throw } s for its throw.
    }
ends-on-time = { $share } of games take from { $least } to { $most } minutes.
strong-team-wins =
    { $count ->
        [one] A team that is right { $strong } of the time wins { $share } of games against one at { $others }.
       *[other] A team that is right { $strong } of the time wins { $share } of games against { $count } at { $others }.
    }

## What mending has changed

changes =
    { $count ->
        [0] { $reached ->
            [yes] The board needs no change.
           *[no] The board is unchanged.
        }
        [one] 1 change:
       *[other] { $count } changes:
    }
new-deck =
    { $old ->
        [0] { $count ->
            [one] The board has a deck of 1 question.
           *[other] The board has a deck of { $count } questions.
        }
       *[other] { $count ->
            [one] A deck of 1 question takes the place of the board's { $old }.
           *[other] A deck of { $count } questions takes the place of the board's { $old }.
        }
    }
new-turns =
    { $together ->
        [yes] Every team answers every question, so all begin on Start and nobody misses a turn.
       *[no] The players take turns, in a strict order.
    }
new-clock =
    { $minutes ->
        [one] The clock is set to 1 minute.
       *[other] The clock is set to { $minutes } minutes.
    }
shared-squares = Squares are shared: nobody is blocked or sent back by another team.
new-right-percent = It counts on { $now } right answers, not { $before }.
new-language = Its language is { $language }.
squares-ask =
    { $squares ->
        [one] Square { $squares } asks a question.
       *[other] Squares { $squares } ask a question.
    }
head-starts =
    { $own ->
        [yes] Head starts: the players begin on { $now }, not on { $before }.
       *[no] Head starts: the players begin on { $now }, not all on Start.
    }
# $square is a number, with the name of its cell if that has one.
trap-is-rest = Square { $square }: the trap is now a rest of { $turns } turns.
leads-elsewhere = Square { $square }: it leads to { $now }, not to { $before }.
leads-now = Square { $square }: it now leads to { $now }.
check-its-text = See that its text still fits.
# $change is a sentence, and $aims a list of the next message.
with-purpose =
    { $aims ->
        [0] { $change }
       *[other] { $change } For { $aims }.
    }
aim =
    { $aim ->
        [few-questions] enough questions
        [no-winner] a winner in every game
        [unfair] fairness
        [too-short] a longer game
        [too-long] a shorter game
       *[overlong] fewer games that drag on
    }

## Aims that are missed, and what helps

nearest-board = No board was found that reaches every aim. This is the nearest.
# The page shows these too, so they name no flag.
aim-missed =
    { $aim ->
        [few-questions] Under a third of the throws draw a question.
        [no-winner] Some games end with no winner.
        [unfair] The chances are uneven: the best is over { $advantage } times the worst.
        [too-short] A game takes { $minutes } minutes, less than the { $wanted } wanted.
        [too-long] A game takes { $minutes } minutes, more than the { $wanted } wanted.
       *[overlong] Over { $share } of games last more than twice the mean.
    }
other-minutes = Ask for `--minutes { $minutes }`.
other-pace = Allow `--seconds-per-throw { $seconds }`.
remedy =
    { $remedy ->
        [more-minutes] Raise `--minutes`.
        [fewer-minutes] Lower `--minutes`.
        [fewer-players] Lower `--players`.
        [quicker-throws] Lower `--seconds-per-throw`.
        [slower-throws] Raise `--seconds-per-throw`.
        [more-squares] Raise `--squares`.
        [fewer-squares] Lower `--squares`.
        [larger-size] Give the board a larger `size`.
        [smaller-size] Give the board a smaller `size`.
        [share] Write `collision = "share"` in the board's file.
        [way-out] Take away a trap, or open a way past the jumps that lead back.
       *[plain-squares] Take the effect or the text off some squares.
    }

## The command line

needless-right-percent = The board has no questions, so `--right-percent` does nothing.
new-track = The quiz keeps its name and its questions, and gets a new track for this way of playing.
wrote = Wrote { $file }.
wrote-and-kept = Wrote { $file }, and kept what it held as { $copy }.
