loading-in-reverse = { $race } · 反向
loading-waiting-for = 正在等待 { $name }
loading-waiting-for-several = 正在等待 { $players } 名玩家
loading-cars = 车数
loading-start-without-them = 不等了，开始

race-watching = 观战中
race-you-are-next = 你将参加下一场比赛
race-menu = 菜单
race-see-results = 查看成绩
race-fly = 飞行
race-turn = 转向
race-tilt = 俯仰
race-height = 高度
race-say = 发言
race-next-message = 下一条消息
race-auto-driver = 自动

pause-password = 房间密码：{ $password }
pause-lobby-question = 返回大厅？
pause-round-again = 第{ $round }轮（共{ $rounds }轮）需要重赛。
pause-round-saved = 第{ $round }轮（共{ $rounds }轮）不计成绩。锦标赛已保存，下次从这一轮继续。
pause-race-counts = { $length ->
   *[laps] 里程已过半，比赛有效。按当前顺序排名，积分照常发放。
    [match] 比赛已过半，按当前结果计算，积分照常发放。
}
pause-round-decides = 第{ $round }轮（共{ $rounds }轮）将决定胜负。
pause-race-void = { $length ->
   *[laps] 还没有在跑的赛车跑完一半，比赛不计成绩，所有人都不得分。
    [match] 比赛还没过半，不计成绩，所有人都不得分。
}
pause-restart-about = { $company ->
   *[alone] 从头再来一次。
    [others] 所有人从头再来。
}
pause-end-about = { $company ->
   *[alone] 现在停止，查看成绩。
    [others] 所有人现在停止，查看成绩。
}
pause-lobby-about = { $company ->
   *[alone] 停止，另选赛车、赛道或模式。
    [others] 所有人停止，没有成绩和积分。
}
pause-building-about = 停止，继续建造赛道。
pause-leave-about = { $company ->
   *[alone] 停止，返回菜单。
    [others] 只有你离开，其他人继续。
}
pause-menu = 菜单
pause-swap-car = 换车
pause-go-out = 开它出场
