join-own-track = Własna trasa
join-title = Dołącz
join-firewall = Jeśli zapora spyta o Hairpin, zezwól.
join-connecting = Łączenie
join-password-title = Ten wyścig ma hasło
join-lan = Gry w twojej sieci
join-searching = Szukanie gier
join-searching-advice = Wyścig pojawi się tu, gdy tylko ktoś w twojej sieci go założy.
join-not-searching = Szukanie wyłączone
join-not-searching-advice = Gra nie może przeszukać tej sieci. Wpisz adres hosta.
join-another-version = Inna wersja
join-address-title = Zaproszenie lub adres hosta
join-address = Adres
join-address-advice = Zaproszenie od kogoś z daleka wklej przez Ctrl+V. W tym samym domu wybierz grę lub wpisz adres z lobby hosta.

online-opening = Otwieranie pokoju
online-finding-room = Szukanie pokoju { $code }
online-queue-advice = Wszystkie serwery są teraz pełne lub wyłączone. Wejdziesz, gdy tylko zwolni się miejsce.
online-queue-title = Czekanie na serwer
online-queue-place = W kolejce
online-password-title = Ten serwer ma hasło
online-password-give = Dalej
online-recent-masters = Ostatnie społeczności
online-subtitle = Graj na serwerach społeczności.
online-not-connected = Brak połączenia
online-calling = Łączenie z { $master }
online-connected = Połączono z { $master }
online-title = Online
online-master = Społeczność
online-address = Adres społeczności
online-address-placeholder = Nazwa lub adres IP
online-quick-about = Wejdź do publicznego pokoju z tymi, którzy tam są. Track day to wolny trening: wchodzisz i wychodzisz, kiedy chcesz.
online-quick-title = Szybka gra
online-private-about = Nie ma go na liście. Dostajesz kod i wejdą tylko ci, którzy go znają.
online-private-title = Nowy prywatny pokój
online-code-title = Pokój znajomych
online-code-about = Wpisz sześć znaków z ich lobby.
online-code = Kod

rooms-summary = { $rooms ->
    [one] { player-count } w { $rooms } pokoju
    [few] { player-count } w { $rooms } pokojach
   *[many] { player-count } w { $rooms } pokojach
}
rooms-join = Dołącz do { $code }
rooms-watch = Oglądaj { $code }
rooms-own-track = Własna trasa serwera
rooms-track-open = Trasa otwarta
rooms-identity-unknown = Nieznana
rooms-title = Publiczne pokoje
rooms-none = Nie ma jeszcze publicznych pokoi
rooms-none-advice = „Szybka gra” otworzy nowy i trafi do niego następny gracz.
rooms-calling = Łączenie ze społecznością
rooms-unreachable = Społeczność jest niedostępna
rooms-no-master = Wpisz adres społeczności
rooms-no-master-advice = Adres dostaniesz od właściciela społeczności. Aby ścigać się ze znajomymi, wybierz w menu głównym „Załóż grę” i wyślij zaproszenie.
rooms-other-identity = Ta społeczność ma inną tożsamość
rooms-other-identity-advice = Wcześniej odpowiadała tu inna. Albo właściciel założył ją od nowa, albo ktoś się pod nią podszywa. Spytaj właściciela, zanim pójdziesz dalej.
rooms-identity-before = Wcześniej
rooms-identity-now = Teraz
rooms-trust = Zaufaj nowej tożsamości

reconnecting-leave = Wyjdź
reconnecting-to-server = Ponowne łączenie z serwerem
reconnecting = Ponowne łączenie
reconnecting-lost-server = Ten pokój stracił serwer. Gra ruszy od tego miejsca, gdy tylko zwolni się inny.
reconnecting-cut-off = Brak łączności z resztą
reconnecting-cut-off-advice = Sieć nie działa albo hosta nie ma, a twój router nikogo innego nie wpuszcza. Gdy połączenie wróci, pojedziecie dalej razem.
reconnecting-no-host = Host nie odpowiada
reconnecting-no-host-advice = Jego gra się zamknęła albo sieć nie działa. Gdy wróci, ruszysz z tego samego miejsca.
reconnecting-alone = Graj dalej solo
