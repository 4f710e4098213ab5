profile-title = 档案
profile-about = 你在这台电脑上的驾驶经历和收获。
profile-distance = 行驶里程
profile-matches = 场次
profile-wins = 胜场
profile-podiums = 领奖台
profile-tour = 巡回赛
profile-school = 驾校
profile-stars = { $stars }/{ $most } 颗星
profile-lessons = { $passed }/{ $most } 课
profile-records = 纪录：{ $count }
profile-no-records = 跑完一圈就能创下纪录。在计时赛中战胜幽灵车就能赢得奖牌。
profile-counting = 正在统计奖牌：{ $done }/{ $count } 项纪录
profile-latest-record = 最新纪录：{ $track }，{ $time }
profile-friends = 好友
profile-no-friends = 和别人分屏或联机对战，你们的战绩就会记在这里。
profile-host = 创建房间
profile-score-column = 你 – 对方
profile-friend-item = { $name }：{ $won } 胜，{ $lost } 负
profile-friend-here = 本机玩家
profile-friend-drawn = 平局：{ $count }
profile-friend-together = 同队：{ $count }
profile-friend-public = 来自公开房间

praise-first-win = 你第一次就赢了！
praise-fastest-lap = 你跑出了全场最快圈速。
praise-places = 你比发车时上升了 { $places } 个名次。
praise-clean = 跑得真干净：没撞过墙，也没复位过。
praise-lap-beats = 你的最快圈速超过了 { $drivers } 名车手。
praise-lap-close = 你的最快圈速只比获胜者慢 { $seconds } 秒。
praise-team = 你帮助队伍赢得了胜利。
praise-beat = 你的名次超过了 { $drivers } 名车手。
praise-finished = 你跑到了终点，途中最高达到 { $speed } { $unit }。
praise-distance = 你开了 { $distance }，最高达到 { $speed } { $unit }。

score-lead = 你以 { $won } 比 { $lost } 领先 { $name }。
score-trail = { $name } 以 { $lost } 比 { $won } 领先你。
score-level = 你和 { $name } 各赢 { $won } 场，打成平手。

next-rematch = 再战一场
next-rematch-why = 用同样的模式和赛道，再和 { $name } 比一场。
next-rematch-guest-why = 告诉 { $name }，你准备好再比一场了。
next-series = 再玩一遍
next-series-why = 轮次不变，重新计分。
next-round = 开始下一轮
next-round-ready = 准备好了
next-round-why = 下一轮：{ $mode }，{ $track }。
next-mode = 试试{ $mode }
next-mode-why = 你还没玩过“{ $mode }”。{ $about }
next-track = 前往{ $track }
next-track-why = 你还没跑过“{ $track }”。
next-any-track-why = 列表里的下一条是“{ $track }”。
next-vote = 投它一票
next-vote-why = 你还没跑过“{ $track }”。投它一票，并做好准备。
next-ready = 准备下一场
next-ready-why = 告诉大家，你准备好下一场了。
next-medal = { $medal ->
   *[bronze] 冲击铜牌
    [silver] 冲击银牌
    [gold] 冲击金牌
    [platinum] 冲击白金
}
next-medal-why = 你在这里的纪录离下一枚奖牌还差 { $seconds } 秒。去计时赛追它的幽灵车吧。
next-trial = 冲击奖牌
next-trial-why = 独自跑这条赛道，追逐幽灵车，赢取奖牌。
next-lesson = 去上课
next-lesson-why = 驾校的“{ $lesson }”课不到一分钟，还有幽灵车为你示范。
next-tour = 打开巡回赛
next-tour-why = 巡回赛的下一场赛事是“{ $event }”。星星可以解锁涂装和喇叭。

chart-finished = 完赛
chart-title = { $kind ->
   *[circuit] 第{ $number }圈
    [sprint] 第{ $number }趟
}
chart-you = 你
chart-your-best = 你的最佳
chart-speed = 速度（{ $unit }）
chart-gap = 与幽灵车的差距（秒）
chart-behind = 落后
chart-ahead = 领先
chart-costliest = 时间丢在哪里
chart-slowest = 你最慢的弯道
chart-nothing-lost = 和这辆幽灵车相比，你在每个弯道都没丢时间。
chart-no-corners = 这条赛道没有弯道。
chart-no-ghost = 这次没有幽灵车。下一次会与你的最佳成绩比较。
chart-corner = { $shape ->
    [hairpin-left] { $number }号弯，左发卡弯
    [hairpin-right] { $number }号弯，右发卡弯
    [tight-left] { $number }号弯，左急弯
    [tight-right] { $number }号弯，右急弯
    [fast-left] { $number }号弯，高速左弯
    [fast-right] { $number }号弯，高速右弯
   *[left] { $number }号弯，左弯
    [right] { $number }号弯，右弯
}
chart-seconds = { $seconds } 秒
chart-stopped = 你几乎停下来了
chart-slower = 最慢处慢了 { $speed } { $unit }
chart-way-in = 你比幽灵车减速更早
chart-way-out = 幽灵车出弯更快
chart-longer-way = 速度不错，但路线更长
chart-lowest-speed = 最低 { $speed } { $unit }
