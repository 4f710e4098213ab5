results-void-title = Sin resultado
results-title = Resultados
results-nothing-timed = En una arena no se cronometra.
results-resets = Rescates
results-no-time = No marcaste tiempo
results-first-record = Tu primer récord aquí
results-new-record = Nuevo récord  { $gap }
results-gap-to-record = { $gap } respecto a tu récord
results-void-round = { results-void-race } Hay que repetir la ronda.
results-void-race = { $length ->
   *[laps] Terminó antes de que algún auto en marcha llegara a la mitad.
    [match] Terminó antes de jugarse la mitad.
}
results-next-track = Próxima pista: { $track }
results-next = Siguiente: { $track }
results-main-menu = Menú principal
results-podium = Podio
results-show-table = Ver tabla
results-hide-table = Ocultar tabla
results-ai = IA
results-does-not-count = La carrera no cuenta
results-no-points = Sin puntos
results-at-this-screen = En esta pantalla
results-round-again = Repetir la ronda
results-draw = Empate
results-team-wins = Ganan los { $team }
results-your-team-won = Ganó tu equipo
results-pole = Sales en cabeza
results-no-record-with-help = Con turbo, remontada o hándicap no hay récords.

standings-champion-wins = { $points ->
    [one] { $name } gana con { $points } punto
   *[other] { $name } gana con { $points } puntos
}
standings-after-round = Tras la ronda { $round } de { $rounds }
standings-point-count = { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
}
standings-champion = Título para
standings-next-round = Siguiente ronda
standings-change = Auto y reglas
standings-rounds = Rondas
standings-wins = Victorias
standings-final-table = Tabla final
