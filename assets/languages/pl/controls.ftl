control-throttle = Gaz
control-brake = Hamulec, wsteczny
control-steer-left = Skręt w lewo
control-steer-right = Skręt w prawo
control-handbrake = Ręczny
control-reset = Na trasę
control-shift-up = Wyższy bieg
control-shift-down = Niższy bieg
control-camera = Kamera
control-look-back = Widok w tył
control-boost = Dopalacz
control-hop = Podskok
control-horn = Klakson
control-pause = Pauza
control-restart = Od nowa
control-chat = Czat
control-quick-message = Szybki czat
control-network = Wykresy sieci
control-full-screen = Pełny ekran
control-menu-up = W górę
control-menu-down = W dół
control-menu-left = W lewo
control-menu-right = W prawo
control-menu-select = Wybierz
control-menu-back = Wstecz
control-menu-next = Następne pole
control-menu-previous = Poprzednie pole
control-menu-clear = Usuń przypisanie
control-group-driving = Jazda
control-group-extras = Dodatki
control-group-game = Gra
control-group-menus = Menu
control-steer = Skręt
control-gears = Biegi

device-gamepad = Pad
device-wheel = Kierownica lub pedały
device-any = Dowolne
device-keyboard = Klawiatura
device-keyboard-left = Klawiatura, lewa
device-keyboard-right = Klawiatura, prawa
device-numbered = { $number } · { $name }
device-unplugged = Odłączono

legend-numbered-button = Przycisk { $number }
legend-left-stick = Lewa gałka
legend-right-stick = Prawa gałka
legend-axis = Oś { $axis }
legend-key = { $code ->
    [Escape] Esc
    [Enter] Enter
    [Space] Spacja
    [Tab] Tab
    [Backspace] Backspace
    [ShiftLeft] Lewy Shift
    [ShiftRight] Prawy Shift
    [ControlLeft] Lewy Ctrl
    [ControlRight] Prawy Ctrl
    [AltLeft] Lewy Alt
    [AltRight] Prawy Alt
    [ContextMenu] Menu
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
    [Decimal] Num Del
    [Enter] Num Enter
    [Equal] Num =
    [Comma] Num ,
   *[other] Num { $key }
}
legend-button = { $name ->
    [Cross] Krzyżyk
    [Circle] Kółko
    [Square] Kwadrat
    [Triangle] Trójkąt
    [View] Widok
    [Share] Share
    [Start] Start
    [Options] Options
   *[other] { $name }
}
legend-pushed = { $name } { $way }

hint-move = Przejdź
hint-change = Zmień
hint-select = Wybierz
hint-back = Wstecz

binding-swapped = Zamieniono z akcją „{ $control }”.
binding-taken = Zabrano akcji „{ $control }”.
binding-needed = Bez zmian: menu wymaga akcji „{ $control }”.
bindings-second = { $control }, drugie przypisanie
bindings-not-set = Brak
bindings-new-wheel = Przy kierownicy zacznij od „Kalibruj”.
bindings-reset-pad = Przypisania, kalibracja i czułość urządzenia „{ $name }” zostaną usunięte.
bindings-defaults = Domyślne
bindings-calibrate = Kalibruj
bindings-devices = Urządzenia
bindings-plug-in = Pad lub kierownica pojawi się zaraz po podłączeniu.
bindings-group = Grupa
bindings-reset-keyboard = Wszystkie twoje zmiany dla klawiatury zostaną usunięte.
bindings-reset-halves = Wszystkie twoje zmiany dla obu połówek klawiatury zostaną usunięte.
bindings-reset-question = Przywrócić domyślne?
bindings-about-keyboard = Wybierz akcję i naciśnij klawisz. Liczy się jego miejsce, nie układ klawiatury. Esc zawsze pauzuje lub cofa, a strzałki i Enter zawsze działają w menu.
bindings-about-halves = Gdy dwie osoby dzielą klawiaturę, pierwsza ma lewą stronę, a druga prawą. Wiele klawiatur gubi klawisze, gdy wciśniętych jest kilka. Wybierz wtedy inne.

rebind-time-left = { $seconds } s  ·  { $device }
rebind-key = Naciśnij wybrany klawisz.
rebind-steer-left = Skręć w lewo tam, gdzie ma być pełny skręt, i wróć na środek.
rebind-steer-right = Skręć w prawo tam, gdzie ma być pełny skręt, i wróć na środek.
rebind-pedal = Wciśnij pedał, spust lub przycisk do końca i puść.
rebind-button = Naciśnij przycisk albo wychyl gałkę lub dźwignię do końca i puść.

analogue-steering = Skręt
analogue-throttle = Gaz
analogue-brake = Hamulec
feel-type = Typ
feel-response-of = Czułość
feel-dead-zone = Martwa strefa
feel-curve = Krzywa
feel-range = Zakres
feel-rumble = Wibracje
feel-output = Auto dostaje
feel-travel = Twój ruch
