storage-contents = { $name ->
    [records] ベストラップ
    [profile] 成績
   *[settings] 設定
}
storage-unreadable = { $path }を読み込めません：{ $cause }。このファイルはそのまま残し、直すか削除するまで、新しい{ storage-contents }は隣の別ファイルに保存します。
storage-unreadable-no-spare = { $path }を読み込めません：{ $cause }。このファイルはそのまま残します。直すか削除するまで、新しい{ storage-contents }は保存されません。
storage-unwritable = { $path }に書き込めません：{ $cause }。元のファイルは無事ですが、新しい{ storage-contents }はゲームを終了すると消えます。
storage-warning = { $path }：{ $warning }。
storage-unknown-car = 「{ $id }」というマシンはありません。使えるマシン：{ $known }

storage-cut-short = 空か、途中で切れています
storage-would-be-too-large = サイズが{ $mib } MiBを超えてしまいます
storage-writer-stopped = 書き込みが止まりました

storage-not-a-file = ファイルではなく、フォルダーかデバイスです
storage-folder-full = フォルダーにすでに{ $limit }個のファイルがあります。いくつか削除してください
