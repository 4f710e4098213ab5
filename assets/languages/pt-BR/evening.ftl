modes-title = Modos
modes-all = Todos
minutes = Minutos
points-to-reach = Meta
minute-count = { $minutes } min
target-count = até { $points } pontos
track-and-length = { $track }  ·  { $length }

playlist = Playlist
party = Festa
playlist-rounds = Editar
playlist-show = Ver
playlist-about = As rodadas são jogadas nesta ordem, com uma só tabela de pontos e um pódio. Uma vitória vale 25 pontos.
playlist-under-way = Dá para mudar as rodadas que faltam.
playlist-add = Adicionar rodada
playlist-new-party = Sortear outra festa
playlist-up = Subir
playlist-remove = Tirar
playlist-control = { $control }: rodada { $round }

teams = Equipes
teams-switch = Jogar em equipes
teams-balance = Equilibrar por pontos
teams-move = Mover { $name }
team-name = { $team ->
   *[suns] Sóis
    [peaks] Montes
}

vote-call = Abrir votação
vote-title = O que vamos jogar agora?
vote-call-off = Cancelar votação
vote-closes = A opção mais votada começa em { $seconds } s

history = Histórico
history-title = A sessão até agora
history-match = { $mode }  ·  { $track }
history-won-by = Vitória de { $name }
history-is-void = Não vale
history-void = Anular
history-void-match = Anular a partida { $number }
history-void-question = Anular esta partida de { $mode }?
history-void-again = Os pontos dela são retirados, e a rodada é jogada de novo.
history-void-for-good = Os pontos dela são retirados de vez.

chat-line = Mensagem
chat-quick = Mensagens rápidas
chat-more = …
quick-message = { $message ->
   *[nice] Boa!
    [sorry] Foi mal!
    [thanks] Valeu!
    [oops] Opa!
    [good_luck] Boa sorte!
    [good_game] Bom jogo!
    [again] Mais uma!
    [wait] Me esperem!
}
