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
