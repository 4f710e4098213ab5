tour-title = Tournée
tour-subtitle = Fais les épreuves dans l’ordre que tu veux. Les étoiles débloquent peintures et klaxons.
tour-stars-of = { $stars } / { $most }
tour-with-stars = { $name }. Étoiles : { $stars } sur { $most }.
tour-start = Lancer l’épreuve
tour-rival = Face à toi
tour-difficulty = Difficulté
tour-goals = Étoiles
tour-seconds = { $seconds } s
tour-in-reverse = { $track }, sens inverse
tour-full-damage = Les chocs abîment la voiture
tour-prizes = Prix
tour-next-prize = { $stars ->
    [one] Encore une étoile pour :
   *[other] Encore { $stars } étoiles pour :
}
tour-all-prizes = Tu as gagné tous les prix.

tour-goal-finish = { $mode ->
    [football] Joue jusqu’au bout
   *[other] Franchis l’arrivée
}
tour-goal-place = Finis dans le top { $place }
tour-goal-win = Gagne
tour-goal-margin = Gagne avec { $seconds } s d’avance
tour-goal-clean = Gagne sans toucher de mur et sans dépannage
tour-goal-score = { $mode ->
    [tag] Gagne avec { $score } s de couronne
   *[other] Gagne avec { $score } points
}
tour-goal-lap = Fais un tour en { $time }
tour-goal-goals = { $goals ->
    [one] Marque un but
   *[other] Marque { $goals } buts
}
tour-goal-lead = { $goals ->
    [one] Gagne avec un but d’écart
   *[other] Gagne avec { $goals } buts d’écart
}

tour-won = { $stars ->
    [0] Pas d’étoile cette fois
    [1] Une étoile
    [2] Deux étoiles
   *[other] Les trois étoiles !
}
tour-new-best = Ton meilleur résultat ici
tour-best-stays = { $stars ->
    [one] Tu gardes l’étoile déjà gagnée.
   *[other] Tu gardes les { $stars } étoiles déjà gagnées.
}
tour-cup-complete = Tu as toutes les étoiles de cette coupe !
tour-complete = Tu as toutes les étoiles de la tournée !
tour-new-prize = Tu as gagné un prix !
tour-next-event = Épreuve suivante
tour-try-again = Réessayer
tour-back = Retour à la tournée

prize-pattern = Motif : { $name }
prize-foil = Finition : { $name }
prize-horn = Klaxon : { $name }
paint-page = Page
paint-page-paint = Peinture
paint-page-prizes = Prix et klaxons
paint-rivals = Motifs des rivaux
paint-own-pattern = Le tien
paint-rivals-colours = Prendre aussi ses couleurs
paint-foil = Finition
paint-horn = Klaxon
paint-sound-horn = Klaxonner
paint-prizes-hint = Essaie tout, et garde ce que tu as gagné. Tes étoiles de la tournée : { $stars }
paint-only-trying = Ce n’est qu’un essai. Gagne des étoiles dans la tournée pour le garder : tu en as { $stars } sur { $price }.

foil-none = Peinture
foil-chrome = Chrome
foil-gold = Or
foil-blue-neon = Néon bleu
foil-pink-neon = Néon rose

horn-standard = Standard
horn-duck = Canard
horn-bell = Sonnette
horn-klaxon = Vieux tacot
horn-siren = Sirène
horn-ship = Corne de brume
horn-fanfare = Fanfare

tour-cup-name = { $id ->
    [sunday] Coupe du Dimanche
    [county] Coupe des Champs
    [dust] Coupe Poussière
    [coast] Coupe de la Côte
    [storm] Coupe des Orages
    [midnight] Coupe de Minuit
    [masters] Coupe des Maîtres
    [champions] Coupe des As
   *[other] { $written }
}

tour-event-name = { $id ->
    [first-laps] Premiers tours
    [pocket-rockets] Mini-bolides
    [hay-fever] Rhume des foins
    [kickabout] Petit foot
    [sea-air] Air marin
    [into-the-woods] Dans les bois
    [last-one-out] Gare au dernier
    [finders-keepers] Qui trouve garde
    [april-showers] Giboulées
    [slipstream] Aspiration
    [gravel-rash] Gravillons
    [short-cut] Raccourci
    [scrapyard] À la casse
    [sideways] En travers
    [mind-the-gap] Attention au trou
    [against-the-clock] Top chrono
    [loop-the-loop] Tête en bas
    [round-and-round] Tourne, tourne
    [dockside-match] Match sur les quais
    [cliffhanger] Au bord du vide
    [puddle-jumping] Saute-flaques
    [mud-bath] Bain de boue
    [slippery-crown] Couronne glissante
    [whiteout] Jour blanc
    [four-seasons] Quatre saisons
    [street-lights] Réverbères
    [night-owl] Oiseau de nuit
    [smoke-signals] Signaux de fumée
    [lights-out] Extinction des feux
    [afterburner] Pleins gaz
    [open-wheels] Roues à l’air
    [flying-lap] Tour lancé
    [cup-final] Finale de coupe
    [handle-with-care] Attention, fragile
    [musical-chairs] Chaises musicales
    [desert-dash] Ruée du désert
    [high-wire] Funambule
    [king-of-the-hill] Roi de la montagne
    [crown-jewels] Joyaux royaux
    [grand-final] Grande finale
   *[other] { $written }
}

tour-rival-about = { $id ->
    [pip] Salue tout le monde, même quand on le double.
    [bruno] Trouve qu’une voiture cabossée a plus de charme.
    [juno] Cherche d’abord le raccourci, et la route ensuite.
    [odile] Ne s’est jamais pressée, et n’a jamais été en retard.
    [mika] Dort le jour, et se réveille quand les lampes s’allument.
    [vera] A gagné trois fois la tournée, et range ses cuillères dans les coupes.
   *[other] { $written }
}
