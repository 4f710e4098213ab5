loading-in-reverse = { $race } · al revés
loading-waiting-for = Esperando a { $name }
loading-waiting-for-several = { $players ->
    [one] Esperando a { $players } jugador
   *[other] Esperando a { $players } jugadores
}
loading-cars = Autos
loading-start-without-them = Empezar sin esperar

race-watching = Mirando
race-you-are-next = Corres en la próxima carrera
race-menu = Menú
race-see-results = Ver resultados
race-fly = Volar
race-turn = Girar
race-tilt = Inclinar
race-height = Altura
race-say = Decir
race-next-message = Otro mensaje
race-auto-driver = Automático

pause-password = Contraseña de la sala: { $password }
pause-lobby-question = ¿Volver a la sala?
pause-round-again = Habrá que repetir la ronda { $round } de { $rounds }.
pause-round-saved = La ronda { $round } de { $rounds } no contará. El campeonato está guardado, y seguirá con esa ronda.
pause-race-counts = { $length ->
   *[laps] Ya se corrió la mitad, así que la carrera cuenta. Los autos quedan en el orden actual, con todos los puntos.
    [match] Ya se jugó la mitad, así que la partida cuenta tal como está, con todos los puntos.
}
pause-round-decides = La ronda { $round } de { $rounds } decide quién gana.
pause-race-void = { $length ->
   *[laps] Ningún auto en marcha llegó a la mitad, así que la carrera no cuenta y nadie suma puntos.
    [match] No se jugó la mitad de la partida, así que no cuenta y nadie suma puntos.
}
pause-restart-about = { $company ->
   *[alone] Vuelve a empezar desde el principio.
    [others] Todos empiezan desde el principio.
}
pause-end-about = { $company ->
   *[alone] Para ahora y mira los resultados.
    [others] Todos paran ahora y ven los resultados.
}
pause-lobby-about = { $company ->
   *[alone] Para y elige otro auto, pista o modo.
    [others] Todos paran, sin resultados ni puntos.
}
pause-building-about = Para y sigue construyendo la pista.
pause-leave-about = { $company ->
   *[alone] Para y vuelve al menú.
    [others] Solo sales tú. Los demás siguen.
}
pause-menu = Menú
pause-swap-car = Cambiar de auto
pause-go-out = Salir con él
