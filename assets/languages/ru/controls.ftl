control-throttle = Газ
control-brake = Тормоз, назад
control-steer-left = Руль влево
control-steer-right = Руль вправо
control-handbrake = Ручник
control-reset = На трассу
control-shift-up = Передача выше
control-shift-down = Передача ниже
control-camera = Камера
control-look-back = Взгляд назад
control-boost = Ускорение
control-hop = Прыжок
control-horn = Гудок
control-pause = Пауза
control-restart = Заново
control-chat = Чат
control-quick-message = Быстрая фраза
control-network = Графики сети
control-full-screen = Полный экран
control-menu-up = Вверх
control-menu-down = Вниз
control-menu-left = Влево
control-menu-right = Вправо
control-menu-select = Выбрать
control-menu-back = Назад
control-menu-next = Следующий пункт
control-menu-previous = Предыдущий пункт
control-menu-clear = Снять назначение
control-group-driving = Вождение
control-group-extras = Прочее
control-group-game = Игра
control-group-menus = Меню
control-steer = Руль
control-gears = Передачи

device-gamepad = Геймпад
device-wheel = Руль или педали
device-any = Любое устройство
device-keyboard = Клавиатура
device-keyboard-left = Клавиатура слева
device-keyboard-right = Клавиатура справа
device-numbered = { $number } · { $name }
device-unplugged = Отключено

legend-numbered-button = Кнопка { $number }
legend-left-stick = Левый стик
legend-right-stick = Правый стик
legend-axis = Ось { $axis }
legend-key = { $code ->
    [Escape] Esc
    [Enter] Enter
    [Space] Пробел
    [Tab] Tab
    [Backspace] Backspace
    [ShiftLeft] Левый Shift
    [ShiftRight] Правый Shift
    [ControlLeft] Левый Ctrl
    [ControlRight] Правый Ctrl
    [AltLeft] Левый Alt
    [AltRight] Правый Alt
    [ContextMenu] Меню
    [Insert] Insert
    [Delete] Delete
    [Home] Home
    [End] End
    [PageUp] Page Up
    [PageDown] Page Down
    [CapsLock] Caps Lock
    [ScrollLock] Scroll Lock
    [Pause] Pause
   *[other] { $code }
}
legend-numpad = { $key ->
    [Add] Num +
    [Subtract] Num -
    [Multiply] Num *
    [Divide] Num /
    [Decimal] Num .
    [Enter] Num Enter
    [Equal] Num =
    [Comma] Num ,
   *[other] Num { $key }
}
legend-button = { $name ->
    [Cross] Крест
    [Circle] Круг
    [Square] Квадрат
    [Triangle] Треугольник
    [View] View
    [Share] Share
    [Start] Start
    [Options] Options
   *[other] { $name }
}
legend-pushed = { $name } { $way }

hint-move = Перейти
hint-change = Изменить
hint-select = Выбрать
hint-back = Назад

binding-swapped = Обмен с действием «{ $control }».
binding-taken = Снято с действия «{ $control }».
binding-needed = Без изменений: в меню нужно действие «{ $control }».
bindings-second = { $control }, запасная
bindings-not-set = Не задано
bindings-new-wheel = Для руля сначала нажмите «Калибровка».
bindings-reset-pad = Назначения, калибровка и отклик устройства «{ $name }» будут сброшены.
bindings-defaults = Сбросить
bindings-calibrate = Калибровка
bindings-devices = Устройства
bindings-plug-in = Геймпад или руль появится в списке сразу после подключения.
bindings-group = Группа
bindings-reset-keyboard = Все ваши изменения для клавиатуры будут сброшены.
bindings-reset-halves = Все ваши изменения для обеих половин клавиатуры будут сброшены.
bindings-reset-question = Вернуть как было?
bindings-about-keyboard = Выберите действие и нажмите нужную клавишу. Важно её место, а не раскладка. Esc всегда ставит паузу или ведёт назад, а стрелки и Enter всегда работают в меню.
bindings-about-halves = Когда двое делят клавиатуру, первому достаётся левая половина, второму — правая. Многие клавиатуры теряют нажатия, если зажать несколько клавиш. Тогда выберите другие.

rebind-time-left = { $seconds } с  ·  { $device }
rebind-key = Нажмите нужную клавишу.
rebind-steer-left = Поверните влево туда, где должен быть упор, и вернитесь в центр.
rebind-steer-right = Поверните вправо туда, где должен быть упор, и вернитесь в центр.
rebind-pedal = Нажмите педаль, курок или кнопку до упора и отпустите.
rebind-button = Нажмите кнопку или отклоните стик или рычаг до упора и отпустите.

analogue-steering = Руль
analogue-throttle = Газ
analogue-brake = Тормоз
feel-type = Тип
feel-response-of = Отклик
feel-dead-zone = Мёртвая зона
feel-curve = Кривая
feel-range = Диапазон
feel-rumble = Вибрация
feel-output = Машина получает
feel-travel = Ваше движение
