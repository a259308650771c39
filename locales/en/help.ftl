commands = available commands:
also-written = Also written { $spellings }.
type-help = Type `help` to list the commands.

# What follows a command's keywords. A placeholder holds no space.
usage =
    { $usage ->
        [player] <player_name>
        [player-dice] <player_name> 4, 5
        [player-total] <player_name> <total>
        [player-square] <player_name> <square>
        [player-field] <player_name> <field>
        [field] <field>
        [text] <text>
        [level] <level>
        [file] <file>
        [optional-player] { "[player_name]" }
        [optional-level] { "[level]" }
        [count] { "[n]" }
        [board] { "[board]" }
        [names] { "[name] [name]" }
        [two-names] <name> to <new_name>
        [players] <name>, <name>
        [optional-file] { "[file]" }
       *[command] { "[command]" }
    }

# At most 46 characters, so that the list fits 80 columns.
summary =
    { $topic ->
        [add-player] join the game
        [add-computer] seat the computer, at a level
        [remove-player] leave the game
        [leave] the same, by default for who is on turn
        [move-by-dice] move by these dice
        [move-by-total] move by a total
        [move] let the game throw the dice
        [roll] throw for the next player, or for this one
        [place] put a player on a square
        [answer] answer the question
        [reveal] show the answer
        [right] count the answer as right
        [wrong] count the answer as wrong
        [move-to-field] claim a field
        [tic] claim a field for who is on turn
        [hint] what each free field leads to
        [level] choose easy, medium, hard or perfect
        [board] draw the board
        [status] who is where, and who is next
        [log] the last moves of this game
        [score] wins and draws so far
        [rules] explain the game in play
        [odds] each player's chance to win
        [new] the same game and players again
        [new-goose] play Goose on a built-in board or a file
        [new-tictactoe] play tic-tac-toe
        [new-four] play four in a row
        [new-vanishing] play tic-tac-toe with vanishing marks
        [new-reverse] play tic-tac-toe in which a line loses
        [endgame] end the game with no winner
        [reset] as at start-up, with nobody
        [undo] take back the last change
        [redo] bring back what `undo` took
        [save] keep the game in a file
        [load] go on with a saved game
        [help] this list, or more on one command
        [rename] give a player another name
        [ask] put the next question to everyone
        [right-players] say who was right
        [report] who got which question right
        [finish] end now: whoever is furthest wins
       *[exit] leave the program
    }

# For commands that share a line of the list, by the last of them.
joint-summary =
    { $topic ->
        [status] draw the board; say how the game stands
        [score] the last moves; wins and draws so far
        [new-reverse] play another game on a grid
        [odds] explain the game; each player's chance to win
        [reveal] answer the question; show the answer
        [wrong] give the verdict on the question
        [finish] end with no winner; let the furthest win
        [reset] step back; step forward; start afresh
        [exit] more on one command; leave the program
       *[load] keep the game in a file; go on with it
    }
details =
    { $topic ->
        [add-player] A player joins at Start, also in mid-game, or takes an empty seat at tic-tac-toe. A name may hold spaces; one with a comma needs quotes.
        [add-computer] It replies at once on its turn. On a grid `easy` overlooks things, `medium` wins and blocks but falls for a fork, `hard` sees forks coming, and `perfect`, the default, makes no mistakes.
        [remove-player] In Goose the rest play on. In tic-tac-toe the other player wins.
        [leave] It does what `remove player` does.
        [move-by-dice] Give one number for each die, as `4, 5`, `4 5` or `4+5`. A die counts by its absolute value, capped at its number of sides.
        [move-by-total] A total runs from 1 to the most that the dice can show.
        [move] `--seed N` at start-up makes the throws repeatable.
        [roll] Players are taken in the order they joined.
        [place] Sets up a puzzle, or a game begun on a real board. No cell acts.
        [answer] Letter case and a closing full stop do not count, and accents do. A choice is given by its text or its letter.
        [reveal] It changes nothing. Then say `right` or `wrong`.
        [right] The move stands. `undo` takes the verdict back.
        [wrong] The player goes back to where the move began, and the turn passes.
        [move-to-field] Fields are 1 to 9 from the top left, row by row. In four in a row, give the column, 1 to 7.
        [tic] The field's number alone does the same.
        [hint] A win, a draw or a loss with best play, and how soon. Early in four in a row a move may be unknown.
        [level] The game goes on from where it is.
        [board] `--ascii` at start-up draws it without box characters.
        [status] After the end it says who won.
        [log] It shows 20, or as many as you ask for, up to 1,000.
        [score] It counts on from one game to the next, until `reset`.
        [rules] For Goose the sentences are made from the board itself.
        [odds] Exact where that takes under about a second, and simulated otherwise. It changes nothing.
        [new] Tic-tac-toe swaps the marks. A board from a file is read again.
        [new-goose] Without a board it takes the one last used. `goose_game boards` lists the built-in ones.
        [new-tictactoe] The first two players take X and O, unless you name them; a name with spaces needs quotes. An empty seat goes to the next `add player`.
        [new-four] Discs fall down 7 columns, and four in a line win. Names may follow, as after `new tictactoe`.
        [new-vanishing] A fourth mark takes its player's oldest away, which the grid shows as (x) or (o). Names may follow, as after `new tictactoe`.
        [new-reverse] Whoever makes three in a row loses. Names may follow, as after `new tictactoe`.
        [endgame] `new` starts it again.
        [reset] `undo` brings everything back.
        [undo] It goes 1,000 steps back. A throw that is taken back and made again shows the same dice.
        [redo] Any new change drops what could be redone.
        [save] A save holds the board too. It replaces only another save.
        [load] If the file is refused, the game in play stays.
        [help] For example: `help move`.
        [rename] The player keeps their square, colour and wins.
        [ask] Those who are right all throw. A question that half got wrong comes back once.
        [right-players] Give names, or numbers in the order of joining. `right all` is everyone, and `wrong` nobody.
        [report] The hardest come first. With a file it writes CSV for a spreadsheet, and replaces only another report.
        [finish] Between equals the dice decide. An open question is dropped.
       *[exit] It also ends a script. At a terminal Ctrl-D does the same.
    }
