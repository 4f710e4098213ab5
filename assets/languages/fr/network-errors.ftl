refusal-full = La salle est pleine. Réessaie quand une place se libère.
refusal-password = Le mot de passe est absent ou faux. Demande-le à l’hôte.
refusal-kicked = L’hôte t’a fait sortir de la salle.
refusal-banned = L’hôte t’a interdit l’accès à cette salle.
refusal-same-player = Un autre jeu est entré avec le même joueur. Donne à chaque jeu son propre dossier de réglages.
refusal-not-hosting = Le jeu à cette adresse n’héberge rien. Demande l’adresse de l’hôte.
refusal-other-room = Cette salle est fermée. Reconnecte-toi pour entrer dans la nouvelle salle de l’hôte.
refusal-misbehaved = L’hôte a coupé la connexion, car ce jeu a envoyé trop de données, ou des données illisibles.
refusal-needs-ticket = Ce serveur appartient à une communauté. Choisis « En ligne », et tape l’adresse de la communauté.
refusal-ticket = Le serveur choisi par la communauté t’a refusé l’entrée. Réessaie.
refusal-closing = Ce serveur est en train de s’arrêter. Réessaie dans un instant.
refusal-is-master = C’est l’adresse d’une communauté. Choisis « En ligne », et tape-la là-bas.
refusal-too-many-guesses = Trop de mots de passe faux sont venus de toi ou de ton adresse. Réessaie dans une minute.
refusal-match-closed = Un match est en cours, et n’accepte plus de joueurs. Réessaie quand il sera fini.
refusal-address-share = Il y a trop de joueurs de ton réseau sur ce serveur. Réessaie quand certains seront partis.

closed-left = Tu as quitté la salle.
closed-no-answer = Personne ne répond à cette adresse. Vérifie l’adresse et le port, que l’hôte est dans le salon, et que son pare-feu laisse passer le jeu.
closed-join-interrupted = L’hôte a cessé de répondre pendant ta connexion. Réessaie, ou demande qui héberge maintenant.
closed-unsendable = Le jeu ne peut pas envoyer ses données ({ $what }) : { $cause }
closed-version = L’hôte a la version { $host }, et toi la { $own }. Il vous faut la même.
closed-host-lost = La connexion à la salle a été perdue, et n’est pas revenue. Vérifie ton réseau, et reconnecte-toi.
closed-host-closed = Le serveur a fermé la salle.
closed-other-server = Le serveur a redémarré avec une autre identité. Reconnecte-toi pour lui donner ton mot de passe.
closed-host-misbehaved = L’hôte a envoyé des données illisibles, alors le jeu a quitté la salle.

master-error-no-answer = Personne ne répond à cette adresse. Vérifie-la, ainsi que ta connexion, ou demande si la communauté est en ligne.
master-error-not-a-master = C’est un jeu ou un simple serveur qui répond à cette adresse, pas une communauté. Vérifie le port, ou tape l’adresse dans « Rejoindre ».
master-error-other-identity = La communauté à cette adresse a changé d’identité. Demande à son propriétaire si elle a été réinstallée.
master-error-protocol = Cette communauté utilise une autre version du jeu. Il te faut la même.
master-error-version = Ces serveurs utilisent la version { $version }. Il te faut la même.
master-error-not-offered = Aucun de ces serveurs ne propose ce type de salle. Choisis-en un autre.
master-error-no-such-room = Aucune salle n’a ce code. Vérifie-le, et qu’il reste quelqu’un dans la salle.
master-error-room-closed = La salle est fermée.
master-error-room-full = Cette salle est pleine. Réessaie quand une place se libère, ou regarde la partie.
master-error-busy = La communauté est surchargée. Réessaie dans un instant.
master-error-server-unreachable = Il y a une salle pour toi, mais son serveur ne répond pas. Son propriétaire devrait vérifier le port UDP.
master-error-banned = L’accès à ces serveurs t’est interdit. Si c’est une erreur, parles-en à leur propriétaire.
master-error-wrong-key = La communauté refuse la clé de ce serveur. Copie la clé actuelle depuis l’ordinateur où tourne « hairpin master ».
master-error-room-unavailable = Le serveur de cette salle s’arrête ou est arrêté. Réessaie dans un instant, ou choisis une autre salle.
master-error-no-archive = La communauté ne peut pas lire ses classements pour l’instant. Réessaie plus tard, ou demande à son propriétaire de regarder son journal.
master-error-address-share = Trop de salles ou de joueurs y viennent de ton réseau. Réessaie quand certains seront partis.

address-error-empty = Tape l’adresse de l’hôte, par exemple 192.168.1.20.
address-error-malformed = « { $typed } » n’est pas une adresse. Tape celle du salon de l’hôte, par exemple 192.168.1.20.
address-error-port = « { $typed } » n’est pas un port. Un port est un nombre de 1 à 65535.
address-error-unknown = Aucun ordinateur nommé « { $name } » n’a été trouvé. Vérifie l’orthographe, ou tape son adresse IP.

listen-error-in-use = Le port { $port } est occupé. Ferme le jeu ou le serveur qui l’utilise, ou choisis un autre port.
listen-error-forbidden = Le système interdit le port { $port }. Choisis-en un autre, de 1024 à 65535.
listen-error-not-ours = { $ip } n’est pas une adresse de cet ordinateur. Choisis l’une des siennes.
listen-error-other = Impossible d’écouter sur le port { $port } : { $source }. Essaie un autre port.

code-error = Ce n’est pas un code de salle. Un code a six caractères, comme K7M2QX, sans voyelle, L, 0 ni 1.
too-large-to-send = { $size } octets, c’est trop pour un envoi ; la limite est de { $limit }
send-unencodable = `{ $name }` ne peut pas passer par le réseau : { $cause }
send-queue-full = trop de messages précédents sont encore en route
send-closed = la salle est fermée
not-listed-no-answer = La communauté ne répond pas. Les courses continuent, et le serveur la rappelle.

internet-advice-off = Demande à ton routeur de laisser entrer les amis à distance, sur le port UDP { $port }.
internet-advice-asking = Demande au routeur…
internet-advice-open = Par Internet, tes amis te rejoignent à { $address }.
internet-advice-second-router = Ton routeur est derrière un autre. S’il est à toi, redirige le port UDP { $port } sur les deux. S’il est à ton opérateur, laisse un ami héberger.
internet-advice-not-mapped = Ton routeur n’a pas ouvert le port. Dans ses réglages, redirige le port UDP { $port } vers cet ordinateur, ou active l’UPnP.
