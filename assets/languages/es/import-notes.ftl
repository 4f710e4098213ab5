import-note-ignored-footer = Se ignoró el texto desde la línea { $line }.
import-note-skipped = { $count ->
    [1] Se omitió la línea { $line }: { $problem }.
   *[other] Se omitieron { $count } errores, el primero en la línea { $line }: { $problem }.
}
import-note-skipped-file = Se omitió «{ $name }», que no se pudo leer.
import-note-cut-short-on-line = El archivo se corta en la línea { $line }.
import-note-cut-short = El archivo se corta antes del final.
import-note-used-only-start = Solo se usó el principio de una grabación muy larga.
import-note-ignored-column = Se ignoró la columna «{ $heading }», que está repetida.
import-note-first-receiver = Se usó el primero de dos receptores.
import-note-second-receiver = Se usó el segundo receptor, porque el primero estaba apagado.
import-note-left-out-lines = { $count ->
    [one] Se descartó { $count } línea más.
   *[other] Se descartaron { $count } líneas más.
}
import-note-joined = Se unieron { $count } líneas en una.
import-note-other-loops = { $count ->
    [one] El archivo tiene { $count } trazado más para elegir.
   *[other] El archivo tiene { $count } trazados más para elegir.
}
import-note-took-lap = La vuelta se sacó de una línea más larga, que coincide con ella en un { $percent } %.
import-note-averaged-laps = Se promediaron { $laps } vueltas, que son el { $percent } % de la grabación.
import-note-left-out-loop = { $laps ->
    [one] Se descartó un trazado de { $metres } m que se recorre { $laps } vez.
   *[other] Se descartó un trazado de { $metres } m que se recorre { $laps } veces.
}
import-note-dropped-strays = { $count ->
    [one] Se quitó { $count } punto suelto.
   *[other] Se quitaron { $count } puntos sueltos.
}
import-note-closed-gap = Se cerró un hueco de { $metres } m.
import-note-smoothed-noise = Se suavizaron { $metres } m de dispersión.
import-note-removed-curls = { $count ->
    [one] Se quitó { $count } bucle muy pequeño para un puente.
   *[other] Se quitaron { $count } bucles muy pequeños para un puente.
}
import-note-opened-corners = { $count ->
    [one] Se abrió { $count } curva demasiado cerrada.
   *[other] Se abrieron { $count } curvas demasiado cerradas.
}
import-note-moved-apart = { $count ->
    [one] Se separaron dos tramos en { $count } lugar.
   *[other] Se separaron dos tramos en { $count } lugares.
}
import-note-narrowed = { $count ->
    [one] Se estrechó la carretera en { $count } lugar, hasta { $metres } m.
   *[other] Se estrechó la carretera en { $count } lugares, hasta { $metres } m.
}
import-note-narrowed-run-off = { $count ->
    [one] Se estrechó la escapatoria entre dos tramos en { $count } lugar.
   *[other] Se estrechó la escapatoria entre dos tramos en { $count } lugares.
}
import-note-limited-widths = Se limitaron los anchos del archivo a lo que permite correr.
import-note-eased-slopes = Se suavizaron las cuestas demasiado empinadas.
import-note-built-bridges = { $count ->
    [one] Se construyó { $count } puente donde la carretera se cruza.
   *[other] Se construyeron { $count } puentes donde la carretera se cruza.
}
import-note-moved-ends = { $count ->
    [one] Se movió { $count } extremo de la carretera, para dejar espacio detrás.
   *[other] Se movieron { $count } extremos de la carretera, para dejar espacio detrás.
}
import-note-moved-start = Se movió la salida { $metres } m, para poner la parrilla en una recta.
import-note-doubt = Revisa la pista: { $doubt }.

import-doubt-little-of-recording = solo el { $percent } % de la grabación está en este trazado
import-doubt-laps-apart = las vueltas distan { $metres } m entre sí, demasiado para coincidir bien
import-doubt-scatter = una sola vuelta con { $metres } m de dispersión es muy imprecisa
import-doubt-sparse = sus puntos distan { $metres } m, demasiado para mostrar las curvas
import-doubt-there-and-back = la grabación va y vuelve por la misma carretera
import-doubt-repeats = pasa dos veces por la misma carretera, y puede ser más de una vuelta
import-doubt-leaps = { $count ->
    [one] la grabación se salta parte de la carretera en { $count } lugar
   *[other] la grabación se salta parte de la carretera en { $count } lugares
}
import-doubt-unsupported-bridges = { $count ->
    [one] las alturas del archivo no muestran puente en { $count } cruce
   *[other] las alturas del archivo no muestran puente en { $count } cruces
}
