direction-forward = Normal
direction-reverse = Inverso
grid-players-last = { $mode ->
   *[race] Jugadores detrás
    [stage] Jugadores al inicio
}
grid-leaders-first = Líderes delante
grid-leaders-last = Líderes detrás
grid-random = Al azar
ai-level-easy = Fácil
ai-level-medium = Medio
ai-level-hard = Difícil
ai-level-expert = Experto
landscape-meadow = Pradera
landscape-coast = Costa
landscape-forest = Bosque
landscape-canyon = Cañón
landscape-desert = Desierto
landscape-city = Ciudad
landscape-snow = Nieve
track-kind = { $kind ->
   *[circuit] Circuito
    [sprint] Sprint
    [arena] Arena
}
pace-notes-rally = Sprints y tramos
pace-notes-always = Siempre
pace-notes-never = Nunca
mirror-cockpit = En la cabina
mirror-always = Siempre
mirror-never = Nunca
camera-tv = TV
camera-chase = Trasera
camera-bonnet = Capó
camera-cockpit = Cabina
camera-high = Alta
camera-orbit = Órbita
camera-ball = Balón
camera-free = Libre
quality-low = Baja
quality-medium = Media
quality-high = Alta
units-metric = km/h
units-imperial = mph
aids-beginner = Iniciación
aids-standard = Normal
aids-expert = Experto
