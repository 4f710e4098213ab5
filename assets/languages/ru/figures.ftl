ordinal = { $place }-е
lap-count = { $laps ->
    [one] { $laps } круг
    [few] { $laps } круга
   *[many] { $laps } кругов
}
player-count = { $players ->
    [one] { $players } игрок
    [few] { $players } игрока
   *[many] { $players } игроков
}
record-none = Пока нет
decimal-mark = ,
date = { $day }.{ $month }.{ $year }
percent = { $number }%
kilometres = { $number } км
miles = { $number } ми
metres = { $number } м
yards = { $number } ярд.
feet = { $number } фт
record-old = Ваше старое время
record-best = { $kind ->
   *[circuit] Ваш лучший круг
    [sprint] Ваше лучшее время
}
milliseconds = { $number } мс
one-of-several = { $number } из { $count }
