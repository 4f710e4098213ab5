content-too-large = ファイルが{ $bytes }バイトあります（上限は{ $limit }バイト）
content-too-deep = { $line }行目：入れ子が{ $limit }段を超えています。かっこやカンマの抜けを確認してください
content-missing-comma = { $line }行目：行末にカンマがありません
content-syntax = { $line }行目：{ $problem }
content-key = { $line }行目：`{ $key }`{ $problem }
content-root = { $line }行目：ファイル{ $problem }
content-place = 点{ $point }（x { $x }、z { $z }）付近：{ $problem }
content-lap-length = 1周が{ $length } mです。{ $shortest }～{ $longest } mにしてください
content-in-path = パス{ $path }の{ $problem }
content-no-shape = コースの形が正しくありません：{ $message }

content-key-missing = がありません
content-key-missing-format = がありません。ファイルの先頭に`format = 1`と書いてください
content-key-newer-format = が{ $newest }ではありません。このファイルには新しいバージョンのHairpinが必要です
content-key-needs-format = を使うには、ファイルの先頭に`format = { $format }`が必要です
content-key-not-with = は`{ $other }`と同じ点に置けません
content-key-too-many = の項目は{ $most }個までで、これは上限を超えています
content-key-too-many-props = で置けるのは全部で{ $most }個までで、x { $x }、z { $z }のものは上限を超えています
content-key-crowded-props = で置けるのは{ $size } m四方に{ $most }個までで、x { $x }、z { $z }のものは上限を超えています
content-key-cannot-stack = は1にしてください。積めるのは干し草、ドラム缶、木箱だけです
content-key-twice = が2回書かれています
content-key-unknown = はここでは使えません。使えるキーは{ $keys }です
content-key-must-be = は{ $expected }にしてください
content-key-quoted = は引用符を付けず、{ $expected }にしてください
content-key-not-a-table = { $count ->
    [0] にはテーブルが必要です
   *[other] には{ $keys }を含むテーブルが必要です
}
content-key-not-rising = は項目ごとに値を大きくしてください
content-key-gears-not-falling = はギアごとに値を小さくしてください
content-key-not-as-long-as = には`{ $other }`と同じ{ $count }個の項目が必要です
content-key-backslash = のバックスラッシュがエスケープとして読まれました。パスには / を使ってください
content-key-unreadable = を読み込めません：{ $cause }
content-key-unusable = を使えません：{ $cause }

content-expected-number = 数値
content-expected-smaller-number = もっと小さい数値
content-expected-number-in = { $least }～{ $most }の数値
content-expected-whole-number = 整数
content-expected-unsigned = 0以上の整数
content-expected-whole-number-in = { $least }～{ $most }の整数
content-expected-boolean = trueまたはfalse
content-expected-text = 引用符で囲んだテキスト
content-expected-line = 引用符で囲んだ{ $least }～{ $most }文字の1行
content-expected-list = [ ]で囲んだリスト
content-expected-list-of = { $count }項目のリスト
content-expected-list-in = { $least }～{ $most }項目のリスト
content-expected-one-of = { $words }のいずれか

content-with-advice = { $message }。{ $advice }

content-advice-backslash = パスには / を使うか、バックスラッシュを \\ と書いてください
content-advice-decimal-comma = 小数は1.5のようにピリオドで書いてください
content-advice-curly-quotes = 引用符には半角の " を使ってください
content-advice-code-fence = 貼り付けで入った ``` の行を消してください
content-advice-no-break-space = この行にノーブレークスペースがあります。スペースを入力し直してください
content-advice-unit = 数値なら単位を付けないでください

content-road-repeated-point = 前の点と同じです（周回は自動でつながります）。どちらかを消してください
content-road-corners-overlap = ここから点{ $next }までのコーナーを丸めるには{ $needed } m必要ですが、間隔は{ $apart } mです。半径を小さくしてください
content-road-too-tight = コーナーが急すぎます。道幅{ $width } mでは半径を{ $radius } m以上にしてください
content-road-too-steep = 坂が急すぎます。この路面の勾配は{ $percent }%までです
content-road-sharp-crest = 起伏が急すぎます。もっと長い区間で高さを変えてください
content-road-sudden-banking = バンク角が1 mあたり1°を超えて変化しています。点の間隔を広げてください
content-road-sudden-width = 道幅の変化が急すぎます。点の間隔を広げてください
content-road-stunt-needs-straight = ギャップやループには、点の前後に{ $length } mの平らな直線が必要です
content-road-wall-ride-needs-arc = ウォールライドには、`radius`があり弧の長さが{ $length } m以上のコーナーが必要です
content-road-stunt-too-near = スタントがグリッド、道の端、トンネル、ほかのスタントに近すぎます。もっと離してください
content-road-too-much-land = ここまでで土地が{ $limit } km²を超えます。道を短くするか、`reach`を小さくしてください
content-road-arena-too-large = ここまででアリーナの外周が{ $limit } mを超えます
content-road-knot = ここに道が集まりすぎています
content-road-runs-into-itself = 点{ $other }付近で道どうしがぶつかります。中心の間隔を{ $apart } m空けるか、片方を{ $headroom } m高くして橋にしてください

content-text-too-large = サイズが{ $size }を超えています
content-text-not-unicode = { $line }行目がUnicodeではありません。UTF-8で保存してください

content-edit-no-such-point = その点はコースにありません
content-edit-id-in-use = その点はすでにコースにあります
content-edit-no-such-item = そのアイテムはコースにありません
content-edit-item-id-in-use = そのアイテムはすでにコースにあります
content-edit-misfit = その編集はこのコースに合いません
content-edit-scattered-paths = ファイル内で各パスのすぐ下にその点を並べるまで、パスは編集できません
content-edit-point-count = コースの点は{ $least }～{ $most }個にしてください
content-edit-too-much-at-once = みんなで作っているときは、一度にそれほど多く変更できません
content-edit-changed-since = そこはほかの人がすでに変更しました
content-edit-not-allowed = ホストが編集を許可していません
content-edit-key = `{ $key }`{ $problem }
