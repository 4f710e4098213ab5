loading-in-reverse = { $race } · rückwärts
loading-waiting-for = Warte auf { $name }
loading-waiting-for-several = Warte auf { $players } Spieler
loading-cars = Autos
loading-start-without-them = Ohne sie starten

race-watching = Du schaust zu
race-you-are-next = Im nächsten Rennen bist du dabei
race-menu = Menü
race-see-results = Zum Ergebnis
race-fly = Fliegen
race-turn = Drehen
race-tilt = Neigen
race-height = Höhe
race-say = Sagen
race-next-message = Nächste Nachricht
race-auto-driver = Regie

pause-password = Passwort des Raums: { $password }
pause-lobby-question = Zur Lobby?
pause-round-again = Lauf { $round } von { $rounds } muss wiederholt werden.
pause-round-saved = Lauf { $round } von { $rounds } zählt nicht. Die Meisterschaft ist gespeichert und geht mit diesem Lauf weiter.
pause-race-counts = { $length ->
   *[laps] Die halbe Distanz ist geschafft, also zählt das Rennen. Es gilt die jetzige Reihenfolge, mit vollen Punkten.
    [match] Das Match ist halb gespielt, also zählt der jetzige Stand, mit vollen Punkten.
}
pause-round-decides = Lauf { $round } von { $rounds } entscheidet über den Sieg.
pause-race-void = { $length ->
   *[laps] Kein fahrendes Auto hat die halbe Distanz geschafft, also zählt das Rennen nicht und niemand punktet.
    [match] Das Match ist nicht halb gespielt, also zählt es nicht und niemand punktet.
}
pause-restart-about = { $company ->
   *[alone] Noch einmal von vorn anfangen.
    [others] Alle fangen noch einmal von vorn an.
}
pause-end-about = { $company ->
   *[alone] Jetzt aufhören und das Ergebnis sehen.
    [others] Alle hören jetzt auf und sehen das Ergebnis.
}
pause-lobby-about = { $company ->
   *[alone] Aufhören und Auto, Strecke oder Modus wechseln.
    [others] Alle hören auf, ohne Ergebnis und Punkte.
}
pause-building-about = Aufhören und an der Strecke weiterbauen.
pause-leave-about = { $company ->
   *[alone] Aufhören und zurück ins Menü.
    [others] Nur du gehst. Die anderen machen weiter.
}
pause-menu = Menü
pause-swap-car = Auto wechseln
pause-go-out = Losfahren
