results-void-title = Sem resultado
results-title = Resultados
results-nothing-timed = Nada é cronometrado em uma arena.
results-resets = Resgates
results-no-time = Você não marcou tempo
results-first-record = Seu primeiro recorde aqui
results-new-record = Novo recorde  { $gap }
results-gap-to-record = { $gap } do seu recorde
results-void-round = { results-void-race } A rodada terá de ser repetida.
results-void-race = { $length ->
   *[laps] Acabou antes de algum carro ainda na pista fazer metade da distância.
    [match] Acabou antes de chegar à metade.
}
results-next-track = Próxima pista: { $track }
results-next = A seguir: { $track }
results-main-menu = Menu principal
results-podium = Pódio
results-show-table = Ver tabela
results-hide-table = Ocultar tabela
results-ai = IA
results-does-not-count = A corrida não vale
results-no-points = Sem pontos
results-at-this-screen = Nesta tela
results-round-again = Repetir a rodada
results-draw = Empate
results-team-wins = Os { $team } venceram
results-your-team-won = Sua equipe venceu
results-pole = Você larga na frente
results-no-record-with-help = Com turbo, recuperação ou lastro, não há recorde.

standings-champion-wins = { $points ->
    [0] { $name } vence com { $points } pontos
    [one] { $name } vence com { $points } ponto
   *[other] { $name } vence com { $points } pontos
}
standings-after-round = Após a rodada { $round } de { $rounds }
standings-point-count = { $points ->
    [0] { $points } pontos
    [one] { $points } ponto
   *[other] { $points } pontos
}
standings-champion = Título para
standings-next-round = Próxima rodada
standings-change = Carro e regras
standings-rounds = Rodadas
standings-wins = Vitórias
standings-final-table = Tabela final
