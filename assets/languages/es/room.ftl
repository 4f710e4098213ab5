chat-said = { $name }: { $text }
news-joined = Entró { $name }
news-left = Salió { $name }
news-new-host = Ahora la sala es de { $name }
news-you-are-host = Ahora la sala es tuya
news-not-handed-over = { $name } no pudo tomar la sala, así que sigue siendo tuya
news-moved = La sala pasó a otro servidor
news-server-restarted = El servidor se reinició, y esta es su nueva sala
news-server-closing = Este servidor se está apagando, así que la sala cerrará pronto
news-announcement = Un mensaje de parte del servidor: { $text }
news-minutes-left = { $minutes ->
    [one] Las tandas libres acaban en { $minutes } minuto
   *[other] Las tandas libres acaban en { $minutes } minutos
}
news-no-own-files = Este servidor solo permite sus propias pistas y autos
news-files-too-large = Esas pistas son demasiado grandes para un servidor. Elige menos de las tuyas
news-cannot-build = La pista o el auto del anfitrión no se puede construir, así que se quitó
news-too-costly = La partida fue demasiado para el servidor. Prueba con menos autos de IA, u otra pista u otro auto
news-files-lost = El anfitrión anterior se fue antes de que llegara su pista o su auto
news-voided = El anfitrión anuló una partida, así que no cuenta
news-nobody-drives = Todos descansan, así que no hay nadie para correr
news-line-not-sent = Ese mensaje no se envió: { $cause }
news-choice-not-sent = Esa elección no se puede compartir: { $cause }
news-race-not-sent = La carrera no se puede compartir: { $cause }

room-error-load = No se puede cargar la carrera: { $cause }. Elige otra pista u otro auto.
room-error-fault = La carrera se detuvo por un error del juego. Vuelve a empezarla.
load-error-car-count = debe empezar con entre { $least } y { $most } autos
load-error-missing-model = un auto no tiene modelo
load-error-unsuited = { $kind ->
   *[circuit] un circuito
    [sprint] un sprint
    [arena] una arena
} no sirve para { $mode ->
   *[race] una carrera
    [trackday] unas tandas libres
    [timetrial] una contrarreloj
    [knockout] una eliminación
    [stage] un tramo de rally
}
load-error-wrong-hash = el archivo que envió el anfitrión no coincide con su hash
choice-error-unknown = { $kind ->
   *[track] no hay pista ni archivo con el nombre «{ $name }»; las pistas del juego son { $known }
    [car] no hay auto ni archivo con el nombre «{ $name }»; los autos del juego son { $known }
}
choice-error-unreadable = no se puede leer «{ $name }»: { $cause }
choice-error-faulty = { $kind ->
   *[track] la pista «{ $name }» no se puede usar: { $cause }
    [car] el auto «{ $name }» no se puede usar: { $cause }
}
choice-error-awaited = { $kind ->
   *[track] la pista del anfitrión aún no llega
    [car] el auto del anfitrión aún no llega
}
choice-error-offered = { $kind ->
   *[track] la pista del anfitrión tiene { $bytes } bytes, y puede tener de 1 a { $limit }
    [car] el auto del anfitrión tiene { $bytes } bytes, y puede tener de 1 a { $limit }
}

replay-error-not-a-replay = no es una repetición de Hairpin; elige un archivo cuyo nombre termine en .{ $extension }
replay-error-newer = es de una versión más nueva de Hairpin; actualiza el juego
replay-error-cut-short = está incompleto; cópialo de nuevo
replay-error-damaged = está dañado; cópialo de nuevo
recording-error-nothing = no se grabó nada
recording-error-not-a-file = es una carpeta o un dispositivo, no un archivo
recording-error-disk-too-slow = el disco no puede seguir el ritmo de la carrera

gpu-error-size = no se pueden dibujar { $width }x{ $height } píxeles: en esta tarjeta gráfica, cada lado debe medir de 1 a { $limit }
gpu-error-lost = la tarjeta gráfica dejó de responder ({ $cause }): reinicia el juego o actualiza el controlador gráfico
