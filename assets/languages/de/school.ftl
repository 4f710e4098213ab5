school-title = Fahrschule
school-passed-count = { $passed } von { $count } bestanden
school-about = Acht Lektionen, jede unter einer Minute, in beliebiger Reihenfolge. Am Ende empfiehlt dir die Fahrschule passende Fahrhilfen und Gegner.
school-lesson-number = Lektion { $number } von { $count }
school-not-tried = Neu
school-not-passed = Noch offen

lesson-name = { $lesson ->
   *[braking] Bremsen
    [line] Ideallinie
    [slide] Abfangen
    [gravel] Schotter
    [rain] Regen
    [jump] Springen
    [passing] Überholen
    [ball] Der Ball
}
lesson-goal = { $lesson ->
   *[braking] Halte zwischen den Pylonen.
    [line] Fahr in jeder Kurve dicht an die Pylonen.
    [slide] Fang das Auto zweimal ab.
    [gravel] Bleib auf dem Schotterweg.
    [rain] Bleib auf der nassen Straße.
    [jump] Spring über die Lücke und lande gerade.
    [passing] Überhole alle drei ohne Berührung.
    [ball] Schieß ein Tor.
}
lesson-briefing = { $lesson ->
   *[braking] Gib Vollgas und halte dann zwischen den Pylonen vor der Ziellinie. Bremse einmal und bleib drauf: Ein schnelles Auto braucht mehr Platz, als du denkst.
    [line] Beginne jede Kurve außen, fahr innen dicht an den Pylonen vorbei und lass das Auto wieder hinaustragen. Der innerste Punkt ist der Scheitelpunkt, und diese Linie ist die schnellste.
    [slide] An jedem Fahnenpaar bricht dein Heck aus, und keine Fahrhilfe fängt es ab. Lenke dahin, wo du hinwillst, und lass los, sobald das Auto zurückkommt.
    [gravel] Schotter hat wenig Grip, also rutscht das Auto nach außen. Bremse, solange du noch geradeaus fährst, und lenke früher ein, als es sich richtig anfühlt.
    [rain] Auf nasser Straße ist der Bremsweg viel länger. Bremse früh und geradeaus, und gib erst Gas, wenn die Kurve aufmacht.
    [jump] Nimm die Rampe schnell und gerade. In der Luft weder bremsen noch lenken: Beim Bremsen sinkt die Nase.
    [passing] Fahr an jedes Auto heran, schere rechtzeitig aus und lass ihm Platz. Sie halten ihre Linie, also nimm die Seite mit mehr Straße.
    [ball] Der Ball fliegt von der Stelle weg, an der du ihn triffst. Hol aus, bis er zwischen dir und dem Tor liegt, und fahr dann gerade auf ihn zu.
}

school-start = Start
school-ghost-shows = Der Geist macht es vor
school-keys = Deine Steuerung
school-times = Zielzeiten
school-best = Deine Bestzeit: { $time }
school-brake-both = Bremse (beide zugleich)

prompt-go = Halten und los
prompt-full-throttle = Vollgas
prompt-ready-to-brake = Gleich bremsen
prompt-brake = Bremsen!
prompt-keep-left = Links halten
prompt-keep-right = Rechts halten
prompt-turn-left = Links einlenken
prompt-turn-right = Rechts einlenken
prompt-accelerate = Gas geben
prompt-ready-to-slide = Gleich lenken
prompt-catch-left = Links lenken!
prompt-catch-right = Rechts lenken!
prompt-straighten = Gerade stellen
prompt-hands-off = Nicht bremsen, nicht lenken
prompt-pull-out-left = Links vorbei
prompt-pull-out-right = Rechts vorbei
prompt-hold-line = Linie halten
prompt-swing-out-left = Links ausholen
prompt-swing-out-right = Rechts ausholen
prompt-shoot = Auf den Ball zielen

school-passed = Bestanden
school-failed = Noch nicht
school-new-best = Deine neue Bestzeit
school-try-again = Noch mal
school-next-lesson = Nächste Lektion
school-skip-lesson = Überspringen
school-watch-ghost = Geist ansehen
school-all-lessons = Alle Lektionen
school-finish = Zur Auswertung
school-map-you = Du
school-map-ghost = Geist
school-map-braking = Bremspunkt
school-beat-the-ghost = Du warst so schnell wie der Geist oder schneller. Hier gibt es für dich nichts mehr zu lernen.
school-behind-the-ghost = Sauber gefahren, { $seconds } s hinter dem Geist.
school-too-slow = Kein Fehler, aber zu langsam: Zum Bestehen brauchst du { $time }.

mistake-stood-still = Du hast vor dem Ende angehalten.
mistake-out-of-time = Die Zeit ist abgelaufen.
mistake-wrong-way = Du bist in die falsche Richtung gefahren.
mistake-never-braked = Du hast nicht gebremst.
mistake-never-braked-for-corner = Du hast vor Kurve { $corner } nicht gebremst.
mistake-braked-late = Du hast { $distance } zu spät gebremst.
mistake-braked-late-for-corner = Du hast vor Kurve { $corner } um { $distance } zu spät gebremst.
mistake-braked-too-little = Du hast rechtzeitig gebremst, aber zu schwach.
mistake-braked-too-little-for-corner = Du hast vor Kurve { $corner } rechtzeitig gebremst, aber zu wenig.
mistake-stopped-short = Du hast { $distance } vor den Pylonen angehalten.
mistake-missed-apex = Du hast den Scheitelpunkt von Kurve { $corner } um { $distance } verfehlt.
mistake-ran-wide = Du bist in Kurve { $corner } zu weit hinausgekommen.
mistake-cut-inside = Du bist in Kurve { $corner } innen von der Straße abgekommen.
mistake-left-the-road = { $side ->
   *[left] Du bist nach { $distance } links von der Straße abgekommen.
    [right] Du bist nach { $distance } rechts von der Straße abgekommen.
}
mistake-spun = Du hast dich gedreht.
mistake-spun-in-corner = Du hast dich in Kurve { $corner } gedreht.
mistake-slide-ignored = Du hast beim { $slide }. Rutscher nicht gegengelenkt.
mistake-steered-against-slide = Du hast beim { $slide }. Rutscher zur falschen Seite gelenkt.
mistake-slide-caught-late = Du hast beim { $slide }. Rutscher erst nach { $seconds } s reagiert.
mistake-slide-overcorrected = Du hast beim { $slide }. Rutscher zu lange gelenkt, und das Auto schlug zurück.
mistake-fell-short = Du bist mit { $speed } { $unit } abgehoben und zu kurz gesprungen. Der Geist fährt dort { $ghost } { $unit }.
mistake-landed-nose-first = Du bist auf der Nase gelandet, um { $degrees }° gekippt.
mistake-landed-sideways = Du bist quer gelandet, um { $degrees }° gedreht.
mistake-hit-car-ahead = Du bist aufgefahren, { $speed } { $unit } schneller als das Auto vor dir.
mistake-hit-car-alongside = { $side ->
   *[left] Du hast das Auto links von dir berührt.
    [right] Du hast das Auto rechts von dir berührt.
}
mistake-still-behind = Im Ziel lagst du noch { $distance } zurück.
mistake-missed-ball = Du hast den Ball um { $distance } verfehlt.
mistake-shot-wide = { $side ->
   *[left] Du hast den Ball rechts getroffen, also ging er { $distance } links am Tor vorbei.
    [right] Du hast den Ball links getroffen, also ging er { $distance } rechts am Tor vorbei.
}
mistake-shot-backwards = Du hast den Ball von der falschen Seite getroffen, weg vom Tor.

tip-keep-going = Bleib auf dem Gas und folge dem Geist.
tip-brake-sooner = Bremse, sobald der Hinweis kommt, und bleib drauf.
tip-brake-longer = Bleib auf der Bremse, bis der Hinweis wechselt.
tip-brake-later = Bleib auf dem Gas, bis der Hinweis zum Bremsen kommt.
tip-aim-for-cones = Komm von außen, lenke früher ein und ziele auf die Pylonen.
tip-turn-sooner = Lenke früher ein und gib erst Gas, wenn die Kurve aufmacht.
tip-turn-later = Warte mit dem Einlenken einen Moment länger.
tip-steer-gently = Lenke auf der Geraden nur mit kurzem Antippen.
tip-one-thing = Bremse fertig, bevor du einlenkst, und lenke sanfter.
tip-catch-slide = { $side ->
   *[left] Die Nase drehte nach rechts, also lenke sofort nach links.
    [right] Die Nase drehte nach links, also lenke sofort nach rechts.
}
tip-be-ready = Der Stoß kommt an den Fahnen. Sei bereit.
tip-let-go = Lass los, sobald die Nase zurückkommt.
tip-more-speed = Bleib bis zur Rampe auf dem Gas.
tip-no-brake-in-air = Bremsen in der Luft senkt die Nase. Erst landen, dann bremsen.
tip-no-steering-in-air = Richte dich vor der Rampe aus und lenke nicht in der Luft.
tip-pull-out-sooner = Schere aus, solange noch ein paar Wagenlängen Abstand sind.
tip-leave-room = Lass mehr Platz und schere erst ein, wenn du klar vorbei bist.
tip-keep-speed = Bleib auf dem Gas und lenke um sie herum.
tip-slow-to-aim = Fahr langsamer heran und richte die Nase auf den Ball.
tip-get-behind-ball = Hol weiter aus, bis der Ball zwischen dir und dem Tor liegt.

loss-braked-early = Du hast { $distance } früher gebremst als der Geist.
loss-braked-early-for-corner = Am meisten hast du vor Kurve { $corner } verloren: Du hast { $distance } früher gebremst als der Geist.
loss-slow-in-corner = Am meisten hast du in Kurve { $corner } verloren: Dort ist der Geist { $speed } { $unit } schneller.
loss-off-throttle = Du warst { $seconds } s länger vom Gas als der Geist.
loss-touches = { $count ->
    [one] Du hast { $count } Ballkontakt gebraucht. Der Geist braucht weniger.
   *[other] Du hast { $count } Ballkontakte gebraucht. Der Geist braucht weniger.
}
loss-slow-shot = Der Schuss des Geists ist { $speed } { $unit } schneller. Nutze den Boost.
loss-longer-way = Dein Weg war { $distance } länger als der des Geists.

advice-title = Rat der Fahrschule
advice-after-school = Nach deinen Lektionen passen die Fahrhilfen „{ $aids }“ und Gegner der Stufe „{ $level }“ zu dir.
advice-harder = Drei Siege in Folge. Probier Gegner der Stufe „{ $level }“.
advice-easier = Die Gegner sind dreimal in Folge davongezogen. Auf Stufe „{ $level }“ wird es knapper.
advice-fewer-aids = Drei Siege in Folge. Du bist bereit für die Fahrhilfen „{ $aids }“.
advice-more-aids = Deine letzten drei Rennen waren mühsam. Die Fahrhilfen „{ $aids }“ halten dich auf der Straße.
advice-use-both = Übernehmen
advice-use-level = Gegner: { $level }
advice-use-aids = Fahrhilfen: { $aids }
advice-dismiss = Nein, danke
advice-in-use = So ist es jetzt eingestellt.
