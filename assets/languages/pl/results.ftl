results-void-title = Bez wyniku
results-title = Wyniki
results-nothing-timed = Na arenie nie mierzy się czasu.
results-resets = Powroty
results-no-time = Brak zmierzonego czasu
results-first-record = Twój pierwszy rekord tutaj
results-new-record = Nowy rekord  { $gap }
results-gap-to-record = { $gap } do twojego rekordu
results-void-round = { results-void-race } Rundę trzeba powtórzyć.
results-void-race = { $length ->
   *[laps] Wyścig skończył się, zanim którekolwiek jadące auto pokonało połowę dystansu.
    [match] Mecz skończył się przed połową.
}
results-next-track = Następna trasa: { $track }
results-next = Dalej: { $track }
results-main-menu = Menu główne
results-podium = Podium
results-show-table = Pokaż tabelę
results-hide-table = Ukryj tabelę
results-ai = SI
results-does-not-count = Wyścig się nie liczy
results-no-points = Bez punktów
results-at-this-screen = Przy tym ekranie
results-round-again = Powtórz rundę
results-draw = Remis
results-team-wins = Wygrywają { $team }
results-your-team-won = Twoja drużyna wygrywa
results-pole = Ruszasz z przodu
results-no-record-with-help = Z dopalaczem, doganianiem lub handicapem nie ma rekordów.

standings-champion-wins = { $points ->
    [one] { $name } wygrywa z { $points } punktem
    [few] { $name } wygrywa z { $points } punktami
   *[many] { $name } wygrywa z { $points } punktami
}
standings-after-round = Po rundzie { $round } z { $rounds }
standings-point-count = { $points ->
    [one] { $points } punkt
    [few] { $points } punkty
   *[many] { $points } punktów
}
standings-champion = Mistrz
standings-next-round = Następna runda
standings-change = Zmień auto lub zasady
standings-rounds = Rundy
standings-wins = Wygrane
standings-final-table = Tabela końcowa
