tracks-search = Buscar
tracks-none-found = Nenhuma pista encontrada.
tracks-unfinished = Inacabada
tracks-by = De { $name }
tracks-yours = Suas
tracks-received = De um anfitrião
tracks-until-you-quit = Não guardada

tracks-rename = Renomear
tracks-rename-title = Renomear a pista
tracks-pick-to-rename = Escolha a pista para renomear
tracks-delete = Excluir
tracks-pick-to-delete = Escolha a pista para excluir
tracks-delete-question = Excluir { $name }?
tracks-delete-about = “Recuperar” a traz de volta enquanto você não sair do jogo. Depois, o arquivo dela fica na pasta tracks/deleted.
tracks-undo-delete = Recuperar
tracks-deleted = Pista excluída: { $name }
tracks-restored = { $name } voltou
tracks-not-renamed = A pista não foi renomeada
tracks-not-deleted = A pista não foi excluída
tracks-not-restored = A pista não foi recuperada
tracks-unchanged-why = Nada mudou: { $cause }.
tracks-file-changed = outro programa mudou o arquivo dela
tracks-bad-name = um nome tem de 1 a 40 caracteres

tracks-day = Pista do dia
tracks-day-about = { $day }. Todos têm a mesma, até a meia-noite UTC.
records-days = Por dia
records-days-about = Em cada pista do dia. Para correr de novo em uma, digite a semente dela em “Surpresa”.
records-day = Dia
records-day-and-seed = { $day } · semente { $seed }

beat-title = Tempo a bater
beat-old = Tempo a bater, com outra física
beat-beaten = Você já bateu
beat-author = Quem criou
beat-who = { $name }, com o { $car }
beat-who-in-reverse = { $name }, com o { $car }, no sentido invertido
beat-name-and-car = { $name } · { $car }
beat-tag = A bater
beat-notice = Você bateu o tempo de { $name }!

save-diverted = Sua pista está em outro arquivo
save-changed-meanwhile = Outro programa ou janela mudou o arquivo dela, que fica como está. Seu trabalho agora é salvo como { $path }.
save-unwritable = Não dá para salvar no lugar de sempre: { $cause }. Nada se perdeu: seu trabalho agora é salvo como { $path }.
save-failed-why = Não dá para gravar em lugar nenhum: { $cause }. O jogo continua tentando, e mantém a pista até você sair. Por segurança, aperte “Enviar” e cole o código em algum lugar.
save-kept-until-quit = A pista { $name } não foi salva. Ela fica em “Pistas” até você sair.
save-status-saved = Salva
save-status-saving = Salvando
save-status-untouched = Salva sozinha
save-status-failed = Não salva: { $cause }
save-name-of-new-track = { $number ->
    [1] Pista de { $name }
   *[other] Pista de { $name } { $number }
}
save-name-of-nobodys-track = Minha pista { $number }
save-name-of-copy = { $number ->
    [1] { $name } cópia
   *[other] { $name } cópia { $number }
}

tracks-shown = Mostrar
tracks-shown-all = Todas
tracks-shown-built-in = Do jogo
tracks-none-yet = Você ainda não tem pistas. Aperte “Criar” para desenhar uma.
tracks-paste = Colar código
tracks-import = Importar mapa
tracks-race = Correr
tracks-host = Criar sala
tracks-beat = Bater o tempo
tracks-edit = Editar
tracks-edit-copy = Editar cópia
tracks-share = Enviar
tracks-keep = Guardar
tracks-landscape = Paisagem
tracks-unfinished-why = Ainda não dá para correr nela: { $cause }. O editor mostra onde.

surprise-title = Surpresa
surprise-about = A mesma semente dá a mesma pista para todos.
surprise-another = Outra
surprise-seed = Semente
surprise-kind = Tipo
surprise-any = Qualquer
surprise-kept = Guardada
surprise-bad-seed = Uma semente é um número inteiro de até 19 dígitos.
surprise-no-track = Esta semente não gera pista. Tente outra.
surprise-no-arena = Só dá para gerar circuitos e sprints.

share-copied = Código copiado
share-about = { $system ->
    [macos] Mande por qualquer chat. Seu amigo copia e cola no menu do Hairpin com Cmd+V, ou com Ctrl+V no PC.
   *[other] Mande por qualquer chat. Seu amigo copia e cola no menu do Hairpin com Ctrl+V.
}
share-length = { $characters } caracteres
share-name-and-time = Ele leva o tempo a bater: { $time }, de { $name } com o { $car }.
share-time = Ele leva o tempo a bater: { $time } com o { $car }.
share-no-time = { $kind ->
   *[circuit] Ainda não há tempo a bater. Dê uma volta completa e limpa na pista como está, no editor ou em um contrarrelógio, e envie de novo.
    [sprint] Ainda não há tempo a bater. Vá da largada à chegada na pista como está, no editor ou em um contrarrelógio, e envie de novo.
}
share-arena = Nada é cronometrado em uma arena, então não há tempo a bater.
share-unfinished = Ainda não dá para correr na pista, então ela abre no editor do seu amigo.
share-long = Alguns chats cortam mensagens tão longas. Mande como arquivo de texto, para seu amigo soltar no jogo.
share-copy-again = Copiar de novo
share-failed = Não há código para esta pista

code-cannot-open = Nenhuma pista foi aberta
code-needs-the-menu = Volte ao menu primeiro, e depois abra o código da pista
code-error-none = Não há código de pista no que você colou. O código de um amigo vai de HPTRACK a HPEND. Um convite pode ser colado no menu, e um endereço, em “Entrar”.
code-error-no-start = O código está incompleto: falta o começo. Copie tudo, de HPTRACK a HPEND.
code-error-no-middle = O código está incompleto: faltam caracteres ({ $characters }). Copie tudo, de HPTRACK a HPEND.
code-error-no-end = O código está incompleto: falta o final. Copie tudo, de HPTRACK a HPEND.
code-error-damaged = O código está danificado: alguns caracteres mudaram. Peça de novo.
code-error-newer = O código precisa de uma versão mais nova do Hairpin.
code-error-too-large = A pista é grande demais para um código. Mande o arquivo dela.
code-error-unusable = A pista do código não pode ser usada: { $cause }.
