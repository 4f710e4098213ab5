school-title = 驾校
school-passed-count = 已通过 { $passed }/{ $count }
school-about = 八节课，每节不到一分钟，顺序随意。学完后，驾校会推荐适合你的驾驶辅助和对手。
school-lesson-number = 第{ $number }课（共{ $count }课）
school-not-tried = 新
school-not-passed = 尚未通过

lesson-name = { $lesson ->
   *[braking] 刹车
    [line] 走线
    [slide] 侧滑
    [gravel] 砂石路
    [rain] 雨天
    [jump] 飞跃
    [passing] 超车
    [ball] 射门
}
lesson-goal = { $lesson ->
   *[braking] 停在锥桶之间。
    [line] 每个弯都贴近锥桶。
    [slide] 救回两次侧滑。
    [gravel] 别冲出砂石路。
    [rain] 别冲出湿滑的路面。
    [jump] 飞过断桥，平稳落地。
    [passing] 超过三辆车，不要碰到。
    [ball] 进一个球。
}
lesson-briefing = { $lesson ->
   *[braking] 全速前进，然后在终点线前停在锥桶之间。一次刹住别松开：车速快时，刹车距离比你想的更长。
    [line] 每个弯都从外侧进入，贴近内侧的锥桶，再让车回到外侧。最贴近的那一点叫弯心，这样走线最快。
    [slide] 每经过一对旗子，车尾就会被甩向一侧，而且没有辅助帮你。朝你想去的方向打方向，车一回正就松开。
    [gravel] 砂石路抓地力很小，车会往外滑。趁车还直着就刹车，入弯要比感觉的更早。
    [rain] 路面湿滑时，刹车距离要长得多。早点直线刹车，等弯道放开再加速。
    [jump] 又快又直地冲上跳台。在空中别碰刹车和方向：刹车会让车头下沉。
    [passing] 跟到每辆车后面，及时变道，超车时留出空间。它们不会变线，所以选路更宽的一侧。
    [ball] 球会朝撞击点的反方向飞。先绕到一边，让球位于你和球门之间，再笔直撞过去。
}

school-start = 开始
school-ghost-shows = 幽灵车示范
school-keys = 你的操作
school-times = 目标成绩
school-best = 你的最佳：{ $time }
school-brake-both = 刹车（同时按）

prompt-go = 按住前进
prompt-full-throttle = 油门到底
prompt-ready-to-brake = 准备刹车
prompt-brake = 刹车！
prompt-keep-left = 靠左
prompt-keep-right = 靠右
prompt-turn-left = 左转
prompt-turn-right = 右转
prompt-accelerate = 加油门
prompt-ready-to-slide = 准备打方向
prompt-catch-left = 向左打！
prompt-catch-right = 向右打！
prompt-straighten = 回正
prompt-hands-off = 别刹车，别转向
prompt-pull-out-left = 向左变道
prompt-pull-out-right = 向右变道
prompt-hold-line = 保持路线
prompt-swing-out-left = 向左绕
prompt-swing-out-right = 向右绕
prompt-shoot = 对准球

school-passed = 通过
school-failed = 还差一点
school-new-best = 你目前的最佳成绩
school-try-again = 再试一次
school-next-lesson = 下一课
school-skip-lesson = 跳过本课
school-watch-ghost = 观看幽灵车
school-all-lessons = 全部课程
school-finish = 看看你的表现
school-map-you = 你
school-map-ghost = 幽灵车
school-map-braking = 刹车点
school-beat-the-ghost = 你和幽灵车一样快，甚至更快。这一课没什么可教你的了。
school-behind-the-ghost = 没有失误，比幽灵车慢 { $seconds } 秒。
school-too-slow = 没有失误，但太慢了：要跑进 { $time } 才能通过。

mistake-stood-still = 你还没到终点就停下了。
mistake-out-of-time = 时间用完了。
mistake-wrong-way = 你开反了方向。
mistake-never-braked = 你没有刹车。
mistake-never-braked-for-corner = 你在{ $corner }号弯前没有刹车。
mistake-braked-late = 你刹车晚了 { $distance }。
mistake-braked-late-for-corner = 你在{ $corner }号弯前刹车晚了 { $distance }。
mistake-braked-too-little = 刹车很及时，但力度不够。
mistake-braked-too-little-for-corner = 你在{ $corner }号弯前刹车很及时，但刹得不够。
mistake-stopped-short = 你停下时，离锥桶还差 { $distance }。
mistake-missed-apex = 你偏离了{ $corner }号弯的弯心 { $distance }。
mistake-ran-wide = 你在{ $corner }号弯跑得太靠外了。
mistake-cut-inside = 你从{ $corner }号弯的内侧冲出了道路。
mistake-left-the-road = { $side ->
   *[left] 开了 { $distance }后，你从左侧冲出了道路。
    [right] 开了 { $distance }后，你从右侧冲出了道路。
}
mistake-spun = 你的车打转了。
mistake-spun-in-corner = 你的车在{ $corner }号弯打转了。
mistake-slide-ignored = 第{ $slide }次侧滑时，你没有打方向救车。
mistake-steered-against-slide = 第{ $slide }次侧滑时，你打错了方向。
mistake-slide-caught-late = 第{ $slide }次侧滑时，你过了 { $seconds } 秒才反应。
mistake-slide-overcorrected = 第{ $slide }次侧滑时，你打方向太久，车甩向了另一边。
mistake-fell-short = 你以 { $speed } { $unit } 起跳，没能飞过去。幽灵车在那里是 { $ghost } { $unit }。
mistake-landed-nose-first = 你车头先着地，前倾了 { $degrees }°。
mistake-landed-sideways = 你横着落地，偏了 { $degrees }°。
mistake-hit-car-ahead = 你撞上了前车，当时比它快 { $speed } { $unit }。
mistake-hit-car-alongside = { $side ->
   *[left] 你碰到了左边的车。
    [right] 你碰到了右边的车。
}
mistake-still-behind = 到终点时，你还落后 { $distance }。
mistake-missed-ball = 你差 { $distance }没碰到球。
mistake-shot-wide = { $side ->
   *[left] 你撞到了球的右侧，所以它偏到了球门左边 { $distance }。
    [right] 你撞到了球的左侧，所以它偏到了球门右边 { $distance }。
}
mistake-shot-backwards = 你撞错了方向，球离球门更远了。

tip-keep-going = 按住油门，跟着幽灵车。
tip-brake-sooner = 一看到提示就刹车，别松开。
tip-brake-longer = 一直刹住，直到提示改变。
tip-brake-later = 保持油门，直到提示你刹车。
tip-aim-for-cones = 从外侧入弯，早点转向，对准锥桶。
tip-turn-sooner = 早点转向，弯道放开前别给油。
tip-turn-later = 再多等一会儿再转向。
tip-steer-gently = 在直道上，轻点几下来修正方向。
tip-one-thing = 刹完车再转向，转得柔和一些。
tip-catch-slide = { $side ->
   *[left] 车头甩向了右边，所以要马上向左打。
    [right] 车头甩向了左边，所以要马上向右打。
}
tip-be-ready = 到旗子那里就会甩尾，做好准备。
tip-let-go = 车头一开始回正就松开。
tip-more-speed = 按住油门，一直冲到跳台。
tip-no-brake-in-air = 在空中刹车会让车头下沉。先落地，再刹车。
tip-no-steering-in-air = 上跳台前先对正，在空中不要转向。
tip-pull-out-sooner = 离前车还有几个车身时就变道。
tip-leave-room = 多留些空间，完全超过后再变回来。
tip-keep-speed = 保持油门，从旁边绕过去。
tip-slow-to-aim = 慢一点靠近，让车头对准球。
tip-get-behind-ball = 再绕远一点，直到球位于你和球门之间。

loss-braked-early = 你比幽灵车早刹车 { $distance }。
loss-braked-early-for-corner = 你在{ $corner }号弯丢时间最多，比幽灵车早刹车 { $distance }。
loss-slow-in-corner = 你在{ $corner }号弯丢时间最多，幽灵车在那里快 { $speed } { $unit }。
loss-off-throttle = 你松油门的时间比幽灵车多 { $seconds } 秒。
loss-touches = 你碰了 { $count } 次球。幽灵车用的次数更少。
loss-slow-shot = 幽灵车的射门快 { $speed } { $unit }。用上“加速”吧。
loss-longer-way = 你的路线比幽灵车长 { $distance }。

advice-title = 驾校的建议
advice-after-school = 从课程表现看，“{ $aids }”辅助和“{ $level }”对手应该适合你。
advice-harder = 你已经三连胜了。试试“{ $level }”对手吧。
advice-easier = 对手连续三次把你甩开了。换成“{ $level }”对手，比赛会更接近。
advice-fewer-aids = 你已经三连胜了，可以改用“{ $aids }”辅助了。
advice-more-aids = 最近三场跑得有点吃力。“{ $aids }”辅助能帮你留在赛道上。
advice-use-both = 就用这些
advice-use-level = 挑战“{ $level }”对手
advice-use-aids = 使用“{ $aids }”辅助
advice-dismiss = 不用了
advice-in-use = 这就是你现在的设置。
