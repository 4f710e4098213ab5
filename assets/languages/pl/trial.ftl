medal-name = { $medal ->
   *[bronze] Brąz
    [silver] Srebro
    [gold] Złoto
    [platinum] Platyna
}
medal-initial = { $medal ->
   *[bronze] B
    [silver] S
    [gold] Z
    [platinum] P
}
medal-won = { $medal ->
   *[bronze] Brązowy medal
    [silver] Srebrny medal
    [gold] Złoty medal
    [platinum] Platynowy medal
}
medal-count = { $medal ->
   *[bronze] Brąz: { $count }
    [silver] Srebro: { $count }
    [gold] Złoto: { $count }
    [platinum] Platyna: { $count }
}
medal-next = { $medal ->
   *[bronze] Do brązu brakuje { $seconds } s
    [silver] Do srebra brakuje { $seconds } s
    [gold] Do złota brakuje { $seconds } s
    [platinum] Do platyny brakuje { $seconds } s
}

trial-run-up = Rozbieg
trial-your-best = Twój rekord
trial-best-so-far = Dotąd najlepiej
trial-sector-short = S{ $number }
trial-clock-starts = Pomiar rusza od linii
trial-lap-cut = Ścięcie: nie liczy się
trial-target = Cel
trial-sector = Sektor { $number }
trial-best = Rekord
trial-cut = Ścięcie
trial-again = Jeszcze raz
trial-not-in-arena = { $name } to arena, gdzie nie mierzy się czasu.
trial-restart = Od nowa
trial-change = Zmień próbę
trial-lap = { $kind ->
   *[circuit] Okrążenie
    [sprint] Przejazd
}
trial-no-laps = { $kind ->
   *[circuit] Nie ukończono jeszcze okrążenia.
    [sprint] Nie ukończono jeszcze przejazdu.
}
trial-next-medal = Następny medal
trial-no-ghost = Brak
trial-ghost-friend = Okrążenie gracza { $name }: { $time }.
trial-about = { $kind ->
   *[circuit] Tylko ty i stoper, tyle okrążeń, ile chcesz.
    [sprint] Tylko ty i stoper, od startu z miejsca do mety.
}
trial-start = Start
trial-medals = Medale
trial-no-medals = SI nie przejedzie tej trasy tym autem bez ścinania, więc nie ma tu medali.
trial-medals-coming = { $kind ->
   *[circuit] SI jedzie okrążenia do pobicia
    [sprint] SI ustanawia czasy do pobicia
}
trial-medals-about = { $kind ->
   *[circuit] Każdy to okrążenie SI
    [sprint] Każdy to przejazd SI
}
trial-medals-all-won = Masz wszystkie cztery
trial-ghost = Duch
trial-open-ghost = Ścigaj czyjąś powtórkę
trial-ghost-medal = { $kind ->
   *[circuit] Okrążenie SI na twój następny medal.
    [sprint] Przejazd SI na twój następny medal.
}
trial-ghost-none = { $kind ->
   *[circuit] Pusta droga. Strata liczy się do twojego najlepszego okrążenia.
    [sprint] Pusta droga. Strata liczy się do twojego najlepszego przejazdu.
}
trial-ghost-best = { $kind ->
   *[circuit] Twoje najlepsze okrążenie, aż je pobijesz.
    [sprint] Twój najlepszy przejazd, aż go pobijesz.
}
trial-ghost-first = { $kind ->
   *[circuit] Duchem będzie twoje pierwsze okrążenie, a potem każde lepsze.
    [sprint] Duchem będzie twój pierwszy przejazd, a potem każdy lepszy.
}

records-item = { $track }, { $car }
records-old-times = Stare czasy
records-old-times-about = Nie da się już z nimi równać.
records-about = Najlepsze okrążenia i przejazdy z jazdy na czas i wyścigów.
records-first-player = Gracz 1

old-times-reverse = { $track }, odwrotnie
old-times-item = Stary czas { $number }
old-times-physics = Zmieniła się fizyka
old-times-track = Zmieniła się trasa
old-times-car = Zmieniło się auto
old-times-track-file = Plik trasy zmienił się lub zniknął
old-times-car-file = Plik auta zmienił się lub zniknął
old-times-why = Powód
