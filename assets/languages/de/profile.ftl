profile-title = Profil
profile-about = Was du an diesem Computer gefahren und gewonnen hast.
profile-distance = Gefahrene Distanz
profile-matches = Matches
profile-wins = Siege
profile-podiums = Podien
profile-tour = Tour
profile-school = Fahrschule
profile-stars = { $most ->
    [one] { $stars } von { $most } Stern
   *[other] { $stars } von { $most } Sternen
}
profile-lessons = { $most ->
    [one] { $passed } von { $most } Lektion
   *[other] { $passed } von { $most } Lektionen
}
profile-records = Rekorde: { $count }
profile-no-records = Beende eine Runde für einen Rekord. Schlage im Zeitfahren einen Geist für eine Medaille.
profile-counting = Zähle deine Medaillen: { $done } von { $count } Rekorden
profile-latest-record = Neuester Rekord: { $time }, { $track }
profile-friends = Freunde
profile-no-friends = Spiele im Splitscreen oder übers Netzwerk gegen jemanden, dann steht eure Bilanz hier.
profile-host = Spiel hosten
profile-score-column = Du – Gegner
profile-friend-item = { $name }: { $won } gewonnen, { $lost } verloren
profile-friend-here = An diesem Bildschirm
profile-friend-drawn = Remis: { $count }
profile-friend-together = Im selben Team: { $count }
profile-friend-public = Aus öffentlichen Räumen

praise-first-win = Du hast gleich beim ersten Versuch gewonnen!
praise-fastest-lap = Du bist die schnellste Runde von allen gefahren.
praise-places = { $places ->
    [one] Du hast seit dem Start { $places } Platz gutgemacht.
   *[other] Du hast seit dem Start { $places } Plätze gutgemacht.
}
praise-clean = Sauber gefahren: keine Wand berührt, nie zurückgesetzt.
praise-lap-beats = { $drivers ->
    [one] Deine beste Runde war schneller als die von { $drivers } anderen Fahrer.
   *[other] Deine beste Runde war schneller als die von { $drivers } anderen Fahrern.
}
praise-lap-close = Deine beste Runde war nur { $seconds } s langsamer als die des Siegers.
praise-team = Du hast deinem Team zum Sieg verholfen.
praise-beat = { $drivers ->
    [one] Du hast { $drivers } anderen Fahrer hinter dir gelassen.
   *[other] Du hast { $drivers } andere Fahrer hinter dir gelassen.
}
praise-finished = Du bist ins Ziel gekommen und hast unterwegs { $speed } { $unit } erreicht.
praise-distance = Du bist { $distance } gefahren, mit bis zu { $speed } { $unit }.

score-lead = Du führst gegen { $name } mit { $won }:{ $lost }.
score-trail = { $name } führt gegen dich mit { $lost }:{ $won }.
score-level = Zwischen dir und { $name } steht es { $won }:{ $won }.

next-rematch = Revanche
next-rematch-why = Noch einmal gegen { $name }, im selben Modus auf derselben Strecke.
next-rematch-guest-why = Melde dich bereit, um noch einmal gegen { $name } zu spielen.
next-series = Noch mal spielen
next-series-why = Dieselben Läufe, mit neuer Punktetabelle.
next-round = Nächsten Lauf starten
next-round-ready = Ich bin bereit
next-round-why = Nächster Lauf: { $mode }, { $track }.
next-mode = Probier { $mode }
next-mode-why = „{ $mode }“ hast du noch nicht gespielt. { $about }
next-track = Los: { $track }
next-track-why = „{ $track }“ bist du noch nicht gefahren.
next-any-track-why = Als Nächstes steht „{ $track }“ auf der Liste.
next-vote = Dafür stimmen
next-vote-why = „{ $track }“ bist du noch nicht gefahren. Stimme dafür und melde dich bereit.
next-ready = Bereit für mehr
next-ready-why = Melde dich bereit für das nächste Match.
next-medal = { $medal ->
   *[bronze] Hol dir Bronze
    [silver] Hol dir Silber
    [gold] Hol dir Gold
    [platinum] Hol dir Platin
}
next-medal-why = Deinem Rekord hier fehlen { $seconds } s zur nächsten Medaille. Jage ihren Geist im Zeitfahren.
next-trial = Hol eine Medaille
next-trial-why = Fahr diese Strecke allein und jage einen Geist um eine Medaille.
next-lesson = Zur Lektion
next-lesson-why = Die Lektion „{ $lesson }“ der Fahrschule dauert keine Minute, und ein Geist macht es vor.
next-tour = Zur Tour
next-tour-why = Das nächste Event der Tour ist „{ $event }“. Seine Sterne bringen Lacke und Hupen.

chart-finished = Im Ziel
chart-title = { $kind ->
   *[circuit] Runde { $number }
    [sprint] Fahrt { $number }
}
chart-you = Du
chart-your-best = Deine Bestzeit
chart-speed = Tempo, { $unit }
chart-gap = Abstand zum Geist, Sekunden
chart-behind = Hinten
chart-ahead = Vorn
chart-costliest = Wo die Zeit blieb
chart-slowest = Deine langsamsten Kurven
chart-nothing-lost = Keine Kurve hat dich gegen diesen Geist Zeit gekostet.
chart-no-corners = Diese Strecke hat keine Kurven.
chart-no-ghost = Es gab keinen Geist. Deine nächste Fahrt wird mit deiner besten verglichen.
chart-corner = { $shape ->
    [hairpin-left] Kurve { $number }, Linkskehre
    [hairpin-right] Kurve { $number }, Rechtskehre
    [tight-left] Kurve { $number }, eng links
    [tight-right] Kurve { $number }, eng rechts
    [fast-left] Kurve { $number }, schnell links
    [fast-right] Kurve { $number }, schnell rechts
   *[left] Kurve { $number }, links
    [right] Kurve { $number }, rechts
}
chart-seconds = { $seconds } s
chart-stopped = Du bist fast stehen geblieben
chart-slower = An der langsamsten Stelle { $speed } { $unit } weniger
chart-way-in = Du hast früher gebremst als der Geist
chart-way-out = Der Geist war am Ausgang schneller
chart-longer-way = Gutes Tempo, aber deine Linie war länger
chart-lowest-speed = Runter auf { $speed } { $unit }
