modes-title = モード
modes-all = 一覧
minutes = 時間（分）
points-to-reach = 目標
minute-count = { $minutes }分
target-count = { $points }点まで
track-and-length = { $track }  ·  { $length }

playlist = プレイリスト
party = パーティー
playlist-rounds = 編集
playlist-show = 見る
playlist-about = この順にラウンドを行い、合計ポイントで表彰台を決めます。1位は25点です。
playlist-under-way = これからのラウンドは変更できます。
playlist-add = ラウンド追加
playlist-new-party = パーティーを再抽選
playlist-up = 上へ
playlist-remove = 削除
playlist-control = { $control }：ラウンド{ $round }

teams = チーム
teams-switch = チーム戦
teams-balance = ポイントで振り分け
teams-move = { $name }を移動
team-name = { $team ->
   *[suns] サンズ
    [peaks] ピークス
}

vote-call = 投票を始める
vote-title = 次は何で遊ぶ？
vote-call-off = 中止
vote-closes = 一番人気のものが始まるまで { $seconds }秒

history = 履歴
history-title = ここまでの結果
history-match = { $mode }  ·  { $track }
history-won-by = 勝者：{ $name }
history-is-void = 無効
history-void = 取り消す
history-void-match = 試合{ $number }を取り消す
history-void-question = この試合（{ $mode }）を取り消しますか？
history-void-again = ポイントは取り消され、ラウンドをやり直します。
history-void-for-good = ポイントは取り消され、元には戻せません。

chat-line = メッセージ
chat-quick = 定型文
chat-more = …
quick-message = { $message ->
   *[nice] ナイス！
    [sorry] ごめん！
    [thanks] ありがとう！
    [oops] おっと！
    [good_luck] がんばろう！
    [good_game] いい勝負！
    [again] もう1回！
    [wait] 待って！
}
