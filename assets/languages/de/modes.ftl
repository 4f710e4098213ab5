mode-name = { $mode ->
   *[race] Rennen
    [trackday] Trackday
    [timetrial] Zeitfahren
    [knockout] K.-o.-Rennen
    [stage] Rallye-Etappe
    [timeattack] Zeitjagd
    [rounds] Läufe
    [football] Fußball
    [derby] Derby
    [tag] Fangen
    [drift] Drift
}

mode-description = { $mode ->
   *[race] Vom Start bis zur Zielflagge.
    [trackday] Komm und geh. Die beste Runde gewinnt.
    [knockout] Nach jeder Runde scheiden die Letzten aus.
    [stage] Einzeln. Die kürzeste Zeit gewinnt.
    [timeattack] Versuch es, so oft du willst, bis die Zeit um ist: Die Bestzeit gewinnt.
    [rounds] Sammle in kurzen Rennen genug Punkte und gewinne dann noch eins.
    [football] Schieb den Ball ins gegnerische Tor.
    [derby] Ramme die anderen, bis nur noch du fährst. Die Türen sind am schwächsten.
    [tag] Berühre das Auto mit der Krone, nimm sie und behalte sie am längsten.
    [drift] Drifte schnell, weit und nah an der Wand, ohne sie zu berühren.
}

results-length = { $mode ->
   *[race] { lap-count }
    [knockout] { mode-name }, { lap-count }
    [stage] { mode-name }
}

results-time-column = { $mode ->
   *[race] Zeit
    [trackday] Abstand
    [timeattack] Abstand
    [rounds] Punkte
    [football] Tore
    [derby] Ausgeteilt
    [tag] Sekunden
    [drift] Punkte
}

results-second-column = { $mode ->
   *[football] { "" }
    [rounds] { best-lap }
}

results-winner = { $mode ->
   *[race] Der Sieg geht an
    [trackday] Am schnellsten
}

results-you-won = { $mode ->
   *[race] Du hast gewonnen
    [trackday] Du warst am schnellsten
}

results-your-place = { $mode ->
   *[race] Dein Platz
    [trackday] Platz deiner besten Runde
    [timeattack] Platz deiner Bestzeit
}

results-again = { $mode ->
   *[race] Noch mal fahren
    [trackday] Noch mal fahren
    [stage] Noch mal fahren
    [timeattack] Noch mal fahren
    [rounds] Noch mal spielen
    [football] Noch mal spielen
    [derby] Noch mal spielen
    [tag] Noch mal spielen
    [drift] Noch mal spielen
}

change-race = { $mode ->
   *[race] Rennen ändern
    [timeattack] Match ändern
    [rounds] Match ändern
    [football] Match ändern
    [derby] Match ändern
    [tag] Match ändern
    [drift] Match ändern
    [trackday] Zur Lobby
}

replays-kind = { $mode ->
   *[race] { $drivers ->
        [one] Rennen mit { $drivers } Auto
       *[other] Rennen mit { $drivers } Autos
    }
    [knockout] { $drivers ->
        [one] K.-o.-Rennen mit { $drivers } Auto
       *[other] K.-o.-Rennen mit { $drivers } Autos
    }
    [trackday] { $drivers ->
        [one] Trackday mit { $drivers } Fahrer
       *[other] Trackday mit { $drivers } Fahrern
    }
    [stage] { $drivers ->
        [one] Etappe mit { $drivers } Auto
       *[other] Etappe mit { $drivers } Autos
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
    [trackday] { $minutes } Min.
    [timeattack] { $minutes } Min.
    [rounds] { $minutes } Min.
    [football] { $minutes } Min.
    [derby] { $minutes } Min.
    [tag] { $minutes } Min.
    [drift] { $minutes } Min.
}

pause-goes-on = { $mode ->
   *[race] Das Rennen läuft währenddessen weiter.
    [trackday] Der Trackday läuft währenddessen weiter.
    [timeattack] Das Match läuft währenddessen weiter.
    [rounds] Das Match läuft währenddessen weiter.
    [football] Das Match läuft währenddessen weiter.
    [derby] Das Match läuft währenddessen weiter.
    [tag] Das Match läuft währenddessen weiter.
    [drift] Das Match läuft währenddessen weiter.
}

pause-restart = { $mode ->
   *[race] Rennen neu starten
    [trackday] Neu anfangen
    [timeattack] Match neu starten
    [rounds] Match neu starten
    [football] Match neu starten
    [derby] Match neu starten
    [tag] Match neu starten
    [drift] Match neu starten
}

pause-end = { $mode ->
   *[race] Rennen beenden
    [trackday] Trackday beenden
    [timeattack] Match beenden
    [rounds] Match beenden
    [football] Match beenden
    [derby] Match beenden
    [tag] Match beenden
    [drift] Match beenden
}

pause-leave = { $mode ->
   *[race] Rennen verlassen
    [trackday] Trackday verlassen
    [timeattack] Match verlassen
    [rounds] Match verlassen
    [football] Match verlassen
    [derby] Match verlassen
    [tag] Match verlassen
    [drift] Match verlassen
}

pause-restart-question = { $mode ->
   *[race] Rennen neu starten?
    [trackday] Neu anfangen?
    [timeattack] Match neu starten?
    [rounds] Match neu starten?
    [football] Match neu starten?
    [derby] Match neu starten?
    [tag] Match neu starten?
    [drift] Match neu starten?
}

pause-end-question = { $mode ->
   *[race] Rennen beenden?
    [trackday] Trackday beenden?
    [timeattack] Match beenden?
    [rounds] Match beenden?
    [football] Match beenden?
    [derby] Match beenden?
    [tag] Match beenden?
    [drift] Match beenden?
}

pause-change-question = { $mode ->
   *[race] Rennen ändern?
    [trackday] Zur Lobby?
    [timeattack] Match ändern?
    [rounds] Match ändern?
    [football] Match ändern?
    [derby] Match ändern?
    [tag] Match ändern?
    [drift] Match ändern?
}

pause-leave-question = { $mode ->
   *[race] Rennen verlassen?
    [trackday] Trackday verlassen?
    [timeattack] Match verlassen?
    [rounds] Match verlassen?
    [football] Match verlassen?
    [derby] Match verlassen?
    [tag] Match verlassen?
    [drift] Match verlassen?
}

pause-stops-everyone = { $mode ->
   *[race] Das beendet das Rennen für alle.
    [trackday] Das beendet den Trackday für alle.
    [timeattack] Das beendet das Match für alle.
    [rounds] Das beendet das Match für alle.
    [football] Das beendet das Match für alle.
    [derby] Das beendet das Match für alle.
    [tag] Das beendet das Match für alle.
    [drift] Das beendet das Match für alle.
}

pause-nobody-scores = { $mode ->
   *[race] Niemand bekommt Punkte.
    [trackday] Seine Tabelle wird geleert. Alle behalten ihre Rekorde.
}

loading-next = { $mode ->
   *[race] Nächstes Rennen
    [trackday] { mode-name }
}

loading-laps = { $mode ->
   *[race] { $laps }
    [trackday] Offen
}

lobby-split-title = { $mode ->
   *[race] Splitscreen-Rennen
    [trackday] { mode-name }
    [timeattack] { mode-name }
    [rounds] { mode-name }
    [football] { mode-name }
    [derby] { mode-name }
    [tag] { mode-name }
    [drift] { mode-name }
}

lobby-solo-title = { $mode ->
   *[race] Einzelrennen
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
   *[race] { lobby-ready-count }. Alle fahren mit, ob bereit oder nicht.
    [trackday] { lobby-ready-count }. Alle fahren mit, ob bereit oder nicht.
    [timeattack] { lobby-ready-count }. Alle spielen mit, ob bereit oder nicht.
    [rounds] { lobby-ready-count }. Alle spielen mit, ob bereit oder nicht.
    [football] { lobby-ready-count }. Alle spielen mit, ob bereit oder nicht.
    [derby] { lobby-ready-count }. Alle spielen mit, ob bereit oder nicht.
    [tag] { lobby-ready-count }. Alle spielen mit, ob bereit oder nicht.
    [drift] { lobby-ready-count }. Alle spielen mit, ob bereit oder nicht.
}

lobby-server-waits = { $mode ->
   *[race] { lobby-ready-count }. Sind es genug, beginnt der Countdown.
    [trackday] { lobby-ready-count }. Sind es genug, öffnet die Strecke für alle.
}

lobby-host-starts = { $mode ->
   *[race] Der Host startet das Rennen.
    [trackday] Der Host startet den Trackday.
    [timeattack] Der Host startet das Match.
    [rounds] Der Host startet das Match.
    [football] Der Host startet das Match.
    [derby] Der Host startet das Match.
    [tag] Der Host startet das Match.
    [drift] Der Host startet das Match.
}

lobby-host-alone = { $mode ->
   *[race] Warte auf Freunde. Du kannst auch ohne sie starten.
    [trackday] Freunde können auch später dazukommen.
}

lobby-start = { $mode ->
   *[race] Rennen starten
    [stage] Etappe starten
    [trackday] Strecke öffnen
    [timeattack] Match starten
    [rounds] Match starten
    [football] Match starten
    [derby] Match starten
    [tag] Match starten
    [drift] Match starten
}

lobby-countdown = { $mode ->
   *[race] Rennstart in
    [trackday] Strecke öffnet in
    [timeattack] Matchstart in
    [rounds] Matchstart in
    [football] Matchstart in
    [derby] Matchstart in
    [tag] Matchstart in
    [drift] Matchstart in
}

rules-heading = { $mode ->
   *[race] Jedes Rennen
    [trackday] { mode-name }
    [timeattack] Jedes Match
    [rounds] Jedes Match
    [football] Jedes Match
    [derby] Jedes Match
    [tag] Jedes Match
    [drift] Jedes Match
}

online-finding = { $mode ->
   *[race] Suche ein Rennen
    [trackday] Suche einen Trackday
}

online-private = { $mode ->
   *[race] Privates Rennen
    [trackday] Privater Trackday
}

teams-about = { $mode ->
   *[race] Jedes Team zählt seine Punkte zusammen. Wähle einen Namen, damit er die Seite wechselt.
    [football] KI-Autos gleichen die Teams aus. Wähle einen Namen, damit er die Seite wechselt.
    [rounds] Gewinnt ein Fahrer, gewinnt sein Team. Wähle einen Namen, damit er die Seite wechselt.
    [derby] Das letzte fahrende Team gewinnt. Wähle einen Namen, damit er die Seite wechselt.
    [tag] Jedes Team zählt seine Sekunden zusammen. Wähle einen Namen, damit er die Seite wechselt.
    [drift] Jedes Team zählt seine Punkte zusammen. Wähle einen Namen, damit er die Seite wechselt.
}

outcome-short = { $outcome ->
   *[racing] { "" }
    [placed] Nicht im Ziel
    [did_not_finish] Aufgegeben
    [knocked_out] Raus
    [wrecked] Schrott
}

outcome-in-hud = { $outcome ->
   *[racing] { "" }
    [did_not_finish] Raus
    [knocked_out] Raus
    [wrecked] Raus
}

outcome-title = { $outcome ->
   *[did_not_finish] Nicht im Ziel
    [knocked_out] Du bist ausgeschieden
}

outcome-headline = { $outcome ->
   *[placed] { ordinal } nach Distanz
    [knocked_out] { ordinal }
    [did_not_finish] Kein Platz
}

hud-at-risk = In Gefahr
hud-place-needed = An der Linie mindestens auf dem { ordinal } Platz sein
hud-knocked-out = Ausgeschieden
hud-drive-on = { ordinal }  ·  Du kannst als Geist weiterfahren

hud-wait = Gleich bist du dran
hud-you-start-in = Du startest in { $seconds }
hud-waiting = Wartet
hud-place-so-far = Bisher { ordinal }  ·  { $time }
