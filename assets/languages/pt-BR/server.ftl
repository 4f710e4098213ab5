server-starting = Iniciando
server-stop-warning = { $players ->
    [0] Isso desconecta { $players } jogadores na hora.
    [one] Isso desconecta { $players } jogador na hora.
   *[other] Isso desconecta { $players } jogadores na hora.
}
server-not-listed = Fora da lista. { $why }
server-cannot-start = O servidor não consegue iniciar
server-stop-now = Parar agora
server-stop = Parar
server-stopping = Parando. As salas que nenhum outro servidor assumir continuam até acabar, ou pelo drain_s de server.toml.
server-stop-advice = “Parar”, ou fechar esta janela, primeiro transfere as salas ou deixa as corridas terminarem.
server-stop-question = Parar agora?
server-draining = Ele não aceita novos jogadores.
server-no-master = Ele não é de nenhuma comunidade. Os jogadores entram pelo endereço.
server-listed = Na lista da comunidade
server-udp-port = Porta UDP
server-rooms = Salas
server-players = Jogadores
server-watchers = Assistindo
server-no-rooms = Uma sala abre quando chega um jogador
