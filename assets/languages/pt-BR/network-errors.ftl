refusal-full = A sala está cheia. Tente de novo quando alguém sair.
refusal-password = A senha está faltando ou errada. Peça ao anfitrião.
refusal-kicked = O anfitrião tirou você da sala.
refusal-banned = O anfitrião baniu você desta sala.
refusal-same-player = Outro jogo entrou como o mesmo jogador. Dê a cada jogo sua própria pasta de opções.
refusal-not-hosting = O jogo nesse endereço não tem uma sala aberta. Peça o endereço do anfitrião.
refusal-other-room = Essa sala fechou. Entre de novo para ir à nova sala do anfitrião.
refusal-misbehaved = O anfitrião fechou a conexão, porque este jogo enviou dados demais ou algo ilegível.
refusal-needs-ticket = Esse servidor é de uma comunidade. Escolha “Online” e digite o endereço da comunidade.
refusal-ticket = A comunidade mandou você para um servidor que recusou sua entrada. Tente de novo.
refusal-closing = Esse servidor está desligando. Tente de novo daqui a pouco.
refusal-is-master = Esse é o endereço de uma comunidade. Escolha “Online” e digite-o lá.
refusal-too-many-guesses = Vieram senhas erradas demais de você ou do seu endereço. Tente de novo em um minuto.
refusal-match-closed = Há uma partida em andamento, que não aceita mais jogadores. Tente de novo quando ela acabar.
refusal-address-share = Há jogadores demais da sua rede nesse servidor. Tente de novo quando alguns saírem.

closed-left = Você saiu da sala.
closed-no-answer = Ninguém respondeu nesse endereço. Confira o endereço e a porta, se o anfitrião está no lobby e se o firewall dele deixa o jogo passar.
closed-join-interrupted = O anfitrião parou de responder enquanto você entrava. Tente de novo, ou pergunte quem é o anfitrião agora.
closed-unsendable = O jogo não consegue enviar seus dados ({ $what }): { $cause }
closed-version = O anfitrião usa { $host } e você, { $own }. Vocês precisam da mesma versão.
closed-host-lost = A conexão com a sala caiu e não voltou. Confira sua rede e entre de novo.
closed-host-closed = O servidor fechou a sala.
closed-other-server = O servidor reiniciou com outra identidade. Entre de novo para dar sua senha a ele.
closed-host-misbehaved = O anfitrião enviou algo ilegível, então o jogo saiu da sala.

master-error-no-answer = Ninguém respondeu nesse endereço. Confira o endereço e sua conexão, ou pergunte se a comunidade está online.
master-error-not-a-master = Quem respondeu nesse endereço foi um jogo ou um servidor avulso, não uma comunidade. Confira a porta, ou digite o endereço em “Entrar”.
master-error-other-identity = A comunidade nesse endereço tem outra identidade desde a última vez. Pergunte ao dono se ela foi reinstalada.
master-error-protocol = Essa comunidade usa outra versão do jogo. Você precisa da mesma.
master-error-version = Os servidores de lá usam { $version }. Você precisa da mesma versão.
master-error-not-offered = Nenhum servidor de lá oferece esse tipo de sala. Escolha outro.
master-error-no-such-room = Nenhuma sala tem esse código. Confira o código, e se ainda há alguém na sala.
master-error-room-closed = A sala fechou.
master-error-room-full = Essa sala está cheia. Tente de novo quando alguém sair, ou assista.
master-error-busy = A comunidade está ocupada demais. Tente de novo daqui a pouco.
master-error-server-unreachable = Há uma sala para você, mas o servidor dela não responde. O dono deve conferir a porta UDP.
master-error-banned = Estes servidores baniram você. Se for um engano, fale com o dono.
master-error-wrong-key = A comunidade não aceita a chave deste servidor. Copie a atual do computador que roda “hairpin master”.
master-error-room-unavailable = O servidor dessa sala está desligando ou parou. Tente de novo daqui a pouco, ou escolha outra sala.
master-error-no-archive = A comunidade não consegue ler os rankings agora. Tente mais tarde, ou peça ao dono para ver o registro.
master-error-address-share = Há salas ou jogadores demais da sua rede por lá. Tente de novo quando alguns saírem.

address-error-empty = Digite o endereço do anfitrião, como 192.168.1.20.
address-error-malformed = “{ $typed }” não é um endereço. Digite o que aparece no lobby do anfitrião, como 192.168.1.20.
address-error-port = “{ $typed }” não é uma porta. Uma porta é um número de 1 a 65535.
address-error-unknown = Nenhum computador chamado “{ $name }” foi encontrado. Confira a grafia, ou digite o endereço IP.

listen-error-in-use = A porta { $port } está em uso. Feche o jogo ou servidor que a usa, ou escolha outra porta.
listen-error-forbidden = O sistema não permite a porta { $port }. Escolha outra, de 1024 a 65535.
listen-error-not-ours = { $ip } não é um endereço deste computador. Escolha um que seja.
listen-error-other = Não dá para escutar na porta { $port }: { $source }. Tente outra porta.

code-error = Isso não é um código de sala. Um código tem seis caracteres, como K7M2QX, sem vogais, L, 0 nem 1.
too-large-to-send = { $size } bytes é demais para enviar; o limite é { $limit }
send-unencodable = `{ $name }` não pode passar pela rede: { $cause }
send-queue-full = ainda há mensagens demais a caminho
send-closed = a sala está fechada
not-listed-no-answer = A comunidade não responde. As corridas continuam, e o servidor segue chamando.

internet-advice-off = Pede ao seu roteador para deixar amigos de longe entrarem, pela porta UDP { $port }.
internet-advice-asking = Consultando o roteador…
internet-advice-open = Pela internet, os amigos entram em { $address }.
internet-advice-second-router = Seu roteador está atrás de outro. Se ele for seu, redirecione a porta UDP { $port } nos dois. Se for do provedor, deixe um amigo criar a sala.
internet-advice-not-mapped = Seu roteador não abriu a porta. Nas configurações dele, redirecione a porta UDP { $port } para este computador ou ative o UPnP.
