direction-forward = Normal
direction-reverse = Invertido
grid-players-last = { $mode ->
   *[race] Jogadores atrás
    [stage] Jogadores no início
}
grid-leaders-first = Líderes na frente
grid-leaders-last = Líderes atrás
grid-random = Aleatória
ai-level-easy = Fácil
ai-level-medium = Médio
ai-level-hard = Difícil
ai-level-expert = Expert
landscape-meadow = Campina
landscape-coast = Litoral
landscape-forest = Floresta
landscape-canyon = Cânion
landscape-desert = Deserto
landscape-city = Cidade
landscape-snow = Neve
track-kind = { $kind ->
   *[circuit] Circuito
    [sprint] Sprint
    [arena] Arena
}
pace-notes-rally = Sprints e especiais
pace-notes-always = Sempre
pace-notes-never = Nunca
mirror-cockpit = No cockpit
mirror-always = Sempre
mirror-never = Nunca
camera-tv = TV
camera-chase = Traseira
camera-bonnet = Capô
camera-cockpit = Cockpit
camera-high = Alta
camera-orbit = Órbita
camera-ball = Bola
camera-free = Livre
quality-low = Baixa
quality-medium = Média
quality-high = Alta
units-metric = km/h
units-imperial = mph
aids-beginner = Iniciante
aids-standard = Padrão
aids-expert = Expert
