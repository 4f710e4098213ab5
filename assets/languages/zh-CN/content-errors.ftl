content-too-large = 文件有 { $bytes } 字节，最多允许 { $limit } 字节
content-too-deep = 第{ $line }行：嵌套超过 { $limit } 层；请检查是否漏了括号或逗号
content-missing-comma = 第{ $line }行：行尾缺少逗号
content-syntax = 第{ $line }行：{ $problem }
content-key = 第{ $line }行：`{ $key }` { $problem }
content-root = 第{ $line }行：文件{ $problem }
content-place = 控制点 { $point }（x { $x }，z { $z }）附近：{ $problem }
content-lap-length = 一圈长 { $length } 米，必须在 { $shortest } 到 { $longest } 米之间
content-in-path = 在路线 { $path } 中，{ $problem }
content-no-shape = 赛道的形状无法使用：{ $message }

content-key-missing = 缺失
content-key-missing-format = 缺失；请在文件开头写上 `format = 1`
content-key-newer-format = 不是 { $newest }：此文件需要更新版本的 Hairpin
content-key-needs-format = 要求文件开头有 `format = { $format }`
content-key-not-with = 不能和 `{ $other }` 在同一个控制点
content-key-too-many = 最多只能有 { $most } 项，这一项超出了
content-key-too-many-props = 总共最多放 { $most } 个，位于 x { $x }，z { $z } 的这个超出了
content-key-crowded-props = 在 { $size } 米见方内最多放 { $most } 个，位于 x { $x }，z { $z } 的这个超出了
content-key-cannot-stack = 必须是 1，因为只有草捆、油桶和木箱能堆叠
content-key-twice = 出现了两次
content-key-unknown = 不是这里可用的键；可用的键有 { $keys }
content-key-must-be = 必须是{ $expected }
content-key-quoted = 必须是{ $expected }，不加引号
content-key-not-a-table = { $count ->
    [0] 必须包含一个表
   *[other] 必须包含一个带有 { $keys } 的表
}
content-key-not-rising = 必须逐项递增
content-key-gears-not-falling = 必须逐挡递减
content-key-not-as-long-as = 必须与 `{ $other }` 中的 { $count } 项一一对应
content-key-backslash = 中的反斜杠被当成了转义符；路径中请用 /
content-key-unreadable = 无法读取：{ $cause }
content-key-unusable = 无法使用：{ $cause }

content-expected-number = 数字
content-expected-smaller-number = 更小的数字
content-expected-number-in = 介于 { $least } 到 { $most } 的数字
content-expected-whole-number = 整数
content-expected-unsigned = 不小于 0 的整数
content-expected-whole-number-in = 介于 { $least } 到 { $most } 的整数
content-expected-boolean = 布尔值 true 或 false
content-expected-text = 带引号的文本
content-expected-line = 一行带引号的文本，长 { $least } 到 { $most } 个字符
content-expected-list = 写在 [ ] 中的列表
content-expected-list-of = 含 { $count } 项的列表
content-expected-list-in = 含 { $least } 到 { $most } 项的列表
content-expected-one-of = 以下之一：{ $words }

content-with-advice = { $message }；{ $advice }

content-advice-backslash = 路径中请用 /，反斜杠请写成 \\
content-advice-decimal-comma = 小数请用小数点，例如 1.5
content-advice-curly-quotes = 引号请用半角的 "
content-advice-code-fence = 请删掉随文本一起粘贴进来的 ``` 行
content-advice-no-break-space = 这一行有不换行空格，请重新输入其中的空格
content-advice-unit = 如果是数字，请去掉单位

content-road-repeated-point = 它和前一个控制点重复（赛道会自动闭合）；请删掉其中一个
content-road-corners-overlap = 从这里到控制点 { $next } 的弯道需要 { $needed } 米才能画圆，但两点只相距 { $apart } 米；请减小半径
content-road-too-tight = 弯道太急：路宽 { $width } 米时，半径至少要 { $radius } 米
content-road-too-steep = 道路太陡：这种路面的坡度最大为 { $percent }%
content-road-sharp-crest = 坡顶或坡底太突兀；请用更长的路段来改变高度
content-road-sudden-banking = 倾角每米变化超过 1°；请把控制点拉开一些
content-road-sudden-width = 宽度变化太突然；请把控制点拉开一些
content-road-stunt-needs-straight = 断桥或回环的控制点前后需要 { $length } 米平直的道路
content-road-wall-ride-needs-arc = 飞墙需要一个带 `radius` 的弯道，弧长至少 { $length } 米
content-road-stunt-too-near = 特技离发车区、道路尽头、隧道或其他特技太近；请移远一些
content-road-too-much-land = 到这里，赛道的地形已超过 { $limit } 平方千米；请缩短道路或减小 `reach`
content-road-arena-too-large = 到这里，竞技场的边缘已超过 { $limit } 米
content-road-knot = 在这里交汇的路段太多
content-road-runs-into-itself = 道路在控制点 { $other } 附近与自身相撞；请让两段路的中线相距 { $apart } 米，或把其中一段抬高 { $headroom } 米做成桥

content-text-too-large = 它超过了 { $size }
content-text-not-unicode = 第{ $line }行不是 Unicode 文本；请把文件保存为 UTF-8

content-edit-no-such-point = 赛道里没有这个控制点
content-edit-id-in-use = 赛道里已经有这个控制点
content-edit-no-such-item = 赛道里没有这个物体
content-edit-item-id-in-use = 赛道里已经有这个物体
content-edit-misfit = 这项修改不适用于这条赛道
content-edit-scattered-paths = 文件中每条路线的控制点必须紧跟在它下面，才能编辑路线
content-edit-point-count = 赛道必须有 { $least } 到 { $most } 个控制点
content-edit-too-much-at-once = 一起建造时，不能一次改这么多
content-edit-changed-since = 别人已经改过那里了
content-edit-not-allowed = 房主没有允许你编辑
content-edit-key = `{ $key }` { $problem }
