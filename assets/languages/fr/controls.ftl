control-throttle = Accélérer
control-brake = Freiner, reculer
control-steer-left = Tourner à gauche
control-steer-right = Tourner à droite
control-handbrake = Frein à main
control-reset = Retour en piste
control-shift-up = Rapport +
control-shift-down = Rapport -
control-camera = Caméra
control-look-back = Vue arrière
control-boost = Turbo
control-hop = Sauter
control-horn = Klaxon
control-pause = Pause
control-restart = Recommencer
control-chat = Chat
control-quick-message = Message rapide
control-network = Courbes réseau
control-full-screen = Plein écran
control-menu-up = Haut
control-menu-down = Bas
control-menu-left = Gauche
control-menu-right = Droite
control-menu-select = Choisir
control-menu-back = Retour
control-menu-next = Élément suivant
control-menu-previous = Élément précédent
control-menu-clear = Effacer une touche
control-group-driving = Conduite
control-group-extras = Extras
control-group-game = Jeu
control-group-menus = Menus
control-steer = Tourner
control-gears = Rapport -, +

device-gamepad = Manette
device-wheel = Volant ou pédales
device-any = Tout appareil
device-keyboard = Clavier
device-keyboard-left = Clavier, gauche
device-keyboard-right = Clavier, droite
device-numbered = { $number } · { $name }
device-unplugged = Débranché

legend-numbered-button = Bouton { $number }
legend-left-stick = Stick gauche
legend-right-stick = Stick droit
legend-axis = Axe { $axis }
legend-key = { $code ->
    [Escape] Échap
    [Enter] Entrée
    [Space] Espace
    [Tab] Tab
    [Backspace] Ret. arrière
    [ShiftLeft] Maj gauche
    [ShiftRight] Maj droite
    [ControlLeft] Ctrl gauche
    [ControlRight] Ctrl droite
    [AltLeft] Alt gauche
    [AltRight] Alt droite
    [ContextMenu] Menu
    [Insert] Inser
    [Delete] Suppr
    [Home] Début
    [End] Fin
    [PageUp] Page préc.
    [PageDown] Page suiv.
    [CapsLock] Verr. Maj
    [ScrollLock] Arrêt défil.
    [Pause] Pause
   *[other] { $code }
}
legend-numpad = { $key ->
    [Add] Pavé +
    [Subtract] Pavé -
    [Multiply] Pavé *
    [Divide] Pavé /
    [Decimal] Pavé .
    [Enter] Pavé Entrée
    [Equal] Pavé =
    [Comma] Pavé ,
   *[other] Pavé { $key }
}
legend-button = { $name ->
    [Cross] Croix
    [Circle] Rond
    [Square] Carré
    [Triangle] Triangle
    [View] Affichage
    [Share] Share
    [Start] Start
    [Options] Options
   *[other] { $name }
}
legend-pushed = { $name } { $way }

hint-move = Déplacer
hint-change = Changer
hint-select = Choisir
hint-back = Retour

binding-swapped = Échangé avec « { $control } ».
binding-taken = Retiré à « { $control } ».
binding-needed = Inchangé : les menus ont besoin de « { $control } ».
bindings-second = { $control }, 2e touche
bindings-not-set = Aucune
bindings-new-wheel = Pour un volant, commence par « Calibrer ».
bindings-reset-pad = Les touches, le calibrage et la sensibilité de « { $name } » seront oubliés.
bindings-defaults = Par défaut
bindings-calibrate = Calibrer
bindings-devices = Appareils
bindings-plug-in = Une manette ou un volant apparaît dès que tu le branches.
bindings-group = Groupe
bindings-reset-keyboard = Tout ce que tu as changé pour le clavier sera oublié.
bindings-reset-halves = Tout ce que tu as changé pour les deux moitiés du clavier sera oublié.
bindings-reset-question = Revenir aux réglages par défaut ?
bindings-about-keyboard = Choisis une commande, puis appuie sur la touche voulue. C’est la position des touches qui compte, quel que soit le clavier. Échap sert toujours à la pause et au retour, les flèches et Entrée aux menus.
bindings-about-halves = À deux sur le clavier en écran partagé, le joueur 1 a le côté gauche et le joueur 2 le droit. Beaucoup de claviers ratent des touches quand on en tient plusieurs ; si c’est le cas du tien, choisis-en d’autres.

rebind-time-left = { $seconds } s  ·  { $device }
rebind-key = Appuie sur la touche voulue.
rebind-steer-left = Tourne à gauche jusqu’au braquage maximal voulu, puis reviens au centre.
rebind-steer-right = Tourne à droite jusqu’au braquage maximal voulu, puis reviens au centre.
rebind-pedal = Enfonce la pédale, la gâchette ou le bouton à fond, puis relâche.
rebind-button = Appuie sur le bouton, ou pousse le stick ou le levier à fond, puis relâche.

analogue-steering = Direction
analogue-throttle = Accélérateur
analogue-brake = Frein
feel-type = Type
feel-response-of = Réponse de
feel-dead-zone = Zone morte
feel-curve = Courbe
feel-range = Amplitude
feel-rumble = Vibrations
feel-output = La voiture reçoit
feel-travel = Ton mouvement
