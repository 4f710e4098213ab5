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
