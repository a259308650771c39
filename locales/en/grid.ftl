## Each game on a grid has a case in these.

title =
    { $game ->
       *[tictactoe] Tic-tac-toe
    }
began =
    { $game ->
       *[tictactoe] New game of tic-tac-toe
    }
race-only =
    { $game ->
       *[tictactoe] that is a Goose command, and the game in play is tic-tac-toe; `new goose` switches
    }
rules =
    { $game ->
       *[tictactoe]
            Two players take turns to claim a free field, and X begins.
            The fields are numbered 1 to 9 from the top left, row by row.
            Three in a row, a column or a diagonal wins.
            A full grid without that is a draw.
    }

## Moves and hints

takes = { $player } takes { STRONG($field) }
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
level =
    { $level ->
        [easy] easy
        [medium] medium
       *[perfect] perfect
    }
field-taken = field { $field } is taken by { $player }
bad-field = there is no such field: they run from 1 to { $highest }
no-field = which field? Give a number from 1 to { $highest }
grid-only = that is a tic-tac-toe command, and the game in play is Goose; `new tictactoe` switches
