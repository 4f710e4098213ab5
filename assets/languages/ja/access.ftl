settings-access = 補助機能
access-text-size = 文字の大きさ
access-text-size-about = メニューとレース中の表示を大きくします。ウィンドウに収まらないメニューはスクロールします。
access-less-motion = 動きを減らす
access-less-motion-about = カメラの揺れ、ズーム、自動切り替え、メニューのスライド、背景の動き、紙ふぶきをなくします。
access-fewer-flashes = 点滅を減らす
access-fewer-flashes-about = ゴールの光をなくし、火花や炎を暗くして、明滅や点滅を止めます。
access-two-keys = 2キーで運転
access-two-keys-player = プレイヤー{ $number }も2キー
access-two-keys-about = ハンドル操作だけで走れます。加速、コーナーの減速、脱出は自動です。左右の同時押しでブレーキとバックになります。使う2つのキーやボタンは「操作」で選べます。
access-two-keys-player-about = 画面分割のほかのプレイヤーにも同じ設定をします。

scroll-by-keys = Shift＋矢印でスクロール
scroll-by-pad = 右スティックでスクロール

reader-named-value = { $name }：{ $value }
reader-window = { $title } – Hairpin
reader-editor = コースエディター
reader-replay = リプレイ
