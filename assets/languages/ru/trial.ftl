medal-name = { $medal ->
   *[bronze] Бронза
    [silver] Серебро
    [gold] Золото
    [platinum] Платина
}
medal-initial = { $medal ->
   *[bronze] Б
    [silver] С
    [gold] З
    [platinum] П
}
medal-won = { $medal ->
   *[bronze] Бронзовая медаль
    [silver] Серебряная медаль
    [gold] Золотая медаль
    [platinum] Платиновая медаль
}
medal-count = { $medal ->
   *[bronze] Бронза: { $count }
    [silver] Серебро: { $count }
    [gold] Золото: { $count }
    [platinum] Платина: { $count }
}
medal-next = { $medal ->
   *[bronze] До бронзы { $seconds } с
    [silver] До серебра { $seconds } с
    [gold] До золота { $seconds } с
    [platinum] До платины { $seconds } с
}

trial-run-up = Разгон
trial-your-best = Ваш рекорд
trial-best-so-far = Пока лучший
trial-sector-short = С{ $number }
trial-clock-starts = Отсчёт начнётся на линии
trial-lap-cut = Срезка: не в зачёт
trial-target = Цель
trial-sector = Сектор { $number }
trial-best = Лучший
trial-cut = Срезка
trial-again = Ещё раз
trial-not-in-arena = «{ $name }» — арена, там время не замеряется.
trial-restart = Заново
trial-change = Другой заезд
trial-lap = { $kind ->
   *[circuit] Круг
    [sprint] Попытка
}
trial-no-laps = { $kind ->
   *[circuit] Пока не пройдено ни одного круга.
    [sprint] Пока не завершено ни одной попытки.
}
trial-next-medal = Следующая медаль
trial-no-ghost = Нет
trial-ghost-friend = Круг игрока { $name }: { $time }.
trial-about = { $kind ->
   *[circuit] Наедине с секундомером, сколько угодно кругов.
    [sprint] Наедине с секундомером, со старта с места до финиша.
}
trial-start = Старт
trial-medals = Медали
trial-no-medals = ИИ не может проехать эту трассу на этой машине без срезки, поэтому медалей здесь нет.
trial-medals-coming = { $kind ->
   *[circuit] ИИ едет круги на медали
    [sprint] ИИ ставит время на медали
}
trial-medals-about = { $kind ->
   *[circuit] Каждая — это круг, пройденный ИИ
    [sprint] Каждая — это попытка ИИ
}
trial-medals-all-won = Все четыре ваши
trial-ghost = Призрак
trial-open-ghost = Против повтора друга
trial-ghost-medal = { $kind ->
   *[circuit] Круг ИИ на вашу следующую медаль.
    [sprint] Попытка ИИ на вашу следующую медаль.
}
trial-ghost-none = { $kind ->
   *[circuit] Пустая дорога. Отрыв считается от вашего лучшего круга.
    [sprint] Пустая дорога. Отрыв считается от вашей лучшей попытки.
}
trial-ghost-best = { $kind ->
   *[circuit] Ваш лучший круг, пока вы его не побьёте.
    [sprint] Ваша лучшая попытка, пока вы её не побьёте.
}
trial-ghost-first = { $kind ->
   *[circuit] Призраком станет ваш первый круг, а потом каждый лучший.
    [sprint] Призраком станет ваша первая попытка, а потом каждая лучшая.
}

records-item = { $track }, { $car }
records-old-times = Старые рекорды
records-old-times-about = С ними уже нельзя сравниться.
records-about = Лучшие круги и попытки в гонках и заездах на время.
records-first-player = Игрок 1

old-times-reverse = { $track }, обратно
old-times-item = Старый рекорд { $number }
old-times-physics = Изменилась физика
old-times-track = Изменилась трасса
old-times-car = Изменилась машина
old-times-track-file = Файл трассы изменён или пропал
old-times-car-file = Файл машины изменён или пропал
old-times-why = Причина
