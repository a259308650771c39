how-to-print = { $direction ->
    [portrait] Imprime en papel { $paper }, en vertical, al 100 % y sin encabezados ni pies de página. Esta nota no se imprime.
   *[landscape] Imprime en papel { $paper }, en horizontal, al 100 % y sin encabezados ni pies de página. Esta nota no se imprime.
}
miss-turns = { $turns } turnos sin tirar
turn-order = Se juega por turnos, en el orden de los números de las fichas.
drawing-a-card = Baraja las tarjetas de preguntas y ponlas boca abajo. Para cada pregunta, roba la de arriba y léela en voz alta. Cuando se acaben, vuelve a barajarlas.
who-judges = { $key ->
    [yes] Quien tenga las soluciones busca el número de la tarjeta y dice si la respuesta es correcta.
   *[no] El resto del grupo decide si la respuesta es correcta.
}
answer-key = Soluciones
open-answer = Decide el grupo.
showing-answers = A una señal, todos los equipos enseñan su respuesta a la vez: con una tarjeta de la A a la F, o por escrito.
who-marks = Quien dirige el juego dice qué equipos han acertado y los marca en la hoja de aciertos.
team = Equipo { $number }
score-sheet = Hoja de aciertos
how-to-mark = En cada ronda, anota el número de la tarjeta y marca los equipos que han acertado.
round = Ronda
card = Tarjeta
total = Aciertos
