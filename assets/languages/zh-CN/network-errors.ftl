refusal-full = 房间已满。请等有人离开后再试。
refusal-password = 没有输入密码或密码错误。请向房主询问。
refusal-kicked = 房主把你移出了房间。
refusal-banned = 房主已禁止你进入这个房间。
refusal-same-player = 另一个游戏以同一玩家的身份加入了。请给每个游戏单独的设置文件夹。
refusal-not-hosting = 该地址上的游戏没有创建房间。请询问房主的地址。
refusal-other-room = 那个房间已关闭。重新加入即可进入房主的新房间。
refusal-misbehaved = 本游戏发送的数据过多或无法读取，房主断开了连接。
refusal-needs-ticket = 该服务器属于一个社区。请选择“在线”，并输入社区的地址。
refusal-ticket = 社区分配的服务器没有让你进入。请重试。
refusal-closing = 该服务器正在关闭。请稍后再试。
refusal-is-master = 这是社区的地址。请选择“在线”，在那里输入。
refusal-too-many-guesses = 你或你的地址输错密码的次数太多。请一分钟后再试。
refusal-match-closed = 比赛正在进行，不再接受玩家。请等结束后再试。
refusal-address-share = 该服务器上来自你所在网络的玩家太多。请等有人离开后再试。

closed-left = 你离开了房间。
closed-no-answer = 该地址无人应答。请检查地址和端口，确认房主在大厅里，且房主的防火墙允许游戏通过。
closed-join-interrupted = 加入途中房主失去了响应。请重试，或问问现在谁是房主。
closed-unsendable = 游戏无法发送 { $what }：{ $cause }
closed-version = 房主的版本是 { $host }，你的是 { $own }。双方需要使用相同的版本。
closed-host-lost = 与房间的连接已断开，且未能恢复。请检查网络，再重新加入。
closed-host-closed = 服务器关闭了房间。
closed-other-server = 服务器已重启，身份也变了。请重新加入，向它提供密码。
closed-host-misbehaved = 房主发来了无法读取的数据，游戏已离开房间。

master-error-no-answer = 该地址无人应答。请检查地址和网络连接，或问问社区是否在线。
master-error-not-a-master = 该地址上应答的是游戏或单个服务器，不是社区。请检查端口，或在“加入”里输入这个地址。
master-error-other-identity = 该地址上的社区身份与上次不同。请问问它的所有者是否重新搭建过。
master-error-protocol = 该社区使用其他版本的游戏。你需要相同的版本。
master-error-version = 那里的服务器版本是 { $version }。你需要相同的版本。
master-error-not-offered = 那里没有服务器提供这种房间。请另选一种。
master-error-no-such-room = 没有这个房间号。请检查号码，并确认房间里还有人。
master-error-room-closed = 房间已关闭。
master-error-room-full = 该房间已满。请等有人离开后再试，或者观战。
master-error-busy = 社区太忙。请稍后再试。
master-error-server-unreachable = 已为你找到房间，但它的服务器没有响应。其所有者应检查 UDP 端口。
master-error-banned = 你已被这些服务器封禁。如有误会，请联系其所有者。
master-error-wrong-key = 社区不接受这台服务器的密钥。请从运行“hairpin master”的电脑上复制当前的密钥。
master-error-room-unavailable = 该房间的服务器正在关闭或已停止。请稍后再试，或另选房间。
master-error-no-archive = 社区暂时无法读取排行榜。请稍后再试，或请其所有者查看日志。
master-error-address-share = 那里来自你所在网络的房间或玩家太多。请等有人离开后再试。

address-error-empty = 请输入房主的地址，例如 192.168.1.20。
address-error-malformed = “{ $typed }”不是地址。请输入房主大厅里显示的地址，例如 192.168.1.20。
address-error-port = “{ $typed }”不是端口。端口是 1 到 65535 之间的数字。
address-error-unknown = 找不到名为“{ $name }”的电脑。请检查拼写，或输入它的 IP 地址。

listen-error-in-use = 端口 { $port } 已被占用。请关闭占用它的游戏或服务器，或另选端口。
listen-error-forbidden = 系统不允许使用端口 { $port }。请在 1024 到 65535 之间另选一个。
listen-error-not-ours = { $ip } 不是这台电脑的地址。请选择本机的地址。
listen-error-other = 无法监听端口 { $port }：{ $source }。请换个端口试试。

code-error = 这不是房间号。房间号有六个字符，例如 K7M2QX，不含元音字母、L、0 和 1。
too-large-to-send = { $size } 字节太大，无法发送；上限为 { $limit }
send-unencodable = `{ $name }` 无法通过网络传输：{ $cause }
send-queue-full = 之前还有太多消息没有送达
send-closed = 房间已关闭
not-listed-no-answer = 社区没有响应。比赛照常进行，服务器会继续尝试连接。

internet-advice-off = 请求路由器开放 UDP 端口 { $port }，让远方的好友加入。
internet-advice-asking = 正在请求路由器…
internet-advice-open = 互联网上的好友通过 { $address } 加入。
internet-advice-second-router = 你的路由器上面还有一级路由器。如果那台也是你的，请在两台上都转发 UDP 端口 { $port }。如果是运营商的，请让好友当房主。
internet-advice-not-mapped = 路由器没有开放端口。请在它的设置里把 UDP 端口 { $port } 转发到这台电脑，或开启 UPnP。
