school-title = Escuela de pilotos
school-passed-count = { $passed } de { $count } superadas
school-about = Ocho lecciones de menos de un minuto, en el orden que quieras. Al final, la escuela te sugiere ayudas y rivales a tu medida.
school-lesson-number = Lección { $number } de { $count }
school-not-tried = Nueva
school-not-passed = Sin superar

lesson-name = { $lesson ->
   *[braking] La frenada
    [line] La trazada
    [slide] El derrape
    [gravel] La grava
    [rain] La lluvia
    [jump] El salto
    [passing] Adelantar
    [ball] El balón
}
lesson-goal = { $lesson ->
   *[braking] Detente entre los conos.
    [line] Pasa cerca de los conos en cada curva.
    [slide] Controla los dos derrapes.
    [gravel] No te salgas de la grava.
    [rain] No te salgas de la pista mojada.
    [jump] Salta el hueco y aterriza plano.
    [passing] Adelanta a los tres autos sin tocarlos.
    [ball] Marca un gol.
}
lesson-briefing = { $lesson ->
   *[braking] Ve a fondo y detente entre los conos, antes de la meta. Frena una sola vez y no sueltes: un auto rápido necesita más espacio del que crees.
    [line] Entra en cada curva por fuera, pasa cerca de los conos de dentro y deja que el auto se abra otra vez. Ese punto más cercano es el vértice, y esta trazada es la más rápida.
    [slide] En cada par de banderas, la cola de tu auto recibe un empujón, y ninguna ayuda lo corregirá. Gira hacia donde quieres ir, y suelta en cuanto el auto vuelva.
    [gravel] La grava agarra poco, así que el auto se va hacia fuera. Frena mientras vas recto, y gira antes de lo que te parezca.
    [rain] En mojado, un auto necesita mucho más espacio para parar. Frena pronto y en línea recta, y espera a que la curva se abra para acelerar.
    [jump] Toma la rampa rápido y recto. En el aire, no toques el freno ni el volante: frenar hunde la parte delantera.
    [passing] Acércate a cada auto, ábrete con tiempo y déjale espacio al pasar. No cambian de trazada, así que elige el lado con más pista.
    [ball] El balón sale hacia el lado contrario de donde lo golpeas. Ábrete hasta que quede entre la portería y tú, y ve directo hacia él.
}

school-start = Empezar
school-ghost-shows = El fantasma te enseña
school-keys = Tus controles
school-times = Tiempos a batir
school-best = Tu récord: { $time }
school-brake-both = Frenar (las dos a la vez)

prompt-go = Mantén para avanzar
prompt-full-throttle = A fondo
prompt-ready-to-brake = Prepárate para frenar
prompt-brake = ¡Frena!
prompt-keep-left = Por la izquierda
prompt-keep-right = Por la derecha
prompt-turn-left = Gira a la izquierda
prompt-turn-right = Gira a la derecha
prompt-accelerate = Acelera
prompt-ready-to-slide = Prepárate para girar
prompt-catch-left = ¡A la izquierda!
prompt-catch-right = ¡A la derecha!
prompt-straighten = Endereza
prompt-hands-off = Ni freno ni volante
prompt-pull-out-left = Pasa por la izquierda
prompt-pull-out-right = Pasa por la derecha
prompt-hold-line = Mantén la trazada
prompt-swing-out-left = Ábrete a la izquierda
prompt-swing-out-right = Ábrete a la derecha
prompt-shoot = Apunta al balón

school-passed = Superada
school-failed = Todavía no
school-new-best = Tu mejor tiempo
school-try-again = Reintentar
school-next-lesson = Siguiente lección
school-skip-lesson = Saltar lección
school-watch-ghost = Ver al fantasma
school-all-lessons = Todas las lecciones
school-finish = Ver cómo te fue
school-map-you = Tú
school-map-ghost = Fantasma
school-map-braking = Frenada
school-beat-the-ghost = Igualaste o superaste al fantasma. Aquí no queda nada que enseñarte.
school-behind-the-ghost = Sin errores, a { $seconds } s del fantasma.
school-too-slow = Sin errores, pero faltó velocidad: se supera con { $time }.

mistake-stood-still = Te detuviste antes del final.
mistake-out-of-time = Se acabó el tiempo.
mistake-wrong-way = Fuiste en sentido contrario.
mistake-never-braked = No frenaste.
mistake-never-braked-for-corner = No frenaste para la curva { $corner }.
mistake-braked-late = Frenaste { $distance } tarde.
mistake-braked-late-for-corner = Frenaste { $distance } tarde para la curva { $corner }.
mistake-braked-too-little = Frenaste a tiempo, pero con poca fuerza.
mistake-braked-too-little-for-corner = Frenaste a tiempo para la curva { $corner }, pero no lo suficiente.
mistake-stopped-short = Te detuviste { $distance } antes de los conos.
mistake-missed-apex = Pasaste a { $distance } del vértice de la curva { $corner }.
mistake-ran-wide = Te abriste demasiado en la curva { $corner }.
mistake-cut-inside = Te saliste por dentro en la curva { $corner }.
mistake-left-the-road = { $side ->
   *[left] Te saliste por la izquierda después de { $distance }.
    [right] Te saliste por la derecha después de { $distance }.
}
mistake-spun = Hiciste un trompo.
mistake-spun-in-corner = Hiciste un trompo en la curva { $corner }.
mistake-slide-ignored = No giraste para controlar el derrape { $slide }.
mistake-steered-against-slide = Giraste hacia el lado equivocado en el derrape { $slide }.
mistake-slide-caught-late = Tardaste { $seconds } s en reaccionar al derrape { $slide }.
mistake-slide-overcorrected = Giraste demasiado tiempo en el derrape { $slide }, y el auto se fue al otro lado.
mistake-fell-short = Despegaste a { $speed } { $unit } y no llegaste. El fantasma pasa a { $ghost } { $unit }.
mistake-landed-nose-first = Aterrizaste de punta, con { $degrees }° de inclinación.
mistake-landed-sideways = Aterrizaste de lado, con { $degrees }° de giro.
mistake-hit-car-ahead = Chocaste con el auto de delante, yendo { $speed } { $unit } más rápido que él.
mistake-hit-car-alongside = { $side ->
   *[left] Tocaste el auto de tu izquierda.
    [right] Tocaste el auto de tu derecha.
}
mistake-still-behind = En la meta aún ibas { $distance } por detrás.
mistake-missed-ball = Pasaste a { $distance } del balón.
mistake-shot-wide = { $side ->
   *[left] Golpeaste el balón por su derecha, y pasó { $distance } a la izquierda de la portería.
    [right] Golpeaste el balón por su izquierda, y pasó { $distance } a la derecha de la portería.
}
mistake-shot-backwards = Golpeaste el balón por el lado equivocado, y se alejó de la portería.

tip-keep-going = Mantén el acelerador y sigue al fantasma.
tip-brake-sooner = Frena en cuanto lo diga el aviso, y no sueltes.
tip-brake-longer = Mantén el freno hasta que cambie el aviso.
tip-brake-later = Sigue acelerando hasta que el aviso diga que frenes.
tip-aim-for-cones = Entra por fuera, gira antes y apunta a los conos.
tip-turn-sooner = Gira antes, y no aceleres hasta que la curva se abra.
tip-turn-later = Espera un poco más antes de girar.
tip-steer-gently = En las rectas, corrige con toques cortos.
tip-one-thing = Termina de frenar antes de girar, y gira con más suavidad.
tip-catch-slide = { $side ->
   *[left] El auto apuntó a la derecha, así que gira enseguida a la izquierda.
    [right] El auto apuntó a la izquierda, así que gira enseguida a la derecha.
}
tip-be-ready = El empujón llega en las banderas. Prepárate.
tip-let-go = Suelta en cuanto el auto empiece a enderezarse.
tip-more-speed = Mantén el acelerador hasta la rampa.
tip-no-brake-in-air = Frenar en el aire hunde la parte delantera. Primero aterriza, luego frena.
tip-no-steering-in-air = Alinéate antes de la rampa, y no gires en el aire.
tip-pull-out-sooner = Ábrete cuando aún queden unos autos de distancia.
tip-leave-room = Deja más espacio, y vuelve solo cuando vayas bien por delante.
tip-keep-speed = Sigue acelerando, y rodéalos.
tip-slow-to-aim = Llega más despacio, y apunta el auto al balón.
tip-get-behind-ball = Ábrete más, hasta que el balón quede entre la portería y tú.

loss-braked-early = Frenaste { $distance } antes que el fantasma.
loss-braked-early-for-corner = Perdiste más en la curva { $corner }, donde frenaste { $distance } antes que el fantasma.
loss-slow-in-corner = Perdiste más en la curva { $corner }, donde el fantasma va { $speed } { $unit } más rápido.
loss-off-throttle = Estuviste sin acelerar { $seconds } s más que el fantasma.
loss-touches = { $count ->
    [one] Necesitaste { $count } toque. El fantasma necesita menos.
   *[other] Necesitaste { $count } toques. El fantasma necesita menos.
}
loss-slow-shot = El tiro del fantasma va { $speed } { $unit } más rápido. Usa el turbo.
loss-longer-way = Recorriste { $distance } más que el fantasma.

advice-title = El consejo de la escuela
advice-after-school = Por tus lecciones, te irán bien las ayudas en «{ $aids }» y los rivales en «{ $level }».
advice-harder = Llevas tres victorias seguidas. Prueba con rivales en «{ $level }».
advice-easier = Los rivales se escaparon tres veces seguidas. En «{ $level }», la carrera sería más reñida.
advice-fewer-aids = Llevas tres victorias seguidas. Ya puedes poner las ayudas en «{ $aids }».
advice-more-aids = Tus tres últimas carreras fueron duras. Con las ayudas en «{ $aids }» te saldrías menos.
advice-use-both = Aplicar
advice-use-level = Rivales en «{ $level }»
advice-use-aids = Ayudas en «{ $aids }»
advice-dismiss = No, gracias
advice-in-use = Estos son ahora tus ajustes.
