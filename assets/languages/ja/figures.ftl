ordinal = { $place }位
lap-count = { $laps }周
player-count = { $players }人
record-none = 記録なし
decimal-mark = .
date = { $year }/{ $month }/{ $day }
percent = { $number }%
kilometres = { $number } km
miles = { $number } mi
metres = { $number } m
yards = { $number } yd
feet = { $number } ft
record-old = 以前のタイム
record-best = { $kind ->
   *[circuit] 自己ベストラップ
    [sprint] 自己ベストタイム
}
milliseconds = { $number } ms
one-of-several = { $number }/{ $count }
