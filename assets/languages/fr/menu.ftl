welcome-title = Bienvenue !
welcome-about = Tes amis te reconnaîtront à ton nom et à ta peinture. Tu pourras les changer plus tard dans « Réglages ».
welcome-name = Comment t’appelles-tu ?
welcome-name-placeholder = Tape ton nom
welcome-paint = Choisis ta peinture
welcome-go = C’est parti
welcome-skip = Passer
welcome-invited = Ton invitation est prête. Tape d’abord ton nom, pour que ton ami sache qui tu es.

menu-start-here = Commence ici
menu-up-next = À suivre
menu-school-for = { $passed ->
    [0] Apprends à piloter en { $lessons } courtes leçons
    [one] { $passed } leçon réussie sur { $lessons }
   *[other] { $passed } leçons réussies sur { $lessons }
}
menu-tour-for = Affronte tes rivaux et gagne ta première étoile
menu-tour-next = Ensuite : { $event }
menu-count = { $count } / { $most }
menu-resume = Reprendre le championnat
menu-resume-for = Manche { $round } sur { $rounds }
menu-quick-for = Direction la ligne de départ
menu-play = Jouer
menu-play-for = Courses, tournée, contre-la-montre et école
menu-host = Héberger
menu-host-for = Lance une partie pour tes amis
menu-join = Rejoindre
menu-join-for = La partie d’un ami, ou une communauté
menu-garage = Garage
menu-garage-for = Profil, replays, pistes et éditeur de pistes
menu-settings = Réglages
menu-quit = Quitter
menu-version = v{ $version }
menu-now-racing = En piste
menu-logo = Hairpin

menu-play-about = En solo, ou jusqu’à quatre sur cet écran.
menu-quick = Course rapide
menu-quick-about = Direction le départ, avec la voiture et la piste de ta dernière course solo.
menu-solo = Course solo
menu-solo-about = Choisis mode, voiture et piste, et affronte l’IA. Jusqu’à quatre en écran partagé.
menu-tour = Tournée
menu-tour-about = Des coupes face à des rivaux, sur chaque piste et dans chaque mode. Les étoiles débloquent peintures et klaxons.
menu-championship = Championnat
menu-championship-about = Une série de pistes, pour des points. Il est enregistré après chaque manche.
menu-trial = Contre-la-montre
menu-trial-about = Chasse ton fantôme, celui d’un ami, et quatre médailles sur chaque piste.
menu-school = École de pilotage
menu-school-about = De courtes leçons : freinage, virages, glisse, sauts et plus encore.
menu-garage-about = Tout ce que tu as gagné, conduit et créé.
menu-profile = Profil
menu-profile-about = Tes médailles, tes records et ton score face à chaque ami.
menu-paint-about = Les couleurs, le motif, les jantes et le numéro de ta voiture.
menu-replays = Replays
menu-replays-about = Revois toutes tes courses, depuis n’importe quelle voiture ou caméra.
menu-create = Créer
menu-create-about = Dessine ta propre piste et roule aussitôt dessus, en solo ou entre amis.
menu-tracks-about = Tes pistes, la piste du jour, une surprise, le code d’un ami ou une vraie carte.
menu-import-about = Transforme de vraies rues, ou le tracé d’une sortie à pied ou à vélo, en piste.

menu-online = En ligne
menu-online-about = Cours ou regarde sur les serveurs d’une communauté. Il te faut leur adresse.
