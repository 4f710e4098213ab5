control-throttle = Acelerar
control-brake = Freio, ré
control-steer-left = Virar à esquerda
control-steer-right = Virar à direita
control-handbrake = Freio de mão
control-reset = Voltar à pista
control-shift-up = Subir marcha
control-shift-down = Reduzir marcha
control-camera = Câmera
control-look-back = Olhar para trás
control-boost = Turbo
control-hop = Pular
control-horn = Buzina
control-pause = Pausar
control-restart = Reiniciar
control-chat = Chat
control-quick-message = Mensagem rápida
control-network = Gráficos da rede
control-full-screen = Tela cheia
control-menu-up = Cima
control-menu-down = Baixo
control-menu-left = Esquerda
control-menu-right = Direita
control-menu-select = Escolher
control-menu-back = Voltar
control-menu-next = Próximo item
control-menu-previous = Item anterior
control-menu-clear = Limpar comando
control-group-driving = Pilotagem
control-group-extras = Extras
control-group-game = Jogo
control-group-menus = Menus
control-steer = Virar
control-gears = Reduzir, subir marcha

device-gamepad = Controle
device-wheel = Volante ou pedais
device-any = Qualquer um
device-keyboard = Teclado
device-keyboard-left = Teclado, esquerda
device-keyboard-right = Teclado, direita
device-numbered = { $number } · { $name }
device-unplugged = Desconectado

legend-numbered-button = Botão { $number }
legend-left-stick = Analógico esquerdo
legend-right-stick = Analógico direito
legend-axis = Eixo { $axis }
legend-key = { $code ->
    [Escape] Esc
    [Enter] Enter
    [Space] Espaço
    [Tab] Tab
    [Backspace] Backspace
    [ShiftLeft] Shift esq.
    [ShiftRight] Shift dir.
    [ControlLeft] Ctrl esq.
    [ControlRight] Ctrl dir.
    [AltLeft] Alt esq.
    [AltRight] Alt dir.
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
    [Decimal] Num decimal
    [Enter] Num Enter
    [Equal] Num =
    [Comma] Num ,
   *[other] Num { $key }
}
legend-button = { $name ->
    [Cross] Xis
    [Circle] Círculo
    [Square] Quadrado
    [Triangle] Triângulo
    [View] Exibir
    [Share] Share
    [Start] Start
    [Options] Options
   *[other] { $name }
}
legend-pushed = { $name } { $way }

hint-move = Mover
hint-change = Mudar
hint-select = Escolher
hint-back = Voltar

binding-swapped = Trocado com “{ $control }”.
binding-taken = Tirado de “{ $control }”.
binding-needed = Nada mudou: os menus precisam de “{ $control }”.
bindings-second = { $control }, alternativo
bindings-not-set = Nenhum
bindings-new-wheel = Com um volante, comece por “Calibrar”.
bindings-reset-pad = Os comandos, a calibração e a sensibilidade de “{ $name }” serão apagados.
bindings-defaults = Restaurar
bindings-calibrate = Calibrar
bindings-devices = Dispositivos
bindings-plug-in = Um controle ou volante aparece assim que é conectado.
bindings-group = Grupo
bindings-reset-keyboard = Tudo o que você mudou no teclado será apagado.
bindings-reset-halves = Tudo o que você mudou nas duas metades do teclado será apagado.
bindings-reset-question = Restaurar o padrão?
bindings-about-keyboard = Escolha um comando e aperte a tecla que quiser. Vale a posição da tecla, em qualquer layout. Esc sempre pausa ou volta, e as setas e Enter sempre funcionam nos menus.
bindings-about-halves = Quando duas pessoas dividem o teclado na tela dividida, a primeira fica com o lado esquerdo e a segunda, com o direito. Muitos teclados ignoram teclas quando várias são apertadas; se o seu fizer isso, escolha outras.

rebind-time-left = { $seconds } s  ·  { $device }
rebind-key = Aperte a tecla que quiser.
rebind-steer-left = Vire à esquerda até onde quer o esterço máximo e volte ao centro.
rebind-steer-right = Vire à direita até onde quer o esterço máximo e volte ao centro.
rebind-pedal = Aperte o pedal, gatilho ou botão até o fim e solte.
rebind-button = Aperte o botão, ou empurre o analógico ou a alavanca até o fim, e solte.

analogue-steering = Direção
analogue-throttle = Acelerador
analogue-brake = Freio
feel-type = Tipo
feel-response-of = Resposta de
feel-dead-zone = Zona morta
feel-curve = Curva
feel-range = Curso
feel-rumble = Vibração
feel-output = O carro recebe
feel-travel = Seu movimento
