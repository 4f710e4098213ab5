### A dedicated server's window.

server-starting = Starting
server-stop-warning = { $players ->
    [one] This cuts off { $players } player at once.
   *[other] This cuts off { $players } players at once.
}
server-not-listed = Not listed. { $why }
server-cannot-start = The server cannot start
server-stop-now = Stop now
server-stop = Stop
server-stopping = Stopping. Rooms that no other server takes run on until they end, or for drain_s in server.toml.
server-stop-advice = Stop, or closing this window, first moves the rooms or lets their races finish.
server-stop-question = Stop now?
server-draining = It takes no new players.
server-no-master = It belongs to no community. Players join it by its address.
server-listed = Listed by its community
server-udp-port = UDP port
server-rooms = Rooms
server-players = Players
server-watchers = Watchers
server-no-rooms = A room opens when a player comes
