leaderboards = Rankings
leaderboards-about = Las mejores vueltas y pilotos de los servidores de { $master }.
leaderboards-failed = No se pueden mostrar los rankings
leaderboards-reverse = { $track }, al revés
leaderboards-item = { $title }: { $detail }
leaderboards-drivers = { $drivers ->
    [one] { $drivers } piloto
   *[other] { $drivers } pilotos
}
leaderboards-empty = Aún no hay nadie
leaderboards-empty-advice = Completa una vuelta en uno de estos servidores para marcar un tiempo. Corre contra otras personas en una sala pública para tener un nivel.
leaderboards-rank = Puesto
leaderboards-you = Tú

leaderboards-time = Tiempo
leaderboards-gap = Diferencia
leaderboards-set = Fecha
leaderboards-no-time = Aún no tienes un tiempo aquí. Cuenta cualquier vuelta en estos servidores, salvo con atajo ilegal, turbo, remontada o hándicap.
leaderboards-race-ghost = Retar al fantasma
leaderboards-ghost = La vuelta de { $name } en { $time }, en una contrarreloj. Aquí solo cuentan las vueltas en un servidor.
leaderboards-no-ghost = Ninguna vuelta de aquí tiene fantasma aún.
leaderboards-ghost-unusable = La comunidad no tiene un fantasma de ese récord que sirva en esta versión.

leaderboards-ratings = Niveles
leaderboards-ratings-kind = Todas las pistas y autos
leaderboards-rating = Nivel
leaderboards-races = Carreras
leaderboards-last-race = Última carrera
leaderboards-no-rating = Aún no tienes nivel. Corre contra otras personas en una sala pública para tenerlo.
leaderboards-ratings-about = Gana a otras personas en una sala pública para subir tu nivel. Empieza bajo, y sube más si ganas a mejores pilotos.
