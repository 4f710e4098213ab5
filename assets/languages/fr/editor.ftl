editor-begin = Dessine ta piste
editor-begin-how = Maintiens le clic gauche et dessine une boucle. Une ligne qui ne se ferme pas devient un sprint.
editor-begin-how-pad = Maintiens { $button } et dessine une boucle avec le stick gauche. Une ligne qui ne se ferme pas devient un sprint.
editor-open = Ou ouvrir une piste
editor-square = Un carreau fait { $length }
editor-makes-circuit = Circuit, { $length }
editor-makes-new-road = Une toute nouvelle route, { $length }

editor-land = Le terrain
editor-leave = Quitter
editor-undo = Annuler
editor-redraw = Retracer
editor-redo = Rétablir
editor-view-3d = Vue 3D
editor-view-top = Vue 2D
editor-together = À plusieurs
editor-share = Partager
editor-race = Course
editor-drive = Rouler
editor-facts = { $kind } · { $length } · { $status }
editor-facts-timed = { $kind } · { $length } · environ { $seconds } s · { $status }
editor-leave-title = Quitter l’éditeur ?
editor-leave-why = Ta piste est enregistrée au fur et à mesure, et tu peux la reprendre dans « Pistes ». L’historique d’« Annuler » repartira de zéro.

editor-tool-draw = Tracer
editor-tool-move = Bouger
editor-tool-hill = Colline
editor-tool-jump = Saut
editor-tool-road = Route
editor-tool-gates = Départ
editor-tool-props = Objets
editor-tool-scenery = Décor
editor-tool-land = Terrain
editor-tool-erase = Gomme
editor-tool-track = Piste
editor-how-next = Voilà une piste ! Ajoute une « Colline » ou un « Saut » à gauche, tire sur la route pour la déformer, ou choisis « Rouler ».
editor-how-draw = Trace de la route à la route pour changer cette partie. Trace ailleurs pour une nouvelle route.
editor-how-side-road = Trace de la route à la route pour faire un raccourci.
editor-how-move = Fais glisser la route ou un élément. Clique dessus pour le modifier, ou encadres-en plusieurs.
editor-how-hill = Clique sur la route pour faire une colline. Maintiens, puis monte ou descends pour régler sa hauteur.
editor-how-ramp = Clique sur la route ou le terrain pour poser un tremplin. L’idéal est d’atterrir dans une ligne droite.
editor-how-crest = Clique sur la route pour faire une bosse qui fait décoller les voitures rapides.
editor-how-gap = Clique sur la route pour y creuser un trou à sauter.
editor-how-loop = Clique sur la route pour construire un looping, la tête en bas.
editor-how-boost = Clique sur la route ou le terrain pour poser une dalle qui propulse les voitures.
editor-how-track = Ces réglages changent toute la piste. Un circuit perd son dernier tronçon pour devenir un sprint.
editor-how-wall-ride = Clique sur un virage pour en faire un mur.
editor-how-road = Glisse le long de la route, puis choisis le revêtement, les barrières et le reste pour ce tronçon.
editor-how-start = Clique sur la route pour y placer le départ.
editor-how-gate = Clique sur la route pour ajouter un checkpoint obligatoire.
editor-how-props = Clique pour poser, ou fais glisser pour faire une rangée.
editor-how-scenery = Clique pour en poser un, ou fais glisser pour en semer plein.
editor-how-land = Garde le clic enfoncé sur le terrain, ou glisse dessus.
editor-how-paint = Glisse sur le terrain pour le peindre.
editor-how-erase = Clique sur un élément, un saut ou un point pour l’enlever. Glisse sur le terrain pour retirer ses arbres.
editor-how-paste = Clique pour poser. Un tronçon s’insère dans la route où tu cliques ; ailleurs, il devient une route annexe.
editor-how-watch = L’hôte ne t’a pas permis de construire. Tu peux regarder, et choisir « Rouler ».

editor-key-right-button = Clic droit
editor-key-wheel = Molette
editor-key-triggers = Gâchettes
editor-hint-drive = Rouler depuis le curseur
editor-hint-back = Retour à l’éditeur
editor-hint-use = Utiliser
editor-hint-tool = Outil
editor-hint-panel = Options
editor-hint-bar = Menu
editor-hint-undo = Annuler, rétablir
editor-hint-look = Regarder
editor-hint-pan = Se déplacer
editor-hint-zoom = Zoom
editor-hint-show-all = Tout voir

editor-start = Départ
editor-finish = Arrivée
editor-lands = Atterrit ici
editor-lands-off-road = Atterrit hors piste
editor-speed-from = Vitesse sur la trajectoire : { $number }
editor-speed = { $number } { $unit }
editor-degrees = { $number }°
editor-count = { $number }

editor-faults = { $count ->
    [one] { $count } chose à corriger avant de courir
   *[other] { $count } choses à corriger avant de courir
}
editor-show-fault = Voir
editor-mend = Corriger
editor-mend-all = Tout corriger
editor-fault-short = La route est trop courte
editor-fault-long = La route est trop longue
editor-fault-shapeless = La route n’a pas de forme
editor-fault-repeated = Deux points sont au même endroit
editor-fault-overlap = Deux virages se chevauchent
editor-fault-tight = Ce virage est trop serré
editor-fault-steep = Trop raide
editor-fault-crest = Cette bosse est trop brusque
editor-fault-banking = La route vrille trop vite
editor-fault-width = La route s’élargit trop vite
editor-fault-straight = Il faut une route droite et plate
editor-fault-arc = Il faut un virage plus long
editor-fault-near = Trop près du départ ou d’une cascade
editor-fault-land = Il y a trop de terrain
editor-fault-arena = L’arène est trop grande
editor-fault-knot = Trop de routes se rejoignent ici
editor-fault-crossing = La route se recoupe

editor-refused = Impossible : { $cause }.
editor-refusal-short-line = reste en appui et trace une ligne plus longue
editor-refusal-off-road = clique sur la route
editor-refusal-off-main-road = clique sur la route principale
editor-refusal-no-bend = un virage mural demande un vrai virage
editor-refusal-no-room = il n’y a pas la place, si près du départ, d’un bout de la route, d’un tunnel ou d’une autre cascade
editor-cannot-mend = aucune correction n’a été trouvée, alors déplace la route toi-même ou annule
editor-cannot-undo = cette étape a été sautée, car { $cause }
editor-may-not-edit = l’hôte ne t’a pas permis de construire
editor-nothing-to-paste = copie d’abord un morceau de piste

editor-main-road = Route principale
editor-side-road = Route annexe
editor-ramp = Tremplin
editor-crest = Bosse
editor-gap = Trou
editor-loop = Looping
editor-wall-ride = Virage mural
editor-wall = Mur
editor-boost = Dalle turbo
editor-gate = Checkpoint
editor-arrangement = Poser
editor-one = Un seul
editor-row = En rangée
editor-stack = En pile
editor-group = Groupe
editor-size = Taille
editor-brush = Pinceau
editor-raise = Monter
editor-lower = Creuser
editor-paint = Peindre
editor-point = Point
editor-stretch = Tronçon
editor-things = { $count ->
    [one] { $count } élément
   *[other] { $count } éléments
}
editor-height = Hauteur
editor-width = Largeur
editor-length = Longueur
editor-back = Descente
editor-banking = Dévers
editor-radius = Rayon
editor-corner = Arrondi
editor-flat = Plateau
editor-number = Nombre
editor-layers = Étages
editor-surface = Revêtement
editor-barriers = Barrières
editor-both-sides = Des deux côtés
editor-left = À gauche
editor-right = À droite
editor-tunnel = Tunnel
editor-pillars = Sur piliers
editor-short-cuts = Raccourcis permis
editor-copy = Copier
editor-paste = Coller
editor-delete = Supprimer
editor-turn = Pivoter
editor-mirror = Miroir
editor-name = Nom
editor-kind = Type
editor-landscape = Paysage
editor-kerbs = Vibreurs
editor-hills = Collines
editor-flood = Niveau d’eau
editor-water = Hauteur
editor-racing-line = Trajectoire
editor-reverse = Inverser
editor-reseed = Mélanger collines et arbres

editor-surface-name = { $surface ->
    [gravel] Gravier
    [dirt] Terre
    [sand] Sable
    [snow] Neige
    [grass] Herbe
   *[asphalt] Asphalte
}
editor-barrier-name = { $barrier ->
    [rail] Glissière
    [wall] Mur
    [tyres] Pneus
    [auto] Mixte
   *[none] Aucune
}
editor-prop-name = { $prop ->
    [bale] Botte
    [barrel] Tonneau
    [crate] Caisse
    [board] Panneau
   *[cone] Cône
}
editor-scenery-group = { $group ->
    [plants] Plantes
    [stone] Roches
    [country] Campagne
    [city] Ville
   *[race] Course
}
editor-scenery-name = { $kind ->
    [oak] Chêne
    [birch] Bouleau
    [poplar] Peuplier
    [fir] Sapin
    [snowy_fir] Sapin enneigé
    [stone_pine] Pin parasol
    [palm] Palmier
    [bush] Buisson
    [cactus] Cactus
    [grass] Herbe
    [flowers] Fleurs
    [rock] Rocher
    [snowy_rock] Roc enneigé
    [butte] Butte
    [hay_bale] Botte de foin
    [log_pile] Tas de bois
    [cottage] Chaumière
    [barn] Grange
    [villa] Villa
    [chalet] Chalet
    [cabin] Cabane
    [water_tower] Château d’eau
    [sailboat] Voilier
    [balloon] Montgolfière
    [windmill] Moulin
    [lighthouse] Phare
    [chapel] Chapelle
    [castle] Château
    [stone_arch] Arche
    [grandstand] Tribune
    [garage] Garage
    [control_tower] Tour de contrôle
    [spectators] Spectateurs
    [tent] Tente
    [camper] Camping-car
    [marshal_post] Commissaire
    [flag] Drapeau
    [lamp_post] Lampadaire
    [crowd] Foule
    [floodlight] Projecteur
    [container] Conteneur
    [townhouse] Maison
    [offices] Bureaux
    [tower] Tour
    [big_wheel] Grande roue
    [ruin] Ruine
   *[pyramid] Pyramide
}
