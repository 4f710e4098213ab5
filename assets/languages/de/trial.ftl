medal-name = { $medal ->
   *[bronze] Bronze
    [silver] Silber
    [gold] Gold
    [platinum] Platin
}
medal-initial = { $medal ->
   *[bronze] B
    [silver] S
    [gold] G
    [platinum] P
}
medal-won = { $medal ->
   *[bronze] Bronzemedaille
    [silver] Silbermedaille
    [gold] Goldmedaille
    [platinum] Platinmedaille
}
medal-count = { $medal ->
   *[bronze] { $count } Bronze
    [silver] { $count } Silber
    [gold] { $count } Gold
    [platinum] { $count } Platin
}
medal-next = { $medal ->
   *[bronze] Noch { $seconds } s bis Bronze
    [silver] Noch { $seconds } s bis Silber
    [gold] Noch { $seconds } s bis Gold
    [platinum] Noch { $seconds } s bis Platin
}

trial-run-up = Anlauf
trial-your-best = Deine Bestzeit
trial-best-so-far = Bisher beste
trial-sector-short = S{ $number }
trial-clock-starts = Die Zeit läuft ab der Linie
trial-lap-cut = Abgekürzt: zählt nicht
trial-target = Ziel
trial-sector = Sektor { $number }
trial-best = Beste
trial-cut = Abgekürzt
trial-again = Noch mal
trial-not-in-arena = { $name } ist eine Arena, dort wird keine Zeit gemessen.
trial-restart = Neustart
trial-change = Auswahl ändern
trial-lap = { $kind ->
   *[circuit] Runde
    [sprint] Fahrt
}
trial-no-laps = { $kind ->
   *[circuit] Noch keine Runde beendet.
    [sprint] Noch keine Fahrt beendet.
}
trial-next-medal = Nächste Medaille
trial-no-ghost = Keiner
trial-ghost-friend = Die Runde von { $name } in { $time }.
trial-about = { $kind ->
   *[circuit] Allein gegen die Uhr, so viele Runden du willst.
    [sprint] Allein gegen die Uhr, vom stehenden Start bis ins Ziel.
}
trial-start = Start
trial-medals = Medaillen
trial-no-medals = Die KI schafft diese Strecke mit diesem Auto nicht ohne Abkürzen, daher gibt es keine Medaillen.
trial-medals-coming = { $kind ->
   *[circuit] Die KI fährt die Runden vor
    [sprint] Die KI legt die Zeiten vor
}
trial-medals-about = { $kind ->
   *[circuit] Jede ist eine Runde der KI
    [sprint] Jede ist eine Fahrt der KI
}
trial-medals-all-won = Alle vier gehören dir
trial-ghost = Geist
trial-open-ghost = Gegen ein Replay fahren
trial-ghost-medal = { $kind ->
   *[circuit] Die Runde der KI für deine nächste Medaille.
    [sprint] Die Fahrt der KI für deine nächste Medaille.
}
trial-ghost-none = { $kind ->
   *[circuit] Freie Straße. Der Abstand gilt weiter zu deiner besten Runde.
    [sprint] Freie Straße. Der Abstand gilt weiter zu deiner besten Fahrt.
}
trial-ghost-best = { $kind ->
   *[circuit] Deine beste Runde, bis du sie schlägst.
    [sprint] Deine beste Fahrt, bis du sie schlägst.
}
trial-ghost-first = { $kind ->
   *[circuit] Deine erste Runde wird zum Geist, danach jede bessere.
    [sprint] Deine erste Fahrt wird zum Geist, danach jede bessere.
}

records-item = { $track }, { $car }
records-old-times = Alte Zeiten
records-old-times-about = Sie sind nicht mehr vergleichbar.
records-about = Beste Runden und Fahrten aus Zeitfahren und Rennen.
records-first-player = Spieler 1

old-times-reverse = { $track }, rückwärts
old-times-item = Alte Zeit { $number }
old-times-physics = Die Physik wurde geändert
old-times-track = Die Strecke wurde geändert
old-times-car = Das Auto wurde geändert
old-times-track-file = Streckendatei geändert oder weg
old-times-car-file = Autodatei geändert oder weg
old-times-why = Grund
