telemetry = Telemetrie
telemetry-about = Sendet Tempo, Drehzahl, Gang und Pedale im OutGauge-Format an ein Dashboard oder einen Shaker. Gib Adresse und Port ein, auf denen das Programm empfängt.
telemetry-address = Senden an
telemetry-error-address = Das ist keine IP-Adresse mit Port. Gib etwa 127.0.0.1:4444 ein.
telemetry-error-port = Ein Port ist eine Zahl von 1 bis 65535.
telemetry-error-not-one-device = Das ist nicht die Adresse eines einzelnen Geräts. Für diesen Computer gib 127.0.0.1 ein.
telemetry-error-confined = Dieses Spiel hält allen Datenverkehr auf diesem Computer und kann daher keine Telemetrie an { $address } senden.
telemetry-error-send = Telemetrie lässt sich nicht an { $address } senden: { $cause }.
