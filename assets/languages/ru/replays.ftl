replays-note = Хранятся самые новые ({ $count }). Старый повтор остаётся, если он закреплён или в нём рекорд.
replays-delete-record-warning = { $file } исчезнет навсегда. Рекорд останется, а его призрак пропадёт.
replays-delete-warning = { $file } исчезнет навсегда.
replays-item = Повтор { $number }
replays-problem = Файл не читается: { $problem }.
replays-watched = Зритель
replays-void = Без результата
replays-unfinished = Без финиша
replays-years-ago = { $years ->
    [one] { $years } год назад
    [few] { $years } года назад
   *[many] { $years } лет назад
}
replays-months-ago = { $months ->
    [one] { $months } месяц назад
    [few] { $months } месяца назад
   *[many] { $months } месяцев назад
}
replays-days-ago = { $days ->
    [one] { $days } день назад
    [few] { $days } дня назад
   *[many] { $days } дней назад
}
replays-hours-ago = { $hours ->
    [one] { $hours } час назад
    [few] { $hours } часа назад
   *[many] { $hours } часов назад
}
replays-minutes-ago = { $minutes ->
    [one] { $minutes } минуту назад
    [few] { $minutes } минуты назад
   *[many] { $minutes } минут назад
}
replays-just-now = Только что
replays-title = Повторы
replays-open = Открыть файл
replays-delete-question = Удалить этот повтор?
replays-delete-yes = Да, удалить
replays-empty = Все гонки, трек-дни и заезды на время записываются и появятся здесь.
replays-unreadable = Не читается
replays-record = Рекорд
replays-kept = Закреплён
replays-cut-short = Оборван
replays-share = Чтобы поделиться, отправьте этот файл
replays-watch = Смотреть
replays-race-ghost = Против призрака
replays-stop-keeping = Открепить
replays-keep = Закрепить
replays-delete = Удалить

saved-open-folder = Открыть папку
saved-picture = Снимок сохранён
saved-picture-copied = Снимок скопирован. Вставьте его в чат.
saved-path-copied = Путь к файлу скопирован. Вставьте его, когда чат или почта спросит, какой файл отправить.
saved-folder-failed = Папка не открылась
saved-folder-failed-why = Не удалось запустить файловый менеджер. Папка: { $folder }
saved-folder-unseen = Похоже, файловый менеджер не открылся. Папка: { $folder }
saved-folder-gone = Папки { $folder } больше нет.

viewer-pause = Пауза
viewer-play = Пуск
viewer-fly = Полёт
viewer-hide = Скрыть
viewer-picture = Снимок
viewer-speed = Скорость
viewer-show-bar = Показать панель
viewer-scrub = Перемотка
viewer-verifying = Проверка
viewer-verified = Проверен
viewer-verified-cut = Проверен до обрыва
viewer-partial = Части гонки не хватает, проверить нельзя
viewer-other-physics = Физика изменилась, проверить уже нельзя
viewer-edited = Повтор изменён: времени верить нельзя
