tracks-search = 検索
tracks-none-found = 一致するコースがありません。
tracks-unfinished = 未完成
tracks-by = 作者：{ $name }
tracks-yours = 自作
tracks-received = ホストから
tracks-until-you-quit = 未保存

tracks-rename = 名前を変更
tracks-rename-title = コース名の変更
tracks-pick-to-rename = 名前を変えるコースを選択
tracks-delete = 削除
tracks-pick-to-delete = 削除するコースを選択
tracks-delete-question = 「{ $name }」を削除しますか？
tracks-delete-about = ゲームを終了するまでは「削除を取り消す」で戻せます。その後、ファイルはtracks/deletedフォルダーに残ります。
tracks-undo-delete = 削除を取り消す
tracks-deleted = 「{ $name }」を削除しました
tracks-restored = 「{ $name }」を戻しました
tracks-not-renamed = 名前を変更できませんでした
tracks-not-deleted = コースを削除できませんでした
tracks-not-restored = コースを戻せませんでした
tracks-unchanged-why = 何も変更していません：{ $cause }。
tracks-file-changed = 別のプログラムがファイルを変更しました
tracks-bad-name = 名前は1～40文字にしてください

tracks-day = 今日のコース
tracks-day-about = { $day }。UTCの0時まで、みんな同じコースです。
records-days = 日別
records-days-about = 「今日のコース」の記録です。もう一度走るには、「おまかせ」にシードを入力します。
records-day = 日付
records-day-and-seed = { $day } · シード { $seed }

beat-title = 目標タイム
beat-old = 目標タイム（別の物理演算で記録）
beat-beaten = クリア済み
beat-author = 作者
beat-who = { $name }（{ $car }）
beat-who-in-reverse = { $name }（{ $car }、リバース）
beat-name-and-car = { $name } · { $car }
beat-tag = 挑戦
beat-notice = { $name }のタイムを破りました！

save-diverted = コースを別のファイルに保存しました
save-changed-meanwhile = 別のプログラムかウィンドウがファイルを変更したため、そちらはそのまま残します。作業内容は{ $path }に保存しました。
save-unwritable = いつもの場所に保存できません：{ $cause }。作業内容は{ $path }に保存したので、失われていません。
save-failed-why = どこにも書き込めません：{ $cause }。保存は試し続け、ゲームを終了するまでコースは残ります。念のため「共有」を押し、コードをどこかに貼り付けておいてください。
save-kept-until-quit = 「{ $name }」は保存されていません。ゲームを終了するまでは「コース」にあります。
save-status-saved = 保存済み
save-status-saving = 保存中
save-status-untouched = 自動保存
save-status-failed = 未保存：{ $cause }
save-name-of-new-track = { $number ->
    [1] { $name }のコース
   *[other] { $name }のコース { $number }
}
save-name-of-nobodys-track = マイコース { $number }
save-name-of-copy = { $number ->
    [1] { $name }のコピー
   *[other] { $name }のコピー { $number }
}

tracks-shown = 表示
tracks-shown-all = すべて
tracks-shown-built-in = 収録
tracks-none-yet = 自作コースはまだありません。「作る」で描いてみましょう。
tracks-paste = コードを貼り付け
tracks-import = 地図をインポート
tracks-race = レース
tracks-host = ホストする
tracks-beat = タイムに挑戦
tracks-edit = 編集
tracks-edit-copy = コピーを編集
tracks-share = 共有
tracks-keep = 保存
tracks-landscape = 景色
tracks-unfinished-why = まだレースできません：{ $cause }。場所はエディターで確認できます。

surprise-title = おまかせ
surprise-about = シードが同じなら、だれでも同じコースになります。
surprise-another = 別のコース
surprise-seed = シード
surprise-kind = 種類
surprise-any = どれでも
surprise-kept = 保存済み
surprise-bad-seed = シードは19桁までの整数です。
surprise-no-track = このシードではコースができません。別のものを試してください。
surprise-no-arena = 生成できるのはサーキットとスプリントだけです。

share-copied = コードをコピーしました
share-about = { $system ->
    [macos] チャットなどで送ってください。友だちはそれをコピーし、HairpinのメニューでCmd+V（PCではCtrl+V）で貼り付けます。
   *[other] チャットなどで送ってください。友だちはそれをコピーし、HairpinのメニューでCtrl+Vで貼り付けます。
}
share-length = { $characters }文字
share-name-and-time = 目標タイム付きです：{ $time }（{ $name }、{ $car }）。
share-time = 目標タイム付きです：{ $time }（{ $car }）。
share-no-time = { $kind ->
   *[circuit] 目標タイムはまだありません。エディターかタイムトライアルで今のコースをミスなく1周してから、もう一度共有してください。
    [sprint] 目標タイムはまだありません。エディターかタイムトライアルで今のコースを完走してから、もう一度共有してください。
}
share-arena = アリーナではタイムを計らないため、目標タイムはありません。
share-unfinished = まだレースできないコースのため、友だちの側ではエディターで開きます。
share-long = これほど長いと途中で切れるチャットもあります。テキストファイルで送り、友だちにゲームへドロップしてもらってください。
share-copy-again = もう一度コピー
share-failed = このコースのコードは作れません

code-cannot-open = コースを開けませんでした
code-needs-the-menu = メニューに戻ってから、コースのコードを開いてください
code-error-none = 貼り付けた内容にコースのコードがありません。コードはHPTRACKからHPENDまでです。招待状はメニューに、アドレスは「参加」に貼り付けられます。
code-error-no-start = コードの先頭が欠けています。HPTRACKからHPENDまで全部コピーしてください。
code-error-no-middle = コードが{ $characters }文字欠けています。HPTRACKからHPENDまで全部コピーしてください。
code-error-no-end = コードの末尾が欠けています。HPTRACKからHPENDまで全部コピーしてください。
code-error-damaged = コードの一部の文字が変わっています。もう一度送ってもらってください。
code-error-newer = このコードには新しいバージョンのHairpinが必要です。
code-error-too-large = コースが大きすぎてコードにできません。ファイルを送ってください。
code-error-unusable = コードのコースは使えません：{ $cause }。
