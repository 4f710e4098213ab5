server-starting = Démarrage
server-stop-warning = { $players ->
    [one] Cela déconnecte aussitôt { $players } joueur.
   *[other] Cela déconnecte aussitôt { $players } joueurs.
}
server-not-listed = Non listé. { $why }
server-cannot-start = Le serveur ne peut pas démarrer
server-stop-now = Arrêt immédiat
server-stop = Arrêter
server-stopping = Arrêt en cours. Les salles qu’aucun autre serveur ne reprend continuent jusqu’à leur fin, ou pendant drain_s (server.toml).
server-stop-advice = « Arrêter », ou fermer cette fenêtre, déplace d’abord les salles ou laisse finir leurs courses.
server-stop-question = Arrêter tout de suite ?
server-draining = Il n’accepte plus de joueurs.
server-no-master = Il n’appartient à aucune communauté. On le rejoint par son adresse.
server-listed = Listé par sa communauté
server-udp-port = Port UDP
server-rooms = Salles
server-players = Joueurs
server-watchers = Spectateurs
server-no-rooms = Une salle s’ouvre quand un joueur arrive
