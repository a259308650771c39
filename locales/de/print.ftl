how-to-print = { $direction ->
    [portrait] Drucke auf { $paper }-Papier im Hochformat, mit 100 % und ohne Kopf- und Fußzeilen. Dieser Hinweis wird nicht gedruckt.
   *[landscape] Drucke auf { $paper }-Papier im Querformat, mit 100 % und ohne Kopf- und Fußzeilen. Dieser Hinweis wird nicht gedruckt.
}
miss-turns = { $turns } Runden aussetzen
turn-order = Gespielt wird reihum, in der Reihenfolge der Zahlen auf den Figuren.
drawing-a-card = Mische die Fragekarten und lege sie verdeckt hin. Ziehe für jede Frage die oberste Karte und lies sie laut vor. Ist der Stapel leer, wird neu gemischt.
who-judges = { $key ->
    [yes] Wer das Lösungsblatt hat, sucht die Nummer der Karte und sagt, ob die Antwort stimmt.
   *[no] Die anderen entscheiden, ob die Antwort stimmt.
}
answer-key = Lösungsblatt
open-answer = Die Gruppe entscheidet.
showing-answers = Auf ein Zeichen zeigen alle Teams gleichzeitig ihre Antwort: mit einer Antwortkarte von A bis F oder aufgeschrieben.
who-marks = Die Spielleitung sagt, welche Teams richtig liegen, und hakt sie auf dem Punktebogen ab.
team = Team { $number }
score-sheet = Punktebogen
how-to-mark = Trage in jeder Runde die Nummer der Karte ein und hake die Teams ab, die richtig lagen.
round = Runde
card = Karte
total = Summe
