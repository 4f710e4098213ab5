modes-title = Tryby
modes-all = Więcej
minutes = Minuty
points-to-reach = Cel
minute-count = { $minutes } min
target-count = do { $points } pkt
track-and-length = { $track }  ·  { $length }

playlist = Playlista
party = Impreza
playlist-rounds = Zmień
playlist-show = Pokaż
playlist-about = Rundy idą w tej kolejności, z jedną tabelą punktów i podium. Wygrana daje 25 punktów.
playlist-under-way = Pozostałe rundy można zmienić.
playlist-add = Dodaj rundę
playlist-new-party = Losuj nową imprezę
playlist-up = Wyżej
playlist-remove = Usuń
playlist-control = { $control }: runda { $round }

teams = Drużyny
teams-switch = Gra w drużynach
teams-balance = Wyrównaj punktami
teams-move = Przenieś: { $name }
team-name = { $team ->
   *[suns] Słońca
    [peaks] Szczyty
}

vote-call = Głosowanie
vote-title = W co teraz gramy?
vote-call-off = Odwołaj
vote-closes = Zwycięski wybór rusza za { $seconds } s

history = Historia
history-title = Przebieg wieczoru
history-match = { $mode }  ·  { $track }
history-won-by = Wygrywa { $name }
history-is-void = Nie liczy się
history-void = Skreśl
history-void-match = Skreśl mecz { $number }
history-void-question = Skreślić ten mecz ({ $mode })?
history-void-again = Punkty za niego przepadną, a runda zostanie powtórzona.
history-void-for-good = Punkty za niego przepadną na dobre.

chat-line = Wiadomość
chat-quick = Szybki czat
chat-more = …
quick-message = { $message ->
   *[nice] Nieźle!
    [sorry] Przepraszam!
    [thanks] Dzięki!
    [oops] Ups!
    [good_luck] Powodzenia!
    [good_game] Dobra gra!
    [again] Jeszcze raz!
    [wait] Czekajcie!
}
