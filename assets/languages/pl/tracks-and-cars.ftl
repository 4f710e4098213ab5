track-name = { $id ->
    [bigair] Skok Wiary
    [bowl] Misa Kurzu
    [docks] Doki
    [dunes] Trzy Drogi
    [farm] Żniwa
    [harbour] Portowe Ulice
    [hillclimb] Orla Przełęcz
    [kartway] Gokarty Mewa
    [lighthouse] Cypel Latarnika
    [orchard] Stary Sad
    [pinewood] Sosnowy Bór
    [quarry] Rudy Kamieniołom
    [skyway] Podniebna Droga
    [speedbowl] Owal Mesa
    [stadium] Stadion
    [summit] Col du Loup
    [test] Owal Testowy
    [viaduct] Leśny Wiadukt
   *[other] { $written }
}
track-description = { $id ->
    [bigair] Trasa kaskaderska: trzy coraz szersze przepaście nad kanionem. Trafiaj w dopalacze i leć prosto.
    [bowl] Arena: ziemna misa z garbem pośrodku, gdzie wszyscy się spotykają.
    [docks] Arena: plac towarowy z rampami, skrzyniami i kątami do chowania się.
    [dunes] Przeprawa przez pustynię. Jedź drogą, starym szlakiem albo na wprost przez wydmy.
    [farm] Pół dróżka, pół pole, bez płotów i z mnóstwem siana do rozbijania.
    [harbour] Tor uliczny: mury po obu stronach, kąty proste i tunel. Nie ma miejsca na błąd.
    [hillclimb] Wyścig górski: siedem nawrotów, tunel i 240 m w górę na szczyt.
    [kartway] Tor kartingowy: 800 m zakrętów wśród opon. Zmieści się każde auto, ale ledwo.
    [lighthouse] Szybkie łuki w górę klifów do nawrotu na cyplu, a potem zjazd do portu.
    [orchard] Szeroka, płynna i łaskawa, przez łagodne wzgórze. W sam raz na początek.
    [pinewood] Wąska leśna droga ze ślepymi hopami i brodem. Pilnuj opisu trasy.
    [quarry] Luźny szuter, serie zakrętów i wielki skok. Weź rajdówkę.
    [skyway] Trasa kaskaderska nad morzem: dwie pętle i dwie ściany. Gaz do dechy.
    [speedbowl] Strome łuki i długie proste na pustyni. Jedź w tunelu aerodynamicznym i wyprzedzaj na hamowaniu.
    [stadium] Arena: płaskie boisko z bandą dookoła i bez przeszkód.
    [summit] Cztery nawroty pod górę, śnieg na szczycie i długi zjazd do mety.
    [test] Dwa pochyłe łuki i nic więcej.
    [viaduct] Ósemka przez las: pod mostem, długą spiralą w górę i z powrotem po moście.
   *[other] { $written }
}
car-name = { $id ->
    [formula] Swift FX
    [gt] Condor GT
    [hatchback] Terrier S
    [kart] Gnat K1
    [muscle] Bison 440
    [pickup] Ibex XT
    [rally] Stoat RX
    [roadster] Wren
   *[other] { $written }
}
car-description = { $id ->
    [formula] Bolid ze skrzydłami. Im szybciej jedziesz, tym mocniej trzyma się drogi.
    [gt] V8 z napędem na tył. Hamuj wcześnie, wyprostuj koła i pełny gaz.
    [hatchback] Hatchback z napędem na przód. Odpuść gaz, by zacieśnić skręt, dodaj, by go wyprostować.
    [kart] Gokart. Śmiga, gdzie go skierujesz, ale na prostych jest wolny.
    [muscle] Masa mocy, zero hamulców. Zwolnij wcześnie i suń długim, leniwym poślizgiem.
    [pickup] Pikap na długich, miękkich sprężynach. Buja się w zakrętach i zniesie każdy skok.
    [rally] Napęd 4×4 i długie sprężyny. Zakręty bierze bokiem i kocha szuter.
    [roadster] Lekki roadster. Zwinny i wybacza błędy: nie trać prędkości w zakrętach.
   *[other] { $written }
}
