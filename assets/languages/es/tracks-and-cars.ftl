track-name = { $id ->
    [bigair] Salto de Fe
    [bowl] La Polvareda
    [docks] Los Muelles
    [dunes] Tres Caminos
    [farm] La Cosecha
    [harbour] Calles del Puerto
    [hillclimb] Paso del Águila
    [kartway] Karting Gaviota
    [lighthouse] Punta del Faro
    [orchard] Parque del Huerto
    [pinewood] Tramo del Pinar
    [quarry] Cantera Roja
    [skyway] Ruta del Cielo
    [speedbowl] Óvalo de la Meseta
    [stadium] El Estadio
    [summit] Col du Loup
    [test] Óvalo de Pruebas
    [viaduct] Bosque del Viaducto
   *[other] { $written }
}
track-description = { $id ->
    [bigair] Acrobacias sobre el cañón: tres huecos, cada uno más ancho. Pisa las placas y vuela recto.
    [bowl] Una arena: una olla de tierra con un montículo en el centro, donde todos se encuentran.
    [docks] Una arena: un patio de carga con rampas, cajas y rincones para esconderse.
    [dunes] Una travesía del desierto. Sigue la carretera, toma el camino viejo o cruza las dunas.
    [farm] Mitad camino y mitad campo, sin vallas y con mucho heno que embestir.
    [harbour] Un circuito urbano entre muros, con esquinas y un túnel. No hay margen de error.
    [hillclimb] Una subida de montaña: siete horquillas, un túnel y 240 m de ascenso hasta la cima.
    [kartway] Una pista de karts: 800 m de curvas entre neumáticos. Cabe cualquier auto, pero por poco.
    [lighthouse] Curvas rápidas por el acantilado hasta una horquilla en el cabo, y bajada al puerto.
    [orchard] Ancha, fluida y fácil, sobre una colina suave. Ideal para empezar.
    [pinewood] Un camino estrecho de tierra entre árboles, con rasantes ciegos y un vado. Atiende a las notas.
    [quarry] Grava suelta, curvas enlazadas y un gran salto. Trae el auto de rally.
    [skyway] Acrobacias sobre el mar: dos rizos completos y dos curvas de pared. No levantes el pie.
    [speedbowl] Mucho peralte y largas rectas en el desierto. Aprovecha el rebufo y adelanta en la frenada.
    [stadium] Una arena: un campo llano rodeado por un muro, sin obstáculos.
    [summit] Cuatro horquillas montaña arriba, nieve en la cima y una larga bajada.
    [test] Dos curvas peraltadas y nada más.
    [viaduct] Un ocho por el bosque: bajo el puente, por la larga espiral y de vuelta por encima.
   *[other] { $written }
}
car-name = { $id ->
    [formula] Swift FX
    [gt] Condor GT
    [hatchback] Terrier S
    [kart] Gnat K1
    [muscle] Bison 440
    [pickup] Ibex XT
    [rally] Stoat RX
    [roadster] Wren
   *[other] { $written }
}
car-description = { $id ->
    [formula] Un monoplaza con alerones. Cuanto más rápido vas, más agarra.
    [gt] Un V8 de tracción trasera. Frena pronto, endereza el volante y déjalo volar.
    [hatchback] Un compacto de tracción delantera. Suelta para entrar en curva y acelera para enderezar.
    [kart] Un kart. Va justo adonde apuntas, pero es lento en las rectas.
    [muscle] Mucha fuerza y pocos frenos. Frena pronto y disfruta de un derrape largo.
    [pickup] Una camioneta de suspensión larga y blanda. Se inclina en curva y aguanta cualquier salto.
    [rally] Tracción total y suspensión larga. Toma las curvas de lado y adora la grava.
    [roadster] Un descapotable ligero, ágil y noble: mantén la velocidad en las curvas.
   *[other] { $written }
}
