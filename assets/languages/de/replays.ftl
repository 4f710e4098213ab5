replays-note = { $count ->
    [one] Das neueste wird gespeichert. Ältere bleiben, wenn du sie behältst oder sie einen Rekord halten.
   *[other] Die neuesten { $count } werden gespeichert. Ältere bleiben, wenn du sie behältst oder sie einen Rekord halten.
}
replays-delete-record-warning = { $file } ist dann für immer weg. Dein Rekord bleibt, sein Geist nicht.
replays-delete-warning = { $file } ist dann für immer weg.
replays-item = Replay { $number }
replays-problem = Diese Datei lässt sich nicht lesen: { $problem }.
replays-watched = Zugeschaut
replays-void = Keine Wertung
replays-unfinished = Nicht beendet
replays-years-ago = { $years ->
    [one] vor { $years } Jahr
   *[other] vor { $years } Jahren
}
replays-months-ago = { $months ->
    [one] vor { $months } Monat
   *[other] vor { $months } Monaten
}
replays-days-ago = { $days ->
    [one] vor { $days } Tag
   *[other] vor { $days } Tagen
}
replays-hours-ago = { $hours ->
    [one] vor { $hours } Stunde
   *[other] vor { $hours } Stunden
}
replays-minutes-ago = { $minutes ->
    [one] vor { $minutes } Minute
   *[other] vor { $minutes } Minuten
}
replays-just-now = Gerade eben
replays-title = Replays
replays-open = Datei öffnen
replays-delete-question = Dieses Replay löschen?
replays-delete-yes = Ja, löschen
replays-empty = Jedes Rennen, jeder Trackday und jedes Zeitfahren wird aufgezeichnet und erscheint hier.
replays-unreadable = Nicht lesbar
replays-record = Rekord
replays-kept = Behalten
replays-cut-short = Unvollständig
replays-share = Zum Teilen diese Datei senden
replays-watch = Ansehen
replays-race-ghost = Gegen den Geist
replays-stop-keeping = Nicht behalten
replays-keep = Behalten
replays-delete = Löschen

saved-open-folder = Ordner öffnen
saved-picture = Foto gespeichert
saved-picture-copied = Das Foto ist kopiert. Füge es in einen Chat ein.
saved-path-copied = Der Dateipfad ist kopiert. Füge ihn ein, wo ein Chat oder eine E-Mail nach der Datei fragt.
saved-folder-failed = Der Ordner ging nicht auf
saved-folder-failed-why = Kein Dateimanager ließ sich starten. Der Ordner ist { $folder }
saved-folder-unseen = Es scheint sich kein Dateimanager geöffnet zu haben. Der Ordner ist { $folder }
saved-folder-gone = { $folder } gibt es nicht mehr.

viewer-pause = Pause
viewer-play = Abspielen
viewer-fly = Fliegen
viewer-hide = Ausblenden
viewer-picture = Foto
viewer-speed = Tempo
viewer-show-bar = Leiste zeigen
viewer-scrub = Spulen
viewer-verifying = Wird geprüft
viewer-verified = Geprüft
viewer-verified-cut = Geprüft, so weit es reicht
viewer-partial = Ein Teil des Rennens fehlt, daher nicht prüfbar
viewer-other-physics = Die Physik hat sich geändert, daher nicht mehr prüfbar
viewer-edited = Es wurde bearbeitet: Die Zeiten sind nicht verlässlich
