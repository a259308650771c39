## Who and where

the-computer = Der Computer
pawn-of = Die Figur von { $player }
square = { $square }

## A move is one sentence. Its clauses are joined as a list is, and a team, whose name may be a plural, is no subject.

does = { $player } { $clauses }
team-throws =
    { $clauses ->
        [0] { $dice } für { $player }
       *[other] { $dice } für { $player }: Die Figur { $clauses }
    }
throws = würfelt { $dice }
moves = zieht auf { $to }
flies =
    { $forward ->
        [yes] fliegt weiter auf { $to }
       *[no] fliegt zurück auf { $to }
    }
jumps =
    { $forward ->
        [yes] springt vor auf { $to }
       *[no] muss zurück auf { $to }
    }
slides = rutscht hinunter auf { $to }
climbs = klettert hinauf auf { $to }
steps =
    { $forward ->
        [yes]
            rückt { $count ->
                [one] ein Feld
               *[other] { $count } Felder
            } vor auf { $to }
       *[no]
            muss { $count ->
                [one] ein Feld
               *[other] { $count } Felder
            } zurück auf { $to }
    }
rests =
    muss { $turns ->
        [one] eine Runde
       *[other] { $turns } Runden
    } aussetzen
is-stuck = sitzt dort fest
throws-again = darf gleich noch einmal
frees =
    { $player ->
        [computer] befreit den Computer
       *[person] befreit { $player }
    }

## Sentences of their own

lucky-start = Glücksstart! Gleich weiter auf { $to }
bounce = Zu weit! Zurück auf { $to }
needs-exact = Zu weit! Auf die { $last } geht es nur mit dem genauen Wurf
needs-entry = Los geht es erst mit einer { $totals }
blocked = Das Feld ist besetzt, also zurück auf { $to }
bumped =
    { $forward ->
        [yes] { $player } macht Platz und kommt auf { $to }
       *[no] { $player } macht Platz und muss zurück auf { $to }
    }
gets-out = { $player } kommt frei und geht auf { $to }
misses-turn =
    { $trapped ->
        [yes] { $player } sitzt noch fest
       *[no] { $player } setzt aus
    }
stalemate = Alle sitzen fest, deshalb zählt der nächste Wurf trotzdem
right =
    { $player ->
        [computer] Der Computer { VICTORY("liegt richtig") } und bleibt stehen
       *[team] { VICTORY("Richtig") }, { $player }! Die Figur bleibt stehen
    }
wrong =
    { $player ->
        [computer] Der Computer { STRONG("liegt falsch") } und muss zurück auf { $to }
       *[team] { STRONG("Leider falsch") }, { $player }: zurück auf { $to }
    }
new-game = Neues Spiel: { $board }; { $players }
turn =
    { $player ->
        [computer] Der Computer ist dran
        [team] Jetzt dran: { $player }
       *[person] Du bist dran, { $player }
    }
wins =
    { $player ->
        [computer] Der Computer { VICTORY("gewinnt!") }
        [team] { VICTORY("Sieg") } für { $player }!
       *[person] { $player } { VICTORY("gewinnt!") }
    }
