tour-title = Tournée
tour-subtitle = Startuj w zawodach w dowolnej kolejności. Gwiazdki dają lakiery i klaksony.
tour-stars-of = { $stars } / { $most }
tour-with-stars = { $name }. Gwiazdki: { $stars } z { $most }.
tour-start = Zacznij zawody
tour-rival = Twój rywal
tour-difficulty = Trudność
tour-goals = Gwiazdki
tour-seconds = { $seconds } s
tour-in-reverse = { $track }, odwrotnie
tour-full-damage = Kraksy uszkadzają auto
tour-prizes = Nagrody
tour-next-prize = { $stars ->
    [one] Jeszcze { $stars } gwiazdka do nagrody:
    [few] Jeszcze { $stars } gwiazdki do nagrody:
   *[many] Jeszcze { $stars } gwiazdek do nagrody:
}
tour-all-prizes = Masz wszystkie nagrody.

tour-goal-finish = { $mode ->
    [football] Graj do końca
   *[other] Dojedź do mety
}
tour-goal-place = Zajmij co najmniej { $place }. miejsce
tour-goal-win = Wygraj
tour-goal-margin = Wygraj o { $seconds } s
tour-goal-clean = Wygraj bez uderzeń w ścianę i powrotów
tour-goal-score = { $mode ->
    [tag] Wygraj, mając koronę przez { $score } s
   *[other] Wygraj z wynikiem { $score } pkt
}
tour-goal-lap = Przejedź okrążenie w { $time }
tour-goal-goals = { $goals ->
    [one] Strzel gola
    [few] Strzel { $goals } gole
   *[many] Strzel { $goals } goli
}
tour-goal-lead = { $goals ->
    [one] Wygraj jednym golem
    [few] Wygraj { $goals } golami
   *[many] Wygraj { $goals } golami
}

tour-won = { $stars ->
    [0] Tym razem bez gwiazdki
    [1] Jedna gwiazdka
    [2] Dwie gwiazdki
   *[other] Wszystkie trzy!
}
tour-new-best = Twój najlepszy wynik tutaj
tour-best-stays = { $stars ->
    [one] Zachowujesz zdobytą wcześniej gwiazdkę.
    [few] Zachowujesz { $stars } zdobyte wcześniej gwiazdki.
   *[many] Zachowujesz { $stars } zdobytych wcześniej gwiazdek.
}
tour-cup-complete = Masz wszystkie gwiazdki tego pucharu!
tour-complete = Masz wszystkie gwiazdki tournée!
tour-new-prize = Zdobywasz nagrodę!
tour-next-event = Następne zawody
tour-try-again = Jeszcze raz
tour-back = Do tournée

prize-pattern = Wzór: { $name }
prize-foil = Efekt: { $name }
prize-horn = Klakson: { $name }
paint-page = Strona
paint-page-paint = Lakier
paint-page-prizes = Nagrody i klaksony
paint-rivals = Wzory rywali
paint-own-pattern = Własny
paint-rivals-colours = Użyj też kolorów rywala
paint-foil = Efekt
paint-horn = Klakson
paint-sound-horn = Zatrąb
paint-prizes-hint = Wypróbuj wszystko, a zdobyte zachowaj. Twoje gwiazdki z tournée: { $stars }
paint-only-trying = To tylko przymiarka. Aby to zachować, zdobądź gwiazdki w tournée: masz { $stars } z { $price }.

foil-none = Lakier
foil-chrome = Chrom
foil-gold = Złoto
foil-blue-neon = Niebieski neon
foil-pink-neon = Różowy neon

horn-standard = Zwykły
horn-duck = Kaczka
horn-bell = Dzwonek
horn-klaxon = Retro
horn-siren = Syrena
horn-ship = Statek
horn-fanfare = Fanfary

tour-cup-name = { $id ->
    [sunday] Puchar Niedzielny
    [county] Puchar Powiatu
    [dust] Puchar Kurzu
    [coast] Puchar Wybrzeża
    [storm] Puchar Burzy
    [midnight] Puchar Nocy
    [masters] Puchar Asów
    [champions] Puchar Mistrzów
   *[other] { $written }
}

tour-event-name = { $id ->
    [first-laps] Pierwsze kółka
    [pocket-rockets] Małe rakiety
    [hay-fever] Katar sienny
    [kickabout] Mecz na podwórku
    [sea-air] Morska bryza
    [into-the-woods] Im dalej w las
    [last-one-out] Ostatni odpada
    [finders-keepers] Kto pierwszy
    [april-showers] Kwiecień plecień
    [slipstream] Na zderzaku
    [gravel-rash] Żwir w zębach
    [short-cut] Na skróty
    [scrapyard] Złomowisko
    [sideways] Bokiem
    [mind-the-gap] Nad przepaścią
    [against-the-clock] Wyścig z czasem
    [loop-the-loop] Do góry kołami
    [round-and-round] W koło Macieju
    [dockside-match] Mecz w porcie
    [cliffhanger] Na krawędzi
    [puddle-jumping] Po kałużach
    [mud-bath] Kąpiel błotna
    [slippery-crown] Śliska korona
    [whiteout] Zadymka
    [four-seasons] Cztery pory roku
    [street-lights] Światła miasta
    [night-owl] Nocny marek
    [smoke-signals] Sygnały dymne
    [lights-out] Gasną światła
    [afterburner] Pełny ciąg
    [open-wheels] Odkryte koła
    [flying-lap] Lotne okrążenie
    [cup-final] Finał pucharu
    [handle-with-care] Ostrożnie, szkło
    [musical-chairs] Gorące krzesła
    [desert-dash] Pustynny pęd
    [high-wire] Taniec na linie
    [king-of-the-hill] Król gór
    [crown-jewels] Klejnoty koronne
    [grand-final] Wielki finał
   *[other] { $written }
}

tour-rival-about = { $id ->
    [pip] Macha do wszystkich, nawet gdy go wyprzedzają.
    [bruno] Uważa, że wgniecenia dodają autu charakteru.
    [juno] Najpierw szuka skrótu, a dopiero potem drogi.
    [odile] Nigdy się nie spieszyła i nigdy się nie spóźniła.
    [mika] Śpi cały dzień i budzi się, gdy zapalają latarnie.
    [vera] Trzy razy wygrała tournée i trzyma w pucharach łyżki.
   *[other] { $written }
}
