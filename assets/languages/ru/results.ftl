results-void-title = Без результата
results-title = Результаты
results-nothing-timed = На арене время не замеряется.
results-resets = Возвраты
results-no-time = Вы не показали времени
results-first-record = Ваш первый рекорд здесь
results-new-record = Новый рекорд  { $gap }
results-gap-to-record = { $gap } к вашему рекорду
results-void-round = { results-void-race } Раунд придётся переиграть.
results-void-race = { $length ->
   *[laps] Гонка закончилась раньше, чем кто-то из едущих прошёл половину дистанции.
    [match] Матч закончился, не дойдя до середины.
}
results-next-track = Следующая трасса: { $track }
results-next = Дальше: { $track }
results-main-menu = Главное меню
results-podium = Подиум
results-show-table = Таблица
results-hide-table = Скрыть таблицу
results-ai = ИИ
results-does-not-count = Гонка не идёт в зачёт
results-no-points = Без очков
results-at-this-screen = За этим экраном
results-round-again = Переиграть раунд
results-draw = Ничья
results-team-wins = Побеждают «{ $team }»
results-your-team-won = Ваша команда победила
results-pole = Вы стартуете впереди
results-no-record-with-help = С ускорением, догоном или гандикапом рекордов нет.

standings-champion-wins = { $points ->
    [one] Побеждает { $name }: { $points } очко
    [few] Побеждает { $name }: { $points } очка
   *[many] Побеждает { $name }: { $points } очков
}
standings-after-round = После раунда { $round } из { $rounds }
standings-point-count = { $points ->
    [one] { $points } очко
    [few] { $points } очка
   *[many] { $points } очков
}
standings-champion = Чемпион
standings-next-round = Следующий раунд
standings-change = Машина и правила
standings-rounds = Раунды
standings-wins = Победы
standings-final-table = Итоговая таблица
