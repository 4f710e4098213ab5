replays-note = Zapisane są najnowsze ({ $count }). Starsza zostaje, jeśli ją zachowasz lub jest w niej rekord.
replays-delete-record-warning = Plik { $file } zniknie na dobre. Rekord zostanie, ale jego duch nie.
replays-delete-warning = Plik { $file } zniknie na dobre.
replays-item = Powtórka { $number }
replays-problem = Nie można odczytać pliku: { $problem }.
replays-watched = Z widowni
replays-void = Bez wyniku
replays-unfinished = Przed metą
replays-years-ago = { $years ->
    [one] { $years } rok temu
    [few] { $years } lata temu
   *[many] { $years } lat temu
}
replays-months-ago = { $months ->
    [one] { $months } miesiąc temu
    [few] { $months } miesiące temu
   *[many] { $months } miesięcy temu
}
replays-days-ago = { $days ->
    [one] { $days } dzień temu
    [few] { $days } dni temu
   *[many] { $days } dni temu
}
replays-hours-ago = { $hours ->
    [one] { $hours } godzinę temu
    [few] { $hours } godziny temu
   *[many] { $hours } godzin temu
}
replays-minutes-ago = { $minutes ->
    [one] { $minutes } minutę temu
    [few] { $minutes } minuty temu
   *[many] { $minutes } minut temu
}
replays-just-now = Przed chwilą
replays-title = Powtórki
replays-open = Otwórz plik
replays-delete-question = Usunąć tę powtórkę?
replays-delete-yes = Tak, usuń
replays-empty = Każdy wyścig, track day i jazda na czas nagrywa się i trafi tutaj.
replays-unreadable = Nieczytelna
replays-record = Rekord
replays-kept = Zachowana
replays-cut-short = Urwana
replays-share = Aby ją udostępnić, wyślij ten plik
replays-watch = Oglądaj
replays-race-ghost = Ścigaj ducha
replays-stop-keeping = Nie zachowuj
replays-keep = Zachowaj
replays-delete = Usuń

saved-open-folder = Otwórz folder
saved-picture = Zapisano zdjęcie
saved-picture-copied = Skopiowano zdjęcie. Wklej je na czacie.
saved-path-copied = Skopiowano ścieżkę pliku. Wklej ją, gdy czat lub poczta spyta, który plik wysłać.
saved-folder-failed = Folder się nie otworzył
saved-folder-failed-why = Nie udało się uruchomić menedżera plików. Folder to { $folder }
saved-folder-unseen = Menedżer plików chyba się nie otworzył. Folder to { $folder }
saved-folder-gone = Folderu { $folder } już nie ma.

viewer-pause = Pauza
viewer-play = Odtwórz
viewer-fly = Lot
viewer-hide = Ukryj
viewer-picture = Zdjęcie
viewer-speed = Tempo
viewer-show-bar = Pokaż pasek
viewer-scrub = Przewijanie
viewer-verifying = Sprawdzanie
viewer-verified = Sprawdzona
viewer-verified-cut = Sprawdzona do urwania
viewer-partial = Brakuje części wyścigu, więc nie można sprawdzić
viewer-other-physics = Fizyka się zmieniła, więc nie można już sprawdzić
viewer-edited = Była edytowana: czasom nie można ufać
