weather = Погода
weather-dry = Сухо
weather-wet = Мокро
weather-rain = { $falls ->
    [snow] Снег
   *[rain] Дождь
}
weather-changing = { $falls ->
    [snow] Временами снег
   *[rain] Временами дождь
}
weather-fog = Туман
time-of-day = Время суток
time-day = День
time-dusk = Закат
time-night = Ночь
weather-varied = По-разному: { $next }
weather-track-when-wet = { $track }, мокро
weather-medals-when-wet = Для мокрой дороги

damage-rule = Повреждения
damage-rule-off = Выкл.
damage-rule-visual = Только вид
damage-rule-full = Полные
damage-rule-about-full = Авария отнимает мощность, управляемость и прижимную силу. Для ремонта остановитесь в боксе.

forecast = Прогноз
forecast-seconds = { $seconds } с
forecast-minutes = { $minutes } мин
forecast-dry = Сухо до конца
forecast-steady = { $falls ->
    [snow] Снег до конца: тормозите раньше
   *[rain] Дождь до конца: тормозите раньше
}
forecast-begins = { $falls ->
    [snow] Снег через { $wait }
   *[rain] Дождь через { $wait }
}
forecast-stops = { $falls ->
    [snow] Снег ещё { $wait }
   *[rain] Дождь ещё { $wait }
}
forecast-drying = Высохнет через { $wait }
