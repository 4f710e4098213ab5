hud-winner = Vitória
hud-finished = Chegada
hud-wrong-way = Contramão
hud-lap-spoiled = Esta volta não vale como recorde
hud-slowed = Mais lento por { $seconds } s
hud-track-cut = Cortou caminho
hud-timing-starts = O tempo conta a partir da linha
hud-go = Vai!
hud-new-record = Novo recorde
hud-new-record-time = Novo recorde  { $time }
hud-best-lap-time = Melhor volta  { $time }
hud-final-lap = Última volta
hud-lap-number = Volta { $lap }
hud-finish-within = Chegue em até
hud-race-ends-in = A corrida acaba em
hud-gear-reverse = R
hud-gear-neutral = N
hud-leader = Líder: { $name }
hud-unplugged = Conecte o controle de novo
hud-drive = Pilotar
hud-out-of = De
hud-away = Ausente
hud-lap = Volta
hud-out-lap = Aquecimento
hud-best = Melhor
hud-last = Última
hud-to-go = Faltam
hud-car-count = { $cars ->
    [0] { $cars } carros
    [one] { $cars } carro
   *[other] { $cars } carros
}
free-driving = Pilotagem livre

hud-missed-gate = Checkpoint perdido
hud-go-back = Volte e passe por ele
hud-reset-to-gate = Ou saia do último checkpoint
hud-next-gate = Próximo checkpoint
hud-the-gate = O checkpoint
hud-hazard-water = Água funda
hud-hazard-fall = Você caiu
hud-hazard-edge = Longe demais
hud-put-back = { $kind ->
   *[circuit] De volta ao último checkpoint
    [arena] De volta à borda
}

hud-gained = +{ $points }
hud-points = Pontos
hud-help = { $help ->
   *[catch_up] Com recuperação
    [handicap] Com lastro
    [both] Recuperação, lastro
}
hud-your-team = Sua equipe: { $team }
hud-back-on-wheels = Desvirar o carro
hud-get-unstuck = Desatolar
hud-ball-camera = { $mode ->
   *[football] Câmera da bola
    [tag] Câmera da coroa
}
hud-you-win = Você venceu!
hud-wins = { $name } venceu
hud-team-wins = Os { $team } venceram
hud-draw = Empate
hud-ending = { $mode ->
   *[other] Tempo esgotado
    [derby] { $how ->
        [won] O último carro andando
       *[time] Tempo esgotado
    }
    [rounds] { $how ->
        [won] A rodada decisiva
       *[time] Decidido nos pontos
    }
}

hud-watch-the-others = Assistir aos outros
hud-watching = Assistindo a { $name }
hud-stop-watching = { $mode ->
   *[knockout] Seguir como fantasma
    [derby] Sua sucata
}

hud-qualifying = Classificatória: o melhor tempo larga na frente
hud-pole = { $name } larga na frente
hud-clock-waits = O relógio começa quando você sair

hud-round = Rodada
hud-round-target = Faça { $points } pontos e vença uma rodada
hud-win-a-round = Vença uma rodada para vencer a partida
hud-finalist = { $name } só precisa de mais uma vitória
hud-help-finalist = Ajude { $name } a vencer uma rodada
hud-stop-finalist = Não deixe { $name } vencer uma rodada
hud-finalists = { $drivers ->
    [one] { $drivers } piloto só precisa de mais uma vitória
   *[other] { $drivers } pilotos só precisam de mais uma vitória
}
hud-you-win-round = Você venceu a rodada { $round }
hud-wins-round = { $name } venceu a rodada { $round }
hud-nobody-finished = Ninguém terminou
hud-no-points = Você não pontuou
hud-points-gained = { $points ->
    [one] +{ $points } ponto para você
   *[other] +{ $points } pontos para você
}
hud-points-to-final = +{ $points }  ·  Agora vença uma rodada

hud-goal = Gol!
hud-own-goal = Gol contra
hud-golden-goal = Gol de ouro!
hud-goal-by = { $name } marca para os { $team }
hud-own-goal-by = Desviou em { $name }, para os { $team }
hud-goal-for = Para os { $team }
hud-extra-time = Prorrogação
hud-next-goal-wins = Gol de ouro: quem fizer ganha
hud-goal-replay = Replay do gol
hud-score-here = Marque aqui

hud-damage = Danos
hud-stop-in-pit-box = Pare no box
hud-pit-box = Box
hud-pit-box-side = { $side ->
    [left] À esquerda
   *[right] À direita
}
hud-pit-box-ahead = { $distance }  ·  { hud-pit-box-side }
hud-mending = Consertando
hud-mended = Consertado. Vai!

hud-health = Vida
hud-damage-done = Dano causado
hud-cars-left = Restam
hud-wrecked = Perda total
hud-wrecked-by = Por { $name }  ·  { ordinal }
hud-is-wrecked = { $name } virou sucata
hud-has-wrecked = { $by } destruiu { $name }
hud-you-wrecked = Você destruiu
hud-hit-someone-in = Bata em alguém em { $seconds }
hud-hit-someone = Bata em alguém!
hud-losing-health = Você perde vida até bater

hud-seconds = Segundos
hud-seconds-short = { $seconds } s
hud-fetch-the-crown = Pegue a coroa
hud-your-head-start = Você tem vantagem: fuja!
hud-keep-away = A coroa é sua. Fuja!
hud-guard = Proteja { $name }
hud-catch = Pegue { $name }
hud-head-start = { $name } tem vantagem
hud-has-the-crown = { $name } está com a coroa
hud-crown-is-yours = A coroa é sua!
hud-crown-lost = Coroa perdida

hud-how-to-drift = Vire forte em velocidade para derrapar
hud-flick = Jogar a traseira
hud-multiplier = ×{ $times }
hud-near = Raspando: pontos extras
hud-banked = Pontos ganhos
hud-chain-wall = Bateu no muro
hud-chain-spin = Rodou
hud-chain-off-road = Fora da pista
hud-not-multiplied = Só +{ $points }, sem multiplicar

note-left = Esquerda
note-right = Direita
note-hairpin = Grampo
note-long = Longa
note-tightens = Fecha
note-opens = Abre
note-long-tightens = Longa, fecha
note-long-opens = Longa, abre
note-crest = Lombada
note-jump = Salto
note-gap = Vão
note-loop = Loop
note-water = Água
note-finish = Chegada

network-ping = Ping
network-loss = Perda
network-down = Recebe
network-kilobytes-a-second = { $number } kB/s
network-up = Envia
network-correction = Correção
network-centimetres = { $number } cm
