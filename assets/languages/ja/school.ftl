school-title = ドライビングスクール
school-passed-count = 合格 { $passed }/{ $count }
school-about = 1分以内のレッスンが8つあり、順番は自由です。最後に、あなたに合うアシストとAIの強さをおすすめします。
school-lesson-number = レッスン { $number }/{ $count }
school-not-tried = 未受講
school-not-passed = 未合格

lesson-name = { $lesson ->
   *[braking] ブレーキ
    [line] ライン取り
    [slide] スライド
    [gravel] グラベル
    [rain] 雨
    [jump] ジャンプ
    [passing] 追い抜き
    [ball] ボール
}
lesson-goal = { $lesson ->
   *[braking] コーンの間に止まろう。
    [line] 各コーナーでコーンの近くを通ろう。
    [slide] 2回のスライドを立て直そう。
    [gravel] 滑る道から出ずに走ろう。
    [rain] ぬれた道から出ずに走ろう。
    [jump] ギャップを越えて水平に着地しよう。
    [passing] 接触せずに3台とも抜こう。
    [ball] ゴールを決めよう。
}
lesson-briefing = { $lesson ->
   *[braking] 全開で走り、ゴール手前のコーンの間に止まります。ブレーキは一度で踏み続けましょう。速いマシンは、思ったより止まれません。
    [line] コーナーは外から入り、内側のコーンの近くを通って、また外へ抜けます。最も内側に寄る所がクリッピングポイントで、このラインが一番速く走れます。
    [slide] 旗の間を通るたびにマシンの後ろが横へ滑ります。アシストは効きません。行きたい方向へハンドルを切り、向きが戻り始めたらすぐ離しましょう。
    [gravel] グラベルは滑りやすく、マシンが外へふくらみます。直線のうちにブレーキをかけ、思うより早めに曲がり始めましょう。
    [rain] ぬれた道では止まるまでの距離がずっと長くなります。直線で早めにブレーキをかけ、出口が見えてから加速しましょう。
    [jump] ジャンプ台には速く、まっすぐ入ります。空中ではブレーキもハンドルも使いません。ブレーキをかけると前が下がります。
    [passing] 後ろに近づいたら早めに横へ出て、間隔を空けて抜きます。相手はラインを変えないので、道の広い側を選びましょう。
    [ball] ボールは当てた所の反対へ飛びます。ボールが自分とゴールの間にくるまで回り込み、まっすぐ突っ込みましょう。
}

school-start = スタート
school-ghost-shows = ゴーストのお手本
school-keys = 操作
school-times = 目標タイム
school-best = 自己ベスト：{ $time }
school-brake-both = ブレーキ（同時押し）

prompt-go = 押して発進
prompt-full-throttle = アクセル全開
prompt-ready-to-brake = ブレーキ用意
prompt-brake = ブレーキ！
prompt-keep-left = 左に寄る
prompt-keep-right = 右に寄る
prompt-turn-left = 左へ曲がる
prompt-turn-right = 右へ曲がる
prompt-accelerate = 加速
prompt-ready-to-slide = ハンドル用意
prompt-catch-left = 左に切る！
prompt-catch-right = 右に切る！
prompt-straighten = まっすぐに
prompt-hands-off = ブレーキ・ハンドル禁止
prompt-pull-out-left = 左へ出る
prompt-pull-out-right = 右へ出る
prompt-hold-line = ラインを保つ
prompt-swing-out-left = 左へ回り込む
prompt-swing-out-right = 右へ回り込む
prompt-shoot = ボールを狙う

school-passed = 合格
school-failed = あと少し
school-new-best = 自己ベスト更新
school-try-again = もう一度
school-next-lesson = 次のレッスン
school-skip-lesson = スキップ
school-watch-ghost = お手本を見る
school-all-lessons = レッスン一覧
school-finish = 成績を見る
school-map-you = あなた
school-map-ghost = ゴースト
school-map-braking = ブレーキ
school-beat-the-ghost = ゴーストと同じか、それ以上の速さでした。ここで教えることはもうありません。
school-behind-the-ghost = ミスのない走りで、ゴーストとの差は{ $seconds }秒でした。
school-too-slow = ミスはありませんが、時間オーバーです。合格タイムは{ $time }です。

mistake-stood-still = 途中で止まってしまいました。
mistake-out-of-time = 時間切れです。
mistake-wrong-way = 逆走してしまいました。
mistake-never-braked = ブレーキをかけませんでした。
mistake-never-braked-for-corner = 第{ $corner }コーナーの前でブレーキをかけませんでした。
mistake-braked-late = ブレーキが{ $distance }遅れました。
mistake-braked-late-for-corner = 第{ $corner }コーナーのブレーキが{ $distance }遅れました。
mistake-braked-too-little = ブレーキは間に合いましたが、弱すぎました。
mistake-braked-too-little-for-corner = 第{ $corner }コーナーのブレーキは間に合いましたが、足りませんでした。
mistake-stopped-short = コーンの{ $distance }手前で止まりました。
mistake-missed-apex = 第{ $corner }コーナーのクリッピングポイントを{ $distance }外しました。
mistake-ran-wide = 第{ $corner }コーナーで外にふくらみました。
mistake-cut-inside = 第{ $corner }コーナーの内側で道を外れました。
mistake-left-the-road = { $side ->
   *[left] { $distance }走った所で、道の左に外れました。
    [right] { $distance }走った所で、道の右に外れました。
}
mistake-spun = スピンしました。
mistake-spun-in-corner = 第{ $corner }コーナーでスピンしました。
mistake-slide-ignored = { $slide }回目のスライドでハンドルを切りませんでした。
mistake-steered-against-slide = { $slide }回目のスライドで逆にハンドルを切りました。
mistake-slide-caught-late = { $slide }回目のスライドへの反応に{ $seconds }秒かかりました。
mistake-slide-overcorrected = { $slide }回目のスライドで長く切りすぎて、反対に振られました。
mistake-fell-short = { $speed } { $unit }で飛び出し、届きませんでした。ゴーストは{ $ghost } { $unit }です。
mistake-landed-nose-first = { $degrees }°傾いて、前から着地しました。
mistake-landed-sideways = { $degrees }°横を向いて着地しました。
mistake-hit-car-ahead = 前のマシンに{ $speed } { $unit }の速度差で追突しました。
mistake-hit-car-alongside = { $side ->
   *[left] 左のマシンに接触しました。
    [right] 右のマシンに接触しました。
}
mistake-still-behind = ゴールの時点でまだ{ $distance }後ろでした。
mistake-missed-ball = ボールから{ $distance }外れました。
mistake-shot-wide = { $side ->
   *[left] ボールの右側に当てたため、ゴールの左に{ $distance }外れました。
    [right] ボールの左側に当てたため、ゴールの右に{ $distance }外れました。
}
mistake-shot-backwards = 反対側から当てたため、ゴールと逆へ飛びました。

tip-keep-going = アクセルを踏み続け、ゴーストについて行きましょう。
tip-brake-sooner = 指示が出たらすぐブレーキをかけ、踏み続けましょう。
tip-brake-longer = 指示が変わるまでブレーキを踏み続けましょう。
tip-brake-later = ブレーキの指示が出るまでアクセルを踏み続けましょう。
tip-aim-for-cones = 外から入り、早めに曲がってコーンを狙いましょう。
tip-turn-sooner = 早めに曲がり、出口が見えるまでアクセルは待ちましょう。
tip-turn-later = 曲がり始めるのをもう少し待ちましょう。
tip-steer-gently = 直線では、ハンドルを小刻みに操作しましょう。
tip-one-thing = ブレーキを終えてから、やさしく曲がりましょう。
tip-catch-slide = { $side ->
   *[left] 前が右を向いたら、すぐ左に切りましょう。
    [right] 前が左を向いたら、すぐ右に切りましょう。
}
tip-be-ready = 旗の所で滑ります。備えておきましょう。
tip-let-go = 向きが戻り始めたら、すぐ離しましょう。
tip-more-speed = ジャンプ台までアクセルを踏み続けましょう。
tip-no-brake-in-air = 空中のブレーキは前が下がります。着地してからかけましょう。
tip-no-steering-in-air = ジャンプ台の前で向きを合わせ、空中ではハンドルを切らないようにしましょう。
tip-pull-out-sooner = 数台分の間があるうちに横へ出ましょう。
tip-leave-room = もっと間隔を空け、しっかり抜いてから戻りましょう。
tip-keep-speed = アクセルを踏んだまま、ハンドルでよけましょう。
tip-slow-to-aim = もっとゆっくり近づき、ボールに正面を向けましょう。
tip-get-behind-ball = ボールが自分とゴールの間にくるまで、大きく回り込みましょう。

loss-braked-early = ゴーストより{ $distance }手前でブレーキをかけました。
loss-braked-early-for-corner = 一番のロスは第{ $corner }コーナーです。ゴーストより{ $distance }手前でブレーキをかけました。
loss-slow-in-corner = 一番のロスは第{ $corner }コーナーです。ゴーストは{ $speed } { $unit }速く曲がります。
loss-off-throttle = アクセルを離した時間が、ゴーストより{ $seconds }秒長くなりました。
loss-touches = ボールに{ $count }回触れました。ゴーストはもっと少ない回数で決めます。
loss-slow-shot = ゴーストのシュートは{ $speed } { $unit }速いです。ブーストを使いましょう。
loss-longer-way = ゴーストより{ $distance }遠回りしました。

advice-title = スクールのアドバイス
advice-after-school = レッスンの結果から、アシストは「{ $aids }」、AIは「{ $level }」がおすすめです。
advice-harder = 3連勝です。「{ $level }」のAIに挑戦してみましょう。
advice-easier = 3回続けて引き離されました。AIを「{ $level }」にすると接戦になります。
advice-fewer-aids = 3連勝です。アシストを「{ $aids }」にしてみましょう。
advice-more-aids = この3レースは苦戦しました。アシストを「{ $aids }」にすると道を外れにくくなります。
advice-use-both = この設定にする
advice-use-level = AI：{ $level }
advice-use-aids = アシスト：{ $aids }
advice-dismiss = 今はしない
advice-in-use = この設定になっています。
