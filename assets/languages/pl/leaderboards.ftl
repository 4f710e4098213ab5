leaderboards = Rankingi
leaderboards-about = Najlepsze okrążenia i kierowcy na serwerach { $master }.
leaderboards-failed = Nie można pokazać rankingów
leaderboards-reverse = { $track }, odwrotnie
leaderboards-item = { $title }: { $detail }
leaderboards-drivers = { $drivers ->
    [one] { $drivers } kierowca
    [few] { $drivers } kierowców
   *[many] { $drivers } kierowców
}
leaderboards-empty = Nikogo tu jeszcze nie ma
leaderboards-empty-advice = Przejedź okrążenie na jednym z tych serwerów, by zapisać wynik. Ocenę dostaniesz za wyścigi z ludźmi w publicznym pokoju.
leaderboards-rank = Poz.
leaderboards-you = Ty

leaderboards-time = Czas
leaderboards-gap = Strata
leaderboards-set = Kiedy
leaderboards-no-time = Nie masz tu jeszcze wyniku. Liczy się każde okrążenie na tych serwerach bez ścinania, dopalacza, doganiania i handicapu.
leaderboards-race-ghost = Ścigaj ducha
leaderboards-ghost = Okrążenie gracza { $name } ({ $time }) w jeździe na czas. Tu liczą się tylko okrążenia z serwera.
leaderboards-no-ghost = Żadne okrążenie nie ma tu jeszcze ducha.
leaderboards-ghost-unusable = Społeczność nie ma ducha tego rekordu dla tej wersji gry.

leaderboards-ratings = Oceny
leaderboards-ratings-kind = Wszystkie trasy i auta
leaderboards-rating = Ocena
leaderboards-races = Wyścigi
leaderboards-last-race = Ostatni
leaderboards-no-rating = Nie masz jeszcze oceny. Dostaniesz ją za wyścigi z ludźmi w publicznym pokoju.
leaderboards-ratings-about = Pokonuj ludzi w publicznym pokoju, a ocena wzrośnie. Na początku jest niska, a wygrane z lepszymi dają więcej.
