# How a list of questions was read.
layout = { $layout ->
    [lines] a question on each line
    [pairs] a question and its answer on each line
    [markdown] notes in Markdown
    [test] a test with its choices or answers
    [gift] Moodle’s GIFT
    [moodle] Moodle’s XML
    [docx] a Word document
    [anki] flashcards from Anki
    [tab] a table with tabs
    [semicolon] a table with semicolons
    [bar] a table with upright bars
    [comma] a table with commas
    [xlsx] an Excel workbook
   *[ods] an OpenDocument spreadsheet
}
layout-on-sheet = { $layout } (sheet “{ $sheet }”)
layout-with-header = { $layout }, with its header in row { $row }
column-role = { $role ->
    [question] question
    [answer] right answer
    [wrong] wrong answer
    [choice] choice
    [right] number or letter of the right choice
    [right0] number of the right choice, from 0
   *[ignored] left out
}

# Why a row gave no question. Each cause is a sentence, which also stands alone under a question that is being edited.
row-skipped = Row { $row } (“{ $text }”) was skipped. { $cause }
no-question = The question is missing.
is-title = It looks like a title.
text-too-long = A question or an answer has at most { $most } characters.
unreadable-character = It holds a damaged character or a control character.
is-stray = It does not seem to be a question.
above-header = It stands above the header.
outside-table = It is not in the table of questions.
repeated = The same question is in row { $row }.
needs-picture = It needs a picture, a sound or a formula that a board cannot show.
other-kind = A board cannot ask this kind of question, such as matching or several gaps.
two-keys = The list gives two different right answers for it.
cell-error = A formula in it shows an error, or was saved without its result.
too-many-cells = It has more cells than the header. Put quotation marks around a text that holds the separator.
too-many-choices = There are { $count } choices, and at most { $most } are allowed.
no-right-choice = No choice is marked as right.
not-a-choice = The right answer, “{ $answer }”, is none of the choices.

# Why a whole list was not read.
too-large = The list is larger than { $megabytes } MB. Save the questions alone, without pictures.
not-utf8 = Line { $line } is not in UTF-8. Save a spreadsheet as “CSV UTF-8”, and a text with the encoding UTF-8.
damaged = The file is damaged or has a password. Open it, and save it anew.
empty = The list is empty. Write a question on each line or row.
too-many-questions = A board holds at most { $most } questions. Split the list.
unclosed-quote = The quotation mark that opens a cell in line { $line } is not closed at the cell’s end.
ambiguous = { $doubt ->
    [table-or-lines] It is not clear whether each line is one question, or a question and its answer.
    [which-question] It is not clear which column holds the questions.
    [number-or-text] It is not clear whether the right answer is written out, or given by the number or letter of a choice.
    [lines-below] It is not clear whether the lines under a question are its answer, its choices or more questions.
    [unexplained] It is not clear what lines such as these are. They may hold answers. Write “Answer:” before each answer, or save the list as a table.
    [header] It is not clear whether the first row names the columns, or is a question.
    [extra-columns] It is not clear whether the columns after the answer are wrong answers, or something else.
    [alternatives] It is not clear whether the alternative answers are right too.
    [counts-from-zero] It is not clear whether the choices are counted from 0 or from 1.
   *[which-answer] It is not clear which column gives the right answer.
}
not-a-table = This list has no columns.
unpacks-too-large = The file unpacks to more than { $megabytes } MB. Copy the questions into a new one.
too-intricate = The file has far more parts than a list of questions needs. Copy the questions into a new one.
bad-columns = One column must hold the questions. Wrong answers need a right answer, and the number of the right choice needs choices.
no-questions = No row gave a question.

# A file that is not plain text.
is-document = This is a document ({ $kind }), not plain text. Save it as plain text (.txt) in UTF-8, or copy the text out of it.
is-workbook = This is a spreadsheet ({ $kind }), not plain text. Save it as “CSV UTF-8”.
is-other-format = { $format ->
    [pdf] This is a PDF. Copy its text into a plain text file (.txt) in UTF-8.
    [old-office] This is an older Office file (.doc or .xls), or one with a password. Save a spreadsheet as “CSV UTF-8”, and a document as plain text (.txt) in UTF-8.
    [slides] This is a presentation. Copy its text into a plain text file (.txt) in UTF-8.
    [apple] This is a file of Pages, Numbers or Keynote. Export it as CSV or as plain text, in UTF-8.
    [data] This is a program’s data (JSON or XML). Export the questions as a spreadsheet or as CSV.
    [image] This is a picture. Type its words into a plain text file (.txt) in UTF-8.
   *[zip] This is a ZIP archive, or a damaged document. Unpack it, or save the list anew as “CSV UTF-8” or as plain text.
}

# What was not read, of more than one row.
left-out = { $what ->
    [sheet] The sheet “{ $name }” was left out.
    [hidden-sheet] The hidden sheet “{ $name }” was left out.
    [hidden-rows] Hidden rows were left out: { $name }.
    [hidden-columns] Hidden columns were left out: { $name }.
   *[remarks] Remarks such as “{ $name }” were left out.
}

# The answers to a doubt: a button on the page, and a flag in a terminal.
read-as = { $reading ->
    [lines] Take the lines as they are
    [pairs] A question and its answer, without choices
    [first-right] The first answer is right, the others are wrong
    [no-key] No answer is given, so the players judge
    [from-0] The first choice is number 0
    [from-1] The first choice is number 1
    [text] The right answer is written out
    [header] The first row names the columns
    [no-header] The first row is a question
   *[shown] The columns are as shown
}

# The report of `design --questions`.
questions-read = { $count ->
    [one] Read 1 question from the list: { $layout }.
   *[other] Read { $count } questions from the list: { $layout }.
}
judged-questions = { $count ->
    [one] The table judges 1 question without an answer.
   *[other] The table judges { $count } questions without an answer.
}
its-columns = Its columns:
likely-columns = Perhaps the columns are:
first-question = The first: { $ask }
first-choices = Its choices: { $choices }
first-answer = Its answer: { $answers }
first-is-judged = It has no answer, so the table judges.
more-skipped = Rows { $rows } were skipped too.
settle-it = To settle it, add:
name-columns = Or name the columns yourself, as in --columns { $columns }
leave-out-flags = Leave out --columns and --read-as.
