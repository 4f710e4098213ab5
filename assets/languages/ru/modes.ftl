mode-name = { $mode ->
   *[race] Гонка
    [trackday] Трек-день
    [timetrial] Заезд на время
    [knockout] На выбывание
    [stage] Ралли
    [timeattack] Тайм-атак
    [rounds] Раунды
    [football] Футбол
    [derby] Дерби
    [tag] Салки
    [drift] Дрифт
}

mode-description = { $mode ->
   *[race] От старта до клетчатого флага.
    [trackday] Заезжайте когда угодно. Решает лучший круг.
    [knockout] После каждого круга последние выбывают.
    [stage] По одному. Побеждает лучшее время.
    [timeattack] Пробуйте сколько угодно, пока идёт время: побеждает лучший результат.
    [rounds] Наберите очки в коротких гонках, а потом выиграйте ещё одну.
    [football] Закатите мяч в ворота соперников.
    [derby] Тараньте других, пока на ходу не останетесь только вы. Слабое место — двери.
    [tag] Коснитесь машины с короной, заберите её и держите дольше всех.
    [drift] Скользите быстро, широко и близко к стенам, но не задевайте их.
}

results-length = { $mode ->
   *[race] { lap-count }
    [knockout] { mode-name }, { lap-count }
    [stage] { mode-name }
}

results-time-column = { $mode ->
   *[race] Время
    [trackday] Отрыв
    [timeattack] Отрыв
    [rounds] Счёт
    [football] Голы
    [derby] Урон
    [tag] Секунды
    [drift] Счёт
}

results-second-column = { $mode ->
   *[football] { "" }
    [rounds] { best-lap }
}

results-winner = { $mode ->
   *[race] Победитель
    [trackday] Быстрее всех
}

results-you-won = { $mode ->
   *[race] Вы победили
    [trackday] Вы быстрее всех
}

results-your-place = { $mode ->
   *[race] Ваше место
    [trackday] Место по лучшему кругу
    [timeattack] Место по лучшему времени
}

results-again = { $mode ->
   *[race] Ещё гонку
    [trackday] Проехать ещё
    [stage] Проехать ещё
    [timeattack] Проехать ещё
    [rounds] Сыграть ещё
    [football] Сыграть ещё
    [derby] Сыграть ещё
    [tag] Сыграть ещё
    [drift] Сыграть ещё
}

change-race = { $mode ->
   *[race] Другая гонка
    [timeattack] Другой матч
    [rounds] Другой матч
    [football] Другой матч
    [derby] Другой матч
    [tag] Другой матч
    [drift] Другой матч
    [trackday] В лобби
}

replays-kind = { $mode ->
   *[race] { $drivers ->
        [one] Гонка, { $drivers } машина
        [few] Гонка, { $drivers } машины
       *[many] Гонка, { $drivers } машин
    }
    [knockout] { $drivers ->
        [one] На выбывание, { $drivers } машина
        [few] На выбывание, { $drivers } машины
       *[many] На выбывание, { $drivers } машин
    }
    [trackday] { $drivers ->
        [one] Трек-день, { $drivers } гонщик
        [few] Трек-день, { $drivers } гонщика
       *[many] Трек-день, { $drivers } гонщиков
    }
    [stage] { $drivers ->
        [one] Ралли, { $drivers } машина
        [few] Ралли, { $drivers } машины
       *[many] Ралли, { $drivers } машин
    }
    [timetrial] { mode-name }
    [timeattack] { mode-name }
    [rounds] { mode-name }
    [football] { mode-name }
    [derby] { mode-name }
    [tag] { mode-name }
    [drift] { mode-name }
}

replays-length = { $mode ->
   *[race] { lap-count }
    [trackday] { $minutes } мин
    [timeattack] { $minutes } мин
    [rounds] { $minutes } мин
    [football] { $minutes } мин
    [derby] { $minutes } мин
    [tag] { $minutes } мин
    [drift] { $minutes } мин
}

pause-goes-on = { $mode ->
   *[race] Пока открыто меню, гонка продолжается.
    [trackday] Пока открыто меню, трек-день продолжается.
    [timeattack] Пока открыто меню, матч продолжается.
    [rounds] Пока открыто меню, матч продолжается.
    [football] Пока открыто меню, матч продолжается.
    [derby] Пока открыто меню, матч продолжается.
    [tag] Пока открыто меню, матч продолжается.
    [drift] Пока открыто меню, матч продолжается.
}

pause-restart = { $mode ->
   *[race] Гонку заново
    [trackday] Начать заново
    [timeattack] Матч заново
    [rounds] Матч заново
    [football] Матч заново
    [derby] Матч заново
    [tag] Матч заново
    [drift] Матч заново
}

pause-end = { $mode ->
   *[race] Завершить гонку
    [trackday] Завершить трек-день
    [timeattack] Завершить матч
    [rounds] Завершить матч
    [football] Завершить матч
    [derby] Завершить матч
    [tag] Завершить матч
    [drift] Завершить матч
}

pause-leave = { $mode ->
   *[race] Покинуть гонку
    [trackday] Покинуть трек-день
    [timeattack] Покинуть матч
    [rounds] Покинуть матч
    [football] Покинуть матч
    [derby] Покинуть матч
    [tag] Покинуть матч
    [drift] Покинуть матч
}

pause-restart-question = { $mode ->
   *[race] Начать гонку заново?
    [trackday] Начать заново?
    [timeattack] Начать матч заново?
    [rounds] Начать матч заново?
    [football] Начать матч заново?
    [derby] Начать матч заново?
    [tag] Начать матч заново?
    [drift] Начать матч заново?
}

pause-end-question = { $mode ->
   *[race] Завершить гонку?
    [trackday] Завершить трек-день?
    [timeattack] Завершить матч?
    [rounds] Завершить матч?
    [football] Завершить матч?
    [derby] Завершить матч?
    [tag] Завершить матч?
    [drift] Завершить матч?
}

pause-change-question = { $mode ->
   *[race] Выбрать другую гонку?
    [trackday] Вернуться в лобби?
    [timeattack] Выбрать другой матч?
    [rounds] Выбрать другой матч?
    [football] Выбрать другой матч?
    [derby] Выбрать другой матч?
    [tag] Выбрать другой матч?
    [drift] Выбрать другой матч?
}

pause-leave-question = { $mode ->
   *[race] Покинуть гонку?
    [trackday] Покинуть трек-день?
    [timeattack] Покинуть матч?
    [rounds] Покинуть матч?
    [football] Покинуть матч?
    [derby] Покинуть матч?
    [tag] Покинуть матч?
    [drift] Покинуть матч?
}

pause-stops-everyone = { $mode ->
   *[race] Гонка остановится для всех.
    [trackday] Трек-день остановится для всех.
    [timeattack] Матч остановится для всех.
    [rounds] Матч остановится для всех.
    [football] Матч остановится для всех.
    [derby] Матч остановится для всех.
    [tag] Матч остановится для всех.
    [drift] Матч остановится для всех.
}

pause-nobody-scores = { $mode ->
   *[race] Очков никто не получит.
    [trackday] Таблица очистится. Рекорды останутся у всех.
}

loading-next = { $mode ->
   *[race] Следующая гонка
    [trackday] { mode-name }
}

loading-laps = { $mode ->
   *[race] { $laps }
    [trackday] Любое число
}

lobby-split-title = { $mode ->
   *[race] Гонка на одном экране
    [trackday] { mode-name }
    [timeattack] { mode-name }
    [rounds] { mode-name }
    [football] { mode-name }
    [derby] { mode-name }
    [tag] { mode-name }
    [drift] { mode-name }
}

lobby-solo-title = { $mode ->
   *[race] Одиночная гонка
    [stage] { mode-name }
    [knockout] { mode-name }
    [trackday] { mode-name }
    [timeattack] { mode-name }
    [rounds] { mode-name }
    [football] { mode-name }
    [derby] { mode-name }
    [tag] { mode-name }
    [drift] { mode-name }
}

lobby-counting-down = { $mode ->
   *[race] { lobby-ready-count }. Поедут все, даже кто не готов.
    [trackday] { lobby-ready-count }. Поедут все, даже кто не готов.
    [timeattack] { lobby-ready-count }. Сыграют все, даже кто не готов.
    [rounds] { lobby-ready-count }. Сыграют все, даже кто не готов.
    [football] { lobby-ready-count }. Сыграют все, даже кто не готов.
    [derby] { lobby-ready-count }. Сыграют все, даже кто не готов.
    [tag] { lobby-ready-count }. Сыграют все, даже кто не готов.
    [drift] { lobby-ready-count }. Сыграют все, даже кто не готов.
}

lobby-server-waits = { $mode ->
   *[race] { lobby-ready-count }. Когда готовых хватит, начнётся отсчёт.
    [trackday] { lobby-ready-count }. Когда готовых хватит, трасса откроется.
}

lobby-host-starts = { $mode ->
   *[race] Гонку начинает хост.
    [trackday] Трек-день начинает хост.
    [timeattack] Матч начинает хост.
    [rounds] Матч начинает хост.
    [football] Матч начинает хост.
    [derby] Матч начинает хост.
    [tag] Матч начинает хост.
    [drift] Матч начинает хост.
}

lobby-host-alone = { $mode ->
   *[race] Ждём друзей. Можно начать и без них.
    [trackday] Друзья могут войти и после начала.
}

lobby-start = { $mode ->
   *[race] Начать гонку
    [stage] Начать ралли
    [trackday] Открыть трассу
    [timeattack] Начать матч
    [rounds] Начать матч
    [football] Начать матч
    [derby] Начать матч
    [tag] Начать матч
    [drift] Начать матч
}

lobby-countdown = { $mode ->
   *[race] Гонка через
    [trackday] Открытие через
    [timeattack] Матч через
    [rounds] Матч через
    [football] Матч через
    [derby] Матч через
    [tag] Матч через
    [drift] Матч через
}

rules-heading = { $mode ->
   *[race] Каждая гонка
    [trackday] { mode-name }
    [timeattack] Каждый матч
    [rounds] Каждый матч
    [football] Каждый матч
    [derby] Каждый матч
    [tag] Каждый матч
    [drift] Каждый матч
}

online-finding = { $mode ->
   *[race] Ищем гонку
    [trackday] Ищем трек-день
}

online-private = { $mode ->
   *[race] Закрытая гонка
    [trackday] Закрытый трек-день
}

teams-about = { $mode ->
   *[race] Очки гонщиков команды складываются. Выберите имя, чтобы сменить игроку команду.
    [football] Машины ИИ уравнивают составы. Выберите имя, чтобы сменить игроку команду.
    [rounds] Победа гонщика — победа команды. Выберите имя, чтобы сменить игроку команду.
    [derby] Побеждает последняя команда на ходу. Выберите имя, чтобы сменить игроку команду.
    [tag] Секунды команды складываются. Выберите имя, чтобы сменить игроку команду.
    [drift] Очки команды складываются. Выберите имя, чтобы сменить игроку команду.
}

outcome-short = { $outcome ->
   *[racing] { "" }
    [placed] Без финиша
    [did_not_finish] Сход
    [knocked_out] Вылет
    [wrecked] Разбита
}

outcome-in-hud = { $outcome ->
   *[racing] { "" }
    [did_not_finish] Сход
    [knocked_out] Вылет
    [wrecked] Вылет
}

outcome-title = { $outcome ->
   *[did_not_finish] Вы не финишировали
    [knocked_out] Вы выбыли
}

outcome-headline = { $outcome ->
   *[placed] { ordinal } по дистанции
    [knocked_out] { ordinal }
    [did_not_finish] Без места
}

hud-at-risk = Под угрозой
hud-place-needed = На линии нужно { ordinal } место или выше
hud-knocked-out = Вы выбыли
hud-drive-on = { ordinal } место  ·  Можно ехать дальше призраком

hud-wait = Ждите своей очереди
hud-you-start-in = Ваш старт через { $seconds }
hud-waiting = Ждёт
hud-place-so-far = Пока { ordinal } место  ·  { $time }
