## The three steps, and their forms

steps = Pasos
step-questions = Preguntas
step-board = Tablero
step-play = Jugar
to-board = Crear el tablero
to-play = Listo
save = Guardar
cancel = Cancelar
less = Menos: { $what }
more = Más: { $what }
way = ¿Cómo se va a jugar?
way-together = Toda la clase a la vez
way-together-note = En una pantalla. Todos los equipos responden a cada pregunta.
way-turns = Grupos pequeños, por turnos
way-turns-note = Responde quien cae en una pregunta.
undo-change = Deshacer el último cambio
redo-change = Rehacer
undo-done = Se ha deshecho el cambio.
redo-done = Se ha rehecho el cambio.
unsaved-is-back = Esto es lo que escribiste sin guardar. Si cancelas, se descarta.

## A made game on the first screen

# $teams is a team-count.
quiz-note =
    { $questions ->
        [0] Un tablero para { $teams }
        [one] Una pregunta, para { $teams }
       *[other] { $questions } preguntas, para { $teams }
    }
team-count =
    { $count ->
        [one] un equipo
       *[other] { $count } equipos
    }
change-game = Cambiar, imprimir o compartir: { $title }
unfinished-quiz = Un juego sin terminar
unfinished-note =
    { $questions ->
        [0] Aún sin tablero
        [one] Una pregunta, aún sin tablero
       *[other] { $questions } preguntas, aún sin tablero
    }

## The questions come in

your-questions = Añade tus preguntas
paste-help = Pégalas desde un documento o directamente desde las celdas de una hoja de cálculo. Pueden llevar respuesta, pero no hace falta.
list-field = Tu lista de preguntas
list-sample =
    ¿Cuánto es 7 × 8?; 56
    ¿Cuál es un mamífero?; Ballena; Tiburón; Trucha
    ¿Cuál es la capital de Italia?; Roma
use-list = Usar estas preguntas
choose-list = Elegir un archivo
write-question = Escribirlas una a una
try-example = Probar un ejemplo
list-formats = También puedes soltar aquí un archivo: Word, Excel, OpenDocument, CSV, texto o Markdown, o una lista hecha para Kahoot, Blooket, Quizlet, Anki o Moodle.
without-questions = Crear un tablero sin preguntas
board-has-no-questions = Este archivo de tablero no tiene preguntas que añadir.
settle-list-first = Tu lista aún no ha dado ninguna pregunta. Indica primero cómo hay que leerla.
example-title = La vuelta al mundo
example-list =
    Pregunta;Respuesta correcta;Respuesta incorrecta 1;Respuesta incorrecta 2
    ¿Cuál de estos animales es un mamífero?;Ballena;Tiburón;Trucha
    ¿Cuánto es 7 × 8?;56;;
    ¿Cuál es la capital de Italia?;Roma;;
    ¿Qué planeta está más cerca del Sol?;Mercurio;Venus;Marte
    ¿Cuántas patas tiene una araña?;8;6;10
    ¿Cuál es el océano más grande?;Pacífico;Atlántico;Índico
    ¿Qué hacen las abejas con el néctar?;Miel;;
    ¿En qué continente viven los canguros salvajes?;Oceanía;África;Asia
    ¿Cuántos minutos hay en dos horas?;120;;
    ¿Qué color sale al mezclar pintura azul y amarilla?;Verde;;
    ¿En qué país están las pirámides de Guiza?;Egipto;México;Grecia
    ¿Cuál de estas aves no puede volar?;Pingüino;Oca;Búho
    ¿Cuántos lados tiene un hexágono?;6;;
    ¿En qué se convierte un renacuajo?;En una rana;En un pez;En una libélula
    ¿Cuál es la montaña más alta?;Everest;Mont Blanc;Kilimanjaro
    ¿A cuántos grados Celsius se congela el agua?;0;10;100
    ¿En qué ciudad está la torre Eiffel?;París;;
    ¿Cuál es el animal terrestre más rápido?;Guepardo;Caballo;Liebre
    ¿Cuál es la mitad de 90?;45;;
    ¿Por dónde sale el sol?;Por el este;Por el oeste;Por el norte
    ¿Qué comen sobre todo los osos panda?;Bambú;Pescado;Plátanos
    ¿Cuántos días tiene un año bisiesto?;366;365;364
    Di tres países que tengan mar.;;;
    ¡Grazna como una oca!;;;

## How a list was read

list-read =
    { $count ->
        [one] Se ha leído una pregunta de la lista: { $layout }.
       *[other] Se han leído { $count } preguntas de la lista: { $layout }.
    }
columns-misread = ¿Se ha leído mal? Di qué es cada columna
column-number = Columna { $number }
rows-skipped =
    { $count ->
        [one] Se ha omitido una fila
       *[other] Se han omitido { $count } filas
    }

## The table of questions

question-count =
    { $count ->
        [one] Una pregunta
       *[other] { $count } preguntas
    }
now-questions =
    { $count ->
        [one] Ahora el juego tiene una pregunta.
       *[other] Ahora el juego tiene { $count } preguntas.
    }
questions-removed =
    { $count ->
        [one] Se ha quitado la pregunta.
       *[other] Se han quitado { $count } preguntas.
    }
questions-shown = Preguntas a la vista
questions-from-to = Preguntas de la { $first } a la { $last }
add-question = Otra pregunta
add-list = Otra lista
remove-questions = Quitar todas las preguntas
correct-question = Corregir la pregunta { $number }
remove-question = Quitar la pregunta { $number }
question-number = Número
question-actions = Corregir o quitar
question = Pregunta
answers = Respuestas
group-decides = Decide el grupo
answer-number = Respuesta { $number }
answer-is-right = La respuesta { $number } es correcta
remove-answer = Quitar la respuesta { $number }
add-wrong-answer = Respuesta incorrecta
add-right-answer = Respuesta correcta
answers-help = Si hay respuestas incorrectas, los equipos eligen. Si no, dicen o escriben la respuesta. Sin ninguna respuesta, decide el grupo.

## The settings

quiz-settings = Ajustes
quiz-title = Título
teams = Equipos
minutes = Minutos
board-kind = Tablero
new-board = Uno nuevo, a medida
traditional-boards = Tableros tradicionales
own-time = Un tablero tradicional tiene su propia duración.
more-settings = Más ajustes
seconds-per-throw = Segundos por tirada
seconds-per-question = Segundos por pregunta
right-percent = Aciertos previstos, en %
board-number = Número del tablero
bad-title = Un título tiene como máximo { $most } caracteres, y ninguno dañado.

## The board, and what it reaches

making-board = Creando el tablero…
another-board = Otro tablero
tap-a-square = Toca una casilla para cambiarla.
edits-stay = Has modificado este tablero, así que sus casillas no cambian con los ajustes. «Otro tablero» vuelve a seguirlos.
edits-left-behind = Tus nombres, iconos y textos se conservan. Tus demás cambios no están en este tablero.
names-left-behind =
    { $count ->
        [one] En este tablero no cabe una de las casillas a las que pusiste nombre. Si deshaces el cambio, vuelve.
       *[other] En este tablero no caben { $count } de las casillas a las que pusiste nombre. Si deshaces el cambio, vuelven.
    }
squares-help = Las casillas. Con las flechas pasas de una a otra, y con Intro la cambias.
what-it-reaches = Qué esperar
aims-met = Juego equilibrado y listo.
nearest-board = Es lo mejor que se ha encontrado. Prueba con otra duración, menos equipos u otro tablero.
nearest-traditional = Es lo mejor que se ha encontrado. Prueba con menos equipos o con un tablero nuevo.
make-fair = Volver a equilibrarlo
about-minutes =
    { $minutes ->
        [one] Más o menos un minuto
       *[other] Unos { $minutes } minutos
    }
may-never-end = La partida puede no acabar nunca
about-questions =
    { $count ->
        [one] Más o menos una pregunta por partida
       *[other] Unas { $count } preguntas por partida
    }
team-number = Equipo { $number }:
deck-too-large = Estas preguntas no caben en un solo tablero. Divide la lista.
no-room-for-questions = Este tablero no tiene ninguna casilla libre para una pregunta.
no-board-made = No se ha podido crear un tablero con esto: { $cause }

## A square

square-effect = ¿Qué pasa aquí?
effect-name =
    { $effect ->
        [nothing] Nada
        [question] Pregunta
        [forward] Avanza
        [back] Retrocede
        [again] Tira otra vez
        [rest] Pierde turno
        [ladder] Escalera
        [snake] Serpiente
        [goose] Oca
        [jump] Salto
       *[trap] Trampa
    }
effect-amount =
    { $what ->
        [squares] ¿Cuántas casillas?
        [target] ¿A qué casilla?
       *[turns] ¿Cuántos turnos?
    }
then-again = Y vuelve a tirar
square-name = Nombre
square-icon = Icono
square-icons = Iconos para elegir
square-text = Texto para leer en voz alta
bad-name = Un nombre tiene como máximo { $most } caracteres, y ninguno dañado.
bad-icon = Un icono es un solo carácter o un emoji.
bad-text = Un texto tiene como máximo { $most } caracteres, y ninguno dañado.
last-question-square = Es la última casilla de pregunta. Pon antes una pregunta en otra.
square-refused = Así no se podría jugar en el tablero. Elige otro efecto u otro número. ({ $cause })

## The board file

board-file = El archivo del tablero
board-file-help = Todo el juego, en TOML. Lo que cambies aquí cambia el tablero y las preguntas.
fault-at-line = Línea { $line }: { $cause }

## Playing, printing and passing on

play-now = Jugar ahora
kept-on-first-screen = También lo tienes en la pantalla de inicio.
kept-for-now = También está en la pantalla de inicio, pero este navegador puede borrarlo tras una semana sin uso. Descárgalo por si acaso.
back-to-board = Ver el tablero
on-paper = Juega en papel
paper = Papel
paper-size =
    { $paper ->
        [a4] A4
        [letter] Carta
       *[a3] A3
    }
with-answer-key = Con las soluciones
print = Imprimir
download-pages = Descargar las páginas
needs-larger-paper = En este papel las casillas serían demasiado pequeñas para leerlas. Elige { $paper }.
too-large-to-print = Este tablero es demasiado grande para imprimirlo: en una hoja caben como máximo { $most } casillas. Elige menos minutos o más equipos.
pass-it-on = Compártelo
download-page = Descargar el juego
download-page-note = Un archivo que abre directamente este juego, incluso sin conexión.
download-board = Descargar el tablero
download-board-note = Para el terminal, o para cambiarlo aquí otro día.
copy-link = Copiar el enlace
link-copied = Se ha copiado el enlace.
copy-it-yourself = Este navegador no deja que la página lo copie. Aquí lo tienes para copiarlo tú.
show-code = Ver el código QR
code-picture = El código QR del enlace a este juego
link-needs-host = Los enlaces y los códigos QR solo funcionan si esta página está en un sitio web. Desde aquí, comparte el juego descargado.
too-long-for-link = Este juego es demasiado largo para un enlace o un código QR. Descárgalo y comparte el archivo.
too-long-for-code = Es demasiado largo para un código QR. Comparte el enlace o el juego descargado.
too-long-for-classroom = Este enlace es demasiado largo para Google Classroom. Adjunta allí el juego descargado.
answers-are-readable = Quien tenga el enlace, el código o un archivo puede leer las respuestas.

## A link that does not open

link-is-cut = Este enlace está cortado o dañado. Pide el enlace entero, o el juego en un archivo.
link-is-oversized = Este enlace es más largo que los que crea esta página. Pide el juego en un archivo.
link-is-newer = Este enlace es de una versión más nueva de esta página. Ábrelo allí, o pide el juego en un archivo.
link-has-no-board = Este enlace no contiene un tablero en el que se pueda jugar. ({ $cause })

## Afterwards

report = Informe
reports = Informes de sus partidas
report-total = En total: { $figures }
download-report = Descargar como tabla
make-tomorrow = Crear el juego de mañana
tomorrow-note =
    { $missed ->
        [0] No hay preguntas que repasar, así que empieza por las que no han salido. Cuenta con un { $share } de aciertos.
        [one] Lleva la pregunta fallada y luego las que no han salido, y cuenta con un { $share } de aciertos.
       *[other] Lleva las { $missed } preguntas falladas y luego las que no han salido, y cuenta con un { $share } de aciertos.
    }
