mode-name = { $mode ->
   *[race] レース
    [trackday] 走行会
    [timetrial] タイムトライアル
    [knockout] ノックアウト
    [stage] ラリー
    [timeattack] タイムアタック
    [rounds] ラウンド戦
    [football] サッカー
    [derby] ダービー
    [tag] おにごっこ
    [drift] ドリフト
}

mode-description = { $mode ->
   *[race] スタートからチェッカーまで競います。
    [trackday] 出入り自由。ベストラップで競います。
    [knockout] 1周ごとに最後尾が脱落します。
    [stage] 1台ずつ走り、タイムで競います。
    [timeattack] 時間内なら何度でも挑戦でき、ベストタイムで競います。
    [rounds] 短いレースで目標ポイントをため、さらに1勝すると優勝です。
    [football] ボールを相手のゴールに押し込みます。
    [derby] 最後の1台になるまでぶつけ合います。弱点はドアです。
    [tag] 王冠のマシンにタッチして奪い、持っていた長さを競います。
    [drift] 速く、大きく、壁ギリギリでドリフト。ぶつかってはいけません。
}

results-length = { $mode ->
   *[race] { lap-count }
    [knockout] { mode-name }・{ lap-count }
    [stage] { mode-name }
}

results-time-column = { $mode ->
   *[race] タイム
    [trackday] 差
    [timeattack] 差
    [rounds] スコア
    [football] 得点
    [derby] 与ダメージ
    [tag] 秒数
    [drift] スコア
}

results-second-column = { $mode ->
   *[football] { "" }
    [rounds] { best-lap }
}

results-winner = { $mode ->
   *[race] 優勝
    [trackday] 最速
}

results-you-won = { $mode ->
   *[race] あなたの勝ち
    [trackday] あなたが最速
}

results-your-place = { $mode ->
   *[race] あなたの順位
    [trackday] ベストラップの順位
    [timeattack] ベストタイムの順位
}

results-again = { $mode ->
   *[race] もう1レース
    [trackday] もう一度走る
    [stage] もう一度走る
    [timeattack] もう一度走る
    [rounds] もう1試合
    [football] もう1試合
    [derby] もう1試合
    [tag] もう1試合
    [drift] もう1試合
}

change-race = { $mode ->
   *[race] レースを変更
    [timeattack] 試合を変更
    [rounds] 試合を変更
    [football] 試合を変更
    [derby] 試合を変更
    [tag] 試合を変更
    [drift] 試合を変更
    [trackday] ロビーに戻る
}

replays-kind = { $mode ->
   *[race] { $drivers }台のレース
    [knockout] { $drivers }台のノックアウト
    [trackday] { $drivers }人の走行会
    [stage] { $drivers }台のラリー
    [timetrial] { mode-name }
    [timeattack] { mode-name }
    [rounds] { mode-name }
    [football] { mode-name }
    [derby] { mode-name }
    [tag] { mode-name }
    [drift] { mode-name }
}

replays-length = { $mode ->
   *[race] { lap-count }
    [trackday] { $minutes }分
    [timeattack] { $minutes }分
    [rounds] { $minutes }分
    [football] { $minutes }分
    [derby] { $minutes }分
    [tag] { $minutes }分
    [drift] { $minutes }分
}

pause-goes-on = { $mode ->
   *[race] この画面の間もレースは続きます。
    [trackday] この画面の間も走行会は続きます。
    [timeattack] この画面の間も試合は続きます。
    [rounds] この画面の間も試合は続きます。
    [football] この画面の間も試合は続きます。
    [derby] この画面の間も試合は続きます。
    [tag] この画面の間も試合は続きます。
    [drift] この画面の間も試合は続きます。
}

pause-restart = { $mode ->
   *[race] レースをやり直す
    [trackday] 最初からやり直す
    [timeattack] 試合をやり直す
    [rounds] 試合をやり直す
    [football] 試合をやり直す
    [derby] 試合をやり直す
    [tag] 試合をやり直す
    [drift] 試合をやり直す
}

pause-end = { $mode ->
   *[race] レースを終了
    [trackday] 走行会を終了
    [timeattack] 試合を終了
    [rounds] 試合を終了
    [football] 試合を終了
    [derby] 試合を終了
    [tag] 試合を終了
    [drift] 試合を終了
}

pause-leave = { $mode ->
   *[race] レースから退出
    [trackday] 走行会から退出
    [timeattack] 試合から退出
    [rounds] 試合から退出
    [football] 試合から退出
    [derby] 試合から退出
    [tag] 試合から退出
    [drift] 試合から退出
}

pause-restart-question = { $mode ->
   *[race] レースをやり直しますか？
    [trackday] 最初からやり直しますか？
    [timeattack] 試合をやり直しますか？
    [rounds] 試合をやり直しますか？
    [football] 試合をやり直しますか？
    [derby] 試合をやり直しますか？
    [tag] 試合をやり直しますか？
    [drift] 試合をやり直しますか？
}

pause-end-question = { $mode ->
   *[race] レースを終了しますか？
    [trackday] 走行会を終了しますか？
    [timeattack] 試合を終了しますか？
    [rounds] 試合を終了しますか？
    [football] 試合を終了しますか？
    [derby] 試合を終了しますか？
    [tag] 試合を終了しますか？
    [drift] 試合を終了しますか？
}

pause-change-question = { $mode ->
   *[race] レースを変更しますか？
    [trackday] ロビーに戻りますか？
    [timeattack] 試合を変更しますか？
    [rounds] 試合を変更しますか？
    [football] 試合を変更しますか？
    [derby] 試合を変更しますか？
    [tag] 試合を変更しますか？
    [drift] 試合を変更しますか？
}

pause-leave-question = { $mode ->
   *[race] レースから退出しますか？
    [trackday] 走行会から退出しますか？
    [timeattack] 試合から退出しますか？
    [rounds] 試合から退出しますか？
    [football] 試合から退出しますか？
    [derby] 試合から退出しますか？
    [tag] 試合から退出しますか？
    [drift] 試合から退出しますか？
}

pause-stops-everyone = { $mode ->
   *[race] 全員のレースが止まります。
    [trackday] 全員の走行会が止まります。
    [timeattack] 全員の試合が止まります。
    [rounds] 全員の試合が止まります。
    [football] 全員の試合が止まります。
    [derby] 全員の試合が止まります。
    [tag] 全員の試合が止まります。
    [drift] 全員の試合が止まります。
}

pause-nobody-scores = { $mode ->
   *[race] ポイントは入りません。
    [trackday] 順位表は消えますが、各自のレコードは残ります。
}

loading-next = { $mode ->
   *[race] 次のレース
    [trackday] { mode-name }
}

loading-laps = { $mode ->
   *[race] { $laps }
    [trackday] 自由
}

lobby-split-title = { $mode ->
   *[race] 画面分割レース
    [trackday] { mode-name }
    [timeattack] { mode-name }
    [rounds] { mode-name }
    [football] { mode-name }
    [derby] { mode-name }
    [tag] { mode-name }
    [drift] { mode-name }
}

lobby-solo-title = { $mode ->
   *[race] ソロレース
    [stage] { mode-name }
    [knockout] { mode-name }
    [trackday] { mode-name }
    [timeattack] { mode-name }
    [rounds] { mode-name }
    [football] { mode-name }
    [derby] { mode-name }
    [tag] { mode-name }
    [drift] { mode-name }
}

lobby-counting-down = { $mode ->
   *[race] { lobby-ready-count }。準備がまだの人も出走します。
    [trackday] { lobby-ready-count }。準備がまだの人も出走します。
    [timeattack] { lobby-ready-count }。準備がまだの人も出場します。
    [rounds] { lobby-ready-count }。準備がまだの人も出場します。
    [football] { lobby-ready-count }。準備がまだの人も出場します。
    [derby] { lobby-ready-count }。準備がまだの人も出場します。
    [tag] { lobby-ready-count }。準備がまだの人も出場します。
    [drift] { lobby-ready-count }。準備がまだの人も出場します。
}

lobby-server-waits = { $mode ->
   *[race] { lobby-ready-count }。そろうとカウントダウンが始まります。
    [trackday] { lobby-ready-count }。そろうとコースが開きます。
}

lobby-host-starts = { $mode ->
   *[race] ホストがレースを開始します。
    [trackday] ホストが走行会を開始します。
    [timeattack] ホストが試合を開始します。
    [rounds] ホストが試合を開始します。
    [football] ホストが試合を開始します。
    [derby] ホストが試合を開始します。
    [tag] ホストが試合を開始します。
    [drift] ホストが試合を開始します。
}

lobby-host-alone = { $mode ->
   *[race] 友だちを待っています。待たずに開始もできます。
    [trackday] 友だちは開始後でも参加できます。
}

lobby-start = { $mode ->
   *[race] レース開始
    [stage] ラリー開始
    [trackday] コースオープン
    [timeattack] 試合開始
    [rounds] 試合開始
    [football] 試合開始
    [derby] 試合開始
    [tag] 試合開始
    [drift] 試合開始
}

lobby-countdown = { $mode ->
   *[race] レース開始まで
    [trackday] オープンまで
    [timeattack] 試合開始まで
    [rounds] 試合開始まで
    [football] 試合開始まで
    [derby] 試合開始まで
    [tag] 試合開始まで
    [drift] 試合開始まで
}

rules-heading = { $mode ->
   *[race] 全レース共通
    [trackday] { mode-name }
    [timeattack] 全試合共通
    [rounds] 全試合共通
    [football] 全試合共通
    [derby] 全試合共通
    [tag] 全試合共通
    [drift] 全試合共通
}

online-finding = { $mode ->
   *[race] レースを検索中
    [trackday] 走行会を検索中
}

online-private = { $mode ->
   *[race] 非公開レース
    [trackday] 非公開の走行会
}

teams-about = { $mode ->
   *[race] チームのポイントを合計します。名前を選ぶと相手チームに移ります。
    [football] AIが人数をそろえます。名前を選ぶと相手チームに移ります。
    [rounds] だれかが優勝すればチームの勝ちです。名前を選ぶと相手チームに移ります。
    [derby] 最後まで残ったチームの勝ちです。名前を選ぶと相手チームに移ります。
    [tag] チームの秒数を合計します。名前を選ぶと相手チームに移ります。
    [drift] チームのスコアを合計します。名前を選ぶと相手チームに移ります。
}

outcome-short = { $outcome ->
   *[racing] { "" }
    [placed] 未完走
    [did_not_finish] リタイア
    [knocked_out] 脱落
    [wrecked] 大破
}

outcome-in-hud = { $outcome ->
   *[racing] { "" }
    [did_not_finish] リタイア
    [knocked_out] 脱落
    [wrecked] 大破
}

outcome-title = { $outcome ->
   *[did_not_finish] 完走できませんでした
    [knocked_out] 脱落しました
}

outcome-headline = { $outcome ->
   *[placed] 距離で{ ordinal }
    [knocked_out] { ordinal }
    [did_not_finish] 順位なし
}

hud-at-risk = 脱落圏内
hud-place-needed = { ordinal }以内でラインを通過しよう
hud-knocked-out = 脱落
hud-drive-on = { ordinal }  ·  ゴーストとして走り続けられます

hud-wait = 順番待ち
hud-you-start-in = スタートまで { $seconds }
hud-waiting = 待機
hud-place-so-far = 暫定{ ordinal }  ·  { $time }
