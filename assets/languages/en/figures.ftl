### Numbers, and their units.

ordinal = { NUMBER($place, type: "ordinal") ->
    [one] { $place }st
    [two] { $place }nd
    [few] { $place }rd
   *[other] { $place }th
}
lap-count = { $laps ->
    [one] { $laps } lap
   *[other] { $laps } laps
}
player-count = { $players ->
    [one] { $players } player
   *[other] { $players } players
}
record-none = None yet
# In lengths, sizes and spans of seconds. A lap time always has a point.
decimal-mark = .
# The year has four digits, and the month and the day two each.
date = { $year }-{ $month }-{ $day }
percent = { $number }%
kilometres = { $number } km
miles = { $number } mi
metres = { $number } m
yards = { $number } yd
feet = { $number } ft
record-old = Your old time
record-best = { $kind ->
   *[circuit] Your best lap
    [sprint] Your best time
}
milliseconds = { $number } ms
one-of-several = { $number } of { $count }
