title =
    { $game ->
       *[tictactoe] Tic-Tac-Toe
    }
began =
    { $game ->
       *[tictactoe] Neue Partie Tic-Tac-Toe
    }
race-only =
    { $game ->
       *[tictactoe] Dieser Befehl gehört zum Gänsespiel, es läuft aber Tic-Tac-Toe; `new goose` wechselt das Spiel
    }
rules =
    { $game ->
       *[tictactoe]
            Ihr wählt zu zweit abwechselnd ein freies Feld, und X beginnt.
            Die Felder sind von oben links Zeile für Zeile von 1 bis 9 nummeriert.
            Wer drei in einer Zeile, Spalte oder Diagonale hat, gewinnt.
            Sind vorher alle Felder voll, endet es unentschieden.
    }

takes = { $player } wählt Feld { STRONG($field) }
has-mark = { $player } hat { $mark }
no-marks = Beide Plätze sind frei
hint-for = Für { $player }, wenn beide perfekt spielen (gezählt sind alle Züge):
outlook =
    { $outlook ->
        [win] Sieg
        [draw] Unentschieden
       *[loss] Niederlage
    }
prospect =
    { $field }: { $outlook } in { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }
level =
    { $level ->
        [easy] leicht
        [medium] mittel
       *[perfect] perfekt
    }
field-taken = Feld { $field } gehört schon { $player }
bad-field = Dieses Feld gibt es nicht: Wähle eins von 1 bis { $highest }
no-field = Welches Feld? Gib eine Zahl von 1 bis { $highest } an
grid-only = Dieser Befehl gehört zu Tic-Tac-Toe, es läuft aber das Gänsespiel; `new tictactoe` wechselt das Spiel
