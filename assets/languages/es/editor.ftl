editor-begin = Dibuja tu pista
editor-begin-how = Mantén el botón izquierdo del ratón y dibuja un circuito. Una línea sin cerrar será un sprint.
editor-begin-how-pad = Mantén { $button } y dibuja un circuito con el stick izquierdo. Una línea sin cerrar será un sprint.
editor-open = O abre una pista
editor-square = Cada cuadro mide { $length }
editor-makes-circuit = Circuito, { $length }
editor-makes-new-road = Una carretera nueva, { $length }

editor-land = El terreno
editor-leave = Salir
editor-undo = Deshacer
editor-redraw = Redibujar
editor-redo = Rehacer
editor-view-3d = Vista 3D
editor-view-top = Vista 2D
editor-together = En grupo
editor-share = Compartir
editor-race = Correr
editor-drive = Probar
editor-facts = { $kind } · { $length } · { $status }
editor-facts-timed = { $kind } · { $length } · unos { $seconds } s · { $status }
editor-leave-title = ¿Salir del editor?
editor-leave-why = La pista se guarda sola, y puedes seguir con ella en «Pistas». El historial de «Deshacer» empezará de cero.

editor-tool-draw = Dibujar
editor-tool-move = Mover
editor-tool-hill = Colina
editor-tool-jump = Salto
editor-tool-road = Carretera
editor-tool-gates = Salida
editor-tool-props = Objetos
editor-tool-scenery = Decorado
editor-tool-land = Terreno
editor-tool-erase = Borrar
editor-tool-track = Pista
editor-how-next = ¡Ya es una pista! Añade una «Colina» o un «Salto» desde la izquierda, arrastra la carretera para darle forma o elige «Probar».
editor-how-draw = Dibuja de la carretera a la carretera para cambiar esa parte. Dibuja en otro lugar para hacer una nueva.
editor-how-side-road = Dibuja de la carretera a la carretera para hacer un atajo.
editor-how-move = Arrastra la carretera o un elemento. Haz clic en uno para cambiarlo, o encierra varios en un recuadro.
editor-how-hill = Haz clic en la carretera para hacer una colina. Mantén y sube o baja para cambiar su altura.
editor-how-ramp = Haz clic en la carretera o el terreno para poner una rampa. Lo mejor es aterrizar en una recta.
editor-how-crest = Haz clic en la carretera para hacer un rasante que haga volar a los autos rápidos.
editor-how-gap = Haz clic en la carretera para abrir un hueco que saltar.
editor-how-loop = Haz clic en la carretera para construir un rizo que te pone de cabeza.
editor-how-boost = Haz clic en la carretera o el terreno para poner una placa que impulsa los autos.
editor-how-track = Esto cambia toda la pista. Un circuito pierde su último tramo para ser un sprint.
editor-how-wall-ride = Haz clic en una curva para convertirla en pared.
editor-how-road = Arrastra por la carretera y elige la superficie, las barreras y lo demás de ese tramo.
editor-how-start = Haz clic en la carretera para llevar allí la salida.
editor-how-gate = Haz clic en la carretera para añadir un punto de control obligatorio.
editor-how-props = Haz clic para colocarlo, o arrastra para hacer una fila.
editor-how-scenery = Haz clic para colocar uno, o arrastra para esparcir muchos.
editor-how-land = Mantén pulsado sobre el terreno, o arrastra por él.
editor-how-paint = Arrastra por el terreno para pintarlo.
editor-how-erase = Haz clic en un elemento, un salto o un punto para quitarlo. Arrastra por el terreno para quitar sus árboles.
editor-how-paste = Haz clic para colocarlo. Un tramo encaja en la carretera donde hagas clic; en otro lugar, será un desvío.
editor-how-watch = El anfitrión no te dio permiso para construir. Puedes mirar y elegir «Probar».

editor-key-right-button = Clic derecho
editor-key-wheel = Rueda
editor-key-triggers = Gatillos
editor-hint-drive = Probar desde el cursor
editor-hint-back = Volver al editor
editor-hint-use = Usar
editor-hint-tool = Herramienta
editor-hint-panel = Opciones
editor-hint-bar = Menú
editor-hint-undo = Deshacer, rehacer
editor-hint-look = Mirar
editor-hint-pan = Moverse
editor-hint-zoom = Zoom
editor-hint-show-all = Ver todo

editor-start = Salida
editor-finish = Meta
editor-lands = Cae aquí
editor-lands-off-road = Cae fuera de pista
editor-speed-from = Velocidad en la trazada: { $number }
editor-speed = { $number } { $unit }
editor-degrees = { $number }°
editor-count = { $number }

editor-faults = { $count ->
    [one] { $count } cosa que arreglar antes de correr
   *[other] { $count } cosas que arreglar antes de correr
}
editor-show-fault = Ver
editor-mend = Arreglar
editor-mend-all = Arreglar todo
editor-fault-short = La carretera es muy corta
editor-fault-long = La carretera es muy larga
editor-fault-shapeless = La carretera no tiene forma
editor-fault-repeated = Hay dos puntos en el mismo lugar
editor-fault-overlap = Dos curvas se superponen
editor-fault-tight = Esta curva es muy cerrada
editor-fault-steep = Muy empinado
editor-fault-crest = Este rasante es muy brusco
editor-fault-banking = La carretera se tuerce muy rápido
editor-fault-width = La carretera se ensancha muy rápido
editor-fault-straight = Necesita carretera recta y llana
editor-fault-arc = Necesita una curva más larga
editor-fault-near = Muy cerca de la salida u otra acrobacia
editor-fault-land = Hay demasiado terreno
editor-fault-arena = La arena es muy grande
editor-fault-knot = Aquí se juntan demasiadas carreteras
editor-fault-crossing = La carretera choca consigo misma

editor-refused = No se pudo: { $cause }.
editor-refusal-short-line = mantén pulsado y dibuja una línea más larga
editor-refusal-off-road = haz clic en la carretera
editor-refusal-off-main-road = haz clic en la carretera principal
editor-refusal-no-bend = una curva de pared necesita una curva de verdad
editor-refusal-no-room = no hay espacio tan cerca de la salida, un extremo, un túnel u otra acrobacia
editor-cannot-mend = no se encontró cómo arreglarlo, así que mueve tú la carretera o deshaz el cambio
editor-cannot-undo = se omitió ese paso, porque { $cause }
editor-may-not-edit = el anfitrión no te dio permiso para construir
editor-nothing-to-paste = primero copia un trozo de pista

editor-main-road = Principal
editor-side-road = Desvío
editor-ramp = Rampa
editor-crest = Rasante
editor-gap = Hueco
editor-loop = Rizo
editor-wall-ride = Curva de pared
editor-wall = Pared
editor-boost = Placa turbo
editor-gate = Punto de control
editor-arrangement = Colocar
editor-one = Uno
editor-row = En fila
editor-stack = En pila
editor-group = Grupo
editor-size = Tamaño
editor-brush = Pincel
editor-raise = Subir
editor-lower = Bajar
editor-paint = Pintar
editor-point = Punto
editor-stretch = Tramo
editor-things = { $count ->
    [one] { $count } elemento
   *[other] { $count } elementos
}
editor-height = Altura
editor-width = Ancho
editor-length = Largo
editor-back = Bajada
editor-banking = Peralte
editor-radius = Radio
editor-corner = Redondeo
editor-flat = Cima plana
editor-number = Cantidad
editor-layers = Pisos
editor-surface = Superficie
editor-barriers = Barreras
editor-both-sides = Ambos lados
editor-left = Izquierda
editor-right = Derecha
editor-tunnel = Túnel
editor-pillars = Sobre pilares
editor-short-cuts = Vale atajar
editor-copy = Copiar
editor-paste = Pegar
editor-delete = Eliminar
editor-turn = Girar
editor-mirror = Reflejar
editor-name = Nombre
editor-kind = Tipo
editor-landscape = Paisaje
editor-kerbs = Pianos
editor-hills = Colinas
editor-flood = Nivel del agua
editor-water = Altura
editor-racing-line = Trazada
editor-reverse = Invertir
editor-reseed = Mezclar colinas y árboles

editor-surface-name = { $surface ->
    [gravel] Grava
    [dirt] Tierra
    [sand] Arena
    [snow] Nieve
    [grass] Hierba
   *[asphalt] Asfalto
}
editor-barrier-name = { $barrier ->
    [rail] Valla
    [wall] Muro
    [tyres] Neumáticos
    [auto] Mixta
   *[none] Ninguna
}
editor-prop-name = { $prop ->
    [bale] Paca
    [barrel] Barril
    [crate] Caja
    [board] Cartel
   *[cone] Cono
}
editor-scenery-group = { $group ->
    [plants] Plantas
    [stone] Rocas
    [country] Campo
    [city] Ciudad
   *[race] Carreras
}
editor-scenery-name = { $kind ->
    [oak] Roble
    [birch] Abedul
    [poplar] Álamo
    [fir] Abeto
    [snowy_fir] Abeto nevado
    [stone_pine] Pino
    [palm] Palmera
    [bush] Arbusto
    [cactus] Cactus
    [grass] Hierba
    [flowers] Flores
    [rock] Roca
    [snowy_rock] Roca nevada
    [butte] Cerro
    [hay_bale] Paca de heno
    [log_pile] Troncos
    [cottage] Casita
    [barn] Granero
    [villa] Villa
    [chalet] Chalé
    [cabin] Cabaña
    [water_tower] Torre de agua
    [sailboat] Velero
    [balloon] Globo
    [windmill] Molino
    [lighthouse] Faro
    [chapel] Capilla
    [castle] Castillo
    [stone_arch] Arco de piedra
    [grandstand] Tribuna
    [garage] Garaje
    [control_tower] Torre de control
    [spectators] Público
    [tent] Carpa
    [camper] Caravana
    [marshal_post] Comisario
    [flag] Bandera
    [lamp_post] Farola
    [crowd] Multitud
    [floodlight] Foco
    [container] Contenedor
    [townhouse] Casa
    [offices] Oficinas
    [tower] Torre
    [big_wheel] Noria
    [ruin] Ruina
   *[pyramid] Pirámide
}
