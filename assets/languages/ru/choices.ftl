direction-forward = Прямое
direction-reverse = Обратное
grid-players-last = { $mode ->
   *[race] Игроки сзади
    [stage] Игроки в начале
}
grid-leaders-first = Лидеры впереди
grid-leaders-last = Лидеры сзади
grid-random = Случайно
ai-level-easy = Лёгкий
ai-level-medium = Средний
ai-level-hard = Сложный
ai-level-expert = Эксперт
landscape-meadow = Луг
landscape-coast = Побережье
landscape-forest = Лес
landscape-canyon = Каньон
landscape-desert = Пустыня
landscape-city = Город
landscape-snow = Снега
track-kind = { $kind ->
   *[circuit] Кольцо
    [sprint] Спринт
    [arena] Арена
}
pace-notes-rally = Спринты и ралли
pace-notes-always = Всегда
pace-notes-never = Никогда
mirror-cockpit = В кабине
mirror-always = Всегда
mirror-never = Никогда
camera-tv = ТВ
camera-chase = Сзади
camera-bonnet = Капот
camera-cockpit = Кабина
camera-high = Сверху
camera-orbit = Облёт
camera-ball = Мяч
camera-free = Свободная
quality-low = Низкое
quality-medium = Среднее
quality-high = Высокое
units-metric = км/ч
units-imperial = миль/ч
aids-beginner = Новичок
aids-standard = Стандарт
aids-expert = Эксперт
