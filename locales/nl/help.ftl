commands = Opdrachten:
also-written = Ook te schrijven als { $spellings }.
type-help = Typ `help` voor de lijst met opdrachten.

# What follows a command's keywords. A placeholder holds no space.
usage =
    { $usage ->
        [player] <naam>
        [player-dice] <naam> 4, 5
        [player-total] <naam> <totaal>
        [player-square] <naam> <vakje>
        [player-field] <naam> <vakje>
        [field] <vakje>
        [text] <tekst>
        [level] <niveau>
        [file] <bestand>
        [optional-player] { "[naam]" }
        [optional-level] { "[niveau]" }
        [count] { "[n]" }
        [board] { "[speelbord]" }
        [names] { "[naam] [naam]" }
        [two-names] <naam> to <naam>
        [players] <naam>, <naam>
        [optional-file] { "[bestand]" }
       *[command] { "[opdracht]" }
    }

# At most 46 characters, so that the list fits 80 columns.
summary =
    { $topic ->
        [add-player] meedoen
        [add-computer] de computer erbij, met een niveau
        [remove-player] het spel verlaten
        [leave] hetzelfde; zonder naam wie aan de beurt is
        [move-by-dice] zetten met deze dobbelstenen
        [move-by-total] zetten met een totaal
        [move] het spel laten gooien
        [roll] gooien voor de volgende, of voor deze speler
        [place] een pion op een vakje zetten
        [answer] de vraag beantwoorden
        [reveal] het antwoord tonen
        [right] het antwoord goed rekenen
        [wrong] het antwoord fout rekenen
        [move-to-field] een vakje kiezen
        [tic] een vakje kiezen voor wie aan de beurt is
        [hint] waar elk vrij vakje toe leidt
        [level] easy, medium, hard of perfect kiezen
        [board] het speelbord tekenen
        [status] wie waar staat, en wie de volgende is
        [log] de laatste zetten van dit spel
        [score] winst en gelijkspel tot nu toe
        [rules] het spel uitleggen
        [odds] de winkans van elke speler
        [new] hetzelfde spel met dezelfde spelers
        [new-goose] ganzenbord, ingebouwd of uit een bestand
        [new-tictactoe] boter-kaas-en-eieren spelen
        [new-four] vier op een rij spelen
        [new-vanishing] met verdwijnende tekens spelen
        [new-reverse] omgekeerd boter-kaas-en-eieren spelen
        [endgame] het spel stoppen zonder winnaar
        [reset] zoals bij het opstarten, zonder spelers
        [undo] de laatste wijziging terugdraaien
        [redo] terughalen wat `undo` terugdraaide
        [save] het spel in een bestand opslaan
        [load] verdergaan met een opgeslagen spel
        [help] deze lijst, of meer over één opdracht
        [rename] iemand een andere naam geven
        [ask] iedereen de volgende vraag stellen
        [right-players] zeggen wie het goed had
        [report] wie welke vraag goed had
        [finish] nu stoppen: wie voorop ligt, wint
       *[exit] het programma afsluiten
    }

# For commands that share a line of the list, by the last of them.
joint-summary =
    { $topic ->
        [status] het speelbord; de posities en de beurt
        [score] de laatste zetten; winst en gelijkspel
        [new-reverse] een ander rijtjesspel spelen
        [odds] het spel uitleggen; ieders kans om te winnen
        [reveal] antwoorden; het antwoord tonen
        [wrong] het antwoord beoordelen
        [finish] stoppen zonder winnaar; de voorste wint
        [reset] terug; weer vooruit; helemaal opnieuw
        [exit] meer over één opdracht; afsluiten
       *[load] het spel opslaan; ermee verdergaan
    }
details =
    { $topic ->
        [add-player] Je begint op Start, ook midden in een spel, of neemt een vrije plaats bij boter-kaas-en-eieren. Een naam mag spaties hebben; met een komma moet hij tussen aanhalingstekens.
        [add-computer] Hij zet meteen als hij aan de beurt is. Bij de rijtjesspellen ziet `easy` dingen over het hoofd, `medium` wint en blokkeert maar trapt in een dubbele dreiging, `hard` ziet die aankomen, en `perfect`, de standaard, maakt geen fouten.
        [remove-player] Bij ganzenbord speelt de rest door. Bij boter-kaas-en-eieren wint de ander.
        [leave] Dit doet hetzelfde als `remove player`.
        [move-by-dice] Geef een getal per dobbelsteen, zoals `4, 5`, `4 5` of `4+5`. Een minteken telt niet, en een te groot getal telt als het hoogste.
        [move-by-total] Een totaal loopt van 1 tot het hoogste wat je kunt gooien.
        [move] Met `--seed N` bij het opstarten krijg je steeds dezelfde worpen.
        [roll] Wie het eerst meedeed, gooit eerst.
        [place] Hiermee zet je een puzzel klaar, of een spel dat op een echt bord begon. Het vakje doet dan niets.
        [answer] Hoofdletters en een punt aan het eind tellen niet, accenten wel. Een keuze geef je met de tekst of de letter.
        [reveal] Dit verandert niets. Typ daarna `right` of `wrong`.
        [right] De zet telt. `undo` draait het oordeel terug.
        [wrong] De pion gaat terug naar waar hij stond, en de beurt is voorbij.
        [move-to-field] De vakjes 1 tot en met 9 zijn vanaf linksboven per rij genummerd. Bij vier op een rij geef je de kolom, 1 tot en met 7.
        [tic] Alleen het nummer van het vakje werkt ook.
        [hint] Winst, gelijkspel of verlies bij perfect spel, en hoe snel. Vroeg in vier op een rij kan een zet onbekend blijven.
        [level] Het spel gaat verder waar het was.
        [board] Met `--ascii` bij het opstarten wordt het met eenvoudige tekens getekend.
        [status] Na afloop staat er wie heeft gewonnen.
        [log] Je ziet er 20, of zoveel als je vraagt, tot 1000.
        [score] De telling loopt door van spel tot spel, tot `reset`.
        [rules] Bij ganzenbord komen de zinnen uit het speelbord zelf.
        [odds] Exact als dat hooguit een seconde kost, en anders gesimuleerd. Dit verandert niets.
        [new] Bij boter-kaas-en-eieren wisselen X en O. Een speelbord uit een bestand wordt opnieuw gelezen.
        [new-goose] Kies je geen speelbord, dan krijg je het vorige. `goose_game boards` toont de ingebouwde.
        [new-tictactoe] De eerste twee spelers krijgen X en O, tenzij je namen geeft; een naam met spaties moet tussen aanhalingstekens. Een vrije plaats is voor de volgende `add player`.
        [new-four] De schijven vallen in 7 kolommen, en vier op een rij wint. Er mogen namen volgen, zoals na `new tictactoe`.
        [new-vanishing] Je vierde teken wist je oudste, dat te zien is als (x) of (o). Er mogen namen volgen, zoals na `new tictactoe`.
        [new-reverse] Wie er drie op een rij heeft, verliest. Er mogen namen volgen, zoals na `new tictactoe`.
        [endgame] Met `new` begin je opnieuw.
        [reset] `undo` haalt alles terug.
        [undo] Dit gaat 1000 stappen terug. Een teruggedraaide worp geeft daarna dezelfde ogen.
        [redo] Na een nieuwe wijziging kan dat niet meer.
        [save] Het bestand bevat ook het speelbord. Het vervangt alleen een ander opgeslagen spel.
        [load] Lukt dat niet, dan gaat het lopende spel gewoon door.
        [help] Bijvoorbeeld: `help move`.
        [rename] Het vakje, de kleur en de gewonnen potjes blijven.
        [ask] Iedereen die het goed heeft, gooit. Een vraag die de helft fout had, komt één keer terug.
        [right-players] Geef namen, of nummers in de volgorde van meedoen. `right all` is iedereen, en `wrong` niemand.
        [report] De moeilijkste staan bovenaan. Met een bestand komt er CSV voor een spreadsheet; alleen een ander verslag wordt vervangen.
        [finish] Bij gelijke stand beslissen de dobbelstenen. Een open vraag vervalt.
       *[exit] Dit beëindigt ook een script. In een terminal doet Ctrl-D hetzelfde.
    }
