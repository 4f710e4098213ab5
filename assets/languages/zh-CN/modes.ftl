mode-name = { $mode ->
   *[race] 竞速赛
    [trackday] 赛道日
    [timetrial] 计时赛
    [knockout] 淘汰赛
    [stage] 拉力赛段
    [timeattack] 限时刷圈
    [rounds] 多轮赛
    [football] 足球
    [derby] 碰碰车
    [tag] 抢皇冠
    [drift] 漂移
}

mode-description = { $mode ->
   *[race] 从发车一路拼到终点。
    [trackday] 来去自由，圈速最快者获胜。
    [knockout] 每跑完一圈，淘汰最后几辆车。
    [stage] 逐辆发车，用时最短者获胜。
    [timeattack] 时间结束前不限次数，成绩最好者获胜。
    [rounds] 在短赛中攒够积分，再赢一场即可获胜。
    [football] 把球撞进对方的球门。
    [derby] 撞毁对手，坚持到最后。车门是弱点。
    [tag] 碰到戴皇冠的车就能抢走，戴得最久者获胜。
    [drift] 漂得快、角度大、贴近墙，但别撞上。
}

results-length = { $mode ->
   *[race] { lap-count }
    [knockout] { mode-name }，{ lap-count }
    [stage] { mode-name }
}

results-time-column = { $mode ->
   *[race] 用时
    [trackday] 差距
    [timeattack] 差距
    [rounds] 得分
    [football] 进球
    [derby] 造成伤害
    [tag] 秒数
    [drift] 得分
}

results-second-column = { $mode ->
   *[football] { "" }
    [rounds] { best-lap }
}

results-winner = { $mode ->
   *[race] 获胜者
    [trackday] 最快车手
}

results-you-won = { $mode ->
   *[race] 你赢了
    [trackday] 你最快
}

results-your-place = { $mode ->
   *[race] 你的名次
    [trackday] 你的最快圈速排名
    [timeattack] 你的最佳成绩排名
}

results-again = { $mode ->
   *[race] 再赛一场
    [trackday] 再跑一次
    [stage] 再跑一次
    [timeattack] 再跑一次
    [rounds] 再玩一局
    [football] 再玩一局
    [derby] 再玩一局
    [tag] 再玩一局
    [drift] 再玩一局
}

change-race = { $mode ->
   *[race] 更换比赛
    [timeattack] 更换比赛
    [rounds] 更换比赛
    [football] 更换比赛
    [derby] 更换比赛
    [tag] 更换比赛
    [drift] 更换比赛
    [trackday] 返回大厅
}

replays-kind = { $mode ->
   *[race] { $drivers } 车竞速赛
    [knockout] { $drivers } 车淘汰赛
    [trackday] { $drivers } 人赛道日
    [stage] { $drivers } 车拉力赛段
    [timetrial] { mode-name }
    [timeattack] { mode-name }
    [rounds] { mode-name }
    [football] { mode-name }
    [derby] { mode-name }
    [tag] { mode-name }
    [drift] { mode-name }
}

replays-length = { $mode ->
   *[race] { lap-count }
    [trackday] { $minutes } 分钟
    [timeattack] { $minutes } 分钟
    [rounds] { $minutes } 分钟
    [football] { $minutes } 分钟
    [derby] { $minutes } 分钟
    [tag] { $minutes } 分钟
    [drift] { $minutes } 分钟
}

pause-goes-on = { $mode ->
   *[race] 打开此菜单时，比赛仍在继续。
    [trackday] 打开此菜单时，赛道日仍在继续。
    [timeattack] 打开此菜单时，比赛仍在继续。
    [rounds] 打开此菜单时，比赛仍在继续。
    [football] 打开此菜单时，比赛仍在继续。
    [derby] 打开此菜单时，比赛仍在继续。
    [tag] 打开此菜单时，比赛仍在继续。
    [drift] 打开此菜单时，比赛仍在继续。
}

pause-restart = { $mode ->
   *[race] 重新比赛
    [trackday] 重新开始
    [timeattack] 重新比赛
    [rounds] 重新比赛
    [football] 重新比赛
    [derby] 重新比赛
    [tag] 重新比赛
    [drift] 重新比赛
}

pause-end = { $mode ->
   *[race] 结束比赛
    [trackday] 结束赛道日
    [timeattack] 结束比赛
    [rounds] 结束比赛
    [football] 结束比赛
    [derby] 结束比赛
    [tag] 结束比赛
    [drift] 结束比赛
}

pause-leave = { $mode ->
   *[race] 离开比赛
    [trackday] 离开赛道日
    [timeattack] 离开比赛
    [rounds] 离开比赛
    [football] 离开比赛
    [derby] 离开比赛
    [tag] 离开比赛
    [drift] 离开比赛
}

pause-restart-question = { $mode ->
   *[race] 重新比赛？
    [trackday] 重新开始？
    [timeattack] 重新比赛？
    [rounds] 重新比赛？
    [football] 重新比赛？
    [derby] 重新比赛？
    [tag] 重新比赛？
    [drift] 重新比赛？
}

pause-end-question = { $mode ->
   *[race] 结束比赛？
    [trackday] 结束赛道日？
    [timeattack] 结束比赛？
    [rounds] 结束比赛？
    [football] 结束比赛？
    [derby] 结束比赛？
    [tag] 结束比赛？
    [drift] 结束比赛？
}

pause-change-question = { $mode ->
   *[race] 更换比赛？
    [trackday] 返回大厅？
    [timeattack] 更换比赛？
    [rounds] 更换比赛？
    [football] 更换比赛？
    [derby] 更换比赛？
    [tag] 更换比赛？
    [drift] 更换比赛？
}

pause-leave-question = { $mode ->
   *[race] 离开比赛？
    [trackday] 离开赛道日？
    [timeattack] 离开比赛？
    [rounds] 离开比赛？
    [football] 离开比赛？
    [derby] 离开比赛？
    [tag] 离开比赛？
    [drift] 离开比赛？
}

pause-stops-everyone = { $mode ->
   *[race] 所有人的比赛都会停止。
    [trackday] 所有人的赛道日都会停止。
    [timeattack] 所有人的比赛都会停止。
    [rounds] 所有人的比赛都会停止。
    [football] 所有人的比赛都会停止。
    [derby] 所有人的比赛都会停止。
    [tag] 所有人的比赛都会停止。
    [drift] 所有人的比赛都会停止。
}

pause-nobody-scores = { $mode ->
   *[race] 所有人都不得分。
    [trackday] 成绩表会被清空，各自的纪录仍会保留。
}

loading-next = { $mode ->
   *[race] 下一场比赛
    [trackday] { mode-name }
}

loading-laps = { $mode ->
   *[race] { $laps }
    [trackday] 不限
}

lobby-split-title = { $mode ->
   *[race] 分屏比赛
    [trackday] { mode-name }
    [timeattack] { mode-name }
    [rounds] { mode-name }
    [football] { mode-name }
    [derby] { mode-name }
    [tag] { mode-name }
    [drift] { mode-name }
}

lobby-solo-title = { $mode ->
   *[race] 单机比赛
    [stage] { mode-name }
    [knockout] { mode-name }
    [trackday] { mode-name }
    [timeattack] { mode-name }
    [rounds] { mode-name }
    [football] { mode-name }
    [derby] { mode-name }
    [tag] { mode-name }
    [drift] { mode-name }
}

lobby-counting-down = { $mode ->
   *[race] { lobby-ready-count }。无论是否准备，所有玩家都会参赛。
    [trackday] { lobby-ready-count }。无论是否准备，所有玩家都会参加赛道日。
    [timeattack] { lobby-ready-count }。无论是否准备，所有玩家都会参赛。
    [rounds] { lobby-ready-count }。无论是否准备，所有玩家都会参赛。
    [football] { lobby-ready-count }。无论是否准备，所有玩家都会参赛。
    [derby] { lobby-ready-count }。无论是否准备，所有玩家都会参赛。
    [tag] { lobby-ready-count }。无论是否准备，所有玩家都会参赛。
    [drift] { lobby-ready-count }。无论是否准备，所有玩家都会参赛。
}

lobby-server-waits = { $mode ->
   *[race] { lobby-ready-count }。人数够了就开始倒计时。
    [trackday] { lobby-ready-count }。人数够了就向所有人开放赛道。
}

lobby-host-starts = { $mode ->
   *[race] 由房主开始比赛。
    [trackday] 由房主开始赛道日。
    [timeattack] 由房主开始比赛。
    [rounds] 由房主开始比赛。
    [football] 由房主开始比赛。
    [derby] 由房主开始比赛。
    [tag] 由房主开始比赛。
    [drift] 由房主开始比赛。
}

lobby-host-alone = { $mode ->
   *[race] 正在等待好友。也可以不等，直接开始。
    [trackday] 开始之后，好友也能加入。
}

lobby-start = { $mode ->
   *[race] 开始比赛
    [stage] 开始赛段
    [trackday] 开放赛道
    [timeattack] 开始比赛
    [rounds] 开始比赛
    [football] 开始比赛
    [derby] 开始比赛
    [tag] 开始比赛
    [drift] 开始比赛
}

lobby-countdown = { $mode ->
   *[race] 距比赛开始
    [trackday] 距赛道开放
    [timeattack] 距比赛开始
    [rounds] 距比赛开始
    [football] 距比赛开始
    [derby] 距比赛开始
    [tag] 距比赛开始
    [drift] 距比赛开始
}

rules-heading = { $mode ->
   *[race] 每场比赛
    [trackday] { mode-name }
    [timeattack] 每场比赛
    [rounds] 每场比赛
    [football] 每场比赛
    [derby] 每场比赛
    [tag] 每场比赛
    [drift] 每场比赛
}

online-finding = { $mode ->
   *[race] 正在寻找比赛
    [trackday] 正在寻找赛道日
}

online-private = { $mode ->
   *[race] 私密比赛
    [trackday] 私密赛道日
}

teams-about = { $mode ->
   *[race] 各队累计队员的积分。选择名字可以换队。
    [football] AI 会补齐两队人数。选择名字可以换队。
    [rounds] 任一队员获胜，全队就获胜。选择名字可以换队。
    [derby] 坚持到最后的队伍获胜。选择名字可以换队。
    [tag] 各队累计秒数。选择名字可以换队。
    [drift] 各队累计得分。选择名字可以换队。
}

outcome-short = { $outcome ->
   *[racing] { "" }
    [placed] 未完赛
    [did_not_finish] 退赛
    [knocked_out] 淘汰
    [wrecked] 撞毁
}

outcome-in-hud = { $outcome ->
   *[racing] { "" }
    [did_not_finish] 出局
    [knocked_out] 出局
    [wrecked] 出局
}

outcome-title = { $outcome ->
   *[did_not_finish] 你没有完赛
    [knocked_out] 你被淘汰了
}

outcome-headline = { $outcome ->
   *[placed] 按里程排{ ordinal }
    [knocked_out] { ordinal }
    [did_not_finish] 无名次
}

hud-at-risk = 即将淘汰
hud-place-needed = 过线时至少要排{ ordinal }
hud-knocked-out = 已淘汰
hud-drive-on = { ordinal }  ·  你可以以幽灵车继续

hud-wait = 等待发车
hud-you-start-in = 发车倒计时 { $seconds }
hud-waiting = 等待
hud-place-so-far = 暂列{ ordinal }  ·  { $time }
