modes-title = 模式
modes-all = 全部
minutes = 分钟
points-to-reach = 目标
minute-count = { $minutes } 分钟
target-count = 目标 { $points } 分
track-and-length = { $track }  ·  { $length }

playlist = 赛程
party = 派对
playlist-rounds = 编辑
playlist-show = 查看
playlist-about = 各轮按此顺序进行，积分累计，最后颁奖。赢一轮得 25 分。
playlist-under-way = 还没进行的轮次可以修改。
playlist-add = 添加一轮
playlist-new-party = 换一组派对
playlist-up = 上移
playlist-remove = 移除
playlist-control = { $control }：第{ $round }轮

teams = 队伍
teams-switch = 分队比赛
teams-balance = 按积分平衡
teams-move = 给 { $name } 换队
team-name = { $team ->
   *[suns] 太阳队
    [peaks] 山峰队
}

vote-call = 发起投票
vote-title = 接下来玩什么？
vote-call-off = 取消投票
vote-closes = 得票最多的选项即将开始：{ $seconds } 秒

history = 战绩
history-title = 本次聚会的战绩
history-match = { $mode }  ·  { $track }
history-won-by = { $name } 获胜
history-is-void = 不计成绩
history-void = 作废
history-void-match = 作废第{ $number }场
history-void-question = 作废这场“{ $mode }”？
history-void-again = 这场的积分会被收回，这一轮将重赛。
history-void-for-good = 这场的积分会被永久收回。

chat-line = 消息
chat-quick = 快捷消息
chat-more = …
quick-message = { $message ->
   *[nice] 漂亮！
    [sorry] 抱歉！
    [thanks] 谢谢！
    [oops] 哎呀！
    [good_luck] 祝好运！
    [good_game] 精彩的比赛！
    [again] 再来一局！
    [wait] 等等我！
}
