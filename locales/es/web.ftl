## The first screen

app-title = El juego de la oca
app-motto = ¡Elige un juego, tira los dados y a jugar!
language-choice = Idioma
go-on = Continuar una partida
finished-games = Partidas terminadas
show-all = Ver las { $count }
copy-of = Copia: { $title }
download-named = Descargar esta partida: { $title }
in-this-file = El juego de este archivo
may-be-cleared = Este navegador puede borrar las partidas por su cuenta: Safari lo hace tras una semana sin visitas. Descarga las que quieras conservar.
your-games = Tus propios juegos
choose-game = Elige un juego
goose-note = La carrera de siempre, de oca en oca
snakes-note = Sube, y cuidado con resbalar
grid-note = Y sus parientes con más truco, para dos o contra el ordenador
make-quiz = Crea un juego de preguntas
make-quiz-note = Un juego de mesa con tus preguntas
open-file = Abrir un archivo
delete-game = Borrar esta partida: { $title }
deleted = Se ha borrado: { $title }
privacy = Todo se queda en este dispositivo. Sin cuenta, sin rastreo, sin internet.

## Everywhere

all-games = Todos los juegos
close = Cerrar
undo = Deshacer
cannot-open = No se puede abrir
is-a-picture = «{ $file }» es una imagen.
is-no-game = «{ $file }» no contiene ningún juego ni preguntas que se puedan leer aquí.
what-opens = Puedes abrir un tablero, una partida guardada o una lista de preguntas.
needs-script = Esto es solo una vista previa. Para jugar, abre el archivo en un navegador con JavaScript activado. En un iPhone o iPad no se puede jugar desde un archivo: abre allí el juego desde una página web.
game-not-here = Esta partida no está guardada en este navegador. Para llevar una partida a otro dispositivo, descárgala desde su menú y abre allí el archivo.
went-wrong = Algo ha salido mal
worker-failed = El navegador ha detenido una parte de esta página. Cierra algunas pestañas y recárgala.
not-stored = Este navegador no guarda tus partidas: si cierras o recargas la página, se pierden. Descarga una partida desde su menú, o borra las antiguas para hacer sitio.
other-tab = Esta partida ha seguido en otra pestaña, así que esta es ahora una copia. Se guardan las dos.

## Who plays

who-plays = ¿Quién juega?
which-game = Juego
name-of-player = Nombre para el puesto { $number }
add-player = Añadir a alguien
add-computer = Ordenador
remove-player = Quitar a { $name }
opponent = Para dos, o el nivel del ordenador
two-players = para dos
no-winner-risk =
    Con { $players ->
        [one] una sola persona
       *[other] { $players } personas
    }, cerca del { $share } de las partidas en este tablero terminan sin que gane nadie.
start = ¡A jugar!

## Playing

throw = ¡Tira!
on-turn = Te toca,
thinking = Pensando…
first-throw = Tira para empezar. Toca una casilla para ver qué hace.
first-mark = Toca una casilla libre.
first-drop = Toca una columna.
game-goes-on = La partida sigue donde se quedó.
players = Participantes
last-moves = Las últimas jugadas
square =
    { $square ->
        [0] Salida
       *[other] Casilla { $square }
    }
named-square = { $square } · { $name }
wins =
    { $wins ->
        [one] { $wins } partida ganada
       *[other] { $wins } partidas ganadas
    }
trapped = No puede salir
resting =
    Pierde { $turns ->
        [one] un turno
       *[other] { $turns } turnos
    }
board-help = El tablero. Las flechas van de casilla en casilla y dicen qué hace cada una.
whole-board = Ver todo el tablero
follow-token = Seguir la ficha
real-dice = Usar dados de verdad
what-dice-show =
    { $dice ->
        [one] ¿Qué ha salido en el dado?
       *[other] ¿Qué ha salido en los dados?
    }
die = Dado { $number }
hint = Pista
hint-verdict =
    { $verdict ->
        [win] gana
        [draw] empata
        [unknown] no se sabe
       *[loss] pierde
    }
field-free = Casilla { $field }, libre
field-taken = Casilla { $field }, { $mark }
field-fading = Casilla { $field }, { $mark }, la próxima en desaparecer
column-free = Columna { $column }, vacía
column-taken = Columna { $column }, desde abajo: { $marks }
hint-line = { $verdict }: { $moves }

## The menu

menu = Menú
rules = Reglas
moves = Jugadas hasta ahora
no-moves = Nadie ha jugado todavía.
change-names = Cambiar los nombres
use-names = Usar estos nombres
finish-now = Terminar la partida
download-game = Descargar la partida
full-screen = Pantalla completa
speed = Velocidad
speed-slow = lenta
speed-normal = normal
speed-fast = rápida
speed-instant = al instante
sounds = Sonidos
sound-on = Activar los sonidos
sound-off = Quitar los sonidos
chances = Probabilidades de ganar

## A question

question-for = Una pregunta para { $name }
type-answer = Escribe la respuesta
check-answer = Comprobar
show-answer = Ver la respuesta
your-answer = Tu respuesta:
the-answer = La respuesta:
was-it-right = ¿Vale la respuesta?
right = Bien
wrong = Mal
that-is-right = ¡Correcto!
that-is-wrong = Esta vez no
continue = Seguir
time-to-think = Tiempo para pensar

## Rounds, and the clock

round = Ronda { $round }
ask-all = ¡Pregunta!
first-round = Todos los equipos responden a cada pregunta. Los que aciertan tiran y avanzan.
question-for-all = Una pregunta para todos
who-was-right = ¿Quién ha acertado?
everybody = Todos
nobody = Nadie
pause-clock = Parar el reloj
resume-clock = Poner el reloj en marcha
time-is-up = ¡Se acabó el tiempo!
one-last-round = Una última ronda
last-round = Última ronda
last-round-over = Esa era la última ronda.
furthest-wins = Al terminar, gana quien vaya más adelante.
more-minutes = { $minutes } minutos más

## The end

results = Resultados
missed-questions = Preguntas para repasar
see-board = Ver el tablero
play-again = Otra partida
turning-move = La jugada decisiva
show-me = Verlo
move-played = jugada
move-better = mejor
play-on-from-here = Seguir desde aquí

## The console

console = Consola
command = Comando
console-welcome = Escribe un comando, como «add player Ana», «roll» o «help». El tabulador lo completa.
console-file = Ya puedes escribir «new goose { $file }» si es un tablero, o «load { $file }» si es una partida guardada.
console-stop = Parar
console-stopped = Detenido. La partida está como antes de esa línea, y «undo» empieza de nuevo desde aquí.
console-bad-seed = La semilla de la dirección debe ser un número entero, como en «#console?seed=1». Esta partida usa una al azar.
