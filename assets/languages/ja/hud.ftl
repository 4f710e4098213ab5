hud-winner = 優勝
hud-finished = ゴール
hud-wrong-way = 逆走中
hud-lap-spoiled = この周はベストになりません
hud-slowed = { $seconds }秒間 減速
hud-track-cut = ショートカット
hud-timing-starts = ラインから計測開始
hud-go = GO!
hud-new-record = 新記録
hud-new-record-time = 新記録  { $time }
hud-best-lap-time = ベストラップ  { $time }
hud-final-lap = ファイナルラップ
hud-lap-number = { $lap }周目
hud-finish-within = ゴール制限時間
hud-race-ends-in = レース終了まで
hud-gear-reverse = R
hud-gear-neutral = N
hud-leader = トップ：{ $name }
hud-unplugged = ゲームパッドをつなぎ直してください
hud-drive = 運転
hud-out-of = 台数
hud-away = 切断
hud-lap = ラップ
hud-out-lap = アウトラップ
hud-best = ベスト
hud-last = 前回
hud-to-go = 残り
hud-car-count = { $cars }台
free-driving = フリー走行

hud-missed-gate = ゲート不通過
hud-go-back = 戻ってゲートを通ってください
hud-reset-to-gate = または前のゲートから再開
hud-next-gate = 次のゲート
hud-the-gate = ゲート
hud-hazard-water = 水没
hud-hazard-fall = 落下
hud-hazard-edge = エリア外
hud-put-back = { $kind ->
   *[circuit] 前のゲートに戻ります
    [arena] 外周に戻ります
}

hud-gained = +{ $points }
hud-points = ポイント
hud-help = { $help ->
   *[catch_up] 追い上げ補正
    [handicap] ハンデあり
    [both] 追い上げ補正・ハンデ
}
hud-your-team = あなたのチーム：{ $team }
hud-back-on-wheels = 起き上がる
hud-get-unstuck = 脱出
hud-ball-camera = { $mode ->
   *[football] ボールカメラ
    [tag] 王冠カメラ
}
hud-you-win = あなたの勝ち！
hud-wins = { $name }の勝ち
hud-team-wins = { $team }の勝ち
hud-draw = 引き分け
hud-ending = { $mode ->
   *[other] タイムアップ
    [derby] { $how ->
        [won] 最後の1台
       *[time] タイムアップ
    }
    [rounds] { $how ->
        [won] 決着のラウンド
       *[time] ポイントで決着
    }
}

hud-watch-the-others = ほかの人を観戦
hud-watching = { $name }を観戦中
hud-stop-watching = { $mode ->
   *[knockout] ゴーストで走る
    [derby] 自分のマシン
}

hud-qualifying = 予選：最速の人が先頭スタート
hud-pole = { $name }が先頭スタート
hud-clock-waits = 走り出すと計測開始

hud-round = ラウンド
hud-round-target = { $points }点をためてから1勝しよう
hud-win-a-round = あと1勝で優勝
hud-finalist = { $name }があと1勝で優勝
hud-help-finalist = { $name }を勝たせよう
hud-stop-finalist = { $name }の勝利を止めよう
hud-finalists = { $drivers }人があと1勝で優勝
hud-you-win-round = ラウンド{ $round }はあなたの勝ち
hud-wins-round = ラウンド{ $round }は{ $name }の勝ち
hud-nobody-finished = 完走者なし
hud-no-points = ポイントなし
hud-points-gained = +{ $points }点 獲得
hud-points-to-final = +{ $points }  ·  あと1勝で優勝

hud-goal = ゴール！
hud-own-goal = オウンゴール
hud-golden-goal = ゴールデンゴール！
hud-goal-by = { $team }の{ $name }が得点
hud-own-goal-by = { $name }に当たって{ $team }の得点
hud-goal-for = { $team }の得点
hud-extra-time = 延長戦
hud-next-goal-wins = ゴールデンゴール：次の1点で決着
hud-goal-replay = ゴールリプレイ
hud-score-here = ここにシュート

hud-damage = ダメージ
hud-stop-in-pit-box = ピットに止まろう
hud-pit-box = ピット
hud-pit-box-side = { $side ->
    [left] 左側
   *[right] 右側
}
hud-pit-box-ahead = { $distance }  ·  { hud-pit-box-side }
hud-mending = 修理中
hud-mended = 修理完了。GO!

hud-health = 耐久力
hud-damage-done = 与ダメージ
hud-cars-left = 残り台数
hud-wrecked = 大破
hud-wrecked-by = { $name }にやられた  ·  { ordinal }
hud-is-wrecked = { $name }が大破
hud-has-wrecked = { $by }が{ $name }を撃破
hud-you-wrecked = 撃破
hud-hit-someone-in = { $seconds }秒以内にぶつけよう
hud-hit-someone = ぶつけよう！
hud-losing-health = ぶつけるまで耐久力が減ります

hud-seconds = 秒数
hud-seconds-short = { $seconds }秒
hud-fetch-the-crown = 王冠を取ろう
hud-your-head-start = 今のうちに逃げよう！
hud-keep-away = 王冠を持っています。逃げよう！
hud-guard = { $name }を守ろう
hud-catch = { $name }をつかまえよう
hud-head-start = { $name }の逃げる時間
hud-has-the-crown = 王冠は{ $name }
hud-crown-is-yours = 王冠ゲット！
hud-crown-lost = 王冠を取られた

hud-how-to-drift = スピードに乗って急ハンドルでドリフト
hud-flick = ドリフト開始
hud-multiplier = ×{ $times }
hud-near = ギリギリボーナス
hud-banked = ポイント獲得
hud-chain-wall = 壁に接触
hud-chain-spin = スピン
hud-chain-off-road = コースアウト
hud-not-multiplied = 倍率なしの+{ $points }のみ

note-left = 左
note-right = 右
note-hairpin = ヘアピン
note-long = ロング
note-tightens = 奥きつい
note-opens = 奥ゆるい
note-long-tightens = ロング・奥きつい
note-long-opens = ロング・奥ゆるい
note-crest = クレスト
note-jump = ジャンプ
note-gap = ギャップ
note-loop = ループ
note-water = 水
note-finish = ゴール

network-ping = Ping
network-loss = ロス
network-down = 受信
network-kilobytes-a-second = { $number } kB/s
network-up = 送信
network-correction = 補正
network-centimetres = { $number } cm
