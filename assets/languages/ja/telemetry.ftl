telemetry = テレメトリー
telemetry-about = 速度、回転数、ギア、ペダルの情報を、OutGauge形式でメーターや振動装置に送ります。受信するプログラムのアドレスとポートを入力してください。
telemetry-address = 送信先
telemetry-error-address = ポート付きのIPアドレスではありません。127.0.0.1:4444のように入力してください。
telemetry-error-port = ポートは1～65535の数字です。
telemetry-error-not-one-device = 1台の機器のアドレスではありません。このコンピューターなら127.0.0.1と入力してください。
telemetry-error-confined = 通信がこのコンピューター内に制限されているため、{ $address }にテレメトリーを送れません。
telemetry-error-send = { $address }にテレメトリーを送れません：{ $cause }。
