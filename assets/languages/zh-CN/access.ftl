settings-access = 无障碍
access-text-size = 文字大小
access-text-size-about = 放大菜单和比赛中的所有界面元素。菜单超出窗口时可以滚动。
access-less-motion = 减少动态效果
access-less-motion-about = 镜头不会自行晃动、缩放或切换，菜单不会滑动，菜单背景保持静止，也没有彩纸。
access-fewer-flashes = 减少闪光
access-fewer-flashes-about = 进球时不闪光，火花和火焰变暗，也没有脉动或闪烁的东西。
access-two-keys = 双键驾驶
access-two-keys-player = 玩家 { $number } 双键驾驶
access-two-keys-about = 你只需转向。赛车会自己加速、弯前刹车和脱困。同时按住左和右可以刹车、倒车。在“操作”里选择这两个按键或按钮。
access-two-keys-player-about = 为分屏中的另一位玩家开启同样的功能。

scroll-by-keys = 按 Shift + 方向键滚动
scroll-by-pad = 用右摇杆滚动

reader-named-value = { $name }：{ $value }
reader-window = { $title } – Hairpin
reader-editor = 赛道编辑器
reader-replay = 回放
