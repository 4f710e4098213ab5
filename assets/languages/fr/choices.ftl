direction-forward = Normal
direction-reverse = Inversé
grid-players-last = { $mode ->
   *[race] Joueurs derrière
    [stage] Joueurs au début
}
grid-leaders-first = Meilleurs devant
grid-leaders-last = Meilleurs derrière
grid-random = Au hasard
ai-level-easy = Facile
ai-level-medium = Moyen
ai-level-hard = Difficile
ai-level-expert = Expert
landscape-meadow = Prairie
landscape-coast = Côte
landscape-forest = Forêt
landscape-canyon = Canyon
landscape-desert = Désert
landscape-city = Ville
landscape-snow = Neige
track-kind = { $kind ->
   *[circuit] Circuit
    [sprint] Sprint
    [arena] Arène
}
pace-notes-rally = Sprints et spéciales
pace-notes-always = Toujours
pace-notes-never = Jamais
mirror-cockpit = Dans le cockpit
mirror-always = Toujours
mirror-never = Jamais
camera-tv = TV
camera-chase = Poursuite
camera-bonnet = Capot
camera-cockpit = Cockpit
camera-high = Haute
camera-orbit = Orbite
camera-ball = Ballon
camera-free = Libre
quality-low = Basse
quality-medium = Moyenne
quality-high = Haute
units-metric = km/h
units-imperial = mph
aids-beginner = Débutant
aids-standard = Standard
aids-expert = Expert
