control-throttle = アクセル
control-brake = ブレーキ／バック
control-steer-left = 左に曲がる
control-steer-right = 右に曲がる
control-handbrake = サイドブレーキ
control-reset = コース復帰
control-shift-up = シフトアップ
control-shift-down = シフトダウン
control-camera = カメラ
control-look-back = 後ろを見る
control-boost = ブースト
control-hop = ホップ
control-horn = ホーン
control-pause = ポーズ
control-restart = リスタート
control-chat = チャット
control-quick-message = 定型文
control-network = 通信グラフ
control-full-screen = 全画面
control-menu-up = 上
control-menu-down = 下
control-menu-left = 左
control-menu-right = 右
control-menu-select = 決定
control-menu-back = 戻る
control-menu-next = 次の項目
control-menu-previous = 前の項目
control-menu-clear = 割り当て解除
control-group-driving = 運転
control-group-extras = その他
control-group-game = ゲーム
control-group-menus = メニュー
control-steer = ハンドル
control-gears = シフト

device-gamepad = ゲームパッド
device-wheel = ハンコン／ペダル
device-any = どの機器でも
device-keyboard = キーボード
device-keyboard-left = キーボード左側
device-keyboard-right = キーボード右側
device-numbered = { $number } · { $name }
device-unplugged = 未接続

legend-numbered-button = ボタン{ $number }
legend-left-stick = 左スティック
legend-right-stick = 右スティック
legend-axis = 軸{ $axis }
legend-key = { $code ->
    [Escape] Esc
    [Enter] Enter
    [Space] スペース
    [Tab] Tab
    [Backspace] Backspace
    [ShiftLeft] 左Shift
    [ShiftRight] 右Shift
    [ControlLeft] 左Ctrl
    [ControlRight] 右Ctrl
    [AltLeft] 左Alt
    [AltRight] 右Alt
    [ContextMenu] メニュー
    [Insert] Insert
    [Delete] Delete
    [Home] Home
    [End] End
    [PageUp] Page Up
    [PageDown] Page Down
    [CapsLock] Caps Lock
    [ScrollLock] Scroll Lock
    [Pause] Pause
   *[other] { $code }
}
legend-numpad = { $key ->
    [Add] Num +
    [Subtract] Num -
    [Multiply] Num *
    [Divide] Num /
    [Decimal] Num .
    [Enter] Num Enter
    [Equal] Num =
    [Comma] Num ,
   *[other] Num { $key }
}
legend-button = { $name ->
    [Cross] ×
    [Circle] ○
    [Square] □
    [Triangle] △
    [View] ビュー
    [Share] SHARE
    [Start] スタート
    [Options] OPTIONS
   *[other] { $name }
}
legend-pushed = { $name } { $way }

hint-move = 移動
hint-change = 変更
hint-select = 決定
hint-back = 戻る

binding-swapped = 「{ $control }」と入れ替えました。
binding-taken = 「{ $control }」から外しました。
binding-needed = 変更できません。メニューには「{ $control }」が必要です。
bindings-second = { $control }（サブ）
bindings-not-set = 未設定
bindings-new-wheel = ハンコンは、まず「調整」を選んでください。
bindings-reset-pad = 「{ $name }」の割り当て、調整、感度の設定を消去します。
bindings-defaults = 初期設定
bindings-calibrate = 調整
bindings-devices = 機器
bindings-plug-in = ゲームパッドやハンコンは、つなぐとすぐ表示されます。
bindings-group = グループ
bindings-reset-keyboard = キーボードの変更をすべて消去します。
bindings-reset-halves = キーボード左右の変更をすべて消去します。
bindings-reset-question = 初期設定に戻しますか？
bindings-about-keyboard = 項目を選び、使いたいキーを押してください。キーは配列に関係なく位置で決まります。Escはいつでもポーズと戻る、矢印キーとEnterはいつでもメニュー操作に使えます。
bindings-about-halves = 画面分割でキーボードを2人で使うときは、1人目が左側、2人目が右側です。同時押しで反応しないキーがあれば、別のキーを選んでください。

rebind-time-left = { $seconds }秒  ·  { $device }
rebind-key = 使いたいキーを押してください。
rebind-steer-left = 最大にしたい位置まで左に切り、中央に戻してください。
rebind-steer-right = 最大にしたい位置まで右に切り、中央に戻してください。
rebind-pedal = ペダル、トリガー、ボタンを奥まで押してから離してください。
rebind-button = ボタンを押すか、スティックやレバーをいっぱいに倒してから離してください。

analogue-steering = ハンドル
analogue-throttle = アクセル
analogue-brake = ブレーキ
feel-type = 種類
feel-response-of = 設定する入力
feel-dead-zone = デッドゾーン
feel-curve = カーブ
feel-range = 範囲
feel-rumble = 振動
feel-output = マシンへの出力
feel-travel = 入力の量
