control-throttle = 油门
control-brake = 刹车、倒车
control-steer-left = 左转
control-steer-right = 右转
control-handbrake = 手刹
control-reset = 回到赛道
control-shift-up = 升挡
control-shift-down = 降挡
control-camera = 视角
control-look-back = 向后看
control-boost = 加速
control-hop = 跳跃
control-horn = 喇叭
control-pause = 暂停
control-restart = 重新开始
control-chat = 聊天
control-quick-message = 快捷消息
control-network = 网络图表
control-full-screen = 全屏
control-menu-up = 上
control-menu-down = 下
control-menu-left = 左
control-menu-right = 右
control-menu-select = 选择
control-menu-back = 返回
control-menu-next = 下一项
control-menu-previous = 上一项
control-menu-clear = 清除按键
control-group-driving = 驾驶
control-group-extras = 其他
control-group-game = 游戏
control-group-menus = 菜单
control-steer = 转向
control-gears = 降挡、升挡

device-gamepad = 手柄
device-wheel = 方向盘或踏板
device-any = 任意设备
device-keyboard = 键盘
device-keyboard-left = 键盘左侧
device-keyboard-right = 键盘右侧
device-numbered = { $number } · { $name }
device-unplugged = 未连接

legend-numbered-button = 按钮 { $number }
legend-left-stick = 左摇杆
legend-right-stick = 右摇杆
legend-axis = 轴 { $axis }
legend-key = { $code ->
    [Escape] Esc
    [Enter] 回车
    [Space] 空格
    [Tab] Tab
    [Backspace] 退格
    [ShiftLeft] 左 Shift
    [ShiftRight] 右 Shift
    [ControlLeft] 左 Ctrl
    [ControlRight] 右 Ctrl
    [AltLeft] 左 Alt
    [AltRight] 右 Alt
    [ContextMenu] 菜单键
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
    [Add] 小键盘 +
    [Subtract] 小键盘 -
    [Multiply] 小键盘 *
    [Divide] 小键盘 /
    [Decimal] 小键盘 .
    [Enter] 小键盘回车
    [Equal] 小键盘 =
    [Comma] 小键盘 ,
   *[other] 小键盘 { $key }
}
legend-button = { $name ->
    [Cross] 叉键
    [Circle] 圆圈键
    [Square] 方块键
    [Triangle] 三角键
    [View] 视图键
    [Share] Share
    [Start] Start
    [Options] Options
   *[other] { $name }
}
legend-pushed = { $name } { $way }

hint-move = 移动
hint-change = 更改
hint-select = 选择
hint-back = 返回

binding-swapped = 已与“{ $control }”互换。
binding-taken = 已从“{ $control }”移过来。
binding-needed = 未更改：菜单需要“{ $control }”。
bindings-second = { $control }（备用）
bindings-not-set = 未设置
bindings-new-wheel = 使用方向盘时，请先点“校准”。
bindings-reset-pad = “{ $name }”的按键、校准和手感设置都会被清除。
bindings-defaults = 恢复默认
bindings-calibrate = 校准
bindings-devices = 设备
bindings-plug-in = 手柄或方向盘一插上就会显示在这里。
bindings-group = 分组
bindings-reset-keyboard = 你对键盘所做的更改都会被清除。
bindings-reset-halves = 你对键盘左右两侧所做的更改都会被清除。
bindings-reset-question = 恢复默认设置？
bindings-about-keyboard = 选择一项操作，再按下想用的键。按键以位置为准，与键盘布局无关。Esc 始终用于暂停或返回，方向键和回车始终能操作菜单。
bindings-about-halves = 两人分屏共用键盘时，第一位玩家用左侧，第二位用右侧。很多键盘在同时按住多个键时会漏键；如果你的键盘也这样，请换别的键。

rebind-time-left = { $seconds } 秒  ·  { $device }
rebind-key = 按下想用的键。
rebind-steer-left = 向左转到你希望打满方向的位置，再回正。
rebind-steer-right = 向右转到你希望打满方向的位置，再回正。
rebind-pedal = 把踏板、扳机或按钮按到底，再松开。
rebind-button = 按下按钮，或把摇杆、拉杆推到底，再松开。

analogue-steering = 转向
analogue-throttle = 油门
analogue-brake = 刹车
feel-type = 类型
feel-response-of = 调节对象
feel-dead-zone = 死区
feel-curve = 曲线
feel-range = 行程
feel-rumble = 震动
feel-output = 赛车收到
feel-travel = 你的输入
