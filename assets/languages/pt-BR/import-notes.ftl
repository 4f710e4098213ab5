import-note-ignored-footer = Texto ignorado a partir da linha { $line }.
import-note-skipped = { $count ->
    [1] Linha { $line } ignorada: { $problem }.
   *[other] { $count } erros ignorados, o primeiro na linha { $line }: { $problem }.
}
import-note-skipped-file = Arquivo “{ $name }” ignorado, pois não pôde ser lido.
import-note-cut-short-on-line = O arquivo é interrompido na linha { $line }.
import-note-cut-short = O arquivo é interrompido antes do fim.
import-note-used-only-start = Só foi usado o começo de uma gravação muito longa.
import-note-ignored-column = Coluna “{ $heading }” ignorada, pois está repetida.
import-note-first-receiver = Foi usado o primeiro de dois receptores.
import-note-second-receiver = Foi usado o segundo receptor, pois o primeiro estava desligado.
import-note-left-out-lines = { $count ->
    [one] { $count } outra linha ficou de fora.
   *[other] { $count } outras linhas ficaram de fora.
}
import-note-joined = { $count } linhas unidas em uma só.
import-note-other-loops = { $count ->
    [one] O arquivo tem mais { $count } percurso para escolher.
   *[other] O arquivo tem mais { $count } percursos para escolher.
}
import-note-took-lap = Volta tirada de uma linha mais longa, que coincide com ela em { $percent }%.
import-note-averaged-laps = Média de { $laps } voltas, que são { $percent }% da gravação.
import-note-left-out-loop = { $laps ->
    [one] Ficou de fora um percurso de { $metres } m, feito { $laps } vez.
   *[other] Ficou de fora um percurso de { $metres } m, feito { $laps } vezes.
}
import-note-dropped-strays = { $count ->
    [one] { $count } ponto solto removido.
   *[other] { $count } pontos soltos removidos.
}
import-note-closed-gap = Vão de { $metres } m fechado.
import-note-smoothed-noise = Dispersão de { $metres } m suavizada.
import-note-removed-curls = { $count ->
    [one] { $count } laço removido, pequeno demais para uma ponte.
   *[other] { $count } laços removidos, pequenos demais para uma ponte.
}
import-note-opened-corners = { $count ->
    [one] { $count } curva fechada demais foi aberta.
   *[other] { $count } curvas fechadas demais foram abertas.
}
import-note-moved-apart = { $count ->
    [one] Dois trechos afastados em { $count } lugar.
   *[other] Dois trechos afastados em { $count } lugares.
}
import-note-narrowed = { $count ->
    [one] Estrada estreitada em { $count } lugar, até { $metres } m.
   *[other] Estrada estreitada em { $count } lugares, até { $metres } m.
}
import-note-narrowed-run-off = { $count ->
    [one] Área de escape reduzida entre dois trechos em { $count } lugar.
   *[other] Área de escape reduzida entre dois trechos em { $count } lugares.
}
import-note-limited-widths = Larguras do arquivo limitadas ao que dá para correr.
import-note-eased-slopes = Ladeiras íngremes demais suavizadas.
import-note-built-bridges = { $count ->
    [one] { $count } ponte construída onde a estrada se cruza.
   *[other] { $count } pontes construídas onde a estrada se cruza.
}
import-note-moved-ends = { $count ->
    [one] { $count } ponta da estrada movida, para deixar espaço depois dela.
   *[other] { $count } pontas da estrada movidas, para deixar espaço depois delas.
}
import-note-moved-start = Largada movida { $metres } m, para o grid ficar em uma reta.
import-note-doubt = Confira a pista: { $doubt }.

import-doubt-little-of-recording = só { $percent }% da gravação está neste percurso
import-doubt-laps-apart = as voltas ficam a { $metres } m umas das outras, longe demais para coincidir bem
import-doubt-scatter = uma só volta com { $metres } m de dispersão é imprecisa demais
import-doubt-sparse = os pontos ficam a { $metres } m uns dos outros, longe demais para mostrar as curvas
import-doubt-there-and-back = a gravação vai e volta pela mesma estrada
import-doubt-repeats = ela passa duas vezes pela mesma estrada, e pode ser mais de uma volta
import-doubt-leaps = { $count ->
    [one] a gravação pula parte da estrada em { $count } lugar
   *[other] a gravação pula parte da estrada em { $count } lugares
}
import-doubt-unsupported-bridges = { $count ->
    [one] as alturas do arquivo não mostram ponte em { $count } cruzamento
   *[other] as alturas do arquivo não mostram ponte em { $count } cruzamentos
}
