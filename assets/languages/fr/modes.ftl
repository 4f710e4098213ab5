mode-name = { $mode ->
   *[race] Course
    [trackday] Essais libres
    [timetrial] Contre-la-montre
    [knockout] Élimination
    [stage] Spéciale
    [timeattack] Chrono
    [rounds] Manches
    [football] Football
    [derby] Derby
    [tag] Couronne
    [drift] Drift
}

mode-description = { $mode ->
   *[race] De la grille au drapeau.
    [trackday] Va et viens. Le meilleur tour gagne.
    [knockout] Après chaque tour, les derniers sortent.
    [stage] Un par un. Le meilleur temps gagne.
    [timeattack] Réessaie à volonté jusqu’à la fin : le meilleur temps gagne.
    [rounds] Cumule assez de points en courses courtes, puis gagnes-en une.
    [football] Pousse le ballon dans le but adverse.
    [derby] Démolis toutes les autres voitures. Leur point faible : les portières.
    [tag] Touche la voiture couronnée, et garde la couronne le plus longtemps.
    [drift] Glisse vite, large et près des murs, sans les toucher.
}

results-length = { $mode ->
   *[race] { lap-count }
    [knockout] { mode-name }, { lap-count }
    [stage] { mode-name }
}

results-time-column = { $mode ->
   *[race] Temps
    [trackday] Écart
    [timeattack] Écart
    [rounds] Score
    [football] Buts
    [derby] Dégâts infligés
    [tag] Secondes
    [drift] Score
}

results-second-column = { $mode ->
   *[football] { "" }
    [rounds] { best-lap }
}

results-winner = { $mode ->
   *[race] Vainqueur
    [trackday] Meilleur temps
}

results-you-won = { $mode ->
   *[race] Tu as gagné
    [trackday] Tu as le meilleur temps
}

results-your-place = { $mode ->
   *[race] Ta place
    [trackday] Ton meilleur tour est
    [timeattack] Ton meilleur temps est
}

results-again = { $mode ->
   *[race] Rejouer
    [trackday] Repartir
    [stage] Repartir
    [timeattack] Repartir
    [rounds] Rejouer
    [football] Rejouer
    [derby] Rejouer
    [tag] Rejouer
    [drift] Rejouer
}

change-race = { $mode ->
   *[race] Changer de course
    [timeattack] Changer de match
    [rounds] Changer de match
    [football] Changer de match
    [derby] Changer de match
    [tag] Changer de match
    [drift] Changer de match
    [trackday] Retour au salon
}

replays-kind = { $mode ->
   *[race] { $drivers ->
        [one] Course à { $drivers } voiture
       *[other] Course à { $drivers } voitures
    }
    [knockout] { $drivers ->
        [one] Élimination à { $drivers } voiture
       *[other] Élimination à { $drivers } voitures
    }
    [trackday] { $drivers ->
        [one] Essais libres à { $drivers } pilote
       *[other] Essais libres à { $drivers } pilotes
    }
    [stage] { $drivers ->
        [one] Spéciale à { $drivers } voiture
       *[other] Spéciale à { $drivers } voitures
    }
    [timetrial] { mode-name }
    [timeattack] { mode-name }
    [rounds] { mode-name }
    [football] { mode-name }
    [derby] { mode-name }
    [tag] { mode-name }
    [drift] { mode-name }
}

replays-length = { $mode ->
   *[race] { lap-count }
    [trackday] { $minutes } min
    [timeattack] { $minutes } min
    [rounds] { $minutes } min
    [football] { $minutes } min
    [derby] { $minutes } min
    [tag] { $minutes } min
    [drift] { $minutes } min
}

pause-goes-on = { $mode ->
   *[race] La course continue pendant ce temps.
    [trackday] Les essais continuent pendant ce temps.
    [timeattack] Le match continue pendant ce temps.
    [rounds] Le match continue pendant ce temps.
    [football] Le match continue pendant ce temps.
    [derby] Le match continue pendant ce temps.
    [tag] Le match continue pendant ce temps.
    [drift] Le match continue pendant ce temps.
}

pause-restart = { $mode ->
   *[race] Relancer la course
    [trackday] Repartir de zéro
    [timeattack] Relancer le match
    [rounds] Relancer le match
    [football] Relancer le match
    [derby] Relancer le match
    [tag] Relancer le match
    [drift] Relancer le match
}

pause-end = { $mode ->
   *[race] Arrêter la course
    [trackday] Arrêter les essais
    [timeattack] Arrêter le match
    [rounds] Arrêter le match
    [football] Arrêter le match
    [derby] Arrêter le match
    [tag] Arrêter le match
    [drift] Arrêter le match
}

pause-leave = { $mode ->
   *[race] Quitter la course
    [trackday] Quitter les essais
    [timeattack] Quitter le match
    [rounds] Quitter le match
    [football] Quitter le match
    [derby] Quitter le match
    [tag] Quitter le match
    [drift] Quitter le match
}

pause-restart-question = { $mode ->
   *[race] Relancer la course ?
    [trackday] Repartir de zéro ?
    [timeattack] Relancer le match ?
    [rounds] Relancer le match ?
    [football] Relancer le match ?
    [derby] Relancer le match ?
    [tag] Relancer le match ?
    [drift] Relancer le match ?
}

pause-end-question = { $mode ->
   *[race] Arrêter la course ?
    [trackday] Arrêter les essais ?
    [timeattack] Arrêter le match ?
    [rounds] Arrêter le match ?
    [football] Arrêter le match ?
    [derby] Arrêter le match ?
    [tag] Arrêter le match ?
    [drift] Arrêter le match ?
}

pause-change-question = { $mode ->
   *[race] Changer de course ?
    [trackday] Retourner au salon ?
    [timeattack] Changer de match ?
    [rounds] Changer de match ?
    [football] Changer de match ?
    [derby] Changer de match ?
    [tag] Changer de match ?
    [drift] Changer de match ?
}

pause-leave-question = { $mode ->
   *[race] Quitter la course ?
    [trackday] Quitter les essais ?
    [timeattack] Quitter le match ?
    [rounds] Quitter le match ?
    [football] Quitter le match ?
    [derby] Quitter le match ?
    [tag] Quitter le match ?
    [drift] Quitter le match ?
}

pause-stops-everyone = { $mode ->
   *[race] La course s’arrête pour tout le monde.
    [trackday] Les essais s’arrêtent pour tout le monde.
    [timeattack] Le match s’arrête pour tout le monde.
    [rounds] Le match s’arrête pour tout le monde.
    [football] Le match s’arrête pour tout le monde.
    [derby] Le match s’arrête pour tout le monde.
    [tag] Le match s’arrête pour tout le monde.
    [drift] Le match s’arrête pour tout le monde.
}

pause-nobody-scores = { $mode ->
   *[race] Personne ne marque de points.
    [trackday] Le classement est effacé. Chacun garde ses records.
}

loading-next = { $mode ->
   *[race] Prochaine course
    [trackday] { mode-name }
}

loading-laps = { $mode ->
   *[race] { $laps }
    [trackday] Libre
}

lobby-split-title = { $mode ->
   *[race] Course en écran partagé
    [trackday] { mode-name }
    [timeattack] { mode-name }
    [rounds] { mode-name }
    [football] { mode-name }
    [derby] { mode-name }
    [tag] { mode-name }
    [drift] { mode-name }
}

lobby-solo-title = { $mode ->
   *[race] Course solo
    [stage] { mode-name }
    [knockout] { mode-name }
    [trackday] { mode-name }
    [timeattack] { mode-name }
    [rounds] { mode-name }
    [football] { mode-name }
    [derby] { mode-name }
    [tag] { mode-name }
    [drift] { mode-name }
}

lobby-counting-down = { $mode ->
   *[race] { lobby-ready-count }. Prêt ou pas, tout le monde est dans la course.
    [trackday] { lobby-ready-count }. Prêt ou pas, tout le monde fait les essais.
    [timeattack] { lobby-ready-count }. Prêt ou pas, tout le monde est dans le match.
    [rounds] { lobby-ready-count }. Prêt ou pas, tout le monde est dans le match.
    [football] { lobby-ready-count }. Prêt ou pas, tout le monde est dans le match.
    [derby] { lobby-ready-count }. Prêt ou pas, tout le monde est dans le match.
    [tag] { lobby-ready-count }. Prêt ou pas, tout le monde est dans le match.
    [drift] { lobby-ready-count }. Prêt ou pas, tout le monde est dans le match.
}

lobby-server-waits = { $mode ->
   *[race] { lobby-ready-count }. Le décompte démarre dès qu’il y en a assez.
    [trackday] { lobby-ready-count }. La piste ouvre dès qu’il y en a assez.
}

lobby-host-starts = { $mode ->
   *[race] L’hôte lance la course.
    [trackday] L’hôte lance les essais.
    [timeattack] L’hôte lance le match.
    [rounds] L’hôte lance le match.
    [football] L’hôte lance le match.
    [derby] L’hôte lance le match.
    [tag] L’hôte lance le match.
    [drift] L’hôte lance le match.
}

lobby-host-alone = { $mode ->
   *[race] On attend tes amis. Tu peux aussi commencer sans eux.
    [trackday] Tes amis peuvent aussi arriver en cours de route.
}

lobby-start = { $mode ->
   *[race] Lancer la course
    [stage] Lancer la spéciale
    [trackday] Ouvrir la piste
    [timeattack] Lancer le match
    [rounds] Lancer le match
    [football] Lancer le match
    [derby] Lancer le match
    [tag] Lancer le match
    [drift] Lancer le match
}

lobby-countdown = { $mode ->
   *[race] Départ dans
    [trackday] Ouverture dans
    [timeattack] Début dans
    [rounds] Début dans
    [football] Début dans
    [derby] Début dans
    [tag] Début dans
    [drift] Début dans
}

rules-heading = { $mode ->
   *[race] Chaque course
    [trackday] { mode-name }
    [timeattack] Chaque match
    [rounds] Chaque match
    [football] Chaque match
    [derby] Chaque match
    [tag] Chaque match
    [drift] Chaque match
}

online-finding = { $mode ->
   *[race] Recherche d’une course
    [trackday] Recherche d’essais libres
}

online-private = { $mode ->
   *[race] Course privée
    [trackday] Essais privés
}

teams-about = { $mode ->
   *[race] Chaque équipe cumule les points de ses pilotes. Choisis un nom pour le changer de camp.
    [football] L’IA complète les équipes. Choisis un nom pour le changer de camp.
    [rounds] Une équipe gagne si l’un de ses pilotes gagne. Choisis un nom pour le changer de camp.
    [derby] La dernière équipe en piste gagne. Choisis un nom pour le changer de camp.
    [tag] Chaque équipe cumule ses secondes. Choisis un nom pour le changer de camp.
    [drift] Chaque équipe cumule ses scores. Choisis un nom pour le changer de camp.
}

outcome-short = { $outcome ->
   *[racing] { "" }
    [placed] Pas fini
    [did_not_finish] Abandon
    [knocked_out] Élimination
    [wrecked] K.-O.
}

outcome-in-hud = { $outcome ->
   *[racing] { "" }
    [did_not_finish] Out
    [knocked_out] Out
    [wrecked] Out
}

outcome-title = { $outcome ->
   *[did_not_finish] Tu n’as pas fini
    [knocked_out] Élimination
}

outcome-headline = { $outcome ->
   *[placed] { ordinal } à la distance
    [knocked_out] { ordinal }
    [did_not_finish] Abandon
}

hud-at-risk = En danger
hud-place-needed = Sois au moins { ordinal } sur la ligne
hud-knocked-out = Élimination
hud-drive-on = { ordinal }  ·  Tu peux continuer en fantôme

hud-wait = Attends ton tour
hud-you-start-in = Tu pars dans { $seconds }
hud-waiting = Attend
hud-place-so-far = { ordinal } pour l’instant  ·  { $time }
