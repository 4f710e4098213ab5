content-too-large = el archivo tiene { $bytes } bytes, y el máximo es { $limit }
content-too-deep = línea { $line }: hay más de { $limit } niveles de anidación; busca un corchete o una coma que falte
content-missing-comma = línea { $line }: falta una coma al final
content-syntax = línea { $line }: { $problem }
content-key = línea { $line }: `{ $key }` { $problem }
content-root = línea { $line }: el archivo { $problem }
content-place = cerca del punto { $point } (x { $x }, z { $z }): { $problem }
content-lap-length = una vuelta mide { $length } m, y debe medir de { $shortest } a { $longest } m
content-in-path = en el camino { $path }, { $problem }
content-no-shape = la pista no tiene una forma válida: { $message }

content-key-missing = falta
content-key-missing-format = falta; empieza el archivo con `format = 1`
content-key-newer-format = no es { $newest }: este archivo necesita una versión más nueva de Hairpin
content-key-needs-format = necesita `format = { $format }` al principio del archivo
content-key-not-with = no puede estar en el mismo punto que `{ $other }`
content-key-too-many = puede tener { $most } entradas como máximo, y esta sobra
content-key-too-many-props = puede colocar { $most } en total, y sobra el de x { $x }, z { $z }
content-key-crowded-props = puede colocar { $most } en un cuadrado de { $size } m, y sobra el de x { $x }, z { $z }
content-key-cannot-stack = debe ser 1, porque solo se apilan pacas, barriles y cajas
content-key-twice = aparece dos veces
content-key-unknown = no es una clave válida aquí; las claves son { $keys }
content-key-must-be = debe ser { $expected }
content-key-quoted = debe ser { $expected }, sin comillas
content-key-not-a-table = { $count ->
    [0] debe contener una tabla
   *[other] debe contener una tabla con { $keys }
}
content-key-not-rising = debe aumentar de cada entrada a la siguiente
content-key-gears-not-falling = debe disminuir de cada marcha a la siguiente
content-key-not-as-long-as = debe tener tantas entradas como `{ $other }`, que tiene { $count }
content-key-backslash = tiene una barra invertida que se leyó como un escape; escribe / en las rutas
content-key-unreadable = no se puede leer: { $cause }
content-key-unusable = no se puede usar: { $cause }

content-expected-number = un número
content-expected-smaller-number = un número menor
content-expected-number-in = un número de { $least } a { $most }
content-expected-whole-number = un número entero
content-expected-unsigned = un número entero, 0 o mayor
content-expected-whole-number-in = un número entero de { $least } a { $most }
content-expected-boolean = true o false
content-expected-text = texto, entre comillas
content-expected-line = una línea de { $least } a { $most } caracteres, entre comillas
content-expected-list = una lista, entre [ ]
content-expected-list-of = { $count ->
    [one] una lista de { $count } entrada
   *[other] una lista de { $count } entradas
}
content-expected-list-in = una lista de { $least } a { $most } entradas
content-expected-one-of = uno de estos valores: { $words }

content-with-advice = { $message }; { $advice }

content-advice-backslash = escribe / en las rutas, o \\ para una barra invertida
content-advice-decimal-comma = escribe los decimales con punto, como en 1.5
content-advice-curly-quotes = usa comillas rectas "
content-advice-code-fence = quita las líneas ```, que vinieron con el texto pegado
content-advice-no-break-space = la línea tiene un espacio de no separación, así que vuelve a escribir sus espacios
content-advice-unit = si es un número, quita la unidad

content-road-repeated-point = repite el punto anterior (la vuelta se cierra sola); quita uno de los dos
content-road-corners-overlap = redondear las curvas de aquí al punto { $next } requiere { $needed } m, pero están a { $apart } m; usa un radio menor
content-road-too-tight = la curva es demasiado cerrada: en una carretera de { $width } m de ancho, dale un radio de { $radius } m o más
content-road-too-steep = la carretera es demasiado empinada: en esta superficie puede subir un { $percent } % como máximo
content-road-sharp-crest = el rasante o la hondonada son muy bruscos; reparte el cambio de altura en más carretera
content-road-sudden-banking = el peralte cambia más de 1° por metro; separa más los puntos
content-road-sudden-width = el ancho cambia demasiado de golpe; separa más los puntos
content-road-stunt-needs-straight = un hueco o un rizo necesita { $length } m de carretera recta y llana alrededor de su punto
content-road-wall-ride-needs-arc = una curva de pared necesita una curva con `radius`, con un arco de al menos { $length } m
content-road-stunt-too-near = la acrobacia está muy cerca de la parrilla, del final de la carretera, de un túnel o de otra acrobacia; aléjala
content-road-too-much-land = a esta altura, la pista tiene más de { $limit } km² de terreno; acorta la carretera o reduce `reach`
content-road-arena-too-large = a esta altura, el borde de la arena mide más de { $limit } m
content-road-knot = aquí se juntan demasiados tramos
content-road-runs-into-itself = la carretera choca consigo misma cerca del punto { $other }; separa los dos tramos { $apart } m, de centro a centro, o sube uno { $headroom } m sobre el otro para hacer un puente

content-text-too-large = ocupa más de { $size }
content-text-not-unicode = la línea { $line } no es texto Unicode; guarda el archivo como UTF-8

content-edit-no-such-point = ese punto no está en la pista
content-edit-id-in-use = ese punto ya está en la pista
content-edit-no-such-item = ese elemento no está en la pista
content-edit-item-id-in-use = ese elemento ya está en la pista
content-edit-misfit = ese cambio no encaja en esta pista
content-edit-scattered-paths = los caminos no se pueden editar hasta que los puntos de cada uno estén justo debajo de él en el archivo
content-edit-point-count = una pista debe tener de { $least } a { $most } puntos
content-edit-too-much-at-once = son demasiados cambios a la vez al construir en grupo
content-edit-changed-since = alguien más lo cambió después
content-edit-not-allowed = el anfitrión no te dio permiso para editar
content-edit-key = `{ $key }` { $problem }
