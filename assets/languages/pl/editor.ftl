editor-begin = Narysuj swoją trasę
editor-begin-how = Przytrzymaj lewy przycisk myszy i narysuj pętlę. Niezamknięta linia będzie sprintem.
editor-begin-how-pad = Przytrzymaj { $button } i narysuj pętlę lewą gałką. Niezamknięta linia będzie sprintem.
editor-open = Albo otwórz trasę
editor-square = Kratka ma { $length }
editor-makes-circuit = Tor, { $length }
editor-makes-new-road = Całkiem nowa droga, { $length }

editor-land = Teren
editor-leave = Wyjdź
editor-undo = Cofnij
editor-redraw = Od nowa
editor-redo = Ponów
editor-view-3d = Widok 3D
editor-view-top = Z góry
editor-together = Razem
editor-share = Udostępnij
editor-race = Wyścig
editor-drive = Jedź
editor-facts = { $kind } · { $length } · { $status }
editor-facts-timed = { $kind } · { $length } · ok. { $seconds } s · { $status }
editor-leave-title = Wyjść z edytora?
editor-leave-why = Trasa zapisuje się na bieżąco i wrócisz do niej w menu „Trasy”. Dotychczasowych kroków nie da się już cofnąć.

editor-tool-draw = Rysuj
editor-tool-move = Przesuń
editor-tool-hill = Górka
editor-tool-jump = Skok
editor-tool-road = Droga
editor-tool-gates = Start
editor-tool-props = Rzeczy
editor-tool-scenery = Ozdoby
editor-tool-land = Teren
editor-tool-erase = Gumka
editor-tool-track = Trasa
editor-how-next = Masz trasę! Wybierz z lewej „Górka” lub „Skok”, przeciągnij drogę, by ją wygiąć, albo kliknij „Jedź”.
editor-how-draw = Rysuj od drogi do drogi, by zmienić ten odcinek. W innym miejscu powstanie nowa droga.
editor-how-side-road = Rysuj od drogi do drogi, by zrobić skrót.
editor-how-move = Przeciągnij drogę lub obiekt. Kliknij, by go zmienić, albo zaznacz kilka ramką.
editor-how-hill = Kliknij drogę, by zrobić górkę. Przytrzymaj i przesuń w górę lub w dół, by zmienić wysokość.
editor-how-ramp = Kliknij drogę lub teren, by postawić rampę. Najlepiej ląduje się na prostej.
editor-how-crest = Kliknij drogę, by dodać hopę, która podbija szybkie auta.
editor-how-gap = Kliknij drogę, by wyciąć przepaść do przeskoczenia.
editor-how-loop = Kliknij drogę, by zbudować pętlę do jazdy do góry kołami.
editor-how-boost = Kliknij drogę lub teren, by dodać pole, które wystrzeliwuje auta naprzód.
editor-how-track = To zmienia całą trasę. Tor zamieniony w sprint traci ostatni odcinek.
editor-how-wall-ride = Kliknij zakręt, by zrobić z niego ścianę.
editor-how-road = Przeciągnij wzdłuż drogi i wybierz dla odcinka nawierzchnię, bariery i resztę.
editor-how-start = Kliknij drogę, by przenieść tam start.
editor-how-gate = Kliknij drogę, by dodać bramę, przez którą musi przejechać każdy.
editor-how-props = Kliknij, by postawić, lub przeciągnij, by ułożyć rząd.
editor-how-scenery = Kliknij, by postawić jedną, lub przeciągnij, by rozsypać wiele.
editor-how-land = Przytrzymaj przycisk na terenie lub przeciągnij po nim.
editor-how-paint = Przeciągnij po terenie, by go pomalować.
editor-how-erase = Kliknij obiekt, skok lub punkt, by go usunąć. Przeciągnij po terenie, by usunąć drzewa.
editor-how-paste = Kliknij, by wkleić. Odcinek wpasuje się w klikniętą drogę, a gdzie indziej będzie boczną drogą.
editor-how-watch = Nie masz zgody hosta na budowanie. Możesz się rozglądać i kliknąć „Jedź”.

editor-key-right-button = Prawy przycisk
editor-key-wheel = Kółko
editor-key-triggers = Spusty
editor-hint-drive = Jedź od kursora
editor-hint-back = Wróć do budowy
editor-hint-use = Użyj
editor-hint-tool = Narzędzie
editor-hint-panel = Opcje
editor-hint-bar = Menu
editor-hint-undo = Cofnij, ponów
editor-hint-look = Obrót
editor-hint-pan = Ruch
editor-hint-zoom = Zoom
editor-hint-show-all = Pokaż całość

editor-start = Start
editor-finish = Meta
editor-lands = Lądowanie
editor-lands-off-road = Lądowanie poza drogą
editor-speed-from = Prędkość na linii: { $number }
editor-speed = { $number } { $unit }
editor-degrees = { $number }°
editor-count = { $number }

editor-faults = { $count ->
    [one] { $count } błąd do naprawy przed wyścigiem
    [few] { $count } błędy do naprawy przed wyścigiem
   *[many] { $count } błędów do naprawy przed wyścigiem
}
editor-show-fault = Pokaż
editor-mend = Napraw
editor-mend-all = Napraw wszystko
editor-fault-short = Droga jest za krótka
editor-fault-long = Droga jest za długa
editor-fault-shapeless = Droga nie ma kształtu
editor-fault-repeated = Dwa punkty w jednym miejscu
editor-fault-overlap = Zakręty nachodzą na siebie
editor-fault-tight = Ten zakręt jest za ciasny
editor-fault-steep = Za stromo
editor-fault-crest = Ten garb jest za ostry
editor-fault-banking = Droga za szybko się przechyla
editor-fault-width = Droga za szybko się poszerza
editor-fault-straight = Potrzeba prostej, płaskiej drogi
editor-fault-arc = Potrzeba dłuższego zakrętu
editor-fault-near = Za blisko startu lub akrobacji
editor-fault-land = Za dużo terenu
editor-fault-arena = Arena jest za duża
editor-fault-knot = Zbiega się tu za dużo dróg
editor-fault-crossing = Droga wpada na siebie

editor-refused = Nie udało się: { $cause }.
editor-refusal-short-line = trzymaj przycisk i narysuj dłuższą linię
editor-refusal-off-road = kliknij drogę
editor-refusal-off-main-road = kliknij główną drogę
editor-refusal-no-bend = jazda po ścianie wymaga porządnego zakrętu
editor-refusal-no-room = tak blisko startu, końca, tunelu lub innej akrobacji nie ma miejsca
editor-cannot-mend = nie da się tego naprawić, więc przesuń drogę ręcznie lub cofnij
editor-cannot-undo = pominięto ten krok, bo { $cause }
editor-may-not-edit = nie masz zgody hosta na budowanie
editor-nothing-to-paste = najpierw skopiuj kawałek trasy

editor-main-road = Główna droga
editor-side-road = Boczna droga
editor-ramp = Rampa
editor-crest = Hopa
editor-gap = Przepaść
editor-loop = Pętla
editor-wall-ride = Jazda po ścianie
editor-wall = Ściana
editor-boost = Dopalacz
editor-gate = Brama
editor-arrangement = Układ
editor-one = Sztuka
editor-row = Rząd
editor-stack = Stos
editor-group = Grupa
editor-size = Rozmiar
editor-brush = Pędzel
editor-raise = Podnieś
editor-lower = Obniż
editor-paint = Maluj
editor-point = Punkt
editor-stretch = Odcinek drogi
editor-things = { $count ->
    [one] { $count } obiekt
    [few] { $count } obiekty
   *[many] { $count } obiektów
}
editor-height = Wysokość
editor-width = Szerokość
editor-length = Długość
editor-back = Zjazd
editor-banking = Przechył
editor-radius = Promień
editor-corner = Zaokrąglenie
editor-flat = Płaski szczyt
editor-number = Liczba
editor-layers = Warstwy
editor-surface = Nawierzchnia
editor-barriers = Bariery
editor-both-sides = Obie bariery
editor-left = Z lewej
editor-right = Z prawej
editor-tunnel = Tunel
editor-pillars = Na filarach
editor-short-cuts = Wolno skracać
editor-copy = Kopiuj
editor-paste = Wklej
editor-delete = Usuń
editor-turn = Obróć
editor-mirror = Odbij
editor-name = Nazwa
editor-kind = Rodzaj
editor-landscape = Krajobraz
editor-kerbs = Tarki
editor-hills = Wzgórza
editor-flood = Poziom wody
editor-water = Wysokość
editor-racing-line = Linia jazdy
editor-reverse = Odwróć
editor-reseed = Losuj wzgórza i drzewa

editor-surface-name = { $surface ->
    [gravel] Szuter
    [dirt] Ziemia
    [sand] Piasek
    [snow] Śnieg
    [grass] Trawa
   *[asphalt] Asfalt
}
editor-barrier-name = { $barrier ->
    [rail] Barierka
    [wall] Mur
    [tyres] Opony
    [auto] Różne
   *[none] Brak
}
editor-prop-name = { $prop ->
    [bale] Bela
    [barrel] Beczka
    [crate] Skrzynia
    [board] Tablica
   *[cone] Pachołek
}
editor-scenery-group = { $group ->
    [plants] Rośliny
    [stone] Skały
    [country] Wieś
    [city] Miasto
   *[race] Wyścigi
}
editor-scenery-name = { $kind ->
    [oak] Dąb
    [birch] Brzoza
    [poplar] Topola
    [fir] Jodła
    [snowy_fir] Jodła w śniegu
    [stone_pine] Pinia
    [palm] Palma
    [bush] Krzak
    [cactus] Kaktus
    [grass] Trawa
    [flowers] Kwiaty
    [rock] Głaz
    [snowy_rock] Głaz w śniegu
    [butte] Ostaniec
    [hay_bale] Bela siana
    [log_pile] Kłody
    [cottage] Domek
    [barn] Stodoła
    [villa] Willa
    [chalet] Schronisko
    [cabin] Chata
    [water_tower] Wieża ciśnień
    [sailboat] Żaglówka
    [balloon] Balon
    [windmill] Wiatrak
    [lighthouse] Latarnia morska
    [chapel] Kaplica
    [castle] Zamek
    [stone_arch] Łuk skalny
    [grandstand] Trybuna
    [garage] Garaż
    [control_tower] Wieża sędziów
    [spectators] Kibice
    [tent] Namiot
    [camper] Kamper
    [marshal_post] Posterunek
    [flag] Flaga
    [lamp_post] Latarnia
    [crowd] Tłum
    [floodlight] Reflektor
    [container] Kontener
    [townhouse] Kamienica
    [offices] Biurowiec
    [tower] Wieżowiec
    [big_wheel] Diabelski młyn
    [ruin] Ruiny
   *[pyramid] Piramida
}
