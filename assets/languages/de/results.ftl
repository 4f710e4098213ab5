results-void-title = Keine Wertung
results-title = Ergebnis
results-nothing-timed = In einer Arena wird keine Zeit gemessen.
results-resets = Resets
results-no-time = Du hast keine Zeit gesetzt
results-first-record = Dein erster Rekord hier
results-new-record = Neuer Rekord  { $gap }
results-gap-to-record = { $gap } auf deinen Rekord
results-void-round = { results-void-race } Der Lauf muss wiederholt werden.
results-void-race = { $length ->
   *[laps] Es endete, bevor ein noch fahrendes Auto die halbe Distanz geschafft hatte.
    [match] Es endete, bevor es halb gespielt war.
}
results-next-track = Nächste Strecke: { $track }
results-next = Danach: { $track }
results-main-menu = Hauptmenü
results-podium = Podium
results-show-table = Tabelle ein
results-hide-table = Tabelle aus
results-ai = KI
results-does-not-count = Das Rennen zählt nicht
results-no-points = Keine Punkte
results-at-this-screen = An diesem Bildschirm
results-round-again = Lauf wiederholen
results-draw = Unentschieden
results-team-wins = Team { $team } gewinnt
results-your-team-won = Dein Team hat gewonnen
results-pole = Du startest vorn
results-no-record-with-help = Mit Boost, Aufholhilfe oder Handicap gibt es keine Rekorde.

standings-champion-wins = { $points ->
    [one] { $name } gewinnt mit { $points } Punkt
   *[other] { $name } gewinnt mit { $points } Punkten
}
standings-after-round = Nach Lauf { $round } von { $rounds }
standings-point-count = { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}
standings-champion = Champion
standings-next-round = Nächster Lauf
standings-change = Auto oder Regeln ändern
standings-rounds = Läufe
standings-wins = Siege
standings-final-table = Endstand
