# The classic board keeps the turns, and has openings, an inn and traps.
# Run it with:  goose_game examples/classic.goose

new goose classic
add player Ann
add player Bob
rules

move Ann 3, 6     # an opening
move Bob 4, 2
move Ann 2, 3     # into The Well
move Bob 3, 4     # The Inn: both miss turns until Bob is rested
move Bob 6, 6     # Bob takes Ann's place in The Well
odds
move Ann 5, 6     # The Maze
board
