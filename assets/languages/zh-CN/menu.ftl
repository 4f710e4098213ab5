welcome-title = 欢迎！
welcome-about = 好友会通过名字和涂装认出你。以后都可以在“设置”里更改。
welcome-name = 你叫什么名字？
welcome-name-placeholder = 输入你的名字
welcome-paint = 挑选你的涂装
welcome-go = 出发吧
welcome-skip = 跳过
welcome-invited = 邀请码已就绪。先输入你的名字，让好友知道你是谁。

menu-start-here = 从这里开始
menu-up-next = 接下来
menu-school-for = { $passed ->
    [0] 用 { $lessons } 节小课学会驾驶
   *[other] 已通过 { $passed }/{ $lessons } 课
}
menu-tour-for = 挑战劲敌，赢得第一颗星
menu-tour-next = 下一场：{ $event }
menu-count = { $count } / { $most }
menu-resume = 继续锦标赛
menu-resume-for = 第{ $round }轮（共{ $rounds }轮）
menu-quick-for = 直奔起跑线
menu-play = 开始游戏
menu-play-for = 比赛、巡回赛、计时赛和驾校
menu-host = 创建房间
menu-host-for = 开一局，让好友加入
menu-join = 加入
menu-join-for = 好友的游戏，或社区服务器
menu-garage = 车库
menu-garage-for = 你的档案、回放、赛道和赛道编辑器
menu-settings = 设置
menu-quit = 退出
menu-version = v{ $version }
menu-now-racing = 正在比赛
menu-logo = Hairpin

menu-play-about = 自己玩，或最多四人同屏。
menu-quick = 快速比赛
menu-quick-about = 沿用上次单机比赛的赛车和赛道，直奔起跑线。
menu-solo = 单机比赛
menu-solo-about = 任选模式、赛车和赛道，与 AI 较量。最多四人分屏。
menu-tour = 巡回赛
menu-tour-about = 与劲敌争夺奖杯，玩遍所有赛道和模式。星星可以解锁涂装和喇叭。
menu-championship = 锦标赛
menu-championship-about = 连赛多条赛道，累计积分。每轮结束后自动保存。
menu-trial = 计时赛
menu-trial-about = 追逐自己或好友的幽灵车，每条赛道还有四枚奖牌。
menu-school = 驾校
menu-school-about = 用小课程学习刹车、过弯、漂移、飞跃等技巧。
menu-garage-about = 你赢得的、开过的、创造的，都在这里。
menu-profile = 档案
menu-profile-about = 你的奖牌、纪录，以及与每位好友的战绩。
menu-paint-about = 赛车的颜色、图案、轮毂和车号。
menu-replays = 回放
menu-replays-about = 从任何赛车、任何视角重看你的每场比赛。
menu-create = 创作
menu-create-about = 画一条自己的赛道，马上试驾。可以自己建，也可以和好友一起。
menu-tracks-about = 你的赛道、每日赛道、惊喜赛道、好友的分享码或真实地图。
menu-import-about = 把真实的街道，或跑步、骑行的轨迹变成赛道。

menu-online = 在线
menu-online-about = 在社区服务器上比赛或观战。需要知道社区的地址。
