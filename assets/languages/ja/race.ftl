loading-in-reverse = { $race } · リバース
loading-waiting-for = { $name }を待っています
loading-waiting-for-several = { $players }人を待っています
loading-cars = 台数
loading-start-without-them = 待たずに開始

race-watching = 観戦中
race-you-are-next = 次のレースから参加します
race-menu = メニュー
race-see-results = 結果を見る
race-fly = 移動
race-turn = 旋回
race-tilt = 上下
race-height = 高さ
race-say = 発言
race-next-message = 次の定型文
race-auto-driver = 自動

pause-password = ルームのパスワード：{ $password }
pause-lobby-question = ロビーに戻りますか？
pause-round-again = ラウンド{ $round }/{ $rounds }はやり直しになります。
pause-round-saved = ラウンド{ $round }/{ $rounds }は無効になります。選手権は保存され、このラウンドから再開します。
pause-race-counts = { $length ->
   *[laps] 距離の半分を過ぎたため、レースは成立します。今の順位で、ポイントは全部入ります。
    [match] 試合の半分を過ぎたため、今の結果で成立し、ポイントは全部入ります。
}
pause-round-decides = ラウンド{ $round }/{ $rounds }で優勝が決まります。
pause-race-void = { $length ->
   *[laps] 半分の距離を走った走行中のマシンがないため、レースは無効でポイントは入りません。
    [match] 試合が半分に達していないため、無効でポイントは入りません。
}
pause-restart-about = { $company ->
   *[alone] 最初からやり直します。
    [others] 全員が最初からやり直します。
}
pause-end-about = { $company ->
   *[alone] ここでやめて結果を見ます。
    [others] 全員がここでやめて結果を見ます。
}
pause-lobby-about = { $company ->
   *[alone] やめて、マシンやコース、モードを選び直します。
    [others] 全員がやめます。結果もポイントもありません。
}
pause-building-about = やめて、コース作りに戻ります。
pause-leave-about = { $company ->
   *[alone] やめて、メニューに戻ります。
    [others] あなただけ退出します。ほかの人は続けます。
}
pause-menu = メニュー
pause-swap-car = 乗り換え
pause-go-out = これで走る
