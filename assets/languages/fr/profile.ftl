profile-title = Profil
profile-about = Ce que tu as conduit et gagné sur cet ordinateur.
profile-distance = Distance parcourue
profile-matches = Matchs
profile-wins = Victoires
profile-podiums = Podiums
profile-tour = Tournée
profile-school = École de pilotage
profile-stars = { $stars ->
    [one] { $stars } étoile sur { $most }
   *[other] { $stars } étoiles sur { $most }
}
profile-lessons = { $passed ->
    [one] { $passed } leçon sur { $most }
   *[other] { $passed } leçons sur { $most }
}
profile-records = Records : { $count }
profile-no-records = Finis un tour pour signer un record. Bats un fantôme en contre-la-montre pour gagner une médaille.
profile-counting = Décompte de tes médailles : { $done } sur { $count } records
profile-latest-record = Dernier record : { $time } ({ $track })
profile-friends = Amis
profile-no-friends = Affronte quelqu’un en écran partagé ou en réseau, et votre score sera gardé ici.
profile-host = Héberger
profile-score-column = Toi – eux
profile-friend-item = { $name } : victoires { $won }, défaites { $lost }
profile-friend-here = Sur cet écran
profile-friend-drawn = Égalités : { $count }
profile-friend-together = En équipe : { $count }
profile-friend-public = En salle publique

praise-first-win = Tu as gagné du premier coup !
praise-fastest-lap = Tu as signé le meilleur tour de la course.
praise-places = { $places ->
    [one] Tu as gagné { $places } place depuis le départ.
   *[other] Tu as gagné { $places } places depuis le départ.
}
praise-clean = Une course propre : aucun mur touché, aucun dépannage.
praise-lap-beats = { $drivers ->
    [one] Ton meilleur tour bat celui de { $drivers } autre pilote.
   *[other] Ton meilleur tour bat ceux de { $drivers } autres pilotes.
}
praise-lap-close = Ton meilleur tour n’est qu’à { $seconds } s de celui du vainqueur.
praise-team = Tu as aidé ton équipe à gagner.
praise-beat = { $drivers ->
    [one] Tu as fini devant { $drivers } autre pilote.
   *[other] Tu as fini devant { $drivers } autres pilotes.
}
praise-finished = Tu as franchi l’arrivée, avec une pointe à { $speed } { $unit }.
praise-distance = Tu as parcouru { $distance }, avec une pointe à { $speed } { $unit }.

score-lead = Tu mènes { $won } à { $lost } contre { $name }.
score-trail = { $name } mène { $lost } à { $won } contre toi.
score-level = { $name } et toi êtes à égalité, { $won } partout.

next-rematch = Revanche
next-rematch-why = Affronte à nouveau { $name }, dans le même mode et sur la même piste.
next-rematch-guest-why = Dis que tu veux rejouer contre { $name }.
next-series = Rejouer
next-series-why = Les mêmes manches, avec un nouveau classement.
next-round = Manche suivante
next-round-ready = Prêt
next-round-why = Manche suivante : { $mode }, { $track }.
next-mode = Essayer : { $mode }
next-mode-why = Tu n’as pas encore joué au mode { $mode }. { $about }
next-track = Direction { $track }
next-track-why = Tu n’as pas encore essayé cette piste : { $track }.
next-any-track-why = Piste suivante dans la liste : { $track }.
next-vote = Voter pour elle
next-vote-why = Tu n’as pas encore essayé cette piste : { $track }. Vote pour elle, et passe en « Prêt ».
next-ready = Prêt
next-ready-why = Passe en « Prêt » pour le prochain match.
next-medal = { $medal ->
   *[bronze] Viser le bronze
    [silver] Viser l’argent
    [gold] Viser l’or
    [platinum] Viser le platine
}
next-medal-why = Ton record ici est à { $seconds } s de la médaille suivante. Chasse son fantôme en contre-la-montre.
next-trial = Viser une médaille
next-trial-why = Roule en solo sur cette piste, et chasse un fantôme pour une médaille.
next-lesson = Suivre la leçon
next-lesson-why = La leçon « { $lesson } » de l’école de pilotage dure moins d’une minute, et un fantôme te montre comment faire.
next-tour = Ouvrir la tournée
next-tour-why = Prochaine épreuve de la tournée : { $event }. Ses étoiles débloquent peintures et klaxons.

chart-finished = Arrivée
chart-title = { $kind ->
   *[circuit] Tour { $number }
    [sprint] Essai { $number }
}
chart-you = Toi
chart-your-best = Ton record
chart-speed = Vitesse, { $unit }
chart-gap = Écart avec le fantôme, secondes
chart-behind = En retard
chart-ahead = En avance
chart-costliest = Où tu as perdu du temps
chart-slowest = Tes virages les plus lents
chart-nothing-lost = Aucun virage ne t’a coûté de temps face à ce fantôme.
chart-no-corners = Cette piste n’a pas de virages.
chart-no-ghost = Il n’y avait pas de fantôme. La prochaine fois, la comparaison se fera avec ton record.
chart-corner = { $shape ->
    [hairpin-left] Virage { $number }, épingle gauche
    [hairpin-right] Virage { $number }, épingle droite
    [tight-left] Virage { $number }, gauche serré
    [tight-right] Virage { $number }, droite serré
    [fast-left] Virage { $number }, gauche rapide
    [fast-right] Virage { $number }, droite rapide
   *[left] Virage { $number }, gauche
    [right] Virage { $number }, droite
}
chart-seconds = { $seconds } s
chart-stopped = Tu étais presque à l’arrêt
chart-slower = { $speed } { $unit } de moins au point le plus lent
chart-way-in = Tu as ralenti plus tôt que le fantôme
chart-way-out = Le fantôme est ressorti plus vite
chart-longer-way = Bonne vitesse, mais trajectoire plus longue
chart-lowest-speed = Au plus lent : { $speed } { $unit }
