race-name = Das große Rennen
quiz-name = Das große Quiz
