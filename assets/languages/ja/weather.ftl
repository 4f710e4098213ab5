weather = 天気
weather-dry = ドライ
weather-wet = ウェット
weather-rain = { $falls ->
    [snow] 雪
   *[rain] 雨
}
weather-changing = { $falls ->
    [snow] にわか雪
   *[rain] にわか雨
}
weather-fog = 霧
time-of-day = 時間帯
time-day = 昼
time-dusk = 夕方
time-night = 夜
weather-varied = 毎回変更：{ $next }
weather-track-when-wet = { $track }（ウェット）
weather-medals-when-wet = ウェット路面用

damage-rule = ダメージ
damage-rule-off = オフ
damage-rule-visual = 見た目のみ
damage-rule-full = フル
damage-rule-about-full = クラッシュでパワー、操作性、ダウンフォースが落ちます。ピットに止まると修理できます。

forecast = 予報
forecast-seconds = { $seconds }秒
forecast-minutes = { $minutes }分
forecast-dry = 最後までドライ
forecast-steady = { $falls ->
    [snow] ずっと雪：早めにブレーキ
   *[rain] ずっと雨：早めにブレーキ
}
forecast-begins = { $falls ->
    [snow] { $wait }後に雪
   *[rain] { $wait }後に雨
}
forecast-stops = { $falls ->
    [snow] { $wait }後に雪がやむ
   *[rain] { $wait }後に雨がやむ
}
forecast-drying = 乾くまであと{ $wait }
