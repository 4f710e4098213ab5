direction-forward = 正向
direction-reverse = 反向
grid-players-last = { $mode ->
   *[race] 玩家在后
    [stage] 玩家先发
}
grid-leaders-first = 领先者在前
grid-leaders-last = 领先者在后
grid-random = 随机
ai-level-easy = 简单
ai-level-medium = 中等
ai-level-hard = 困难
ai-level-expert = 专家
landscape-meadow = 草原
landscape-coast = 海岸
landscape-forest = 森林
landscape-canyon = 峡谷
landscape-desert = 沙漠
landscape-city = 城市
landscape-snow = 雪地
track-kind = { $kind ->
   *[circuit] 环道
    [sprint] 冲刺道
    [arena] 竞技场
}
pace-notes-rally = 冲刺道和拉力赛段
pace-notes-always = 始终
pace-notes-never = 从不
mirror-cockpit = 仅驾驶舱
mirror-always = 始终
mirror-never = 从不
camera-tv = 转播
camera-chase = 跟车
camera-bonnet = 引擎盖
camera-cockpit = 驾驶舱
camera-high = 高空
camera-orbit = 环绕
camera-ball = 跟球
camera-free = 自由
quality-low = 低
quality-medium = 中
quality-high = 高
units-metric = km/h
units-imperial = mph
aids-beginner = 新手
aids-standard = 标准
aids-expert = 专家
