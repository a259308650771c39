race-name = La grande course
quiz-name = Le grand quiz
