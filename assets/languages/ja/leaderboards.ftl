leaderboards = ランキング
leaderboards-about = { $master }のサーバーのベストラップと上位ドライバーです。
leaderboards-failed = ランキングを表示できません
leaderboards-reverse = { $track }（リバース）
leaderboards-item = { $title }：{ $detail }
leaderboards-drivers = { $drivers }人
leaderboards-empty = まだだれもいません
leaderboards-empty-advice = ここのサーバーで1周するとタイムが載ります。公開ルームでほかの人とレースするとレートが付きます。
leaderboards-rank = 順位
leaderboards-you = あなた

leaderboards-time = タイム
leaderboards-gap = 差
leaderboards-set = 日付
leaderboards-no-time = まだタイムがありません。ここのサーバーでの周回は、ショートカット、ブースト、追い上げ補正、ハンデがなければ有効です。
leaderboards-race-ghost = ゴーストと対戦
leaderboards-ghost = { $name }のラップ（{ $time }）とタイムトライアルで対戦します。ここに載るのはサーバーでの周回だけです。
leaderboards-no-ghost = ゴーストのあるラップはまだありません。
leaderboards-ghost-unusable = その記録には、このバージョンで使えるゴーストがありません。

leaderboards-ratings = レート
leaderboards-ratings-kind = 全コース・全マシン
leaderboards-rating = レート
leaderboards-races = レース数
leaderboards-last-race = 最終レース
leaderboards-no-rating = まだレートがありません。公開ルームでほかの人とレースすると付きます。
leaderboards-ratings-about = 公開ルームでほかの人に勝つとレートが上がります。最初は低く、強い相手に勝つほど大きく上がります。
