leaderboards = Rankings
leaderboards-about = As melhores voltas e pilotos nos servidores de { $master }.
leaderboards-failed = Não dá para mostrar os rankings
leaderboards-reverse = { $track }, invertida
leaderboards-item = { $title }: { $detail }
leaderboards-drivers = { $drivers ->
    [0] { $drivers } pilotos
    [one] { $drivers } piloto
   *[other] { $drivers } pilotos
}
leaderboards-empty = Ainda não há ninguém
leaderboards-empty-advice = Complete uma volta em um destes servidores para marcar um tempo. Corra contra outras pessoas em uma sala pública para ter uma nota.
leaderboards-rank = Posição
leaderboards-you = Você

leaderboards-time = Tempo
leaderboards-gap = Diferença
leaderboards-set = Quando
leaderboards-no-time = Você ainda não tem tempo aqui. Vale qualquer volta nestes servidores, menos com corte de caminho, turbo, recuperação ou lastro.
leaderboards-race-ghost = Desafiar fantasma
leaderboards-ghost = A volta de { $name } em { $time }, em um contrarrelógio. Aqui só valem voltas em um servidor.
leaderboards-no-ghost = Nenhuma volta daqui tem fantasma ainda.
leaderboards-ghost-unusable = A comunidade não tem um fantasma desse recorde que funcione nesta versão.

leaderboards-ratings = Notas
leaderboards-ratings-kind = Todas as pistas e carros
leaderboards-rating = Nota
leaderboards-races = Corridas
leaderboards-last-race = Última corrida
leaderboards-no-rating = Você ainda não tem nota. Corra contra outras pessoas em uma sala pública para ter uma.
leaderboards-ratings-about = Vença outras pessoas em uma sala pública para subir sua nota. Ela começa baixa, e sobe mais quando você vence pilotos melhores.
