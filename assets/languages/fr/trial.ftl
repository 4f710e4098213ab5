medal-name = { $medal ->
   *[bronze] Bronze
    [silver] Argent
    [gold] Or
    [platinum] Platine
}
medal-initial = { $medal ->
   *[bronze] B
    [silver] A
    [gold] O
    [platinum] P
}
medal-won = { $medal ->
   *[bronze] Médaille de bronze
    [silver] Médaille d’argent
    [gold] Médaille d’or
    [platinum] Médaille de platine
}
medal-count = { $medal ->
   *[bronze] { $count } bronze
    [silver] { $count } argent
    [gold] { $count } or
    [platinum] { $count } platine
}
medal-next = { $medal ->
   *[bronze] À { $seconds } s du bronze
    [silver] À { $seconds } s de l’argent
    [gold] À { $seconds } s de l’or
    [platinum] À { $seconds } s du platine
}

trial-run-up = Élan
trial-your-best = Ton record
trial-best-so-far = Meilleur actuel
trial-sector-short = S{ $number }
trial-clock-starts = Le chrono part sur la ligne
trial-lap-cut = Coupé : ne comptera pas
trial-target = Objectif
trial-sector = Secteur { $number }
trial-best = Meilleur
trial-cut = Coupé
trial-again = Repartir
trial-not-in-arena = { $name } est une arène, sans chrono.
trial-restart = Recommencer
trial-change = Changer d’épreuve
trial-lap = { $kind ->
   *[circuit] Tour
    [sprint] Essai
}
trial-no-laps = { $kind ->
   *[circuit] Aucun tour terminé pour l’instant.
    [sprint] Aucun essai terminé pour l’instant.
}
trial-next-medal = Médaille suivante
trial-no-ghost = Aucun
trial-ghost-friend = Le tour de { $name } en { $time }.
trial-about = { $kind ->
   *[circuit] Toi contre le chrono, pour autant de tours que tu veux.
    [sprint] Toi contre le chrono, du départ arrêté à l’arrivée.
}
trial-start = Démarrer
trial-medals = Médailles
trial-no-medals = L’IA n’arrive pas à finir cette piste avec cette voiture sans couper : pas de médailles ici.
trial-medals-coming = { $kind ->
   *[circuit] L’IA signe les tours à battre
    [sprint] L’IA signe les temps à battre
}
trial-medals-about = { $kind ->
   *[circuit] Chacune est un tour fait par l’IA
    [sprint] Chacune est un essai fait par l’IA
}
trial-medals-all-won = Les quatre sont à toi
trial-ghost = Fantôme
trial-open-ghost = Défier le replay d’un ami
trial-ghost-medal = { $kind ->
   *[circuit] Le tour de l’IA pour ta prochaine médaille.
    [sprint] L’essai de l’IA pour ta prochaine médaille.
}
trial-ghost-none = { $kind ->
   *[circuit] Une route vide. L’écart reste calculé sur ton meilleur tour.
    [sprint] Une route vide. L’écart reste calculé sur ton meilleur essai.
}
trial-ghost-best = { $kind ->
   *[circuit] Ton meilleur tour, jusqu’à ce que tu le battes.
    [sprint] Ton meilleur essai, jusqu’à ce que tu le battes.
}
trial-ghost-first = { $kind ->
   *[circuit] Ton premier tour devient le fantôme, puis chaque meilleur tour.
    [sprint] Ton premier essai devient le fantôme, puis chaque meilleur essai.
}

records-item = { $track }, { $car }
records-old-times = Anciens temps
records-old-times-about = Ils ne sont plus comparables.
records-about = Meilleurs tours et temps, en contre-la-montre et en course.
records-first-player = Joueur 1

old-times-reverse = { $track }, sens inverse
old-times-item = Ancien temps { $number }
old-times-physics = La physique a changé
old-times-track = La piste a changé
old-times-car = La voiture a changé
old-times-track-file = Fichier de la piste modifié ou absent
old-times-car-file = Fichier de la voiture modifié ou absent
old-times-why = Raison
