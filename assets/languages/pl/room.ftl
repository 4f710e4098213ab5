chat-said = { $name }: { $text }
news-joined = { $name } dołącza
news-left = { $name } wychodzi
news-new-host = { $name } jest teraz hostem
news-you-are-host = Jesteś teraz hostem
news-not-handed-over = { $name } nie może przejąć pokoju, więc nadal jesteś hostem
news-moved = Pokój przeniósł się na inny serwer
news-server-restarted = Serwer uruchomił się ponownie, a to jego nowe lobby
news-server-closing = Ten serwer się wyłącza, więc pokój wkrótce się zamknie
news-announcement = Wiadomość od tego serwera: { $text }
news-minutes-left = { $minutes ->
    [one] Track day kończy się za { $minutes } minutę
    [few] Track day kończy się za { $minutes } minuty
   *[many] Track day kończy się za { $minutes } minut
}
news-no-own-files = Ten serwer pozwala tylko na swoje trasy i auta
news-files-too-large = Te trasy są za duże dla serwera. Wybierz mniej własnych
news-cannot-build = Trasy lub auta hosta nie da się zbudować, więc wypada z gry
news-too-costly = Mecz przeciążył serwer. Spróbuj z mniejszą liczbą aut SI, inną trasą lub autem
news-files-lost = Poprzedni host zniknął, zanim dotarła jego trasa lub auto
news-voided = Host skreśla mecz, więc ten się nie liczy
news-nobody-drives = Wszyscy odpoczywają, więc nie ma kto jechać
news-line-not-sent = Nie wysłano wiadomości: { $cause }
news-choice-not-sent = Nie można przesłać tego wyboru: { $cause }
news-race-not-sent = Nie można przesłać wyścigu: { $cause }

room-error-load = Nie można wczytać wyścigu: { $cause }. Wybierz inną trasę lub auto.
room-error-fault = Wyścig przerwano z powodu błędu gry. Zacznij go ponownie.
load-error-car-count = na starcie musi być od { $least } do { $most } aut
load-error-missing-model = auto nie ma modelu
load-error-unsuited = { $kind ->
   *[circuit] tor
    [sprint] sprint
    [arena] arena
} nie nadaje się do { $mode ->
   *[race] wyścigu
    [trackday] trybu track day
    [timetrial] jazdy na czas
    [knockout] eliminacji
    [stage] oesu
}
load-error-wrong-hash = plik od hosta nie zgadza się ze swoją sumą kontrolną
choice-error-unknown = { $kind ->
   *[track] nie ma trasy ani pliku „{ $name }”; wbudowane trasy to { $known }
    [car] nie ma auta ani pliku „{ $name }”; wbudowane auta to { $known }
}
choice-error-unreadable = nie można odczytać „{ $name }”: { $cause }
choice-error-faulty = { $kind ->
   *[track] nie można użyć trasy „{ $name }”: { $cause }
    [car] nie można użyć auta „{ $name }”: { $cause }
}
choice-error-awaited = { $kind ->
   *[track] trasa hosta jeszcze nie dotarła
    [car] auto hosta jeszcze nie dotarło
}
choice-error-offered = { $kind ->
   *[track] trasa hosta ma { $bytes } B, a może mieć od 1 do { $limit }
    [car] auto hosta ma { $bytes } B, a może mieć od 1 do { $limit }
}

replay-error-not-a-replay = to nie powtórka Hairpin; wybierz plik z końcówką .{ $extension }
replay-error-newer = pochodzi z nowszej wersji Hairpin; zaktualizuj grę
replay-error-cut-short = jest urwany; skopiuj go ponownie
replay-error-damaged = jest uszkodzony; skopiuj go ponownie
recording-error-nothing = nic nie nagrano
recording-error-not-a-file = to folder lub urządzenie, a nie plik
recording-error-disk-too-slow = dysk nie nadąża za wyścigiem

gpu-error-size = nie można narysować { $width }x{ $height } pikseli: na tej karcie graficznej każdy bok musi mieć od 1 do { $limit }
gpu-error-lost = karta graficzna przestała odpowiadać ({ $cause }): uruchom grę ponownie lub zaktualizuj sterownik
