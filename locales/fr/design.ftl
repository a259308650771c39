race-name = La grande course
quiz-name = Le grand quiz

contents =
    { $others ->
        [questions] { $count ->
            [one] { STRONG($name) } compte { $size } cases, dont { $acting } ont un effet et une pose une question.
           *[other] { STRONG($name) } compte { $size } cases, dont { $acting } ont un effet et { $count } posent une question.
        }
        [texts] { $count ->
            [one] { STRONG($name) } compte { $size } cases, dont { $acting } ont un effet et une porte un texte.
           *[other] { STRONG($name) } compte { $size } cases, dont { $acting } ont un effet et { $count } portent un texte.
        }
       *[none] { STRONG($name) } compte { $size } cases, dont { $acting } ont un effet.
    }
begin-on = Dans l’ordre du jeu, les pions partent des cases { $squares }.
game-takes =
    { $quiz ->
        [yes] À { $players }, une partie dure en moyenne { $throws } lancers : { $minutes } minutes, à { $per-throw } s par lancer et { $per-question } s par question.
       *[no] À { $players }, une partie dure en moyenne { $throws } lancers : { $minutes } minutes, à { $per-throw } s par lancer.
    }
game-asks = Elle pose { $questions } questions, sur { $share } des lancers, et compte sur { $right } de bonnes réponses.
questions-repeat =
    { $how ->
        [missed-only] Le paquet en compte { $deck } : seules les questions ratées devraient revenir.
        [seldom] Le paquet en compte { $deck } : elles reviendront rarement.
        [long-games] Le paquet en compte { $deck } : dans une longue partie, certaines reviennent.
       *[most-games] Le paquet en compte { $deck } : il y aura des répétitions.
    }
games-end =
    { $sure ->
        [yes] Quelqu’un gagne toujours, et { $share } des parties ne dépassent pas le double de la moyenne des lancers.
       *[no] { $share } des parties ne dépassent pas le double de la moyenne des lancers.
    }
seats-win = La meilleure place gagne { $best } des parties, et la moins bonne { $worst }.
long-games-simulated = Les chances sont exactes ; la part des longues parties vient d’une simulation.
all-simulated = Le calcul exact serait trop long : ces chiffres viennent d’une simulation, à { $margin } point près avec 95 % de confiance.

rounds-take =
    { $teams ->
        [one] Avec une équipe et { $right } de bonnes réponses, une partie pose en moyenne { $rounds } questions : { $minutes } minutes, à { $per-question } s par question et { $per-throw } s par lancer.
       *[other] Avec { $teams } équipes et { $right } de bonnes réponses, une partie pose en moyenne { $rounds } questions : { $minutes } minutes, à { $per-question } s par question et { $per-throw } s par lancer.
    }
ends-on-time = { $share } des parties durent entre { $least } et { $most } minutes.
strong-team-wins =
    { $count ->
        [one] Une équipe à { $strong } de bonnes réponses gagne { $share } des parties face à une autre à { $others }.
       *[other] Une équipe à { $strong } de bonnes réponses gagne { $share } des parties face à { $count } autres à { $others }.
    }

changes =
    { $count ->
        [0] { $reached ->
            [yes] Le plateau n’a besoin d’aucun changement.
           *[no] Le plateau reste tel quel.
        }
        [one] 1 changement :
       *[other] { $count } changements :
    }
new-deck =
    { $old ->
        [0] { $count ->
            [one] Le plateau a un paquet d’une question.
           *[other] Le plateau a un paquet de { $count } questions.
        }
       *[other] { $count ->
            [one] Un paquet d’une question remplace l’ancien, qui en comptait { $old }.
           *[other] Un paquet de { $count } questions remplace l’ancien, qui en comptait { $old }.
        }
    }
new-turns =
    { $together ->
        [yes] Toutes les équipes répondent à chaque question : toutes partent de la case Départ, et personne ne passe son tour.
       *[no] On joue à tour de rôle, dans un ordre fixe.
    }
new-clock =
    { $minutes ->
        [one] Le chrono est réglé sur une minute.
       *[other] Le chrono est réglé sur { $minutes } minutes.
    }
shared-squares = Les cases se partagent : aucune équipe n’en bloque ni n’en renvoie une autre.
new-right-percent = Il compte sur { $now } de bonnes réponses, au lieu de { $before }.
new-language = Sa langue : { $language }.
squares-ask =
    { $squares ->
        [one] La case { $squares } pose une question.
       *[other] Les cases { $squares } posent une question.
    }
head-starts =
    { $own ->
        [yes] Avances : les pions partent des cases { $now }, et non des cases { $before }.
       *[no] Avances : les pions partent des cases { $now }, et non tous de la case Départ.
    }
trap-is-rest = Case { $square } : au lieu d’attendre d’être délivré, on passe { $turns } tours.
leads-elsewhere = Case { $square } : elle mène à la case { $now }, et non à la case { $before }.
leads-now = Case { $square } : elle mène désormais à la case { $now }.
check-its-text = Vérifie que son texte convient encore.
with-purpose =
    { $aims ->
        [0] { $change }
       *[other] { $change } But : { $aims }.
    }
aim =
    { $aim ->
        [few-questions] assez de questions
        [no-winner] une victoire à chaque partie
        [unfair] des chances égales
        [too-short] une partie plus longue
        [too-long] une partie plus courte
       *[overlong] moins de parties interminables
    }

nearest-board = Aucun plateau trouvé n’atteint tous les objectifs. Voici le plus proche.
aim-missed =
    { $aim ->
        [few-questions] Moins d’un lancer sur trois amène une question.
        [no-winner] Certaines parties finissent sans que personne ne gagne.
        [unfair] Les chances sont inégales : la meilleure dépasse { $advantage } fois la moins bonne.
        [too-short] Une partie dure { $minutes } minutes, moins que demandé ({ $wanted }).
        [too-long] Une partie dure { $minutes } minutes, plus que demandé ({ $wanted }).
       *[overlong] Plus de { $share } des parties durent plus du double de la moyenne.
    }
other-minutes = Demande `--minutes { $minutes }`.
other-pace = Prévois `--seconds-per-throw { $seconds }`.
remedy =
    { $remedy ->
        [more-minutes] Augmente `--minutes`.
        [fewer-minutes] Réduis `--minutes`.
        [fewer-players] Réduis `--players`.
        [quicker-throws] Réduis `--seconds-per-throw`.
        [slower-throws] Augmente `--seconds-per-throw`.
        [more-squares] Augmente `--squares`.
        [fewer-squares] Réduis `--squares`.
        [larger-size] Augmente la valeur `size` du plateau.
        [smaller-size] Réduis la valeur `size` du plateau.
        [share] Écris `collision = "share"` dans le fichier du plateau.
        [way-out] Retire un piège, ou ouvre un passage entre les cases qui font reculer.
       *[plain-squares] Retire l’effet ou le texte de quelques cases.
    }

needless-right-percent = Le plateau n’a pas de questions : `--right-percent` est sans effet.
new-track = Le quiz garde son nom et ses questions, avec un nouveau parcours pour cette façon de jouer.
wrote = Enregistré dans { $file }.
wrote-and-kept = Enregistré dans { $file } ; l’ancien contenu est dans { $copy }.
