chat-said = { $name }：{ $text }
news-joined = { $name } 加入了
news-left = { $name } 离开了
news-new-host = { $name } 现在是房主
news-you-are-host = 你现在是房主
news-not-handed-over = { $name } 未能接管房间，你仍是房主
news-moved = 房间已转移到另一台服务器
news-server-restarted = 服务器已重启，这是它的新大厅
news-server-closing = 服务器正在关闭，房间很快会关闭
news-announcement = 以下是来自这台服务器的一条面向所有玩家的公告：{ $text }
news-minutes-left = 赛道日将在 { $minutes } 分钟后结束
news-no-own-files = 这台服务器只允许使用它自己的赛道和赛车
news-files-too-large = 这些赛道对服务器来说太大了。请少选几条自制赛道
news-cannot-build = 房主的赛道或赛车无法生成，已被移除
news-too-costly = 服务器带不动这场比赛。请减少 AI 车数，或换一条赛道、一辆车
news-files-lost = 上一位房主在赛道或赛车传完之前就离开了
news-voided = 房主作废了一场比赛，该场不计成绩
news-nobody-drives = 所有人都在轮休，没有人上场
news-line-not-sent = 这条消息没有发出：{ $cause }
news-choice-not-sent = 这个选择无法同步：{ $cause }
news-race-not-sent = 比赛无法同步：{ $cause }

room-error-load = 无法加载比赛：{ $cause }。请另选赛道或赛车。
room-error-fault = 游戏出错，比赛已停止。请重新开始。
load-error-car-count = 开赛时必须有 { $least } 到 { $most } 辆车
load-error-missing-model = 有一辆车没有模型
load-error-unsuited = { $kind ->
   *[circuit] 环道
    [sprint] 冲刺道
    [arena] 竞技场
}不适合{ $mode ->
   *[race] 竞速赛
    [trackday] 赛道日
    [timetrial] 计时赛
    [knockout] 淘汰赛
    [stage] 拉力赛段
}
load-error-wrong-hash = 房主发来的文件与其哈希值不符
choice-error-unknown = { $kind ->
   *[track] 没有名为“{ $name }”的赛道或文件；内置赛道有 { $known }
    [car] 没有名为“{ $name }”的赛车或文件；内置赛车有 { $known }
}
choice-error-unreadable = 无法读取“{ $name }”：{ $cause }
choice-error-faulty = { $kind ->
   *[track] 赛道“{ $name }”无法使用：{ $cause }
    [car] 赛车“{ $name }”无法使用：{ $cause }
}
choice-error-awaited = { $kind ->
   *[track] 房主的赛道还没有传到
    [car] 房主的赛车还没有传到
}
choice-error-offered = { $kind ->
   *[track] 房主的赛道有 { $bytes } 字节，只允许 1 到 { $limit } 字节
    [car] 房主的赛车有 { $bytes } 字节，只允许 1 到 { $limit } 字节
}

replay-error-not-a-replay = 它不是 Hairpin 回放；请选择以 .{ $extension } 结尾的文件
replay-error-newer = 它来自更新版本的 Hairpin；请更新游戏
replay-error-cut-short = 它不完整；请重新复制
replay-error-damaged = 它已损坏；请重新复制
recording-error-nothing = 还没有录下任何内容
recording-error-not-a-file = 它是文件夹或设备，不是文件
recording-error-disk-too-slow = 磁盘速度跟不上比赛

gpu-error-size = 无法绘制 { $width }x{ $height } 像素：在这块显卡上，每边必须在 1 到 { $limit } 之间
gpu-error-lost = 显卡失去响应（{ $cause }）：请重新启动游戏，或更新显卡驱动
