settings-access = Accesibilidad
access-text-size = Tamaño del texto
access-text-size-about = Agranda los menús y todo lo que se muestra en carrera. Si un menú no cabe en la ventana, se desplaza.
access-less-motion = Menos movimiento
access-less-motion-about = La cámara no tiembla, no hace zoom ni cambia de plano sola, los menús no se deslizan, su fondo queda quieto y no hay confeti.
access-fewer-flashes = Menos destellos
access-fewer-flashes-about = Los goles no destellan, las chispas y las llamas son tenues, y nada late ni parpadea.
access-two-keys = Conducir con dos teclas
access-two-keys-player = Dos teclas, jugador { $number }
access-two-keys-about = Tú solo giras. El auto acelera, frena en las curvas y se desatasca solo. Mantén izquierda y derecha a la vez para frenar y retroceder. Elige las dos teclas o botones en «Controles».
access-two-keys-player-about = Lo mismo para otro jugador en pantalla dividida.

scroll-by-keys = Mayús + flechas para desplazar
scroll-by-pad = Stick derecho para desplazar

reader-named-value = { $name }: { $value }
reader-window = { $title } – Hairpin
reader-editor = Editor de pistas
reader-replay = Repetición
