settings-access = Accessibilité
access-text-size = Taille du texte
access-text-size-about = Agrandit les menus et tout ce qui s’affiche en course. Un menu qui dépasse de la fenêtre défile.
access-less-motion = Moins de mouvement
access-less-motion-about = La caméra ne tremble pas, ne zoome pas et ne change pas de plan toute seule, les menus ne glissent pas, leur fond reste immobile, et il n’y a pas de confettis.
access-fewer-flashes = Moins de flashs
access-fewer-flashes-about = Pas de flash sur les buts, des étincelles et des flammes atténuées, et rien ne pulse ni ne clignote.
access-two-keys = Conduite à deux touches
access-two-keys-player = Deux touches, joueur { $number }
access-two-keys-about = Tu ne fais que tourner. La voiture accélère, freine pour les virages et se dégage toute seule. Maintiens gauche et droite ensemble pour freiner et reculer. Choisis les deux touches ou boutons dans « Commandes ».
access-two-keys-player-about = La même chose pour un autre joueur en écran partagé.

scroll-by-keys = Maj + flèches pour défiler
scroll-by-pad = Stick droit pour défiler

reader-named-value = { $name } : { $value }
reader-window = { $title } – Hairpin
reader-editor = Éditeur de pistes
reader-replay = Replay
