import-note-ignored-footer = { $line }行目以降のテキストを無視しました。
import-note-skipped = { $count ->
    [1] { $line }行目を飛ばしました：{ $problem }。
   *[other] { $count }件のエラーを飛ばしました。最初は{ $line }行目です：{ $problem }。
}
import-note-skipped-file = 読み込めない「{ $name }」を飛ばしました。
import-note-cut-short-on-line = ファイルが{ $line }行目で切れています。
import-note-cut-short = ファイルが途中で切れています。
import-note-used-only-start = 記録がとても長いため、最初の部分だけを使いました。
import-note-ignored-column = 重複する列「{ $heading }」を無視しました。
import-note-first-receiver = 2台の受信機のうち1台目を使いました。
import-note-second-receiver = 1台目の受信機がオフだったため、2台目を使いました。
import-note-left-out-lines = ほかの線{ $count }本を除きました。
import-note-joined = { $count }本の線を1本につなぎました。
import-note-other-loops = ほかに{ $count }個の周回路を選べます。
import-note-took-lap = 長い線から1周を取り出しました。線の{ $percent }%がこの周上にあります。
import-note-averaged-laps = 記録の{ $percent }%にあたる{ $laps }周を平均しました。
import-note-left-out-loop = { $laps }回走っている{ $metres } mの周回路を除きました。
import-note-dropped-strays = 外れた点を{ $count }個除きました。
import-note-closed-gap = { $metres } mのすき間をつなぎました。
import-note-smoothed-noise = { $metres } mのばらつきをならしました。
import-note-removed-curls = 橋にするには小さすぎる輪を{ $count }個除きました。
import-note-opened-corners = 急すぎるコーナーを{ $count }か所ゆるめました。
import-note-moved-apart = { $count }か所で道どうしを離しました。
import-note-narrowed = { $count }か所で道幅を狭めました（最小{ $metres } m）。
import-note-narrowed-run-off = { $count }か所で道の間のランオフを狭めました。
import-note-limited-widths = 道幅をレースできる範囲に収めました。
import-note-eased-slopes = 急すぎる坂をゆるめました。
import-note-built-bridges = 道が交差する{ $count }か所に橋を架けました。
import-note-moved-ends = 先に余裕を作るため、道の端を{ $count }か所動かしました。
import-note-moved-start = グリッドが直線にくるよう、スタートを{ $metres } m動かしました。
import-note-doubt = コースを確認してください：{ $doubt }。

import-doubt-little-of-recording = この周回路上にあるのは記録の{ $percent }%だけです
import-doubt-laps-apart = 周ごとに{ $metres } mずれていて、うまく重なりません
import-doubt-scatter = ばらつきが{ $metres } mある1周だけでは不正確です
import-doubt-sparse = 点の間隔が{ $metres } mもあり、コーナーの形がわかりません
import-doubt-there-and-back = 記録が同じ道を往復しています
import-doubt-repeats = 同じ道を2回通っていて、1周より長いかもしれません
import-doubt-leaps = 記録が{ $count }か所で飛んでいます
import-doubt-unsupported-bridges = ファイルの高さによると、{ $count }か所の交差に橋がありません
