## The weather, the time of day and damage, as they are chosen.
## $falls is "snow" in a landscape where rain falls as snow, and otherwise "rain".

weather = Weather
weather-dry = Dry
weather-wet = Wet
weather-rain = { $falls ->
    [snow] Snow
   *[rain] Rain
}
weather-changing = { $falls ->
    [snow] Snow showers
   *[rain] Showers
}
weather-fog = Fog
time-of-day = Time of day
time-day = Day
time-dusk = Dusk
time-night = Night
# Another for each match. $next is that of the next one.
weather-varied = Varied: { $next }
# $track is its name, perhaps with its direction.
weather-track-when-wet = { $track }, wet
weather-medals-when-wet = For a wet road

damage-rule = Damage
damage-rule-off = Off
damage-rule-visual = Looks only
damage-rule-full = Full
damage-rule-about-full = A crash costs power, steering and downforce. Stop in a pit box to repair it.

## The forecast, before a match and in the HUD. $wait is a forecast-seconds or a forecast-minutes.

forecast = Forecast
forecast-seconds = { $seconds } s
forecast-minutes = { $minutes } min
forecast-dry = Dry all the way
forecast-steady = { $falls ->
    [snow] Snow all the way: brake early
   *[rain] Rain all the way: brake early
}
forecast-begins = { $falls ->
    [snow] Snow in { $wait }
   *[rain] Rain in { $wait }
}
forecast-stops = { $falls ->
    [snow] Snow stops in { $wait }
   *[rain] Rain stops in { $wait }
}
forecast-drying = Drying: { $wait } to go
