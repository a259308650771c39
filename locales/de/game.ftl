## Numbers and lists

decimal-mark = ,
thousands-mark = .
percent = { $number } %
list-and = { $first } und { $last }
list-or = { $first } oder { $last }

## Boards and their cells

start = Start
title-goose = Das Gänsespiel
title-snakes = Schlangen und Leitern
title-tictactoe = Tic-Tac-Toe

# A cell's name stands alone or after a comma, so it needs no other case.

cell-name =
    { $picture ->
        [bridge] Brücke
        [inn] Herberge
        [well] Brunnen
        [maze] Labyrinth
        [prison] Gefängnis
        [death] Tod
        [snake] Schlange
        [ladder] Leiter
       *[goose] Gans
    }

# At most five letters, to fit a square.

cell-symbol =
    { $symbol ->
        [question] Frage
        [goose] Gans
        [again] extra
        [rest] Pause
        [trap] Falle
       *[finish] ZIEL
    }
cell-legend =
    { $legend ->
        [reading] etwas zum Lesen
        [question] eine Frage
        [move-again] noch einmal ziehen
        [jump-ahead] vorspringen
        [jump-back] zurückgehen
        [slide-down] hinunterrutschen
        [climb-up] hinaufklettern
        [jump-and-throw] springen, neu würfeln
        [go-on] so viele Felder vor
        [go-on-and-throw] vorziehen, neu würfeln
        [go-back] so viele Felder zurück
        [go-back-and-throw] zurück, neu würfeln
        [throw-again] noch einmal würfeln
        [miss-turn] einmal aussetzen
        [miss-turns] mehrmals aussetzen
        [trap] auf Rettung warten
       *[finish] das Ziel
    }
board-summary =
    { $board ->
        [classic] das niederländische Spiel, mit Brunnen und Tod
        [snakes] mit einem Würfel
        [ladders] bei einer Sechs würfelst du noch einmal
        [spanish] das spanische Spiel: ein Würfel, von Gans zu Gans
        [french] das französische Spiel: wer befreit, bleibt sitzen
        [english] das englische Spiel, mit Wirtshaus
        [italian] das italienische Spiel: die Brücke zählt doppelt
        [german] nur eine Figur auf jedem Feld
       *[kata] eine Programmierübung: Gänse und eine Brücke
    }
