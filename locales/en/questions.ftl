# How a list of questions was read.
layout = { $layout ->
    [lines] a question on each line
    [pairs] a question and its answer on each line
    [markdown] notes in Markdown
    [aiken] questions with lettered choices (Aiken)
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
   *[ignored] left out
}

# Why a row gave no question. Each cause is a sentence, which also stands alone under a question that is being edited.
row-skipped = Row { $row } (“{ $text }”) was skipped. { $cause }
no-question = The question is missing.
is-title = It looks like a title.
text-too-long = A question or an answer has at most { $most } characters.
unreadable-character = It holds a damaged character or a control character.
cell-error = A formula in it shows an error.
too-many-cells = It has more cells than the header. Put quotation marks around a text that holds the separator.
too-many-choices = There are { $count } choices, and at most { $most } are allowed.
no-right-choice = No choice is marked as right.
not-a-choice = The right answer, “{ $answer }”, is none of the choices.

# Why a whole list was not read.
too-large = The list is larger than { $megabytes } MB. Save the questions alone, without pictures.
unpacks-too-large = The workbook unpacks to more than { $megabytes } MB. Save the sheet with the questions as “CSV UTF-8”.
not-utf8 = Line { $line } is not in UTF-8. Save a spreadsheet as “CSV UTF-8”, and a text with the encoding UTF-8.
damaged = The file is damaged or has a password. Open it, and save it anew.
empty = The list is empty. Write a question on each line or row.
too-many-questions = A board holds at most { $most } questions. Split the list.
unclosed-quote = The quotation mark that opens a cell in line { $line } is not closed at the cell’s end.
ambiguous = { $doubt ->
    [table-or-lines] It is not clear whether each line is one question, or a question and its answer.
    [which-question] It is not clear which column holds the questions.
    [number-or-text] It is not clear whether the right answer is written out, or given by the number or letter of a choice.
    [counts-from-zero] The right choices seem to be numbered from 0, and here the first choice is 1.
   *[which-answer] It is not clear which column gives the right answer.
}
not-a-table = This list has no columns.
bad-columns = One column must hold the questions. Wrong answers need a right answer, choices need a column that gives the right one, and its number needs choices.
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
