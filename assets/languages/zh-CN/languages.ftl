language = 语言
language-automatic = 自动（{ $name }）
language-without-font = { $tag ->
    [ja] 日语（缺少字体）
    [zh-CN] 中文（缺少字体）
   *[other] { $tag }（缺少字体）
}
language-translations = 翻译
language-model-translated = 除英语外，所有语言均由 AI 模型翻译，未经母语者校对。
language-how-to-correct = 要修改某条文本，请把它从“originals”文件夹复制到 corrections.ftl 中再修改。要添加语言，请把 originals/en 复制为以该语言命名的文件夹，例如“it”。保存后，游戏会立即显示改动。
language-open-folder = 打开语言文件夹
language-corrections-heading = 把 { $folder } 中的文本复制到这里再修改。它们会替换游戏自带的文本。
language-cannot-use = 无法显示这种语言
language-no-font = 这台电脑没有{ $tag ->
    [ja] 日语
    [zh-CN] 中文
   *[other] 语言 { $tag } 的
}字体，所以游戏以英语显示。{ $system ->
    [windows] 请在 Windows 设置的“语言”中添加该语言的字体，再重新启动游戏。
    [macos] 请安装相应的字体，例如 Noto Sans，再重新启动游戏。
   *[linux] 请安装相应的 Noto 字体（fonts-noto-cjk 或 noto-fonts-cjk 软件包含有日语和中文），再重新启动游戏。
}要继续使用英语，请在“设置”中选择它。
language-gone = 语言 { $tag } 已不存在，游戏将使用系统语言。

language-mistake-at = { $path }，第{ $line }行：{ $problem }
language-mistake-in = { $path }：{ $problem }
language-more-mistakes = 其他错误：{ $count } 处。
language-mistake-syntax = 这里没有写成“名称 = 文本”的形式，或有花括号没有闭合。
language-mistake-unknown-message = 游戏中没有“{ $name }”这条文本。
language-mistake-unknown-argument = 这条文本没有参数 ${ $name }。
language-mistake-twice = “{ $name }”出现了两次。
language-mistake-circle = “{ $name }”引用了自己。
language-mistake-unsupported = 游戏不读取术语、属性、单独的数字或函数，用于序数的 NUMBER 除外。
language-mistake-too-long = 一条文本最多只能有 { $bytes } 字节和 { $brackets } 个左括号。
language-mistake-too-many-files = 只读取前 { $files } 个文件，总共最多 { $size }。
