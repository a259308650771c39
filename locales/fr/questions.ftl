layout = { $layout ->
    [lines] une question par ligne
    [pairs] une question et sa réponse par ligne
    [markdown] notes en Markdown
    [test] un questionnaire avec ses choix ou ses réponses
    [gift] le format GIFT de Moodle
    [moodle] le format XML de Moodle
    [docx] un document Word
    [anki] cartes Anki
    [tab] un tableau avec des tabulations
    [semicolon] un tableau avec des points-virgules
    [bar] un tableau avec des barres verticales
    [comma] un tableau avec des virgules
    [xlsx] un classeur Excel
   *[ods] un classeur OpenDocument
}
layout-on-sheet = { $layout } (feuille « { $sheet } »)
layout-with-header = { $layout }, avec l’en-tête à la ligne { $row }
column-role = { $role ->
    [question] question
    [answer] bonne réponse
    [wrong] mauvaise réponse
    [choice] choix
    [right] numéro ou lettre du bon choix
    [right0] numéro du bon choix, à partir de 0
   *[ignored] non utilisée
}
row-skipped = La ligne { $row } (« { $text } ») a été ignorée. { $cause }
no-question = Il manque la question.
is-title = Cela ressemble à un titre.
text-too-long = Une question ou une réponse compte au plus { $most } caractères.
unreadable-character = Le texte contient un caractère abîmé ou un caractère de contrôle.
is-stray = Cela ne semble pas être une question.
above-header = Elle se trouve au-dessus de l’en-tête.
outside-table = Elle n’est pas dans le tableau des questions.
repeated = La même question figure à la ligne { $row }.
needs-picture = Il lui faut une image, un son ou une formule qu’un plateau ne peut pas montrer.
other-kind = Un plateau ne peut pas poser ce type de question, comme un appariement ou un texte à trous.
two-keys = La liste lui donne deux bonnes réponses différentes.
cell-error = Une de ses formules affiche une erreur ou a été enregistrée sans son résultat.
too-many-cells = Elle a plus de cellules que l’en-tête. Mets entre guillemets le texte qui contient le séparateur.
too-many-choices = Il y a { $count } choix, et le maximum est de { $most }.
no-right-choice = Aucun choix n’est marqué comme le bon.
not-a-choice = La bonne réponse, « { $answer } », ne fait pas partie des choix.
too-large = La liste dépasse { $megabytes } Mo. Enregistre seulement les questions, sans images.
not-utf8 = La ligne { $line } n’est pas en UTF-8. Enregistre un classeur au format « CSV UTF-8 », et un texte avec l’encodage UTF-8.
damaged = Le fichier est abîmé ou protégé par un mot de passe. Ouvre-le et enregistre-le de nouveau.
empty = La liste est vide. Écris une question par ligne.
too-many-questions = Un plateau accepte au plus { $most } questions. Coupe la liste en plusieurs.
unclosed-quote = Le guillemet qui ouvre une cellule à la ligne { $line } n’est pas refermé à la fin de la cellule.
ambiguous = { $doubt ->
    [table-or-lines] On ne sait pas si chaque ligne est une question, ou une question suivie de sa réponse.
    [which-question] On ne sait pas quelle colonne contient les questions.
    [number-or-text] On ne sait pas si la bonne réponse est écrite telle quelle, ou indiquée par le numéro ou la lettre d’un choix.
    [lines-below] On ne sait pas si les lignes sous une question sont sa réponse, ses choix ou d’autres questions.
    [unexplained] On ne sait pas ce que sont des lignes comme celles-ci. Elles contiennent peut-être des réponses. Écris « Réponse : » devant chaque réponse, ou enregistre la liste sous forme de tableau.
    [header] On ne sait pas si la première ligne nomme les colonnes ou si c’est une question.
    [extra-columns] On ne sait pas si les colonnes après la réponse sont de mauvaises réponses ou autre chose.
    [alternatives] On ne sait pas si les autres réponses sont bonnes elles aussi.
    [counts-from-zero] On ne sait pas si les choix sont comptés à partir de 0 ou de 1.
   *[which-answer] On ne sait pas quelle colonne donne la bonne réponse.
}
not-a-table = Cette liste n’a pas de colonnes.
unpacks-too-large = Une fois décompressé, le fichier dépasse { $megabytes } Mo. Copie les questions dans un nouveau fichier.
too-intricate = Le fichier compte bien plus d’éléments qu’il n’en faut à une liste de questions. Copie les questions dans un nouveau fichier.
bad-columns = Une seule colonne doit contenir les questions. Les mauvaises réponses demandent une bonne réponse, et le numéro du bon choix demande des choix.
no-questions = Aucune ligne n’a donné de question.
is-document = Ce fichier est un document ({ $kind }), pas du texte brut. Enregistre-le en texte brut (.txt) en UTF-8, ou copie son texte.
is-workbook = Ce fichier est un classeur ({ $kind }), pas du texte brut. Enregistre-le au format « CSV UTF-8 ».
is-other-format = { $format ->
    [pdf] Ce fichier est un PDF. Copie son texte dans un fichier de texte brut (.txt) en UTF-8.
    [old-office] C’est un ancien fichier Office (.doc ou .xls), ou un fichier protégé par un mot de passe. Enregistre un classeur au format « CSV UTF-8 », et un document en texte brut (.txt) en UTF-8.
    [slides] Ce fichier est une présentation. Copie son texte dans un fichier de texte brut (.txt) en UTF-8.
    [apple] C’est un fichier Pages, Numbers ou Keynote. Exporte-le en CSV ou en texte brut, en UTF-8.
    [data] Ce sont les données d’un logiciel (JSON ou XML). Exporte les questions sous forme de tableau ou en CSV.
    [image] Ce fichier est une image. Tape son texte dans un fichier de texte brut (.txt) en UTF-8.
   *[zip] C’est une archive ZIP, ou un document abîmé. Décompresse le fichier, ou enregistre de nouveau la liste en « CSV UTF-8 » ou en texte brut.
}

left-out = { $what ->
    [sheet] La feuille « { $name } » a été ignorée.
    [hidden-sheet] La feuille masquée « { $name } » a été ignorée.
    [hidden-rows] Les lignes masquées ont été ignorées : { $name }.
    [hidden-columns] Les colonnes masquées ont été ignorées : { $name }.
   *[remarks] Les remarques comme « { $name } » ont été ignorées.
}

read-as = { $reading ->
    [lines] Prendre les lignes telles quelles
    [pairs] Une question et sa réponse, sans choix
    [first-right] La première réponse est la bonne, les autres sont fausses
    [no-key] Aucune réponse n’est donnée : c’est la table qui juge
    [from-0] Le premier choix porte le numéro 0
    [from-1] Le premier choix porte le numéro 1
    [text] La bonne réponse est écrite telle quelle
    [header] La première ligne nomme les colonnes
    [no-header] La première ligne est une question
   *[shown] Les colonnes sont bien celles-ci
}

questions-read = { $count ->
    [one] { $count } question lue dans la liste : { $layout }.
   *[other] { $count } questions lues dans la liste : { $layout }.
}
judged-questions = { $count ->
    [one] La table juge 1 question sans réponse.
   *[other] La table juge { $count } questions sans réponse.
}
its-columns = Ses colonnes :
likely-columns = Les colonnes sont peut-être :
first-question = La première : { $ask }
first-choices = Ses choix : { $choices }
first-answer = Sa réponse : { $answers }
first-is-judged = Elle n’a pas de réponse, c’est donc la table qui juge.
more-skipped = Les lignes { $rows } ont aussi été ignorées.
settle-it = Pour trancher, ajoute :
name-columns = Ou nomme les colonnes toi-même, comme dans --columns { $columns }
leave-out-flags = Retire --columns et --read-as.
