refusal-full = ルームが満員です。だれかが退出してから試してください。
refusal-password = パスワードがないか、違っています。ホストに聞いてください。
refusal-kicked = ホストによってルームから外されました。
refusal-banned = ホストによってこのルームへの参加を禁止されています。
refusal-same-player = 別のゲームが同じプレイヤーとして参加しました。ゲームごとに設定フォルダーを分けてください。
refusal-not-hosting = そのアドレスのゲームはホストではありません。ホストのアドレスを聞いてください。
refusal-other-room = そのルームは閉じました。もう一度参加すると、ホストの新しいルームに入れます。
refusal-misbehaved = 送信データが多すぎるか読めなかったため、ホストが接続を切りました。
refusal-needs-ticket = コミュニティのサーバーです。「オンライン」でコミュニティのアドレスを入力してください。
refusal-ticket = コミュニティに案内されたサーバーに入れませんでした。もう一度試してください。
refusal-closing = そのサーバーは終了処理中です。少し待ってから試してください。
refusal-is-master = コミュニティのアドレスです。「オンライン」で入力してください。
refusal-too-many-guesses = あなたか同じアドレスから、パスワードの間違いが続きました。1分後に試してください。
refusal-match-closed = 試合中のため参加できません。終わってから試してください。
refusal-address-share = そのサーバーには、同じネットワークのプレイヤーが多すぎます。だれかが退出してから試してください。

closed-left = ルームから退出しました。
closed-no-answer = そのアドレスは応答しません。アドレスとポート、ホストがロビーにいるか、ホストのファイアウォールがゲームを許可しているかを確認してください。
closed-join-interrupted = 参加の途中でホストの応答がなくなりました。もう一度試すか、今のホストを確認してください。
closed-unsendable = { $what }を送信できません：{ $cause }
closed-version = ホストは{ $host }、あなたは{ $own }です。同じバージョンが必要です。
closed-host-lost = ルームとの接続が切れ、回復しませんでした。ネットワークを確認して、もう一度参加してください。
closed-host-closed = サーバーがルームを閉じました。
closed-other-server = サーバーが別のIDで再起動しました。パスワードを渡すには、もう一度参加してください。
closed-host-misbehaved = ホストから読めないデータが届いたため、ルームから退出しました。

master-error-no-answer = そのアドレスは応答しません。アドレスと接続を確認するか、コミュニティが動いているか聞いてください。
master-error-not-a-master = 応答したのはコミュニティではなく、ゲームか単独のサーバーです。ポートを確認するか、「参加」でアドレスを入力してください。
master-error-other-identity = コミュニティのIDが前回と違います。設定し直したかどうか、運営者に確認してください。
master-error-protocol = そのコミュニティはゲームのバージョンが違います。同じバージョンが必要です。
master-error-version = サーバーは{ $version }です。同じバージョンが必要です。
master-error-not-offered = その種類のルームを開けるサーバーがありません。別のものを選んでください。
master-error-no-such-room = そのコードのルームはありません。コードと、ルームにまだ人がいるかを確認してください。
master-error-room-closed = ルームは閉じました。
master-error-room-full = そのルームは満員です。だれかが退出してから試すか、観戦してください。
master-error-busy = コミュニティが混雑しています。少し待ってから試してください。
master-error-server-unreachable = ルームはありますが、サーバーが応答しません。運営者によるUDPポートの確認が必要です。
master-error-banned = これらのサーバーへの参加を禁止されています。間違いなら運営者に連絡してください。
master-error-wrong-key = コミュニティがこのサーバーのキーを受け付けません。「hairpin master」を動かしているコンピューターから最新のキーをコピーしてください。
master-error-room-unavailable = そのルームのサーバーは終了処理中か停止中です。少し待つか、別のルームを選んでください。
master-error-no-archive = 今はランキングを読み込めません。後で試すか、運営者にログを見てもらってください。
master-error-address-share = 同じネットワークからのルームやプレイヤーが多すぎます。だれかが退出してから試してください。

address-error-empty = ホストのアドレスを入力してください（例：192.168.1.20）。
address-error-malformed = 「{ $typed }」はアドレスではありません。ホストのロビーに表示されたものを入力してください（例：192.168.1.20）。
address-error-port = 「{ $typed }」はポートではありません。ポートは1～65535の数字です。
address-error-unknown = 「{ $name }」というコンピューターが見つかりません。つづりを確認するか、IPアドレスを入力してください。

listen-error-in-use = ポート{ $port }は使用中です。使っているゲームやサーバーを閉じるか、別のポートを選んでください。
listen-error-forbidden = ポート{ $port }はシステムが許可していません。1024～65535から別のものを選んでください。
listen-error-not-ours = { $ip }はこのコンピューターのアドレスではありません。このコンピューターのものを選んでください。
listen-error-other = ポート{ $port }を開けません：{ $source }。別のポートを試してください。

code-error = ルームコードではありません。コードはK7M2QXのような6文字で、母音、L、0、1は含みません。
too-large-to-send = { $size }バイトは大きすぎて送れません（上限は{ $limit }）
send-unencodable = `{ $name }`をネットワークで送れません：{ $cause }
send-queue-full = 送信中のメッセージが多すぎます
send-closed = ルームは閉じています
not-listed-no-answer = コミュニティが応答しません。レースは続き、サーバーは接続を試し続けます。

internet-advice-off = 遠くの友だちをUDPポート{ $port }で通すよう、ルーターに要求します。
internet-advice-asking = ルーターに問い合わせ中…
internet-advice-open = インターネットの友だちは{ $address }で参加できます。
internet-advice-second-router = ルーターの先にもう1台ルーターがあります。自分のものなら、両方でUDPポート{ $port }を転送してください。プロバイダーのものなら、友だちにホストを頼んでください。
internet-advice-not-mapped = ルーターがポートを開きませんでした。ルーターの設定でUDPポート{ $port }をこのコンピューターに転送するか、UPnPをオンにしてください。
