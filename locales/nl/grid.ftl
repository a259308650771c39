title =
    { $game ->
       *[tictactoe] Boter-kaas-en-eieren
    }
began =
    { $game ->
       *[tictactoe] Nieuw potje boter-kaas-en-eieren
    }
race-only =
    { $game ->
       *[tictactoe] die opdracht hoort bij ganzenbord, en je speelt boter-kaas-en-eieren; `new goose` wisselt van spel
    }
rules =
    { $game ->
       *[tictactoe]
            Twee spelers kiezen om de beurt een vrij vakje, en X begint.
            De vakjes zijn van linksboven af rij voor rij genummerd van 1 tot en met 9.
            Wie er drie op een rij heeft, recht of schuin, wint.
            Is alles vol zonder drie op een rij, dan is het gelijkspel.
    }

takes = { $player } kiest vakje { STRONG($field) }
has-mark = { $player } is { $mark }
no-marks = Beide plaatsen zijn vrij
hint-for = Voor { $player }, als beiden perfect spelen (alle zetten tellen mee):
outlook =
    { $outlook ->
        [win] winst
        [draw] gelijkspel
       *[loss] verlies
    }
prospect =
    { $field }: { $outlook } in { $moves ->
        [one] { $moves } zet
       *[other] { $moves } zetten
    }
level =
    { $level ->
        [easy] makkelijk
        [medium] gemiddeld
       *[perfect] perfect
    }
field-taken = vakje { $field } is al van { $player }
bad-field = dat vakje bestaat niet: kies uit 1 tot en met { $highest }
no-field = welk vakje? Geef een getal van 1 tot en met { $highest }
grid-only = die opdracht hoort bij boter-kaas-en-eieren, en je speelt ganzenbord; `new tictactoe` wisselt van spel
