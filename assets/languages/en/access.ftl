## The Access section of the settings

# A tab of the settings, for players with a disability. It has room for about 12 letters.
settings-access = Access
access-text-size = Text size
access-text-size-about = Makes the menus and all that is shown over a race larger. A menu that no longer fits the window scrolls.
access-less-motion = Less motion
access-less-motion-about = The camera does not shake, zoom or cut by itself, menus do not slide, what is behind them stands still, and there is no confetti.
access-fewer-flashes = Fewer flashes
access-fewer-flashes-about = Goals do not flash, sparks and flames are dim, and nothing pulses or blinks.
access-two-keys = Drive with two keys
# For the others at a split screen. $number is 2, 3 or 4.
access-two-keys-player = Two keys for player { $number }
access-two-keys-about = You only steer. The car speeds up, brakes for corners and frees itself. Hold left and right together to brake and reverse. Choose the two keys or buttons under Controls.
access-two-keys-player-about = The same for another player in a split screen.

## At the foot of a menu that is larger than the window

scroll-by-keys = Shift + arrows to scroll
scroll-by-pad = Right stick to scroll

## Only spoken by a screen reader

# A setting's name and its value, such as "Camera: Chase".
reader-named-value = { $name }: { $value }
# The window's name. $title is the heading of the screen.
reader-window = { $title } – Hairpin
# The names of two screens that show no heading.
reader-editor = Track editor
reader-replay = Replay
