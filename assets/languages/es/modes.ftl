mode-name = { $mode ->
   *[race] Carrera
    [trackday] Tandas libres
    [timetrial] Contrarreloj
    [knockout] Eliminación
    [stage] Tramo de rally
    [timeattack] Mejor tiempo
    [rounds] Rondas
    [football] Fútbol
    [derby] Demolición
    [tag] La corona
    [drift] Derrapes
}

mode-description = { $mode ->
   *[race] De la parrilla a la bandera.
    [trackday] Entra y sal. Gana la mejor vuelta.
    [knockout] Tras cada vuelta, los últimos quedan fuera.
    [stage] De uno en uno. Gana el menor tiempo.
    [timeattack] Inténtalo cuanto quieras hasta el final: gana el mejor tiempo.
    [rounds] Suma suficientes puntos en carreras cortas y gana una más.
    [football] Mete el balón en la portería rival.
    [derby] Embiste hasta que solo quede tu auto. Las puertas son el punto débil.
    [tag] Toca el auto con la corona para robarla, y tenla más tiempo que nadie.
    [drift] Derrapa rápido, cruzado y cerca de los muros, sin tocarlos.
}

results-length = { $mode ->
   *[race] { lap-count }
    [knockout] { mode-name }, { lap-count }
    [stage] { mode-name }
}

results-time-column = { $mode ->
   *[race] Tiempo
    [trackday] Diferencia
    [timeattack] Diferencia
    [rounds] Puntuación
    [football] Goles
    [derby] Daño causado
    [tag] Segundos
    [drift] Puntuación
}

results-second-column = { $mode ->
   *[football] { "" }
    [rounds] { best-lap }
}

results-winner = { $mode ->
   *[race] Victoria para
    [trackday] Mejor tiempo
}

results-you-won = { $mode ->
   *[race] Ganaste
    [trackday] Hiciste el mejor tiempo
}

results-your-place = { $mode ->
   *[race] Tu puesto
    [trackday] Puesto de tu mejor vuelta
    [timeattack] Puesto de tu mejor tiempo
}

results-again = { $mode ->
   *[race] Otra carrera
    [trackday] Otra vez
    [stage] Otra vez
    [timeattack] Otra vez
    [rounds] Otra partida
    [football] Otra partida
    [derby] Otra partida
    [tag] Otra partida
    [drift] Otra partida
}

change-race = { $mode ->
   *[race] Cambiar carrera
    [timeattack] Cambiar partida
    [rounds] Cambiar partida
    [football] Cambiar partida
    [derby] Cambiar partida
    [tag] Cambiar partida
    [drift] Cambiar partida
    [trackday] Volver a la sala
}

replays-kind = { $mode ->
   *[race] { $drivers ->
        [one] Carrera de { $drivers } auto
       *[other] Carrera de { $drivers } autos
    }
    [knockout] { $drivers ->
        [one] Eliminación de { $drivers } auto
       *[other] Eliminación de { $drivers } autos
    }
    [trackday] { $drivers ->
        [one] Tandas de { $drivers } piloto
       *[other] Tandas de { $drivers } pilotos
    }
    [stage] { $drivers ->
        [one] Tramo de { $drivers } auto
       *[other] Tramo de { $drivers } autos
    }
    [timetrial] { mode-name }
    [timeattack] { mode-name }
    [rounds] { mode-name }
    [football] { mode-name }
    [derby] { mode-name }
    [tag] { mode-name }
    [drift] { mode-name }
}

replays-length = { $mode ->
   *[race] { lap-count }
    [trackday] { $minutes } min
    [timeattack] { $minutes } min
    [rounds] { $minutes } min
    [football] { $minutes } min
    [derby] { $minutes } min
    [tag] { $minutes } min
    [drift] { $minutes } min
}

pause-goes-on = { $mode ->
   *[race] La carrera sigue mientras tanto.
    [trackday] Las tandas siguen mientras tanto.
    [timeattack] La partida sigue mientras tanto.
    [rounds] La partida sigue mientras tanto.
    [football] La partida sigue mientras tanto.
    [derby] La partida sigue mientras tanto.
    [tag] La partida sigue mientras tanto.
    [drift] La partida sigue mientras tanto.
}

pause-restart = { $mode ->
   *[race] Reiniciar carrera
    [trackday] Empezar de nuevo
    [timeattack] Reiniciar partida
    [rounds] Reiniciar partida
    [football] Reiniciar partida
    [derby] Reiniciar partida
    [tag] Reiniciar partida
    [drift] Reiniciar partida
}

pause-end = { $mode ->
   *[race] Terminar carrera
    [trackday] Terminar tandas
    [timeattack] Terminar partida
    [rounds] Terminar partida
    [football] Terminar partida
    [derby] Terminar partida
    [tag] Terminar partida
    [drift] Terminar partida
}

pause-leave = { $mode ->
   *[race] Dejar la carrera
    [trackday] Dejar las tandas
    [timeattack] Dejar la partida
    [rounds] Dejar la partida
    [football] Dejar la partida
    [derby] Dejar la partida
    [tag] Dejar la partida
    [drift] Dejar la partida
}

pause-restart-question = { $mode ->
   *[race] ¿Reiniciar la carrera?
    [trackday] ¿Empezar de nuevo?
    [timeattack] ¿Reiniciar la partida?
    [rounds] ¿Reiniciar la partida?
    [football] ¿Reiniciar la partida?
    [derby] ¿Reiniciar la partida?
    [tag] ¿Reiniciar la partida?
    [drift] ¿Reiniciar la partida?
}

pause-end-question = { $mode ->
   *[race] ¿Terminar la carrera?
    [trackday] ¿Terminar las tandas?
    [timeattack] ¿Terminar la partida?
    [rounds] ¿Terminar la partida?
    [football] ¿Terminar la partida?
    [derby] ¿Terminar la partida?
    [tag] ¿Terminar la partida?
    [drift] ¿Terminar la partida?
}

pause-change-question = { $mode ->
   *[race] ¿Cambiar de carrera?
    [trackday] ¿Volver a la sala?
    [timeattack] ¿Cambiar de partida?
    [rounds] ¿Cambiar de partida?
    [football] ¿Cambiar de partida?
    [derby] ¿Cambiar de partida?
    [tag] ¿Cambiar de partida?
    [drift] ¿Cambiar de partida?
}

pause-leave-question = { $mode ->
   *[race] ¿Dejar la carrera?
    [trackday] ¿Dejar las tandas?
    [timeattack] ¿Dejar la partida?
    [rounds] ¿Dejar la partida?
    [football] ¿Dejar la partida?
    [derby] ¿Dejar la partida?
    [tag] ¿Dejar la partida?
    [drift] ¿Dejar la partida?
}

pause-stops-everyone = { $mode ->
   *[race] La carrera se detiene para todos.
    [trackday] Las tandas se detienen para todos.
    [timeattack] La partida se detiene para todos.
    [rounds] La partida se detiene para todos.
    [football] La partida se detiene para todos.
    [derby] La partida se detiene para todos.
    [tag] La partida se detiene para todos.
    [drift] La partida se detiene para todos.
}

pause-nobody-scores = { $mode ->
   *[race] Nadie suma puntos.
    [trackday] Se borra su tabla. Todos conservan sus récords.
}

loading-next = { $mode ->
   *[race] Próxima carrera
    [trackday] { mode-name }
}

loading-laps = { $mode ->
   *[race] { $laps }
    [trackday] Libre
}

lobby-split-title = { $mode ->
   *[race] Carrera a pantalla dividida
    [trackday] { mode-name }
    [timeattack] { mode-name }
    [rounds] { mode-name }
    [football] { mode-name }
    [derby] { mode-name }
    [tag] { mode-name }
    [drift] { mode-name }
}

lobby-solo-title = { $mode ->
   *[race] Carrera local
    [stage] { mode-name }
    [knockout] { mode-name }
    [trackday] { mode-name }
    [timeattack] { mode-name }
    [rounds] { mode-name }
    [football] { mode-name }
    [derby] { mode-name }
    [tag] { mode-name }
    [drift] { mode-name }
}

lobby-counting-down = { $mode ->
   *[race] { lobby-ready-count }. Todos entran en la carrera, listos o no.
    [trackday] { lobby-ready-count }. Todos entran en las tandas, listos o no.
    [timeattack] { lobby-ready-count }. Todos entran en la partida, listos o no.
    [rounds] { lobby-ready-count }. Todos entran en la partida, listos o no.
    [football] { lobby-ready-count }. Todos entran en la partida, listos o no.
    [derby] { lobby-ready-count }. Todos entran en la partida, listos o no.
    [tag] { lobby-ready-count }. Todos entran en la partida, listos o no.
    [drift] { lobby-ready-count }. Todos entran en la partida, listos o no.
}

lobby-server-waits = { $mode ->
   *[race] { lobby-ready-count }. La cuenta empieza cuando haya suficientes.
    [trackday] { lobby-ready-count }. La pista se abre cuando haya suficientes.
}

lobby-host-starts = { $mode ->
   *[race] El anfitrión inicia la carrera.
    [trackday] El anfitrión inicia las tandas.
    [timeattack] El anfitrión inicia la partida.
    [rounds] El anfitrión inicia la partida.
    [football] El anfitrión inicia la partida.
    [derby] El anfitrión inicia la partida.
    [tag] El anfitrión inicia la partida.
    [drift] El anfitrión inicia la partida.
}

lobby-host-alone = { $mode ->
   *[race] Esperando a tus amigos. También puedes empezar sin ellos.
    [trackday] Tus amigos también pueden unirse después.
}

lobby-start = { $mode ->
   *[race] Empezar carrera
    [stage] Empezar tramo
    [trackday] Abrir la pista
    [timeattack] Empezar partida
    [rounds] Empezar partida
    [football] Empezar partida
    [derby] Empezar partida
    [tag] Empezar partida
    [drift] Empezar partida
}

lobby-countdown = { $mode ->
   *[race] Salida en
    [trackday] La pista abre en
    [timeattack] Empieza en
    [rounds] Empieza en
    [football] Empieza en
    [derby] Empieza en
    [tag] Empieza en
    [drift] Empieza en
}

rules-heading = { $mode ->
   *[race] Cada carrera
    [trackday] { mode-name }
    [timeattack] Cada partida
    [rounds] Cada partida
    [football] Cada partida
    [derby] Cada partida
    [tag] Cada partida
    [drift] Cada partida
}

online-finding = { $mode ->
   *[race] Buscando carrera
    [trackday] Buscando tandas libres
}

online-private = { $mode ->
   *[race] Carrera privada
    [trackday] Tandas privadas
}

teams-about = { $mode ->
   *[race] Cada equipo suma los puntos de sus pilotos. Elige un nombre para cambiarlo de lado.
    [football] La IA completa los equipos. Elige un nombre para cambiarlo de lado.
    [rounds] Un equipo gana si gana uno de sus pilotos. Elige un nombre para cambiarlo de lado.
    [derby] Gana el último equipo en marcha. Elige un nombre para cambiarlo de lado.
    [tag] Cada equipo suma sus segundos. Elige un nombre para cambiarlo de lado.
    [drift] Cada equipo suma sus puntuaciones. Elige un nombre para cambiarlo de lado.
}

outcome-short = { $outcome ->
   *[racing] { "" }
    [placed] No terminó
    [did_not_finish] Abandonó
    [knocked_out] Fuera
    [wrecked] K. O.
}

outcome-in-hud = { $outcome ->
   *[racing] { "" }
    [did_not_finish] Fuera
    [knocked_out] Fuera
    [wrecked] Fuera
}

outcome-title = { $outcome ->
   *[did_not_finish] No terminaste
    [knocked_out] Quedaste fuera
}

outcome-headline = { $outcome ->
   *[placed] { ordinal } por distancia
    [knocked_out] { ordinal }
    [did_not_finish] Sin puesto
}

hud-at-risk = En peligro
hud-place-needed = Cruza la línea en { ordinal } lugar o mejor
hud-knocked-out = Estás fuera
hud-drive-on = { ordinal }  ·  Puedes seguir como fantasma

hud-wait = Espera tu turno
hud-you-start-in = Sales en { $seconds }
hud-waiting = Espera
hud-place-so-far = { ordinal } por ahora  ·  { $time }
