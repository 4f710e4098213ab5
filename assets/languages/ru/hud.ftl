hud-winner = Победа
hud-finished = Финиш
hud-wrong-way = Не туда
hud-lap-spoiled = Этот круг не станет лучшим
hud-slowed = Замедление на { $seconds } с
hud-track-cut = Срезка
hud-timing-starts = Отсчёт начнётся на линии
hud-go = Старт!
hud-new-record = Новый рекорд
hud-new-record-time = Новый рекорд  { $time }
hud-best-lap-time = Лучший круг  { $time }
hud-final-lap = Последний круг
hud-lap-number = Круг { $lap }
hud-finish-within = Успейте за
hud-race-ends-in = До конца гонки
hud-gear-reverse = R
hud-gear-neutral = N
hud-leader = Лидер: { $name }
hud-unplugged = Подключите геймпад снова
hud-drive = Езда
hud-out-of = Из
hud-away = Нет связи
hud-lap = Круг
hud-out-lap = Прогрев
hud-best = Лучший
hud-last = Прошлый
hud-to-go = Осталось
hud-car-count = { $cars ->
    [one] { $cars } машина
    [few] { $cars } машины
   *[many] { $cars } машин
}
free-driving = Свободная езда

hud-missed-gate = Пропущен чекпойнт
hud-go-back = Вернитесь и проезжайте через него
hud-reset-to-gate = Или с прошлого чекпойнта
hud-next-gate = Чекпойнт
hud-the-gate = Пропущен
hud-hazard-water = Глубокая вода
hud-hazard-fall = Вы упали
hud-hazard-edge = Слишком далеко
hud-put-back = { $kind ->
   *[circuit] Назад к чекпойнту
    [arena] Назад к краю арены
}

hud-gained = +{ $points }
hud-points = Очки
hud-help = { $help ->
   *[catch_up] С догоном
    [handicap] С гандикапом
    [both] Догон, гандикап
}
hud-your-team = Ваша команда: { $team }
hud-back-on-wheels = Встать на колёса
hud-get-unstuck = Выбраться
hud-ball-camera = { $mode ->
   *[football] Камера на мяч
    [tag] Камера на корону
}
hud-you-win = Вы победили!
hud-wins = Побеждает { $name }
hud-team-wins = Побеждают «{ $team }»
hud-draw = Ничья
hud-ending = { $mode ->
   *[other] Время вышло
    [derby] { $how ->
        [won] Последняя машина на ходу
       *[time] Время вышло
    }
    [rounds] { $how ->
        [won] Решающий раунд
       *[time] Победа по очкам
    }
}

hud-watch-the-others = Смотреть за другими
hud-watching = В кадре: { $name }
hud-stop-watching = { $mode ->
   *[knockout] Ехать призраком
    [derby] Ваша машина
}

hud-qualifying = Квалификация: кто быстрее, тот впереди
hud-pole = { $name } стартует впереди
hud-clock-waits = Отсчёт начнётся, когда вы тронетесь

hud-round = Раунд
hud-round-target = { $points ->
    [one] Наберите { $points } очко и выиграйте раунд
    [few] Наберите { $points } очка и выиграйте раунд
   *[many] Наберите { $points } очков и выиграйте раунд
}
hud-win-a-round = Выиграйте раунд — и матч ваш
hud-finalist = { $name } в одной победе от цели
hud-help-finalist = Помогите: { $name } может выиграть
hud-stop-finalist = Помешайте: { $name } может выиграть
hud-finalists = { $drivers ->
    [one] { $drivers } гонщик в одной победе от цели
    [few] { $drivers } гонщика в одной победе от цели
   *[many] { $drivers } гонщиков в одной победе от цели
}
hud-you-win-round = Вы выиграли раунд { $round }
hud-wins-round = { $name } выигрывает раунд { $round }
hud-nobody-finished = Никто не доехал
hud-no-points = Вы без очков
hud-points-gained = { $points ->
    [one] Вам +{ $points } очко
    [few] Вам +{ $points } очка
   *[many] Вам +{ $points } очков
}
hud-points-to-final = +{ $points }  ·  Теперь выиграйте раунд

hud-goal = Гол!
hud-own-goal = Автогол
hud-golden-goal = Золотой гол!
hud-goal-by = { $name } забивает за команду «{ $team }»
hud-own-goal-by = { $name } дарит гол команде «{ $team }»
hud-goal-for = Забивают «{ $team }»
hud-extra-time = Овертайм
hud-next-goal-wins = Золотой гол: кто забьёт, тот победит
hud-goal-replay = Повтор гола
hud-score-here = Забивайте сюда

hud-damage = Урон
hud-stop-in-pit-box = Остановитесь в боксе
hud-pit-box = Бокс
hud-pit-box-side = { $side ->
    [left] Слева
   *[right] Справа
}
hud-pit-box-ahead = { $distance }  ·  { hud-pit-box-side }
hud-mending = Ремонт
hud-mended = Готово. Вперёд!

hud-health = Прочность
hud-damage-done = Нанесено
hud-cars-left = На ходу
hud-wrecked = Машина разбита
hud-wrecked-by = Таран: { $name }  ·  { ordinal } место
hud-is-wrecked = { $name } выбывает
hud-has-wrecked = { $by } таранит, { $name } выбывает
hud-you-wrecked = Вы разбили соперника
hud-hit-someone-in = Тараньте! Осталось { $seconds }
hud-hit-someone = Тараньте!
hud-losing-health = Без тарана прочность падает

hud-seconds = Секунды
hud-seconds-short = { $seconds } с
hud-fetch-the-crown = Возьмите корону
hud-your-head-start = У вас фора: уезжайте!
hud-keep-away = Корона у вас. Не попадитесь!
hud-guard = Защищайте: { $name }
hud-catch = Ловите: { $name }
hud-head-start = { $name } получает фору
hud-has-the-crown = { $name } с короной
hud-crown-is-yours = Корона ваша!
hud-crown-lost = Корона потеряна

hud-how-to-drift = Для заноса резко поверните на скорости
hud-flick = Сорвать в занос
hud-multiplier = ×{ $times }
hud-near = Впритирку: бонус
hud-banked = Очки ваши
hud-chain-wall = Удар о стену
hud-chain-spin = Разворот
hud-chain-off-road = Вылет с дороги
hud-not-multiplied = Только +{ $points }, без множителя

note-left = Левый
note-right = Правый
note-hairpin = Шпилька
note-long = Длинный
note-tightens = Круче
note-opens = Положе
note-long-tightens = Длинный, круче
note-long-opens = Длинный, положе
note-crest = Горка
note-jump = Прыжок
note-gap = Разрыв
note-loop = Петля
note-water = Вода
note-finish = Финиш

network-ping = Пинг
network-loss = Потери
network-down = Приём
network-kilobytes-a-second = { $number } КБ/с
network-up = Отдача
network-correction = Поправка
network-centimetres = { $number } см
