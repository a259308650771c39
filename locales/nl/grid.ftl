title =
    { $game ->
        [four] Vier op een rij
        [vanishing] Verdwijnende tekens
        [reverse] Drie op een rij verliest
       *[tictactoe] Boter-kaas-en-eieren
    }
began =
    { $game ->
        [four] Nieuw potje vier op een rij
        [vanishing] Nieuw potje met verdwijnende tekens
        [reverse] Nieuw potje omgekeerd boter-kaas-en-eieren
       *[tictactoe] Nieuw potje boter-kaas-en-eieren
    }
race-only =
    { $game ->
        [four] die opdracht hoort bij ganzenbord, en je speelt vier op een rij; `new goose` wisselt van spel
        [vanishing] die opdracht hoort bij ganzenbord, en je speelt met verdwijnende tekens; `new goose` wisselt van spel
        [reverse] die opdracht hoort bij ganzenbord, en je speelt omgekeerd boter-kaas-en-eieren; `new goose` wisselt van spel
       *[tictactoe] die opdracht hoort bij ganzenbord, en je speelt boter-kaas-en-eieren; `new goose` wisselt van spel
    }
summary =
    { $game ->
        [four] laat schijven vallen en maak een rij van vier
        [vanishing] alleen je laatste drie tekens blijven
        [reverse] boter-kaas-en-eieren, maar omgekeerd
       *[tictactoe] met z’n tweeën of tegen de computer
    }
rules =
    { $game ->
        [four]
            Twee spelers laten om de beurt een schijf in een kolom vallen, en X begint.
            De kolommen zijn van links af genummerd van 1 tot en met 7, en een schijf valt in het laagste vrije vakje.
            Wie er vier op een rij heeft, recht of schuin, wint.
            Is alles vol zonder vier op een rij, dan is het gelijkspel.
        [vanishing]
            Twee spelers kiezen om de beurt een vrij vakje, en X begint.
            De vakjes zijn van linksboven af rij voor rij genummerd van 1 tot en met 9.
            Je hebt hoogstens drie tekens: het vierde wist je oudste, en mag niet in dat vakje.
            Wie er daarna drie op een rij heeft, recht of schuin, wint. Gelijkspel bestaat niet.
        [reverse]
            Twee spelers kiezen om de beurt een vrij vakje, en X begint.
            De vakjes zijn van linksboven af rij voor rij genummerd van 1 tot en met 9.
            Wie er drie op een rij heeft, recht of schuin, verliest.
            Is alles vol zonder drie op een rij, dan is het gelijkspel.
       *[tictactoe]
            Twee spelers kiezen om de beurt een vrij vakje, en X begint.
            De vakjes zijn van linksboven af rij voor rij genummerd van 1 tot en met 9.
            Wie er drie op een rij heeft, recht of schuin, wint.
            Is alles vol zonder drie op een rij, dan is het gelijkspel.
    }

takes = { $player } kiest vakje { STRONG($field) }
takes-and-loses = { $player } kiest vakje { STRONG($field) }, en het teken in vakje { $old } verdwijnt
drops = { $player } laat een schijf in kolom { STRONG($column) } vallen
line-loses = Drie op een rij verliest
vanishes-next = Het teken in vakje { $field } verdwijnt als eerste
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
prospect-without-length = { $field }: { $outlook }
prospect-endless = { $field }: gelijkspel, niemand kan de winst afdwingen
prospect-unknown = { $field }: onbekend, het einde is te ver weg

level =
    { $level ->
        [easy] makkelijk
        [medium] gemiddeld
        [hard] moeilijk
       *[perfect] perfect
    }
level-summary =
    { $level ->
        [random] doet maar wat
        [easy] ziet dingen over het hoofd
        [medium] trapt er soms in
        [hard] ziet een val aankomen
        [unbeaten] verliest nooit
       *[perfect] maakt geen fouten
    }

move-named =
    { $gravity ->
        [yes] kolom { STRONG($number) }
       *[no] vakje { STRONG($number) }
    }
move-lost =
    { $player ->
        [computer] De zet die de computer het potje kostte, was { $played }.
       *[person] De zet die { $player } het potje kostte, was { $played }.
    }
move-hastened =
    { $player ->
        [computer] Tegen perfect spel was het potje voor de computer al verloren, maar { $played } bracht het einde dichterbij.
       *[person] Tegen perfect spel was het potje voor { $player } al verloren, maar { $played } bracht het einde dichterbij.
    }
better-move =
    { $outlook ->
        [win] Met { $better } was de winst af te dwingen.
        [draw] Met { $better } zat er nog een gelijkspel in.
       *[loss] Met { $better } had het langer geduurd.
    }

column-full = kolom { $column } is vol
field-not-yet-free = vakje { $field } is nog niet vrij: het teken verdwijnt pas als je ergens anders hebt gezet
field-taken = vakje { $field } is al van { $player }
bad-field =
    { $gravity ->
        [yes] die kolom bestaat niet: kies uit 1 tot en met { $highest }
       *[no] dat vakje bestaat niet: kies uit 1 tot en met { $highest }
    }
no-field =
    { $gravity ->
        [yes] welke kolom? Geef een getal van 1 tot en met { $highest }
       *[no] welk vakje? Geef een getal van 1 tot en met { $highest }
    }
grid-only = die opdracht hoort bij boter-kaas-en-eieren, en je speelt ganzenbord; `new tictactoe` wisselt van spel
thinking-stopped = het nadenken is afgebroken, en er is niets veranderd
