results-void-title = 无成绩
results-title = 成绩
results-nothing-timed = 竞技场不计时。
results-resets = 复位次数
results-no-time = 你没有成绩
results-first-record = 你在这里的第一个纪录
results-new-record = 新纪录  { $gap }
results-gap-to-record = 距你的纪录 { $gap }
results-void-round = { results-void-race }这一轮需要重赛。
results-void-race = { $length ->
   *[laps] 比赛结束时，还没有在跑的赛车跑完一半。
    [match] 比赛还没过半就结束了。
}
results-next-track = 下一条赛道：{ $track }
results-next = 下一场：{ $track }
results-main-menu = 主菜单
results-podium = 领奖台
results-show-table = 显示表格
results-hide-table = 隐藏表格
results-ai = AI
results-does-not-count = 本场不计成绩
results-no-points = 没有积分
results-at-this-screen = 本机玩家
results-round-again = 重赛这一轮
results-draw = 平局
results-team-wins = { $team }获胜
results-your-team-won = 你的队伍赢了
results-pole = 你将排头位发车
results-no-record-with-help = 使用加速、追赶或让速的成绩不计入纪录。

standings-champion-wins = { $name } 以 { $points } 分夺冠
standings-after-round = 第{ $round }轮后（共{ $rounds }轮）
standings-point-count = { $points } 分
standings-champion = 冠军
standings-next-round = 下一轮
standings-change = 更换赛车或规则
standings-rounds = 轮次
standings-wins = 胜场
standings-final-table = 最终排名
