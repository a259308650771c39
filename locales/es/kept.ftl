# While playing. The cause is in the words of the operating system.

cannot-keep = Aviso: no se puede guardar esta partida automáticamente ({ $cause }). Guárdala con `save <archivo>`
oldest-is-gone = Aviso: solo se guardan { $most } partidas sin terminar, así que se ha borrado la más antigua, la de { $players }

# On leaving.

is-kept = La partida queda guardada. Puedes seguir con `goose_game --resume`.
changed-elsewhere = El archivo de esta partida se ha modificado desde otro sitio. Con `goose_game games` ves las partidas guardadas.
not-kept = No se ha podido guardar esta partida, así que `goose_game --resume` no la recuperará.
last-moves-not-kept = No se han podido guardar las últimas jugadas. `goose_game --resume` sigue desde una anterior.
earlier-game-not-kept = No se ha podido guardar una partida anterior tal como estaba. Con `goose_game games` ves las partidas guardadas.

# On coming back.

resumed = Seguimos con la partida.
does-not-open = Aviso: una partida guardada no se puede abrir: { $fault }
passed-over = Aviso: una partida guardada no se puede abrir y se pasa por alto: { $fault }
nothing-to-resume = no hay ninguna partida sin terminar
nothing-else-to-resume = no hay ninguna otra partida sin terminar
