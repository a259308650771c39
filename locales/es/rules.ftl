## The built-in boards

board-variant =
    { $board ->
        [classic] Reglas clásicas
        [snakes] Una tirada por turno
        [ladders] Con un seis se repite
        [spanish] Reglas españolas
        [french] Reglas francesas
        [english] Reglas inglesas
        [italian] Reglas italianas
        [german] Reglas alemanas
        [dutch] Reglas holandesas
       *[kata] Reglas sencillas
    }
board-summary =
    { $board ->
        [classic] como la holandesa, pero puede no ganar nadie
        [snakes] con un solo dado
        [ladders] con un seis tiras otra vez
        [spanish] la oca española: un dado, y de oca a oca
        [french] la oca francesa: quien rescata se queda
        [english] la oca inglesa, con su taberna
        [italian] la oca italiana: el puente dobla la tirada
        [german] la oca alemana: una ficha por casilla
        [dutch] la oca holandesa, con el Pozo y la Calavera
       *[kata] un ejercicio de programación: ocas y un puente
    }

## Cells

cell-name =
    { $picture ->
        [bridge] el Puente
        [inn] la Posada
        [well] el Pozo
        [maze] el Laberinto
        [prison] la Cárcel
        [skull] la Calavera
        [snake] una serpiente
        [ladder] una escalera
       *[goose] la Oca
    }

cell-symbol =
    { $symbol ->
        [question] quiz
        [goose] oca
        [again] tira
        [rest] pausa
        [trap] alto
       *[finish] META
    }
cell-legend =
    { $legend ->
        [reading] algo que leer
        [question] una pregunta
        [move-again] avanza otra vez
        [jump-ahead] salta adelante
        [jump-back] retrocede
        [slide-down] baja
        [climb-up] sube
        [jump-and-throw] salta y tira otra vez
        [go-on] avanza esas casillas
        [go-on-and-throw] avanza y tira otra vez
        [go-back] retrocede esas casillas
        [go-back-and-throw] retrocede y tira otra vez
        [throw-again] tira otra vez
        [miss-turn] pierde un turno
        [miss-turns] pierde turnos
        [trap] espera el rescate
       *[finish] la meta
    }

## The race as a whole

begin-on-start = Todas las fichas empiezan en la Salida, y gana quien llegue antes a la casilla { $last }.
begin-with-head-starts =
    Por orden de turno, las fichas empiezan en: { $squares }. Las demás, en la Salida.
    Gana quien llegue antes a la casilla { $last }.
throw =
    { $dice ->
        [1] Tiras un dado y avanzas lo que marque.
        [2] Tiras dos dados y avanzas lo que sumen.
       *[3] Tiras tres dados y avanzas lo que sumen.
    }
throw-unusual =
    { $dice ->
        [1] Tiras un dado de { $sides } caras y avanzas lo que marque.
        [2] Tiras dos dados de { $sides } caras y avanzas lo que sumen.
       *[3] Tiras tres dados de { $sides } caras y avanzas lo que sumen.
    }
enter-on = Solo dejas la Salida si sacas { $totals }.
again-on = Si sacas { $totals }, tiras otra vez.
again-on-unless-held = Si sacas { $totals }, tiras otra vez, salvo que caigas donde hay que esperar.
strict-turns = Se juega por turnos, en el orden en que cada cual se apuntó.
free-turns = Cualquiera puede mover en cualquier momento.
overshoot-bounces = Si te pasas de la casilla { $last }, retrocedes los puntos que sobren.
overshoot-stays = Si sacas más de lo justo para llegar a la { $last }, te quedas donde estás.
overshoot-wins = Si te pasas de la casilla { $last }, también ganas.
meeting-swaps = Si caes donde hay otra ficha, esa ficha va a la casilla de la que vienes.
meeting-blocks = Si la casilla ya está ocupada, te quedas donde estabas.
meeting-shares = En una casilla caben varias fichas.
opening =
    Si desde la Salida sacas { $faces }, vas directamente a la { $to ->
        [0] { $to }
       *[other] casilla { $to }
    }.
stalemate-releases = Si todas las fichas están atrapadas, tira igualmente quien tenga el turno.
shift-ends-the-move = La casilla a la que avanzas o retrocedes así ya no te mueve ni te da otra tirada.

## A quiz in which everyone answers

everyone-answers = En cada ronda, todo el mundo responde a la misma pregunta. Quien acierta tira, y quien falla se queda donde está.
extra-throw-is-free = Para una tirada extra no hay que responder.
throw-off = Si varias fichas llegan a la casilla { $last } en la misma ronda, desempatan con una tirada: gana la más alta, y quienes empatan repiten.
question-comes-back = Si falla al menos la mitad, la pregunta vuelve a salir una vez, de cinco a ocho rondas más tarde.
rounds-expected = Rondas que quedan, de media: { $rounds }
time-limit =
    { $minutes ->
        [one] Al cabo de un minuto
       *[other] Al cabo de { $minutes } minutos
    } se juega una última ronda. Gana quien vaya en cabeza; en caso de empate, decide la tirada más alta.

## Its cells. $place is one square or several, as in "5, 9 or 14", with their name if they have one.

place-named = { $squares } ({ $name })
move-again = En la casilla { $place } avanzas otra vez lo mismo.
leads-to =
    { $by ->
        [slide-down] En la casilla { $place } bajas a la { $to }.
        [climb-up] En la casilla { $place } subes a la { $to }.
        [jump-back] En la casilla { $place } vuelves a la { $to }.
        [jump-and-throw] En la casilla { $place } saltas a la { $to } y tiras otra vez.
       *[jump-ahead] En la casilla { $place } saltas a la { $to }.
    }
lead-to-several =
    { $by ->
        [slide-down] En la cabeza de una serpiente bajas: { $ways }.
        [climb-up] Al pie de una escalera subes: { $ways }.
        [jump-back] En la casilla { $place } retrocedes: { $ways }.
        [jump-and-throw] En la casilla { $place } saltas y tiras otra vez: { $ways }.
       *[jump-ahead] En la casilla { $place } saltas: { $ways }.
    }
way = de la { $from } a la { $to }
lead-to-each-other = En la casilla { $place } saltas a la otra y tiras otra vez.
lead-to-the-next = En la casilla { $place } saltas a la siguiente de estas casillas y tiras otra vez; la { $from } lleva a la { $to }.
go-on =
    En la casilla { $place } avanzas { $count ->
        [one] una casilla
       *[other] { $count } casillas
    }{ $again ->
        [yes] { " " }y tiras otra vez
       *[no] { "" }
    }.
go-back =
    En la casilla { $place } retrocedes { $count ->
        [one] una casilla
       *[other] { $count } casillas
    }{ $again ->
        [yes] { " " }y tiras otra vez
       *[no] { "" }
    }.
throw-again = En la casilla { $place } tiras otra vez.
miss-turns =
    En la casilla { $place } pierdes { $turns ->
        [one] un turno
       *[other] { $turns } turnos
    }.
trap-until-joined = En la casilla { $place } te quedas hasta que caiga allí otra ficha.
trap-until-replaced = En la casilla { $place } te quedas hasta que otra ficha ocupe tu lugar.
ask = En la casilla { $place } respondes a una pregunta. Si fallas, vuelves a donde estabas y se acaba tu turno.
race-begins = En la { $place } empieza la carrera.
something-to-read = En la casilla { $place } hay algo que leer.
nothing-happens = En la casilla { $place } no pasa nada.
win = En la casilla { $place } ganas.
