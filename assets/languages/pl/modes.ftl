mode-name = { $mode ->
   *[race] Wyścig
    [trackday] Track day
    [timetrial] Jazda na czas
    [knockout] Eliminacja
    [stage] Oes
    [timeattack] Time attack
    [rounds] Rundy
    [football] Piłka nożna
    [derby] Derby
    [tag] Berek
    [drift] Drift
}

mode-description = { $mode ->
   *[race] Od startu do flagi w szachownicę.
    [trackday] Wpadasz, kiedy chcesz. Wygrywa najlepsze okrążenie.
    [knockout] Po każdym okrążeniu ostatni odpadają.
    [stage] Rajd, auto po aucie. Wygrywa najkrótszy czas.
    [timeattack] Próbuj do woli, aż minie czas: wygrywa najlepszy wynik.
    [rounds] Zbierz dość punktów w krótkich wyścigach, a potem wygraj jeszcze jeden.
    [football] Wepchnij piłkę do bramki rywali.
    [derby] Taranuj innych, aż zostanie tylko twoje auto. Najsłabsze są drzwi.
    [tag] Dotknij auta z koroną, zabierz ją i utrzymaj najdłużej.
    [drift] Ślizgaj się szybko, szeroko i blisko ścian, ale w nie nie uderzaj.
}

results-length = { $mode ->
   *[race] { lap-count }
    [knockout] { mode-name }, { lap-count }
    [stage] { mode-name }
}

results-time-column = { $mode ->
   *[race] Czas
    [trackday] Strata
    [timeattack] Strata
    [rounds] Wynik
    [football] Gole
    [derby] Szkody
    [tag] Sekundy
    [drift] Wynik
}

results-second-column = { $mode ->
   *[football] { "" }
    [rounds] { best-lap }
}

results-winner = { $mode ->
   *[race] Wygrywa
    [trackday] Najlepszy czas
}

results-you-won = { $mode ->
   *[race] Wygrywasz
    [trackday] Masz najlepszy czas
}

results-your-place = { $mode ->
   *[race] Twoje miejsce
    [trackday] Miejsce twojego okrążenia
    [timeattack] Miejsce twojego czasu
}

results-again = { $mode ->
   *[race] Jedź jeszcze raz
    [trackday] Jedź jeszcze raz
    [stage] Jedź jeszcze raz
    [timeattack] Jedź jeszcze raz
    [rounds] Graj jeszcze raz
    [football] Graj jeszcze raz
    [derby] Graj jeszcze raz
    [tag] Graj jeszcze raz
    [drift] Graj jeszcze raz
}

change-race = { $mode ->
   *[race] Zmień wyścig
    [timeattack] Zmień mecz
    [rounds] Zmień mecz
    [football] Zmień mecz
    [derby] Zmień mecz
    [tag] Zmień mecz
    [drift] Zmień mecz
    [trackday] Do lobby
}

replays-kind = { $mode ->
   *[race] { $drivers ->
        [one] Wyścig, { $drivers } auto
        [few] Wyścig, { $drivers } auta
       *[many] Wyścig, { $drivers } aut
    }
    [knockout] { $drivers ->
        [one] Eliminacja, { $drivers } auto
        [few] Eliminacja, { $drivers } auta
       *[many] Eliminacja, { $drivers } aut
    }
    [trackday] { $drivers ->
        [one] Track day, { $drivers } kierowca
        [few] Track day, { $drivers } kierowców
       *[many] Track day, { $drivers } kierowców
    }
    [stage] { $drivers ->
        [one] Oes, { $drivers } auto
        [few] Oes, { $drivers } auta
       *[many] Oes, { $drivers } aut
    }
    [timetrial] { mode-name }
    [timeattack] { mode-name }
    [rounds] { mode-name }
    [football] { mode-name }
    [derby] { mode-name }
    [tag] { mode-name }
    [drift] { mode-name }
}

replays-length = { $mode ->
   *[race] { lap-count }
    [trackday] { $minutes } min
    [timeattack] { $minutes } min
    [rounds] { $minutes } min
    [football] { $minutes } min
    [derby] { $minutes } min
    [tag] { $minutes } min
    [drift] { $minutes } min
}

pause-goes-on = { $mode ->
   *[race] Wyścig trwa, gdy to menu jest otwarte.
    [trackday] Track day trwa, gdy to menu jest otwarte.
    [timeattack] Mecz trwa, gdy to menu jest otwarte.
    [rounds] Mecz trwa, gdy to menu jest otwarte.
    [football] Mecz trwa, gdy to menu jest otwarte.
    [derby] Mecz trwa, gdy to menu jest otwarte.
    [tag] Mecz trwa, gdy to menu jest otwarte.
    [drift] Mecz trwa, gdy to menu jest otwarte.
}

pause-restart = { $mode ->
   *[race] Powtórz wyścig
    [trackday] Zacznij od nowa
    [timeattack] Powtórz mecz
    [rounds] Powtórz mecz
    [football] Powtórz mecz
    [derby] Powtórz mecz
    [tag] Powtórz mecz
    [drift] Powtórz mecz
}

pause-end = { $mode ->
   *[race] Zakończ wyścig
    [trackday] Zakończ track day
    [timeattack] Zakończ mecz
    [rounds] Zakończ mecz
    [football] Zakończ mecz
    [derby] Zakończ mecz
    [tag] Zakończ mecz
    [drift] Zakończ mecz
}

pause-leave = { $mode ->
   *[race] Opuść wyścig
    [trackday] Opuść track day
    [timeattack] Opuść mecz
    [rounds] Opuść mecz
    [football] Opuść mecz
    [derby] Opuść mecz
    [tag] Opuść mecz
    [drift] Opuść mecz
}

pause-restart-question = { $mode ->
   *[race] Powtórzyć wyścig?
    [trackday] Zacząć od nowa?
    [timeattack] Powtórzyć mecz?
    [rounds] Powtórzyć mecz?
    [football] Powtórzyć mecz?
    [derby] Powtórzyć mecz?
    [tag] Powtórzyć mecz?
    [drift] Powtórzyć mecz?
}

pause-end-question = { $mode ->
   *[race] Zakończyć wyścig?
    [trackday] Zakończyć track day?
    [timeattack] Zakończyć mecz?
    [rounds] Zakończyć mecz?
    [football] Zakończyć mecz?
    [derby] Zakończyć mecz?
    [tag] Zakończyć mecz?
    [drift] Zakończyć mecz?
}

pause-change-question = { $mode ->
   *[race] Zmienić wyścig?
    [trackday] Wrócić do lobby?
    [timeattack] Zmienić mecz?
    [rounds] Zmienić mecz?
    [football] Zmienić mecz?
    [derby] Zmienić mecz?
    [tag] Zmienić mecz?
    [drift] Zmienić mecz?
}

pause-leave-question = { $mode ->
   *[race] Opuścić wyścig?
    [trackday] Opuścić track day?
    [timeattack] Opuścić mecz?
    [rounds] Opuścić mecz?
    [football] Opuścić mecz?
    [derby] Opuścić mecz?
    [tag] Opuścić mecz?
    [drift] Opuścić mecz?
}

pause-stops-everyone = { $mode ->
   *[race] To przerwie wyścig wszystkim.
    [trackday] To przerwie track day wszystkim.
    [timeattack] To przerwie mecz wszystkim.
    [rounds] To przerwie mecz wszystkim.
    [football] To przerwie mecz wszystkim.
    [derby] To przerwie mecz wszystkim.
    [tag] To przerwie mecz wszystkim.
    [drift] To przerwie mecz wszystkim.
}

pause-nobody-scores = { $mode ->
   *[race] Nikt nie dostanie punktów.
    [trackday] Tabela się wyczyści. Rekordy zostaną.
}

loading-next = { $mode ->
   *[race] Następny wyścig
    [trackday] { mode-name }
}

loading-laps = { $mode ->
   *[race] { $laps }
    [trackday] Bez limitu
}

lobby-split-title = { $mode ->
   *[race] Wyścig na jednym ekranie
    [trackday] { mode-name }
    [timeattack] { mode-name }
    [rounds] { mode-name }
    [football] { mode-name }
    [derby] { mode-name }
    [tag] { mode-name }
    [drift] { mode-name }
}

lobby-solo-title = { $mode ->
   *[race] Wyścig solo
    [stage] { mode-name }
    [knockout] { mode-name }
    [trackday] { mode-name }
    [timeattack] { mode-name }
    [rounds] { mode-name }
    [football] { mode-name }
    [derby] { mode-name }
    [tag] { mode-name }
    [drift] { mode-name }
}

lobby-counting-down = { $mode ->
   *[race] { lobby-ready-count }. Jadą wszyscy, gotowi czy nie.
    [trackday] { lobby-ready-count }. Jadą wszyscy, gotowi czy nie.
    [timeattack] { lobby-ready-count }. Grają wszyscy, gotowi czy nie.
    [rounds] { lobby-ready-count }. Grają wszyscy, gotowi czy nie.
    [football] { lobby-ready-count }. Grają wszyscy, gotowi czy nie.
    [derby] { lobby-ready-count }. Grają wszyscy, gotowi czy nie.
    [tag] { lobby-ready-count }. Grają wszyscy, gotowi czy nie.
    [drift] { lobby-ready-count }. Grają wszyscy, gotowi czy nie.
}

lobby-server-waits = { $mode ->
   *[race] { lobby-ready-count }. Gdy będzie ich dość, ruszy odliczanie.
    [trackday] { lobby-ready-count }. Gdy będzie ich dość, trasa się otworzy.
}

lobby-host-starts = { $mode ->
   *[race] Wyścig zaczyna host.
    [trackday] Track day zaczyna host.
    [timeattack] Mecz zaczyna host.
    [rounds] Mecz zaczyna host.
    [football] Mecz zaczyna host.
    [derby] Mecz zaczyna host.
    [tag] Mecz zaczyna host.
    [drift] Mecz zaczyna host.
}

lobby-host-alone = { $mode ->
   *[race] Czekamy na znajomych. Możesz też zacząć bez nich.
    [trackday] Znajomi mogą dołączyć także po starcie.
}

lobby-start = { $mode ->
   *[race] Zacznij wyścig
    [stage] Zacznij oes
    [trackday] Otwórz trasę
    [timeattack] Zacznij mecz
    [rounds] Zacznij mecz
    [football] Zacznij mecz
    [derby] Zacznij mecz
    [tag] Zacznij mecz
    [drift] Zacznij mecz
}

lobby-countdown = { $mode ->
   *[race] Wyścig za
    [trackday] Otwarcie za
    [timeattack] Mecz za
    [rounds] Mecz za
    [football] Mecz za
    [derby] Mecz za
    [tag] Mecz za
    [drift] Mecz za
}

rules-heading = { $mode ->
   *[race] Każdy wyścig
    [trackday] { mode-name }
    [timeattack] Każdy mecz
    [rounds] Każdy mecz
    [football] Każdy mecz
    [derby] Każdy mecz
    [tag] Każdy mecz
    [drift] Każdy mecz
}

online-finding = { $mode ->
   *[race] Szukanie wyścigu
    [trackday] Szukanie track day
}

online-private = { $mode ->
   *[race] Prywatny wyścig
    [trackday] Prywatny track day
}

teams-about = { $mode ->
   *[race] Drużyna sumuje punkty kierowców. Wybierz imię, by zmienić komuś drużynę.
    [football] Auta SI wyrównują składy. Wybierz imię, by zmienić komuś drużynę.
    [rounds] Wygrana kierowcy to wygrana drużyny. Wybierz imię, by zmienić komuś drużynę.
    [derby] Wygrywa ostatnia jeżdżąca drużyna. Wybierz imię, by zmienić komuś drużynę.
    [tag] Drużyna sumuje sekundy. Wybierz imię, by zmienić komuś drużynę.
    [drift] Drużyna sumuje wyniki. Wybierz imię, by zmienić komuś drużynę.
}

outcome-short = { $outcome ->
   *[racing] { "" }
    [placed] Przed metą
    [did_not_finish] Rezygnacja
    [knocked_out] Odpada
    [wrecked] Wrak
}

outcome-in-hud = { $outcome ->
   *[racing] { "" }
    [did_not_finish] Odpada
    [knocked_out] Odpada
    [wrecked] Odpada
}

outcome-title = { $outcome ->
   *[did_not_finish] Nie docierasz do mety
    [knocked_out] Odpadasz
}

outcome-headline = { $outcome ->
   *[placed] { ordinal } wg dystansu
    [knocked_out] { ordinal }
    [did_not_finish] Bez miejsca
}

hud-at-risk = Zagrożenie
hud-place-needed = Na linii bądź co najmniej na { ordinal } miejscu
hud-knocked-out = Odpadasz
hud-drive-on = { ordinal }  ·  Możesz jechać dalej jako duch

hud-wait = Czekaj na swoją kolej
hud-you-start-in = Ruszasz za { $seconds }
hud-waiting = Czeka
hud-place-so-far = Na razie { ordinal }  ·  { $time }
