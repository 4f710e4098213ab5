weather = Clima
weather-dry = Seco
weather-wet = Mojado
weather-rain = { $falls ->
    [snow] Nieve
   *[rain] Lluvia
}
weather-changing = { $falls ->
    [snow] Nieve a ratos
   *[rain] Chubascos
}
weather-fog = Niebla
time-of-day = Hora
time-day = Día
time-dusk = Ocaso
time-night = Noche
weather-varied = Variable: { $next }
weather-track-when-wet = { $track }, en mojado
weather-medals-when-wet = Con pista mojada

damage-rule = Daños
damage-rule-off = No
damage-rule-visual = Visuales
damage-rule-full = Reales
damage-rule-about-full = Un choque quita potencia, dirección y carga aerodinámica. Para en boxes para reparar.

forecast = Pronóstico
forecast-seconds = { $seconds } s
forecast-minutes = { $minutes } min
forecast-dry = Seco hasta el final
forecast-steady = { $falls ->
    [snow] Nieve constante: frena antes
   *[rain] Lluvia constante: frena antes
}
forecast-begins = { $falls ->
    [snow] Nieve en { $wait }
   *[rain] Lluvia en { $wait }
}
forecast-stops = { $falls ->
    [snow] Deja de nevar en { $wait }
   *[rain] Deja de llover en { $wait }
}
forecast-drying = Se seca en { $wait }
