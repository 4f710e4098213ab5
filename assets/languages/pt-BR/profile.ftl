profile-title = Perfil
profile-about = O que você pilotou e ganhou neste computador.
profile-distance = Distância percorrida
profile-matches = Partidas
profile-wins = Vitórias
profile-podiums = Pódios
profile-tour = Turnê
profile-school = Escola de pilotos
profile-stars = { $most ->
    [one] { $stars } de { $most } estrela
   *[other] { $stars } de { $most } estrelas
}
profile-lessons = { $most ->
    [one] { $passed } de { $most } aula
   *[other] { $passed } de { $most } aulas
}
profile-records = Recordes: { $count }
profile-no-records = Complete uma volta para marcar um recorde. Vença um fantasma no contrarrelógio para ganhar uma medalha.
profile-counting = Contando suas medalhas: { $done } de { $count } recordes
profile-latest-record = Último recorde: { $time } em { $track }
profile-friends = Amigos
profile-no-friends = Jogue contra alguém em tela dividida ou pela rede, e o placar de vocês fica aqui.
profile-host = Criar sala
profile-score-column = Você – rival
profile-friend-item = { $name }: vitórias { $won }, derrotas { $lost }
profile-friend-here = Nesta tela
profile-friend-drawn = Empates: { $count }
profile-friend-together = Em equipe: { $count }
profile-friend-public = De salas públicas

praise-first-win = Você venceu logo de primeira!
praise-fastest-lap = Você fez a volta mais rápida de todas.
praise-places = { $places ->
    [one] Você ganhou { $places } posição desde a largada.
   *[other] Você ganhou { $places } posições desde a largada.
}
praise-clean = Uma corrida limpa: sem bater no muro nem precisar de resgate.
praise-lap-beats = { $drivers ->
    [one] Sua melhor volta superou a de { $drivers } piloto.
   *[other] Sua melhor volta superou as de { $drivers } pilotos.
}
praise-lap-close = Sua melhor volta ficou a só { $seconds } s da de quem venceu.
praise-team = Você ajudou sua equipe a vencer.
praise-beat = { $drivers ->
    [one] Você chegou na frente de { $drivers } piloto.
   *[other] Você chegou na frente de { $drivers } pilotos.
}
praise-finished = Você cruzou a chegada, e atingiu { $speed } { $unit } no caminho.
praise-distance = Você percorreu { $distance }, a até { $speed } { $unit }.

score-lead = Você está ganhando de { $name } por { $won } a { $lost }.
score-trail = { $name } está ganhando de você por { $lost } a { $won }.
score-level = Você e { $name } empatam em { $won } a { $won }.

next-rematch = Revanche
next-rematch-why = Jogue de novo contra { $name }, no mesmo modo e na mesma pista.
next-rematch-guest-why = Avise que você quer jogar de novo contra { $name }.
next-series = Jogar de novo
next-series-why = As mesmas rodadas, com uma nova tabela de pontos.
next-round = Próxima rodada
next-round-ready = Pronto
next-round-why = Próxima rodada: { $mode }, { $track }.
next-mode = Jogar { $mode }
next-mode-why = Você ainda não jogou { $mode }. { $about }
next-track = Ir para { $track }
next-track-why = Você ainda não correu em { $track }.
next-any-track-why = A próxima da lista é { $track }.
next-vote = Votar nela
next-vote-why = Você ainda não correu em { $track }. Vote nela e marque “Pronto”.
next-ready = Mais uma!
next-ready-why = Avise que você quer jogar a próxima partida.
next-medal = { $medal ->
   *[bronze] Buscar o bronze
    [silver] Buscar a prata
    [gold] Buscar o ouro
    [platinum] Buscar a platina
}
next-medal-why = Seu recorde aqui está a { $seconds } s da próxima medalha. Persiga o fantasma dela no contrarrelógio.
next-trial = Buscar uma medalha
next-trial-why = Corra solo nesta pista e persiga um fantasma para ganhar uma medalha.
next-lesson = Fazer a aula
next-lesson-why = A aula “{ $lesson }” da escola de pilotos leva menos de um minuto, e um fantasma mostra como fazer.
next-tour = Abrir a turnê
next-tour-why = A próxima prova da turnê é { $event }. As estrelas dela rendem pinturas e buzinas.

chart-finished = Chegada
chart-title = { $kind ->
   *[circuit] Volta { $number }
    [sprint] Passada { $number }
}
chart-you = Você
chart-your-best = Seu recorde
chart-speed = Velocidade, { $unit }
chart-gap = Diferença para o fantasma, segundos
chart-behind = Atrás
chart-ahead = À frente
chart-costliest = Onde você perdeu tempo
chart-slowest = Suas curvas mais lentas
chart-nothing-lost = Nenhuma curva custou tempo contra este fantasma.
chart-no-corners = Esta pista não tem curvas.
chart-no-ghost = Não havia fantasma. A próxima será comparada com seu recorde.
chart-corner = { $shape ->
    [hairpin-left] Curva { $number }, grampo à esquerda
    [hairpin-right] Curva { $number }, grampo à direita
    [tight-left] Curva { $number }, esquerda fechada
    [tight-right] Curva { $number }, direita fechada
    [fast-left] Curva { $number }, esquerda rápida
    [fast-right] Curva { $number }, direita rápida
   *[left] Curva { $number }, esquerda
    [right] Curva { $number }, direita
}
chart-seconds = { $seconds } s
chart-stopped = Você quase parou
chart-slower = { $speed } { $unit } a menos no ponto mais lento
chart-way-in = Você reduziu antes do fantasma
chart-way-out = O fantasma saiu mais rápido
chart-longer-way = Boa velocidade, mas traçado mais longo
chart-lowest-speed = Caiu para { $speed } { $unit }
