editor-begin = Нарисуйте трассу
editor-begin-how = Зажмите левую кнопку мыши и нарисуйте кольцо. Незамкнутая линия станет спринтом.
editor-begin-how-pad = Зажмите { $button } и нарисуйте кольцо левым стиком. Незамкнутая линия станет спринтом.
editor-open = Или открыть трассу
editor-square = Ширина клетки: { $length }
editor-makes-circuit = Кольцо, { $length }
editor-makes-new-road = Новая дорога, { $length }

editor-land = Местность
editor-leave = Выйти
editor-undo = Отменить
editor-redraw = Заново
editor-redo = Вернуть
editor-view-3d = Вид 3D
editor-view-top = Сверху
editor-together = Вместе
editor-share = Поделиться
editor-race = Гонка
editor-drive = Ехать
editor-facts = { $kind } · { $length } · { $status }
editor-facts-timed = { $kind } · { $length } · около { $seconds } с · { $status }
editor-leave-title = Выйти из редактора?
editor-leave-why = Всё сохраняется само, а продолжить можно в разделе «Трассы». Прежние шаги отменить будет нельзя.

editor-tool-draw = Рисовать
editor-tool-move = Двигать
editor-tool-hill = Холм
editor-tool-jump = Прыжок
editor-tool-road = Дорога
editor-tool-gates = Старт
editor-tool-props = Предметы
editor-tool-scenery = Декор
editor-tool-land = Земля
editor-tool-erase = Ластик
editor-tool-track = Трасса
editor-how-next = Трасса готова! Выберите слева «Холм» или «Прыжок», потяните дорогу или нажмите «Ехать».
editor-how-draw = Проведите линию от дороги к дороге, чтобы изменить участок. В другом месте получится новая дорога.
editor-how-side-road = Проведите линию от дороги к дороге, чтобы сделать срезку.
editor-how-move = Тяните дорогу или объект. Щёлкните, чтобы изменить его, или обведите несколько рамкой.
editor-how-hill = Щёлкните по дороге, чтобы сделать холм. Зажмите и ведите вверх или вниз, чтобы менять высоту.
editor-how-ramp = Щёлкните по дороге или земле, чтобы поставить трамплин. Приземляться лучше на прямой.
editor-how-crest = Щёлкните по дороге, чтобы сделать горку, на которой взлетают быстрые машины.
editor-how-gap = Щёлкните по дороге, чтобы сделать разрыв для прыжка.
editor-how-loop = Щёлкните по дороге, чтобы построить мёртвую петлю.
editor-how-boost = Щёлкните по дороге или земле, чтобы положить ускоритель.
editor-how-track = Это меняет всю трассу. Кольцо, став спринтом, теряет последний участок.
editor-how-wall-ride = Щёлкните по повороту, чтобы сделать его стеной.
editor-how-road = Проведите вдоль дороги и выберите для участка покрытие, ограждения и прочее.
editor-how-start = Щёлкните по дороге, чтобы перенести туда старт.
editor-how-gate = Щёлкните по дороге, чтобы поставить чекпойнт, который должны проехать все.
editor-how-props = Щёлкните, чтобы поставить, или проведите, чтобы выложить ряд.
editor-how-scenery = Щёлкните, чтобы поставить один, или проведите, чтобы разбросать много.
editor-how-land = Зажмите кнопку на земле или проведите по ней.
editor-how-paint = Проведите по земле, чтобы её раскрасить.
editor-how-erase = Щёлкните по объекту, прыжку или точке, чтобы убрать. Проведите по земле, чтобы убрать деревья.
editor-how-paste = Щёлкните, чтобы вставить. Участок встроится в дорогу под курсором, а в другом месте станет боковой дорогой.
editor-how-watch = Хост не разрешил вам строить. Можно осмотреться и нажать «Ехать».

editor-key-right-button = Правая кнопка
editor-key-wheel = Колесо
editor-key-triggers = Курки
editor-hint-drive = Ехать от курсора
editor-hint-back = К стройке
editor-hint-use = Применить
editor-hint-tool = Инструмент
editor-hint-panel = Параметры
editor-hint-bar = Меню
editor-hint-undo = Отменить, вернуть
editor-hint-look = Обзор
editor-hint-pan = Сдвиг
editor-hint-zoom = Масштаб
editor-hint-show-all = Показать всё

editor-start = Старт
editor-finish = Финиш
editor-lands = Приземление
editor-lands-off-road = Мимо дороги
editor-speed-from = Скорость на траектории: { $number }
editor-speed = { $number } { $unit }
editor-degrees = { $number }°
editor-count = { $number }

editor-faults = { $count ->
    [one] { $count } ошибка мешает гонке
    [few] { $count } ошибки мешают гонке
   *[many] { $count } ошибок мешают гонке
}
editor-show-fault = Показать
editor-mend = Исправить
editor-mend-all = Исправить всё
editor-fault-short = Дорога слишком короткая
editor-fault-long = Дорога слишком длинная
editor-fault-shapeless = У дороги нет формы
editor-fault-repeated = Две точки в одном месте
editor-fault-overlap = Повороты наложились
editor-fault-tight = Поворот слишком крутой
editor-fault-steep = Слишком крутой склон
editor-fault-crest = Горка слишком резкая
editor-fault-banking = Наклон меняется слишком резко
editor-fault-width = Ширина меняется слишком резко
editor-fault-straight = Нужна прямая ровная дорога
editor-fault-arc = Нужен поворот длиннее
editor-fault-near = Близко к старту или другому трюку
editor-fault-land = Слишком много земли
editor-fault-arena = Арена слишком велика
editor-fault-knot = Здесь слишком много дорог
editor-fault-crossing = Дорога упирается в себя

editor-refused = Не вышло: { $cause }.
editor-refusal-short-line = не отпускайте кнопку и нарисуйте линию длиннее
editor-refusal-off-road = щёлкните по дороге
editor-refusal-off-main-road = щёлкните по главной дороге
editor-refusal-no-bend = для езды по стене нужен настоящий поворот
editor-refusal-no-room = так близко к старту, концу, туннелю или другому трюку нет места
editor-cannot-mend = исправить не удалось, подвиньте дорогу сами или отмените шаг
editor-cannot-undo = шаг пропущен, так как { $cause }
editor-may-not-edit = хост не разрешил вам строить
editor-nothing-to-paste = сначала скопируйте часть трассы

editor-main-road = Главная дорога
editor-side-road = Боковая дорога
editor-ramp = Трамплин
editor-crest = Горка
editor-gap = Разрыв
editor-loop = Петля
editor-wall-ride = Езда по стене
editor-wall = Стена
editor-boost = Ускоритель
editor-gate = Чекпойнт
editor-arrangement = Ставить
editor-one = По одному
editor-row = В ряд
editor-stack = Стопкой
editor-group = Группа
editor-size = Размер
editor-brush = Кисть
editor-raise = Поднять
editor-lower = Опустить
editor-paint = Красить
editor-point = Точка
editor-stretch = Участок дороги
editor-things = { $count ->
    [one] { $count } объект
    [few] { $count } объекта
   *[many] { $count } объектов
}
editor-height = Высота
editor-width = Ширина
editor-length = Длина
editor-back = Спуск
editor-banking = Наклон
editor-radius = Радиус
editor-corner = Скругление
editor-flat = Плато
editor-number = Число
editor-layers = Слои
editor-surface = Покрытие
editor-barriers = Ограждения
editor-both-sides = С двух сторон
editor-left = Слева
editor-right = Справа
editor-tunnel = Туннель
editor-pillars = На опорах
editor-short-cuts = Можно срезать
editor-copy = Копировать
editor-paste = Вставить
editor-delete = Удалить
editor-turn = Повернуть
editor-mirror = Отразить
editor-name = Название
editor-kind = Тип
editor-landscape = Пейзаж
editor-kerbs = Поребрики
editor-hills = Холмы
editor-flood = Уровень воды
editor-water = Высота
editor-racing-line = Траектория
editor-reverse = Развернуть
editor-reseed = Другие холмы и деревья

editor-surface-name = { $surface ->
    [gravel] Гравий
    [dirt] Грунт
    [sand] Песок
    [snow] Снег
    [grass] Трава
   *[asphalt] Асфальт
}
editor-barrier-name = { $barrier ->
    [rail] Отбойник
    [wall] Стена
    [tyres] Шины
    [auto] Разные
   *[none] Нет
}
editor-prop-name = { $prop ->
    [bale] Тюк
    [barrel] Бочка
    [crate] Ящик
    [board] Щит
   *[cone] Конус
}
editor-scenery-group = { $group ->
    [plants] Растения
    [stone] Камни
    [country] Деревня
    [city] Город
   *[race] Гонки
}
editor-scenery-name = { $kind ->
    [oak] Дуб
    [birch] Берёза
    [poplar] Тополь
    [fir] Ель
    [snowy_fir] Ель в снегу
    [stone_pine] Пиния
    [palm] Пальма
    [bush] Куст
    [cactus] Кактус
    [grass] Трава
    [flowers] Цветы
    [rock] Валун
    [snowy_rock] Валун в снегу
    [butte] Утёс
    [hay_bale] Тюк сена
    [log_pile] Брёвна
    [cottage] Домик
    [barn] Амбар
    [villa] Вилла
    [chalet] Шале
    [cabin] Хижина
    [water_tower] Водокачка
    [sailboat] Парусник
    [balloon] Аэростат
    [windmill] Мельница
    [lighthouse] Маяк
    [chapel] Часовня
    [castle] Замок
    [stone_arch] Арка
    [grandstand] Трибуна
    [garage] Гараж
    [control_tower] Вышка судей
    [spectators] Зрители
    [tent] Палатка
    [camper] Автодом
    [marshal_post] Пост маршала
    [flag] Флаг
    [lamp_post] Фонарь
    [crowd] Толпа
    [floodlight] Прожектор
    [container] Контейнер
    [townhouse] Дом
    [offices] Офисы
    [tower] Башня
    [big_wheel] Колесо обозрения
    [ruin] Руины
   *[pyramid] Пирамида
}
