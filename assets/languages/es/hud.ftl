hud-winner = Victoria
hud-finished = Meta
hud-wrong-way = Sentido contrario
hud-lap-spoiled = Esta vuelta no contará como récord
hud-slowed = Más lento por { $seconds } s
hud-track-cut = Atajo ilegal
hud-timing-starts = El tiempo cuenta desde la línea
hud-go = ¡Ya!
hud-new-record = Nuevo récord
hud-new-record-time = Nuevo récord  { $time }
hud-best-lap-time = Mejor vuelta  { $time }
hud-final-lap = Última vuelta
hud-lap-number = Vuelta { $lap }
hud-finish-within = Para llegar
hud-race-ends-in = La carrera acaba en
hud-gear-reverse = R
hud-gear-neutral = N
hud-leader = Líder: { $name }
hud-unplugged = Vuelve a conectar el mando
hud-drive = Conducir
hud-out-of = De
hud-away = Ausente
hud-lap = Vuelta
hud-out-lap = Calentamiento
hud-best = Mejor
hud-last = Última
hud-to-go = Faltan
hud-car-count = { $cars ->
    [one] { $cars } auto
   *[other] { $cars } autos
}
free-driving = Conducción libre

hud-missed-gate = Te saltaste un control
hud-go-back = Da la vuelta y crúzalo
hud-reset-to-gate = O sal desde el último control
hud-next-gate = Próximo control
hud-the-gate = El control
hud-hazard-water = Agua profunda
hud-hazard-fall = Te caíste
hud-hazard-edge = Demasiado lejos
hud-put-back = { $kind ->
   *[circuit] De vuelta al último control
    [arena] De vuelta al borde
}

hud-gained = +{ $points }
hud-points = Puntos
hud-help = { $help ->
   *[catch_up] Con remontada
    [handicap] Con hándicap
    [both] Remontada, hándicap
}
hud-your-team = Tu equipo: { $team }
hud-back-on-wheels = Enderezar el auto
hud-get-unstuck = Desatascar
hud-ball-camera = { $mode ->
   *[football] Cámara del balón
    [tag] Cámara de la corona
}
hud-you-win = ¡Ganaste!
hud-wins = Gana { $name }
hud-team-wins = Ganan los { $team }
hud-draw = Empate
hud-ending = { $mode ->
   *[other] Se acabó el tiempo
    [derby] { $how ->
        [won] El último auto en marcha
       *[time] Se acabó el tiempo
    }
    [rounds] { $how ->
        [won] La ronda decisiva
       *[time] Decidido por puntos
    }
}

hud-watch-the-others = Mirar a los demás
hud-watching = Mirando a { $name }
hud-stop-watching = { $mode ->
   *[knockout] Seguir como fantasma
    [derby] Tu chatarra
}

hud-qualifying = Clasificatoria: el mejor tiempo sale delante
hud-pole = { $name } sale en cabeza
hud-clock-waits = El reloj arranca contigo

hud-round = Ronda
hud-round-target = Llega a { $points } puntos y gana una ronda
hud-win-a-round = Gana una ronda para ganar la partida
hud-finalist = A { $name } le falta una victoria
hud-help-finalist = Ayuda a { $name } a ganar una ronda
hud-stop-finalist = No dejes que { $name } gane una ronda
hud-finalists = { $drivers ->
    [one] A { $drivers } piloto le falta una victoria
   *[other] A { $drivers } pilotos les falta una victoria
}
hud-you-win-round = Ganas la ronda { $round }
hud-wins-round = { $name } gana la ronda { $round }
hud-nobody-finished = Nadie terminó
hud-no-points = No sumas puntos
hud-points-gained = { $points ->
    [one] +{ $points } punto para ti
   *[other] +{ $points } puntos para ti
}
hud-points-to-final = +{ $points }  ·  Ahora gana una ronda

hud-goal = ¡Gol!
hud-own-goal = Autogol
hud-golden-goal = ¡Gol de oro!
hud-goal-by = { $name } marca para los { $team }
hud-own-goal-by = Autogol de { $name }, para los { $team }
hud-goal-for = Para los { $team }
hud-extra-time = Tiempo extra
hud-next-goal-wins = Gol de oro: el próximo gana
hud-goal-replay = Repetición del gol
hud-score-here = Marca aquí

hud-damage = Daños
hud-stop-in-pit-box = Para en boxes
hud-pit-box = Boxes
hud-pit-box-side = { $side ->
    [left] A la izquierda
   *[right] A la derecha
}
hud-pit-box-ahead = { $distance }  ·  { hud-pit-box-side }
hud-mending = Reparando
hud-mended = Reparado. ¡Sal!

hud-health = Vida
hud-damage-done = Daño causado
hud-cars-left = Quedan
hud-wrecked = K. O.
hud-wrecked-by = Por { $name }  ·  { ordinal }
hud-is-wrecked = { $name } queda K. O.
hud-has-wrecked = { $by } destrozó a { $name }
hud-you-wrecked = Destrozaste a
hud-hit-someone-in = Choca con alguien en { $seconds }
hud-hit-someone = ¡Choca con alguien!
hud-losing-health = Pierdes vida hasta que lo hagas

hud-seconds = Segundos
hud-seconds-short = { $seconds } s
hud-fetch-the-crown = Ve por la corona
hud-your-head-start = Tienes ventaja: ¡escapa!
hud-keep-away = Tienes la corona. ¡Huye!
hud-guard = Protege a { $name }
hud-catch = Atrapa a { $name }
hud-head-start = { $name } tiene ventaja
hud-has-the-crown = { $name } tiene la corona
hud-crown-is-yours = ¡La corona es tuya!
hud-crown-lost = Corona perdida

hud-how-to-drift = Gira fuerte a gran velocidad para derrapar
hud-flick = Iniciar un derrape
hud-multiplier = ×{ $times }
hud-near = Muy cerca: puntos extra
hud-banked = Puntos ganados
hud-chain-wall = Contra el muro
hud-chain-spin = Trompo
hud-chain-off-road = Fuera de pista
hud-not-multiplied = Solo +{ $points }, sin multiplicar

note-left = Izquierda
note-right = Derecha
note-hairpin = Horquilla
note-long = Larga
note-tightens = Se cierra
note-opens = Se abre
note-long-tightens = Larga, se cierra
note-long-opens = Larga, se abre
note-crest = Rasante
note-jump = Salto
note-gap = Hueco
note-loop = Rizo
note-water = Agua
note-finish = Meta

network-ping = Ping
network-loss = Pérdida
network-down = Bajada
network-kilobytes-a-second = { $number } kB/s
network-up = Subida
network-correction = Corrección
network-centimetres = { $number } cm
