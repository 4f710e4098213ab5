results-void-title = 結果なし
results-title = リザルト
results-nothing-timed = アリーナではタイムを計りません。
results-resets = 復帰
results-no-time = タイムなし
results-first-record = ここでの初レコード
results-new-record = 新記録  { $gap }
results-gap-to-record = 自己ベスト比 { $gap }
results-void-round = { results-void-race }ラウンドはやり直しになります。
results-void-race = { $length ->
   *[laps] 走行中のマシンが半分の距離を走る前に終わりました。
    [match] 試合が半分に達する前に終わりました。
}
results-next-track = 次のコース：{ $track }
results-next = 次：{ $track }
results-main-menu = メインメニュー
results-podium = 表彰台
results-show-table = 表を表示
results-hide-table = 表を隠す
results-ai = AI
results-does-not-count = このレースは無効です
results-no-points = ポイントなし
results-at-this-screen = この画面のプレイヤー
results-round-again = ラウンドをやり直す
results-draw = 引き分け
results-team-wins = { $team }の勝ち
results-your-team-won = あなたのチームの勝ち
results-pole = 先頭からスタート
results-no-record-with-help = ブースト、追い上げ補正、ハンデありのタイムはレコードになりません。

standings-champion-wins = { $name }が{ $points }点で優勝
standings-after-round = ラウンド{ $round }/{ $rounds }終了時
standings-point-count = { $points }点
standings-champion = チャンピオン
standings-next-round = 次のラウンド
standings-change = マシン・ルール変更
standings-rounds = ラウンド
standings-wins = 勝利数
standings-final-table = 最終順位
