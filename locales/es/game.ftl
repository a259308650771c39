## Numbers and lists

decimal-mark = ,
thousands-mark = .
percent = { $number } %
list-and = { $first } y { $last }
list-or =
    { $first } { $last ->
        [8] u
        [11] u
        [80] u
       *[other] o
    } { $last }

## Boards and their cells

start = Salida
title-goose = El juego de la oca
title-snakes = Serpientes y escaleras

square-named = { $square }, { $name }
unnamed-board = un tablero sin nombre

## A move. These sentences are joined by full stops, and scripts compare the English ones byte for byte.

# Where a comma is the decimal mark, "4, 2" would read as a fraction.
between-faces = { " y " }
rolls = { $player } saca { $dice }
moves =
    { $player } va de la { $from ->
        [0] { $from }
       *[other] casilla { $from }
    } a la { $to ->
        [0] { $to }
       *[other] casilla { $to }
    }
moves-by-opening =
    Con esa primera tirada, { $player } va directamente a la { $to ->
        [0] { $to }
       *[other] casilla { $to }
    }
moves-again =
    { $player } repite la jugada y llega a la { $to ->
        [0] { $to }
       *[other] casilla { $to }
    }
bounces =
    ¡{ $player } se pasa! Retrocede a la { $to ->
        [0] { $to }
       *[other] casilla { $to }
    }
jumps =
    { $player } salta a la { $to ->
        [0] { $to }
       *[other] casilla { $to }
    }
jumps-back =
    { $player } vuelve a la { $to ->
        [0] { $to }
       *[other] casilla { $to }
    }
slides =
    { $player } baja a la { $to ->
        [0] { $to }
       *[other] casilla { $to }
    }
climbs =
    { $player } sube a la { $to ->
        [0] { $to }
       *[other] casilla { $to }
    }
goes-on =
    { $player } avanza { $count } y llega a la { $to ->
        [0] { $to }
       *[other] casilla { $to }
    }
goes-back =
    { $player } retrocede { $count } y llega a la { $to ->
        [0] { $to }
       *[other] casilla { $to }
    }
would-pass =
    { $player } se pasaría de la casilla { $last } y se queda en la { $on ->
        [0] { $on }
       *[other] casilla { $on }
    }
cannot-set-out = { $player } necesita sacar { $totals } para empezar y se queda en la Salida
blocked =
    En la { $on ->
        [0] { $on }
       *[other] casilla { $on }
    } está { $other }, así que { $player } se queda en la { $stays ->
        [0] { $stays }
       *[other] casilla { $stays }
    }
swapped =
    En la { $on ->
        [0] { $on }
       *[other] casilla { $on }
    } está { $player }, que se va a la { $to ->
        [0] { $to }
       *[other] casilla { $to }
    }
swapped-out-of-trap =
    En la { $on ->
        [0] { $on }
       *[other] casilla { $on }
    } está { $player }, que queda libre y se va a la { $to ->
        [0] { $to }
       *[other] casilla { $to }
    }
rests =
    { $player } pierde { $turns ->
        [one] un turno
       *[other] { $turns } turnos
    }
trapped = { $player } no puede salir de ahí
freed = { $other } libera a { $player }, que deja atrás { $place }
unnamed-trap = la trampa
throws-again = { $player } tira otra vez
misses-turn = { $player } se queda sin tirar
misses-turn-trapped = { $player } sigue sin poder salir y no tira
stalemate = Todas las fichas están atrapadas, así que { $player } puede tirar igualmente
placed =
    { $player } se coloca en la { $to ->
        [0] { $to }
       *[other] casilla { $to }
    }

## Questions

question-for = Pregunta para { $player }: { $ask }
how-to-answer =
    { $kind ->
        [choice] Escribe `answer` y una letra
        [open] Escribe `answer` y la respuesta, o `reveal` y luego `right` (acierto) o `wrong` (fallo)
       *[judged] Decide el grupo: escribe `right` (acierto) o `wrong` (fallo)
    }
answers-rightly = { $player } { VICTORY("acierta") } y se queda en la casilla { $on }
answers-wrongly =
    { $player } { STRONG("falla") } y vuelve a la { $to ->
        [0] { $to }
       *[other] casilla { $to }
    }
the-answer-is = La respuesta es: { $answer }

## The table

players =
    { $players ->
        [0] no juega nadie
        [one] juega: { $players }
       *[other] juegan: { $players }
    }
leaves = { $player } se va; { $players }
renamed = { $was } se llama ahora { $player }
level-changed = { $player } juega ahora en nivel { $level }

# English replies call a board by its name, and the others by its title.
goose-began = Nueva partida: { $board }; { $players }
goose-on = { $board }
waiting-players = en espera: { $players }
reset = Vuelta a empezar: { $board }; no juega nadie
undone = Deshecho
redone = Rehecho
saved = Partida guardada en { $file }
loaded = Partida cargada de { $file }
reported = El informe está en { $file }
dice-corrected = nota: el dado no tiene negativos ni pasa de { $sides }, así que la tirada queda en { $faces }

## Where things stand

turn = Le toca a { $player }
turn-with-mark = Le toca a { $player } ({ $mark })
next-but-free = Ahora va { $player }, pero puede mover cualquiera
waiting-for-players = Falta alguien: `add player <nombre>` o `add computer`
wins = ¡{ $player } { VICTORY("gana!") }
draw = { STRONG("Empate") }
deadlock = Ya nadie puede tirar, así que la partida termina sin que gane nadie
stopped = La partida termina sin que gane nadie
no-players = No juega nadie
is-on =
    { $player } está en la { $square ->
        [0] { $square }
       *[other] casilla { $square }
    }
is-on-coming-from =
    { $player } está en la { $square ->
        [0] { $square }
       *[other] casilla { $square }
    } y viene de la { $previous ->
        [0] { $previous }
       *[other] casilla { $previous }
    }
token-on = { $player }: { $square }
note-resting =
    { $turns ->
        [one] un turno
       *[other] { $turns } turnos
    } más sin tirar
note-trapped = no puede salir
labelled = { $label }: { $value }
score =
    Marcador - { $scores ->
        [0] no juega nadie
       *[other] { $scores }
    }
draws = empates: { $count }
empty-log = Nadie ha movido desde que se empezó o se cargó esta partida

## Hints and odds

exact-chances = { STRONG("Probabilidades de ganar") } (exactas)
simulated-chances =
    { STRONG("Probabilidades de ganar") } (simuladas): { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }, con un margen de { $margin } puntos al 95 %
no-winner = Nadie
cut-off = Sin acabar
throws-expected = Tiradas que faltan, de media: { $throws }
endless = La partida puede no acabar nunca, así que no hay duración media.
games-cut-off =
    { $games ->
        [one] Se cortó { $games } partida
       *[other] Se cortaron { $games } partidas
    } por no acabar en { $throws } tiradas.

## Refusals

duplicate-player = { $player } ya está jugando
unknown-player = { $name }: no juega nadie con ese nombre
not-your-turn = { $player }: no es tu turno. Le toca a { $other }
over-won = la partida ha terminado: ha ganado { $player }. Escribe `new` para jugar otra
over-drawn = la partida ha terminado en empate. Escribe `new` para jugar otra
over-without-winner = la partida ha terminado: no ha ganado nadie. Escribe `new` para jugar otra
square-taken = { $player } está en la casilla { $square }, y ahí no caben dos fichas
against-yourself = { $player }: no puedes ocupar los dos puestos
not-in-game = { $player } no juega en esta partida
name-empty = un nombre necesita al menos un carácter visible
name-too-long = un nombre tiene como mucho { $most } caracteres, y este tiene { $length }
name-with-control = un nombre no puede llevar caracteres de control, y este lleva { $character }
name-damaged = este nombre lleva un carácter dañado (U+FFFD); revisa la codificación del texto
name-with-comma = un nombre con coma va entre comillas
one-at-a-time = añade los nombres de uno en uno: { $commands } (un nombre con coma va entre comillas)
table-full = no cabe nadie más: pueden jugar como mucho { $most }
nobody-playing = todavía no juega nadie; apúntate con `add player <nombre>`
no-computer = el ordenador no está jugando; añádelo con `add computer`
computer-keeps-its-name = el ordenador no cambia de nombre
zero-die = un dado va del 1 al { $sides }, no tiene 0
bad-total = el total va de 1 a { $highest }
needs-one-die = aquí se juega con un dado: escribe un número del 1 al { $sides }, no { $typed } números
needs-dice = aquí se juega con { $dice } dados: escribe { $dice } números del 1 al { $sides }, o un total de 1 a { $highest }, no { $typed } números
needs-faces = un total de { $total } desde la Salida puede ser una tirada especial, así que escribe los dados, como en `move { $name } { $faces }`
bad-square = una ficha se puede colocar de la casilla 0 (Salida) a la { $highest }; a la { $last } hay que llegar
odds-cancelled = sin probabilidades: cálculo cancelado
odds-too-hard = sin probabilidades: en este tablero el cálculo es demasiado largo
question-open = { $player } tiene que responder antes a la pregunta, con `answer`, `right` o `wrong`
no-question = no hay ninguna pregunta que responder
table-judges = esta pregunta no tiene respuesta fija, así que decide el grupo: `right` (acierto) o `wrong` (fallo)
not-a-choice = esa no es una de las opciones: escribe una letra de la A a la { $last }, o el texto de una opción
seat-empty = el puesto de { $mark } sigue libre; ocúpalo con `add player <nombre>` o `add computer`
nothing-to-undo = no hay nada que deshacer
nothing-to-redo = no hay nada que rehacer
bad-count = `log` muestra de 1 a { $most } jugadas
unknown-topic = { $typed }: ese comando no existe; `help` los muestra todos
mistyped-topic = { $typed }: ese comando no existe; ¿querías decir `{ $meant }`?
unknown-board = { $typed }: no hay tablero ni archivo con ese nombre; los tableros incluidos son { $boards }
mistyped-board = { $typed }: no hay tablero ni archivo con ese nombre; ¿querías decir `{ $meant }`?
not-a-save = { $file } no es una partida guardada, así que no se reemplaza; elige otro nombre
newer-save = { $file } es una partida de una versión más nueva, así que no se reemplaza; elige otro nombre
cannot-read = no se puede leer { $file }: { $cause }
cannot-write = no se puede escribir { $file }: { $cause }
did-you-mean = ¿querías decir { $meant }?

## Lines that cannot be read

unreadable = ¿puedes repetirlo, por favor?
expected =
    { $what ->
        [player-or-computer] aquí va `player` o `computer`
        [player] aquí va `player`
        [game] aquí va `goose`, `tictactoe` o nada más
        [level] aquí va `easy`, `medium`, `hard` o `perfect`
        [name] aquí va un nombre
        [quote] falta cerrar las comillas
        [space] entre los nombres va un espacio; un nombre con coma va entre comillas
        [two-names] van dos nombres como mucho; un nombre con espacios va entre comillas
        [number] aquí va un número entero
        [separator] aquí va una coma, un espacio o nada más
        [square] aquí va el número de una casilla
        [field] aquí va una casilla del 1 al 9
        [file] aquí va el nombre de un archivo
        [answer] aquí va una respuesta
        [end] aquí debería acabar la línea
        [to] se esperaba `to` y el nombre nuevo
       *[command] aquí va un comando; `help` los muestra todos
    }
line-too-long = la línea ocupa más de { $limit } KiB
line-not-utf8 = el byte { $byte } no es UTF-8; guarda el archivo como UTF-8
line-with-nul = la línea lleva un byte NUL, como el UTF-16 sin BOM; guarda el archivo como UTF-8
terminal-not-utf8 = el terminal ha enviado algo que no es UTF-8; configúralo en UTF-8
