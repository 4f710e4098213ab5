profile-title = プロフィール
profile-about = このコンピューターでの走行と勝利の記録です。
profile-distance = 走行距離
profile-matches = 試合
profile-wins = 勝利
profile-podiums = 表彰台
profile-tour = ツアー
profile-school = ドライビングスクール
profile-stars = スター { $stars }/{ $most }
profile-lessons = レッスン { $passed }/{ $most }
profile-records = レコード：{ $count }
profile-no-records = 1周走るとレコードが付きます。タイムトライアルでゴーストに勝つとメダルがもらえます。
profile-counting = メダルを集計中：レコード { $done }/{ $count }
profile-latest-record = 最新レコード：{ $time }（{ $track }）
profile-friends = 友だち
profile-no-friends = 画面分割やネットワークで対戦すると、対戦成績がここに残ります。
profile-host = ホストする
profile-score-column = 自分 – 相手
profile-friend-item = { $name }：{ $won }勝{ $lost }敗
profile-friend-here = この画面で対戦
profile-friend-drawn = 引き分け：{ $count }
profile-friend-together = 同じチーム：{ $count }
profile-friend-public = 公開ルームで対戦

praise-first-win = 初挑戦で勝利しました！
praise-fastest-lap = ファステストラップを記録しました。
praise-places = スタートから{ $places }ポジションアップしました。
praise-clean = クリーンな走りでした。壁への接触もコース復帰もありません。
praise-lap-beats = ベストラップでほかの{ $drivers }人を上回りました。
praise-lap-close = ベストラップは優勝者とわずか{ $seconds }秒差でした。
praise-team = チームの勝利に貢献しました。
praise-beat = ほかの{ $drivers }人より上位でした。
praise-finished = 完走しました。最高速度は{ $speed } { $unit }です。
praise-distance = { $distance }走りました。最高速度は{ $speed } { $unit }です。

score-lead = { $name }に{ $won }対{ $lost }でリードしています。
score-trail = { $name }が{ $lost }対{ $won }でリードしています。
score-level = { $name }とは{ $won }勝ずつで並んでいます。

next-rematch = 再戦
next-rematch-why = 同じモードとコースで、{ $name }ともう一度対戦します。
next-rematch-guest-why = { $name }ともう一度対戦する準備ができたと伝えます。
next-series = もう一度遊ぶ
next-series-why = 同じラウンドを、ポイントをリセットして行います。
next-round = 次のラウンドを開始
next-round-ready = 準備OK
next-round-why = 次のラウンド：{ $mode }、{ $track }
next-mode = { $mode }に挑戦
next-mode-why = 「{ $mode }」はまだ遊んでいません。{ $about }
next-track = { $track }へ
next-track-why = 「{ $track }」はまだ走っていません。
next-any-track-why = リストの次は「{ $track }」です。
next-vote = 投票する
next-vote-why = 「{ $track }」はまだ走っていません。投票して、準備OKにしましょう。
next-ready = 次も準備OK
next-ready-why = 次の試合の準備ができたと伝えます。
next-medal = { $medal ->
   *[bronze] ブロンズを狙う
    [silver] シルバーを狙う
    [gold] ゴールドを狙う
    [platinum] プラチナを狙う
}
next-medal-why = 次のメダルまであと{ $seconds }秒です。タイムトライアルでゴーストを追いかけましょう。
next-trial = メダルを狙う
next-trial-why = このコースを1人で走り、ゴーストを追ってメダルを目指します。
next-lesson = レッスンを受ける
next-lesson-why = スクールの「{ $lesson }」は1分以内のレッスンで、ゴーストがお手本を見せます。
next-tour = ツアーを開く
next-tour-why = ツアーの次のイベントは「{ $event }」です。スターでペイントやホーンが手に入ります。

chart-finished = ゴール
chart-title = { $kind ->
   *[circuit] { $number }周目
    [sprint] { $number }本目
}
chart-you = あなた
chart-your-best = 自己ベスト
chart-speed = 速度（{ $unit }）
chart-gap = ゴーストとの差（秒）
chart-behind = 遅れ
chart-ahead = リード
chart-costliest = タイムを失った場所
chart-slowest = 遅かったコーナー
chart-nothing-lost = このゴーストに負けたコーナーはありません。
chart-no-corners = このコースにコーナーはありません。
chart-no-ghost = ゴーストがいませんでした。次の走りは自己ベストと比べます。
chart-corner = { $shape ->
    [hairpin-left] 第{ $number }コーナー 左ヘアピン
    [hairpin-right] 第{ $number }コーナー 右ヘアピン
    [tight-left] 第{ $number }コーナー 低速の左
    [tight-right] 第{ $number }コーナー 低速の右
    [fast-left] 第{ $number }コーナー 高速の左
    [fast-right] 第{ $number }コーナー 高速の右
   *[left] 第{ $number }コーナー 左
    [right] 第{ $number }コーナー 右
}
chart-seconds = { $seconds }秒
chart-stopped = ほとんど止まっていました
chart-slower = 最低速度が{ $speed } { $unit }遅めでした
chart-way-in = ゴーストより早く減速しました
chart-way-out = 立ち上がりはゴーストが上でした
chart-longer-way = 速度は十分ですが、遠回りでした
chart-lowest-speed = { $speed } { $unit }まで減速
