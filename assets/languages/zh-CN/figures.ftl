ordinal = 第{ $place }
lap-count = { $laps } 圈
player-count = { $players } 名玩家
record-none = 暂无
decimal-mark = .
date = { $year }-{ $month }-{ $day }
percent = { $number }%
kilometres = { $number } 公里
miles = { $number } 英里
metres = { $number } 米
yards = { $number } 码
feet = { $number } 英尺
record-old = 你的旧成绩
record-best = { $kind ->
   *[circuit] 你的最快圈速
    [sprint] 你的最佳成绩
}
milliseconds = { $number } ms
one-of-several = { $number } / { $count }
