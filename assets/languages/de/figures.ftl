ordinal = { $place }.
lap-count = { $laps ->
    [one] { $laps } Runde
   *[other] { $laps } Runden
}
player-count = { $players } Spieler
record-none = Noch keine
decimal-mark = ,
date = { $day }.{ $month }.{ $year }
percent = { $number } %
kilometres = { $number } km
miles = { $number } mi
metres = { $number } m
yards = { $number } yd
feet = { $number } ft
record-old = Deine alte Zeit
record-best = { $kind ->
   *[circuit] Deine beste Runde
    [sprint] Deine Bestzeit
}
milliseconds = { $number } ms
one-of-several = { $number } von { $count }
