import-note-ignored-footer = 已忽略第{ $line }行起的文本。
import-note-skipped = { $count ->
    [1] 已跳过第{ $line }行：{ $problem }。
   *[other] 已跳过 { $count } 处错误，第一处在第{ $line }行：{ $problem }。
}
import-note-skipped-file = 已跳过无法读取的“{ $name }”。
import-note-cut-short-on-line = 文件在第{ $line }行中断。
import-note-cut-short = 文件在结束前中断。
import-note-used-only-start = 记录太长，只用了开头部分。
import-note-ignored-column = 已忽略重复的“{ $heading }”列。
import-note-first-receiver = 使用了两个接收器中的第一个。
import-note-second-receiver = 第一个接收器没有开，使用了第二个。
import-note-left-out-lines = 已略去其他 { $count } 条线。
import-note-joined = 已把 { $count } 条线连成一条。
import-note-other-loops = 文件中还有 { $count } 个闭环可选。
import-note-took-lap = 已从一条更长的线中取出一圈，该线有 { $percent }% 在这一圈上。
import-note-averaged-laps = 已取 { $laps } 圈的平均，占记录的 { $percent }%。
import-note-left-out-loop = 已略去一个长 { $metres } 米、跑了 { $laps } 次的闭环。
import-note-dropped-strays = 已去掉 { $count } 个偏离的点。
import-note-closed-gap = 已闭合 { $metres } 米的缺口。
import-note-smoothed-noise = 已平滑 { $metres } 米的抖动。
import-note-removed-curls = 已去掉 { $count } 个小到无法架桥的圈。
import-note-opened-corners = 已放缓 { $count } 个太急的弯。
import-note-moved-apart = 已在 { $count } 处把两段路分开。
import-note-narrowed = 已在 { $count } 处收窄道路，最窄 { $metres } 米。
import-note-narrowed-run-off = 已在 { $count } 处收窄两段路之间的缓冲区。
import-note-limited-widths = 已把文件中的宽度限制在可比赛的范围内。
import-note-eased-slopes = 已放缓太陡的坡。
import-note-built-bridges = 已在道路自身交叉处建了 { $count } 座桥。
import-note-moved-ends = 已移动道路的 { $count } 个端点，在外侧留出空间。
import-note-moved-start = 已把起点移动 { $metres } 米，让发车区位于直道上。
import-note-doubt = 请检查赛道：{ $doubt }。

import-doubt-little-of-recording = 记录中只有 { $percent }% 在这个闭环上
import-doubt-laps-apart = 各圈相距 { $metres } 米，太远了，难以对齐
import-doubt-scatter = 只有一圈，且有 { $metres } 米的抖动，不够准确
import-doubt-sparse = 各点相距 { $metres } 米，太稀疏，看不出弯道
import-doubt-there-and-back = 记录是沿同一条路往返的
import-doubt-repeats = 它两次经过同一段路，可能不止一圈
import-doubt-leaps = 记录在 { $count } 处漏掉了部分道路
import-doubt-unsupported-bridges = 从文件的高度看，有 { $count } 个交叉处没有桥
