layout = { $layout ->
    [lines] une question par ligne
    [pairs] une question et sa réponse par ligne
    [markdown] notes en Markdown
    [aiken] QCM avec des lettres (Aiken)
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
   *[ignored] non utilisée
}
row-skipped = La ligne { $row } (« { $text } ») a été ignorée. { $cause }
no-question = Il manque la question.
is-title = Cela ressemble à un titre.
text-too-long = Une question ou une réponse compte au plus { $most } caractères.
unreadable-character = Le texte contient un caractère abîmé ou un caractère de contrôle.
cell-error = Une de ses formules affiche une erreur.
too-many-cells = Elle a plus de cellules que l’en-tête. Mets entre guillemets le texte qui contient le séparateur.
too-many-choices = Il y a { $count } choix, et le maximum est de { $most }.
no-right-choice = Aucun choix n’est marqué comme le bon.
not-a-choice = La bonne réponse, « { $answer } », ne fait pas partie des choix.
too-large = La liste dépasse { $megabytes } Mo. Enregistre seulement les questions, sans images.
unpacks-too-large = Une fois décompressé, le classeur dépasse { $megabytes } Mo. Enregistre la feuille des questions au format « CSV UTF-8 ».
not-utf8 = La ligne { $line } n’est pas en UTF-8. Enregistre un classeur au format « CSV UTF-8 », et un texte avec l’encodage UTF-8.
damaged = Le fichier est abîmé ou protégé par un mot de passe. Ouvre-le et enregistre-le de nouveau.
empty = La liste est vide. Écris une question par ligne.
too-many-questions = Un plateau accepte au plus { $most } questions. Coupe la liste en plusieurs.
unclosed-quote = Le guillemet qui ouvre une cellule à la ligne { $line } n’est pas refermé à la fin de la cellule.
ambiguous = { $doubt ->
    [table-or-lines] On ne sait pas si chaque ligne est une question, ou une question suivie de sa réponse.
    [which-question] On ne sait pas quelle colonne contient les questions.
    [number-or-text] On ne sait pas si la bonne réponse est écrite telle quelle, ou indiquée par le numéro ou la lettre d’un choix.
    [counts-from-zero] Les bons choix semblent numérotés à partir de 0, alors qu’ici le premier choix est le 1.
   *[which-answer] On ne sait pas quelle colonne donne la bonne réponse.
}
not-a-table = Cette liste n’a pas de colonnes.
bad-columns = Une seule colonne doit contenir les questions. Les mauvaises réponses demandent une bonne réponse, les choix une colonne qui donne le bon, et son numéro demande des choix.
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
