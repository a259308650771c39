## The bots. Command words stay English. A sentence on its own has no full stop, since others may be joined to it.

# As it stands within a sentence. The games on a grid go by their titles, which other languages put in quotes.
goose = Goose
some-name = @name
range = { $first } to { $last }

## What has happened

computer-level = { $player } plays at level { $level }
thinking = The computer is thinking. Your move and its reply will follow in a moment
gives-up = { $player } gives up
# $left is how many more skips it takes for the player to leave.
skipped =
    { $left ->
        [0] { $player } is still away, and leaves the game
        [1] { $player } is away, so the game throws for them one last time
       *[other] { $player } is away, so the game throws for them
    }
ends-game = { $player } ends the game, with no winner
game-expired = Time is up: the game has expired, with no winner
# Ten of these, with names of 26 characters, must leave room in one Twitch message.
is-on = { $player } is on { $square }
progress =
    { $delay ->
        [trapped] { $bar } { $player } on { $square }, trapped
        [resting] { $bar } { $player } on { $square }, resting
       *[none] { $bar } { $player } on { $square }
    }
new-prefix = The prefix is now { $prefix } as in { $prefix }help
ignored-words = I ignored { $words }
ignored-count =
    { $count ->
        [one] I ignored the last word
       *[other] I ignored the last { $count } words
    }
# It may add 12 characters at most.
again = { $text } (again)

## Offers

offers = { $player } offers a game of { $game }
offers-for = { $player } offers a game of { $game }, for the next { $minutes } minutes
joins = { $player } joins the game of { $game }
leaves = { $player } leaves the game of { $game }
seated = Players: { $players }
first-to-join = The first to type { $join } plays
take-a-seat = Take a seat with { $join }; { $opener } begins the game with { $start }
withdraws = { $player } withdraws the offer
offer-lapsed = Time is up: the offer of a game has lapsed

## Standings

standings = Standings in { $game }
standings-with-computer = Standings in { $game } against the computer
no-standings = No game of { $game } has counted in this channel yet. One counts when it is played to its end, and every player has moved
results-line = { $place }. { $player }: { $won } won, { $lost } lost, { $drawn } drawn
results-heading = { $heading } (won-lost-drawn):

## Slack's buttons, and what a screen reader says of them

button =
    { $word ->
        [roll] Roll
        [join] Join
        [start] Start
       *[rematch] Rematch
    }
free-field = Field { $number }: free
held-field = Field { $number }: { $mark }
column = Column { $number }
full-column = Column { $number }: full

## Help

# At most 140 characters.
app-description = The Game of the Goose, tic-tac-toe and more, one game per channel
slack-help-grid =
    `{ $command } @name` starts a game, in which you are X and begin
    { $levels } plays the computer; `{ $command } computer` plays it at its best
    `{ $command } open` offers a game to the channel, and `{ $command } join` takes it up
    { $falls ->
        [yes] { $moves } drops your mark into a column, counted from the left
       *[no] { $moves } claims a field, counted from the top left
    }
slack-help-race =
    `/goose @name @name` starts a game, in which you begin; `computer` can be one of the names
    `/goose open` offers a game to the channel; `/goose join` takes a seat, and `/goose start` begins
    `/goose classic @name` and `/goose open classic` choose the board: { $boards }
    `/goose roll` throws the dice
    `/goose skip` has the game throw for a player who has been idle for a minute
    `/goose board` draws the board
slack-help =
    `{ $command } status` shows the position and who is next
    `{ $command } rules` explains the game
    `{ $command } rematch` plays the last game again
    `{ $command } top` shows this channel's standings
    `{ $command } leave` gives up
    `{ $command } endgame` ends this channel's game, whoever is playing
    `{ $command } help` shows this; for another game, type { $others }
# Each of these two must fit one Twitch message, behind the longest name and with a prefix of three characters.
twitch-help = Games: { $games }. Add @name, computer, a level ({ $levels }), open (others { $prefix }join, you { $prefix }start), rematch, top or rules. Move with { $prefix }tic 5 or { $prefix }roll ({ $prefix }skip for an idle player). { $prefix }board shows the position, { $prefix }leave gives up, { $prefix }goose help lists the boards. Moderators: { $prefix }endgame, { $prefix }prefix !
twitch-help-race = Goose: { $prefix }goose @name @name or { $prefix }goose open, with a board after goose or open if you like ({ $boards }). { $prefix }roll throws, and { $prefix }skip throws for an idle player. { $prefix }help has the rest

## Refusals

did-you-mean = Did you mean { $command }?
not-understood = I did not understand { $word }. See { $help }
unknown-word = I did not understand { $word }: it is not a command, and nobody in this team has that name. See { $help }
no-questions = The boards in chat have no questions, so there is nothing to answer
no-name = Name who you want to play with: { $invite }
not-a-name = The word { $word } belongs to a command. For a person of that name, type @{ $word }
too-many-players = A game has at most { $most } players, including you
no-such-board = There is no such board: choose { $boards }
no-such-level = There is no such level, so no game has begun. The computer plays at { $levels }
level-of-person = Only the computer has a level, so no game has begun. Type { $invite } or { $level }
one-opponent = This game takes one opponent and at most one level, so no game has begun. Type { $invite } or { $level }
yourself = You cannot play against yourself
bad-login = That is not a name: a Twitch name has 1 to 25 letters (a to z), digits and _, and does not begin with _
no-such-user = Twitch knows no user of that name
not-in-team = { $name } is not in this team. Bots, deactivated users and outsiders cannot play
several-people = { $name } fits several people. Type @ and pick one from Slack's list
lookup-failed = I could not check with { $service } who that is, so no game has begun. Please try again
game-running = A game is already running in this channel; a new one can begin when it has ended
no-game = There is no game in this channel. Start one with { $invites }
other-game = The game in this channel is { $game }, played with { $moves }
not-a-player = You are not a player in this game
not-your-turn = It is not your turn: { $player } is next
own-turn = It is your own turn: type { $roll }
not-idle-yet =
    { $seconds ->
        [one] It is too soon to skip { $player }: wait { $seconds } more second
       *[other] It is too soon to skip { $player }: wait { $seconds } more seconds
    }
overtaken = That move was not made, since another command came first. { $board } shows how things stand
no-last-game = No game has been played in this channel yet
not-in-last-game = Only a player of this channel's last game can ask for a rematch
offer-open = A game of { $game } is on offer in this channel, and has not begun. Take a seat with { $join }
no-offer = No game is on offer in this channel; an offer lapses after { $minutes } minutes. Make one with { $offers }
already-seated = You have a seat already
no-seat-left = There is no seat left: the game on offer has begun. A new one can begin when it has ended
not-the-opener = Only { $player } can start this game
nobody-joined = Nobody has joined yet
moderators-only = Only the broadcaster or a moderator is allowed to do that
bad-prefix = A prefix is 1 to 3 punctuation marks, such as ! or $$, and cannot begin with a slash, a full stop or @
old-button = That button is from an earlier move or game, so nothing has changed. { $status } shows how things stand
replay = That request has already been carried out
damaged-game = This channel's stored game cannot be read; { $endgame } clears it
store-failed = That did not happen: the bot's database failed, so nothing was saved. Please try again
slow-store = The bot's database is slow, so that may or may not have happened. { $status } tells
