editor-begin = Desenhe sua pista
editor-begin-how = Segure o botão esquerdo do mouse e desenhe um circuito. Uma linha que não fecha vira um sprint.
editor-begin-how-pad = Segure { $button } e desenhe um circuito com o analógico esquerdo. Uma linha que não fecha vira um sprint.
editor-open = Ou abra uma pista
editor-square = Cada quadrado tem { $length }
editor-makes-circuit = Circuito, { $length }
editor-makes-new-road = Uma estrada nova, { $length }

editor-land = O terreno
editor-leave = Sair
editor-undo = Desfazer
editor-redraw = Redesenhar
editor-redo = Refazer
editor-view-3d = Visão 3D
editor-view-top = Visão 2D
editor-together = Em grupo
editor-share = Enviar
editor-race = Correr
editor-drive = Testar
editor-facts = { $kind } · { $length } · { $status }
editor-facts-timed = { $kind } · { $length } · cerca de { $seconds } s · { $status }
editor-leave-title = Sair do editor?
editor-leave-why = A pista é salva sozinha, e você pode continuar em “Pistas”. O histórico de “Desfazer” começará do zero.

editor-tool-draw = Traçar
editor-tool-move = Mover
editor-tool-hill = Morro
editor-tool-jump = Salto
editor-tool-road = Estrada
editor-tool-gates = Largada
editor-tool-props = Objetos
editor-tool-scenery = Cenário
editor-tool-land = Terreno
editor-tool-erase = Apagar
editor-tool-track = Pista
editor-how-next = Já é uma pista! Adicione um “Morro” ou um “Salto” à esquerda, arraste a estrada para moldá-la ou escolha “Testar”.
editor-how-draw = Trace da estrada até a estrada para mudar essa parte. Trace em outro lugar para fazer uma nova.
editor-how-side-road = Trace da estrada até a estrada para fazer um atalho.
editor-how-move = Arraste a estrada ou um item. Clique em um para mudá-lo, ou arraste uma caixa em volta de vários.
editor-how-hill = Clique na estrada para fazer um morro. Segure e suba ou desça para mudar a altura.
editor-how-ramp = Clique na estrada ou no terreno para pôr uma rampa. O melhor é pousar em uma reta.
editor-how-crest = Clique na estrada para fazer uma lombada que faz os carros rápidos voarem.
editor-how-gap = Clique na estrada para abrir um vão para saltar.
editor-how-loop = Clique na estrada para construir um loop de cabeça para baixo.
editor-how-boost = Clique na estrada ou no terreno para pôr uma placa que impulsiona os carros.
editor-how-track = Isto muda a pista toda. Um circuito perde o último trecho para virar um sprint.
editor-how-wall-ride = Clique em uma curva para transformá-la em paredão.
editor-how-road = Arraste pela estrada e escolha o piso, as barreiras e o resto desse trecho.
editor-how-start = Clique na estrada para levar a largada até lá.
editor-how-gate = Clique na estrada para adicionar um checkpoint obrigatório.
editor-how-props = Clique para colocar, ou arraste para fazer uma fileira.
editor-how-scenery = Clique para colocar um, ou arraste para espalhar vários.
editor-how-land = Aperte e segure no terreno, ou arraste sobre ele.
editor-how-paint = Arraste sobre o terreno para pintá-lo.
editor-how-erase = Clique em um item, salto ou ponto para tirá-lo. Arraste sobre o terreno para tirar as árvores.
editor-how-paste = Clique para colocar. Um trecho se encaixa na estrada em que você clicar; em outro lugar, vira um desvio.
editor-how-watch = O anfitrião não deixou você construir. Você pode olhar em volta e escolher “Testar”.

editor-key-right-button = Botão direito
editor-key-wheel = Roda
editor-key-triggers = Gatilhos
editor-hint-drive = Testar a partir do cursor
editor-hint-back = Voltar ao editor
editor-hint-use = Usar
editor-hint-tool = Ferramenta
editor-hint-panel = Opções
editor-hint-bar = Menu
editor-hint-undo = Desfazer, refazer
editor-hint-look = Olhar
editor-hint-pan = Mover
editor-hint-zoom = Zoom
editor-hint-show-all = Ver tudo

editor-start = Largada
editor-finish = Chegada
editor-lands = Pousa aqui
editor-lands-off-road = Pousa fora da pista
editor-speed-from = Velocidade no traçado: { $number }
editor-speed = { $number } { $unit }
editor-degrees = { $number }°
editor-count = { $number }

editor-faults = { $count ->
    [one] { $count } coisa para corrigir antes de correr
   *[other] { $count } coisas para corrigir antes de correr
}
editor-show-fault = Ver
editor-mend = Corrigir
editor-mend-all = Corrigir tudo
editor-fault-short = A estrada é curta demais
editor-fault-long = A estrada é longa demais
editor-fault-shapeless = A estrada não tem forma
editor-fault-repeated = Há dois pontos no mesmo lugar
editor-fault-overlap = Duas curvas se sobrepõem
editor-fault-tight = Esta curva é fechada demais
editor-fault-steep = Íngreme demais
editor-fault-crest = Esta lombada é brusca demais
editor-fault-banking = A estrada torce rápido demais
editor-fault-width = A estrada alarga rápido demais
editor-fault-straight = Precisa de estrada reta e plana
editor-fault-arc = Precisa de uma curva mais longa
editor-fault-near = Muito perto da largada ou de outra acrobacia
editor-fault-land = Há terreno demais
editor-fault-arena = A arena é grande demais
editor-fault-knot = Estradas demais se encontram aqui
editor-fault-crossing = A estrada bate nela mesma

editor-refused = Não deu: { $cause }.
editor-refusal-short-line = continue segurando e trace uma linha mais longa
editor-refusal-off-road = clique na estrada
editor-refusal-off-main-road = clique na estrada principal
editor-refusal-no-bend = um paredão precisa de uma curva de verdade
editor-refusal-no-room = não há espaço tão perto da largada, de uma ponta, de um túnel ou de outra acrobacia
editor-cannot-mend = não há como corrigir isso automaticamente, então mova a estrada ou desfaça
editor-cannot-undo = esse passo foi pulado, pois { $cause }
editor-may-not-edit = o anfitrião não deixou você construir
editor-nothing-to-paste = copie um pedaço de pista primeiro

editor-main-road = Principal
editor-side-road = Desvio
editor-ramp = Rampa
editor-crest = Lombada
editor-gap = Vão
editor-loop = Loop
editor-wall-ride = Paredão
editor-wall = Parede
editor-boost = Placa turbo
editor-gate = Checkpoint
editor-arrangement = Colocar
editor-one = Um
editor-row = Fileira
editor-stack = Pilha
editor-group = Grupo
editor-size = Tamanho
editor-brush = Pincel
editor-raise = Erguer
editor-lower = Baixar
editor-paint = Pintar
editor-point = Ponto
editor-stretch = Trecho
editor-things = { $count ->
    [one] { $count } item
   *[other] { $count } itens
}
editor-height = Altura
editor-width = Largura
editor-length = Extensão
editor-back = Descida
editor-banking = Inclinação
editor-radius = Raio
editor-corner = Curvatura
editor-flat = Topo plano
editor-number = Quantidade
editor-layers = Camadas
editor-surface = Piso
editor-barriers = Barreiras
editor-both-sides = Dos dois lados
editor-left = Esquerda
editor-right = Direita
editor-tunnel = Túnel
editor-pillars = Sobre pilares
editor-short-cuts = Vale cortar
editor-copy = Copiar
editor-paste = Colar
editor-delete = Excluir
editor-turn = Girar
editor-mirror = Espelhar
editor-name = Nome
editor-kind = Tipo
editor-landscape = Paisagem
editor-kerbs = Zebras
editor-hills = Morros
editor-flood = Nível da água
editor-water = Altura
editor-racing-line = Traçado ideal
editor-reverse = Inverter
editor-reseed = Sortear morros e árvores

editor-surface-name = { $surface ->
    [gravel] Cascalho
    [dirt] Terra
    [sand] Areia
    [snow] Neve
    [grass] Grama
   *[asphalt] Asfalto
}
editor-barrier-name = { $barrier ->
    [rail] Guard-rail
    [wall] Muro
    [tyres] Pneus
    [auto] Mista
   *[none] Nenhuma
}
editor-prop-name = { $prop ->
    [bale] Fardo
    [barrel] Barril
    [crate] Caixote
    [board] Placa
   *[cone] Cone
}
editor-scenery-group = { $group ->
    [plants] Plantas
    [stone] Pedras
    [country] Campo
    [city] Cidade
   *[race] Corrida
}
editor-scenery-name = { $kind ->
    [oak] Carvalho
    [birch] Bétula
    [poplar] Álamo
    [fir] Abeto
    [snowy_fir] Abeto nevado
    [stone_pine] Pinheiro
    [palm] Palmeira
    [bush] Arbusto
    [cactus] Cacto
    [grass] Capim
    [flowers] Flores
    [rock] Rocha
    [snowy_rock] Rocha nevada
    [butte] Chapada
    [hay_bale] Fardo de feno
    [log_pile] Toras
    [cottage] Casinha
    [barn] Celeiro
    [villa] Casarão
    [chalet] Chalé
    [cabin] Cabana
    [water_tower] Caixa-d’água
    [sailboat] Veleiro
    [balloon] Balão
    [windmill] Moinho
    [lighthouse] Farol
    [chapel] Capela
    [castle] Castelo
    [stone_arch] Arco de pedra
    [grandstand] Arquibancada
    [garage] Garagem
    [control_tower] Torre de controle
    [spectators] Torcida
    [tent] Barraca
    [camper] Trailer
    [marshal_post] Posto de fiscal
    [flag] Bandeira
    [lamp_post] Poste
    [crowd] Multidão
    [floodlight] Holofote
    [container] Contêiner
    [townhouse] Sobrado
    [offices] Escritórios
    [tower] Torre
    [big_wheel] Roda-gigante
    [ruin] Ruína
   *[pyramid] Pirâmide
}
