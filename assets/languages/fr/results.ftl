results-void-title = Sans résultat
results-title = Résultats
results-nothing-timed = Pas de chrono dans une arène.
results-resets = Dépannages
results-no-time = Tu n’as pas de temps
results-first-record = Ton premier record ici
results-new-record = Nouveau record  { $gap }
results-gap-to-record = { $gap } sur ton record
results-void-round = { results-void-race } La manche est à refaire.
results-void-race = { $length ->
   *[laps] Elle s’est arrêtée avant qu’une voiture encore en piste soit à mi-course.
    [match] Le match s’est arrêté avant la moitié.
}
results-next-track = Piste suivante : { $track }
results-next = Ensuite : { $track }
results-main-menu = Menu principal
results-podium = Podium
results-show-table = Voir le tableau
results-hide-table = Masquer
results-ai = IA
results-does-not-count = La course ne compte pas
results-no-points = Pas de points
results-at-this-screen = Sur cet écran
results-round-again = Refaire la manche
results-draw = Égalité
results-team-wins = Les { $team } gagnent
results-your-team-won = Ton équipe a gagné
results-pole = Tu pars en tête
results-no-record-with-help = Pas de record avec turbo, rattrapage ou handicap.

standings-champion-wins = { $points ->
    [one] { $name } gagne avec { $points } point
   *[other] { $name } gagne avec { $points } points
}
standings-after-round = Après la manche { $round } sur { $rounds }
standings-point-count = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
standings-champion = Vainqueur
standings-next-round = Manche suivante
standings-change = Voiture et règles
standings-rounds = Manches
standings-wins = Victoires
standings-final-table = Classement final
