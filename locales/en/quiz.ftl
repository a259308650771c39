## A round in which everyone answers

question-for-all = A question for everyone: { $ask }
how-to-ask = Type `ask` for question { $round }
how-to-judge =
    { $typed ->
        [yes] Type `answer` and the answer, or `reveal` and then `right` or `wrong`
       *[no] Type `reveal`, then `right` and who was right, `right all` or `wrong`
    }
were-right = { VICTORY("Right") }: { $players }
were-wrong = { STRONG("Wrong") }: { $players }
throw-off = A tie, so the dice decide: { $throws }
throw-of =
    { $player ->
        [computer] { STRONG($total) } for the computer
       *[person] { STRONG($total) } for { $player }
    }

## The report

empty-report = No question has been settled in this game
hardest-first = The questions, hardest first
right-answers = Right answers
right-of = { $right } of { $all } ({ $share })
all-questions = All questions
report-column =
    { $column ->
        [question] Question
        [answer] Answer
        [right] Right
        [wrong] Wrong
       *[share] Share right
    }

## Refusals

round-open = this round's question must be settled first, with `right` or `wrong`
names-needed = everyone answers this question, so say who was right: `right <name>, <name>`, `right all` or `wrong`
computer-answers-itself = the computer gives its own answers, so name only the others
no-turns = nobody has a turn on this board: `ask` puts a question to everyone, and those who are right move
rounds-only = that is for a quiz in which everyone answers, whose board has `turns = "together"`
quiz-only = only a quiz has a report, and this game has no questions
not-a-report = { $file } is not a report, so it is not replaced; choose another name
