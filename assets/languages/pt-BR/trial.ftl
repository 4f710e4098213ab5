medal-name = { $medal ->
   *[bronze] Bronze
    [silver] Prata
    [gold] Ouro
    [platinum] Platina
}
medal-initial = { $medal ->
   *[bronze] B
    [silver] P
    [gold] O
    [platinum] Pt
}
medal-won = { $medal ->
   *[bronze] Medalha de bronze
    [silver] Medalha de prata
    [gold] Medalha de ouro
    [platinum] Medalha de platina
}
medal-count = { $medal ->
   *[bronze] { $count } de bronze
    [silver] { $count } de prata
    [gold] { $count } de ouro
    [platinum] { $count } de platina
}
medal-next = { $medal ->
   *[bronze] A { $seconds } s do bronze
    [silver] A { $seconds } s da prata
    [gold] A { $seconds } s do ouro
    [platinum] A { $seconds } s da platina
}

trial-run-up = Embalo
trial-your-best = Seu recorde
trial-best-so-far = Melhor até agora
trial-sector-short = S{ $number }
trial-clock-starts = O relógio começa na linha
trial-lap-cut = Cortou: não vai valer
trial-target = Meta
trial-sector = Setor { $number }
trial-best = Melhor
trial-cut = Cortou
trial-again = De novo
trial-not-in-arena = { $name } é uma arena, onde nada é cronometrado.
trial-restart = Reiniciar
trial-change = Mudar prova
trial-lap = { $kind ->
   *[circuit] Volta
    [sprint] Passada
}
trial-no-laps = { $kind ->
   *[circuit] Nenhuma volta completa ainda.
    [sprint] Nenhuma passada completa ainda.
}
trial-next-medal = Próxima medalha
trial-no-ghost = Nenhum
trial-ghost-friend = A volta de { $name } em { $time }.
trial-about = { $kind ->
   *[circuit] Você contra o relógio, por quantas voltas quiser.
    [sprint] Você contra o relógio, da largada parada até a chegada.
}
trial-start = Começar
trial-medals = Medalhas
trial-no-medals = A IA não consegue fazer esta pista com este carro sem cortar caminho, então não há medalhas aqui.
trial-medals-coming = { $kind ->
   *[circuit] A IA está fazendo as voltas a bater
    [sprint] A IA está marcando os tempos a bater
}
trial-medals-about = { $kind ->
   *[circuit] Cada uma é uma volta feita pela IA
    [sprint] Cada uma é uma passada feita pela IA
}
trial-medals-all-won = As quatro são suas
trial-ghost = Fantasma
trial-open-ghost = Desafiar replay de amigo
trial-ghost-medal = { $kind ->
   *[circuit] A volta da IA para sua próxima medalha.
    [sprint] A passada da IA para sua próxima medalha.
}
trial-ghost-none = { $kind ->
   *[circuit] Pista vazia. A diferença ainda é para sua melhor volta.
    [sprint] Pista vazia. A diferença ainda é para sua melhor passada.
}
trial-ghost-best = { $kind ->
   *[circuit] Sua melhor volta, até você superá-la.
    [sprint] Sua melhor passada, até você superá-la.
}
trial-ghost-first = { $kind ->
   *[circuit] Sua primeira volta vira o fantasma, e depois cada volta melhor.
    [sprint] Sua primeira passada vira o fantasma, e depois cada passada melhor.
}

records-item = { $track }, { $car }
records-old-times = Tempos antigos
records-old-times-about = Não dá mais para compará-los.
records-about = Melhores voltas e passadas, no contrarrelógio e em corridas.
records-first-player = Jogador 1

old-times-reverse = { $track }, invertida
old-times-item = Tempo antigo { $number }
old-times-physics = A física mudou
old-times-track = A pista mudou
old-times-car = O carro mudou
old-times-track-file = O arquivo da pista mudou ou sumiu
old-times-car-file = O arquivo do carro mudou ou sumiu
old-times-why = Motivo
