## Each game on a grid has a case in these.

title =
    { $game ->
        [four] Four in a row
        [vanishing] Vanishing marks
        [reverse] Reverse tic-tac-toe
       *[tictactoe] Tic-tac-toe
    }
began =
    { $game ->
        [four] New game of four in a row
        [vanishing] New game of vanishing marks
        [reverse] New game of reverse tic-tac-toe
       *[tictactoe] New game of tic-tac-toe
    }
race-only =
    { $game ->
        [four] that is a Goose command, and the game in play is four in a row; `new goose` switches
        [vanishing] that is a Goose command, and the game in play is vanishing marks; `new goose` switches
        [reverse] that is a Goose command, and the game in play is reverse tic-tac-toe; `new goose` switches
       *[tictactoe] that is a Goose command, and the game in play is tic-tac-toe; `new goose` switches
    }
# At most 45 characters.
summary =
    { $game ->
        [four] drop discs, and line up four
        [vanishing] only your last three marks stay
        [reverse] whoever makes three in a row loses
       *[tictactoe] for two, or against the computer
    }
# At most 440 characters, so that they fit one message on Twitch.
rules =
    { $game ->
        [four]
            Two players take turns to drop a disc into a column, and X begins.
            The columns are numbered 1 to 7 from the left, and a disc falls to the lowest free field.
            Four in a row, a column or a diagonal win.
            A full grid without that is a draw.
        [vanishing]
            Two players take turns to claim a free field, and X begins.
            The fields are numbered 1 to 9 from the top left, row by row.
            Each has three marks at most: a fourth takes their oldest away, and cannot go on its field.
            Three in a row, a column or a diagonal win, once the oldest has gone. There is no draw.
        [reverse]
            Two players take turns to claim a free field, and X begins.
            The fields are numbered 1 to 9 from the top left, row by row.
            Whoever makes three in a row, a column or a diagonal loses.
            A full grid without that is a draw.
       *[tictactoe]
            Two players take turns to claim a free field, and X begins.
            The fields are numbered 1 to 9 from the top left, row by row.
            Three in a row, a column or a diagonal wins.
            A full grid without that is a draw.
    }

## Moves and hints

takes = { $player } takes { STRONG($field) }
takes-and-loses = { $player } takes { STRONG($field) }, and the mark on { $old } vanishes
drops = { $player } drops a disc in column { STRONG($column) }
line-loses = That makes three in a row, which loses
vanishes-next = The mark on { $field } vanishes next
has-mark = { $player } is { $mark }
no-marks = Both seats are empty
hint-for = For { $player }, with best play and counting both players' moves:
outlook =
    { $outlook ->
        [win] win
        [draw] draw
       *[loss] loss
    }
prospect =
    { $field }: { $outlook } in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
prospect-without-length = { $field }: { $outlook }
prospect-endless = { $field }: draw, since neither can force a win
prospect-unknown = { $field }: unknown, since the end is too far off to work out

## Levels

level =
    { $level ->
        [easy] easy
        [medium] medium
        [hard] hard
       *[perfect] perfect
    }
level-summary =
    { $level ->
        [random] plays at random
        [easy] overlooks things
        [medium] can be tricked
        [hard] sees traps coming
        [unbeaten] never loses
       *[perfect] makes no mistakes
    }

## The lesson after a game

# It never begins a sentence.
move-named =
    { $gravity ->
        [yes] column { STRONG($number) }
       *[no] square { STRONG($number) }
    }
move-lost =
    { $player ->
        [computer] The move that lost the game for the computer was { $played }.
       *[person] The move that lost the game for { $player } was { $played }.
    }
move-hastened =
    { $player ->
        [computer] Against best play the game was already lost for the computer, but { $played } hastened the end.
       *[person] Against best play the game was already lost for { $player }, but { $played } hastened the end.
    }
better-move =
    { $outlook ->
        [win] With { $better } a win could have been forced.
        [draw] With { $better } a draw was still in reach.
       *[loss] With { $better } it would have lasted longer.
    }

## Refusals

column-full = column { $column } is full
field-not-yet-free = field { $field } is not free yet: its mark vanishes only once you have played elsewhere
field-taken = field { $field } is taken by { $player }
bad-field =
    { $gravity ->
        [yes] there is no such column: they run from 1 to { $highest }
       *[no] there is no such field: they run from 1 to { $highest }
    }
no-field =
    { $gravity ->
        [yes] which column? Give a number from 1 to { $highest }
       *[no] which field? Give a number from 1 to { $highest }
    }
grid-only = that is a tic-tac-toe command, and the game in play is Goose; `new tictactoe` switches
thinking-stopped = thinking was stopped, and nothing has changed
