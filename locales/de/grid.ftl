title =
    { $game ->
        [four] Vier in einer Reihe
        [vanishing] Verschwindende Zeichen
        [reverse] Tic-Tac-Toe verkehrt
       *[tictactoe] Tic-Tac-Toe
    }
began =
    { $game ->
        [four] Neue Partie Vier in einer Reihe
        [vanishing] Neue Partie mit verschwindenden Zeichen
        [reverse] Neue Partie Tic-Tac-Toe verkehrt
       *[tictactoe] Neue Partie Tic-Tac-Toe
    }
race-only =
    { $game ->
        [four] Dieser Befehl gehört zum Gänsespiel, es läuft aber Vier in einer Reihe; `new goose` wechselt das Spiel
        [vanishing] Dieser Befehl gehört zum Gänsespiel, es läuft aber das Spiel mit verschwindenden Zeichen; `new goose` wechselt das Spiel
        [reverse] Dieser Befehl gehört zum Gänsespiel, es läuft aber Tic-Tac-Toe verkehrt; `new goose` wechselt das Spiel
       *[tictactoe] Dieser Befehl gehört zum Gänsespiel, es läuft aber Tic-Tac-Toe; `new goose` wechselt das Spiel
    }
summary =
    { $game ->
        [four] Steine einwerfen, vier aufreihen
        [vanishing] nur deine letzten drei Zeichen bleiben
        [reverse] wer drei in einer Reihe hat, verliert
       *[tictactoe] zu zweit oder gegen den Computer
    }
rules =
    { $game ->
        [four]
            Ihr werft zu zweit abwechselnd einen Stein in eine Spalte, und X beginnt.
            Die Spalten sind von links mit 1 bis 7 nummeriert, und ein Stein fällt auf das unterste freie Feld.
            Wer vier in einer Zeile, Spalte oder Diagonale hat, gewinnt.
            Sind vorher alle Felder voll, endet es unentschieden.
        [vanishing]
            Ihr wählt zu zweit abwechselnd ein freies Feld, und X beginnt.
            Die Felder sind von oben links Zeile für Zeile von 1 bis 9 nummeriert.
            Du hast höchstens drei Zeichen: Das vierte löscht dein ältestes und darf nicht auf dessen Feld.
            Wer danach drei in einer Zeile, Spalte oder Diagonale hat, gewinnt. Ein Unentschieden gibt es nicht.
        [reverse]
            Ihr wählt zu zweit abwechselnd ein freies Feld, und X beginnt.
            Die Felder sind von oben links Zeile für Zeile von 1 bis 9 nummeriert.
            Wer drei in einer Zeile, Spalte oder Diagonale hat, verliert.
            Sind vorher alle Felder voll, endet es unentschieden.
       *[tictactoe]
            Ihr wählt zu zweit abwechselnd ein freies Feld, und X beginnt.
            Die Felder sind von oben links Zeile für Zeile von 1 bis 9 nummeriert.
            Wer drei in einer Zeile, Spalte oder Diagonale hat, gewinnt.
            Sind vorher alle Felder voll, endet es unentschieden.
    }

takes = { $player } wählt Feld { STRONG($field) }
takes-and-loses = { $player } wählt Feld { STRONG($field) }, und das Zeichen auf Feld { $old } verschwindet
drops = { $player } wirft einen Stein in Spalte { STRONG($column) }
line-loses = Drei in einer Reihe verlieren
vanishes-next = Als Nächstes verschwindet das Zeichen auf Feld { $field }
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
prospect-without-length = { $field }: { $outlook }
prospect-endless = { $field }: Unentschieden, niemand kann den Sieg erzwingen
prospect-unknown = { $field }: unbekannt, das Ende liegt zu weit voraus

level =
    { $level ->
        [easy] leicht
        [medium] mittel
        [hard] schwer
       *[perfect] perfekt
    }
level-summary =
    { $level ->
        [random] spielt drauflos
        [easy] übersieht manches
        [medium] lässt sich austricksen
        [hard] sieht Fallen kommen
        [unbeaten] verliert nie
       *[perfect] macht keine Fehler
    }

move-named =
    { $gravity ->
        [yes] Spalte { STRONG($number) }
       *[no] Feld { STRONG($number) }
    }
move-lost =
    { $player ->
        [computer] Der Zug, mit dem der Computer die Partie verloren hat, war { $played }.
       *[person] Der Zug, mit dem { $player } die Partie verloren hat, war { $played }.
    }
move-hastened =
    { $player ->
        [computer] Gegen perfektes Spiel war die Partie für den Computer schon verloren, aber { $played } hat das Ende beschleunigt.
       *[person] Gegen perfektes Spiel war die Partie für { $player } schon verloren, aber { $played } hat das Ende beschleunigt.
    }
better-move =
    { $outlook ->
        [win] Mit { $better } ließ sich der Sieg erzwingen.
        [draw] Mit { $better } war noch ein Unentschieden möglich.
       *[loss] Mit { $better } hätte sie länger gedauert.
    }

column-full = Spalte { $column } ist voll
field-not-yet-free = Feld { $field } ist noch nicht frei: Das Zeichen dort verschwindet erst, wenn du woanders gesetzt hast
field-taken = Feld { $field } gehört schon { $player }
bad-field =
    { $gravity ->
        [yes] Diese Spalte gibt es nicht: Wähle eine von 1 bis { $highest }
       *[no] Dieses Feld gibt es nicht: Wähle eins von 1 bis { $highest }
    }
no-field =
    { $gravity ->
        [yes] Welche Spalte? Gib eine Zahl von 1 bis { $highest } an
       *[no] Welches Feld? Gib eine Zahl von 1 bis { $highest } an
    }
grid-only = Dieser Befehl gehört zu Tic-Tac-Toe, es läuft aber das Gänsespiel; `new tictactoe` wechselt das Spiel
thinking-stopped = Das Nachdenken wurde abgebrochen, und nichts hat sich geändert
