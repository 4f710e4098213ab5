server-starting = Iniciando
server-stop-warning = { $players ->
    [one] Esto desconecta al instante a { $players } jugador.
   *[other] Esto desconecta al instante a { $players } jugadores.
}
server-not-listed = Fuera de la lista. { $why }
server-cannot-start = El servidor no puede iniciarse
server-stop-now = Detener ya
server-stop = Detener
server-stopping = Deteniendo. Las salas que no tome otro servidor siguen hasta que acaben, o durante drain_s de server.toml.
server-stop-advice = «Detener», o cerrar esta ventana, primero traslada las salas o deja que acaben sus carreras.
server-stop-question = ¿Detener ya?
server-draining = No admite nuevos jugadores.
server-no-master = No es de ninguna comunidad. Los jugadores se unen con su dirección.
server-listed = En la lista de su comunidad
server-udp-port = Puerto UDP
server-rooms = Salas
server-players = Jugadores
server-watchers = Público
server-no-rooms = Se abre una sala cuando llega un jugador
