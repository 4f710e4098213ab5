language = 言語
language-automatic = 自動（{ $name }）
language-without-font = { $tag ->
    [ja] 日本語（フォントなし）
    [zh-CN] 中国語（フォントなし）
   *[other] { $tag }（フォントなし）
}
language-translations = 翻訳
language-model-translated = 英語以外はすべてAIモデルによる翻訳で、母語話者の確認は受けていません。
language-how-to-correct = メッセージを直すには、「originals」フォルダーからcorrections.ftlにコピーして書き換えます。言語を追加するには、originals/enを「it」のような言語名のフォルダーにコピーします。保存するとすぐゲームに反映されます。
language-open-folder = 言語フォルダーを開く
language-corrections-heading = { $folder }からここにメッセージをコピーして書き換えてください。ゲームのメッセージと置き換わります。
language-cannot-use = この言語は表示できません
language-no-font = このコンピューターには{ $tag ->
    [ja] 日本語
    [zh-CN] 中国語
   *[other] 言語{ $tag }
}のフォントがないため、英語で表示します。{ $system ->
    [windows] Windowsの設定の「言語」でフォントを追加し、ゲームを再起動してください。
    [macos] Noto Sansなどのフォントをインストールし、ゲームを再起動してください。
   *[linux] Notoフォント（日本語と中国語はパッケージfonts-noto-cjkかnoto-fonts-cjk）をインストールし、ゲームを再起動してください。
}英語のままにするには、「設定」で英語を選んでください。
language-gone = 言語{ $tag }がなくなったため、システムの言語を使います。

language-mistake-at = { $path }の{ $line }行目：{ $problem }
language-mistake-in = { $path }：{ $problem }
language-more-mistakes = ほかの誤り：{ $count }件。
language-mistake-syntax = 「名前 = テキスト」の形になっていないか、波かっこが閉じていません。
language-mistake-unknown-message = 「{ $name }」というメッセージはありません。
language-mistake-unknown-argument = このメッセージに${ $name }は渡されません。
language-mistake-twice = 「{ $name }」が2回あります。
language-mistake-circle = 「{ $name }」が自分自身を参照しています。
language-mistake-unsupported = ターム、属性、数値リテラル、関数は使えません（序数のNUMBERを除く）。
language-mistake-too-long = メッセージは{ $bytes }バイトまで、開きかっこは{ $brackets }個までです。
language-mistake-too-many-files = 読み込むのは最初の{ $files }ファイル、合計{ $size }までです。
