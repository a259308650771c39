layout = { $layout ->
    [lines] una pregunta por línea
    [pairs] una pregunta con su respuesta en cada línea
    [markdown] apuntes en Markdown
    [test] un examen con sus opciones o respuestas
    [gift] GIFT de Moodle
    [moodle] XML de Moodle
    [docx] un documento de Word
    [anki] tarjetas de Anki
    [tab] una tabla con tabuladores
    [semicolon] una tabla con punto y coma
    [bar] una tabla con barras verticales
    [comma] una tabla con comas
    [xlsx] un libro de Excel
   *[ods] una hoja de cálculo OpenDocument
}
layout-on-sheet = { $layout } (hoja «{ $sheet }»)
layout-with-header = { $layout }, con el encabezado en la fila { $row }
column-role = { $role ->
    [question] pregunta
    [answer] respuesta correcta
    [wrong] respuesta incorrecta
    [choice] opción
    [right] número o letra de la opción correcta
    [right0] número de la opción correcta, desde 0
   *[ignored] no se usa
}
row-skipped = Se ha omitido la fila { $row } («{ $text }»). { $cause }
no-question = Falta la pregunta.
is-title = Parece un título.
text-too-long = Una pregunta o una respuesta tiene como máximo { $most } caracteres.
unreadable-character = Contiene un carácter dañado o de control.
is-stray = No parece una pregunta.
above-header = Está encima del encabezado.
outside-table = No está en la tabla de preguntas.
repeated = La misma pregunta está en la fila { $row }.
needs-picture = Necesita una imagen, un sonido o una fórmula que un tablero no puede mostrar.
other-kind = Un tablero no admite este tipo de pregunta, como las de emparejar o las de varios huecos.
two-keys = La lista le da dos respuestas correctas distintas.
cell-error = Una de sus fórmulas muestra un error o se guardó sin su resultado.
too-many-cells = Tiene más celdas que el encabezado. Pon entre comillas el texto que contenga el separador.
too-many-choices = Hay { $count } opciones, y el máximo es { $most }.
no-right-choice = Ninguna opción está marcada como correcta.
not-a-choice = La respuesta correcta, «{ $answer }», no es ninguna de las opciones.
too-large = La lista ocupa más de { $megabytes } MB. Guarda solo las preguntas, sin imágenes.
not-utf8 = La línea { $line } no está en UTF-8. Guarda una hoja de cálculo como «CSV UTF-8», y un texto con la codificación UTF-8.
damaged = El archivo está dañado o tiene contraseña. Ábrelo y guárdalo de nuevo.
empty = La lista está vacía. Escribe una pregunta en cada línea o fila.
too-many-questions = En un tablero caben como máximo { $most } preguntas. Divide la lista.
unclosed-quote = Las comillas que abren una celda en la línea { $line } no se cierran al final de la celda.
ambiguous = { $doubt ->
    [table-or-lines] No está claro si cada línea es una pregunta, o una pregunta con su respuesta.
    [which-question] No está claro en qué columna están las preguntas.
    [number-or-text] No está claro si la respuesta correcta está escrita tal cual, o se indica con el número o la letra de una opción.
    [lines-below] No está claro si las líneas bajo una pregunta son su respuesta, sus opciones u otras preguntas.
    [unexplained] No está claro qué son las líneas como estas. Puede que contengan respuestas. Escribe «Respuesta:» delante de cada respuesta, o guarda la lista como tabla.
    [header] No está claro si la primera fila da nombre a las columnas o es una pregunta.
    [extra-columns] No está claro si las columnas que siguen a la respuesta son respuestas incorrectas u otra cosa.
    [alternatives] No está claro si las respuestas alternativas también son correctas.
    [counts-from-zero] No está claro si las opciones se cuentan desde 0 o desde 1.
   *[which-answer] No está claro qué columna da la respuesta correcta.
}
not-a-table = Esta lista no tiene columnas.
unpacks-too-large = El archivo ocupa más de { $megabytes } MB al descomprimirlo. Copia las preguntas en uno nuevo.
too-intricate = El archivo tiene muchas más partes de las que necesita una lista de preguntas. Copia las preguntas en uno nuevo.
bad-columns = Una sola columna debe contener las preguntas. Las respuestas incorrectas necesitan una correcta, y el número de la opción correcta necesita opciones.
no-questions = No hay preguntas en ninguna fila.
is-document = Esto es un documento ({ $kind }), no texto sin formato. Guárdalo como texto sin formato (.txt) en UTF-8, o copia su texto.
is-workbook = Esto es una hoja de cálculo ({ $kind }), no texto sin formato. Guárdala como «CSV UTF-8».
is-other-format = { $format ->
    [pdf] Esto es un PDF. Copia su texto en un archivo de texto sin formato (.txt) en UTF-8.
    [old-office] Esto es un archivo antiguo de Office (.doc o .xls), o uno con contraseña. Guarda una hoja de cálculo como «CSV UTF-8», y un documento como texto sin formato (.txt) en UTF-8.
    [slides] Esto es una presentación. Copia su texto en un archivo de texto sin formato (.txt) en UTF-8.
    [apple] Esto es un archivo de Pages, Numbers o Keynote. Expórtalo como CSV o como texto sin formato, en UTF-8.
    [data] Son datos de un programa (JSON o XML). Exporta las preguntas como hoja de cálculo o como CSV.
    [image] Esto es una imagen. Escribe su texto en un archivo de texto sin formato (.txt) en UTF-8.
   *[zip] Esto es un archivo ZIP, o un documento dañado. Descomprímelo, o guarda la lista de nuevo como «CSV UTF-8» o como texto sin formato.
}

left-out = { $what ->
    [sheet] Se ha omitido la hoja «{ $name }».
    [hidden-sheet] Se ha omitido la hoja oculta «{ $name }».
    [hidden-rows] Se han omitido las filas ocultas: { $name }.
    [hidden-columns] Se han omitido las columnas ocultas: { $name }.
   *[remarks] Se han omitido los comentarios como «{ $name }».
}

read-as = { $reading ->
    [lines] Tomar las líneas tal cual
    [pairs] Una pregunta y su respuesta, sin opciones
    [first-right] La primera respuesta es la correcta y las demás no
    [no-key] No se da la respuesta, así que deciden quienes juegan
    [from-0] La primera opción es la número 0
    [from-1] La primera opción es la número 1
    [text] La respuesta correcta está escrita tal cual
    [header] La primera fila da nombre a las columnas
    [no-header] La primera fila es una pregunta
   *[shown] Las columnas son las que se muestran
}

questions-read = { $count ->
    [one] Se ha leído 1 pregunta de la lista: { $layout }.
   *[other] Se han leído { $count } preguntas de la lista: { $layout }.
}
judged-questions = { $count ->
    [one] Quienes juegan deciden 1 pregunta sin respuesta.
   *[other] Quienes juegan deciden { $count } preguntas sin respuesta.
}
its-columns = Sus columnas:
likely-columns = Quizá las columnas sean:
first-question = La primera: { $ask }
first-choices = Sus opciones: { $choices }
first-answer = Su respuesta: { $answers }
first-is-judged = No tiene respuesta, así que deciden quienes juegan.
more-skipped = También se han omitido las filas { $rows }.
settle-it = Para aclararlo, añade:
name-columns = O di tú qué es cada columna, como en --columns { $columns }
leave-out-flags = Quita --columns y --read-as.
