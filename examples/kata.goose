# A whole game on the kata board, with every kind of event.
# Run it with:  goose_game examples/kata.goose

add player Pippo
add player Pluto

move Pippo 4, 2   # The Bridge
move Pluto 2, 3   # a goose
move Pippo 1, 2
move Pluto 2, 2   # two geese in a row
move Pippo 3, 4   # the prank: Pluto is sent back to where Pippo came from
board

move Pluto 6, 6   # another goose
move Pippo 6, 6
move Pluto 6, 6
move Pippo 6, 5
move Pluto 5, 4
move Pippo 6, 6
move Pluto 3, 2   # too far: a bounce
move Pippo 5, 1   # exactly 63
status
