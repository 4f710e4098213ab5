medal-name = { $medal ->
   *[bronze] 铜牌
    [silver] 银牌
    [gold] 金牌
    [platinum] 白金
}
medal-initial = { $medal ->
   *[bronze] 铜
    [silver] 银
    [gold] 金
    [platinum] 铂
}
medal-won = { $medal ->
   *[bronze] 铜牌
    [silver] 银牌
    [gold] 金牌
    [platinum] 白金奖牌
}
medal-count = { $medal ->
   *[bronze] { $count } 铜
    [silver] { $count } 银
    [gold] { $count } 金
    [platinum] { $count } 白金
}
medal-next = { $medal ->
   *[bronze] 再快 { $seconds } 秒得铜牌
    [silver] 再快 { $seconds } 秒得银牌
    [gold] 再快 { $seconds } 秒得金牌
    [platinum] 再快 { $seconds } 秒得白金
}

trial-run-up = 助跑
trial-your-best = 你的最佳
trial-best-so-far = 目前最佳
trial-sector-short = S{ $number }
trial-clock-starts = 过线后开始计时
trial-lap-cut = 抄了近道：不计成绩
trial-target = 目标
trial-sector = 第{ $number }段
trial-best = 最佳
trial-cut = 抄近道
trial-again = 再跑一次
trial-not-in-arena = { $name }是竞技场，不计时。
trial-restart = 重新开始
trial-change = 更换计时赛
trial-lap = { $kind ->
   *[circuit] 圈
    [sprint] 趟
}
trial-no-laps = { $kind ->
   *[circuit] 还没有跑完一圈。
    [sprint] 还没有跑完一趟。
}
trial-next-medal = 下一枚奖牌
trial-no-ghost = 无
trial-ghost-friend = { $name } 跑出的 { $time }。
trial-about = { $kind ->
   *[circuit] 独自与时间赛跑，想跑几圈都行。
    [sprint] 独自与时间赛跑，从静止起步直到终点。
}
trial-start = 开始
trial-medals = 奖牌
trial-no-medals = AI 开这辆车无法不抄近道跑完这条赛道，所以这里没有奖牌。
trial-medals-coming = { $kind ->
   *[circuit] AI 正在跑出目标圈速
    [sprint] AI 正在跑出目标成绩
}
trial-medals-about = { $kind ->
   *[circuit] 每枚都对应 AI 跑出的一圈
    [sprint] 每枚都对应 AI 跑出的一趟
}
trial-medals-all-won = 四枚全部到手
trial-ghost = 幽灵车
trial-open-ghost = 挑战好友的回放
trial-ghost-medal = { $kind ->
   *[circuit] AI 为你的下一枚奖牌跑出的一圈。
    [sprint] AI 为你的下一枚奖牌跑出的一趟。
}
trial-ghost-none = { $kind ->
   *[circuit] 路上没有别的车。差距仍以你的最快圈速为准。
    [sprint] 路上没有别的车。差距仍以你的最佳成绩为准。
}
trial-ghost-best = { $kind ->
   *[circuit] 你最快的一圈，直到你超越它。
    [sprint] 你最快的一趟，直到你超越它。
}
trial-ghost-first = { $kind ->
   *[circuit] 你的第一圈会成为幽灵车，之后由更快的一圈取代。
    [sprint] 你的第一趟会成为幽灵车，之后由更快的一趟取代。
}

records-item = { $track }，{ $car }
records-old-times = 旧成绩
records-old-times-about = 它们已无法再比较。
records-about = 计时赛和比赛中的最快圈速与最佳成绩。
records-first-player = 玩家 1

old-times-reverse = { $track }（反向）
old-times-item = 旧成绩 { $number }
old-times-physics = 物理效果已改变
old-times-track = 赛道已改变
old-times-car = 赛车已改变
old-times-track-file = 赛道文件已改变或丢失
old-times-car-file = 赛车文件已改变或丢失
old-times-why = 原因
