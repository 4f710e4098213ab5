loading-in-reverse = { $race } · odwrotnie
loading-waiting-for = Czekamy na gracza { $name }
loading-waiting-for-several = { $players ->
    [one] Czekamy na { $players } gracza
    [few] Czekamy na { $players } graczy
   *[many] Czekamy na { $players } graczy
}
loading-cars = Auta
loading-start-without-them = Zacznij bez nich

race-watching = Oglądasz
race-you-are-next = Jedziesz w następnym wyścigu
race-menu = Menu
race-see-results = Zobacz wyniki
race-fly = Lot
race-turn = Obrót
race-tilt = Pochylenie
race-height = Wysokość
race-say = Powiedz
race-next-message = Następny tekst
race-auto-driver = Reżyser

pause-password = Hasło pokoju: { $password }
pause-lobby-question = Wrócić do lobby?
pause-round-again = Rundę { $round } z { $rounds } trzeba powtórzyć.
pause-round-saved = Runda { $round } z { $rounds } nie będzie się liczyć. Mistrzostwa są zapisane i ruszą od tej rundy.
pause-race-counts = { $length ->
   *[laps] Połowa dystansu za wami, więc wyścig się liczy. Auta zachowują obecną kolejność i dostają pełne punkty.
    [match] Minęła połowa meczu, więc liczy się obecny wynik, z pełnymi punktami.
}
pause-round-decides = Runda { $round } z { $rounds } zdecyduje, kto wygra.
pause-race-void = { $length ->
   *[laps] Żadne jadące auto nie pokonało połowy dystansu, więc wyścig się nie liczy i nie ma punktów.
    [match] Nie minęła połowa meczu, więc się nie liczy i nie ma punktów.
}
pause-restart-about = { $company ->
   *[alone] Zacznij jeszcze raz od początku.
    [others] Wszyscy zaczynają od początku.
}
pause-end-about = { $company ->
   *[alone] Przerwij teraz i zobacz wyniki.
    [others] Wszyscy kończą teraz i widzą wyniki.
}
pause-lobby-about = { $company ->
   *[alone] Przerwij i zmień auto, trasę lub tryb.
    [others] Wszyscy kończą, bez wyników i punktów.
}
pause-building-about = Przerwij i buduj trasę dalej.
pause-leave-about = { $company ->
   *[alone] Przerwij i wróć do menu.
    [others] Wychodzisz tylko ty. Reszta gra dalej.
}
pause-menu = Menu
pause-swap-car = Zmień auto
pause-go-out = Wyjedź nim
