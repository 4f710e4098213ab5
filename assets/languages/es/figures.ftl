ordinal = { $place }.º
lap-count = { $laps ->
    [one] { $laps } vuelta
   *[other] { $laps } vueltas
}
player-count = { $players ->
    [one] { $players } jugador
   *[other] { $players } jugadores
}
record-none = Aún no hay
decimal-mark = ,
date = { $day }/{ $month }/{ $year }
percent = { $number } %
kilometres = { $number } km
miles = { $number } mi
metres = { $number } m
yards = { $number } yd
feet = { $number } ft
record-old = Tu tiempo antiguo
record-best = { $kind ->
   *[circuit] Tu mejor vuelta
    [sprint] Tu mejor tiempo
}
milliseconds = { $number } ms
one-of-several = { $number } de { $count }
