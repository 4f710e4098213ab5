ordinal = { $place }.
lap-count = { $laps ->
    [one] { $laps } okrążenie
    [few] { $laps } okrążenia
   *[many] { $laps } okrążeń
}
player-count = { $players ->
    [one] { $players } gracz
    [few] { $players } graczy
   *[many] { $players } graczy
}
record-none = Jeszcze brak
decimal-mark = ,
date = { $day }.{ $month }.{ $year }
percent = { $number }%
kilometres = { $number } km
miles = { $number } mi
metres = { $number } m
yards = { $number } yd
feet = { $number } ft
record-old = Twój stary czas
record-best = { $kind ->
   *[circuit] Twój rekord okrążenia
    [sprint] Twój najlepszy czas
}
milliseconds = { $number } ms
one-of-several = { $number } z { $count }
