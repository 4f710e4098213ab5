tour-title = Турне
tour-subtitle = Проходите этапы в любом порядке. За звёзды дают раскраски и гудки.
tour-stars-of = { $stars } / { $most }
tour-with-stars = { $name }. Звёзды: { $stars } из { $most }.
tour-start = Начать этап
tour-rival = Ваш соперник
tour-difficulty = Сложность
tour-goals = Звёзды
tour-seconds = { $seconds } с
tour-in-reverse = { $track }, обратно
tour-full-damage = Аварии ломают машину
tour-prizes = Призы
tour-next-prize = { $stars ->
    [one] Ещё { $stars } звезда до приза:
    [few] Ещё { $stars } звезды до приза:
   *[many] Ещё { $stars } звёзд до приза:
}
tour-all-prizes = Вы выиграли все призы.

tour-goal-finish = { $mode ->
    [football] Доиграть до конца
   *[other] Доехать до финиша
}
tour-goal-place = Войти в топ-{ $place }
tour-goal-win = Победить
tour-goal-margin = Победить с отрывом { $seconds } с
tour-goal-clean = Победить без ударов о стены и возвратов
tour-goal-score = { $mode ->
    [tag] Победить, удержав корону { $score } с
   *[other] Победить со счётом от { $score }
}
tour-goal-lap = Проехать круг за { $time }
tour-goal-goals = { $goals ->
    [one] Забить { $goals } гол
    [few] Забить { $goals } гола
   *[many] Забить { $goals } голов
}
tour-goal-lead = { $goals ->
    [one] Победить с разницей в { $goals } гол
    [few] Победить с разницей в { $goals } гола
   *[many] Победить с разницей в { $goals } голов
}

tour-won = { $stars ->
    [0] Пока без звёзд
    [1] Одна звезда
    [2] Две звезды
   *[other] Все три звезды!
}
tour-new-best = Ваш лучший результат здесь
tour-best-stays = { $stars ->
    [one] У вас по-прежнему { $stars } звезда.
    [few] У вас по-прежнему { $stars } звезды.
   *[many] У вас по-прежнему { $stars } звёзд.
}
tour-cup-complete = Все звёзды этого кубка ваши!
tour-complete = Все звёзды турне ваши!
tour-new-prize = Вы выиграли приз!
tour-next-event = Следующий этап
tour-try-again = Ещё раз
tour-back = В турне

prize-pattern = Узор: { $name }
prize-foil = Отделка: { $name }
prize-horn = Гудок: { $name }
paint-page = Страница
paint-page-paint = Раскраска
paint-page-prizes = Призы и гудки
paint-rivals = Узоры соперников
paint-own-pattern = Свой
paint-rivals-colours = Взять и цвета соперника
paint-foil = Отделка
paint-horn = Гудок
paint-sound-horn = Погудеть
paint-prizes-hint = Примеряйте что угодно, а выигранное оставляйте. Ваши звёзды в турне: { $stars }
paint-only-trying = Это только примерка. Чтобы оставить, нужны звёзды турне: у вас { $stars } из { $price }.

foil-none = Краска
foil-chrome = Хром
foil-gold = Золото
foil-blue-neon = Синий неон
foil-pink-neon = Розовый неон

horn-standard = Обычный
horn-duck = Утка
horn-bell = Велозвонок
horn-klaxon = Клаксон
horn-siren = Сирена
horn-ship = Пароход
horn-fanfare = Фанфары

tour-cup-name = { $id ->
    [sunday] Воскресный кубок
    [county] Сельский кубок
    [dust] Пыльный кубок
    [coast] Морской кубок
    [storm] Штормовой кубок
    [midnight] Полуночный кубок
    [masters] Кубок мастеров
    [champions] Кубок чемпионов
   *[other] { $written }
}

tour-event-name = { $id ->
    [first-laps] Первые круги
    [pocket-rockets] Мал, да удал
    [hay-fever] Сенная лихорадка
    [kickabout] Дворовый футбол
    [sea-air] Морской воздух
    [into-the-woods] Чем дальше в лес
    [last-one-out] Кто последний?
    [finders-keepers] Чур, моя!
    [april-showers] Грибной дождь
    [slipstream] Слипстрим
    [gravel-rash] Камни из-под колёс
    [short-cut] Напрямик
    [scrapyard] Металлолом
    [sideways] Боком
    [mind-the-gap] Над пропастью
    [against-the-clock] Время не ждёт
    [loop-the-loop] Мёртвая петля
    [round-and-round] Карусель
    [dockside-match] Матч в порту
    [cliffhanger] На краю обрыва
    [puddle-jumping] По лужам
    [mud-bath] Грязевые ванны
    [slippery-crown] Скользкая корона
    [whiteout] Белая мгла
    [four-seasons] Времена года
    [street-lights] Огни города
    [night-owl] Полуночник
    [smoke-signals] Дым столбом
    [lights-out] Тушите свет
    [afterburner] Форсаж
    [open-wheels] Открытые колёса
    [flying-lap] Круг с хода
    [cup-final] Финал кубка
    [handle-with-care] Не кантовать
    [musical-chairs] Третий лишний
    [desert-dash] Бросок по пескам
    [high-wire] Под куполом
    [king-of-the-hill] Царь горы
    [crown-jewels] Коронный номер
    [grand-final] Большой финал
   *[other] { $written }
}

tour-rival-about = { $id ->
    [pip] Машет всем, даже когда его обгоняют.
    [bruno] Считает, что вмятины машину только красят.
    [juno] Сначала ищет, где срезать, а уж потом дорогу.
    [odile] Никогда не спешила и ни разу не опоздала.
    [mika] Спит весь день и просыпается, когда зажигают фонари.
    [vera] Трижды выиграла турне и хранит в кубках ложки.
   *[other] { $written }
}
