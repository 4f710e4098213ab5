tour-title = 巡回赛
tour-subtitle = 赛事任你选，顺序随意。星星可以解锁涂装和喇叭。
tour-stars-of = { $stars } / { $most }
tour-with-stars = { $name }。星星：{ $stars } 颗，共 { $most } 颗。
tour-start = 开始赛事
tour-rival = 你的劲敌
tour-difficulty = 难度
tour-goals = 星星
tour-seconds = { $seconds } 秒
tour-in-reverse = { $track }（反向）
tour-full-damage = 碰撞会损坏赛车
tour-prizes = 奖品
tour-next-prize = 再得 { $stars } 颗星可获得：
tour-all-prizes = 你赢得了所有奖品。

tour-goal-finish = { $mode ->
    [football] 踢完整场
   *[other] 到达终点
}
tour-goal-place = 进入前 { $place } 名
tour-goal-win = 获胜
tour-goal-margin = 领先 { $seconds } 秒获胜
tour-goal-clean = 不撞墙、不复位并获胜
tour-goal-score = { $mode ->
    [tag] 持有皇冠 { $score } 秒并获胜
   *[other] 得到 { $score } 分并获胜
}
tour-goal-lap = 单圈跑进 { $time }
tour-goal-goals = 进 { $goals } 个球
tour-goal-lead = 净胜 { $goals } 球

tour-won = { $stars ->
    [0] 这次没有星星
    [1] 一颗星
    [2] 两颗星
   *[other] 三颗星全拿！
}
tour-new-best = 你在这里的最好成绩
tour-best-stays = 之前赢得的 { $stars } 颗星仍会保留。
tour-cup-complete = 你集齐了这项杯赛的所有星星！
tour-complete = 你集齐了巡回赛的所有星星！
tour-new-prize = 你赢得了一个奖品！
tour-next-event = 下一场赛事
tour-try-again = 再试一次
tour-back = 返回巡回赛

prize-pattern = 图案：{ $name }
prize-foil = 质感：{ $name }
prize-horn = 喇叭：{ $name }
paint-page = 页面
paint-page-paint = 涂装
paint-page-prizes = 奖品和喇叭
paint-rivals = 劲敌的图案
paint-own-pattern = 你自己的
paint-rivals-colours = 同时使用这位劲敌的配色
paint-foil = 质感
paint-horn = 喇叭
paint-sound-horn = 按喇叭
paint-prizes-hint = 全都可以试用，赢得的才能留下。你在巡回赛的星星：{ $stars }
paint-only-trying = 这只是试用。在巡回赛赢得星星才能留下：需要 { $price } 颗，你有 { $stars } 颗。

foil-none = 车漆
foil-chrome = 镀铬
foil-gold = 黄金
foil-blue-neon = 蓝色霓虹
foil-pink-neon = 粉色霓虹

horn-standard = 标准
horn-duck = 鸭子
horn-bell = 自行车铃
horn-klaxon = 老爷车
horn-siren = 警笛
horn-ship = 轮船汽笛
horn-fanfare = 号角

tour-cup-name = { $id ->
    [sunday] 周日杯
    [county] 乡村杯
    [dust] 尘土杯
    [coast] 海岸杯
    [storm] 风暴杯
    [midnight] 午夜杯
    [masters] 大师杯
    [champions] 冠军杯
   *[other] { $written }
}

tour-event-name = { $id ->
    [first-laps] 初上赛道
    [pocket-rockets] 口袋火箭
    [hay-fever] 干草飞扬
    [kickabout] 随便踢踢
    [sea-air] 海风拂面
    [into-the-woods] 深入林间
    [last-one-out] 末位出局
    [finders-keepers] 谁抢归谁
    [april-showers] 四月阵雨
    [slipstream] 紧跟尾流
    [gravel-rash] 飞沙走石
    [short-cut] 抄个近道
    [scrapyard] 废车场
    [sideways] 横着走
    [mind-the-gap] 小心断桥
    [against-the-clock] 争分夺秒
    [loop-the-loop] 天旋地转
    [round-and-round] 一轮又一轮
    [dockside-match] 码头球赛
    [cliffhanger] 悬崖惊魂
    [puddle-jumping] 踩水坑
    [mud-bath] 泥浆浴
    [slippery-crown] 滑溜溜的皇冠
    [whiteout] 白茫茫
    [four-seasons] 一日四季
    [street-lights] 华灯初上
    [night-owl] 夜猫子
    [smoke-signals] 狼烟四起
    [lights-out] 熄灯时间
    [afterburner] 加力全开
    [open-wheels] 方程式登场
    [flying-lap] 飞驰圈
    [cup-final] 杯赛决战
    [handle-with-care] 小心轻放
    [musical-chairs] 抢椅子
    [desert-dash] 沙漠狂飙
    [high-wire] 高空走钢丝
    [king-of-the-hill] 山路之王
    [crown-jewels] 皇冠明珠
    [grand-final] 总决赛
   *[other] { $written }
}

tour-rival-about = { $id ->
    [pip] 见谁都挥手，被超车时也不例外。
    [bruno] 觉得车上有几个凹坑才更有味道。
    [juno] 先找近道，再找正路。
    [odile] 从不着急，也从没迟到过。
    [mika] 白天睡大觉，路灯一亮就醒。
    [vera] 赢过三次巡回赛，奖杯都拿来放勺子。
   *[other] { $written }
}
