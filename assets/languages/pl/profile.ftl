profile-title = Profil
profile-about = Twoje przejazdy i wygrane na tym komputerze.
profile-distance = Przejechany dystans
profile-matches = Mecze
profile-wins = Wygrane
profile-podiums = Podia
profile-tour = Tournée
profile-school = Szkoła jazdy
profile-stars = { $most ->
    [one] { $stars } z { $most } gwiazdki
    [few] { $stars } z { $most } gwiazdek
   *[many] { $stars } z { $most } gwiazdek
}
profile-lessons = { $passed } z { $most } lekcji
profile-records = Rekordy: { $count }
profile-no-records = Ukończ okrążenie, by ustanowić rekord. Pokonaj ducha w jeździe na czas, by zdobyć medal.
profile-counting = Liczenie medali z rekordów: { $done } z { $count }
profile-latest-record = Najnowszy rekord: { $time }, { $track }
profile-friends = Znajomi
profile-no-friends = Zagraj z kimś na podzielonym ekranie lub przez sieć, a wasz bilans pojawi się tutaj.
profile-host = Załóż grę
profile-score-column = Ty – rywal
profile-friend-item = { $name }: wygrane { $won }, przegrane { $lost }
profile-friend-here = Przy tym ekranie
profile-friend-drawn = Remisy: { $count }
profile-friend-together = W jednej drużynie: { $count }
profile-friend-public = Z publicznych pokoi

praise-first-win = Wygrywasz już za pierwszym razem!
praise-fastest-lap = Najszybsze okrążenie ze wszystkich jest twoje.
praise-places = { $places ->
    [one] Kończysz o { $places } miejsce wyżej niż na starcie.
    [few] Kończysz o { $places } miejsca wyżej niż na starcie.
   *[many] Kończysz o { $places } miejsc wyżej niż na starcie.
}
praise-clean = Czysta jazda: bez uderzeń w ścianę i powrotów na trasę.
praise-lap-beats = { $drivers ->
    [one] Twoje najlepsze okrążenie było szybsze niż u { $drivers } rywala.
    [few] Twoje najlepsze okrążenie było szybsze niż u { $drivers } rywali.
   *[many] Twoje najlepsze okrążenie było szybsze niż u { $drivers } rywali.
}
praise-lap-close = Twoje najlepsze okrążenie było tylko o { $seconds } s wolniejsze niż zwycięzcy.
praise-team = Wygrana drużyny to także twoja zasługa.
praise-beat = { $drivers ->
    [one] Kończysz przed { $drivers } rywalem.
    [few] Kończysz przed { $drivers } rywalami.
   *[many] Kończysz przed { $drivers } rywalami.
}
praise-finished = Jesteś na mecie, a licznik pokazał po drodze { $speed } { $unit }.
praise-distance = Za tobą { $distance }, z prędkością do { $speed } { $unit }.

score-lead = Ty i { $name }: prowadzisz { $won }:{ $lost }.
score-trail = { $name } prowadzi z tobą { $lost }:{ $won }.
score-level = Ty i { $name } remisujecie { $won }:{ $won }.

next-rematch = Rewanż
next-rematch-why = Znów ty i { $name }, w tym samym trybie i na tej samej trasie.
next-rematch-guest-why = Zgłoś gotowość: znów ty i { $name }.
next-series = Graj jeszcze raz
next-series-why = Te same rundy, z nową tabelą punktów.
next-round = Następna runda
next-round-ready = Zgłoś gotowość
next-round-why = Następna runda: { $mode }, { $track }.
next-mode = Spróbuj: { $mode }
next-mode-why = Tryb „{ $mode }” jeszcze przed tobą. { $about }
next-track = Jedź: { $track }
next-track-why = Trasa „{ $track }” jeszcze przed tobą.
next-any-track-why = Następna na liście jest trasa „{ $track }”.
next-vote = Głosuj na nią
next-vote-why = Trasa „{ $track }” jeszcze przed tobą. Zagłosuj na nią i zgłoś gotowość.
next-ready = Gram dalej
next-ready-why = Zgłoś gotowość do następnego meczu.
next-medal = { $medal ->
   *[bronze] Jedź po brąz
    [silver] Jedź po srebro
    [gold] Jedź po złoto
    [platinum] Jedź po platynę
}
next-medal-why = Twój rekord dzieli { $seconds } s od następnego medalu. Goń jego ducha w jeździe na czas.
next-trial = Jedź po medal
next-trial-why = Przejedź tę trasę w pojedynkę i goń ducha po medal.
next-lesson = Zrób lekcję
next-lesson-why = Lekcja „{ $lesson }” w szkole jazdy trwa niecałą minutę, a duch pokaże ci, jak to robić.
next-tour = Otwórz tournée
next-tour-why = Następne zawody tournée to „{ $event }”. Gwiazdki dają lakiery i klaksony.

chart-finished = Meta
chart-title = { $kind ->
   *[circuit] Okrążenie { $number }
    [sprint] Przejazd { $number }
}
chart-you = Ty
chart-your-best = Twój rekord
chart-speed = Prędkość, { $unit }
chart-gap = Różnica do ducha, sekundy
chart-behind = Strata
chart-ahead = Przewaga
chart-costliest = Gdzie uciekł czas
chart-slowest = Najwolniejsze zakręty
chart-nothing-lost = Na żadnym zakręcie nie tracisz do tego ducha.
chart-no-corners = Ta trasa nie ma zakrętów.
chart-no-ghost = Nie było ducha. Następny przejazd porównamy z twoim najlepszym.
chart-corner = { $shape ->
    [hairpin-left] Zakręt { $number }, lewy nawrót
    [hairpin-right] Zakręt { $number }, prawy nawrót
    [tight-left] Zakręt { $number }, ciasny lewy
    [tight-right] Zakręt { $number }, ciasny prawy
    [fast-left] Zakręt { $number }, szybki lewy
    [fast-right] Zakręt { $number }, szybki prawy
   *[left] Zakręt { $number }, lewy
    [right] Zakręt { $number }, prawy
}
chart-seconds = { $seconds } s
chart-stopped = Auto prawie stanęło
chart-slower = W najgorszym punkcie o { $speed } { $unit } wolniej
chart-way-in = Zwalniasz wcześniej niż duch
chart-way-out = Duch był szybszy na wyjściu
chart-longer-way = Dobra prędkość, ale dłuższa linia
chart-lowest-speed = Spadek do { $speed } { $unit }
