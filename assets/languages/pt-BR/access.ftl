settings-access = Acessibilidade
access-text-size = Tamanho do texto
access-text-size-about = Aumenta os menus e tudo o que aparece na corrida. Um menu que não cabe na janela pode ser rolado.
access-less-motion = Menos movimento
access-less-motion-about = A câmera não treme, não dá zoom nem corta sozinha, os menus não deslizam, o fundo deles fica parado e não há confete.
access-fewer-flashes = Menos clarões
access-fewer-flashes-about = Os gols não têm clarão, as faíscas e chamas ficam fracas, e nada pulsa nem pisca.
access-two-keys = Pilotar com duas teclas
access-two-keys-player = Duas teclas, jogador { $number }
access-two-keys-about = Você só vira. O carro acelera, freia nas curvas e se desatola sozinho. Segure esquerda e direita juntas para frear e dar ré. Escolha as duas teclas ou botões em “Controles”.
access-two-keys-player-about = O mesmo para outro jogador em tela dividida.

scroll-by-keys = Shift + setas para rolar
scroll-by-pad = Analógico direito para rolar

reader-named-value = { $name }: { $value }
reader-window = { $title } – Hairpin
reader-editor = Editor de pistas
reader-replay = Replay
