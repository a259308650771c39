goose = Ganzenbord
some-name = @naam
range = { $first } tot en met { $last }

computer-level = { $player } speelt op niveau { $level }
thinking = De computer denkt na. Jouw zet en zijn antwoord volgen zo
gives-up = { $player } geeft op
skipped =
    { $left ->
        [0] { $player } is er nog steeds niet en verlaat het spel
        [1] { $player } is er niet, dus het spel neemt de worp nog één keer over
       *[other] { $player } is er niet, dus het spel neemt de worp over
    }
ends-game = { $player } beëindigt het spel zonder winnaar
game-expired = De tijd is om: het spel eindigt zonder winnaar
is-on = { $player } op { $square }
progress =
    { $delay ->
        [trapped] { $bar } { $player } op { $square }, zit vast
        [resting] { $bar } { $player } op { $square }, rust uit
       *[none] { $bar } { $player } op { $square }
    }
new-prefix = Het voorvoegsel is nu { $prefix } zoals in { $prefix }help
ignored-words = Ik heb { $words } genegeerd
ignored-count =
    { $count ->
        [one] Ik heb het laatste woord genegeerd
       *[other] Ik heb de laatste { $count } woorden genegeerd
    }
again = { $text } (opnieuw)

offers = { $player } stelt een potje voor: { $game }
offers-for = { $player } stelt voor de komende { $minutes } minuten een potje voor: { $game }
joins = { $player } doet mee met ‘{ $game }’
leaves = { $player } doet toch niet mee met ‘{ $game }’
seated = Spelers: { $players }
first-to-join = Wie het eerst { $join } typt, speelt mee
take-a-seat = Doe mee met { $join }; { $opener } begint het spel met { $start }
withdraws = { $player } trekt het voorstel in
offer-lapsed = De tijd is om: het voorstel is vervallen

standings = Stand bij ‘{ $game }’
standings-with-computer = Stand bij ‘{ $game }’ tegen de computer
no-standings = In dit kanaal telt nog geen potje ‘{ $game }’. Een potje telt als het is uitgespeeld en iedereen een zet heeft gedaan
results-line = { $place }. { $player }: { $won } gewonnen, { $lost } verloren, { $drawn } gelijk
results-heading = { $heading } (gewonnen-verloren-gelijk):

button =
    { $word ->
        [roll] Gooien
        [join] Meedoen
        [start] Beginnen
       *[rematch] Revanche
    }
free-field = Vakje { $number }: vrij
held-field = Vakje { $number }: { $mark }
column = Kolom { $number }
full-column = Kolom { $number }: vol

app-description = Ganzenbord, boter-kaas-en-eieren en meer, één spel per kanaal
slack-help-grid =
    `{ $command } @naam` begint een potje, waarin jij X bent en begint
    { $levels } speelt tegen de computer; met `{ $command } computer` speelt die op zijn best
    `{ $command } open` stelt het kanaal een potje voor, en `{ $command } join` gaat erop in
    { $falls ->
        [yes] { $moves } laat je schijf in een kolom vallen, van links geteld
       *[no] { $moves } kiest een vakje, van linksboven geteld
    }
slack-help-race =
    `/goose @naam @naam` begint een spel, waarin jij eerst gooit; `computer` kan een van de namen zijn
    `/goose open` stelt het kanaal een spel voor; met `/goose join` doe je mee, en `/goose start` begint
    `/goose classic @naam` en `/goose open classic` kiezen het bord: { $boards }
    `/goose roll` gooit de dobbelstenen
    `/goose skip` laat het spel gooien voor wie al een minuut niets doet
    `/goose board` tekent het bord
slack-help =
    `{ $command } status` toont de stelling en wie aan de beurt is
    `{ $command } rules` legt het spel uit
    `{ $command } rematch` speelt het laatste spel opnieuw
    `{ $command } top` toont de stand van dit kanaal
    `{ $command } leave` geeft op
    `{ $command } endgame` beëindigt het spel van dit kanaal, wie er ook speelt
    `{ $command } help` toont dit; typ voor een ander spel { $others }
twitch-help = Spellen: { $games }. Daarachter @naam, computer, een niveau ({ $levels }), open (anderen { $prefix }join, jij { $prefix }start), rematch, top of rules. Zet met { $prefix }tic 5 of { $prefix }roll ({ $prefix }skip voor afwezigen). { $prefix }board toont de stelling, { $prefix }leave geeft op, { $prefix }goose help noemt de borden. Moderators: { $prefix }endgame, { $prefix }prefix !
twitch-help-race = Ganzenbord: { $prefix }goose @naam @naam of { $prefix }goose open, desgewenst met een bord na goose of open ({ $boards }). { $prefix }roll gooit, en { $prefix }skip gooit voor wie er niet is. De rest staat in { $prefix }help

did-you-mean = Bedoel je { $command }?
not-understood = Ik begrijp { $word } niet. Zie { $help }
unknown-word = Ik begrijp { $word } niet: het is geen opdracht, en niemand in dit team heet zo. Zie { $help }
no-questions = De borden in de chat hebben geen vragen, dus er valt niets te beantwoorden
no-name = Zeg met wie je wilt spelen: { $invite }
not-a-name = Het woord { $word } hoort bij een opdracht. Typ @{ $word } voor iemand die zo heet
too-many-players = Een spel heeft hoogstens { $most } spelers, jou meegeteld
no-such-board = Dat bord bestaat niet: kies { $boards }
no-such-level = Dat niveau bestaat niet, dus er is geen spel begonnen. De computer speelt op niveau { $levels }
level-of-person = Alleen de computer heeft een niveau, dus er is geen spel begonnen. Typ { $invite } of { $level }
one-opponent = Dit spel heeft één tegenstander en hoogstens één niveau, dus er is geen spel begonnen. Typ { $invite } of { $level }
yourself = Je kunt niet tegen jezelf spelen
bad-login = Dat is geen naam: op Twitch heeft die 1 tot 25 letters (a tot z), cijfers en _, en begint niet met _
no-such-user = Twitch kent niemand met die naam
not-in-team = { $name } zit niet in dit team. Bots, gedeactiveerde accounts en buitenstaanders kunnen niet meedoen
several-people = Meerdere mensen heten { $name }. Typ @ en kies uit de lijst van Slack
lookup-failed = Ik kon bij { $service } niet nagaan wie dat is, dus er is geen spel begonnen. Probeer het nog eens
game-running = In dit kanaal loopt al een spel; een nieuw kan beginnen als dat is afgelopen
no-game = In dit kanaal loopt geen spel. Begin er een met { $invites }
other-game = Het spel in dit kanaal is ‘{ $game }’, en dat speel je met { $moves }
not-a-player = Je doet niet mee aan dit spel
not-your-turn = Je bent niet aan de beurt, { $player } wel
own-turn = Je bent zelf aan de beurt: typ { $roll }
not-idle-yet =
    { $seconds ->
        [one] Het is te vroeg om voor { $player } te gooien: wacht nog { $seconds } seconde
       *[other] Het is te vroeg om voor { $player } te gooien: wacht nog { $seconds } seconden
    }
overtaken = Die zet is niet gedaan, want een andere opdracht kwam eerst. { $board } toont hoe het staat
no-last-game = In dit kanaal is nog niet gespeeld
not-in-last-game = Alleen wie aan het laatste spel in dit kanaal meedeed, kan om revanche vragen
offer-open = In dit kanaal is een potje ‘{ $game }’ voorgesteld, dat nog niet is begonnen. Doe mee met { $join }
no-offer = In dit kanaal is geen spel voorgesteld; een voorstel vervalt na { $minutes } minuten. Doe er een met { $offers }
already-seated = Je doet al mee
no-seat-left = Er is geen plaats meer: het voorgestelde spel is begonnen. Een nieuw kan beginnen als dat is afgelopen
not-the-opener = Alleen { $player } kan dit spel beginnen
nobody-joined = Er doet nog niemand mee
moderators-only = Dat mag alleen de streamer of een moderator
bad-prefix = Een voorvoegsel heeft 1 tot 3 leestekens, zoals ! of $$, en mag niet beginnen met een schuine streep, een punt of @
old-button = Die knop hoort bij een eerdere zet of een eerder spel, dus er is niets veranderd. { $status } toont hoe het staat
replay = Dat verzoek is al uitgevoerd
damaged-game = Het bewaarde spel van dit kanaal is onleesbaar; { $endgame } wist het
store-failed = Dat is niet gebeurd: de database van de bot deed het niet, dus er is niets bewaard. Probeer het nog eens
slow-store = De database van de bot is traag, dus het is onzeker of dat is gelukt. { $status } laat het zien
