telemetry = Télémétrie
telemetry-about = Envoie la vitesse, le régime, le rapport et les pédales de ta voiture à un tableau de bord ou à un siège vibrant, au format OutGauge. Tape l’adresse et le port sur lesquels ce programme écoute.
telemetry-address = Envoyer à
telemetry-error-address = Ce n’est pas une adresse IP avec un port. Tape par exemple 127.0.0.1:4444.
telemetry-error-port = Un port est un nombre de 1 à 65535.
telemetry-error-not-one-device = Ce n’est pas l’adresse d’un seul appareil. Pour cet ordinateur, tape 127.0.0.1.
telemetry-error-confined = Ce jeu garde tout son trafic sur cet ordinateur, et ne peut donc pas envoyer la télémétrie à { $address }.
telemetry-error-send = Impossible d’envoyer la télémétrie à { $address } : { $cause }.
