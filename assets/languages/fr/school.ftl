school-title = École de pilotage
school-passed-count = Réussies : { $passed } sur { $count }
school-about = Huit leçons de moins d’une minute, dans l’ordre que tu veux. À la fin, l’école te conseille des aides et des rivaux à ta mesure.
school-lesson-number = Leçon { $number } sur { $count }
school-not-tried = Nouveau
school-not-passed = Pas encore réussie

lesson-name = { $lesson ->
   *[braking] Le freinage
    [line] La trajectoire
    [slide] La glisse
    [gravel] Le gravier
    [rain] La pluie
    [jump] Le saut
    [passing] Doubler
    [ball] Le ballon
}
lesson-goal = { $lesson ->
   *[braking] Arrête-toi entre les cônes.
    [line] Frôle les cônes à chaque virage.
    [slide] Rattrape les deux glissades.
    [gravel] Reste sur la route en gravier.
    [rain] Reste sur la route mouillée.
    [jump] Saute le trou et atterris à plat.
    [passing] Double les trois voitures sans les toucher.
    [ball] Marque un but.
}
lesson-briefing = { $lesson ->
   *[braking] Fonce, puis arrête-toi entre les cônes, avant la ligne d’arrivée. Freine une seule fois, sans relâcher : une voiture rapide a besoin de plus de place que tu ne crois.
    [line] Aborde chaque virage par l’extérieur, frôle les cônes à l’intérieur, puis laisse la voiture ressortir. Ce point le plus proche est la corde, et cette trajectoire est la plus rapide.
    [slide] À chaque paire de drapeaux, l’arrière de ta voiture est poussé de côté, et aucune aide ne le rattrapera. Braque vers où tu veux aller, et relâche dès que la voiture revient.
    [gravel] Le gravier adhère peu, alors la voiture glisse vers l’extérieur. Freine tant que tu es en ligne droite, et tourne plus tôt que tu ne le crois.
    [rain] Sur le mouillé, il faut bien plus de place pour s’arrêter. Freine tôt et en ligne droite, et attends que le virage s’ouvre pour accélérer.
    [jump] Prends le tremplin vite et bien droit. En l’air, ne touche ni au frein ni au volant : freiner fait piquer du nez.
    [passing] Approche-toi de chaque voiture, déboîte à temps, et laisse-lui de la place en passant. Elles gardent leur trajectoire, alors choisis le côté le plus large.
    [ball] Le ballon part à l’opposé de l’endroit où tu le frappes. Écarte-toi jusqu’à ce qu’il soit entre toi et le but, puis fonce droit dessus.
}

school-start = Démarrer
school-ghost-shows = Le fantôme te montre
school-keys = Tes commandes
school-times = Temps à battre
school-best = Ton record : { $time }
school-brake-both = Freiner (les deux)

prompt-go = Maintiens pour rouler
prompt-full-throttle = À fond
prompt-ready-to-brake = Prépare-toi à freiner
prompt-brake = Freine !
prompt-keep-left = Serre à gauche
prompt-keep-right = Serre à droite
prompt-turn-left = Tourne à gauche
prompt-turn-right = Tourne à droite
prompt-accelerate = Accélère
prompt-ready-to-slide = Prépare-toi à braquer
prompt-catch-left = Braque à gauche !
prompt-catch-right = Braque à droite !
prompt-straighten = Redresse
prompt-hands-off = Ni frein, ni volant
prompt-pull-out-left = Déboîte à gauche
prompt-pull-out-right = Déboîte à droite
prompt-hold-line = Garde ta ligne
prompt-swing-out-left = Écarte-toi à gauche
prompt-swing-out-right = Écarte-toi à droite
prompt-shoot = Vise le ballon

school-passed = Réussi
school-failed = Pas encore
school-new-best = Ton meilleur temps
school-try-again = Réessayer
school-next-lesson = Leçon suivante
school-skip-lesson = Passer la leçon
school-watch-ghost = Voir le fantôme
school-all-lessons = Toutes les leçons
school-finish = Voir ton bilan
school-map-you = Toi
school-map-ghost = Fantôme
school-map-braking = Freinage
school-beat-the-ghost = Tu as été au moins aussi rapide que le fantôme. Tu n’as plus rien à apprendre ici.
school-behind-the-ghost = Un sans-faute, à { $seconds } s du fantôme.
school-too-slow = Aucune erreur, mais trop lent : il faut { $time } pour réussir.

mistake-stood-still = Ta voiture s’est arrêtée avant la fin.
mistake-out-of-time = Le temps est écoulé.
mistake-wrong-way = Tu as roulé dans le mauvais sens.
mistake-never-braked = Tu n’as pas freiné.
mistake-never-braked-for-corner = Tu n’as pas freiné pour le virage { $corner }.
mistake-braked-late = Tu as freiné { $distance } trop tard.
mistake-braked-late-for-corner = Tu as freiné { $distance } trop tard pour le virage { $corner }.
mistake-braked-too-little = Tu as freiné à temps, mais pas assez fort.
mistake-braked-too-little-for-corner = Tu as freiné à temps pour le virage { $corner }, mais pas assez.
mistake-stopped-short = Ta voiture s’est arrêtée { $distance } avant les cônes.
mistake-missed-apex = Tu as raté la corde du virage { $corner } de { $distance }.
mistake-ran-wide = Tu as pris le virage { $corner } trop large.
mistake-cut-inside = Tu as quitté la route à l’intérieur du virage { $corner }.
mistake-left-the-road = { $side ->
   *[left] Tu as quitté la route par la gauche après { $distance }.
    [right] Tu as quitté la route par la droite après { $distance }.
}
mistake-spun = Tu as fait un tête-à-queue.
mistake-spun-in-corner = Tu as fait un tête-à-queue au virage { $corner }.
mistake-slide-ignored = Tu n’as pas braqué pour rattraper la glissade { $slide }.
mistake-steered-against-slide = Tu as braqué du mauvais côté dans la glissade { $slide }.
mistake-slide-caught-late = Tu as mis { $seconds } s à réagir à la glissade { $slide }.
mistake-slide-overcorrected = Tu as braqué trop longtemps dans la glissade { $slide }, et la voiture est partie de l’autre côté.
mistake-fell-short = Tu as décollé à { $speed } { $unit }, et c’était trop court. Le fantôme passe à { $ghost } { $unit }.
mistake-landed-nose-first = Tu as atterri sur le nez, avec un angle de { $degrees }°.
mistake-landed-sideways = Tu as atterri en travers, à { $degrees }°.
mistake-hit-car-ahead = Tu as percuté la voiture de devant, en roulant { $speed } { $unit } plus vite qu’elle.
mistake-hit-car-alongside = { $side ->
   *[left] Tu as touché la voiture à ta gauche.
    [right] Tu as touché la voiture à ta droite.
}
mistake-still-behind = Tu avais encore { $distance } de retard à l’arrivée.
mistake-missed-ball = Tu as raté le ballon de { $distance }.
mistake-shot-wide = { $side ->
   *[left] Tu as frappé le ballon sur sa droite : il est passé { $distance } à gauche du but.
    [right] Tu as frappé le ballon sur sa gauche : il est passé { $distance } à droite du but.
}
mistake-shot-backwards = Tu as frappé le ballon du mauvais côté, à l’opposé du but.

tip-keep-going = Garde l’accélérateur enfoncé, et suis le fantôme.
tip-brake-sooner = Freine dès que la consigne le dit, sans relâcher.
tip-brake-longer = Freine jusqu’à ce que la consigne change.
tip-brake-later = Accélère jusqu’à ce que la consigne dise de freiner.
tip-aim-for-cones = Arrive par l’extérieur, tourne plus tôt, et vise les cônes.
tip-turn-sooner = Tourne plus tôt, et n’accélère pas avant que le virage s’ouvre.
tip-turn-later = Attends un peu plus avant de tourner.
tip-steer-gently = En ligne droite, corrige par petites touches.
tip-one-thing = Finis de freiner avant de tourner, et braque plus doucement.
tip-catch-slide = { $side ->
   *[left] L’avant est parti à droite : braque tout de suite à gauche.
    [right] L’avant est parti à gauche : braque tout de suite à droite.
}
tip-be-ready = La poussée arrive aux drapeaux. Prépare-toi.
tip-let-go = Relâche dès que l’avant commence à revenir.
tip-more-speed = Accélère à fond jusqu’au tremplin.
tip-no-brake-in-air = Freiner en l’air fait piquer du nez. Atterris d’abord, freine ensuite.
tip-no-steering-in-air = Aligne-toi avant le tremplin, et ne braque pas en l’air.
tip-pull-out-sooner = Déboîte tant qu’il reste quelques longueurs entre vous.
tip-leave-room = Laisse plus de place, et ne te rabats qu’une fois bien devant.
tip-keep-speed = Continue d’accélérer, et contourne-les.
tip-slow-to-aim = Arrive moins vite, et pointe l’avant vers le ballon.
tip-get-behind-ball = Écarte-toi davantage, jusqu’à ce que le ballon soit entre toi et le but.

loss-braked-early = Tu as freiné { $distance } avant le fantôme.
loss-braked-early-for-corner = Tu as surtout perdu au virage { $corner }, en freinant { $distance } avant le fantôme.
loss-slow-in-corner = Tu as surtout perdu au virage { $corner }, où le fantôme va { $speed } { $unit } plus vite.
loss-off-throttle = Tu as levé le pied { $seconds } s de plus que le fantôme.
loss-touches = { $count ->
    [one] Il t’a fallu { $count } touche de balle. Le fantôme en fait moins.
   *[other] Il t’a fallu { $count } touches de balle. Le fantôme en fait moins.
}
loss-slow-shot = Le tir du fantôme va { $speed } { $unit } plus vite. Utilise le turbo.
loss-longer-way = Tu as fait { $distance } de plus que le fantôme.

advice-title = Le conseil de l’école
advice-after-school = D’après tes leçons, les aides « { $aids } » et des rivaux de niveau « { $level } » devraient te convenir.
advice-harder = Trois victoires de suite ! Essaie des rivaux de niveau « { $level } ».
advice-easier = Tes rivaux ont filé trois fois de suite. Au niveau « { $level } », la course serait plus serrée.
advice-fewer-aids = Trois victoires de suite ! Tu peux passer aux aides « { $aids } ».
advice-more-aids = Tes trois dernières courses ont été dures. Les aides « { $aids } » te garderaient sur la route.
advice-use-both = Appliquer
advice-use-level = Niveau « { $level } »
advice-use-aids = Aides « { $aids } »
advice-dismiss = Non merci
advice-in-use = Ce sont maintenant tes réglages.
