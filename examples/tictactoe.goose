# Tic-tac-toe: a win on the ninth move, then a game against the computer.
# Run it with:  goose_game examples/tictactoe.goose

new ttt Ann Bob
1
2
4
3
6
5
8
9
7

new ttt Ann computer
move Ann 5
hint
undo              # takes back the computer's reply too
