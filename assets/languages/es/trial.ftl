medal-name = { $medal ->
   *[bronze] Bronce
    [silver] Plata
    [gold] Oro
    [platinum] Platino
}
medal-initial = { $medal ->
   *[bronze] B
    [silver] P
    [gold] O
    [platinum] Pt
}
medal-won = { $medal ->
   *[bronze] Medalla de bronce
    [silver] Medalla de plata
    [gold] Medalla de oro
    [platinum] Medalla de platino
}
medal-count = { $medal ->
   *[bronze] { $count } de bronce
    [silver] { $count } de plata
    [gold] { $count } de oro
    [platinum] { $count } de platino
}
medal-next = { $medal ->
   *[bronze] A { $seconds } s del bronce
    [silver] A { $seconds } s de la plata
    [gold] A { $seconds } s del oro
    [platinum] A { $seconds } s del platino
}

trial-run-up = Impulso
trial-your-best = Tu récord
trial-best-so-far = Mejor por ahora
trial-sector-short = S{ $number }
trial-clock-starts = El reloj arranca en la línea
trial-lap-cut = Atajo: no contará
trial-target = Objetivo
trial-sector = Sector { $number }
trial-best = Mejor
trial-cut = Atajo
trial-again = Otra vez
trial-not-in-arena = { $name } es una arena, donde no se cronometra.
trial-restart = Reiniciar
trial-change = Cambiar prueba
trial-lap = { $kind ->
   *[circuit] Vuelta
    [sprint] Pasada
}
trial-no-laps = { $kind ->
   *[circuit] Aún no hay vueltas completas.
    [sprint] Aún no hay pasadas completas.
}
trial-next-medal = Próxima medalla
trial-no-ghost = Ninguno
trial-ghost-friend = La vuelta de { $name } en { $time }.
trial-about = { $kind ->
   *[circuit] Tú contra el reloj, tantas vueltas como quieras.
    [sprint] Tú contra el reloj, desde cero hasta la meta.
}
trial-start = Empezar
trial-medals = Medallas
trial-no-medals = La IA no logra completar esta pista con este auto sin atajar, así que aquí no hay medallas.
trial-medals-coming = { $kind ->
   *[circuit] La IA está dando las vueltas a batir
    [sprint] La IA está marcando los tiempos a batir
}
trial-medals-about = { $kind ->
   *[circuit] Cada una es una vuelta de la IA
    [sprint] Cada una es una pasada de la IA
}
trial-medals-all-won = Las cuatro son tuyas
trial-ghost = Fantasma
trial-open-ghost = Retar a un amigo
trial-ghost-medal = { $kind ->
   *[circuit] La vuelta de la IA para tu próxima medalla.
    [sprint] La pasada de la IA para tu próxima medalla.
}
trial-ghost-none = { $kind ->
   *[circuit] La pista vacía. La diferencia sigue siendo con tu mejor vuelta.
    [sprint] La pista vacía. La diferencia sigue siendo con tu mejor pasada.
}
trial-ghost-best = { $kind ->
   *[circuit] Tu mejor vuelta, hasta que la superes.
    [sprint] Tu mejor pasada, hasta que la superes.
}
trial-ghost-first = { $kind ->
   *[circuit] Tu primera vuelta será el fantasma, y luego cada una mejor.
    [sprint] Tu primera pasada será el fantasma, y luego cada una mejor.
}

records-item = { $track }, { $car }
records-old-times = Tiempos antiguos
records-old-times-about = Ya no se pueden comparar.
records-about = Mejores vueltas y pasadas, en contrarreloj y en carrera.
records-first-player = Jugador 1

old-times-reverse = { $track }, al revés
old-times-item = Tiempo antiguo { $number }
old-times-physics = La física cambió
old-times-track = La pista cambió
old-times-car = El auto cambió
old-times-track-file = El archivo de la pista cambió o no está
old-times-car-file = El archivo del auto cambió o no está
old-times-why = Motivo
