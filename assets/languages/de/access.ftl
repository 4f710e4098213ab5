settings-access = Barrierefrei
access-text-size = Textgröße
access-text-size-about = Vergrößert die Menüs und alle Anzeigen im Rennen. Ein Menü, das nicht mehr ins Fenster passt, scrollt.
access-less-motion = Weniger Bewegung
access-less-motion-about = Die Kamera wackelt, zoomt und wechselt nicht von selbst, Menüs gleiten nicht, ihr Hintergrund steht still, und es gibt kein Konfetti.
access-fewer-flashes = Weniger Blitze
access-fewer-flashes-about = Tore blitzen nicht, Funken und Flammen sind matt, und nichts pulsiert oder blinkt.
access-two-keys = Mit zwei Tasten fahren
access-two-keys-player = Zwei Tasten für Spieler { $number }
access-two-keys-about = Du lenkst nur. Das Auto gibt Gas, bremst vor Kurven und befreit sich selbst. Halte links und rechts zugleich zum Bremsen und Rückwärtsfahren. Die zwei Tasten wählst du unter „Steuerung“.
access-two-keys-player-about = Dasselbe für einen weiteren Spieler im Splitscreen.

scroll-by-keys = Scrollen mit Shift + Pfeile
scroll-by-pad = Scrollen mit rechtem Stick

reader-named-value = { $name }: { $value }
reader-window = { $title } – Hairpin
reader-editor = Streckeneditor
reader-replay = Replay
