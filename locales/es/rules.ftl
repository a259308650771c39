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
shift-ends-the-move = La casilla a la que avanzas o retrocedes así ya no te mueve ni te da otra tirada.

## Its cells. $place is one square or several, as in "5, 9 or 14", with their name if they have one.

place-named = { $squares } ({ $name })
move-again = En la casilla { $place } avanzas otra vez lo mismo.
leads-to =
    { $by ->
        [snake] En la casilla { $place } bajas a la { $to }.
        [ladder] En la casilla { $place } subes a la { $to }.
        [jump-and-throw] En la casilla { $place } saltas a la { $to } y tiras otra vez.
       *[jump] En la casilla { $place } saltas a la { $to }.
    }
lead-to-several =
    { $by ->
        [snake] En la casilla { $place } bajas: { $ways }.
        [ladder] En la casilla { $place } subes: { $ways }.
        [jump-and-throw] En la casilla { $place } saltas y tiras otra vez: { $ways }.
       *[jump] En la casilla { $place } saltas: { $ways }.
    }
way = de la { $from } a la { $to }
lead-to-each-other = En la casilla { $place } saltas a la otra y tiras otra vez.
lead-to-the-next = En la casilla { $place } saltas a la siguiente y tiras otra vez; la { $from } lleva a la { $to }.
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

## Tic-tac-toe

