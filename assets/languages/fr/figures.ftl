ordinal = { NUMBER($place, type: "ordinal") ->
    [one] { $place }er
   *[other] { $place }e
}
lap-count = { $laps ->
    [one] { $laps } tour
   *[other] { $laps } tours
}
player-count = { $players ->
    [one] { $players } joueur
   *[other] { $players } joueurs
}
record-none = Aucun
decimal-mark = ,
date = { $day }/{ $month }/{ $year }
percent = { $number } %
kilometres = { $number } km
miles = { $number } mi
metres = { $number } m
yards = { $number } yd
feet = { $number } ft
record-old = Ton ancien temps
record-best = { $kind ->
   *[circuit] Ton meilleur tour
    [sprint] Ton meilleur temps
}
milliseconds = { $number } ms
one-of-several = { $number } sur { $count }
