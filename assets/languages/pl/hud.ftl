hud-winner = Zwycięstwo
hud-finished = Meta
hud-wrong-way = Zły kierunek
hud-lap-spoiled = To okrążenie nie będzie rekordem
hud-slowed = Spowolnienie na { $seconds } s
hud-track-cut = Ścięcie trasy
hud-timing-starts = Pomiar rusza od linii
hud-go = Start!
hud-new-record = Nowy rekord
hud-new-record-time = Nowy rekord  { $time }
hud-best-lap-time = Najlepsze okrążenie  { $time }
hud-final-lap = Ostatnie okrążenie
hud-lap-number = Okrążenie { $lap }
hud-finish-within = Dojedź w
hud-race-ends-in = Koniec za
hud-gear-reverse = R
hud-gear-neutral = N
hud-leader = Prowadzi { $name }
hud-unplugged = Podłącz pad ponownie
hud-drive = Jazda
hud-out-of = Z
hud-away = Offline
hud-lap = Okrążenie
hud-out-lap = Rozgrzewka
hud-best = Najlepsze
hud-last = Ostatnie
hud-to-go = Do mety
hud-car-count = { $cars ->
    [one] { $cars } auto
    [few] { $cars } auta
   *[many] { $cars } aut
}
free-driving = Swobodna jazda

hud-missed-gate = Ominięta brama
hud-go-back = Zawróć i przejedź przez nią
hud-reset-to-gate = Albo rusz od ostatniej bramy
hud-next-gate = Następna brama
hud-the-gate = Brama
hud-hazard-water = Głęboka woda
hud-hazard-fall = Upadek
hud-hazard-edge = Za daleko
hud-put-back = { $kind ->
   *[circuit] Powrót do ostatniej bramy
    [arena] Powrót na brzeg areny
}

hud-gained = +{ $points }
hud-points = Punkty
hud-help = { $help ->
   *[catch_up] Doganianie
    [handicap] Handicap
    [both] Doganianie, handicap
}
hud-your-team = Twoja drużyna: { $team }
hud-back-on-wheels = Wróć na koła
hud-get-unstuck = Uwolnij auto
hud-ball-camera = { $mode ->
   *[football] Kamera na piłkę
    [tag] Kamera na koronę
}
hud-you-win = Wygrywasz!
hud-wins = Wygrywa { $name }
hud-team-wins = Wygrywają { $team }
hud-draw = Remis
hud-ending = { $mode ->
   *[other] Koniec czasu
    [derby] { $how ->
        [won] Ostatnie sprawne auto
       *[time] Koniec czasu
    }
    [rounds] { $how ->
        [won] Decydująca runda
       *[time] Decydują punkty
    }
}

hud-watch-the-others = Oglądaj innych
hud-watching = Oglądasz: { $name }
hud-stop-watching = { $mode ->
   *[knockout] Jedź jako duch
    [derby] Twój wrak
}

hud-qualifying = Kwalifikacje: najszybszy rusza z przodu
hud-pole = { $name } rusza z przodu
hud-clock-waits = Czas ruszy razem z tobą

hud-round = Runda
hud-round-target = Zdobądź { $points } pkt, potem wygraj rundę
hud-win-a-round = Wygraj rundę, a wygrasz mecz
hud-finalist = { $name } potrzebuje już tylko wygranej
hud-help-finalist = Pomóż, niech { $name } wygra rundę
hud-stop-finalist = Nie pozwól, by rundę wygrał gracz { $name }
hud-finalists = { $drivers ->
    [one] { $drivers } kierowca potrzebuje już tylko wygranej
    [few] { $drivers } kierowców potrzebuje już tylko wygranej
   *[many] { $drivers } kierowców potrzebuje już tylko wygranej
}
hud-you-win-round = Wygrywasz rundę { $round }
hud-wins-round = { $name } wygrywa rundę { $round }
hud-nobody-finished = Nikt nie dojechał
hud-no-points = Nie zdobywasz punktów
hud-points-gained = { $points ->
    [one] +{ $points } punkt dla ciebie
    [few] +{ $points } punkty dla ciebie
   *[many] +{ $points } punktów dla ciebie
}
hud-points-to-final = +{ $points }  ·  Teraz wygraj rundę

hud-goal = Gol!
hud-own-goal = Samobój
hud-golden-goal = Złoty gol!
hud-goal-by = { $name } strzela dla drużyny { $team }
hud-own-goal-by = { $name } daje gola drużynie { $team }
hud-goal-for = Dla drużyny { $team }
hud-extra-time = Dogrywka
hud-next-goal-wins = Złoty gol: kto strzeli, wygrywa
hud-goal-replay = Powtórka gola
hud-score-here = Strzelaj tu

hud-damage = Szkody
hud-stop-in-pit-box = Stań w boksie
hud-pit-box = Boks
hud-pit-box-side = { $side ->
    [left] Po lewej
   *[right] Po prawej
}
hud-pit-box-ahead = { $distance }  ·  { hud-pit-box-side }
hud-mending = Naprawa
hud-mended = Gotowe. Jedź!

hud-health = Stan auta
hud-damage-done = Zadane szkody
hud-cars-left = Aut w grze
hud-wrecked = Wrak
hud-wrecked-by = Rozbija cię { $name }  ·  { ordinal }
hud-is-wrecked = { $name } odpada
hud-has-wrecked = { $by } rozbija gracza { $name }
hud-you-wrecked = Rozbijasz gracza
hud-hit-someone-in = Uderz kogoś: { $seconds }
hud-hit-someone = Uderz kogoś!
hud-losing-health = Do tego czasu auto się psuje

hud-seconds = Sekundy
hud-seconds-short = { $seconds } s
hud-fetch-the-crown = Zdobądź koronę
hud-your-head-start = Masz fory: uciekaj!
hud-keep-away = Masz koronę. Uciekaj!
hud-guard = Chroń gracza { $name }
hud-catch = Złap gracza { $name }
hud-head-start = { $name } ma fory
hud-has-the-crown = { $name } ma koronę
hud-crown-is-yours = Twoja korona!
hud-crown-lost = Korona stracona

hud-how-to-drift = Rozpędź się i mocno skręć, by wejść w poślizg
hud-flick = Zarzuć tyłem
hud-multiplier = ×{ $times }
hud-near = O włos: premia
hud-banked = Punkty zdobyte
hud-chain-wall = Ściana
hud-chain-spin = Bączek
hud-chain-off-road = Poza drogą
hud-not-multiplied = Tylko +{ $points }, bez mnożnika

note-left = Lewy
note-right = Prawy
note-hairpin = Nawrót
note-long = Długi
note-tightens = Zacisk
note-opens = Otwiera
note-long-tightens = Długi, zacisk
note-long-opens = Długi, otwiera
note-crest = Hopa
note-jump = Skok
note-gap = Przepaść
note-loop = Pętla
note-water = Woda
note-finish = Meta

network-ping = Ping
network-loss = Straty
network-down = Odbiór
network-kilobytes-a-second = { $number } kB/s
network-up = Wysyłka
network-correction = Korekta
network-centimetres = { $number } cm
