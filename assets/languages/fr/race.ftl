loading-in-reverse = { $race } · sens inverse
loading-waiting-for = On attend { $name }
loading-waiting-for-several = { $players ->
    [one] On attend { $players } joueur
   *[other] On attend { $players } joueurs
}
loading-cars = Voitures
loading-start-without-them = Partir sans attendre

race-watching = Tu regardes
race-you-are-next = Tu fais la prochaine course
race-menu = Menu
race-see-results = Résultats
race-fly = Voler
race-turn = Tourner
race-tilt = Incliner
race-height = Hauteur
race-say = Dire
race-next-message = Message suivant
race-auto-driver = Auto

pause-password = Mot de passe de la salle : { $password }
pause-lobby-question = Retourner au salon ?
pause-round-again = La manche { $round } sur { $rounds } sera à refaire.
pause-round-saved = La manche { $round } sur { $rounds } ne comptera pas. Le championnat est enregistré, et reprendra à cette manche.
pause-race-counts = { $length ->
   *[laps] La mi-course est passée, donc la course compte. Les voitures sont classées dans l’ordre actuel, avec tous les points.
    [match] La moitié du match est jouée, donc il compte tel quel, avec tous les points.
}
pause-round-decides = La manche { $round } sur { $rounds } décide de la victoire.
pause-race-void = { $length ->
   *[laps] Aucune voiture en piste n’est à mi-course : la course ne compte pas et personne ne marque.
    [match] La moitié du match n’est pas jouée : il ne compte pas et personne ne marque.
}
pause-restart-about = { $company ->
   *[alone] Recommence depuis le début.
    [others] Tout le monde recommence depuis le début.
}
pause-end-about = { $company ->
   *[alone] Arrête maintenant, et vois les résultats.
    [others] Tout le monde s’arrête et voit les résultats.
}
pause-lobby-about = { $company ->
   *[alone] Arrête, et change de voiture, de piste ou de mode.
    [others] Tout le monde s’arrête, sans résultats ni points.
}
pause-building-about = Arrête, et continue à construire la piste.
pause-leave-about = { $company ->
   *[alone] Arrête, et retourne au menu.
    [others] Tu pars, et les autres continuent.
}
pause-menu = Menu
pause-swap-car = Changer de voiture
pause-go-out = Prendre la piste
