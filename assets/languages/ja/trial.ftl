medal-name = { $medal ->
   *[bronze] ブロンズ
    [silver] シルバー
    [gold] ゴールド
    [platinum] プラチナ
}
medal-initial = { $medal ->
   *[bronze] B
    [silver] S
    [gold] G
    [platinum] P
}
medal-won = { $medal ->
   *[bronze] ブロンズメダル
    [silver] シルバーメダル
    [gold] ゴールドメダル
    [platinum] プラチナメダル
}
medal-count = { $medal ->
   *[bronze] ブロンズ { $count }
    [silver] シルバー { $count }
    [gold] ゴールド { $count }
    [platinum] プラチナ { $count }
}
medal-next = { $medal ->
   *[bronze] ブロンズまであと{ $seconds }秒
    [silver] シルバーまであと{ $seconds }秒
    [gold] ゴールドまであと{ $seconds }秒
    [platinum] プラチナまであと{ $seconds }秒
}

trial-run-up = 助走
trial-your-best = 自己ベスト
trial-best-so-far = 今回のベスト
trial-sector-short = S{ $number }
trial-clock-starts = ラインから計測開始
trial-lap-cut = ショートカットのため無効
trial-target = 目標
trial-sector = セクター{ $number }
trial-best = ベスト
trial-cut = 無効
trial-again = もう一度
trial-not-in-arena = { $name }はアリーナなので、タイムを計りません。
trial-restart = リスタート
trial-change = 条件を変更
trial-lap = { $kind ->
   *[circuit] ラップ
    [sprint] 走行
}
trial-no-laps = { $kind ->
   *[circuit] まだ1周も走り終えていません。
    [sprint] まだ完走していません。
}
trial-next-medal = 次のメダル
trial-no-ghost = なし
trial-ghost-friend = { $name }のラップ（{ $time }）です。
trial-about = { $kind ->
   *[circuit] 1人で好きなだけ周回して、タイムに挑みます。
    [sprint] 1人で停止状態からゴールまで走り、タイムに挑みます。
}
trial-start = スタート
trial-medals = メダル
trial-no-medals = このコースとマシンではAIがショートカットなしで走れないため、メダルはありません。
trial-medals-coming = { $kind ->
   *[circuit] AIが目標ラップを走行中
    [sprint] AIが目標タイムを計測中
}
trial-medals-about = { $kind ->
   *[circuit] どれもAIが走ったラップです
    [sprint] どれもAIが出したタイムです
}
trial-medals-all-won = 4つすべて獲得
trial-ghost = ゴースト
trial-open-ghost = 友だちのリプレイと対戦
trial-ghost-medal = { $kind ->
   *[circuit] 次のメダルにあたるAIのラップです。
    [sprint] 次のメダルにあたるAIの走りです。
}
trial-ghost-none = { $kind ->
   *[circuit] ゴーストなしで走ります。差は自己ベストラップとの比較です。
    [sprint] ゴーストなしで走ります。差は自己ベストタイムとの比較です。
}
trial-ghost-best = { $kind ->
   *[circuit] 更新するまでの自己ベストラップです。
    [sprint] 更新するまでの自己ベストの走りです。
}
trial-ghost-first = { $kind ->
   *[circuit] 最初のラップがゴーストになり、更新のたびに入れ替わります。
    [sprint] 最初の走りがゴーストになり、更新のたびに入れ替わります。
}

records-item = { $track }、{ $car }
records-old-times = 旧タイム
records-old-times-about = 今のタイムとは比べられません。
records-about = タイムトライアルとレースのベストラップ、ベストタイムです。
records-first-player = プレイヤー1

old-times-reverse = { $track }（リバース）
old-times-item = 旧タイム{ $number }
old-times-physics = 物理演算の変更
old-times-track = コースの変更
old-times-car = マシンの変更
old-times-track-file = コースファイルの変更・削除
old-times-car-file = マシンファイルの変更・削除
old-times-why = 理由
