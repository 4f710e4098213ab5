tracks-search = 搜索
tracks-none-found = 没有符合的赛道。
tracks-unfinished = 未完成
tracks-by = 作者：{ $name }
tracks-yours = 你的
tracks-received = 来自房主
tracks-until-you-quit = 未保留

tracks-rename = 重命名
tracks-rename-title = 重命名赛道
tracks-pick-to-rename = 选择要重命名的赛道
tracks-delete = 删除
tracks-pick-to-delete = 选择要删除的赛道
tracks-delete-question = 删除“{ $name }”？
tracks-delete-about = 退出游戏前，可以用“撤销删除”找回。之后，它的文件在 tracks/deleted 文件夹里。
tracks-undo-delete = 撤销删除
tracks-deleted = 已删除“{ $name }”
tracks-restored = 已恢复“{ $name }”
tracks-not-renamed = 赛道未能重命名
tracks-not-deleted = 赛道未能删除
tracks-not-restored = 赛道未能恢复
tracks-unchanged-why = 没有任何改动：{ $cause }。
tracks-file-changed = 另一个程序改动了它的文件
tracks-bad-name = 名称必须是 1 到 40 个字符

tracks-day = 每日赛道
tracks-day-about = { $day }。在 UTC 午夜之前，所有人的都一样。
records-days = 按日期
records-days-about = 每条每日赛道上的纪录。想再跑一次，就把它的种子输入“惊喜赛道”。
records-day = 日期
records-day-and-seed = { $day } · 种子 { $seed }

beat-title = 挑战成绩
beat-old = 挑战成绩（物理效果不同）
beat-beaten = 你已经超越了它
beat-author = 作者
beat-who = { $name }，驾驶 { $car }
beat-who-in-reverse = { $name }，驾驶 { $car }，反向
beat-name-and-car = { $name } · { $car }
beat-tag = 挑战
beat-notice = 你超越了 { $name } 的成绩！

save-diverted = 你的赛道存到了另一个文件
save-changed-meanwhile = 另一个程序或窗口改动了它的文件，所以那个文件保持原样。你的作品现在保存为 { $path }。
save-unwritable = 无法保存到平时的位置：{ $cause }。没有丢失任何内容：你的作品现在保存为 { $path }。
save-failed-why = 哪里都无法写入：{ $cause }。游戏会继续尝试，并把赛道保留到你退出。保险起见，请点“分享”，把分享码粘贴到别处。
save-kept-until-quit = “{ $name }”没有保存。退出游戏前，它会留在“赛道”里。
save-status-saved = 已保存
save-status-saving = 正在保存
save-status-untouched = 边建边保存
save-status-failed = 未保存：{ $cause }
save-name-of-new-track = { $number ->
    [1] { $name }的赛道
   *[other] { $name }的赛道 { $number }
}
save-name-of-nobodys-track = 我的赛道 { $number }
save-name-of-copy = { $number ->
    [1] { $name } 副本
   *[other] { $name } 副本 { $number }
}

tracks-shown = 显示
tracks-shown-all = 全部
tracks-shown-built-in = 内置
tracks-none-yet = 你还没有赛道。点“创作”画一条吧。
tracks-paste = 粘贴分享码
tracks-import = 导入地图
tracks-race = 去比赛
tracks-host = 创建房间
tracks-beat = 挑战成绩
tracks-edit = 编辑
tracks-edit-copy = 编辑副本
tracks-share = 分享
tracks-keep = 保留
tracks-landscape = 地貌
tracks-unfinished-why = 还不能比赛：{ $cause }。编辑器会标出位置。

surprise-title = 惊喜赛道
surprise-about = 同一个种子，所有人得到的赛道都一样。
surprise-another = 换一条
surprise-seed = 种子
surprise-kind = 类型
surprise-any = 任意
surprise-kept = 已保留
surprise-bad-seed = 种子是最多 19 位的整数。
surprise-no-track = 这个种子生成不了赛道。换一个试试。
surprise-no-arena = 只能生成环道和冲刺道。

share-copied = 分享码已复制
share-about = { $system ->
    [macos] 用任何聊天软件发送。好友复制后，在 Hairpin 的菜单里按 Cmd+V 粘贴，PC 上则按 Ctrl+V。
   *[other] 用任何聊天软件发送。好友复制后，在 Hairpin 的菜单里按 Ctrl+V 粘贴。
}
share-length = { $characters } 个字符
share-name-and-time = 它附带挑战成绩：{ $time }，由 { $name } 驾驶 { $car } 创下。
share-time = 它附带挑战成绩：{ $time }，驾驶 { $car } 创下。
share-no-time = { $kind ->
   *[circuit] 它还没有挑战成绩。在编辑器或计时赛里，按现在的赛道干净地跑完一整圈，再重新分享。
    [sprint] 它还没有挑战成绩。在编辑器或计时赛里，按现在的赛道从起点跑到终点，再重新分享。
}
share-arena = 竞技场不计时，所以没有挑战成绩。
share-unfinished = 这条赛道还不能比赛，所以会在好友的编辑器里打开。
share-long = 有些聊天软件会截断这么长的消息。请存成文本文件发送，让好友拖到游戏里。
share-copy-again = 再次复制
share-failed = 这条赛道没有分享码

code-cannot-open = 没有打开赛道
code-needs-the-menu = 请先返回菜单，再打开赛道的分享码
code-error-none = 你粘贴的内容里没有赛道分享码。好友的分享码以 HPTRACK 开头，以 HPEND 结尾。邀请码可以粘贴在菜单里，地址可以粘贴在“加入”里。
code-error-no-start = 分享码不完整：缺少开头。请从 HPTRACK 到 HPEND 完整复制。
code-error-no-middle = 分享码不完整：少了 { $characters } 个字符。请从 HPTRACK 到 HPEND 完整复制。
code-error-no-end = 分享码不完整：缺少结尾。请从 HPTRACK 到 HPEND 完整复制。
code-error-damaged = 分享码已损坏：有些字符变了。请让对方再发一次。
code-error-newer = 这个分享码需要更新版本的 Hairpin。
code-error-too-large = 赛道太大，无法生成分享码。请直接发送它的文件。
code-error-unusable = 分享码里的赛道无法使用：{ $cause }。
