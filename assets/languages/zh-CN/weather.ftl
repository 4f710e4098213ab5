weather = 天气
weather-dry = 干燥
weather-wet = 湿滑
weather-rain = { $falls ->
    [snow] 雪
   *[rain] 雨
}
weather-changing = { $falls ->
    [snow] 阵雪
   *[rain] 阵雨
}
weather-fog = 雾
time-of-day = 时段
time-day = 白天
time-dusk = 黄昏
time-night = 夜晚
weather-varied = 多变：{ $next }
weather-track-when-wet = { $track }（湿地）
weather-medals-when-wet = 湿地标准

damage-rule = 损伤
damage-rule-off = 关
damage-rule-visual = 仅外观
damage-rule-full = 完整
damage-rule-about-full = 撞车会损失动力、转向和下压力。停进维修区即可修好。

forecast = 天气预报
forecast-seconds = { $seconds } 秒
forecast-minutes = { $minutes } 分钟
forecast-dry = 全程干燥
forecast-steady = { $falls ->
    [snow] 全程下雪：早点刹车
   *[rain] 全程下雨：早点刹车
}
forecast-begins = { $falls ->
    [snow] { $wait }后下雪
   *[rain] { $wait }后下雨
}
forecast-stops = { $falls ->
    [snow] { $wait }后雪停
   *[rain] { $wait }后雨停
}
forecast-drying = 路面变干：还需 { $wait }
