direction-forward = 順走
direction-reverse = リバース
grid-players-last = { $mode ->
   *[race] プレイヤーが後方
    [stage] プレイヤーが早め
}
grid-leaders-first = 上位が前方
grid-leaders-last = 上位が後方
grid-random = ランダム
ai-level-easy = かんたん
ai-level-medium = ふつう
ai-level-hard = むずかしい
ai-level-expert = エキスパート
landscape-meadow = 草原
landscape-coast = 海岸
landscape-forest = 森
landscape-canyon = 峡谷
landscape-desert = 砂漠
landscape-city = 街
landscape-snow = 雪原
track-kind = { $kind ->
   *[circuit] サーキット
    [sprint] スプリント
    [arena] アリーナ
}
pace-notes-rally = スプリントとラリー
pace-notes-always = 常に表示
pace-notes-never = なし
mirror-cockpit = 車内のみ
mirror-always = 常に表示
mirror-never = なし
camera-tv = 中継
camera-chase = 後方
camera-bonnet = ボンネット
camera-cockpit = 車内
camera-high = 上空
camera-orbit = 旋回
camera-ball = ボール
camera-free = フリー
quality-low = 低
quality-medium = 中
quality-high = 高
units-metric = km/h
units-imperial = mph
aids-beginner = 初級
aids-standard = 標準
aids-expert = 上級
