loading-in-reverse = { $race } · sentido invertido
loading-waiting-for = Esperando { $name }
loading-waiting-for-several = { $players ->
    [one] Esperando { $players } jogador
   *[other] Esperando { $players } jogadores
}
loading-cars = Carros
loading-start-without-them = Começar sem esperar

race-watching = Assistindo
race-you-are-next = Você está na próxima corrida
race-menu = Menu
race-see-results = Ver resultados
race-fly = Voar
race-turn = Girar
race-tilt = Inclinar
race-height = Altura
race-say = Dizer
race-next-message = Próxima mensagem
race-auto-driver = Auto

pause-password = Senha da sala: { $password }
pause-lobby-question = Voltar ao lobby?
pause-round-again = A rodada { $round } de { $rounds } terá de ser repetida.
pause-round-saved = A rodada { $round } de { $rounds } não vai valer. O campeonato está salvo, e continua nessa rodada.
pause-race-counts = { $length ->
   *[laps] Metade da distância já foi, então a corrida vale. Os carros ficam na ordem atual, com todos os pontos.
    [match] Metade da partida já foi, então ela vale como está, com todos os pontos.
}
pause-round-decides = A rodada { $round } de { $rounds } decide quem vence.
pause-race-void = { $length ->
   *[laps] Nenhum carro na pista fez metade da distância, então a corrida não vale e ninguém pontua.
    [match] A partida não chegou à metade, então não vale e ninguém pontua.
}
pause-restart-about = { $company ->
   *[alone] Comece de novo, do início.
    [others] Todos começam de novo, do início.
}
pause-end-about = { $company ->
   *[alone] Pare agora e veja os resultados.
    [others] Todos param agora e veem os resultados.
}
pause-lobby-about = { $company ->
   *[alone] Pare e escolha outro carro, pista ou modo.
    [others] Todos param, sem resultados nem pontos.
}
pause-building-about = Pare e continue construindo a pista.
pause-leave-about = { $company ->
   *[alone] Pare e volte ao menu.
    [others] Só você sai. Os outros continuam.
}
pause-menu = Menu
pause-swap-car = Trocar de carro
pause-go-out = Sair com ele
