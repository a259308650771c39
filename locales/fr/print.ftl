how-to-print = { $direction ->
    [portrait] Imprime sur du papier { $paper }, en mode portrait, à 100 % et sans en-têtes ni pieds de page. Cette note ne sera pas imprimée.
   *[landscape] Imprime sur du papier { $paper }, en mode paysage, à 100 % et sans en-têtes ni pieds de page. Cette note ne sera pas imprimée.
}
miss-turns = passe { $turns } tours
turn-order = On joue à tour de rôle, dans l’ordre des numéros des pions.
drawing-a-card = Mélange les cartes questions et pose-les face cachée. À chaque question, pioche celle du dessus et lis-la à voix haute. Quand il n’y en a plus, mélange-les de nouveau.
who-judges = { $key ->
    [yes] La personne qui garde le corrigé cherche le numéro de la carte et dit si la réponse est bonne.
   *[no] Les autres décident si la réponse est bonne.
}
answer-key = Corrigé
open-answer = Le groupe décide.
showing-answers = Au signal, toutes les équipes montrent leur réponse en même temps : avec un carton de A à F, ou sur une ardoise.
who-marks = La personne qui mène le jeu dit quelles équipes ont la bonne réponse et les coche sur la feuille de score.
team = Équipe { $number }
score-sheet = Feuille de score
how-to-mark = À chaque manche, note le numéro de la carte et coche les équipes qui ont bien répondu.
round = Manche
card = Carte
total = Score
