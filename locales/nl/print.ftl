how-to-print = { $direction ->
    [portrait] Druk staand af op { $paper }-papier, op 100% en zonder kop- en voetteksten. Deze opmerking wordt niet afgedrukt.
   *[landscape] Druk liggend af op { $paper }-papier, op 100% en zonder kop- en voetteksten. Deze opmerking wordt niet afgedrukt.
}
miss-turns = { $turns } beurten overslaan
turn-order = Jullie spelen om de beurt, in de volgorde van de nummers op de pionnen.
drawing-a-card = Schud de vraagkaarten en leg ze omgekeerd op een stapel. Pak voor elke vraag de bovenste kaart en lees hem hardop voor. Is de stapel op, schud dan opnieuw.
who-judges = { $key ->
    [yes] Wie het antwoordblad heeft, zoekt het nummer van de kaart op en zegt of het antwoord goed is.
   *[no] De anderen beslissen of het antwoord goed is.
}
answer-key = Antwoordblad
open-answer = De groep beslist.
showing-answers = Op een teken laten alle teams tegelijk hun antwoord zien: met een antwoordkaart van A tot en met F, of opgeschreven.
who-marks = De spelleider zegt welke teams het goed hebben en vinkt ze af op het scoreblad.
team = Team { $number }
score-sheet = Scoreblad
how-to-mark = Noteer in elke ronde het nummer van de kaart en vink de teams af die het goed hadden.
round = Ronde
card = Kaart
total = Totaal
