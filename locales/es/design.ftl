race-name = La gran carrera
quiz-name = El gran concurso
