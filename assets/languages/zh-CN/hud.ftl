hud-winner = 获胜
hud-finished = 完赛
hud-wrong-way = 方向错误
hud-lap-spoiled = 本圈不计入最佳成绩
hud-slowed = 减速 { $seconds } 秒
hud-track-cut = 抄近道
hud-timing-starts = 过线后开始计时
hud-go = 出发！
hud-new-record = 新纪录
hud-new-record-time = 新纪录  { $time }
hud-best-lap-time = 最快圈速  { $time }
hud-final-lap = 最后一圈
hud-lap-number = 第{ $lap }圈
hud-finish-within = 完赛时限
hud-race-ends-in = 距比赛结束
hud-gear-reverse = R
hud-gear-neutral = N
hud-leader = 领先：{ $name }
hud-unplugged = 请重新连接手柄
hud-drive = 驾驶
hud-out-of = 共
hud-away = 暂离
hud-lap = 圈
hud-out-lap = 暖胎圈
hud-best = 最佳
hud-last = 上一圈
hud-to-go = 剩余
hud-car-count = { $cars } 辆车
free-driving = 自由驾驶

hud-missed-gate = 错过检查点
hud-go-back = 掉头，从中间穿过去
hud-reset-to-gate = 或从上一个检查点出发
hud-next-gate = 下一个检查点
hud-the-gate = 检查点
hud-hazard-water = 水太深了
hud-hazard-fall = 掉下去了
hud-hazard-edge = 开得太远了
hud-put-back = { $kind ->
   *[circuit] 回到上一个检查点
    [arena] 回到场边
}

hud-gained = +{ $points }
hud-points = 得分
hud-help = { $help ->
   *[catch_up] 追赶已开启
    [handicap] 让速已开启
    [both] 追赶、让速
}
hud-your-team = 你的队伍：{ $team }
hud-back-on-wheels = 翻正赛车
hud-get-unstuck = 脱困
hud-ball-camera = { $mode ->
   *[football] 跟球视角
    [tag] 皇冠视角
}
hud-you-win = 你赢了！
hud-wins = { $name } 获胜
hud-team-wins = { $team }获胜
hud-draw = 平局
hud-ending = { $mode ->
   *[other] 时间到
    [derby] { $how ->
        [won] 坚持到了最后
       *[time] 时间到
    }
    [rounds] { $how ->
        [won] 拿下决胜轮
       *[time] 按积分定胜负
    }
}

hud-watch-the-others = 观看其他车手
hud-watching = 正在观看 { $name }
hud-stop-watching = { $mode ->
   *[knockout] 以幽灵车继续
    [derby] 你的残骸
}

hud-qualifying = 排位赛：最快的排头位发车
hud-pole = { $name } 夺得杆位
hud-clock-waits = 起步后开始计时

hud-round = 轮次
hud-round-target = 先拿到 { $points } 分，再赢一轮
hud-win-a-round = 再赢一轮就能获胜
hud-finalist = { $name } 只差一胜
hud-help-finalist = 帮 { $name } 赢下一轮
hud-stop-finalist = 别让 { $name } 再赢一轮
hud-finalists = { $drivers } 名车手只差一胜
hud-you-win-round = 你赢了第{ $round }轮
hud-wins-round = { $name } 赢了第{ $round }轮
hud-nobody-finished = 无人完赛
hud-no-points = 你没有得分
hud-points-gained = 你获得 +{ $points } 分
hud-points-to-final = +{ $points }  ·  现在再赢一轮

hud-goal = 进球！
hud-own-goal = 乌龙球
hud-golden-goal = 金球！
hud-goal-by = { $name } 为{ $team }进球
hud-own-goal-by = { $name } 乌龙，{ $team }得分
hud-goal-for = { $team }得分
hud-extra-time = 加时赛
hud-next-goal-wins = 金球制：先进球者获胜
hud-goal-replay = 进球回放
hud-score-here = 往这里射门

hud-damage = 损伤
hud-stop-in-pit-box = 停进维修区
hud-pit-box = 维修区
hud-pit-box-side = { $side ->
    [left] 在左侧
   *[right] 在右侧
}
hud-pit-box-ahead = { $distance }  ·  { hud-pit-box-side }
hud-mending = 维修中
hud-mended = 修好了，出发！

hud-health = 耐久
hud-damage-done = 造成伤害
hud-cars-left = 剩余车辆
hud-wrecked = 撞毁
hud-wrecked-by = 被 { $name } 撞毁  ·  { ordinal }
hud-is-wrecked = { $name } 被撞毁了
hud-has-wrecked = { $by } 撞毁了 { $name }
hud-you-wrecked = 你撞毁了
hud-hit-someone-in = 快去撞人，倒计时 { $seconds }
hud-hit-someone = 快去撞人！
hud-losing-health = 不撞就会一直掉耐久

hud-seconds = 秒数
hud-seconds-short = { $seconds } 秒
hud-fetch-the-crown = 去拿皇冠
hud-your-head-start = 你先跑：快逃！
hud-keep-away = 皇冠在你手上，快躲开！
hud-guard = 保护 { $name }
hud-catch = 抓住 { $name }
hud-head-start = { $name } 先跑
hud-has-the-crown = { $name } 拿着皇冠
hud-crown-is-yours = 皇冠到手！
hud-crown-lost = 皇冠被抢

hud-how-to-drift = 高速时猛打方向就能漂移
hud-flick = 甩尾起漂
hud-multiplier = ×{ $times }
hud-near = 贴墙：额外加分
hud-banked = 得分到手
hud-chain-wall = 撞墙
hud-chain-spin = 打转
hud-chain-off-road = 冲出赛道
hud-not-multiplied = 只有 +{ $points }，没有加倍

note-left = 左
note-right = 右
note-hairpin = 发卡弯
note-long = 长弯
note-tightens = 收紧
note-opens = 放开
note-long-tightens = 长弯收紧
note-long-opens = 长弯放开
note-crest = 坡顶
note-jump = 飞跃
note-gap = 断桥
note-loop = 回环
note-water = 涉水
note-finish = 终点

network-ping = 延迟
network-loss = 丢包
network-down = 下行
network-kilobytes-a-second = { $number } kB/s
network-up = 上行
network-correction = 校正
network-centimetres = { $number } 厘米
