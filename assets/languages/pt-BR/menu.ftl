welcome-title = Boas-vindas!
welcome-about = Seus amigos vão reconhecer você pelo nome e pela pintura. Dá para mudar os dois depois, em “Opções”.
welcome-name = Qual é o seu nome?
welcome-name-placeholder = Digite seu nome
welcome-paint = Escolha sua pintura
welcome-go = Vamos lá
welcome-skip = Pular
welcome-invited = Seu convite está pronto. Digite seu nome primeiro, para seu amigo saber quem você é.

menu-start-here = Comece aqui
menu-up-next = A seguir
menu-school-for = { $passed ->
    [0] Aprenda a pilotar em { $lessons } aulas curtas
   *[other] { $passed } de { $lessons } aulas concluídas
}
menu-tour-for = Enfrente os rivais e ganhe sua primeira estrela
menu-tour-next = A seguir: { $event }
menu-count = { $count } / { $most }
menu-resume = Continuar campeonato
menu-resume-for = Rodada { $round } de { $rounds }
menu-quick-for = Direto para a largada
menu-play = Jogar
menu-play-for = Corridas, turnê, contrarrelógio e escola
menu-host = Criar sala
menu-host-for = Abra um jogo para seus amigos
menu-join = Entrar
menu-join-for = O jogo de um amigo, ou uma comunidade
menu-garage = Garagem
menu-garage-for = Seu perfil, replays, pistas e o editor
menu-settings = Opções
menu-quit = Sair
menu-version = v{ $version }
menu-now-racing = Na pista
menu-logo = Hairpin

menu-play-about = Só você, ou até quatro nesta tela.
menu-quick = Corrida rápida
menu-quick-about = Direto para a largada, com o carro e a pista da sua última corrida solo.
menu-solo = Corrida solo
menu-solo-about = Escolha modo, carro e pista, e jogue contra a IA. Até quatro em tela dividida.
menu-tour = Turnê
menu-tour-about = Copas contra rivais, em todas as pistas e modos. As estrelas rendem pinturas e buzinas.
menu-championship = Campeonato
menu-championship-about = Uma série de pistas valendo pontos. É salvo depois de cada rodada.
menu-trial = Contrarrelógio
menu-trial-about = Persiga seu fantasma, o de um amigo e quatro medalhas em cada pista.
menu-school = Escola de pilotos
menu-school-about = Aulas curtas de freada, curvas, derrapagens, saltos e mais.
menu-garage-about = Tudo o que você ganhou, pilotou e criou.
menu-profile = Perfil
menu-profile-about = Suas medalhas, seus recordes e seu placar contra cada amigo.
menu-paint-about = As cores, a estampa, as rodas e o número do seu carro.
menu-replays = Replays
menu-replays-about = Reveja suas corridas, de qualquer carro e qualquer câmera.
menu-create = Criar
menu-create-about = Desenhe sua própria pista e teste na hora, só você ou com amigos.
menu-tracks-about = Suas pistas, a pista do dia, uma surpresa, o código de um amigo ou um mapa real.
menu-import-about = Transforme ruas de verdade, ou o trajeto de uma corrida ou pedalada, em pista.

menu-online = Online
menu-online-about = Corra ou assista nos servidores de uma comunidade. Você precisa do endereço dela.
