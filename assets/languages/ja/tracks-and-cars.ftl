track-name = { $id ->
    [bigair] 度胸ジャンプ
    [bowl] ダストボウル
    [docks] ドックヤード
    [dunes] スリーウェイ
    [farm] ハーベストラン
    [harbour] ハーバー市街地
    [hillclimb] イーグル峠
    [kartway] カモメカート場
    [lighthouse] 灯台岬
    [orchard] オーチャードパーク
    [pinewood] 松林ステージ
    [quarry] 赤の採石場
    [skyway] スカイウェイ
    [speedbowl] メサ・オーバル
    [stadium] スタジアム
    [summit] オオカミ峠
    [test] テストオーバル
    [viaduct] 高架橋の森
   *[other] { $written }
}
track-description = { $id ->
    [bigair] 峡谷にだんだん広くなるギャップが3つあるスタントコース。加速パネルを踏んでまっすぐ飛びましょう。
    [bowl] すり鉢状のダートのアリーナ。中央のこぶに全員が集まります。
    [docks] 貨物置き場のアリーナ。ジャンプ台、木箱、隠れられる角があります。
    [dunes] 砂漠の横断コース。道を行くか、旧道を使うか、砂丘を突っ切るかは自由です。
    [farm] 半分は農道、半分は畑。柵はなく、ぶつかれる干し草がいっぱいです。
    [harbour] 両側が壁で、直角コーナーとトンネルがある市街地コース。ミスは許されません。
    [hillclimb] 7つのヘアピンとトンネルを抜け、頂上まで240 m登るヒルクライムです。
    [kartway] タイヤに囲まれ、800 mコーナーが続くカート場。どのマシンもギリギリ走れます。
    [lighthouse] 高速コーナーで崖を登り、岬のヘアピンから港へ駆け下ります。
    [orchard] なだらかな丘を越える、広くて走りやすいコース。最初におすすめです。
    [pinewood] 先の見えないクレストと浅瀬がある、林の細いダート。ペースノートが頼りです。
    [quarry] 滑るグラベル、連続コーナー、大ジャンプ。ラリーカーの出番です。
    [skyway] ループ2つとウォールライド2つの海上スタントコース。アクセル全開で行きましょう。
    [speedbowl] 砂漠の急バンクと長い直線。スリップストリームに入り、ブレーキで抜きましょう。
    [stadium] 壁に囲まれた平らなピッチのアリーナ。障害物はありません。
    [summit] 4つのヘアピンで山を登り、雪の頂上から一気に下ります。
    [test] バンクが2つあるだけのコースです。
    [viaduct] 森の8の字コース。橋をくぐり、長いらせんを登って、橋の上を戻ります。
   *[other] { $written }
}
car-name = { $id ->
    [formula] Swift FX
    [gt] Condor GT
    [hatchback] Terrier S
    [kart] Gnat K1
    [muscle] Bison 440
    [pickup] Ibex XT
    [rally] Stoat RX
    [roadster] Wren
   *[other] { $written }
}
car-description = { $id ->
    [formula] ウイング付きのフォーミュラカー。速く走るほどグリップします。
    [gt] 後輪駆動のV8。早めにブレーキし、ハンドルを戻してから全開です。
    [hatchback] 前輪駆動のハッチバック。アクセルを戻すと曲がり、踏むとまっすぐになります。
    [kart] 思いどおりに曲がるカート。ただし直線は苦手です。
    [muscle] パワー自慢でブレーキは苦手。早めに減速して、ゆったり長く滑らせましょう。
    [pickup] 足の柔らかいピックアップ。コーナーでは傾きますが、どんな着地も平気です。
    [rally] 足の長い四輪駆動。横を向いて曲がり、グラベルが得意です。
    [roadster] 軽くて扱いやすいロードスター。速度を保ったまま曲がりましょう。
   *[other] { $written }
}
