weather = Wetter
weather-dry = Trocken
weather-wet = Nass
weather-rain = { $falls ->
    [snow] Schnee
   *[rain] Regen
}
weather-changing = { $falls ->
    [snow] Schneeschauer
   *[rain] Schauer
}
weather-fog = Nebel
time-of-day = Tageszeit
time-day = Tag
time-dusk = Abend
time-night = Nacht
weather-varied = Wechselnd: { $next }
weather-track-when-wet = { $track }, nass
weather-medals-when-wet = Für nasse Straße

damage-rule = Schaden
damage-rule-off = Aus
damage-rule-visual = Nur optisch
damage-rule-full = Voll
damage-rule-about-full = Ein Crash kostet Leistung, Lenkung und Abtrieb. Halte zum Reparieren in der Box.

forecast = Vorhersage
forecast-seconds = { $seconds } s
forecast-minutes = { $minutes } Min.
forecast-dry = Durchgehend trocken
forecast-steady = { $falls ->
    [snow] Dauerschnee: früh bremsen
   *[rain] Dauerregen: früh bremsen
}
forecast-begins = { $falls ->
    [snow] Schnee in { $wait }
   *[rain] Regen in { $wait }
}
forecast-stops = { $falls ->
    [snow] Schnee endet in { $wait }
   *[rain] Regen endet in { $wait }
}
forecast-drying = Trocknet: noch { $wait }
