## Who and where

the-computer = L’ordinateur
pawn-of = Le pion « { $player } »
square = la case { $square }

## A move is one sentence. Its clauses are joined as a list is, and a team, whose name may be a plural, is no subject.

does = { $player } { $clauses }
team-throws =
    { $clauses ->
        [0] { $dice } pour { $player }
       *[other] { $dice } pour { $player } : le pion { $clauses }
    }
throws = fait { $dice }
moves = avance jusqu’à { $to }
flies =
    { $forward ->
        [yes] s’envole jusqu’à { $to }
       *[no] recule encore jusqu’à { $to }
    }
jumps =
    { $forward ->
        [yes] saute à { $to }
       *[no] retourne à { $to }
    }
slides = glisse jusqu’à { $to }
climbs = grimpe jusqu’à { $to }
steps =
    { $forward ->
        [yes]
            progresse { $count ->
                [one] d’une case
               *[other] de { $count } cases
            } jusqu’à { $to }
       *[no]
            recule { $count ->
                [one] d’une case
               *[other] de { $count } cases
            } jusqu’à { $to }
    }
rests =
    doit passer { $turns ->
        [one] un tour
       *[other] { $turns } tours
    }
is-stuck = y attend du secours
throws-again = rejoue
frees =
    { $player ->
        [computer] délivre l’ordinateur
       *[person] délivre { $player }
    }

## Sentences of their own

lucky-start = Quel départ ! Tout droit à { $to }
bounce = Trop loin ! Retour à { $to }
needs-exact = Trop loin ! Il faut tomber pile sur la case { $last }
needs-entry = Il faut faire { $totals } pour partir
blocked = La case est prise : retour à { $to }
bumped =
    { $forward ->
        [yes] { $player } cède sa place et passe à { $to }
       *[no] { $player } cède sa place et retourne à { $to }
    }
gets-out = { $player } est libre et passe à { $to }
misses-turn =
    { $trapped ->
        [yes] { $player } attend toujours du secours
       *[no] { $player } passe son tour
    }
stalemate = Tout le monde est bloqué, alors le prochain lancer compte quand même
right =
    { $player ->
        [computer] L’ordinateur { VICTORY("répond juste") } et reste
       *[team] { VICTORY("Bravo") }, { $player } ! Le pion reste
    }
wrong =
    { $player ->
        [computer] L’ordinateur { STRONG("se trompe") } et retourne à { $to }
       *[team] { STRONG("Pas cette fois") }, { $player } : retour à { $to }
    }
new-game = Nouvelle partie : { $board }; { $players }
turn =
    { $player ->
        [computer] C’est au tour de l’ordinateur
        [team] À vous, { $player }
       *[person] À toi, { $player }
    }
wins =
    { $player ->
        [computer] L’ordinateur { VICTORY("gagne !") }
        [team] { VICTORY("Victoire") } pour { $player } !
       *[person] { $player } { VICTORY("gagne !") }
    }
