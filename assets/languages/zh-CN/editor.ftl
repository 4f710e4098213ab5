editor-begin = 画出你的赛道
editor-begin-how = 按住鼠标左键画一个圈。没有闭合的线会成为冲刺道。
editor-begin-how-pad = 按住 { $button }，用左摇杆画一个圈。没有闭合的线会成为冲刺道。
editor-open = 或打开一条赛道
editor-square = 每格宽 { $length }
editor-makes-circuit = 环道，{ $length }
editor-makes-new-road = 全新的道路，{ $length }

editor-land = 地形
editor-leave = 离开
editor-undo = 撤销
editor-redraw = 重画
editor-redo = 重做
editor-view-3d = 3D 视图
editor-view-top = 俯视图
editor-together = 一起建
editor-share = 分享
editor-race = 比赛
editor-drive = 试驾
editor-facts = { $kind } · { $length } · { $status }
editor-facts-timed = { $kind } · { $length } · 约 { $seconds } 秒 · { $status }
editor-leave-title = 离开编辑器？
editor-leave-why = 赛道会随时保存，你可以在“赛道”里接着建。撤销记录会被清空。

editor-tool-draw = 画路
editor-tool-move = 移动
editor-tool-hill = 山坡
editor-tool-jump = 飞跃
editor-tool-road = 道路
editor-tool-gates = 起点
editor-tool-props = 道具
editor-tool-scenery = 景物
editor-tool-land = 地形
editor-tool-erase = 擦除
editor-tool-track = 赛道
editor-how-next = 赛道画好了！从左边添加“山坡”或“飞跃”，拖动道路调整形状，或者点“试驾”。
editor-how-draw = 从道路画回道路，可以修改那一段。在别处画，会得到一条新路。
editor-how-side-road = 从道路画回道路，做出一条近道。
editor-how-move = 拖动道路或物体来移动。点击可以修改，拖出方框可以多选。
editor-how-hill = 点击道路做出山坡。按住并上下移动可以改变高度。
editor-how-ramp = 点击道路或地面放置跳台。后面接一段直道最好落地。
editor-how-crest = 点击道路做出一个坡顶，车速够快就会腾空。
editor-how-gap = 点击道路，做出一处要飞过去的断桥。
editor-how-loop = 点击道路，建一个让赛车倒过来的回环。
editor-how-boost = 点击道路或地面，放一块让赛车猛冲的加速板。
editor-how-track = 这些设置会改变整条赛道。环道去掉最后一段路，就成了冲刺道。
editor-how-wall-ride = 点击弯道，把它变成飞墙。
editor-how-road = 沿着道路拖动，再选择这一段的路面、护栏等。
editor-how-start = 点击道路，把起点移到那里。
editor-how-gate = 点击道路，添加每辆车都必须经过的检查点。
editor-how-props = 点击放下一个，拖动摆成一排。
editor-how-scenery = 点击放下一个，拖动撒下一片。
editor-how-land = 在地面上按住不放，或者拖动。
editor-how-paint = 在地面上拖动来涂刷。
editor-how-erase = 点击物体、飞跃点或控制点来删除。在地面上拖动可以清除树木。
editor-how-paste = 点击放下。路段会接入你点击的道路，放在别处则成为支路。
editor-how-watch = 房主没有允许你建造。你可以四处看看，也可以点“试驾”。

editor-key-right-button = 右键
editor-key-wheel = 滚轮
editor-key-triggers = 扳机键
editor-hint-drive = 从光标处试驾
editor-hint-back = 继续建造
editor-hint-use = 使用
editor-hint-tool = 工具
editor-hint-panel = 选项
editor-hint-bar = 菜单
editor-hint-undo = 撤销、重做
editor-hint-look = 环视
editor-hint-pan = 平移
editor-hint-zoom = 缩放
editor-hint-show-all = 显示全部

editor-start = 起点
editor-finish = 终点
editor-lands = 落在这里
editor-lands-off-road = 落在路外
editor-speed-from = 行车线上的速度：{ $number }
editor-speed = { $number } { $unit }
editor-degrees = { $number }°
editor-count = { $number }

editor-faults = 比赛前还有 { $count } 处要修复
editor-show-fault = 查看
editor-mend = 修复
editor-mend-all = 全部修复
editor-fault-short = 道路太短
editor-fault-long = 道路太长
editor-fault-shapeless = 道路不成形
editor-fault-repeated = 两个控制点重合了
editor-fault-overlap = 两个弯道重叠了
editor-fault-tight = 这个弯太急
editor-fault-steep = 太陡
editor-fault-crest = 这处起伏太突兀
editor-fault-banking = 道路扭转得太快
editor-fault-width = 道路变宽得太快
editor-fault-straight = 需要平直的道路
editor-fault-arc = 需要更长的弯道
editor-fault-near = 离起点或其他特技太近
editor-fault-land = 地形太大
editor-fault-arena = 竞技场太大
editor-fault-knot = 在这里交汇的道路太多
editor-fault-crossing = 道路与自身相撞

editor-refused = 未完成：{ $cause }。
editor-refusal-short-line = 请按住不放，画一条更长的线
editor-refusal-off-road = 请点击道路
editor-refusal-off-main-road = 请点击主路
editor-refusal-no-bend = 飞墙需要一个像样的弯道
editor-refusal-no-room = 这里离起点、道路尽头、隧道或其他特技太近，放不下
editor-cannot-mend = 找不到修复的办法，请自己移动道路或撤销
editor-cannot-undo = 已跳过这一步，因为{ $cause }
editor-may-not-edit = 房主没有允许你建造
editor-nothing-to-paste = 请先复制一段赛道

editor-main-road = 主路
editor-side-road = 支路
editor-ramp = 跳台
editor-crest = 坡顶
editor-gap = 断桥
editor-loop = 回环
editor-wall-ride = 飞墙
editor-wall = 墙
editor-boost = 加速板
editor-gate = 检查点
editor-arrangement = 摆放
editor-one = 单个
editor-row = 一排
editor-stack = 一堆
editor-group = 分组
editor-size = 大小
editor-brush = 笔刷
editor-raise = 抬高
editor-lower = 降低
editor-paint = 涂刷
editor-point = 控制点
editor-stretch = 路段
editor-things = { $count } 个物体
editor-height = 高度
editor-width = 宽度
editor-length = 长度
editor-back = 背坡
editor-banking = 倾角
editor-radius = 半径
editor-corner = 圆角
editor-flat = 平顶
editor-number = 数量
editor-layers = 层数
editor-surface = 路面
editor-barriers = 护栏
editor-both-sides = 两侧护栏
editor-left = 左侧
editor-right = 右侧
editor-tunnel = 隧道
editor-pillars = 高架
editor-short-cuts = 允许抄近道
editor-copy = 复制
editor-paste = 粘贴
editor-delete = 删除
editor-turn = 旋转
editor-mirror = 镜像
editor-name = 名称
editor-kind = 类型
editor-landscape = 地貌
editor-kerbs = 路肩
editor-hills = 山丘
editor-flood = 水位
editor-water = 高度
editor-racing-line = 行车线
editor-reverse = 反向
editor-reseed = 重新生成山丘和树木

editor-surface-name = { $surface ->
    [gravel] 砂石
    [dirt] 泥土
    [sand] 沙地
    [snow] 雪地
    [grass] 草地
   *[asphalt] 柏油
}
editor-barrier-name = { $barrier ->
    [rail] 栏杆
    [wall] 墙
    [tyres] 轮胎
    [auto] 混合
   *[none] 无
}
editor-prop-name = { $prop ->
    [bale] 草捆
    [barrel] 油桶
    [crate] 木箱
    [board] 标牌
   *[cone] 锥桶
}
editor-scenery-group = { $group ->
    [plants] 植物
    [stone] 岩石
    [country] 乡村
    [city] 城市
   *[race] 赛场
}
editor-scenery-name = { $kind ->
    [oak] 橡树
    [birch] 白桦
    [poplar] 杨树
    [fir] 冷杉
    [snowy_fir] 积雪冷杉
    [stone_pine] 伞松
    [palm] 棕榈树
    [bush] 灌木
    [cactus] 仙人掌
    [grass] 草丛
    [flowers] 花丛
    [rock] 岩石
    [snowy_rock] 积雪岩石
    [butte] 孤峰
    [hay_bale] 干草捆
    [log_pile] 木材堆
    [cottage] 农舍
    [barn] 谷仓
    [villa] 别墅
    [chalet] 山间木屋
    [cabin] 小木屋
    [water_tower] 水塔
    [sailboat] 帆船
    [balloon] 热气球
    [windmill] 风车
    [lighthouse] 灯塔
    [chapel] 小教堂
    [castle] 城堡
    [stone_arch] 石拱门
    [grandstand] 看台
    [garage] 车库
    [control_tower] 控制塔
    [spectators] 观众
    [tent] 帐篷
    [camper] 房车
    [marshal_post] 裁判岗
    [flag] 旗帜
    [lamp_post] 路灯
    [crowd] 人群
    [floodlight] 泛光灯
    [container] 集装箱
    [townhouse] 联排房屋
    [offices] 办公楼
    [tower] 高楼
    [big_wheel] 摩天轮
    [ruin] 遗迹
   *[pyramid] 金字塔
}
