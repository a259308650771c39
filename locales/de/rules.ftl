## The built-in boards

board-variant =
    { $board ->
        [classic] Klassische Regeln
        [snakes] Ein Wurf pro Zug
        [ladders] Extrawurf bei einer Sechs
        [spanish] Spanische Regeln
        [french] Französische Regeln
        [english] Englische Regeln
        [italian] Italienische Regeln
        [german] Deutsche Regeln
        [dutch] Niederländische Regeln
       *[kata] Einfache Regeln
    }
board-summary =
    { $board ->
        [classic] wie in den Niederlanden, nicht immer mit Sieg
        [snakes] mit einem Würfel
        [ladders] bei einer Sechs würfelst du noch einmal
        [spanish] aus Spanien: ein Würfel, von Gans zu Gans
        [french] aus Frankreich: wer befreit, sitzt fest
        [english] aus England, mit Wirtshaus
        [italian] aus Italien: die Brücke zählt doppelt
        [german] aus Deutschland: nur eine Figur auf jedem Feld
        [dutch] aus den Niederlanden, mit Brunnen und Tod
       *[kata] eine Programmierübung: Gänse und eine Brücke
    }

## Cells

cell-name =
    { $picture ->
        [bridge] Brücke
        [inn] Herberge
        [well] Brunnen
        [maze] Labyrinth
        [prison] Gefängnis
        [skull] Tod
        [snake] Schlange
        [ladder] Leiter
       *[goose] Gans
    }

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
        [jump-ahead] nach vorn springen
        [jump-back] zurückgehen
        [slide-down] hinunterrutschen
        [climb-up] hinaufklettern
        [jump-and-throw] springen, neu würfeln
        [go-on] so viele Felder vorrücken
        [go-on-and-throw] vorrücken, neu würfeln
        [go-back] so viele Felder zurück
        [go-back-and-throw] zurück, neu würfeln
        [throw-again] noch einmal würfeln
        [miss-turn] einmal aussetzen
        [miss-turns] mehrmals aussetzen
        [trap] auf Rettung warten
       *[finish] das Ziel
    }

## The race as a whole

begin-on-start = Alle beginnen auf Start, und wer zuerst auf Feld { $last } landet, gewinnt.
begin-with-head-starts =
    Der Reihe nach beginnen die Figuren auf { $squares }, alle weiteren auf Start.
    Wer zuerst auf Feld { $last } landet, gewinnt.
throw =
    { $dice ->
        [1] Du würfelst mit einem Würfel und rückst um die Augenzahl vor.
        [2] Du würfelst mit zwei Würfeln und rückst um die Augensumme vor.
       *[3] Du würfelst mit drei Würfeln und rückst um die Augensumme vor.
    }
throw-unusual =
    { $dice ->
        [1] Du würfelst mit einem { $sides }-seitigen Würfel und rückst um die Augenzahl vor.
        [2] Du würfelst mit zwei { $sides }-seitigen Würfeln und rückst um die Augensumme vor.
       *[3] Du würfelst mit drei { $sides }-seitigen Würfeln und rückst um die Augensumme vor.
    }
enter-on = Du darfst nur mit einer { $totals } losziehen.
again-on = Nach einer { $totals } würfelst du noch einmal.
again-on-unless-held = Nach einer { $totals } würfelst du noch einmal, außer du landest dort, wo man warten muss.
strict-turns = Gespielt wird reihum, so wie ihr dazugekommen seid.
free-turns = Alle dürfen jederzeit ziehen.
overshoot-bounces = Kommst du über { $last } hinaus, gehst du um die übrigen Augen zurück.
overshoot-stays = Ein Wurf, der über { $last } hinausführt, verfällt, und du bleibst stehen.
overshoot-wins = Du gewinnst auch, wenn du über { $last } hinauskommst.
meeting-swaps = Landest du bei einer anderen Figur, geht sie auf das Feld, von dem du kommst.
meeting-blocks = Ist dein Zielfeld besetzt, bleibst du, wo du warst.
meeting-shares = Auf einem Feld dürfen mehrere Figuren stehen.
opening = Würfelst du von Start aus { $faces }, ziehst du gleich auf { $to }.
stalemate-releases = Sitzen alle fest, darf trotzdem würfeln, wer an der Reihe ist.
shift-ends-the-move = Das Feld, auf das du so vor- oder zurückgehst, bringt dich nicht weiter und gibt keinen neuen Wurf.

## A quiz in which everyone answers

everyone-answers = In jeder Runde beantworten alle dieselbe Frage. Wer richtig liegt, darf würfeln, die anderen bleiben stehen.
extra-throw-is-free = Für einen Extrawurf gibt es keine neue Frage.
throw-off = Erreichen mehrere in derselben Runde Feld { $last }, gibt es ein Stechen: Der höchste Wurf gewinnt, bei Gleichstand wird neu gewürfelt.
question-comes-back = Liegt mindestens die Hälfte falsch, kommt die Frage fünf bis acht Runden später noch einmal.
rounds-expected = Voraussichtlich noch so viele Runden: { $rounds }
time-limit =
    { $minutes ->
        [one] Nach einer Minute
       *[other] Nach { $minutes } Minuten
    } wird eine letzte Runde gespielt. Dann gewinnt, wer am weitesten ist; bei Gleichstand entscheidet der höchste Wurf.

## Its cells. $place is one square or several, as in "5, 9 or 14", with their name if they have one.

place-named = { $squares } ({ $name })
move-again = Auf Feld { $place } ziehst du noch einmal so weit.
leads-to =
    { $by ->
        [slide-down] Von Feld { $place } rutschst du auf { $to } hinunter.
        [climb-up] Von Feld { $place } kletterst du auf { $to } hinauf.
        [jump-back] Von Feld { $place } musst du zurück auf { $to }.
        [jump-and-throw] Von Feld { $place } springst du auf { $to } und würfelst noch einmal.
       *[jump-ahead] Von Feld { $place } springst du auf { $to }.
    }
lead-to-several =
    { $by ->
        [slide-down] Auf dem Kopf einer Schlange rutschst du hinunter: { $ways }.
        [climb-up] Am Fuß einer Leiter kletterst du hinauf: { $ways }.
        [jump-back] Auf Feld { $place } musst du zurück: { $ways }.
        [jump-and-throw] Auf Feld { $place } springst du und würfelst noch einmal: { $ways }.
       *[jump-ahead] Auf Feld { $place } springst du: { $ways }.
    }
way = von { $from } auf { $to }
lead-to-each-other = Von Feld { $place } springst du auf das jeweils andere und würfelst noch einmal.
lead-to-the-next = Von Feld { $place } springst du auf das nächste dieser Felder und würfelst noch einmal; { $from } führt auf { $to }.
go-on =
    Auf Feld { $place } rückst du { $count ->
        [one] ein Feld
       *[other] { $count } Felder
    } vor{ $again ->
        [yes] { " " }und würfelst noch einmal
       *[no] { "" }
    }.
go-back =
    Auf Feld { $place } gehst du { $count ->
        [one] ein Feld
       *[other] { $count } Felder
    } zurück{ $again ->
        [yes] { " " }und würfelst noch einmal
       *[no] { "" }
    }.
throw-again = Auf Feld { $place } würfelst du noch einmal.
miss-turns =
    Auf Feld { $place } setzt du { $turns ->
        [one] eine Runde
       *[other] { $turns } Runden
    } aus.
trap-until-joined = Auf Feld { $place } sitzt du fest, bis eine andere Figur dort landet.
trap-until-replaced = Auf Feld { $place } sitzt du fest, bis eine andere Figur deinen Platz einnimmt.
ask = Auf Feld { $place } beantwortest du eine Frage. Liegst du falsch, gehst du dorthin zurück, wo du warst, und dein Zug ist vorbei.
race-begins = Auf { $place } beginnt das Rennen.
something-to-read = Auf Feld { $place } gibt es etwas zu lesen.
nothing-happens = Auf Feld { $place } passiert nichts.
win = Auf Feld { $place } gewinnst du.
