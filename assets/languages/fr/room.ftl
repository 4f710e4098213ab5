chat-said = { $name } : { $text }
news-joined = { $name } arrive
news-left = { $name } s’en va
news-new-host = { $name } est maintenant l’hôte
news-you-are-host = C’est toi l’hôte, maintenant
news-not-handed-over = { $name } n’a pas pu reprendre la salle : tu restes l’hôte
news-moved = La salle est passée sur un autre serveur
news-server-restarted = Le serveur a redémarré, et voici son nouveau salon
news-server-closing = Ce serveur s’arrête : la salle va bientôt fermer
news-announcement = Message de la part du serveur : { $text }
news-minutes-left = { $minutes ->
    [one] Fin des essais libres dans { $minutes } minute
   *[other] Fin des essais libres dans { $minutes } minutes
}
news-no-own-files = Ce serveur n’accepte que ses propres pistes et voitures
news-files-too-large = Ces pistes sont trop lourdes pour un serveur. Choisis moins de pistes à toi
news-cannot-build = La piste ou la voiture de l’hôte ne peut pas être construite, et a été retirée
news-too-costly = Le match était trop lourd pour le serveur. Essaie moins de voitures IA, ou une autre piste ou voiture
news-files-lost = L’ancien hôte est parti avant l’arrivée de sa piste ou de sa voiture
news-voided = L’hôte a annulé un match, qui ne compte donc pas
news-nobody-drives = Tout le monde passe son tour : personne ne conduit
news-line-not-sent = Ce message n’a pas été envoyé : { $cause }
news-choice-not-sent = Ce choix ne peut pas être partagé : { $cause }
news-race-not-sent = La course ne peut pas être partagée : { $cause }

room-error-load = Impossible de charger la course : { $cause }. Choisis une autre piste ou voiture.
room-error-fault = La course s’est arrêtée à cause d’une erreur du jeu. Relance-la.
load-error-car-count = il faut de { $least } à { $most } voitures au départ
load-error-missing-model = une voiture n’a pas de modèle
load-error-unsuited = { $kind ->
   *[circuit] un circuit
    [sprint] un sprint
    [arena] une arène
} ne convient pas à { $mode ->
   *[race] une course
    [trackday] des essais libres
    [timetrial] un contre-la-montre
    [knockout] une élimination
    [stage] une spéciale
}
load-error-wrong-hash = le fichier envoyé par l’hôte ne correspond pas à son empreinte
choice-error-unknown = { $kind ->
   *[track] aucune piste ni aucun fichier ne s’appelle « { $name } » ; les pistes du jeu sont { $known }
    [car] aucune voiture ni aucun fichier ne s’appelle « { $name } » ; les voitures du jeu sont { $known }
}
choice-error-unreadable = impossible de lire « { $name } » : { $cause }
choice-error-faulty = { $kind ->
   *[track] la piste « { $name } » est inutilisable : { $cause }
    [car] la voiture « { $name } » est inutilisable : { $cause }
}
choice-error-awaited = { $kind ->
   *[track] la piste de l’hôte n’est pas encore arrivée
    [car] la voiture de l’hôte n’est pas encore arrivée
}
choice-error-offered = { $kind ->
   *[track] la piste de l’hôte fait { $bytes } octets, mais doit en faire de 1 à { $limit }
    [car] la voiture de l’hôte fait { $bytes } octets, mais doit en faire de 1 à { $limit }
}

replay-error-not-a-replay = ce n’est pas un replay de Hairpin ; choisis un fichier dont le nom finit par .{ $extension }
replay-error-newer = il vient d’une version plus récente de Hairpin ; mets le jeu à jour
replay-error-cut-short = il est tronqué ; copie-le à nouveau
replay-error-damaged = il est abîmé ; copie-le à nouveau
recording-error-nothing = rien n’a été enregistré
recording-error-not-a-file = c’est un dossier ou un périphérique, pas un fichier
recording-error-disk-too-slow = le disque n’arrive pas à suivre la course

gpu-error-size = impossible de dessiner { $width }x{ $height } pixels : sur cette carte graphique, chaque côté doit faire de 1 à { $limit }
gpu-error-lost = la carte graphique ne répond plus ({ $cause }) : relance le jeu, ou mets à jour le pilote graphique
