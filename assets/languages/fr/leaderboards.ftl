leaderboards = Classements
leaderboards-about = Les meilleurs tours et pilotes sur les serveurs de { $master }.
leaderboards-failed = Impossible d’afficher les classements
leaderboards-reverse = { $track }, sens inverse
leaderboards-item = { $title } : { $detail }
leaderboards-drivers = { $drivers ->
    [one] { $drivers } pilote
   *[other] { $drivers } pilotes
}
leaderboards-empty = Personne pour l’instant
leaderboards-empty-advice = Finis un tour sur l’un de ces serveurs pour signer un temps. Affronte d’autres joueurs dans une salle publique pour avoir une cote.
leaderboards-rank = Rang
leaderboards-you = Toi

leaderboards-time = Temps
leaderboards-gap = Écart
leaderboards-set = Date
leaderboards-no-time = Tu n’as pas encore de temps ici. Tout tour sur ces serveurs compte, sauf avec piste coupée, turbo, rattrapage ou handicap.
leaderboards-race-ghost = Défier le fantôme
leaderboards-ghost = Le tour de { $name } en { $time }, en contre-la-montre. Seuls les tours sur un serveur comptent ici.
leaderboards-no-ghost = Aucun tour n’a encore de fantôme ici.
leaderboards-ghost-unusable = La communauté n’a pas de fantôme de ce record compatible avec cette version.

leaderboards-ratings = Cotes
leaderboards-ratings-kind = Toutes pistes et voitures
leaderboards-rating = Cote
leaderboards-races = Courses
leaderboards-last-race = Dernière course
leaderboards-no-rating = Tu n’as pas encore de cote. Affronte d’autres joueurs dans une salle publique pour en avoir une.
leaderboards-ratings-about = Bats d’autres joueurs dans une salle publique pour faire monter ta cote. Elle part de bas, et monte plus vite si tu bats de meilleurs pilotes.
