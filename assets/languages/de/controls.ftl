control-throttle = Gas
control-brake = Bremse, rückwärts
control-steer-left = Links lenken
control-steer-right = Rechts lenken
control-handbrake = Handbremse
control-reset = Zurücksetzen
control-shift-up = Gang hoch
control-shift-down = Gang runter
control-camera = Kamera
control-look-back = Zurückblicken
control-boost = Boost
control-hop = Hüpfen
control-horn = Hupe
control-pause = Pause
control-restart = Neustart
control-chat = Chat
control-quick-message = Schnellchat
control-network = Netzwerkanzeige
control-full-screen = Vollbild
control-menu-up = Hoch
control-menu-down = Runter
control-menu-left = Links
control-menu-right = Rechts
control-menu-select = Auswählen
control-menu-back = Zurück
control-menu-next = Nächstes Feld
control-menu-previous = Voriges Feld
control-menu-clear = Belegung löschen
control-group-driving = Fahren
control-group-extras = Extras
control-group-game = Spiel
control-group-menus = Menüs
control-steer = Lenken
control-gears = Gang runter, hoch

device-gamepad = Gamepad
device-wheel = Lenkrad oder Pedale
device-any = Jedes Gerät
device-keyboard = Tastatur
device-keyboard-left = Tastatur, links
device-keyboard-right = Tastatur, rechts
device-numbered = { $number } · { $name }
device-unplugged = Getrennt

legend-numbered-button = Taste { $number }
legend-left-stick = Linker Stick
legend-right-stick = Rechter Stick
legend-axis = Achse { $axis }
legend-key = { $code ->
    [Escape] Esc
    [Enter] Enter
    [Space] Leertaste
    [Tab] Tab
    [Backspace] Rücktaste
    [ShiftLeft] Shift links
    [ShiftRight] Shift rechts
    [ControlLeft] Strg links
    [ControlRight] Strg rechts
    [AltLeft] Alt
    [AltRight] Alt Gr
    [ContextMenu] Menü
    [Insert] Einfg
    [Delete] Entf
    [Home] Pos1
    [End] Ende
    [PageUp] Bild auf
    [PageDown] Bild ab
    [CapsLock] Feststell
    [ScrollLock] Rollen
    [Pause] Pause
   *[other] { $code }
}
legend-numpad = { $key ->
    [Add] Num +
    [Subtract] Num -
    [Multiply] Num *
    [Divide] Num /
    [Decimal] Num Dezimal
    [Enter] Num Enter
    [Equal] Num =
    [Comma] Num Komma
   *[other] Num { $key }
}
legend-button = { $name ->
    [Cross] Kreuz
    [Circle] Kreis
    [Square] Quadrat
    [Triangle] Dreieck
    [View] Ansicht
    [Share] Share
    [Start] Start
    [Options] Options
   *[other] { $name }
}
legend-pushed = { $name } { $way }

hint-move = Bewegen
hint-change = Ändern
hint-select = Auswählen
hint-back = Zurück

binding-swapped = Mit „{ $control }“ getauscht.
binding-taken = Von „{ $control }“ übernommen.
binding-needed = Nicht geändert: Die Menüs brauchen „{ $control }“.
bindings-second = { $control }, zweite Belegung
bindings-not-set = Nicht belegt
bindings-new-wheel = Bei einem Lenkrad beginne mit „Kalibrieren“.
bindings-reset-pad = Belegung, Kalibrierung und Ansprechverhalten von „{ $name }“ gehen verloren.
bindings-defaults = Standard
bindings-calibrate = Kalibrieren
bindings-devices = Geräte
bindings-plug-in = Ein Gamepad oder Lenkrad erscheint, sobald es angeschlossen ist.
bindings-group = Gruppe
bindings-reset-keyboard = Alle deine Änderungen für die Tastatur gehen verloren.
bindings-reset-halves = Alle deine Änderungen für beide Tastaturhälften gehen verloren.
bindings-reset-question = Zurück zum Standard?
bindings-about-keyboard = Wähle eine Belegung und drücke die gewünschte Taste. Es zählt ihre Lage, nicht das Layout. Esc pausiert immer oder geht zurück, Pfeile und Enter steuern immer die Menüs.
bindings-about-halves = Teilen sich zwei im Splitscreen die Tastatur, hat Spieler 1 die linke Seite und Spieler 2 die rechte. Viele Tastaturen verschlucken Tasten, wenn mehrere gedrückt sind. Wähle dann andere.

rebind-time-left = { $seconds } s  ·  { $device }
rebind-key = Drücke die gewünschte Taste.
rebind-steer-left = Lenke so weit nach links, wie der volle Einschlag sein soll, dann zurück zur Mitte.
rebind-steer-right = Lenke so weit nach rechts, wie der volle Einschlag sein soll, dann zurück zur Mitte.
rebind-pedal = Drücke Pedal, Trigger oder Taste ganz durch und lass wieder los.
rebind-button = Drücke die Taste oder schiebe Stick oder Hebel bis zum Anschlag und lass wieder los.

analogue-steering = Lenkung
analogue-throttle = Gas
analogue-brake = Bremse
feel-type = Typ
feel-response-of = Verhalten von
feel-dead-zone = Totzone
feel-curve = Kurve
feel-range = Bereich
feel-rumble = Vibration
feel-output = Das Auto bekommt
feel-travel = Deine Eingabe
