modes-title = Режимы
modes-all = Все
minutes = Минуты
points-to-reach = Цель
minute-count = { $minutes } мин
target-count = { $points ->
    [one] до { $points } очка
    [few] до { $points } очков
   *[many] до { $points } очков
}
track-and-length = { $track }  ·  { $length }

playlist = Плейлист
party = Вечеринка
playlist-rounds = Изменить
playlist-show = Смотреть
playlist-about = Раунды идут в этом порядке, с общей таблицей очков и подиумом. Победа даёт 25 очков.
playlist-under-way = Оставшиеся раунды можно изменить.
playlist-add = Добавить раунд
playlist-new-party = Новая вечеринка
playlist-up = Выше
playlist-remove = Убрать
playlist-control = { $control }: раунд { $round }

teams = Команды
teams-switch = Играть командами
teams-balance = Уравнять по очкам
teams-move = Перевести: { $name }
team-name = { $team ->
   *[suns] Солнца
    [peaks] Вершины
}

vote-call = Голосование
vote-title = Во что играем дальше?
vote-call-off = Отменить
vote-closes = Победивший вариант начнётся через { $seconds } с

history = История
history-title = Итоги вечера
history-match = { $mode }  ·  { $track }
history-won-by = Победа: { $name }
history-is-void = Не в зачёт
history-void = Вычеркнуть
history-void-match = Вычеркнуть матч { $number }
history-void-question = Вычеркнуть этот матч ({ $mode })?
history-void-again = Очки за него снимутся, а раунд будет переигран.
history-void-for-good = Очки за него снимутся навсегда.

chat-line = Сообщение
chat-quick = Быстрые фразы
chat-more = …
quick-message = { $message ->
   *[nice] Класс!
    [sorry] Извини!
    [thanks] Спасибо!
    [oops] Ой!
    [good_luck] Удачи!
    [good_game] Хорошая игра!
    [again] Ещё раз!
    [wait] Подождите меня!
}
