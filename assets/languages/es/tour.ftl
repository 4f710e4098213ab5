tour-title = Gira
tour-subtitle = Corre las pruebas en el orden que quieras. Las estrellas dan pinturas y bocinas.
tour-stars-of = { $stars } / { $most }
tour-with-stars = { $name }. Estrellas: { $stars } de { $most }.
tour-start = Empezar prueba
tour-rival = Tu rival
tour-difficulty = Dificultad
tour-goals = Estrellas
tour-seconds = { $seconds } s
tour-in-reverse = { $track }, al revés
tour-full-damage = Los choques dañan el auto
tour-prizes = Premios
tour-next-prize = { $stars ->
    [one] Una estrella más para:
   *[other] { $stars } estrellas más para:
}
tour-all-prizes = Ganaste todos los premios.

tour-goal-finish = { $mode ->
    [football] Juega hasta el final
   *[other] Llega a la meta
}
tour-goal-place = Termina en el top { $place }
tour-goal-win = Gana
tour-goal-margin = Gana por { $seconds } s
tour-goal-clean = Gana sin tocar un muro y sin rescates
tour-goal-score = { $mode ->
    [tag] Gana con { $score } s de corona
   *[other] Gana con { $score } puntos
}
tour-goal-lap = Da una vuelta en { $time }
tour-goal-goals = { $goals ->
    [one] Marca un gol
   *[other] Marca { $goals } goles
}
tour-goal-lead = { $goals ->
    [one] Gana por un gol
   *[other] Gana por { $goals } goles
}

tour-won = { $stars ->
    [0] Sin estrellas esta vez
    [1] Una estrella
    [2] Dos estrellas
   *[other] ¡Las tres estrellas!
}
tour-new-best = Tu mejor resultado aquí
tour-best-stays = { $stars ->
    [one] Conservas la estrella que ya tenías.
   *[other] Conservas las { $stars } estrellas que ya tenías.
}
tour-cup-complete = ¡Tienes todas las estrellas de esta copa!
tour-complete = ¡Tienes todas las estrellas de la gira!
tour-new-prize = ¡Ganaste un premio!
tour-next-event = Siguiente prueba
tour-try-again = Reintentar
tour-back = Volver a la gira

prize-pattern = Diseño: { $name }
prize-foil = Acabado: { $name }
prize-horn = Bocina: { $name }
paint-page = Página
paint-page-paint = Pintura
paint-page-prizes = Premios y bocinas
paint-rivals = Diseños de rivales
paint-own-pattern = El tuyo
paint-rivals-colours = Usar también sus colores
paint-foil = Acabado
paint-horn = Bocina
paint-sound-horn = Tocar la bocina
paint-prizes-hint = Prueba lo que quieras, y quédate con lo que ganes. Tus estrellas de la gira: { $stars }
paint-only-trying = Solo lo estás probando. Gana estrellas en la gira para quedártelo: tienes { $stars } de { $price }.

foil-none = Pintura
foil-chrome = Cromo
foil-gold = Oro
foil-blue-neon = Neón azul
foil-pink-neon = Neón rosa

horn-standard = Normal
horn-duck = Pato
horn-bell = Timbre de bici
horn-klaxon = Auto antiguo
horn-siren = Sirena
horn-ship = Barco
horn-fanfare = Fanfarria

tour-cup-name = { $id ->
    [sunday] Copa del Domingo
    [county] Copa del Campo
    [dust] Copa del Polvo
    [coast] Copa de la Costa
    [storm] Copa Tormenta
    [midnight] Copa Medianoche
    [masters] Copa de Maestros
    [champions] Copa de Campeones
   *[other] { $written }
}

tour-event-name = { $id ->
    [first-laps] Primeras vueltas
    [pocket-rockets] Minicohetes
    [hay-fever] Fiebre del heno
    [kickabout] Partidito
    [sea-air] Brisa marina
    [into-the-woods] Bosque adentro
    [last-one-out] El último, fuera
    [finders-keepers] Corona sin dueño
    [april-showers] Abril, aguas mil
    [slipstream] A rebufo
    [gravel-rash] Lluvia de grava
    [short-cut] El atajo
    [scrapyard] Pura chatarra
    [sideways] De costado
    [mind-the-gap] Ojo con el hueco
    [against-the-clock] Contra el reloj
    [loop-the-loop] Rizar el rizo
    [round-and-round] Vueltas y vueltas
    [dockside-match] Gol en el muelle
    [cliffhanger] Al borde del abismo
    [puddle-jumping] Saltacharcos
    [mud-bath] Baño de barro
    [slippery-crown] Corona resbalosa
    [whiteout] Todo blanco
    [four-seasons] Cuatro estaciones
    [street-lights] Luces de ciudad
    [night-owl] Ave nocturna
    [smoke-signals] Señales de humo
    [lights-out] Apagón
    [afterburner] A todo gas
    [open-wheels] Ruedas al aire
    [flying-lap] Vuelta lanzada
    [cup-final] Final de copa
    [handle-with-care] Cuidado: frágil
    [musical-chairs] Juego de las sillas
    [desert-dash] Fuga en el desierto
    [high-wire] En la cuerda floja
    [king-of-the-hill] Rey de la montaña
    [crown-jewels] Joyas de la corona
    [grand-final] Gran final
   *[other] { $written }
}

tour-rival-about = { $id ->
    [pip] Saluda a todos, incluso mientras lo adelantan.
    [bruno] Cree que un auto con abolladuras es más interesante.
    [juno] Busca primero el atajo, y luego la carretera.
    [odile] Nunca ha tenido prisa, y nunca ha llegado tarde.
    [mika] Duerme todo el día, y despierta cuando se encienden las luces.
    [vera] Ganó la gira tres veces, y guarda cucharas en las copas.
   *[other] { $written }
}
