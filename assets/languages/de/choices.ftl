direction-forward = Vorwärts
direction-reverse = Rückwärts
grid-players-last = { $mode ->
   *[race] Spieler hinten
    [stage] Spieler früh
}
grid-leaders-first = Führende vorn
grid-leaders-last = Führende hinten
grid-random = Zufällig
ai-level-easy = Leicht
ai-level-medium = Mittel
ai-level-hard = Schwer
ai-level-expert = Profi
landscape-meadow = Wiese
landscape-coast = Küste
landscape-forest = Wald
landscape-canyon = Canyon
landscape-desert = Wüste
landscape-city = Stadt
landscape-snow = Schnee
track-kind = { $kind ->
   *[circuit] Rundkurs
    [sprint] Sprint
    [arena] Arena
}
pace-notes-rally = Sprints und Etappen
pace-notes-always = Immer
pace-notes-never = Nie
mirror-cockpit = Im Cockpit
mirror-always = Immer
mirror-never = Nie
camera-tv = TV
camera-chase = Verfolger
camera-bonnet = Haube
camera-cockpit = Cockpit
camera-high = Hoch
camera-orbit = Orbit
camera-ball = Ball
camera-free = Frei
quality-low = Niedrig
quality-medium = Mittel
quality-high = Hoch
units-metric = km/h
units-imperial = mph
aids-beginner = Anfänger
aids-standard = Standard
aids-expert = Profi
