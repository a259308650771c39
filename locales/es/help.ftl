commands = comandos disponibles:
also-written = También se escribe { $spellings }.
type-help = Escribe `help` para ver los comandos.

# What follows a command's keywords. A placeholder holds no space.
usage =
    { $usage ->
        [player] <nombre>
        [player-dice] <nombre> 4, 5
        [player-total] <nombre> <total>
        [player-square] <nombre> <casilla>
        [player-field] <nombre> <casilla>
        [field] <casilla>
        [text] <texto>
        [level] <nivel>
        [file] <archivo>
        [optional-player] { "[nombre]" }
        [optional-level] { "[nivel]" }
        [count] { "[n]" }
        [board] { "[tablero]" }
        [names] { "[nombre] [nombre]" }
        [two-names] <nombre> to <nombre>
        [players] <nombre>, <nombre>
        [optional-file] { "[archivo]" }
       *[command] { "[comando]" }
    }

# At most 46 characters, so that the list fits 80 columns.
summary =
    { $topic ->
        [add-player] unirse a la partida
        [add-computer] añadir el ordenador, con un nivel
        [remove-player] dejar la partida
        [leave] lo mismo; sin nombre, quien tiene el turno
        [move-by-dice] mover con estos dados
        [move-by-total] mover con un total
        [move] dejar que el juego tire los dados
        [roll] tirar por quien tiene el turno, o por nombre
        [place] colocar una ficha en una casilla
        [answer] responder a la pregunta
        [reveal] mostrar la respuesta
        [right] dar la respuesta por buena
        [wrong] dar la respuesta por mala
        [move-to-field] marcar una casilla
        [tic] marcar una casilla por quien tiene el turno
        [hint] adónde lleva cada casilla libre
        [level] elegir easy, medium, hard o perfect
        [board] dibujar el tablero
        [status] dónde está cada ficha y a quién le toca
        [log] las últimas jugadas de esta partida
        [score] victorias y empates hasta ahora
        [rules] explicar el juego
        [odds] la probabilidad de ganar de cada cual
        [new] otra partida, con la misma gente
        [new-goose] la oca, en un tablero incluido o un archivo
        [new-tictactoe] jugar al tres en raya
        [new-four] jugar al cuatro en raya
        [new-vanishing] jugar con marcas que desaparecen
        [new-reverse] jugar al tres en raya al revés
        [endgame] terminar sin que gane nadie
        [reset] como al principio, sin nadie
        [undo] deshacer el último cambio
        [redo] rehacer lo que deshizo `undo`
        [save] guardar la partida en un archivo
        [load] seguir con una partida guardada
        [help] esta lista, o más sobre un comando
        [rename] cambiar el nombre de alguien
        [ask] hacer la siguiente pregunta a todos
        [right-players] decir quién acertó
        [report] quién acertó cada pregunta
        [finish] terminar ya: gana quien va delante
       *[exit] salir del programa
    }

# For commands that share a line of the list, by the last of them.
joint-summary =
    { $topic ->
        [status] ver el tablero; las posiciones y el turno
        [score] las últimas jugadas; victorias y empates
        [new-reverse] jugar a otro juego de alinear
        [odds] explicar el juego; probabilidades de ganar
        [reveal] responder; mostrar la respuesta
        [wrong] decidir si se ha acertado
        [finish] terminar sin victoria; gana quien va delante
        [reset] deshacer; rehacer; empezar de cero
        [exit] más sobre un comando; salir del programa
       *[load] guardar la partida; seguir con ella
    }
details =
    { $topic ->
        [add-player] Entras en la Salida, también a media partida, u ocupas un puesto libre en el tres en raya. Un nombre puede llevar espacios; si lleva coma, va entre comillas.
        [add-computer] Juega en cuanto le toca. En los juegos de alinear, a `easy` se le escapan cosas, `medium` gana y bloquea pero cae en una doble amenaza, `hard` la ve venir, y `perfect`, el habitual, no comete errores.
        [remove-player] En la oca, el resto sigue jugando. En el tres en raya gana quien se queda.
        [leave] Hace lo mismo que `remove player`.
        [move-by-dice] Escribe un número por dado, como `4, 5`, `4 5` o `4+5`. El signo no cuenta, y ningún dado vale más que su cara más alta.
        [move-by-total] El total va de 1 a lo máximo que pueden sumar los dados.
        [move] Con `--seed N` al arrancar, las tiradas se pueden repetir.
        [roll] Se sigue el orden en que cada cual se apuntó.
        [place] Sirve para montar un reto, o una partida empezada en un tablero de verdad. Ninguna casilla tiene efecto.
        [answer] Las mayúsculas y el punto final no cuentan; las tildes, sí. Una opción se da por su texto o por su letra.
        [reveal] No cambia nada. Después escribe `right` o `wrong`.
        [right] La jugada vale. `undo` deshace la decisión.
        [wrong] La ficha vuelve a donde estaba, y pasa el turno.
        [move-to-field] Las casillas van del 1 al 9, fila por fila, desde arriba a la izquierda. En el cuatro en raya, indica la columna, del 1 al 7.
        [tic] Basta con escribir el número de la casilla.
        [hint] Victoria, empate o derrota jugando lo mejor posible, y en cuántas jugadas. Al principio del cuatro en raya, puede que de alguna jugada no se sepa.
        [level] La partida sigue donde está.
        [board] Con `--ascii` al arrancar se dibuja con caracteres sencillos.
        [status] Al terminar dice quién ha ganado.
        [log] Muestra 20, o las que pidas, hasta 1000.
        [score] Sigue contando de una partida a otra, hasta `reset`.
        [rules] En la oca, las frases salen del propio tablero.
        [odds] Son exactas si eso lleva menos de un segundo, y si no, simuladas. No cambia nada.
        [new] En el tres en raya se intercambian X y O. El tablero de un archivo se vuelve a leer.
        [new-goose] Sin tablero, usa el último. `goose_game boards` muestra los incluidos.
        [new-tictactoe] X y O son para los dos primeros nombres, salvo que digas otros; un nombre con espacios va entre comillas. Un puesto libre es para el siguiente `add player`.
        [new-four] Las fichas caen por 7 columnas, y gana quien alinee cuatro. Pueden seguir nombres, como tras `new tictactoe`.
        [new-vanishing] La cuarta marca de cada cual borra su más antigua, que se muestra como (x) u (o). Pueden seguir nombres, como tras `new tictactoe`.
        [new-reverse] Pierde quien haga tres en raya. Pueden seguir nombres, como tras `new tictactoe`.
        [endgame] `new` la empieza de nuevo.
        [reset] `undo` lo recupera todo.
        [undo] Llega hasta 1000 pasos atrás. Si deshaces una tirada y la repites, salen los mismos dados.
        [redo] Tras un cambio nuevo ya no se puede rehacer.
        [save] El archivo guarda también el tablero. Solo reemplaza a otra partida guardada.
        [load] Si el archivo no sirve, la partida actual se mantiene.
        [help] Por ejemplo: `help move`.
        [rename] Conserva su casilla, su color y sus victorias.
        [ask] Tiran todos los que aciertan. Una pregunta que falla la mitad vuelve una vez.
        [right-players] Da nombres, o números por orden de llegada. `right all` son todos, y `wrong` nadie.
        [report] Primero van las más difíciles. Con un archivo escribe CSV para una hoja de cálculo, y solo reemplaza otro informe.
        [finish] En caso de empate deciden los dados. Una pregunta abierta se descarta.
       *[exit] También termina un guion. En un terminal, Ctrl-D hace lo mismo.
    }
