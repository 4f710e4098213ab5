telemetry = Telemetría
telemetry-about = Envía la velocidad, las revoluciones, la marcha y los pedales de tu auto a un tablero o a un asiento con vibración, en formato OutGauge. Escribe la dirección y el puerto en que escucha ese programa.
telemetry-address = Enviar a
telemetry-error-address = Eso no es una dirección IP con puerto. Escribe una como 127.0.0.1:4444.
telemetry-error-port = Un puerto es un número de 1 a 65535.
telemetry-error-not-one-device = Esa no es la dirección de un solo dispositivo. Para este equipo, escribe 127.0.0.1.
telemetry-error-confined = Este juego mantiene todo el tráfico en este equipo, así que no puede enviar telemetría a { $address }.
telemetry-error-send = No se puede enviar telemetría a { $address }: { $cause }.
