content-too-large = o arquivo tem { $bytes } bytes, e o máximo é { $limit }
content-too-deep = linha { $line }: há mais de { $limit } níveis aninhados; procure um colchete ou uma vírgula faltando
content-missing-comma = linha { $line }: falta uma vírgula no final
content-syntax = linha { $line }: { $problem }
content-key = linha { $line }: `{ $key }` { $problem }
content-root = linha { $line }: o arquivo { $problem }
content-place = perto do ponto { $point } (x { $x }, z { $z }): { $problem }
content-lap-length = uma volta tem { $length } m, e deve ter de { $shortest } a { $longest } m
content-in-path = no caminho { $path }, { $problem }
content-no-shape = a pista não tem um formato utilizável: { $message }

content-key-missing = está faltando
content-key-missing-format = está faltando; comece o arquivo com `format = 1`
content-key-newer-format = não é { $newest }: este arquivo precisa de uma versão mais nova do Hairpin
content-key-needs-format = precisa de `format = { $format }` no início do arquivo
content-key-not-with = não pode estar no mesmo ponto que `{ $other }`
content-key-too-many = pode ter no máximo { $most } itens, e este passa do limite
content-key-too-many-props = pode colocar { $most } ao todo, e o de x { $x }, z { $z } passa do limite
content-key-crowded-props = pode colocar { $most } em um quadrado de { $size } m, e o de x { $x }, z { $z } passa do limite
content-key-cannot-stack = deve ser 1, pois só fardos, barris e caixotes podem ser empilhados
content-key-twice = aparece duas vezes
content-key-unknown = não é uma chave válida aqui; as chaves são { $keys }
content-key-must-be = deve ser { $expected }
content-key-quoted = deve ser { $expected }, sem aspas
content-key-not-a-table = { $count ->
    [0] deve conter uma tabela
   *[other] deve conter uma tabela com { $keys }
}
content-key-not-rising = deve aumentar de cada item para o seguinte
content-key-gears-not-falling = deve diminuir de cada marcha para a seguinte
content-key-not-as-long-as = deve ter tantos itens quanto `{ $other }`, que tem { $count }
content-key-backslash = tem uma barra invertida que foi lida como escape; escreva / nos caminhos
content-key-unreadable = não pode ser lido: { $cause }
content-key-unusable = não pode ser usado: { $cause }

content-expected-number = um número
content-expected-smaller-number = um número menor
content-expected-number-in = um número de { $least } a { $most }
content-expected-whole-number = um número inteiro
content-expected-unsigned = um número inteiro, 0 ou maior
content-expected-whole-number-in = um número inteiro de { $least } a { $most }
content-expected-boolean = true ou false
content-expected-text = um texto, entre aspas
content-expected-line = uma linha de { $least } a { $most } caracteres, entre aspas
content-expected-list = uma lista, entre [ ]
content-expected-list-of = { $count ->
    [one] uma lista de { $count } item
   *[other] uma lista de { $count } itens
}
content-expected-list-in = uma lista de { $least } a { $most } itens
content-expected-one-of = um destes valores: { $words }

content-with-advice = { $message }; { $advice }

content-advice-backslash = escreva / nos caminhos, ou \\ para uma barra invertida
content-advice-decimal-comma = escreva os decimais com ponto, como em 1.5
content-advice-curly-quotes = use aspas retas "
content-advice-code-fence = remova as linhas ```, que vieram com o texto colado
content-advice-no-break-space = a linha tem um espaço inseparável, então digite os espaços de novo
content-advice-unit = se for um número, tire a unidade

content-road-repeated-point = ele repete o ponto anterior (a volta se fecha sozinha); remova um dos dois
content-road-corners-overlap = arredondar as curvas daqui até o ponto { $next } exige { $needed } m, mas elas estão a { $apart } m; use um raio menor
content-road-too-tight = a curva é fechada demais: em uma estrada de { $width } m de largura, use um raio de { $radius } m ou mais
content-road-too-steep = a estrada é íngreme demais: neste piso, ela pode subir no máximo { $percent }%
content-road-sharp-crest = a lombada ou a baixada é brusca demais; distribua a mudança de altura por um trecho maior
content-road-sudden-banking = a inclinação muda mais de 1° por metro; afaste os pontos
content-road-sudden-width = a largura muda muito de repente; afaste os pontos
content-road-stunt-needs-straight = um vão ou um loop precisa de { $length } m de estrada reta e plana em volta do seu ponto
content-road-wall-ride-needs-arc = um paredão precisa de uma curva com `radius`, cujo arco tenha pelo menos { $length } m
content-road-stunt-too-near = a acrobacia está perto demais do grid, do fim da estrada, de um túnel ou de outra acrobacia; afaste-a
content-road-too-much-land = a esta altura, a pista tem mais de { $limit } km² de terreno; encurte a estrada ou diminua `reach`
content-road-arena-too-large = a esta altura, a borda da arena passa de { $limit } m
content-road-knot = trechos demais se encontram aqui
content-road-runs-into-itself = a estrada bate nela mesma perto do ponto { $other }; afaste os dois trechos { $apart } m, de centro a centro, ou erga um { $headroom } m acima do outro para fazer uma ponte

content-text-too-large = ele tem mais de { $size }
content-text-not-unicode = a linha { $line } não é texto Unicode; salve o arquivo como UTF-8

content-edit-no-such-point = esse ponto não está na pista
content-edit-id-in-use = esse ponto já está na pista
content-edit-no-such-item = esse item não está na pista
content-edit-item-id-in-use = esse item já está na pista
content-edit-misfit = essa mudança não serve nesta pista
content-edit-scattered-paths = os caminhos só podem ser editados quando os pontos de cada um estiverem logo abaixo dele no arquivo
content-edit-point-count = uma pista deve ter de { $least } a { $most } pontos
content-edit-too-much-at-once = são mudanças demais de uma vez ao construir em grupo
content-edit-changed-since = outra pessoa mudou isso depois
content-edit-not-allowed = o anfitrião não deixou você editar
content-edit-key = `{ $key }` { $problem }
