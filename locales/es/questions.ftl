layout = { $layout ->
    [lines] una pregunta por línea
    [pairs] una pregunta con su respuesta en cada línea
    [markdown] apuntes en Markdown
    [aiken] preguntas con opciones marcadas con letras (Aiken)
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
   *[ignored] no se usa
}
row-skipped = Se ha omitido la fila { $row } («{ $text }»). { $cause }
no-question = Falta la pregunta.
is-title = Parece un título.
text-too-long = Una pregunta o una respuesta tiene como máximo { $most } caracteres.
unreadable-character = Contiene un carácter dañado o de control.
cell-error = Una de sus fórmulas da error.
too-many-cells = Tiene más celdas que el encabezado. Pon entre comillas el texto que contenga el separador.
too-many-choices = Hay { $count } opciones, y el máximo es { $most }.
no-right-choice = Ninguna opción está marcada como correcta.
not-a-choice = La respuesta correcta, «{ $answer }», no es ninguna de las opciones.
too-large = La lista ocupa más de { $megabytes } MB. Guarda solo las preguntas, sin imágenes.
unpacks-too-large = El libro ocupa más de { $megabytes } MB al descomprimirlo. Guarda la hoja de las preguntas como «CSV UTF-8».
not-utf8 = La línea { $line } no está en UTF-8. Guarda una hoja de cálculo como «CSV UTF-8», y un texto con la codificación UTF-8.
damaged = El archivo está dañado o tiene contraseña. Ábrelo y guárdalo de nuevo.
empty = La lista está vacía. Escribe una pregunta en cada línea o fila.
too-many-questions = En un tablero caben como máximo { $most } preguntas. Divide la lista.
unclosed-quote = Las comillas que abren una celda en la línea { $line } no se cierran al final de la celda.
ambiguous = { $doubt ->
    [table-or-lines] No está claro si cada línea es una pregunta, o una pregunta con su respuesta.
    [which-question] No está claro en qué columna están las preguntas.
    [number-or-text] No está claro si la respuesta correcta está escrita tal cual, o se indica con el número o la letra de una opción.
    [counts-from-zero] Parece que las opciones correctas se numeran desde 0, y aquí la primera opción es la 1.
   *[which-answer] No está claro qué columna da la respuesta correcta.
}
not-a-table = Esta lista no tiene columnas.
bad-columns = Una sola columna debe contener las preguntas. Las respuestas incorrectas necesitan una correcta, las opciones una columna que diga cuál es la correcta, y su número necesita opciones.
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
