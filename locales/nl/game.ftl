## Numbers and lists

decimal-mark = ,
thousands-mark = .
percent = { $number }%
list-and = { $first } en { $last }
list-or = { $first } of { $last }

## Boards and their cells

start = Start
title-goose = Ganzenbord
title-snakes = Slangen en ladders
title-tictactoe = Boter-kaas-en-eieren

# A cell's name stands alone or after a comma, so it needs no other case.

cell-name =
    { $picture ->
        [bridge] de Brug
        [inn] de Herberg
        [well] de Put
        [maze] het Doolhof
        [prison] de Gevangenis
        [death] de Dood
        [snake] een slang
        [ladder] een ladder
       *[goose] de Gans
    }

# At most five letters, to fit a square.

cell-symbol =
    { $symbol ->
        [question] vraag
        [goose] gans
        [again] extra
        [rest] rust
        [trap] val
       *[finish] EINDE
    }
cell-legend =
    { $legend ->
        [reading] iets om te lezen
        [question] een vraag
        [move-again] nog eens zoveel
        [jump-ahead] spring vooruit
        [jump-back] ga terug
        [slide-down] glij omlaag
        [climb-up] klim omhoog
        [jump-and-throw] spring en gooi opnieuw
        [go-on] zoveel vakjes vooruit
        [go-on-and-throw] vooruit en gooi opnieuw
        [go-back] zoveel vakjes terug
        [go-back-and-throw] terug en gooi opnieuw
        [throw-again] gooi opnieuw
        [miss-turn] beurt overslaan
        [miss-turns] beurten overslaan
        [trap] wacht op redding
       *[finish] de finish
    }
board-summary =
    { $board ->
        [classic] het Oudhollandse spel, met de Put en de Dood
        [snakes] met één dobbelsteen
        [ladders] na een zes gooi je opnieuw
        [spanish] het Spaanse spel: één dobbelsteen, van gans naar gans
        [french] het Franse spel: wie redt, blijft zelf zitten
        [english] het Engelse spel, met een kroeg
        [italian] het Italiaanse spel: de brug verdubbelt je worp
        [german] het Duitse spel: één pion per vakje
       *[kata] een programmeeroefening: ganzen en een brug
    }
