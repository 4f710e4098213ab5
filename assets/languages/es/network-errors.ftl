refusal-full = La sala está llena. Prueba de nuevo cuando salga alguien.
refusal-password = Falta la contraseña o es incorrecta. Pídesela al anfitrión.
refusal-kicked = El anfitrión te expulsó de la sala.
refusal-banned = El anfitrión te vetó en esta sala.
refusal-same-player = Otro juego se unió como el mismo jugador. Dale a cada juego su propia carpeta de ajustes.
refusal-not-hosting = El juego de esa dirección no tiene una sala abierta. Pide la dirección del anfitrión.
refusal-other-room = Esa sala se cerró. Únete otra vez para entrar en la nueva del anfitrión.
refusal-misbehaved = El anfitrión cerró la conexión, porque este juego envió demasiados datos o algo ilegible.
refusal-needs-ticket = Ese servidor es de una comunidad. Elige «En línea» y escribe la dirección de la comunidad.
refusal-ticket = La comunidad te envió a un servidor que no te dejó entrar. Prueba de nuevo.
refusal-closing = Ese servidor se está apagando. Prueba de nuevo en un momento.
refusal-is-master = Esa es la dirección de una comunidad. Elige «En línea» y escríbela allí.
refusal-too-many-guesses = Llegaron demasiadas contraseñas incorrectas de ti o de tu dirección. Prueba de nuevo en un minuto.
refusal-match-closed = Hay una partida en curso, y no admite más jugadores. Prueba de nuevo cuando termine.
refusal-address-share = Hay demasiados jugadores de tu red en ese servidor. Prueba de nuevo cuando salgan algunos.

closed-left = Saliste de la sala.
closed-no-answer = Nadie respondió en esa dirección. Revisa la dirección y el puerto, que el anfitrión esté en la sala y que su firewall deje pasar el juego.
closed-join-interrupted = El anfitrión dejó de responder mientras te unías. Prueba de nuevo, o pregunta quién es ahora el anfitrión.
closed-unsendable = El juego no puede enviar sus datos ({ $what }): { $cause }
closed-version = El anfitrión usa { $host } y tú, { $own }. Hace falta la misma versión.
closed-host-lost = Se perdió la conexión con la sala, y no volvió. Revisa tu red y únete otra vez.
closed-host-closed = El servidor cerró la sala.
closed-other-server = El servidor se reinició con otra identidad. Únete otra vez para darle tu contraseña.
closed-host-misbehaved = El anfitrión envió algo ilegible, así que el juego salió de la sala.

master-error-no-answer = Nadie respondió en esa dirección. Revísala, y también tu conexión, o pregunta si la comunidad está en línea.
master-error-not-a-master = En esa dirección respondió un juego o un servidor suelto, no una comunidad. Revisa el puerto, o escribe la dirección en «Unirse».
master-error-other-identity = La comunidad de esa dirección tiene otra identidad que la última vez. Pregunta a su dueño si la reinstaló.
master-error-protocol = Esa comunidad usa otra versión del juego. Necesitas la misma.
master-error-version = Esos servidores usan { $version }. Necesitas la misma versión.
master-error-not-offered = Ningún servidor de allí ofrece ese tipo de sala. Elige otro.
master-error-no-such-room = Ninguna sala tiene ese código. Revísalo, y que aún quede alguien en la sala.
master-error-room-closed = La sala se cerró.
master-error-room-full = Esa sala está llena. Prueba de nuevo cuando salga alguien, o entra a mirar.
master-error-busy = La comunidad está saturada. Prueba de nuevo en un momento.
master-error-server-unreachable = Hay una sala para ti, pero su servidor no responde. Su dueño debería revisar el puerto UDP.
master-error-banned = Tienes vetada la entrada a estos servidores. Si es un error, habla con su dueño.
master-error-wrong-key = La comunidad no acepta la clave de este servidor. Copia la actual del equipo que ejecuta «hairpin master».
master-error-room-unavailable = El servidor de esa sala se está apagando o se detuvo. Prueba de nuevo en un momento, o elige otra sala.
master-error-no-archive = La comunidad no puede leer sus rankings ahora. Prueba más tarde, o pide a su dueño que mire el registro.
master-error-address-share = Allí hay demasiadas salas o jugadores de tu red. Prueba de nuevo cuando salgan algunos.

address-error-empty = Escribe la dirección del anfitrión, como 192.168.1.20.
address-error-malformed = «{ $typed }» no es una dirección. Escribe la que aparece en la sala del anfitrión, como 192.168.1.20.
address-error-port = «{ $typed }» no es un puerto. Un puerto es un número de 1 a 65535.
address-error-unknown = No se encontró ningún equipo llamado «{ $name }». Revisa cómo se escribe, o escribe su dirección IP.

listen-error-in-use = El puerto { $port } está en uso. Cierra el juego o servidor que lo tiene, o elige otro puerto.
listen-error-forbidden = El sistema no permite el puerto { $port }. Elige otro, de 1024 a 65535.
listen-error-not-ours = { $ip } no es una dirección de este equipo. Elige una que lo sea.
listen-error-other = No se puede escuchar en el puerto { $port }: { $source }. Prueba otro puerto.

code-error = Eso no es un código de sala. Un código tiene seis caracteres, como K7M2QX, sin vocales, L, 0 ni 1.
too-large-to-send = { $size } bytes son demasiados para enviar; el límite es { $limit }
send-unencodable = `{ $name }` no puede viajar por la red: { $cause }
send-queue-full = aún hay demasiados mensajes anteriores en camino
send-closed = la sala está cerrada
not-listed-no-answer = La comunidad no responde. Las carreras siguen, y el servidor continúa llamando.

internet-advice-off = Pide a tu router que deje entrar a amigos de lejos, por el puerto UDP { $port }.
internet-advice-asking = Consultando a tu router…
internet-advice-open = Por internet, tus amigos se unen en { $address }.
internet-advice-second-router = Tu router está detrás de otro. Si ese es tuyo, redirige el puerto UDP { $port } en los dos. Si es de tu proveedor, deja que un amigo cree la sala.
internet-advice-not-mapped = Tu router no abrió el puerto. En sus ajustes, redirige el puerto UDP { $port } a este equipo o activa UPnP.
