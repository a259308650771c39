## A round in which everyone answers

question-for-all = Pregunta para todos: { $ask }
how-to-ask = Escribe `ask` para la pregunta { $round }
how-to-judge =
    { $typed ->
        [yes] Escribe `answer` y la respuesta, o `reveal` y luego `right` o `wrong`
       *[no] Escribe `reveal`, y luego `right` y quién acertó, `right all` o `wrong`
    }
were-right = { VICTORY("Acierto") }: { $players }
were-wrong = { STRONG("Fallo") }: { $players }
throw-off = Hay empate, así que deciden los dados: { $throws }
throw-of =
    { $player ->
        [computer] { STRONG($total) } para el ordenador
       *[person] { STRONG($total) } para { $player }
    }

## The report

empty-report = En esta partida aún no se ha respondido ninguna pregunta
hardest-first = Las preguntas, empezando por las más difíciles
right-answers = Aciertos
right-of = { $right } de { $all } ({ $share })
all-questions = Todas las preguntas
report-column =
    { $column ->
        [question] Pregunta
        [answer] Respuesta
        [right] Aciertos
        [wrong] Fallos
       *[share] Porcentaje de aciertos
    }

## Refusals

round-open = antes hay que resolver la pregunta de esta ronda, con `right` o `wrong`
names-needed = todos responden, así que di quién acertó: `right <nombre>, <nombre>`, `right all` o `wrong`
computer-answers-itself = el ordenador responde por su cuenta: nombra solo a los demás
no-turns = en este tablero no hay turnos: `ask` hace una pregunta a todos, y avanza quien acierta
rounds-only = eso es para un concurso en el que todos responden, cuyo tablero tiene `turns = "together"`
quiz-only = solo un concurso tiene informe, y este juego no tiene preguntas
not-a-report = { $file } no es un informe, así que no se reemplaza; elige otro nombre
