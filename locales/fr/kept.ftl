# While playing. The cause is in the words of the operating system.

cannot-keep = Attention : cette partie ne peut pas être enregistrée automatiquement ({ $cause }). Utilise `save <fichier>`
oldest-is-gone = Attention : seules { $most } parties en cours sont gardées. La plus ancienne, avec { $players }, a été effacée

# On leaving.

is-kept = La partie est enregistrée. Pour la reprendre, tape `goose_game --resume`.
changed-elsewhere = Le fichier de cette partie a été modifié ailleurs. `goose_game games` montre les parties enregistrées.
not-kept = Cette partie n’a pas pu être enregistrée : `goose_game --resume` ne la retrouvera pas.
last-moves-not-kept = Les derniers coups n’ont pas pu être enregistrés. `goose_game --resume` reprend la partie un peu plus tôt.
earlier-game-not-kept = Une partie précédente n’a pas pu être enregistrée telle quelle. `goose_game games` montre les parties enregistrées.

# On coming back.

resumed = On reprend la partie.
does-not-open = Attention : une partie enregistrée ne s’ouvre pas : { $fault }
passed-over = Attention : une partie enregistrée ne s’ouvre pas, elle est donc ignorée : { $fault }
nothing-to-resume = il n’y a aucune partie à reprendre
nothing-else-to-resume = il n’y a aucune autre partie à reprendre
