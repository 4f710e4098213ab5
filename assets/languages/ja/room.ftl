chat-said = { $name }：{ $text }
news-joined = { $name }が参加しました
news-left = { $name }が退出しました
news-new-host = { $name }がホストになりました
news-you-are-host = あなたがホストになりました
news-not-handed-over = { $name }が引き継げなかったため、ホストはあなたのままです
news-moved = ルームが別のサーバーに移りました
news-server-restarted = サーバーが再起動しました。ここは新しいロビーです
news-server-closing = サーバーが終了するため、まもなくルームが閉じます
news-announcement = このサーバーの運営者からのお知らせメッセージ：{ $text }
news-minutes-left = 走行会はあと{ $minutes }分で終了します
news-no-own-files = このサーバーでは、サーバーのコースとマシンだけが使えます
news-files-too-large = コースがサーバーには大きすぎます。自作コースを減らしてください
news-cannot-build = ホストのコースかマシンを作れなかったため、外しました
news-too-costly = サーバーの負荷が高すぎました。AIを減らすか、別のコースやマシンを試してください
news-files-lost = コースやマシンが届く前に、前のホストが退出しました
news-voided = ホストが試合を取り消したため、無効になりました
news-nobody-drives = 全員が休みのため、走る人がいません
news-line-not-sent = メッセージを送れませんでした：{ $cause }
news-choice-not-sent = 選んだ内容を共有できません：{ $cause }
news-race-not-sent = レースを共有できません：{ $cause }

room-error-load = レースを読み込めません：{ $cause }。別のコースかマシンを選んでください。
room-error-fault = ゲームの不具合でレースが止まりました。もう一度開始してください。
load-error-car-count = 開始には{ $least }～{ $most }台が必要です
load-error-missing-model = モデルのないマシンがあります
load-error-unsuited = { $kind ->
   *[circuit] サーキット
    [sprint] スプリント
    [arena] アリーナ
}は{ $mode ->
   *[race] レース
    [trackday] 走行会
    [timetrial] タイムトライアル
    [knockout] ノックアウト
    [stage] ラリー
}には使えません
load-error-wrong-hash = ホストから届いたファイルのハッシュが一致しません
choice-error-unknown = { $kind ->
   *[track] 「{ $name }」というコースやファイルはありません。収録コースは{ $known }です
    [car] 「{ $name }」というマシンやファイルはありません。収録マシンは{ $known }です
}
choice-error-unreadable = 「{ $name }」を読み込めません：{ $cause }
choice-error-faulty = { $kind ->
   *[track] コース「{ $name }」は使えません：{ $cause }
    [car] マシン「{ $name }」は使えません：{ $cause }
}
choice-error-awaited = { $kind ->
   *[track] ホストのコースがまだ届いていません
    [car] ホストのマシンがまだ届いていません
}
choice-error-offered = { $kind ->
   *[track] ホストのコースは{ $bytes }バイトですが、使えるのは1～{ $limit }バイトです
    [car] ホストのマシンは{ $bytes }バイトですが、使えるのは1～{ $limit }バイトです
}

replay-error-not-a-replay = Hairpinのリプレイではありません。名前が.{ $extension }で終わるファイルを選んでください
replay-error-newer = 新しいバージョンのHairpinのものです。ゲームを更新してください
replay-error-cut-short = 途中で切れています。コピーし直してください
replay-error-damaged = 壊れています。コピーし直してください
recording-error-nothing = 何も記録されていません
recording-error-not-a-file = ファイルではなく、フォルダーかデバイスです
recording-error-disk-too-slow = ディスクの書き込みがレースに追いつきません

gpu-error-size = { $width }x{ $height }ピクセルは描画できません。このGPUでは各辺を1～{ $limit }にしてください
gpu-error-lost = GPUが応答しなくなりました（{ $cause }）。ゲームを再起動するか、グラフィックドライバーを更新してください
