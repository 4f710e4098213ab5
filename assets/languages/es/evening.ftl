modes-title = Modos
modes-all = Todos
minutes = Minutos
points-to-reach = Objetivo
minute-count = { $minutes } min
target-count = a { $points } puntos
track-and-length = { $track }  ·  { $length }

playlist = Lista
party = Fiesta
playlist-rounds = Editar
playlist-show = Ver
playlist-about = Las rondas se juegan en este orden, con una sola tabla de puntos y un podio. Una victoria da 25 puntos.
playlist-under-way = Puedes cambiar las rondas que faltan.
playlist-add = Añadir ronda
playlist-new-party = Sortear otra fiesta
playlist-up = Subir
playlist-remove = Quitar
playlist-control = { $control }: ronda { $round }

teams = Equipos
teams-switch = Jugar por equipos
teams-balance = Igualar por puntos
teams-move = Mover a { $name }
team-name = { $team ->
   *[suns] Soles
    [peaks] Montes
}

vote-call = Abrir votación
vote-title = ¿A qué jugamos ahora?
vote-call-off = Cancelarla
vote-closes = Lo más votado empieza en { $seconds } s

history = Historial
history-title = La sesión hasta ahora
history-match = { $mode }  ·  { $track }
history-won-by = Ganó { $name }
history-is-void = No cuenta
history-void = Anular
history-void-match = Anular la partida { $number }
history-void-question = ¿Anular esta partida de { $mode }?
history-void-again = Se retiran sus puntos y se repite la ronda.
history-void-for-good = Se retiran sus puntos para siempre.

chat-line = Mensaje
chat-quick = Mensajes rápidos
chat-more = …
quick-message = { $message ->
   *[nice] ¡Muy buena!
    [sorry] ¡Perdón!
    [thanks] ¡Gracias!
    [oops] ¡Uy!
    [good_luck] ¡Suerte!
    [good_game] ¡Bien jugado!
    [again] ¡Otra más!
    [wait] ¡Ya voy!
}
