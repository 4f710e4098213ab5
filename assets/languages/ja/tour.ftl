tour-title = ツアー
tour-subtitle = どのイベントからでも走れます。スターでペイントやホーンが手に入ります。
tour-stars-of = { $stars } / { $most }
tour-with-stars = { $name }。スター：{ $most }個中{ $stars }個。
tour-start = イベント開始
tour-rival = ライバル
tour-difficulty = 難易度
tour-goals = スター
tour-seconds = { $seconds }秒
tour-in-reverse = { $track }（リバース）
tour-full-damage = クラッシュでダメージあり
tour-prizes = ごほうび
tour-next-prize = あとスター{ $stars }個で：
tour-all-prizes = ごほうびをすべて獲得しました。

tour-goal-finish = { $mode ->
    [football] 最後までプレイする
   *[other] 完走する
}
tour-goal-place = { $place }位以内に入る
tour-goal-win = 勝利する
tour-goal-margin = { $seconds }秒差で勝つ
tour-goal-clean = 壁への接触とコース復帰なしで勝つ
tour-goal-score = { $mode ->
    [tag] 王冠を{ $score }秒持って勝つ
   *[other] { $score }点を取って勝つ
}
tour-goal-lap = { $time }以内で1周する
tour-goal-goals = { $goals }ゴール決める
tour-goal-lead = { $goals }点差で勝つ

tour-won = { $stars ->
    [0] 今回はスターなし
    [1] スター1つ
    [2] スター2つ
   *[other] スター3つ達成！
}
tour-new-best = 自己ベスト更新
tour-best-stays = 獲得済みのスター{ $stars }個はそのままです。
tour-cup-complete = このカップのスターをすべて集めました！
tour-complete = ツアーのスターをすべて集めました！
tour-new-prize = ごほうびを獲得しました！
tour-next-event = 次のイベント
tour-try-again = もう一度
tour-back = ツアーに戻る

prize-pattern = 模様：{ $name }
prize-foil = 仕上げ：{ $name }
prize-horn = ホーン：{ $name }
paint-page = ページ
paint-page-paint = ペイント
paint-page-prizes = ごほうびとホーン
paint-rivals = ライバルの模様
paint-own-pattern = 自分の模様
paint-rivals-colours = ライバルの色も使う
paint-foil = 仕上げ
paint-horn = ホーン
paint-sound-horn = 鳴らす
paint-prizes-hint = どれでも試せて、獲得したものはそのまま使えます。ツアーのスター：{ $stars }
paint-only-trying = お試し中です。使うにはツアーのスターが必要です（{ $stars }/{ $price }）。

foil-none = 塗装
foil-chrome = クローム
foil-gold = ゴールド
foil-blue-neon = 青ネオン
foil-pink-neon = ピンクネオン

horn-standard = 標準
horn-duck = アヒル
horn-bell = 自転車のベル
horn-klaxon = クラシックカー
horn-siren = サイレン
horn-ship = 汽笛
horn-fanfare = ファンファーレ

tour-cup-name = { $id ->
    [sunday] サンデーカップ
    [county] カントリーカップ
    [dust] ダストカップ
    [coast] コーストカップ
    [storm] ストームカップ
    [midnight] ミッドナイトカップ
    [masters] マスターズカップ
    [champions] チャンピオンカップ
   *[other] { $written }
}

tour-event-name = { $id ->
    [first-laps] はじめの一周
    [pocket-rockets] ちびっこロケット
    [hay-fever] 干し草まみれ
    [kickabout] 草サッカー
    [sea-air] 潮風ドライブ
    [into-the-woods] 森の奥へ
    [last-one-out] ビリはさよなら
    [finders-keepers] 早い者勝ち
    [april-showers] 春のにわか雨
    [slipstream] スリップストリーム
    [gravel-rash] 飛び石注意
    [short-cut] 近道
    [scrapyard] スクラップ置き場
    [sideways] 横向きで行こう
    [mind-the-gap] 足元にご注意
    [against-the-clock] 時間との勝負
    [loop-the-loop] 宙返り
    [round-and-round] ぐるぐる勝負
    [dockside-match] 波止場の一戦
    [cliffhanger] 崖っぷち
    [puddle-jumping] 水たまりジャンプ
    [mud-bath] どろんこ遊び
    [slippery-crown] つるつる王冠
    [whiteout] ホワイトアウト
    [four-seasons] 春夏秋冬
    [street-lights] 街の灯
    [night-owl] 夜ふかしフクロウ
    [smoke-signals] のろしを上げろ
    [lights-out] 消灯時間
    [afterburner] アフターバーナー
    [open-wheels] フォーミュラ入門
    [flying-lap] 一発勝負
    [cup-final] カップ決勝
    [handle-with-care] 取扱注意
    [musical-chairs] いす取りゲーム
    [desert-dash] 砂漠ダッシュ
    [high-wire] 綱渡り
    [king-of-the-hill] お山の大将
    [crown-jewels] 王家の宝
    [grand-final] グランドファイナル
   *[other] { $written }
}

tour-rival-about = { $id ->
    [pip] 抜かれるときでも、みんなに手を振ります。
    [bruno] へこみはマシンの味だと思っています。
    [juno] まず近道を探し、道は後から探します。
    [odile] 急いだことも、遅れたこともありません。
    [mika] 昼はずっと寝ていて、街灯がつくと起きます。
    [vera] ツアー優勝3回。カップはスプーン立てにしています。
   *[other] { $written }
}
