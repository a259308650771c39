goose = La oca
some-name = @nombre
range = { $first } a { $last }

computer-level = { $player } juega en nivel { $level }
thinking = El ordenador está pensando. Tu jugada y su respuesta saldrán enseguida
gives-up = { $player } se rinde
skipped =
    { $left ->
        [0] { $player } sigue sin aparecer y deja la partida
        [1] { $player } no está, así que el juego tira en su lugar por última vez
       *[other] { $player } no está, así que el juego tira en su lugar
    }
ends-game = { $player } termina la partida sin que gane nadie
game-expired = Se acabó el tiempo: la partida termina sin que gane nadie
is-on = { $player }: { $square }
progress =
    { $delay ->
        [trapped] { $bar } { $player }: { $square }, no puede salir
        [resting] { $bar } { $player }: { $square }, descansa
       *[none] { $bar } { $player }: { $square }
    }
new-prefix = El prefijo es ahora { $prefix } como en { $prefix }help
ignored-words = No he tenido en cuenta { $words }
ignored-count =
    { $count ->
        [one] No he tenido en cuenta la última palabra
       *[other] No he tenido en cuenta las últimas { $count } palabras
    }
again = { $text } (otra vez)

offers = { $player } propone una partida de «{ $game }»
offers-for = { $player } propone una partida de «{ $game }» durante los próximos { $minutes } minutos
joins = { $player } se une a la partida de «{ $game }»
leaves = { $player } deja la partida de «{ $game }»
seated = Juegan: { $players }
first-to-join = Juega quien escriba antes { $join }
take-a-seat = Apúntate con { $join }; { $opener } empieza la partida con { $start }
withdraws = { $player } retira la propuesta
offer-lapsed = Se acabó el tiempo: la propuesta de partida ha caducado

standings = Clasificación de «{ $game }»
standings-with-computer = Clasificación de «{ $game }» contra el ordenador
no-standings = En este canal aún no cuenta ninguna partida de «{ $game }». Una partida cuenta si se juega hasta el final y todo el mundo ha movido
results-line = { $place }. { $player }: victorias { $won }, derrotas { $lost }, empates { $drawn }
results-heading = { $heading } (victorias-derrotas-empates):

button =
    { $word ->
        [roll] Tirar
        [join] Unirse
        [start] Empezar
       *[rematch] Revancha
    }
free-field = Casilla { $number }: libre
held-field = Casilla { $number }: { $mark }
column = Columna { $number }
full-column = Columna { $number }: llena

app-description = El juego de la oca, el tres en raya y más, con una partida por canal
slack-help-grid =
    `{ $command } @nombre` empieza una partida, en la que llevas X y sales tú
    { $levels } juega contra el ordenador; con `{ $command } computer` juega lo mejor que sabe
    `{ $command } open` propone una partida al canal, y `{ $command } join` la acepta
    { $falls ->
        [yes] { $moves } deja caer tu ficha en una columna, contando desde la izquierda
       *[no] { $moves } marca una casilla, contando desde arriba a la izquierda
    }
slack-help-race =
    `/goose @nombre @nombre` empieza una partida, en la que sales tú; `computer` puede ser uno de los nombres
    `/goose open` propone una partida al canal; `/goose join` te apunta, y `/goose start` la empieza
    `/goose classic @nombre` y `/goose open classic` eligen el tablero: { $boards }
    `/goose roll` tira los dados
    `/goose skip` hace que el juego tire por quien lleve un minuto sin jugar
    `/goose board` dibuja el tablero
slack-help =
    `{ $command } status` muestra la posición y a quién le toca
    `{ $command } rules` explica el juego
    `{ $command } rematch` repite la última partida
    `{ $command } top` muestra la clasificación del canal
    `{ $command } leave` sirve para rendirse
    `{ $command } endgame` termina la partida del canal, juegue quien juegue
    `{ $command } help` muestra esto; para otro juego, escribe { $others }
twitch-help = Juegos: { $games }. Añade @nombre, computer, un nivel ({ $levels }), open (se unen con { $prefix }join, empiezas con { $prefix }start), rematch, top o rules. Mueve con { $prefix }tic 5 o { $prefix }roll ({ $prefix }skip por quien no esté). { $prefix }board muestra la posición, { $prefix }leave es rendirse, { $prefix }goose help da los tableros. Moderación: { $prefix }endgame, { $prefix }prefix !
twitch-help-race = La oca: { $prefix }goose @nombre @nombre o { $prefix }goose open, con un tablero tras goose u open si quieres ({ $boards }). { $prefix }roll tira, y { $prefix }skip tira por quien no esté. El resto está en { $prefix }help

did-you-mean = ¿Querías decir { $command }?
not-understood = No he entendido { $word }. Mira { $help }
unknown-word = No he entendido { $word }: no es un comando, y nadie de este equipo se llama así. Mira { $help }
no-questions = Los tableros del chat no tienen preguntas, así que no hay nada que responder
no-name = Di con quién quieres jugar: { $invite }
not-a-name = La palabra { $word } es parte de un comando. Si alguien se llama así, escribe @{ $word }
too-many-players = Pueden jugar como mucho { $most }, contándote a ti
no-such-board = Ese tablero no existe: elige { $boards }
no-such-level = Ese nivel no existe, así que no ha empezado ninguna partida. Los niveles del ordenador son { $levels }
level-of-person = Solo el ordenador tiene nivel, así que no ha empezado ninguna partida. Escribe { $invite } o { $level }
one-opponent = Este juego admite un solo rival y como mucho un nivel, así que no ha empezado ninguna partida. Escribe { $invite } o { $level }
yourself = No puedes jugar contra ti
bad-login = Eso no es un nombre: en Twitch tiene de 1 a 25 letras (de la a a la z), cifras y _, y no empieza por _
no-such-user = Twitch no conoce a nadie con ese nombre
not-in-team = { $name } no está en este equipo. No pueden jugar los bots, las cuentas desactivadas ni la gente de fuera
several-people = Hay varias personas que se llaman { $name }. Escribe @ y elige una en la lista de Slack
lookup-failed = No he podido comprobar con { $service } quién es, así que no ha empezado ninguna partida. Inténtalo otra vez
game-running = Ya hay una partida en este canal; se podrá empezar otra cuando termine
no-game = No hay ninguna partida en este canal. Empieza una con { $invites }
other-game = El juego de este canal es «{ $game }», y se juega con { $moves }
not-a-player = No juegas en esta partida
not-your-turn = No es tu turno: le toca a { $player }
own-turn = Te toca a ti: escribe { $roll }
not-idle-yet =
    { $seconds ->
        [one] Es pronto para tirar por { $player }: espera { $seconds } segundo más
       *[other] Es pronto para tirar por { $player }: espera { $seconds } segundos más
    }
overtaken = Esa jugada no se ha hecho, porque antes llegó otro comando. { $board } muestra cómo va
no-last-game = En este canal aún no se ha jugado ninguna partida
not-in-last-game = Solo puede pedir la revancha quien jugó la última partida del canal
offer-open = En este canal se ha propuesto una partida de «{ $game }», que aún no ha empezado. Apúntate con { $join }
no-offer = No hay ninguna partida propuesta en este canal; una propuesta caduca a los { $minutes } minutos. Haz una con { $offers }
already-seated = Ya tienes sitio
no-seat-left = No queda sitio: la partida propuesta ya ha empezado. Se podrá empezar otra cuando termine
not-the-opener = Solo { $player } puede empezar esta partida
nobody-joined = Aún no se ha unido nadie
moderators-only = Eso solo puede hacerlo quien emite o modera el canal
bad-prefix = Un prefijo tiene de 1 a 3 signos, como ! o $$, y no puede empezar por barra, punto ni @
old-button = Ese botón es de una jugada o partida anterior, así que no ha cambiado nada. { $status } muestra cómo va
replay = Esa petición ya se ha atendido
damaged-game = No se puede leer la partida guardada de este canal; { $endgame } la borra
store-failed = No se ha hecho: la base de datos del bot ha fallado y no se ha guardado nada. Inténtalo otra vez
slow-store = La base de datos del bot va lenta, así que puede que se haya hecho o no. Compruébalo con { $status }
