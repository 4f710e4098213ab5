control-throttle = Acelerar
control-brake = Frenar, retroceder
control-steer-left = Girar a la izquierda
control-steer-right = Girar a la derecha
control-handbrake = Freno de mano
control-reset = Volver a la pista
control-shift-up = Subir marcha
control-shift-down = Bajar marcha
control-camera = Cámara
control-look-back = Mirar atrás
control-boost = Turbo
control-hop = Saltar
control-horn = Bocina
control-pause = Pausa
control-restart = Reiniciar
control-chat = Chat
control-quick-message = Mensaje rápido
control-network = Gráficas de red
control-full-screen = Pantalla completa
control-menu-up = Arriba
control-menu-down = Abajo
control-menu-left = Izquierda
control-menu-right = Derecha
control-menu-select = Elegir
control-menu-back = Volver
control-menu-next = Elemento siguiente
control-menu-previous = Elemento anterior
control-menu-clear = Borrar asignación
control-group-driving = Conducción
control-group-extras = Extras
control-group-game = Juego
control-group-menus = Menús
control-steer = Girar
control-gears = Bajar, subir marcha

device-gamepad = Mando
device-wheel = Volante o pedales
device-any = Cualquiera
device-keyboard = Teclado
device-keyboard-left = Teclado, izquierda
device-keyboard-right = Teclado, derecha
device-numbered = { $number } · { $name }
device-unplugged = Desconectado

legend-numbered-button = Botón { $number }
legend-left-stick = Stick izquierdo
legend-right-stick = Stick derecho
legend-axis = Eje { $axis }
legend-key = { $code ->
    [Escape] Esc
    [Enter] Intro
    [Space] Espacio
    [Tab] Tab
    [Backspace] Retroceso
    [ShiftLeft] Mayús izq.
    [ShiftRight] Mayús der.
    [ControlLeft] Ctrl izq.
    [ControlRight] Ctrl der.
    [AltLeft] Alt izq.
    [AltRight] Alt der.
    [ContextMenu] Menú
    [Insert] Insert
    [Delete] Supr
    [Home] Inicio
    [End] Fin
    [PageUp] Re Pág
    [PageDown] Av Pág
    [CapsLock] Bloq Mayús
    [ScrollLock] Bloq Despl
    [Pause] Pausa
   *[other] { $code }
}
legend-numpad = { $key ->
    [Add] Num +
    [Subtract] Num -
    [Multiply] Num *
    [Divide] Num /
    [Decimal] Num .
    [Enter] Num Intro
    [Equal] Num =
    [Comma] Num ,
   *[other] Num { $key }
}
legend-button = { $name ->
    [Cross] Equis
    [Circle] Círculo
    [Square] Cuadrado
    [Triangle] Triángulo
    [View] Vista
    [Share] Share
    [Start] Start
    [Options] Options
   *[other] { $name }
}
legend-pushed = { $name } { $way }

hint-move = Mover
hint-change = Cambiar
hint-select = Elegir
hint-back = Atrás

binding-swapped = Se intercambió con «{ $control }».
binding-taken = Se quitó de «{ $control }».
binding-needed = Sin cambios: los menús necesitan «{ $control }».
bindings-second = { $control }, alternativa
bindings-not-set = Sin asignar
bindings-new-wheel = Con un volante, empieza por «Calibrar».
bindings-reset-pad = Se borrarán las asignaciones, la calibración y la sensibilidad de «{ $name }».
bindings-defaults = Restablecer
bindings-calibrate = Calibrar
bindings-devices = Dispositivos
bindings-plug-in = Un mando o un volante aparece en cuanto lo conectas.
bindings-group = Grupo
bindings-reset-keyboard = Se borrará todo lo que cambiaste en el teclado.
bindings-reset-halves = Se borrará todo lo que cambiaste en las dos mitades del teclado.
bindings-reset-question = ¿Restablecer los controles?
bindings-about-keyboard = Elige una acción y pulsa la tecla que quieras. Cuenta la posición de la tecla, sea cual sea el teclado. Esc siempre pausa o vuelve atrás, y las flechas e Intro siempre manejan los menús.
bindings-about-halves = Si dos comparten el teclado en pantalla dividida, el jugador 1 usa el lado izquierdo y el 2, el derecho. Muchos teclados ignoran teclas al pulsar varias a la vez; si te pasa, elige otras.

rebind-time-left = { $seconds } s  ·  { $device }
rebind-key = Pulsa la tecla que quieras.
rebind-steer-left = Gira a la izquierda hasta donde quieras el tope y vuelve al centro.
rebind-steer-right = Gira a la derecha hasta donde quieras el tope y vuelve al centro.
rebind-pedal = Aprieta a fondo el pedal, el gatillo o el botón y suéltalo.
rebind-button = Pulsa el botón, o empuja a fondo el stick o la palanca, y suéltalo.

analogue-steering = Dirección
analogue-throttle = Acelerador
analogue-brake = Freno
feel-type = Tipo
feel-response-of = Respuesta de
feel-dead-zone = Zona muerta
feel-curve = Curva
feel-range = Recorrido
feel-rumble = Vibración
feel-output = El auto recibe
feel-travel = Tu movimiento
