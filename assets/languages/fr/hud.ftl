hud-winner = Victoire
hud-finished = Arrivée
hud-wrong-way = Mauvais sens
hud-lap-spoiled = Ce tour ne comptera pas comme record
hud-slowed = Voiture bridée { $seconds } s
hud-track-cut = Piste coupée
hud-timing-starts = Le chrono part sur la ligne
hud-go = Partez !
hud-new-record = Nouveau record
hud-new-record-time = Nouveau record  { $time }
hud-best-lap-time = Meilleur tour  { $time }
hud-final-lap = Dernier tour
hud-lap-number = Tour { $lap }
hud-finish-within = Il te reste
hud-race-ends-in = Fin de course dans
hud-gear-reverse = R
hud-gear-neutral = N
hud-leader = En tête : { $name }
hud-unplugged = Rebranche la manette
hud-drive = Conduire
hud-out-of = Sur
hud-away = Inactif
hud-lap = Tour
hud-out-lap = Tour de chauffe
hud-best = Meilleur
hud-last = Dernier
hud-to-go = Reste
hud-car-count = { $cars ->
    [one] { $cars } voiture
   *[other] { $cars } voitures
}
free-driving = Conduite libre

hud-missed-gate = Checkpoint raté
hud-go-back = Fais demi-tour et franchis-le
hud-reset-to-gate = Ou repars du dernier checkpoint
hud-next-gate = Checkpoint suivant
hud-the-gate = Checkpoint
hud-hazard-water = Eau profonde
hud-hazard-fall = Chute
hud-hazard-edge = Trop loin
hud-put-back = { $kind ->
   *[circuit] Retour au dernier checkpoint
    [arena] Retour au bord
}

hud-gained = +{ $points }
hud-points = Points
hud-help = { $help ->
   *[catch_up] Rattrapage activé
    [handicap] Handicap activé
    [both] Rattrapage, handicap
}
hud-your-team = Ton équipe : { $team }
hud-back-on-wheels = Retour sur les roues
hud-get-unstuck = Se dégager
hud-ball-camera = { $mode ->
   *[football] Caméra ballon
    [tag] Caméra couronne
}
hud-you-win = Tu as gagné !
hud-wins = { $name } gagne
hud-team-wins = Les { $team } gagnent
hud-draw = Égalité
hud-ending = { $mode ->
   *[other] Temps écoulé
    [derby] { $how ->
        [won] La dernière voiture en piste
       *[time] Temps écoulé
    }
    [rounds] { $how ->
        [won] La manche décisive
       *[time] Victoire aux points
    }
}

hud-watch-the-others = Regarder les autres
hud-watching = Tu regardes { $name }
hud-stop-watching = { $mode ->
   *[knockout] Continuer en fantôme
    [derby] Ton épave
}

hud-qualifying = Qualifs : le meilleur temps part devant
hud-pole = { $name } part en tête
hud-clock-waits = Le chrono part en même temps que toi

hud-round = Manche
hud-round-target = Atteins { $points } points, puis gagne une manche
hud-win-a-round = Gagne une manche pour gagner le match
hud-finalist = { $name } est à une victoire du but
hud-help-finalist = Aide { $name } à gagner une manche
hud-stop-finalist = Empêche { $name } de gagner une manche
hud-finalists = { $drivers ->
    [one] { $drivers } pilote est à une victoire du but
   *[other] { $drivers } pilotes sont à une victoire du but
}
hud-you-win-round = Tu gagnes la manche { $round }
hud-wins-round = { $name } gagne la manche { $round }
hud-nobody-finished = Personne n’a fini
hud-no-points = Pas de points pour toi
hud-points-gained = { $points ->
    [one] +{ $points } point pour toi
   *[other] +{ $points } points pour toi
}
hud-points-to-final = +{ $points }  ·  Gagne une manche, maintenant

hud-goal = But !
hud-own-goal = Contre son camp
hud-golden-goal = But en or !
hud-goal-by = { $name } marque pour les { $team }
hud-own-goal-by = Dévié par { $name }, pour les { $team }
hud-goal-for = Pour les { $team }
hud-extra-time = Prolongation
hud-next-goal-wins = But en or : le prochain gagne
hud-goal-replay = Replay du but
hud-score-here = Marque ici

hud-damage = Dégâts
hud-stop-in-pit-box = Arrête-toi au stand
hud-pit-box = Stand
hud-pit-box-side = { $side ->
    [left] À gauche
   *[right] À droite
}
hud-pit-box-ahead = { $distance }  ·  { hud-pit-box-side }
hud-mending = Réparation
hud-mended = Réparée. Fonce !

hud-health = Vie
hud-damage-done = Dégâts infligés
hud-cars-left = En lice
hud-wrecked = K.-O.
hud-wrecked-by = Par { $name }  ·  { ordinal }
hud-is-wrecked = { $name } est K.-O.
hud-has-wrecked = { $by } a démoli { $name }
hud-you-wrecked = Tu as démoli
hud-hit-someone-in = Percute quelqu’un d’ici { $seconds }
hud-hit-someone = Percute quelqu’un !
hud-losing-health = Sinon, tu perds de la vie

hud-seconds = Secondes
hud-seconds-short = { $seconds } s
hud-fetch-the-crown = Va chercher la couronne
hud-your-head-start = Tu as de l’avance : file !
hud-keep-away = Tu as la couronne. Sauve-toi !
hud-guard = Protège { $name }
hud-catch = Attrape { $name }
hud-head-start = { $name } a de l’avance
hud-has-the-crown = { $name } a la couronne
hud-crown-is-yours = À toi la couronne !
hud-crown-lost = Couronne perdue

hud-how-to-drift = Braque fort à pleine vitesse pour glisser
hud-flick = Lancer une glisse
hud-multiplier = ×{ $times }
hud-near = Tout près : bonus
hud-banked = Points gagnés
hud-chain-wall = Mur touché
hud-chain-spin = Tête-à-queue
hud-chain-off-road = Hors piste
hud-not-multiplied = Seulement +{ $points }, sans multiplicateur

note-left = Gauche
note-right = Droite
note-hairpin = Épingle
note-long = Long
note-tightens = Ferme
note-opens = Ouvre
note-long-tightens = Long, ferme
note-long-opens = Long, ouvre
note-crest = Bosse
note-jump = Saut
note-gap = Trou
note-loop = Looping
note-water = Eau
note-finish = Arrivée

network-ping = Ping
network-loss = Pertes
network-down = Reçu
network-kilobytes-a-second = { $number } ko/s
network-up = Envoyé
network-correction = Correction
network-centimetres = { $number } cm
