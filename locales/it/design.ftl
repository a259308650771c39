race-name = La grande corsa
quiz-name = Il grande quiz
