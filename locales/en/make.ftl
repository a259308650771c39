## The three steps, and their forms

steps = Steps
step-questions = Questions
step-board = Board
step-play = Play
to-board = Make the board
to-play = Ready
save = Save
cancel = Cancel
less = Less: { $what }
more = More: { $what }
way = How will it be played?
way-together = The whole class at once
way-together-note = On one screen. Every team answers every question.
way-turns = Small groups take turns
way-turns-note = Whoever lands on a question answers it.
undo-change = Undo the last change
redo-change = Redo
undo-done = The change has been undone.
redo-done = The change is back.
unsaved-is-back = This is what you typed and did not save. Cancel throws it away.

## A made game on the first screen

# $teams is a team-count.
quiz-note =
    { $questions ->
        [0] A board for { $teams }
        [one] One question, for { $teams }
       *[other] { $questions } questions, for { $teams }
    }
team-count =
    { $count ->
        [one] one team
       *[other] { $count } teams
    }
change-game = Change, print or pass on: { $title }
unfinished-quiz = An unfinished quiz
unfinished-note =
    { $questions ->
        [0] No board yet
        [one] One question, and no board yet
       *[other] { $questions } questions, and no board yet
    }

## The questions come in

your-questions = Bring your questions
paste-help = Paste them from a document, or straight from a spreadsheet’s cells. Answers are welcome, but not needed.
list-field = Your list of questions
list-sample =
    What is 7 × 8?; 56
    Which is a mammal?; Whale; Shark; Trout
    What is the capital of Italy?; Rome
use-list = Use these questions
choose-list = Choose a file
write-question = Write one by one
try-example = Try an example
list-formats = You can also drop a file here: Word, Excel, OpenDocument, CSV, text or Markdown, or a list made for Kahoot, Blooket, Quizlet, Anki or Moodle.
without-questions = Make a board without questions
board-has-no-questions = This board file has no questions to add.
settle-list-first = Your list has given no questions yet. First say how it is to be read.
example-title = Around the World
# The reader must know this header: the question, the right answer and two wrong ones.
example-list =
    Question;Right answer;Wrong answer 1;Wrong answer 2
    Which of these is a mammal?;Whale;Shark;Trout
    What is 7 × 8?;56;;
    What is the capital of Italy?;Rome;;
    Which planet is nearest to the Sun?;Mercury;Venus;Mars
    How many legs does a spider have?;8;6;10
    Which is the largest ocean?;Pacific;Atlantic;Indian
    What do bees make from nectar?;Honey;;
    On which continent do wild kangaroos live?;Australia;Africa;Asia
    How many minutes are there in two hours?;120;;
    Which colour do blue and yellow paint make?;Green;;
    In which country are the pyramids of Giza?;Egypt;Mexico;Greece
    Which of these birds cannot fly?;Penguin;Goose;Owl
    How many sides does a hexagon have?;6;;
    What does a tadpole grow into?;A frog;A fish;A dragonfly
    Which is the highest mountain?;Mount Everest;Mont Blanc;Kilimanjaro
    At how many degrees Celsius does water freeze?;0;10;100
    In which city is the Eiffel Tower?;Paris;;
    Which is the fastest animal on land?;Cheetah;Horse;Hare
    What is half of 90?;45;;
    Where does the sun rise?;In the east;In the west;In the north
    What do giant pandas mostly eat?;Bamboo;Fish;Bananas
    How many days are there in a leap year?;366;365;364
    Name three countries that have a coast.;;;
    Make the sound of a goose!;;;

## How a list was read

list-read =
    { $count ->
        [one] One question was read from the list: { $layout }.
       *[other] { $count } questions were read from the list: { $layout }.
    }
columns-misread = Misread? Say what each column is
column-number = Column { $number }
rows-skipped =
    { $count ->
        [one] One row was skipped
       *[other] { $count } rows were skipped
    }

## The table of questions

question-count =
    { $count ->
        [one] One question
       *[other] { $count } questions
    }
now-questions =
    { $count ->
        [one] The quiz now has one question.
       *[other] The quiz now has { $count } questions.
    }
questions-removed =
    { $count ->
        [one] The question has been removed.
       *[other] { $count } questions have been removed.
    }
questions-shown = Questions shown
questions-from-to = Questions { $first } to { $last }
add-question = Add a question
add-list = Add a list
remove-questions = Remove all questions
correct-question = Correct question { $number }
remove-question = Remove question { $number }
question-number = Number
question-actions = Correct or remove
question = Question
answers = Answers
group-decides = The group decides
answer-number = Answer { $number }
answer-is-right = Answer { $number } is right
remove-answer = Remove answer { $number }
add-wrong-answer = Wrong answer
add-right-answer = Right answer
answers-help = With wrong answers, the teams choose. Without them, they say or type the answer. With no answer at all, the group decides.

## The settings

quiz-settings = Settings
quiz-title = Title
teams = Teams
minutes = Minutes
board-kind = Board
new-board = A new one, made to fit
traditional-boards = Traditional boards
own-time = A traditional board takes its own time.
more-settings = More settings
seconds-per-throw = Seconds for a throw
seconds-per-question = Seconds for a question
right-percent = Right answers to expect, in %
board-number = Number of the board
bad-title = A title has at most { $most } characters, and no damaged ones.

## The board, and what it reaches

making-board = The board is being made…
another-board = Another board
tap-a-square = Tap a square to change it.
edits-stay = You have changed this board, so its squares stay whatever the settings. “Another board” follows them again.
edits-left-behind = Your names, icons and texts have come along. Your other changes are not on this board.
names-left-behind =
    { $count ->
        [one] This board has no room for one of the squares that you named. Undo brings it back.
       *[other] This board has no room for { $count } of the squares that you named. Undo brings them back.
    }
squares-help = The squares. The arrow keys go from one to the next, and Enter changes it.
what-it-reaches = What to expect
aims-met = The game is fair, and ready to play.
nearest-board = This is the nearest that was found. Try other minutes, fewer teams or another board.
nearest-traditional = This is the nearest that was found. Try fewer teams, or a new board.
make-fair = Make it fair again
about-minutes =
    { $minutes ->
        [one] About a minute
       *[other] About { $minutes } minutes
    }
may-never-end = A game may never end
about-questions =
    { $count ->
        [one] About one question a game
       *[other] About { $count } questions a game
    }
team-number = Team { $number }:
deck-too-large = These questions are too much for one board. Split the list.
no-room-for-questions = This board has no free square on which to ask a question.
# The cause is in English, as are all errors in a board file.
no-board-made = No board could be made of this: { $cause }

## A square

square-effect = What happens here?
effect-name =
    { $effect ->
        [nothing] Nothing
        [question] Question
        [forward] Move forward
        [back] Go back
        [again] Throw again
        [rest] Miss a turn
        [ladder] Ladder
        [snake] Snake
        [goose] Goose
        [jump] Jump
       *[trap] Trap
    }
effect-amount =
    { $what ->
        [squares] By how many squares?
        [target] To which square?
       *[turns] How many turns?
    }
then-again = Then throw again
square-name = Name
square-icon = Icon
square-icons = Icons to choose from
square-text = Text to read out
bad-name = A name has at most { $most } characters, and no damaged ones.
bad-icon = An icon is one character or one emoji.
bad-text = A text has at most { $most } characters, and no damaged ones.
last-question-square = This is the last square that asks a question. Let another one ask first.
square-refused = With that, the board could not be played. Choose another effect or another number. ({ $cause })

## The board file

board-file = The board file
board-file-help = The whole game, in TOML. What you change here changes the board and the questions.
fault-at-line = Line { $line }: { $cause }

## Playing, printing and passing on

play-now = Play now
kept-on-first-screen = It is kept on the first screen, too.
kept-for-now = It is on the first screen too, but this browser may clear that after a week without use. To be safe, download it.
back-to-board = Look at the board
on-paper = Play it on paper
paper = Paper
paper-size =
    { $paper ->
        [a4] A4
        [letter] Letter
       *[a3] A3
    }
with-answer-key = With the answer key
print = Print
download-pages = Download the pages
needs-larger-paper = On this paper the squares would be too small to read. Choose { $paper }.
too-large-to-print = This board is too large to print: a sheet holds at most { $most } squares. Choose fewer minutes or more teams.
pass-it-on = Pass it on
download-page = Download the game
download-page-note = One file that opens straight into this game, even offline.
download-board = Download the board file
download-board-note = For the terminal, or to change it here another day.
copy-link = Copy the link
link-copied = The link has been copied.
copy-it-yourself = This browser does not let the page copy it. Here it is, to copy yourself.
show-code = Show the QR code
code-picture = The QR code of the link to this game
link-needs-host = Links and QR codes work only where this page is on a website. From here, pass on the downloaded game.
too-long-for-link = This game is too long for a link or a QR code. Download it, and pass on the file.
too-long-for-code = It is too long for a QR code. Pass on the link, or the downloaded game.
too-long-for-classroom = This link is too long for Google Classroom. Attach the downloaded game there.
answers-are-readable = Whoever has the link, the code or a file can read the answers.

## A link that does not open

link-is-cut = This link has been cut short or damaged. Ask for the whole link, or for the game as a file.
link-is-oversized = This link is longer than any that this page makes. Ask for the game as a file.
link-is-newer = This link was made by a newer version of this page. Open it there, or ask for the game as a file.
link-has-no-board = This link holds no board that can be played. ({ $cause })

## Afterwards

report = Report
reports = Reports of its games
report-total = All together: { $figures }
download-report = Download as a table
make-tomorrow = Make tomorrow’s quiz
tomorrow-note =
    { $missed ->
        [0] No question was missed, so it begins with those not yet asked. It is sized for { $share } right answers.
        [one] It has the missed question, then those not yet asked, and is sized for { $share } right answers.
       *[other] It has the { $missed } missed questions, then those not yet asked, and is sized for { $share } right answers.
    }
