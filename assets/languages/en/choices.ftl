### The values that a player chooses among, in the lobby and the settings.

direction-forward = Forward
direction-reverse = Reverse
# On a stage only two of the AI start before the players.
grid-players-last = { $mode ->
   *[race] Players last
    [stage] Players early
}
grid-leaders-first = Leaders first
grid-leaders-last = Leaders last
grid-random = Random
ai-level-easy = Easy
ai-level-medium = Medium
ai-level-hard = Hard
ai-level-expert = Expert
landscape-meadow = Meadow
landscape-coast = Coast
landscape-forest = Forest
landscape-canyon = Canyon
landscape-desert = Desert
landscape-city = City
landscape-snow = Snow
track-kind = { $kind ->
   *[circuit] Circuit
    [sprint] Sprint
    [arena] Arena
}
pace-notes-rally = Sprints and stages
pace-notes-always = Always
pace-notes-never = Never
mirror-cockpit = In the cockpit
mirror-always = Always
mirror-never = Never
camera-tv = TV
camera-chase = Chase
camera-bonnet = Bonnet
camera-cockpit = Cockpit
camera-high = High
camera-orbit = Orbit
camera-ball = Ball
camera-free = Free
quality-low = Low
quality-medium = Medium
quality-high = High
units-metric = km/h
units-imperial = mph
aids-beginner = Beginner
aids-standard = Standard
aids-expert = Expert
