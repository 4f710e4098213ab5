join-own-track = Pista própria
join-title = Entrar
join-firewall = Se o firewall perguntar sobre o Hairpin, permita.
join-connecting = Conectando
join-password-title = Esta corrida tem senha
join-lan = Jogos na sua rede
join-searching = Procurando jogos
join-searching-advice = Uma corrida aparece aqui assim que alguém da sua rede cria uma sala.
join-not-searching = Sem busca
join-not-searching-advice = O jogo não consegue buscar nesta rede. Digite o endereço do anfitrião.
join-another-version = Outra versão
join-address-title = Convite ou endereço do anfitrião
join-address = Endereço
join-address-advice = Se seu amigo está longe, cole o convite com Ctrl+V. Na mesma casa, escolha o jogo ou digite o endereço que aparece no lobby do anfitrião.

online-opening = Abrindo sua sala
online-finding-room = Procurando a sala { $code }
online-queue-advice = Todos os servidores estão cheios ou offline. Você entra assim que houver vaga.
online-queue-title = Esperando um servidor
online-queue-place = Na fila
online-password-title = Este servidor tem senha
online-password-give = Continuar
online-recent-masters = Comunidades recentes
online-subtitle = Jogue nos servidores de uma comunidade.
online-not-connected = Sem conexão
online-calling = Chamando { $master }
online-connected = Conectado a { $master }
online-title = Online
online-master = Comunidade
online-address = Endereço da comunidade
online-address-placeholder = Nome ou endereço IP
online-quick-about = Entre em uma sala pública com quem estiver lá. No treino livre, você entra e sai quando quiser.
online-quick-title = Jogo rápido
online-private-about = Ela não aparece na lista. Você recebe um código, e só entra quem o conhece.
online-private-title = Nova sala privada
online-code-title = A sala de um amigo
online-code-about = Digite os seis caracteres que aparecem no lobby.
online-code = Código

rooms-summary = { $rooms ->
    [0] { player-count } em { $rooms } salas
    [one] { player-count } em { $rooms } sala
   *[other] { player-count } em { $rooms } salas
}
rooms-join = Entrar em { $code }
rooms-watch = Assistir a { $code }
rooms-own-track = Pista do servidor
rooms-track-open = Pista aberta
rooms-identity-unknown = Desconhecida
rooms-title = Salas públicas
rooms-none = Ainda não há salas públicas
rooms-none-advice = “Jogo rápido” abre uma nova, e o próximo jogador vai para ela.
rooms-calling = Chamando a comunidade
rooms-unreachable = Sem conexão com a comunidade
rooms-no-master = Digite o endereço de uma comunidade
rooms-no-master-advice = Quem cuida da comunidade passa o endereço. Para correr com um amigo, escolha “Criar sala” no menu principal e mande um convite.
rooms-other-identity = Esta comunidade tem outra identidade
rooms-other-identity-advice = Não é a que respondia aqui antes. Ou o dono a reinstalou, ou alguém está respondendo no lugar dela. Pergunte ao dono antes de continuar.
rooms-identity-before = Antes
rooms-identity-now = Agora
rooms-trust = Confiar na nova

reconnecting-leave = Sair
reconnecting-to-server = Reconectando a um servidor
reconnecting = Reconectando
reconnecting-lost-server = Esta sala perdeu o servidor. Ela continua daqui assim que outro tiver espaço.
reconnecting-cut-off = Você perdeu o contato com os outros
reconnecting-cut-off-advice = A rede caiu, ou o anfitrião saiu e seu roteador não deixa mais ninguém passar. Se a conexão voltar, você continua com eles.
reconnecting-no-host = O anfitrião não responde
reconnecting-no-host-advice = O jogo dele fechou ou a rede caiu. Se voltar, você continua de onde estava.
reconnecting-alone = Continuar solo
