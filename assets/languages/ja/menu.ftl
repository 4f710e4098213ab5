welcome-title = ようこそ！
welcome-about = 名前とペイントが、友だちから見た目印になります。どちらも後から「設定」で変えられます。
welcome-name = お名前は？
welcome-name-placeholder = 名前を入力
welcome-paint = ペイントを選ぼう
welcome-go = はじめる
welcome-skip = スキップ
welcome-invited = 招待状の準備ができました。友だちにわかるよう、先に名前を入力してください。

menu-start-here = まずはここから
menu-up-next = 次はこれ
menu-school-for = { $passed ->
    [0] { $lessons }の短いレッスンで運転を学ぼう
   *[other] { $lessons }レッスン中{ $passed }合格
}
menu-tour-for = ライバルと走って最初のスターを取ろう
menu-tour-next = 次：{ $event }
menu-count = { $count } / { $most }
menu-resume = 選手権の続き
menu-resume-for = ラウンド { $round }/{ $rounds }
menu-quick-for = すぐにスタートラインへ
menu-play = プレイ
menu-play-for = レース、ツアー、タイムトライアル、スクール
menu-host = ホストする
menu-host-for = 友だちが参加できるゲームを開く
menu-join = 参加
menu-join-for = 友だちのゲームやコミュニティのサーバーへ
menu-garage = ガレージ
menu-garage-for = プロフィール、リプレイ、コース、エディター
menu-settings = 設定
menu-quit = 終了
menu-version = v{ $version }
menu-now-racing = レース中
menu-logo = Hairpin

menu-play-about = 1人でも、この画面で4人まででも遊べます。
menu-quick = クイックレース
menu-quick-about = 前回のソロレースのマシンとコースで、すぐにスタートします。
menu-solo = ソロレース
menu-solo-about = モード、マシン、コースを選んでAIと対戦します。画面分割で4人まで遊べます。
menu-tour = ツアー
menu-tour-about = 全コースと全モードを巡り、ライバルとカップを競います。スターでペイントやホーンが手に入ります。
menu-championship = 選手権
menu-championship-about = 複数のコースでポイントを競います。ラウンドごとに保存されます。
menu-trial = タイムトライアル
menu-trial-about = 自分や友だちのゴーストと競い、各コース4つのメダルを目指します。
menu-school = ドライビングスクール
menu-school-about = ブレーキ、コーナー、ドリフト、ジャンプなどの短いレッスンです。
menu-garage-about = 勝ち取ったもの、走った記録、作ったものがここにあります。
menu-profile = プロフィール
menu-profile-about = メダルとレコード、友だちごとの対戦成績です。
menu-paint-about = マシンの色、模様、ホイール、ナンバーを選びます。
menu-replays = リプレイ
menu-replays-about = これまでのレースを、好きなマシンとカメラで見返せます。
menu-create = 作る
menu-create-about = 自分のコースを描いてすぐに走れます。友だちと一緒にも作れます。
menu-tracks-about = 自分のコース、今日のコース、おまかせ、友だちのコード、本物の地図から選べます。
menu-import-about = 本物の道や、ランニング・サイクリングの記録をコースにします。

menu-online = オンライン
menu-online-about = コミュニティのサーバーでレースや観戦ができます。アドレスが必要です。
