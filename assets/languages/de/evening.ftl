modes-title = Modi
modes-all = Alle
minutes = Minuten
points-to-reach = Punkteziel
minute-count = { $minutes } Min.
target-count = bis { $points } Punkte
track-and-length = { $track }  ·  { $length }

playlist = Playlist
party = Party
playlist-rounds = Ändern
playlist-show = Ansehen
playlist-about = Die Läufe folgen in dieser Reihenfolge, mit einer Punktetabelle und einem Podium. Ein Sieg bringt 25 Punkte.
playlist-under-way = Die kommenden Läufe lassen sich noch ändern.
playlist-add = Lauf hinzufügen
playlist-new-party = Neue Party auslosen
playlist-up = Hoch
playlist-remove = Weg
playlist-control = { $control }: Lauf { $round }

teams = Teams
teams-switch = In Teams spielen
teams-balance = Nach Punkten verteilen
teams-move = { $name } verschieben
team-name = { $team ->
   *[suns] Sonnen
    [peaks] Gipfel
}

vote-call = Abstimmen lassen
vote-title = Was spielen wir als Nächstes?
vote-call-off = Abbrechen
vote-closes = Die Wahl mit den meisten Stimmen startet in { $seconds } s

history = Verlauf
history-title = Der Abend bisher
history-match = { $mode }  ·  { $track }
history-won-by = Sieg für { $name }
history-is-void = Zählt nicht
history-void = Streichen
history-void-match = Match { $number } streichen
history-void-question = Dieses Match ({ $mode }) streichen?
history-void-again = Seine Punkte werden abgezogen, und der Lauf wird wiederholt.
history-void-for-good = Seine Punkte werden endgültig abgezogen.

chat-line = Nachricht
chat-quick = Schnellchat
chat-more = …
quick-message = { $message ->
   *[nice] Stark!
    [sorry] Sorry!
    [thanks] Danke!
    [oops] Hoppla!
    [good_luck] Viel Glück!
    [good_game] Gut gespielt!
    [again] Noch mal!
    [wait] Wartet auf mich!
}
