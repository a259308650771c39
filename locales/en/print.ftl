# On the screen only. Safari does not turn the page by itself.
how-to-print = { $direction ->
    [portrait] Print on { $paper } paper in portrait, at 100% and without headers and footers. This note is not printed.
   *[landscape] Print on { $paper } paper in landscape, at 100% and without headers and footers. This note is not printed.
}

# On a square, for two turns or more. It must be short.
miss-turns = miss { $turns } turns

# Among the rules.
turn-order = Players take turns, in the order of the numbers on their tokens.
drawing-a-card = Shuffle the question cards, and lay them face down. For each question, draw the top card and read it aloud. When none is left, shuffle them again.
who-judges = { $key ->
    [yes] Whoever keeps the answer key looks up the card’s number, and says whether the answer is right.
   *[no] The others decide whether the answer is right.
}

# The answer key.
answer-key = Answer key
open-answer = The group decides.

# Where everyone answers: two more rules, the answer cards, and the sheet for the marks.
showing-answers = At a signal, all teams show their answers at once: with an answer card from A to F, or written down.
who-marks = The quizmaster says which teams are right, and ticks them on the score sheet.
team = Team { $number }
score-sheet = Score sheet
how-to-mark = In each round, note the number of the card and tick the teams that were right.
round = Round
card = Card
total = Total
