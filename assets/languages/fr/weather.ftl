weather = Météo
weather-dry = Sec
weather-wet = Mouillé
weather-rain = { $falls ->
    [snow] Neige
   *[rain] Pluie
}
weather-changing = { $falls ->
    [snow] Averses de neige
   *[rain] Averses
}
weather-fog = Brouillard
time-of-day = Heure
time-day = Jour
time-dusk = Soir
time-night = Nuit
weather-varied = Variable : { $next }
weather-track-when-wet = { $track }, sur le mouillé
weather-medals-when-wet = Sur route mouillée

damage-rule = Dégâts
damage-rule-off = Aucun
damage-rule-visual = Visuels
damage-rule-full = Réels
damage-rule-about-full = Un choc coûte de la puissance, de la direction et de l’appui. Arrête-toi au stand pour réparer.

forecast = Prévisions
forecast-seconds = { $seconds } s
forecast-minutes = { $minutes } min
forecast-dry = Sec jusqu’au bout
forecast-steady = { $falls ->
    [snow] Neige continue : freine tôt
   *[rain] Pluie continue : freine tôt
}
forecast-begins = { $falls ->
    [snow] Neige dans { $wait }
   *[rain] Pluie dans { $wait }
}
forecast-stops = { $falls ->
    [snow] Fin de la neige dans { $wait }
   *[rain] Fin de la pluie dans { $wait }
}
forecast-drying = Sec dans { $wait }
