hud-winner = Sieg
hud-finished = Im Ziel
hud-wrong-way = Falsche Richtung
hud-lap-spoiled = Diese Runde zählt nicht als Bestzeit
hud-slowed = { $seconds } s gedrosselt
hud-track-cut = Abgekürzt
hud-timing-starts = Die Zeit läuft ab der Linie
hud-go = Los!
hud-new-record = Neuer Rekord
hud-new-record-time = Neuer Rekord  { $time }
hud-best-lap-time = Beste Runde  { $time }
hud-final-lap = Letzte Runde
hud-lap-number = Runde { $lap }
hud-finish-within = Restzeit
hud-race-ends-in = Rennende in
hud-gear-reverse = R
hud-gear-neutral = N
hud-leader = Vorn: { $name }
hud-unplugged = Schließe das Gamepad wieder an
hud-drive = Fahren
hud-out-of = Von
hud-away = Weg
hud-lap = Runde
hud-out-lap = Aufwärmen
hud-best = Beste
hud-last = Letzte
hud-to-go = Noch
hud-car-count = { $cars ->
    [one] { $cars } Auto
   *[other] { $cars } Autos
}
free-driving = Freies Fahren

hud-missed-gate = Checkpoint verpasst
hud-go-back = Kehr um und fahr hindurch
hud-reset-to-gate = Oder ab dem letzten Checkpoint
hud-next-gate = Checkpoint
hud-the-gate = Verpasst
hud-hazard-water = Tiefes Wasser
hud-hazard-fall = Abgestürzt
hud-hazard-edge = Zu weit draußen
hud-put-back = { $kind ->
   *[circuit] Zurück zum letzten Checkpoint
    [arena] Zurück an den Rand
}

hud-gained = +{ $points }
hud-points = Punkte
hud-help = { $help ->
   *[catch_up] Aufholhilfe an
    [handicap] Handicap an
    [both] Aufholhilfe, Handicap
}
hud-your-team = Dein Team: { $team }
hud-back-on-wheels = Zurück auf die Räder
hud-get-unstuck = Befreien
hud-ball-camera = { $mode ->
   *[football] Ballkamera
    [tag] Kronenkamera
}
hud-you-win = Du gewinnst!
hud-wins = { $name } gewinnt
hud-team-wins = Team { $team } gewinnt
hud-draw = Unentschieden
hud-ending = { $mode ->
   *[other] Die Zeit ist um
    [derby] { $how ->
        [won] Als Letztes noch fahrbereit
       *[time] Die Zeit ist um
    }
    [rounds] { $how ->
        [won] Der entscheidende Lauf
       *[time] Nach Punkten entschieden
    }
}

hud-watch-the-others = Zuschauen
hud-watching = Du siehst { $name }
hud-stop-watching = { $mode ->
   *[knockout] Als Geist weiterfahren
    [derby] Dein Wrack
}

hud-qualifying = Qualifying: Die Bestzeit startet vorn
hud-pole = { $name } startet vorn
hud-clock-waits = Die Zeit läuft, sobald du losfährst

hud-round = Lauf
hud-round-target = Hol { $points } Punkte, dann gewinne einen Lauf
hud-win-a-round = Ein Laufsieg, und das Match ist deins
hud-finalist = { $name } fehlt nur noch ein Sieg
hud-help-finalist = Hilf { $name }, einen Lauf zu gewinnen
hud-stop-finalist = Lass { $name } keinen Lauf gewinnen
hud-finalists = { $drivers ->
    [one] { $drivers } Fahrer braucht nur noch einen Sieg
   *[other] { $drivers } Fahrer brauchen nur noch einen Sieg
}
hud-you-win-round = Du gewinnst Lauf { $round }
hud-wins-round = { $name } gewinnt Lauf { $round }
hud-nobody-finished = Niemand kam ins Ziel
hud-no-points = Keine Punkte für dich
hud-points-gained = { $points ->
    [one] +{ $points } Punkt für dich
   *[other] +{ $points } Punkte für dich
}
hud-points-to-final = +{ $points }  ·  Jetzt gewinne einen Lauf

hud-goal = Tor!
hud-own-goal = Eigentor
hud-golden-goal = Golden Goal!
hud-goal-by = { $name } trifft für Team { $team }
hud-own-goal-by = Von { $name }, für Team { $team }
hud-goal-for = Für Team { $team }
hud-extra-time = Verlängerung
hud-next-goal-wins = Golden Goal: Das nächste Tor siegt
hud-goal-replay = Tor-Replay
hud-score-here = Hier treffen

hud-damage = Schaden
hud-stop-in-pit-box = Halte in der Box
hud-pit-box = Box
hud-pit-box-side = { $side ->
    [left] Links
   *[right] Rechts
}
hud-pit-box-ahead = { $distance }  ·  { hud-pit-box-side }
hud-mending = Reparatur
hud-mended = Repariert. Los!

hud-health = Zustand
hud-damage-done = Ausgeteilt
hud-cars-left = Autos übrig
hud-wrecked = Schrott
hud-wrecked-by = Durch { $name }  ·  { ordinal }
hud-is-wrecked = { $name } ist Schrott
hud-has-wrecked = { $by } verschrottet { $name }
hud-you-wrecked = Du verschrottest
hud-hit-someone-in = Ramme jemanden: noch { $seconds }
hud-hit-someone = Ramme jemanden!
hud-losing-health = Bis dahin nimmst du Schaden

hud-seconds = Sekunden
hud-seconds-short = { $seconds } s
hud-fetch-the-crown = Hol die Krone
hud-your-head-start = Vorsprung: Hau ab!
hud-keep-away = Du hast die Krone. Halte Abstand!
hud-guard = Beschütze { $name }
hud-catch = Fang { $name }
hud-head-start = { $name } hat Vorsprung
hud-has-the-crown = { $name } hat die Krone
hud-crown-is-yours = Deine Krone!
hud-crown-lost = Krone verloren

hud-how-to-drift = Lenke mit Tempo scharf ein zum Driften
hud-flick = Drift einleiten
hud-multiplier = ×{ $times }
hud-near = Knapp: Bonuspunkte
hud-banked = Punkte sicher
hud-chain-wall = Wand berührt
hud-chain-spin = Dreher
hud-chain-off-road = Neben der Straße
hud-not-multiplied = Nur +{ $points }, ohne Faktor

note-left = Links
note-right = Rechts
note-hairpin = Kehre
note-long = Lang
note-tightens = Macht zu
note-opens = Macht auf
note-long-tightens = Lang, macht zu
note-long-opens = Lang, macht auf
note-crest = Kuppe
note-jump = Sprung
note-gap = Lücke
note-loop = Looping
note-water = Wasser
note-finish = Ziel

network-ping = Ping
network-loss = Verlust
network-down = Empfang
network-kilobytes-a-second = { $number } kB/s
network-up = Senden
network-correction = Korrektur
network-centimetres = { $number } cm
