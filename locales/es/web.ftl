## The first screen

app-title = El juego de la oca
app-motto = ¡Elige un juego, tira los dados y a jugar!
language-choice = Idioma
go-on = Continuar una partida
your-games = Tus propios juegos
choose-game = Elige un juego
tictactoe = Tres en raya
tictactoe-note = Para dos, o contra el ordenador
make-quiz = Crea un juego de preguntas
make-quiz-note = Un juego de mesa con tus preguntas
open-file = Abrir un archivo
open-file-note = Un tablero o una partida guardada
delete-game = Borrar esta partida: { $title }
game-deleted = Se ha borrado la partida.
deleted = Se ha borrado: { $title }
privacy = Todo se queda en este dispositivo. Sin cuenta, sin rastreo, sin internet.

## Everywhere

all-games = Todos los juegos
close = Cerrar
undo = Deshacer
cannot-open = No se puede abrir
game-not-here = Esta partida no está guardada en este navegador. Para llevar una partida a otro dispositivo, descárgala desde su menú y abre allí el archivo.
went-wrong = Algo ha salido mal
worker-failed = El navegador ha detenido una parte de esta página. Cierra algunas pestañas y recárgala.
not-stored = Este navegador no guarda tus partidas: si cierras o recargas la página, se pierden. Para conservar una, descárgala desde su menú.
other-tab = Esta partida ha seguido en otra pestaña, así que esta es ahora una copia. Se guardan las dos.

## Who plays

who-plays = ¿Quién juega?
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
first-throw = Tira para empezar. Toca una casilla para ver qué hace.
first-mark = Toca una casilla libre. Gana quien haga tres en raya.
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
       *[loss] pierde
    }
field-free = Casilla { $field }, libre
field-taken = Casilla { $field }, { $mark }

## The menu

menu = Menú
rules = Reglas
moves = Jugadas hasta ahora
no-moves = Nadie ha jugado todavía.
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

## The end

game-over = Fin
results = Resultados
missed-questions = Preguntas para repasar
see-board = Ver el tablero
play-again = Otra partida

## The console

console = Consola
command = Comando
console-welcome = Escribe un comando, como «add player Ana», «roll» o «help». El tabulador lo completa.
console-file = Ya puedes escribir «new goose { $file }» si es un tablero, o «load { $file }» si es una partida guardada.
