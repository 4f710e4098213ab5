chat-said = { $name }: { $text }
news-joined = { $name } entrou
news-left = { $name } saiu
news-new-host = Agora a sala é de { $name }
news-you-are-host = Agora a sala é sua
news-not-handed-over = { $name } não conseguiu assumir a sala, então ela continua sua
news-moved = A sala foi para outro servidor
news-server-restarted = O servidor reiniciou, e este é o novo lobby dele
news-server-closing = Este servidor está desligando, então a sala vai fechar logo
news-announcement = Uma mensagem do servidor: { $text }
news-minutes-left = { $minutes ->
    [one] Este treino livre acaba em { $minutes } minuto
   *[other] Este treino livre acaba em { $minutes } minutos
}
news-no-own-files = Este servidor só permite as próprias pistas e carros
news-files-too-large = Essas pistas são grandes demais para um servidor. Escolha menos pistas suas
news-cannot-build = Não dá para construir a pista ou o carro do anfitrião, que saiu da seleção
news-too-costly = A partida foi pesada demais para o servidor. Tente menos carros da IA, ou outra pista ou carro
news-files-lost = O anfitrião anterior saiu antes de a pista ou o carro dele chegar
news-voided = O anfitrião anulou uma partida, então ela não vale
news-nobody-drives = Todos estão de fora, então não há ninguém para correr
news-line-not-sent = Essa mensagem não foi enviada: { $cause }
news-choice-not-sent = Não dá para compartilhar essa escolha: { $cause }
news-race-not-sent = Não dá para compartilhar a corrida: { $cause }

room-error-load = Não dá para carregar a corrida: { $cause }. Escolha outra pista ou carro.
room-error-fault = A corrida parou por uma falha do jogo. Comece de novo.
load-error-car-count = ela deve começar com { $least } a { $most } carros
load-error-missing-model = um carro não tem modelo
load-error-unsuited = { $kind ->
   *[circuit] um circuito
    [sprint] um sprint
    [arena] uma arena
} não serve para { $mode ->
   *[race] uma corrida
    [trackday] um treino livre
    [timetrial] um contrarrelógio
    [knockout] uma eliminação
    [stage] uma especial de rali
}
load-error-wrong-hash = o arquivo que o anfitrião enviou não bate com o hash
choice-error-unknown = { $kind ->
   *[track] não há pista nem arquivo com o nome “{ $name }”; as pistas do jogo são { $known }
    [car] não há carro nem arquivo com o nome “{ $name }”; os carros do jogo são { $known }
}
choice-error-unreadable = não dá para ler “{ $name }”: { $cause }
choice-error-faulty = { $kind ->
   *[track] a pista “{ $name }” não pode ser usada: { $cause }
    [car] o carro “{ $name }” não pode ser usado: { $cause }
}
choice-error-awaited = { $kind ->
   *[track] a pista do anfitrião ainda não chegou
    [car] o carro do anfitrião ainda não chegou
}
choice-error-offered = { $kind ->
   *[track] a pista do anfitrião tem { $bytes } bytes, e pode ter de 1 a { $limit }
    [car] o carro do anfitrião tem { $bytes } bytes, e pode ter de 1 a { $limit }
}

replay-error-not-a-replay = não é um replay do Hairpin; escolha um arquivo cujo nome termine em .{ $extension }
replay-error-newer = é de uma versão mais nova do Hairpin; atualize o jogo
replay-error-cut-short = está incompleto; copie de novo
replay-error-damaged = está danificado; copie de novo
recording-error-nothing = nada foi gravado
recording-error-not-a-file = é uma pasta ou um dispositivo, não um arquivo
recording-error-disk-too-slow = o disco não consegue acompanhar a corrida

gpu-error-size = não dá para desenhar { $width }x{ $height } pixels: nesta placa de vídeo, cada lado deve ter de 1 a { $limit }
gpu-error-lost = a placa de vídeo parou de responder ({ $cause }): reinicie o jogo ou atualize o driver de vídeo
