tour-title = Turnê
tour-subtitle = Faça as provas na ordem que quiser. As estrelas rendem pinturas e buzinas.
tour-stars-of = { $stars } / { $most }
tour-with-stars = { $name }. Estrelas: { $stars } de { $most }.
tour-start = Iniciar prova
tour-rival = Rival
tour-difficulty = Dificuldade
tour-goals = Estrelas
tour-seconds = { $seconds } s
tour-in-reverse = { $track }, invertida
tour-full-damage = Batidas danificam o carro
tour-prizes = Prêmios
tour-next-prize = { $stars ->
    [one] Mais uma estrela para:
   *[other] Mais { $stars } estrelas para:
}
tour-all-prizes = Você ganhou todos os prêmios.

tour-goal-finish = { $mode ->
    [football] Jogue até o fim
   *[other] Cruze a chegada
}
tour-goal-place = Termine no top { $place }
tour-goal-win = Vença
tour-goal-margin = Vença por { $seconds } s
tour-goal-clean = Vença sem bater no muro e sem resgate
tour-goal-score = { $mode ->
    [tag] Vença com { $score } s de coroa
   *[other] Vença com { $score } pontos
}
tour-goal-lap = Faça uma volta em { $time }
tour-goal-goals = { $goals ->
    [one] Faça um gol
   *[other] Faça { $goals } gols
}
tour-goal-lead = { $goals ->
    [one] Vença por um gol
   *[other] Vença por { $goals } gols
}

tour-won = { $stars ->
    [0] Sem estrelas desta vez
    [1] Uma estrela
    [2] Duas estrelas
   *[other] As três estrelas!
}
tour-new-best = Seu melhor resultado aqui
tour-best-stays = { $stars ->
    [one] Você mantém a estrela que já tinha.
   *[other] Você mantém as { $stars } estrelas que já tinha.
}
tour-cup-complete = Você tem todas as estrelas desta copa!
tour-complete = Você tem todas as estrelas da turnê!
tour-new-prize = Você ganhou um prêmio!
tour-next-event = Próxima prova
tour-try-again = Tentar de novo
tour-back = Voltar à turnê

prize-pattern = Estampa: { $name }
prize-foil = Acabamento: { $name }
prize-horn = Buzina: { $name }
paint-page = Página
paint-page-paint = Pintura
paint-page-prizes = Prêmios e buzinas
paint-rivals = Estampas dos rivais
paint-own-pattern = A sua
paint-rivals-colours = Usar também as cores
paint-foil = Acabamento
paint-horn = Buzina
paint-sound-horn = Buzinar
paint-prizes-hint = Experimente tudo, e fique com o que ganhou. Suas estrelas da turnê: { $stars }
paint-only-trying = Você só está experimentando. Ganhe estrelas na turnê para ficar com isto: você tem { $stars } de { $price }.

foil-none = Tinta
foil-chrome = Cromado
foil-gold = Ouro
foil-blue-neon = Neon azul
foil-pink-neon = Neon rosa

horn-standard = Padrão
horn-duck = Pato
horn-bell = Campainha
horn-klaxon = Calhambeque
horn-siren = Sirene
horn-ship = Navio
horn-fanfare = Fanfarra

tour-cup-name = { $id ->
    [sunday] Copa de Domingo
    [county] Copa do Interior
    [dust] Copa Poeira
    [coast] Copa do Litoral
    [storm] Copa Tempestade
    [midnight] Copa Meia-Noite
    [masters] Copa dos Mestres
    [champions] Copa dos Campeões
   *[other] { $written }
}

tour-event-name = { $id ->
    [first-laps] Primeiras voltas
    [pocket-rockets] Foguetes de bolso
    [hay-fever] Febre do feno
    [kickabout] Bate-bola
    [sea-air] Maresia
    [into-the-woods] Mata adentro
    [last-one-out] O último sai
    [finders-keepers] Achado não é roubado
    [april-showers] Águas de março
    [slipstream] No vácuo
    [gravel-rash] Chuva de cascalho
    [short-cut] Atalho
    [scrapyard] Ferro-velho
    [sideways] De lado
    [mind-the-gap] Cuidado com o vão
    [against-the-clock] Contra o relógio
    [loop-the-loop] De ponta-cabeça
    [round-and-round] Roda, roda
    [dockside-match] Pelada no cais
    [cliffhanger] À beira do abismo
    [puddle-jumping] Pula-poça
    [mud-bath] Banho de lama
    [slippery-crown] Coroa ensaboada
    [whiteout] Deu branco
    [four-seasons] Quatro estações
    [street-lights] Luzes da cidade
    [night-owl] Corujão
    [smoke-signals] Sinais de fumaça
    [lights-out] Apagão
    [afterburner] A todo vapor
    [open-wheels] Rodas de fora
    [flying-lap] Volta lançada
    [cup-final] Final de copa
    [handle-with-care] Cuidado: frágil
    [musical-chairs] Dança das cadeiras
    [desert-dash] Disparada no deserto
    [high-wire] Corda bamba
    [king-of-the-hill] Rei da montanha
    [crown-jewels] Joias da coroa
    [grand-final] Grande final
   *[other] { $written }
}

tour-rival-about = { $id ->
    [pip] Acena para todo mundo, até quando é ultrapassado.
    [bruno] Acha que os amassados deixam o carro mais interessante.
    [juno] Procura primeiro o atalho, e depois a estrada.
    [odile] Nunca teve pressa, e nunca se atrasou.
    [mika] Dorme o dia todo, e acorda quando as luzes se acendem.
    [vera] Venceu a turnê três vezes, e guarda colheres nas taças.
   *[other] { $written }
}
