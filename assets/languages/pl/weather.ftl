weather = Pogoda
weather-dry = Sucho
weather-wet = Mokro
weather-rain = { $falls ->
    [snow] Śnieg
   *[rain] Deszcz
}
weather-changing = { $falls ->
    [snow] Przelotny śnieg
   *[rain] Przelotny deszcz
}
weather-fog = Mgła
time-of-day = Pora dnia
time-day = Dzień
time-dusk = Zmierzch
time-night = Noc
weather-varied = Różnie: { $next }
weather-track-when-wet = { $track }, mokro
weather-medals-when-wet = Na mokrą drogę

damage-rule = Uszkodzenia
damage-rule-off = Wył.
damage-rule-visual = Tylko wygląd
damage-rule-full = Pełne
damage-rule-about-full = Kraksa odbiera moc, sterowność i docisk. Stań w boksie, by naprawić auto.

forecast = Prognoza
forecast-seconds = { $seconds } s
forecast-minutes = { $minutes } min
forecast-dry = Sucho do końca
forecast-steady = { $falls ->
    [snow] Śnieg do końca: hamuj wcześniej
   *[rain] Deszcz do końca: hamuj wcześniej
}
forecast-begins = { $falls ->
    [snow] Śnieg za { $wait }
   *[rain] Deszcz za { $wait }
}
forecast-stops = { $falls ->
    [snow] Śnieg ustanie za { $wait }
   *[rain] Deszcz ustanie za { $wait }
}
forecast-drying = Wyschnie za { $wait }
