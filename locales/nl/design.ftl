race-name = De grote race
quiz-name = De grote quiz
