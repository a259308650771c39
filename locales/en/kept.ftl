# While playing. The cause is in the words of the operating system.

cannot-keep = note: the state folder cannot keep this game ({ $cause }); use `save <file>`
oldest-is-gone = note: { $most } unfinished games are kept, so the oldest, of { $players }, is gone

# On leaving.

is-kept = This game is kept. `goose_game --resume` goes on with it.
changed-elsewhere = This game's file was changed elsewhere. `goose_game games` shows what is kept.
not-kept = This game could not be kept, so `goose_game --resume` will not bring it back.
last-moves-not-kept = The last moves could not be kept. `goose_game --resume` goes on from an earlier one.
earlier-game-not-kept = An earlier game could not be kept as it stood. `goose_game games` shows what is kept.

# On coming back.

resumed = Resumed.
does-not-open = note: a kept game does not open: { $fault }
passed-over = note: a kept game does not open, and is passed over: { $fault }
nothing-to-resume = there is no unfinished game to resume
nothing-else-to-resume = there is no other unfinished game to resume
