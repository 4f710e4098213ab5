modes-title = Modes
modes-all = Tous
minutes = Minutes
points-to-reach = Objectif
minute-count = { $minutes } min
target-count = en { $points } points
track-and-length = { $track }  ·  { $length }

playlist = Playlist
party = Fête
playlist-rounds = Modifier
playlist-show = Voir
playlist-about = Les manches se jouent dans cet ordre, avec un seul classement et un podium. Une victoire vaut 25 points.
playlist-under-way = Tu peux modifier les manches à venir.
playlist-add = Ajouter une manche
playlist-new-party = Nouvelle fête
playlist-up = Monter
playlist-remove = Retirer
playlist-control = { $control } : manche { $round }

teams = Équipes
teams-switch = Jouer en équipes
teams-balance = Équilibrer aux points
teams-move = Déplacer { $name }
team-name = { $team ->
   *[suns] Soleils
    [peaks] Sommets
}

vote-call = Lancer un vote
vote-title = On joue à quoi ensuite ?
vote-call-off = Annuler le vote
vote-closes = Le choix le plus voté démarre dans { $seconds } s

history = Historique
history-title = La soirée jusqu’ici
history-match = { $mode }  ·  { $track }
history-won-by = Victoire de { $name }
history-is-void = Ne compte pas
history-void = Annuler
history-void-match = Annuler le match { $number }
history-void-question = Annuler ce match ({ $mode }) ?
history-void-again = Ses points sont retirés, et la manche est rejouée.
history-void-for-good = Ses points sont retirés pour de bon.

chat-line = Message
chat-quick = Messages rapides
chat-more = …
quick-message = { $message ->
   *[nice] Bien joué !
    [sorry] Pardon !
    [thanks] Merci !
    [oops] Oups !
    [good_luck] Bonne chance !
    [good_game] Belle partie !
    [again] Encore une !
    [wait] Attendez-moi !
}
