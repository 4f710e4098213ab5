### Controls, keys, gamepads and the screen on which they are bound.

## Controls

control-throttle = Throttle
control-brake = Brake, reverse
control-steer-left = Steer left
control-steer-right = Steer right
control-handbrake = Handbrake
control-reset = Back on track
control-shift-up = Gear up
control-shift-down = Gear down
control-camera = Camera
control-look-back = Look back
control-boost = Boost
control-hop = Hop
control-horn = Horn
control-pause = Pause
control-restart = Restart
control-chat = Chat
control-quick-message = Quick message
control-network = Network graphs
control-full-screen = Full screen
control-menu-up = Up
control-menu-down = Down
control-menu-left = Left
control-menu-right = Right
control-menu-select = Select
control-menu-back = Go back
control-menu-next = Next control
control-menu-previous = Previous control
control-menu-clear = Clear a binding
control-group-driving = Driving
control-group-extras = Extras
control-group-game = Game
control-group-menus = Menus
control-steer = Steer
control-gears = Gear down, up

## Devices

device-gamepad = Gamepad
device-wheel = Wheel or pedals
device-any = Any device
device-keyboard = Keyboard
device-keyboard-left = Keyboard, left
device-keyboard-right = Keyboard, right
# One of several gamepads of the same name.
device-numbered = { $number } · { $name }
device-unplugged = Unplugged

## Keys, buttons and axes

legend-numbered-button = Button { $number }
legend-left-stick = Left stick
legend-right-stick = Right stick
legend-axis = Axis { $axis }
# $code is the W3C's KeyboardEvent.code.
legend-key = { $code ->
    [Escape] Esc
    [Enter] Enter
    [Space] Space
    [Tab] Tab
    [Backspace] Backspace
    [ShiftLeft] Left Shift
    [ShiftRight] Right Shift
    [ControlLeft] Left Ctrl
    [ControlRight] Right Ctrl
    [AltLeft] Left Alt
    [AltRight] Right Alt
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
    [Add] Num Add
    [Subtract] Num Subtract
    [Multiply] Num Multiply
    [Divide] Num Divide
    [Decimal] Num Decimal
    [Enter] Num Enter
    [Equal] Num Equal
    [Comma] Num Comma
   *[other] Num { $key }
}
# A gamepad's button, by its maker's name for it.
legend-button = { $name ->
    [Cross] Cross
    [Circle] Circle
    [Square] Square
    [Triangle] Triangle
    [View] View
    [Share] Share
    [Start] Start
    [Options] Options
   *[other] { $name }
}
# An axis, and an arrow or a sign for the way that it is pushed.
legend-pushed = { $name } { $way }

## The hints under a menu

hint-move = Move
hint-change = Change
hint-select = Select
hint-back = Back

## The table of bindings

binding-swapped = Swapped with “{ $control }”.
binding-taken = Taken from “{ $control }”.
binding-needed = Not changed: the menus need “{ $control }”.
bindings-second = { $control }, second
bindings-not-set = Not set
bindings-new-wheel = For a wheel, start with Calibrate.
bindings-reset-pad = The bindings, calibration and feel of “{ $name }” are forgotten.
bindings-defaults = Defaults
bindings-calibrate = Calibrate
bindings-devices = Devices
bindings-plug-in = A gamepad or wheel is listed as soon as it is plugged in.
bindings-group = Group
bindings-reset-keyboard = All that you have changed for the keyboard is forgotten.
bindings-reset-halves = All that you have changed for both halves of the keyboard is forgotten.
bindings-reset-question = Back to the defaults?
bindings-about-keyboard = Select a binding, then press the key that you want. Keys go by their position, whatever the layout. Esc always pauses or goes back, and the arrows and Enter always work the menus.
bindings-about-halves = When two share the keyboard in a split screen, the first has its left side and the second its right. Many keyboards miss some keys when several are held; if yours does, choose others.

## Choosing a binding

rebind-time-left = { $seconds } s  ·  { $device }
rebind-key = Press the key that you want.
rebind-steer-left = Steer left as far as full lock should be, then come back to the centre.
rebind-steer-right = Steer right as far as full lock should be, then come back to the centre.
rebind-pedal = Press the pedal, trigger or button all the way, then let it go.
rebind-button = Press the button, or push the stick or lever all the way, then let it go.

## A gamepad's or a wheel's response

analogue-steering = Steering
analogue-throttle = Throttle
analogue-brake = Brake
feel-type = Type
feel-response-of = Response of
feel-dead-zone = Dead zone
feel-curve = Curve
feel-range = Range
feel-rumble = Rumble
feel-output = The car gets
feel-travel = You have moved it
