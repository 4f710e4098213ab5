ordinal = { $place }º
lap-count = { $laps ->
    [0] { $laps } voltas
    [one] { $laps } volta
   *[other] { $laps } voltas
}
player-count = { $players ->
    [0] { $players } jogadores
    [one] { $players } jogador
   *[other] { $players } jogadores
}
record-none = Nenhum ainda
decimal-mark = ,
date = { $day }/{ $month }/{ $year }
percent = { $number }%
kilometres = { $number } km
miles = { $number } mi
metres = { $number } m
yards = { $number } jd
feet = { $number } pés
record-old = Seu tempo antigo
record-best = { $kind ->
   *[circuit] Sua melhor volta
    [sprint] Seu melhor tempo
}
milliseconds = { $number } ms
one-of-several = { $number } de { $count }
