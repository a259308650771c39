## The built-in boards

board-variant =
    { $board ->
        [classic] Règles classiques
        [snakes] Un lancer par tour
        [ladders] Un six fait rejouer
        [spanish] Règles espagnoles
        [french] Règles françaises
        [english] Règles anglaises
        [italian] Règles italiennes
        [german] Règles allemandes
        [dutch] Règles néerlandaises
       *[kata] Règles simples
    }
board-summary =
    { $board ->
        [classic] comme aux Pays-Bas, parfois sans victoire
        [snakes] avec un seul dé
        [ladders] un six fait rejouer
        [spanish] le jeu espagnol : un dé, d’oie en oie
        [french] le jeu français : qui délivre prend la place
        [english] le jeu anglais, avec sa taverne
        [italian] le jeu italien : le pont double les dés
        [german] le jeu allemand : un pion par case
        [dutch] le jeu néerlandais, avec son Puits
       *[kata] un exercice de code : des oies et un pont
    }

## Cells

cell-name =
    { $picture ->
        [bridge] le Pont
        [inn] l’Hôtel
        [well] le Puits
        [maze] le Labyrinthe
        [prison] la Prison
        [skull] la Tête de mort
        [snake] un serpent
        [ladder] une échelle
       *[goose] l’Oie
    }

cell-symbol =
    { $symbol ->
        [question] quiz
        [goose] oie
        [again] bis
        [rest] pause
        [trap] piège
       *[finish] FIN
    }
cell-legend =
    { $legend ->
        [reading] un texte à lire
        [question] une question
        [move-again] avance encore
        [jump-ahead] saute en avant
        [jump-back] recule
        [slide-down] redescends
        [climb-up] grimpe
        [jump-and-throw] saute et rejoue
        [go-on] avance d’autant
        [go-on-and-throw] avance et rejoue
        [go-back] recule d’autant
        [go-back-and-throw] recule et rejoue
        [throw-again] rejoue
        [miss-turn] passe un tour
        [miss-turns] passe des tours
        [trap] attends du secours
       *[finish] l’arrivée
    }

## The race as a whole

begin-on-start = Tout le monde part de la case Départ, et le premier pion qui s’arrête sur la case { $last } gagne.
begin-with-head-starts =
    Dans l’ordre du jeu, les pions partent des cases { $squares }, et les autres de la case Départ.
    Le premier pion qui s’arrête sur la case { $last } gagne.
throw =
    { $dice ->
        [1] Tu lances un dé et tu avances d’autant.
        [2] Tu lances deux dés et tu avances de leur total.
       *[3] Tu lances trois dés et tu avances de leur total.
    }
throw-unusual =
    { $dice ->
        [1] Tu lances un dé à { $sides } faces et tu avances d’autant.
        [2] Tu lances deux dés à { $sides } faces et tu avances de leur total.
       *[3] Tu lances trois dés à { $sides } faces et tu avances de leur total.
    }
enter-on = Tu ne quittes la case Départ qu’en faisant { $totals }.
again-on = Si tu fais { $totals }, tu rejoues.
again-on-unless-held = Si tu fais { $totals }, tu rejoues, sauf si tu tombes là où il faut attendre.
strict-turns = On joue à tour de rôle, dans l’ordre d’inscription.
free-turns = Tout le monde peut jouer à tout moment.
overshoot-bounces = Si tu dépasses la case { $last }, tu recules d’autant de cases que de points en trop.
overshoot-stays = Si tu fais trop pour arriver pile sur la case { $last }, tu ne bouges pas.
overshoot-wins = Si tu dépasses la case { $last }, tu gagnes aussi.
meeting-swaps = Si tu tombes sur un autre pion, il va sur la case d’où tu viens.
meeting-blocks = Si la case est déjà occupée, tu restes où tu étais.
meeting-shares = Plusieurs pions peuvent partager une case.
opening = Si tu fais { $faces } au départ, tu files à la case { $to }.
stalemate-releases = Si tous les pions sont bloqués, la personne dont c’est le tour joue quand même.
shift-ends-the-move = La case où tu arrives ainsi en avançant ou en reculant ne te déplace plus et ne fait pas rejouer.

## A quiz in which everyone answers

everyone-answers = À chaque manche, tout le monde répond à la même question. Si tu as la bonne réponse, tu joues ; sinon, tu restes sur place.
extra-throw-is-free = Pour rejouer, pas besoin de répondre à une question.
throw-off = Si plusieurs pions atteignent la case { $last } dans la même manche, un lancer les départage : le plus fort gagne, et les ex æquo relancent.
question-comes-back = Une question ratée par au moins la moitié du groupe revient une fois, cinq à huit manches plus tard.
rounds-expected = Manches restantes, en moyenne : { $rounds }
time-limit =
    { $minutes ->
        [one] Au bout d’une minute
       *[other] Au bout de { $minutes } minutes
    }, on joue une dernière manche. Le pion le plus avancé gagne ; en cas d’égalité, le meilleur lancer l’emporte.

## Its cells. $place is one square or several, as in "5, 9 or 14", with their name if they have one.

place-named = { $squares } ({ $name })
move-again = Sur la case { $place }, tu avances encore d’autant.
leads-to =
    { $by ->
        [slide-down] Sur la case { $place }, tu glisses jusqu’à la case { $to }.
        [climb-up] Sur la case { $place }, tu grimpes jusqu’à la case { $to }.
        [jump-back] Sur la case { $place }, tu retournes à la case { $to }.
        [jump-and-throw] Sur la case { $place }, tu sautes à la case { $to } et tu rejoues.
       *[jump-ahead] Sur la case { $place }, tu vas à la case { $to }.
    }
lead-to-several =
    { $by ->
        [slide-down] Sur la tête d’un serpent, tu glisses : { $ways }.
        [climb-up] Au pied d’une échelle, tu grimpes : { $ways }.
        [jump-back] Sur la case { $place }, tu recules : { $ways }.
        [jump-and-throw] Sur la case { $place }, tu sautes et tu rejoues : { $ways }.
       *[jump-ahead] Sur la case { $place }, tu sautes : { $ways }.
    }
way =
    de { $from } { $to ->
        [0] au { $to }
       *[other] à { $to }
    }
lead-to-each-other = Sur la case { $place }, tu sautes à l’autre et tu rejoues.
lead-to-the-next = Sur la case { $place }, tu sautes à la prochaine de ces cases et tu rejoues ; la case { $from } mène à la case { $to }.
go-on =
    Sur la case { $place }, tu avances { $count ->
        [one] d’une case
       *[other] de { $count } cases
    }{ $again ->
        [yes] { " " }et tu rejoues
       *[no] { "" }
    }.
go-back =
    Sur la case { $place }, tu recules { $count ->
        [one] d’une case
       *[other] de { $count } cases
    }{ $again ->
        [yes] { " " }et tu rejoues
       *[no] { "" }
    }.
throw-again = Sur la case { $place }, tu rejoues.
miss-turns =
    Sur la case { $place }, tu passes { $turns ->
        [one] un tour
       *[other] { $turns } tours
    }.
trap-until-joined = Sur la case { $place }, tu attends qu’un autre pion y tombe.
trap-until-replaced = Sur la case { $place }, tu attends qu’un autre pion prenne ta place.
ask = Sur la case { $place }, tu réponds à une question. Si tu te trompes, tu retournes où tu étais et ton tour est fini.
race-begins = La course commence sur la case { $place }.
something-to-read = Sur la case { $place }, il y a un texte à lire.
nothing-happens = Sur la case { $place }, il ne se passe rien.
win = Sur la case { $place }, tu gagnes.
