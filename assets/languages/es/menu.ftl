welcome-title = ¡Hola!
welcome-about = Tus amigos te reconocerán por tu nombre y tu pintura. Puedes cambiarlos luego en «Ajustes».
welcome-name = ¿Cómo te llamas?
welcome-name-placeholder = Escribe tu nombre
welcome-paint = Elige tu pintura
welcome-go = ¡Vamos!
welcome-skip = Omitir
welcome-invited = Tu invitación está lista. Primero escribe tu nombre, para que tu amigo sepa quién eres.

menu-start-here = Empieza aquí
menu-up-next = Lo siguiente
menu-school-for = { $passed ->
    [0] Aprende a conducir en { $lessons } lecciones cortas
   *[other] { $passed } de { $lessons } lecciones superadas
}
menu-tour-for = Reta a tus rivales y gana tu primera estrella
menu-tour-next = Siguiente: { $event }
menu-count = { $count } / { $most }
menu-resume = Seguir el campeonato
menu-resume-for = Ronda { $round } de { $rounds }
menu-quick-for = Directo a la línea de salida
menu-play = Jugar
menu-play-for = Carreras, gira, contrarreloj y escuela
menu-host = Crear sala
menu-host-for = Abre una partida para tus amigos
menu-join = Unirse
menu-join-for = La partida de un amigo, o una comunidad
menu-garage = Garaje
menu-garage-for = Tu perfil, repeticiones, pistas y editor
menu-settings = Ajustes
menu-quit = Salir
menu-version = v{ $version }
menu-now-racing = En pista
menu-logo = Hairpin

menu-play-about = A solas, o hasta cuatro en esta pantalla.
menu-quick = Carrera rápida
menu-quick-about = Directo a la salida, con el auto y la pista de tu última carrera local.
menu-solo = Carrera local
menu-solo-about = Elige modo, auto y pista, y juega contra la IA. Hasta cuatro en pantalla dividida.
menu-tour = Gira
menu-tour-about = Copas contra rivales, por todas las pistas y modos. Las estrellas dan pinturas y bocinas.
menu-championship = Campeonato
menu-championship-about = Una serie de pistas por puntos. Se guarda después de cada ronda.
menu-trial = Contrarreloj
menu-trial-about = Persigue a tu fantasma, al de un amigo y cuatro medallas en cada pista.
menu-school = Escuela de pilotos
menu-school-about = Lecciones cortas de frenada, curvas, derrapes, saltos y más.
menu-garage-about = Todo lo que has ganado, conducido y creado.
menu-profile = Perfil
menu-profile-about = Tus medallas, tus récords y tu marcador contra cada amigo.
menu-paint-about = Los colores, el diseño, las llantas y el número de tu auto.
menu-replays = Repeticiones
menu-replays-about = Vuelve a ver tus carreras, desde cualquier auto y cámara.
menu-create = Crear
menu-create-about = Dibuja tu propia pista y pruébala al momento, a solas o con amigos.
menu-tracks-about = Tus pistas, la del día, una sorpresa, el código de un amigo o un mapa real.
menu-import-about = Convierte calles reales, o una ruta a pie o en bici, en una pista.

menu-online = En línea
menu-online-about = Corre o mira en los servidores de una comunidad. Necesitas su dirección.
