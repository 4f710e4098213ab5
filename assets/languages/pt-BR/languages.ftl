language = Idioma
language-automatic = Automático ({ $name })
language-without-font = { $tag ->
    [ja] Japonês (sem fonte)
    [zh-CN] Chinês (sem fonte)
   *[other] { $tag } (sem fonte)
}
language-translations = Traduções
language-model-translated = Todos os idiomas, menos o inglês, foram traduzidos por um modelo de IA, sem revisão de falantes nativos.
language-how-to-correct = Para corrigir uma mensagem, copie-a da pasta “originals” para corrections.ftl e mude-a lá. Para adicionar um idioma, copie originals/en para uma pasta com o código dele, como “it”. O jogo mostra a mudança assim que você salva.
language-open-folder = Abrir a pasta de idiomas
language-corrections-heading = Copie para cá mensagens de { $folder } e mude-as. Elas substituem as do jogo.
language-cannot-use = Não dá para mostrar este idioma
language-no-font = Este computador não tem fonte para { $tag ->
    [ja] japonês
    [zh-CN] chinês
   *[other] o idioma { $tag }
}, então o jogo está em inglês. { $system ->
    [windows] Adicione as fontes do idioma nas Configurações do Windows, em Idioma, e reinicie o jogo.
    [macos] Instale uma fonte para ele, como a Noto Sans, e reinicie o jogo.
   *[linux] Instale uma fonte Noto para ele (o pacote fonts-noto-cjk ou noto-fonts-cjk tem japonês e chinês) e reinicie o jogo.
} Para continuar em inglês, escolha-o em “Opções”.
language-gone = O idioma { $tag } não existe mais, então o jogo usa o do sistema.

language-mistake-at = { $path }, linha { $line }: { $problem }
language-mistake-in = { $path }: { $problem }
language-more-mistakes = Outros erros: { $count }.
language-mistake-syntax = Isto não está escrito como “nome = texto”, ou há uma chave sem fechar.
language-mistake-unknown-message = O jogo não tem a mensagem “{ $name }”.
language-mistake-unknown-argument = Esta mensagem não recebe ${ $name }.
language-mistake-twice = “{ $name }” aparece duas vezes.
language-mistake-circle = “{ $name }” se refere a si mesma.
language-mistake-unsupported = O jogo não lê termos, atributos, números soltos nem funções, exceto NUMBER para ordinais.
language-mistake-too-long = Uma mensagem pode ter no máximo { $bytes } bytes e { $brackets } chaves ou colchetes de abertura.
language-mistake-too-many-files = Só são lidos os primeiros { $files } arquivos, e { $size } ao todo.
