race-name = La gran carrera
quiz-name = El gran concurso

contents =
    { $others ->
        [questions] { $count ->
            [one] { STRONG($name) } tiene { $size } casillas, de las que { $acting } tienen efecto y una hace una pregunta.
           *[other] { STRONG($name) } tiene { $size } casillas, de las que { $acting } tienen efecto y { $count } hacen una pregunta.
        }
        [texts] { $count ->
            [one] { STRONG($name) } tiene { $size } casillas, de las que { $acting } tienen efecto y una lleva un texto.
           *[other] { STRONG($name) } tiene { $size } casillas, de las que { $acting } tienen efecto y { $count } llevan un texto.
        }
       *[none] { STRONG($name) } tiene { $size } casillas, de las que { $acting } tienen efecto.
    }
begin-on = Por orden de turno, las fichas empiezan en: { $squares }.
game-takes =
    { $quiz ->
        [yes] Con { $players } participantes, una partida dura de media { $throws } tiradas: { $minutes } minutos, a { $per-throw } s por tirada y { $per-question } s por pregunta.
       *[no] Con { $players } participantes, una partida dura de media { $throws } tiradas: { $minutes } minutos, a { $per-throw } s por tirada.
    }
game-asks = Salen { $questions } preguntas, en el { $share } de las tiradas, y se cuenta con un { $right } de aciertos.
questions-repeat =
    { $how ->
        [missed-only] El mazo tiene { $deck }: solo deberían repetirse las falladas.
        [seldom] El mazo tiene { $deck }: rara vez se repetirán.
        [long-games] El mazo tiene { $deck }: en una partida larga se repite alguna.
       *[most-games] El mazo tiene { $deck }, así que habrá repeticiones.
    }
games-end =
    { $sure ->
        [yes] Siempre gana alguien, y el { $share } de las partidas no pasa del doble de la media de tiradas.
       *[no] El { $share } de las partidas no pasa del doble de la media de tiradas.
    }
seats-win = El mejor puesto gana el { $best } de las partidas, y el peor, el { $worst }.
long-games-simulated = Las probabilidades son exactas; la proporción de partidas largas sale de una simulación.
all-simulated = El cálculo exacto tardaría demasiado, así que esto sale de una simulación, con un margen de { $margin } puntos al 95 %.

rounds-take =
    { $teams ->
        [one] Con un equipo y un { $right } de aciertos salen de media { $rounds } preguntas: { $minutes } minutos, a { $per-question } s por pregunta y { $per-throw } s por tirada.
       *[other] Con { $teams } equipos y un { $right } de aciertos salen de media { $rounds } preguntas: { $minutes } minutos, a { $per-question } s por pregunta y { $per-throw } s por tirada.
    }
ends-on-time = El { $share } de las partidas dura entre { $least } y { $most } minutos.
strong-team-wins =
    { $count ->
        [one] Un equipo con un { $strong } de aciertos gana el { $share } de las partidas frente a otro con un { $others }.
       *[other] Un equipo con un { $strong } de aciertos gana el { $share } de las partidas frente a otros { $count } con un { $others }.
    }

changes =
    { $count ->
        [0] { $reached ->
            [yes] El tablero no necesita cambios.
           *[no] El tablero queda como estaba.
        }
        [one] 1 cambio:
       *[other] { $count } cambios:
    }
new-deck =
    { $old ->
        [0] { $count ->
            [one] El tablero tiene un mazo de una pregunta.
           *[other] El tablero tiene un mazo de { $count } preguntas.
        }
       *[other] { $count ->
            [one] Un mazo de una pregunta sustituye al anterior, de { $old }.
           *[other] Un mazo de { $count } preguntas sustituye al anterior, de { $old }.
        }
    }
new-turns =
    { $together ->
        [yes] Todos los equipos responden a cada pregunta, así que todos empiezan en la Salida y nadie pierde turno.
       *[no] Se juega por turnos, en orden fijo.
    }
new-clock =
    { $minutes ->
        [one] El reloj se pone en un minuto.
       *[other] El reloj se pone en { $minutes } minutos.
    }
shared-squares = Las casillas se comparten: ningún equipo bloquea a otro ni lo hace retroceder.
new-right-percent = Se cuenta con un { $now } de aciertos, en vez de un { $before }.
new-language = Su idioma: { $language }.
squares-ask =
    { $squares ->
        [one] La casilla { $squares } hace una pregunta.
       *[other] Las casillas { $squares } hacen una pregunta.
    }
head-starts =
    { $own ->
        [yes] Ventajas: las fichas empiezan en { $now }, y no en { $before }.
       *[no] Ventajas: las fichas empiezan en { $now }, y no todas en la Salida.
    }
trap-is-rest = Casilla { $square }: en vez de esperar un rescate, se pierden { $turns } turnos.
leads-elsewhere = Casilla { $square }: lleva a la { $now }, y no a la { $before }.
leads-now = Casilla { $square }: ahora lleva a la { $now }.
check-its-text = Comprueba que su texto siga valiendo.
with-purpose =
    { $aims ->
        [0] { $change }
       *[other] { $change } Objetivo: { $aims }.
    }
aim =
    { $aim ->
        [few-questions] suficientes preguntas
        [no-winner] que siempre gane alguien
        [unfair] las mismas posibilidades
        [too-short] una partida más larga
        [too-long] una partida más corta
       *[overlong] menos partidas interminables
    }

nearest-board = No se ha encontrado un tablero que cumpla todos los objetivos. Este es el que más se acerca.
aim-missed =
    { $aim ->
        [few-questions] Menos de un tercio de las tiradas traen pregunta.
        [no-winner] Algunas partidas acaban sin que nadie gane.
        [unfair] Las posibilidades son desiguales: la mayor es más de { $advantage } veces la menor.
        [too-short] Una partida dura { $minutes } minutos, menos de lo pedido ({ $wanted }).
        [too-long] Una partida dura { $minutes } minutos, más de lo pedido ({ $wanted }).
       *[overlong] Más del { $share } de las partidas dura más del doble de la media.
    }
other-minutes = Pide `--minutes { $minutes }`.
other-pace = Cuenta con `--seconds-per-throw { $seconds }`.
remedy =
    { $remedy ->
        [more-minutes] Aumenta `--minutes`.
        [fewer-minutes] Reduce `--minutes`.
        [fewer-players] Reduce `--players`.
        [quicker-throws] Reduce `--seconds-per-throw`.
        [slower-throws] Aumenta `--seconds-per-throw`.
        [more-squares] Aumenta `--squares`.
        [fewer-squares] Reduce `--squares`.
        [larger-size] Dale al tablero un `size` mayor.
        [smaller-size] Dale al tablero un `size` menor.
        [share] Escribe `collision = "share"` en el archivo del tablero.
        [way-out] Quita una trampa, o abre un paso entre los saltos que hacen retroceder.
       *[plain-squares] Quita el efecto o el texto de algunas casillas.
    }

needless-right-percent = El tablero no tiene preguntas, así que `--right-percent` no tiene efecto.
new-track = El concurso conserva su nombre y sus preguntas, con un recorrido nuevo para esta forma de jugar.
wrote = Guardado en { $file }.
wrote-and-kept = Guardado en { $file }; lo que había queda en { $copy }.
