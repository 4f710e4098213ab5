leaderboards = 排行榜
leaderboards-about = { $master } 各服务器上的最快圈速和最佳车手。
leaderboards-failed = 无法显示排行榜
leaderboards-reverse = { $track }（反向）
leaderboards-item = { $title }：{ $detail }
leaderboards-drivers = { $drivers } 名车手
leaderboards-empty = 还没有人上榜
leaderboards-empty-advice = 在这些服务器上跑完一圈就有成绩。在公开房间和别人比赛就有等级分。
leaderboards-rank = 排名
leaderboards-you = 你

leaderboards-time = 用时
leaderboards-gap = 差距
leaderboards-set = 日期
leaderboards-no-time = 你在这里还没有成绩。在这些服务器上跑的每一圈都算，除非抄了近道，或用了加速、追赶、让速。
leaderboards-race-ghost = 挑战幽灵车
leaderboards-ghost = 在计时赛中挑战 { $name } 的 { $time }。只有在服务器上跑的圈才会上榜。
leaderboards-no-ghost = 这里的成绩都还没有幽灵车。
leaderboards-ghost-unusable = 社区没有该纪录可供此版本挑战的幽灵车。

leaderboards-ratings = 等级分
leaderboards-ratings-kind = 所有赛道和赛车
leaderboards-rating = 等级分
leaderboards-races = 场次
leaderboards-last-race = 最近比赛
leaderboards-no-rating = 你还没有等级分。在公开房间和别人比赛就能获得。
leaderboards-ratings-about = 在公开房间战胜别人就能提高等级分。起始分较低，战胜的车手越强，涨得越多。
