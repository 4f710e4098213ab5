replays-note = { $count ->
    [one] O mais novo fica salvo. Um mais antigo fica se você o guardar ou se tiver um recorde.
   *[other] Os { $count } mais novos ficam salvos. Um mais antigo fica se você o guardar ou se tiver um recorde.
}
replays-delete-record-warning = { $file } some para sempre. Seu recorde fica, mas o fantasma dele não.
replays-delete-warning = { $file } some para sempre.
replays-item = Replay { $number }
replays-problem = Não dá para ler este arquivo: { $problem }.
replays-watched = Assistido
replays-void = Sem resultado
replays-unfinished = Não terminou
replays-years-ago = { $years ->
    [one] Há { $years } ano
   *[other] Há { $years } anos
}
replays-months-ago = { $months ->
    [one] Há { $months } mês
   *[other] Há { $months } meses
}
replays-days-ago = { $days ->
    [one] Há { $days } dia
   *[other] Há { $days } dias
}
replays-hours-ago = { $hours ->
    [one] Há { $hours } hora
   *[other] Há { $hours } horas
}
replays-minutes-ago = { $minutes ->
    [one] Há { $minutes } minuto
   *[other] Há { $minutes } minutos
}
replays-just-now = Agora mesmo
replays-title = Replays
replays-open = Abrir arquivo
replays-delete-question = Excluir este replay?
replays-delete-yes = Sim, excluir
replays-empty = Toda corrida, treino livre e contrarrelógio é gravado, e vai aparecer aqui.
replays-unreadable = Ilegível
replays-record = Recorde
replays-kept = Guardado
replays-cut-short = Incompleto
replays-share = Para compartilhar, mande este arquivo
replays-watch = Assistir
replays-race-ghost = Desafiar fantasma
replays-stop-keeping = Não guardar
replays-keep = Guardar
replays-delete = Excluir

saved-open-folder = Abrir pasta
saved-picture = Foto salva
saved-picture-copied = Foto copiada. Cole em um chat.
saved-path-copied = Caminho do arquivo copiado. Cole quando um chat ou e-mail perguntar qual arquivo enviar.
saved-folder-failed = A pasta não abriu
saved-folder-failed-why = Não foi possível iniciar um gerenciador de arquivos. A pasta é { $folder }
saved-folder-unseen = Parece que nenhum gerenciador de arquivos abriu. A pasta é { $folder }
saved-folder-gone = { $folder } não existe mais.

viewer-pause = Pausar
viewer-play = Reproduzir
viewer-fly = Voar
viewer-hide = Ocultar
viewer-picture = Foto
viewer-speed = Velocidade
viewer-show-bar = Mostrar a barra
viewer-scrub = Voltar, avançar
viewer-verifying = Verificando
viewer-verified = Verificado
viewer-verified-cut = Verificado até onde vai
viewer-partial = Falta parte da corrida, então não dá para verificar
viewer-other-physics = A física mudou, então não dá mais para verificar
viewer-edited = Ele foi alterado: os tempos não são confiáveis
