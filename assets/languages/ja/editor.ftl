editor-begin = コースを描こう
editor-begin-how = マウスの左ボタンを押したまま輪を描いてください。閉じていない線はスプリントになります。
editor-begin-how-pad = { $button }を押したまま左スティックで輪を描いてください。閉じていない線はスプリントになります。
editor-open = コースを開く
editor-square = 1マスは{ $length }
editor-makes-circuit = サーキット { $length }
editor-makes-new-road = 新しい道 { $length }

editor-land = 地形
editor-leave = 終了
editor-undo = 元に戻す
editor-redraw = 描き直す
editor-redo = やり直す
editor-view-3d = 3D表示
editor-view-top = 真上
editor-together = みんなで
editor-share = 共有
editor-race = レース
editor-drive = 走る
editor-facts = { $kind } · { $length } · { $status }
editor-facts-timed = { $kind } · { $length } · 約{ $seconds }秒 · { $status }
editor-leave-title = エディターを終了しますか？
editor-leave-why = 自動で保存されていて、「コース」から続きを作れます。「元に戻す」の履歴は消えます。

editor-tool-draw = 描く
editor-tool-move = 動かす
editor-tool-hill = 丘
editor-tool-jump = ジャンプ
editor-tool-road = 道
editor-tool-gates = スタート
editor-tool-props = 小物
editor-tool-scenery = 風景
editor-tool-land = 地形
editor-tool-erase = 消す
editor-tool-track = コース
editor-how-next = コースができました！左の「丘」や「ジャンプ」を足す、道をドラッグして整える、「走る」で試す、どれでもどうぞ。
editor-how-draw = 道から道へ線を引くと、その部分が変わります。ほかの場所に描くと新しい道になります。
editor-how-side-road = 道から道へ線を引くと近道になります。
editor-how-move = 道やアイテムをドラッグで動かします。クリックで変更、枠で囲むとまとめて選べます。
editor-how-hill = 道をクリックすると丘ができます。押したまま上下に動かすと高さが変わります。
editor-how-ramp = 道や地面をクリックしてジャンプ台を置きます。着地には直線がおすすめです。
editor-how-crest = 道をクリックすると、速いマシンが浮くクレストができます。
editor-how-gap = 道をクリックすると、跳び越えるギャップができます。
editor-how-loop = 道をクリックすると、宙返りするループができます。
editor-how-boost = 道や地面をクリックして、マシンを加速させるパネルを置きます。
editor-how-track = コース全体を変更します。サーキットをスプリントにすると、最後の区間がなくなります。
editor-how-wall-ride = コーナーをクリックすると壁になります。
editor-how-road = 道に沿ってドラッグし、その区間の路面やバリアなどを選びます。
editor-how-start = 道をクリックすると、そこがスタートになります。
editor-how-gate = 道をクリックして、全員が通るゲートを置きます。
editor-how-props = クリックで置き、ドラッグで一列に並べます。
editor-how-scenery = クリックで1つ置き、ドラッグでたくさんまきます。
editor-how-land = 地面を長押しするか、ドラッグしてください。
editor-how-paint = 地面をドラッグして塗ります。
editor-how-erase = アイテム、ジャンプ、点をクリックして消します。地面をドラッグすると木が消えます。
editor-how-paste = クリックで置きます。道のパーツはクリックした道に組み込まれ、ほかの場所ではわき道になります。
editor-how-watch = ホストが編集を許可していません。見て回ることと「走る」はできます。

editor-key-right-button = 右ボタン
editor-key-wheel = ホイール
editor-key-triggers = トリガー
editor-hint-drive = カーソルから走る
editor-hint-back = 編集に戻る
editor-hint-use = 使う
editor-hint-tool = ツール
editor-hint-panel = オプション
editor-hint-bar = メニュー
editor-hint-undo = 戻す／やり直す
editor-hint-look = 見回す
editor-hint-pan = 移動
editor-hint-zoom = ズーム
editor-hint-show-all = 全体表示

editor-start = スタート
editor-finish = ゴール
editor-lands = 着地点
editor-lands-off-road = 道の外に着地
editor-speed-from = ライン上の速度：{ $number }
editor-speed = { $number } { $unit }
editor-degrees = { $number }°
editor-count = { $number }

editor-faults = レース前に直す所：{ $count }件
editor-show-fault = 表示
editor-mend = 直す
editor-mend-all = すべて直す
editor-fault-short = 道が短すぎます
editor-fault-long = 道が長すぎます
editor-fault-shapeless = 道の形になっていません
editor-fault-repeated = 2つの点が同じ場所です
editor-fault-overlap = コーナーが重なっています
editor-fault-tight = コーナーが急すぎます
editor-fault-steep = 坂が急すぎます
editor-fault-crest = 起伏が急すぎます
editor-fault-banking = 道のねじれが急すぎます
editor-fault-width = 道幅の変化が急すぎます
editor-fault-straight = 平らな直線が必要です
editor-fault-arc = もっと長いコーナーが必要です
editor-fault-near = スタートやスタントに近すぎます
editor-fault-land = 土地が広すぎます
editor-fault-arena = アリーナが大きすぎます
editor-fault-knot = 道が集まりすぎています
editor-fault-crossing = 道どうしがぶつかっています

editor-refused = できませんでした：{ $cause }。
editor-refusal-short-line = 押したまま、もっと長い線を描いてください
editor-refusal-off-road = 道をクリックしてください
editor-refusal-off-main-road = 本線をクリックしてください
editor-refusal-no-bend = ウォールライドにはしっかりしたコーナーが必要です
editor-refusal-no-room = スタート、道の端、トンネル、ほかのスタントに近すぎて置けません
editor-cannot-mend = 直し方が見つかりません。自分で道を動かすか、元に戻してください
editor-cannot-undo = その操作は飛ばしました（{ $cause }）
editor-may-not-edit = ホストが編集を許可していません
editor-nothing-to-paste = 先にコースの一部をコピーしてください

editor-main-road = 本線
editor-side-road = わき道
editor-ramp = ジャンプ台
editor-crest = クレスト
editor-gap = ギャップ
editor-loop = ループ
editor-wall-ride = ウォールライド
editor-wall = 壁
editor-boost = 加速パネル
editor-gate = ゲート
editor-arrangement = 置き方
editor-one = 1つ
editor-row = 並べる
editor-stack = 積む
editor-group = グループ
editor-size = 大きさ
editor-brush = ブラシ
editor-raise = 上げる
editor-lower = 下げる
editor-paint = 塗る
editor-point = 点
editor-stretch = 道の区間
editor-things = アイテム{ $count }個
editor-height = 高さ
editor-width = 幅
editor-length = 長さ
editor-back = 下り側
editor-banking = バンク
editor-radius = 半径
editor-corner = 丸み
editor-flat = 平らな部分
editor-number = 個数
editor-layers = 段数
editor-surface = 路面
editor-barriers = バリア
editor-both-sides = 両側のバリア
editor-left = 左側
editor-right = 右側
editor-tunnel = トンネル
editor-pillars = 高架
editor-short-cuts = 近道自由
editor-copy = コピー
editor-paste = 貼り付け
editor-delete = 削除
editor-turn = 回転
editor-mirror = 左右反転
editor-name = 名前
editor-kind = 種類
editor-landscape = 景色
editor-kerbs = 縁石
editor-hills = 起伏
editor-flood = 水位
editor-water = 高さ
editor-racing-line = 走行ライン
editor-reverse = 逆向き
editor-reseed = 丘と木をシャッフル

editor-surface-name = { $surface ->
    [gravel] グラベル
    [dirt] ダート
    [sand] 砂
    [snow] 雪
    [grass] 芝
   *[asphalt] アスファルト
}
editor-barrier-name = { $barrier ->
    [rail] ガードレール
    [wall] 壁
    [tyres] タイヤ
    [auto] ミックス
   *[none] なし
}
editor-prop-name = { $prop ->
    [bale] 干し草
    [barrel] ドラム缶
    [crate] 木箱
    [board] 看板
   *[cone] コーン
}
editor-scenery-group = { $group ->
    [plants] 植物
    [stone] 岩
    [country] 田園
    [city] 街
   *[race] レース
}
editor-scenery-name = { $kind ->
    [oak] カシ
    [birch] シラカバ
    [poplar] ポプラ
    [fir] モミ
    [snowy_fir] 雪のモミ
    [stone_pine] カサマツ
    [palm] ヤシ
    [bush] 茂み
    [cactus] サボテン
    [grass] 草
    [flowers] 花
    [rock] 岩
    [snowy_rock] 雪の岩
    [butte] 岩山
    [hay_bale] 干し草
    [log_pile] 丸太
    [cottage] 民家
    [barn] 納屋
    [villa] 別荘
    [chalet] 山荘
    [cabin] 小屋
    [water_tower] 給水塔
    [sailboat] ヨット
    [balloon] 気球
    [windmill] 風車
    [lighthouse] 灯台
    [chapel] 教会
    [castle] 城
    [stone_arch] 岩のアーチ
    [grandstand] 観客席
    [garage] ガレージ
    [control_tower] 管制塔
    [spectators] 観客
    [tent] テント
    [camper] キャンパー
    [marshal_post] 監視ポスト
    [flag] 旗
    [lamp_post] 街灯
    [crowd] 人だかり
    [floodlight] 照明塔
    [container] コンテナ
    [townhouse] 住宅
    [offices] ビル
    [tower] タワー
    [big_wheel] 観覧車
    [ruin] 遺跡
   *[pyramid] ピラミッド
}
