# Who is better off: far ahead on a board of your own, or just before its shortcut?
# Run it from the project's folder with:  goose_game examples/puzzle.goose

new goose examples/garden.toml
add player Hare
add player Tortoise
place Hare 20
place Tortoise 3
board
odds
