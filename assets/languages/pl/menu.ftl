welcome-title = Witaj!
welcome-about = Znajomi poznają cię po imieniu i lakierze. Jedno i drugie zmienisz później w ustawieniach.
welcome-name = Jak masz na imię?
welcome-name-placeholder = Wpisz imię
welcome-paint = Wybierz lakier
welcome-go = Jedziemy
welcome-skip = Pomiń
welcome-invited = Zaproszenie jest gotowe. Najpierw wpisz imię, by znajomi cię poznali.

menu-start-here = Zacznij tutaj
menu-up-next = Co dalej
menu-school-for = { $passed ->
    [0] Naucz się jeździć w { $lessons } krótkich lekcjach
   *[other] Zaliczone lekcje: { $passed } z { $lessons }
}
menu-tour-for = Ścigaj się z rywalami o pierwszą gwiazdkę
menu-tour-next = Dalej: { $event }
menu-count = { $count } / { $most }
menu-resume = Wznów mistrzostwa
menu-resume-for = Runda { $round } z { $rounds }
menu-quick-for = Prosto na start
menu-play = Graj
menu-play-for = Wyścigi, tournée, jazda na czas i szkoła
menu-host = Załóż grę
menu-host-for = Zacznij grę, do której dołączą znajomi
menu-join = Dołącz
menu-join-for = Gra znajomych lub serwery społeczności
menu-garage = Garaż
menu-garage-for = Profil, powtórki, trasy i edytor
menu-settings = Ustawienia
menu-quit = Zakończ
menu-version = v{ $version }
menu-now-racing = Teraz na trasie
menu-logo = Hairpin

menu-play-about = W pojedynkę lub do czterech osób przy tym ekranie.
menu-quick = Szybki wyścig
menu-quick-about = Prosto na start, z autem i trasą z ostatniego wyścigu solo.
menu-solo = Wyścig solo
menu-solo-about = Wybierz tryb, auto i trasę i graj przeciw SI. Do czterech osób na podzielonym ekranie.
menu-tour = Tournée
menu-tour-about = Puchary z rywalami, na każdej trasie i w każdym trybie. Gwiazdki dają lakiery i klaksony.
menu-championship = Mistrzostwa
menu-championship-about = Seria tras na punkty. Zapisuje się po każdej rundzie.
menu-trial = Jazda na czas
menu-trial-about = Goń ducha, swojego lub znajomych, i cztery medale na każdej trasie.
menu-school = Szkoła jazdy
menu-school-about = Krótkie lekcje hamowania, zakrętów, poślizgów, skoków i nie tylko.
menu-garage-about = Twoje trofea, przejazdy i dzieła.
menu-profile = Profil
menu-profile-about = Twoje medale, rekordy i bilans z każdym ze znajomych.
menu-paint-about = Kolory, wzór, felgi i numer twojego auta.
menu-replays = Powtórki
menu-replays-about = Obejrzyj każdy swój wyścig jeszcze raz, z dowolnego auta i kamery.
menu-create = Twórz
menu-create-about = Narysuj własną trasę i od razu nią jedź, w pojedynkę lub ze znajomymi.
menu-tracks-about = Twoje trasy, trasa dnia, niespodzianka, kod od znajomych lub prawdziwa mapa.
menu-import-about = Zrób trasę z prawdziwych ulic albo z zapisu biegu lub przejażdżki.

menu-online = Online
menu-online-about = Ścigaj się lub oglądaj na serwerach społeczności. Potrzebujesz jej adresu.
