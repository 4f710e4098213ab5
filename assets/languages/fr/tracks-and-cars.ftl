track-name = { $id ->
    [bigair] Saut de l’ange
    [bowl] La Cuvette
    [docks] Les Docks
    [dunes] Trois Chemins
    [farm] La Moisson
    [harbour] Rues du port
    [hillclimb] Col de l’Aigle
    [kartway] Kart des Mouettes
    [lighthouse] Pointe du Phare
    [orchard] Parc du Verger
    [pinewood] La Pinède
    [quarry] Carrière rouge
    [skyway] Route du ciel
    [speedbowl] Anneau de la Mesa
    [stadium] Le Stade
    [summit] Col du Loup
    [test] Ovale d’essai
    [viaduct] Bois du Viaduc
   *[other] { $written }
}
track-description = { $id ->
    [bigair] Une piste de cascades : trois trous de plus en plus larges au-dessus du canyon. Vise les dalles, et vole droit.
    [bowl] Une arène : une cuvette de terre avec une bosse au milieu, où tout le monde se retrouve.
    [docks] Une arène : un dépôt avec des tremplins, des caisses et des recoins où se cacher.
    [dunes] Une traversée du désert. Suis la route, prends l’ancienne piste, ou coupe par les dunes.
    [farm] Mi-chemin, mi-champ, sans clôtures et avec plein de foin à percuter.
    [harbour] Un circuit urbain entre deux murs, avec des angles droits et un tunnel. Pas le droit à l’erreur.
    [hillclimb] Une course de côte : sept épingles, un tunnel et 240 m de montée jusqu’au sommet.
    [kartway] Une piste de kart : 800 m de virages bordés de pneus. Toutes les voitures passent, de justesse.
    [lighthouse] De grandes courbes sur les falaises, une épingle à la pointe, puis un plongeon vers le port.
    [orchard] Large, fluide et facile, sur une colline douce. Idéal pour débuter.
    [pinewood] Un étroit chemin de terre entre les arbres, avec bosses aveugles et gué. Écoute les notes.
    [quarry] Du gravier, des virages enchaînés et un grand saut. Sors la voiture de rallye.
    [skyway] Une piste de cascades sur la mer : deux loopings et deux virages muraux. Pied au plancher.
    [speedbowl] Virages relevés et longues lignes droites dans le désert. Prends l’aspiration et double au freinage.
    [stadium] Une arène : un terrain plat entouré d’un mur, sans aucun obstacle.
    [summit] Quatre épingles dans la montée, de la neige au sommet, puis une longue descente.
    [test] Deux virages relevés, et c’est tout.
    [viaduct] Un huit en forêt : sous le pont, dans la longue spirale, puis par-dessus.
   *[other] { $written }
}
car-name = { $id ->
    [formula] Swift FX
    [gt] Condor GT
    [hatchback] Terrier S
    [kart] Gnat K1
    [muscle] Bison 440
    [pickup] Ibex XT
    [rally] Stoat RX
    [roadster] Wren
   *[other] { $written }
}
car-description = { $id ->
    [formula] Une monoplace à ailerons. Plus tu vas vite, plus elle colle à la route.
    [gt] Un V8 à propulsion. Freine tôt, redresse le volant, puis lâche les chevaux.
    [hatchback] Une compacte à traction. Lève le pied pour tourner, accélère pour redresser.
    [kart] Un kart. Il file là où tu le diriges, mais il est lent en ligne droite.
    [muscle] Tout en couple, rien en freins. Ralentis tôt, puis savoure une longue glisse.
    [pickup] Un pick-up aux longs ressorts souples. Il penche en virage et encaisse tous les sauts.
    [rally] Quatre roues motrices, longs ressorts. Elle vire en travers et adore le gravier.
    [roadster] Un roadster léger, agile et tolérant : garde ta vitesse dans les virages.
   *[other] { $written }
}
