profile-title = Perfil
profile-about = Lo que has conducido y ganado en este equipo.
profile-distance = Distancia recorrida
profile-matches = Partidas
profile-wins = Victorias
profile-podiums = Podios
profile-tour = Gira
profile-school = Escuela de pilotos
profile-stars = { $most ->
    [one] { $stars } de { $most } estrella
   *[other] { $stars } de { $most } estrellas
}
profile-lessons = { $most ->
    [one] { $passed } de { $most } lección
   *[other] { $passed } de { $most } lecciones
}
profile-records = Récords: { $count }
profile-no-records = Completa una vuelta para marcar un récord. Vence a un fantasma en una contrarreloj para ganar una medalla.
profile-counting = Contando tus medallas: { $done } de { $count } récords
profile-latest-record = Último récord: { $time } en { $track }
profile-friends = Amigos
profile-no-friends = Juega contra alguien en pantalla dividida o en red, y el marcador se guardará aquí.
profile-host = Crear sala
profile-score-column = Tú – rival
profile-friend-item = { $name }: victorias { $won }, derrotas { $lost }
profile-friend-here = En esta pantalla
profile-friend-drawn = Empates: { $count }
profile-friend-together = En equipo: { $count }
profile-friend-public = De salas públicas

praise-first-win = ¡Ganaste al primer intento!
praise-fastest-lap = Diste la vuelta más rápida de todas.
praise-places = { $places ->
    [one] Ganaste { $places } puesto desde la salida.
   *[other] Ganaste { $places } puestos desde la salida.
}
praise-clean = Una carrera limpia: sin tocar un muro ni necesitar rescate.
praise-lap-beats = { $drivers ->
    [one] Tu mejor vuelta superó la de { $drivers } piloto.
   *[other] Tu mejor vuelta superó las de { $drivers } pilotos.
}
praise-lap-close = Tu mejor vuelta quedó a solo { $seconds } s de la de quien ganó.
praise-team = Ayudaste a ganar a tu equipo.
praise-beat = { $drivers ->
    [one] Terminaste por delante de { $drivers } piloto.
   *[other] Terminaste por delante de { $drivers } pilotos.
}
praise-finished = Llegaste a la meta, y alcanzaste { $speed } { $unit } por el camino.
praise-distance = Recorriste { $distance }, y alcanzaste { $speed } { $unit }.

score-lead = Le ganas a { $name } por { $won } a { $lost }.
score-trail = { $name } te gana por { $lost } a { $won }.
score-level = Empatas con { $name }, { $won } a { $won }.

next-rematch = Revancha
next-rematch-why = Juega otra vez contra { $name }, en el mismo modo y la misma pista.
next-rematch-guest-why = Avisa que quieres jugar otra vez contra { $name }.
next-series = Jugar otra vez
next-series-why = Las mismas rondas, con una tabla de puntos nueva.
next-round = Siguiente ronda
next-round-ready = Listo
next-round-why = Siguiente ronda: { $mode }, { $track }.
next-mode = Probar { $mode }
next-mode-why = Aún no has jugado a { $mode }. { $about }
next-track = Ir a { $track }
next-track-why = Aún no has corrido en { $track }.
next-any-track-why = La siguiente de la lista es { $track }.
next-vote = Votar por ella
next-vote-why = Aún no has corrido en { $track }. Vota por ella y marca «Listo».
next-ready = ¡Otra más!
next-ready-why = Avisa que quieres jugar la próxima partida.
next-medal = { $medal ->
   *[bronze] Ir por el bronce
    [silver] Ir por la plata
    [gold] Ir por el oro
    [platinum] Ir por el platino
}
next-medal-why = Tu récord aquí está a { $seconds } s de la próxima medalla. Persigue a su fantasma en una contrarreloj.
next-trial = Ir por una medalla
next-trial-why = Corre a solas en esta pista y persigue a un fantasma para ganar una medalla.
next-lesson = Hacer la lección
next-lesson-why = La lección «{ $lesson }» de la escuela de pilotos dura menos de un minuto, y un fantasma te enseña cómo.
next-tour = Abrir la gira
next-tour-why = La próxima prueba de la gira es { $event }. Sus estrellas dan pinturas y bocinas.

chart-finished = Meta
chart-title = { $kind ->
   *[circuit] Vuelta { $number }
    [sprint] Pasada { $number }
}
chart-you = Tú
chart-your-best = Tu récord
chart-speed = Velocidad, { $unit }
chart-gap = Diferencia con el fantasma, segundos
chart-behind = Detrás
chart-ahead = Delante
chart-costliest = Dónde perdiste tiempo
chart-slowest = Tus curvas más lentas
chart-nothing-lost = Ninguna curva te costó tiempo frente a este fantasma.
chart-no-corners = Esta pista no tiene curvas.
chart-no-ghost = No había fantasma. La próxima se comparará con tu récord.
chart-corner = { $shape ->
    [hairpin-left] Curva { $number }, horquilla izquierda
    [hairpin-right] Curva { $number }, horquilla derecha
    [tight-left] Curva { $number }, izquierda cerrada
    [tight-right] Curva { $number }, derecha cerrada
    [fast-left] Curva { $number }, izquierda rápida
    [fast-right] Curva { $number }, derecha rápida
   *[left] Curva { $number }, izquierda
    [right] Curva { $number }, derecha
}
chart-seconds = { $seconds } s
chart-stopped = Casi te detuviste
chart-slower = { $speed } { $unit } menos en tu punto más lento
chart-way-in = Frenaste antes que el fantasma
chart-way-out = El fantasma salió más rápido
chart-longer-way = Buena velocidad, pero trazada más larga
chart-lowest-speed = Bajaste a { $speed } { $unit }
