goose = Jeu de l’oie
some-name = @nom
range = { $first } à { $last }

computer-level = { $player } joue au niveau { $level }
thinking = L’ordinateur réfléchit. Ton coup et sa réponse arrivent dans un instant
gives-up = { $player } abandonne
skipped =
    { $left ->
        [0] { $player } ne répond toujours pas et quitte la partie
        [1] { $player } ne répond pas : le jeu lance à sa place une dernière fois
       *[other] { $player } ne répond pas : le jeu lance à sa place
    }
ends-game = { $player } met fin à la partie, sans victoire
game-expired = Le temps est écoulé : la partie se termine sans victoire
is-on = { $player } : { $square }
progress =
    { $delay ->
        [trapped] { $bar } { $player } : { $square }, ne peut pas sortir
        [resting] { $bar } { $player } : { $square }, se repose
       *[none] { $bar } { $player } : { $square }
    }
new-prefix = Le préfixe est maintenant { $prefix } comme dans { $prefix }help
ignored-words = J’ai ignoré { $words }
ignored-count =
    { $count ->
        [one] J’ai ignoré le dernier mot
       *[other] J’ai ignoré les { $count } derniers mots
    }
again = { $text } (encore)

offers = { $player } propose une partie : { $game }
offers-for = { $player } propose une partie pendant { $minutes } minutes : { $game }
joins = { $player } rejoint la partie « { $game } »
leaves = { $player } quitte la partie « { $game } »
seated = À la table : { $players }
first-to-join = La première personne qui tape { $join } joue
take-a-seat = Prends place avec { $join } ; { $opener } lance la partie avec { $start }
withdraws = { $player } retire la proposition
offer-lapsed = Le temps est écoulé : la proposition de partie a expiré

standings = Classement « { $game } »
standings-with-computer = Classement « { $game } » contre l’ordinateur
no-standings = Aucune partie de « { $game } » n’a encore compté ici. Une partie compte si elle va jusqu’au bout et que tout le monde a joué
results-line = { $place }. { $player } : victoires { $won }, défaites { $lost }, nuls { $drawn }
results-heading = { $heading } (victoires-défaites-nuls) :

button =
    { $word ->
        [roll] Lancer
        [join] Rejoindre
        [start] Commencer
       *[rematch] Revanche
    }
free-field = Case { $number } : libre
held-field = Case { $number } : { $mark }
column = Colonne { $number }
full-column = Colonne { $number } : pleine

app-description = Le jeu de l’oie, le morpion et d’autres, à raison d’une partie par canal
slack-help-grid =
    `{ $command } @nom` lance une partie, où tu as les X et tu commences
    { $levels } te fait jouer contre l’ordinateur ; avec `{ $command } computer`, il joue de son mieux
    `{ $command } open` propose une partie au canal, et `{ $command } join` l’accepte
    { $falls ->
        [yes] { $moves } fait tomber ton pion dans une colonne, en comptant depuis la gauche
       *[no] { $moves } prend une case, en comptant depuis le haut à gauche
    }
slack-help-race =
    `/goose @nom @nom` lance une partie, où tu commences ; `computer` peut être l’un des noms
    `/goose open` propose une partie au canal ; `/goose join` y prend place, et `/goose start` la lance
    `/goose classic @nom` et `/goose open classic` choisissent le plateau : { $boards }
    `/goose roll` lance les dés
    `/goose skip` fait lancer le jeu pour qui n’a pas joué depuis une minute
    `/goose board` dessine le plateau
slack-help =
    `{ $command } status` montre la position et à qui de jouer
    `{ $command } rules` explique le jeu
    `{ $command } rematch` rejoue la dernière partie
    `{ $command } top` montre le classement du canal
    `{ $command } leave` sert à abandonner
    `{ $command } endgame` met fin à la partie du canal, peu importe qui joue
    `{ $command } help` montre ceci ; pour un autre jeu, tape { $others }
twitch-help = Jeux : { $games }. Ajoute @nom, computer, un niveau ({ $levels }), open (on rejoint par { $prefix }join, tu lances par { $prefix }start), rematch, top ou rules. Joue avec { $prefix }tic 5 ou { $prefix }roll ({ $prefix }skip pour qui ne répond pas). { $prefix }board montre la position, { $prefix }leave abandonne, { $prefix }goose help liste les plateaux. Modération : { $prefix }endgame, { $prefix }prefix !
twitch-help-race = Jeu de l’oie : { $prefix }goose @nom @nom ou { $prefix }goose open, avec un plateau après goose ou open si tu veux ({ $boards }). { $prefix }roll lance les dés, et { $prefix }skip les lance pour qui ne répond pas. Le reste est dans { $prefix }help

did-you-mean = Tu voulais dire { $command } ?
not-understood = Je n’ai pas compris { $word }. Regarde { $help }
unknown-word = Je n’ai pas compris { $word } : ce n’est pas une commande, et personne ne porte ce nom dans l’équipe. Regarde { $help }
no-questions = Les plateaux du chat n’ont pas de questions : il n’y a rien à répondre
no-name = Dis avec qui tu veux jouer : { $invite }
not-a-name = Le mot { $word } fait partie d’une commande. Pour une personne de ce nom, tape @{ $word }
too-many-players = On joue à { $most } au maximum, toi y compris
no-such-board = Ce plateau n’existe pas : choisis { $boards }
no-such-level = Ce niveau n’existe pas, donc aucune partie n’a commencé. L’ordinateur joue au niveau { $levels }
level-of-person = Seul l’ordinateur a un niveau, donc aucune partie n’a commencé. Tape { $invite } ou { $level }
one-opponent = Ce jeu demande un seul adversaire et un niveau au plus, donc aucune partie n’a commencé. Tape { $invite } ou { $level }
yourself = Tu ne peux pas jouer contre toi-même
bad-login = Ce n’est pas un nom : sur Twitch, il a de 1 à 25 lettres (de a à z), chiffres et _, et ne commence pas par _
no-such-user = Twitch ne connaît personne de ce nom
not-in-team = { $name } n’est pas dans cette équipe. Les bots, les comptes désactivés et les personnes extérieures ne peuvent pas jouer
several-people = Plusieurs personnes s’appellent { $name }. Tape @ et choisis dans la liste de Slack
lookup-failed = Je n’ai pas pu vérifier auprès de { $service } de qui il s’agit, donc aucune partie n’a commencé. Réessaie
game-running = Une partie est déjà en cours dans ce canal ; une autre pourra commencer quand elle sera finie
no-game = Il n’y a pas de partie dans ce canal. Lances-en une avec { $invites }
other-game = Le jeu de ce canal est « { $game } », et on y joue avec { $moves }
not-a-player = Tu ne joues pas dans cette partie
not-your-turn = Ce n’est pas ton tour : { $player } doit jouer
own-turn = C’est à toi de jouer : tape { $roll }
not-idle-yet =
    { $seconds ->
        [one] Il est trop tôt pour lancer à la place de { $player } : attends encore { $seconds } seconde
       *[other] Il est trop tôt pour lancer à la place de { $player } : attends encore { $seconds } secondes
    }
overtaken = Ce coup n’a pas été joué, car une autre commande est passée avant. { $board } montre où on en est
no-last-game = Aucune partie n’a encore été jouée dans ce canal
not-in-last-game = Il faut avoir joué la dernière partie du canal pour demander une revanche
offer-open = Une partie de « { $game } » est proposée dans ce canal et n’a pas commencé. Prends place avec { $join }
no-offer = Aucune partie n’est proposée dans ce canal ; une proposition expire après { $minutes } minutes. Fais-en une avec { $offers }
already-seated = Tu as déjà une place
no-seat-left = Il n’y a plus de place : la partie proposée a commencé. Une autre pourra commencer quand elle sera finie
not-the-opener = Il n’y a que { $player } qui puisse lancer cette partie
nobody-joined = Personne n’a encore rejoint la partie
moderators-only = Seules les personnes qui diffusent ou modèrent la chaîne peuvent faire cela
bad-prefix = Un préfixe a de 1 à 3 signes, comme ! ou $$, et ne peut pas commencer par une barre oblique, un point ou @
old-button = Ce bouton date d’un coup ou d’une partie passés, donc rien n’a changé. { $status } montre où on en est
replay = Cette demande a déjà été traitée
damaged-game = La partie enregistrée de ce canal est illisible ; { $endgame } l’efface
store-failed = Cela n’a pas été fait : la base de données du bot a échoué, et rien n’est enregistré. Réessaie
slow-store = La base de données du bot est lente : cela a peut-être été fait, ou non. Vérifie avec { $status }
