# What a new board is called, unless its author names it.

race-name = The Great Race
quiz-name = The Great Quiz
