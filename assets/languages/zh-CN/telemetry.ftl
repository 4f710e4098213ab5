telemetry = 遥测
telemetry-about = 以 OutGauge 格式，把车速、转速、挡位和踏板数据发给仪表盘或震动器。请输入该程序监听的地址和端口。
telemetry-address = 发送到
telemetry-error-address = 这不是带端口的 IP 地址。请输入类似 127.0.0.1:4444 的地址。
telemetry-error-port = 端口是 1 到 65535 之间的数字。
telemetry-error-not-one-device = 这不是单个设备的地址。发给这台电脑请输入 127.0.0.1。
telemetry-error-confined = 本游戏的所有流量都限制在这台电脑上，无法向 { $address } 发送遥测数据。
telemetry-error-send = 无法向 { $address } 发送遥测数据：{ $cause }。
