weather = Clima
weather-dry = Seco
weather-wet = Molhado
weather-rain = { $falls ->
    [snow] Neve
   *[rain] Chuva
}
weather-changing = { $falls ->
    [snow] Neve passageira
   *[rain] Pancadas
}
weather-fog = Neblina
time-of-day = Horário
time-day = Dia
time-dusk = Pôr do sol
time-night = Noite
weather-varied = Variado: { $next }
weather-track-when-wet = { $track }, no molhado
weather-medals-when-wet = Com pista molhada

damage-rule = Danos
damage-rule-off = Não
damage-rule-visual = Só visuais
damage-rule-full = Reais
damage-rule-about-full = Uma batida tira potência, direção e pressão aerodinâmica. Pare no box para consertar.

forecast = Previsão
forecast-seconds = { $seconds } s
forecast-minutes = { $minutes } min
forecast-dry = Seco até o fim
forecast-steady = { $falls ->
    [snow] Neve até o fim: freie cedo
   *[rain] Chuva até o fim: freie cedo
}
forecast-begins = { $falls ->
    [snow] Neve em { $wait }
   *[rain] Chuva em { $wait }
}
forecast-stops = { $falls ->
    [snow] A neve para em { $wait }
   *[rain] A chuva para em { $wait }
}
forecast-drying = Seca em { $wait }
