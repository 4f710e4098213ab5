replays-note = { $count ->
    [one] Se guarda la última. Una más antigua queda si la conservas o tiene un récord.
   *[other] Se guardan las { $count } últimas. Una más antigua queda si la conservas o tiene un récord.
}
replays-delete-record-warning = { $file } se perderá para siempre. Tu récord queda, pero su fantasma no.
replays-delete-warning = { $file } se perderá para siempre.
replays-item = Repetición { $number }
replays-problem = No se puede leer este archivo: { $problem }.
replays-watched = Como público
replays-void = Sin resultado
replays-unfinished = Sin terminar
replays-years-ago = { $years ->
    [one] Hace { $years } año
   *[other] Hace { $years } años
}
replays-months-ago = { $months ->
    [one] Hace { $months } mes
   *[other] Hace { $months } meses
}
replays-days-ago = { $days ->
    [one] Hace { $days } día
   *[other] Hace { $days } días
}
replays-hours-ago = { $hours ->
    [one] Hace { $hours } hora
   *[other] Hace { $hours } horas
}
replays-minutes-ago = { $minutes ->
    [one] Hace { $minutes } minuto
   *[other] Hace { $minutes } minutos
}
replays-just-now = Ahora mismo
replays-title = Repeticiones
replays-open = Abrir archivo
replays-delete-question = ¿Eliminar esta repetición?
replays-delete-yes = Sí, eliminar
replays-empty = Todas las carreras, tandas libres y contrarrelojes se graban, y aparecerán aquí.
replays-unreadable = No se puede leer
replays-record = Récord
replays-kept = Conservada
replays-cut-short = Incompleta
replays-share = Para compartirla, envía este archivo
replays-watch = Ver
replays-race-ghost = Retar al fantasma
replays-stop-keeping = No conservar
replays-keep = Conservar
replays-delete = Eliminar

saved-open-folder = Abrir carpeta
saved-picture = Foto guardada
saved-picture-copied = Foto copiada. Pégala en un chat.
saved-path-copied = Ruta del archivo copiada. Pégala cuando un chat o un correo te pregunte qué archivo enviar.
saved-folder-failed = La carpeta no se abrió
saved-folder-failed-why = No se pudo iniciar un explorador de archivos. La carpeta es { $folder }
saved-folder-unseen = Parece que no se abrió ningún explorador de archivos. La carpeta es { $folder }
saved-folder-gone = { $folder } ya no existe.

viewer-pause = Pausa
viewer-play = Reproducir
viewer-fly = Volar
viewer-hide = Ocultar
viewer-picture = Foto
viewer-speed = Velocidad
viewer-show-bar = Mostrar la barra
viewer-scrub = Atrás, adelante
viewer-verifying = Verificando
viewer-verified = Verificada
viewer-verified-cut = Verificada hasta donde llega
viewer-partial = Falta parte de la carrera, así que no se puede verificar
viewer-other-physics = La física cambió, así que ya no se puede verificar
viewer-edited = Fue modificada: sus tiempos no son de fiar
