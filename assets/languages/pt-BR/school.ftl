school-title = Escola de pilotos
school-passed-count = { $passed } de { $count } concluídas
school-about = Oito aulas de menos de um minuto, na ordem que quiser. No final, a escola sugere assistências e rivais na sua medida.
school-lesson-number = Aula { $number } de { $count }
school-not-tried = Nova
school-not-passed = Não concluída

lesson-name = { $lesson ->
   *[braking] Freada
    [line] Traçado
    [slide] Derrapagem
    [gravel] Cascalho
    [rain] Chuva
    [jump] Salto
    [passing] Ultrapassagem
    [ball] A bola
}
lesson-goal = { $lesson ->
   *[braking] Pare entre os cones.
    [line] Passe perto dos cones em cada curva.
    [slide] Controle as duas derrapagens.
    [gravel] Não saia do cascalho.
    [rain] Não saia da pista molhada.
    [jump] Salte o vão e pouse reto.
    [passing] Passe os três carros sem encostar.
    [ball] Faça um gol.
}
lesson-briefing = { $lesson ->
   *[braking] Acelere tudo e pare entre os cones, antes da linha de chegada. Freie uma vez só e segure: um carro rápido precisa de mais espaço do que você pensa.
    [line] Comece cada curva por fora, passe perto dos cones por dentro e deixe o carro abrir de novo. Esse ponto mais próximo é a tangência, e esse traçado é o mais rápido.
    [slide] Em cada par de bandeiras, a traseira do carro leva um empurrão, e nenhuma assistência vai corrigir. Vire para onde você quer ir, e solte assim que o carro voltar.
    [gravel] O cascalho tem pouca aderência, então o carro escorrega para fora. Freie ainda em linha reta, e vire mais cedo do que parece certo.
    [rain] No molhado, o carro precisa de muito mais espaço para parar. Freie cedo e em linha reta, e espere a curva abrir para acelerar.
    [jump] Pegue a rampa rápido e reto. No ar, não mexa no freio nem na direção: frear abaixa a frente.
    [passing] Chegue atrás de cada carro, saia para o lado a tempo e deixe espaço ao passar. Eles mantêm o traçado, então escolha o lado com mais pista.
    [ball] A bola vai para o lado oposto de onde você bate. Abra até ela ficar entre você e o gol, e vá direto nela.
}

school-start = Começar
school-ghost-shows = O fantasma mostra como
school-keys = Seus controles
school-times = Tempos a bater
school-best = Seu recorde: { $time }
school-brake-both = Frear (as duas juntas)

prompt-go = Segure para andar
prompt-full-throttle = Pé embaixo
prompt-ready-to-brake = Prepare o freio
prompt-brake = Freie!
prompt-keep-left = Fique à esquerda
prompt-keep-right = Fique à direita
prompt-turn-left = Vire à esquerda
prompt-turn-right = Vire à direita
prompt-accelerate = Acelere
prompt-ready-to-slide = Prepare-se para virar
prompt-catch-left = Para a esquerda!
prompt-catch-right = Para a direita!
prompt-straighten = Endireite
prompt-hands-off = Sem frear nem virar
prompt-pull-out-left = Passe pela esquerda
prompt-pull-out-right = Passe pela direita
prompt-hold-line = Mantenha o traçado
prompt-swing-out-left = Abra à esquerda
prompt-swing-out-right = Abra à direita
prompt-shoot = Mire na bola

school-passed = Passou
school-failed = Ainda não
school-new-best = Seu melhor até agora
school-try-again = Tentar de novo
school-next-lesson = Próxima aula
school-skip-lesson = Pular esta aula
school-watch-ghost = Ver o fantasma
school-all-lessons = Todas as aulas
school-finish = Ver como você foi
school-map-you = Você
school-map-ghost = Fantasma
school-map-braking = Freada
school-beat-the-ghost = Você igualou ou superou o fantasma. Não há mais nada para ensinar aqui.
school-behind-the-ghost = Sem erros, a { $seconds } s do fantasma.
school-too-slow = Sem erros, mas faltou velocidade: para passar, faça { $time }.

mistake-stood-still = Você parou antes do fim.
mistake-out-of-time = O tempo acabou.
mistake-wrong-way = Você foi na contramão.
mistake-never-braked = Você não freou.
mistake-never-braked-for-corner = Você não freou para a curva { $corner }.
mistake-braked-late = Você freou { $distance } depois do ponto.
mistake-braked-late-for-corner = Você freou { $distance } depois do ponto na curva { $corner }.
mistake-braked-too-little = Você freou a tempo, mas com pouca força.
mistake-braked-too-little-for-corner = Você freou a tempo para a curva { $corner }, mas não o bastante.
mistake-stopped-short = Você parou { $distance } antes dos cones.
mistake-missed-apex = Você errou a tangência da curva { $corner } por { $distance }.
mistake-ran-wide = Você abriu demais na curva { $corner }.
mistake-cut-inside = Você saiu da pista por dentro na curva { $corner }.
mistake-left-the-road = { $side ->
   *[left] Você saiu da pista pela esquerda depois de { $distance }.
    [right] Você saiu da pista pela direita depois de { $distance }.
}
mistake-spun = Você rodou.
mistake-spun-in-corner = Você rodou na curva { $corner }.
mistake-slide-ignored = Você não virou para controlar a derrapagem { $slide }.
mistake-steered-against-slide = Você virou para o lado errado na derrapagem { $slide }.
mistake-slide-caught-late = Você levou { $seconds } s para reagir à derrapagem { $slide }.
mistake-slide-overcorrected = Você virou por tempo demais na derrapagem { $slide }, e o carro foi para o outro lado.
mistake-fell-short = Você decolou a { $speed } { $unit } e não alcançou. O fantasma passa ali a { $ghost } { $unit }.
mistake-landed-nose-first = Você pousou de bico, com { $degrees }° de inclinação.
mistake-landed-sideways = Você pousou de lado, com { $degrees }° de giro.
mistake-hit-car-ahead = Você bateu no carro da frente, indo { $speed } { $unit } mais rápido que ele.
mistake-hit-car-alongside = { $side ->
   *[left] Você encostou no carro à sua esquerda.
    [right] Você encostou no carro à sua direita.
}
mistake-still-behind = Na chegada, você ainda estava { $distance } atrás.
mistake-missed-ball = Você errou a bola por { $distance }.
mistake-shot-wide = { $side ->
   *[left] Você bateu no lado direito da bola, e ela passou { $distance } à esquerda do gol.
    [right] Você bateu no lado esquerdo da bola, e ela passou { $distance } à direita do gol.
}
mistake-shot-backwards = Você bateu na bola pelo lado errado, para longe do gol.

tip-keep-going = Segure o acelerador e siga o fantasma.
tip-brake-sooner = Freie assim que o aviso mandar, e segure.
tip-brake-longer = Segure o freio até o aviso mudar.
tip-brake-later = Continue acelerando até o aviso mandar frear.
tip-aim-for-cones = Entre por fora, vire mais cedo e mire nos cones.
tip-turn-sooner = Vire mais cedo, e só acelere quando a curva abrir.
tip-turn-later = Espere mais um pouco antes de virar.
tip-steer-gently = Na reta, corrija com toques curtos.
tip-one-thing = Termine de frear antes de virar, e vire com mais calma.
tip-catch-slide = { $side ->
   *[left] A frente foi para a direita, então vire logo à esquerda.
    [right] A frente foi para a esquerda, então vire logo à direita.
}
tip-be-ready = O empurrão vem nas bandeiras. Prepare-se.
tip-let-go = Solte assim que a frente começar a voltar.
tip-more-speed = Segure o acelerador até a rampa.
tip-no-brake-in-air = Frear no ar abaixa a frente. Pouse primeiro, freie depois.
tip-no-steering-in-air = Alinhe antes da rampa, e não vire no ar.
tip-pull-out-sooner = Saia para o lado enquanto ainda há alguns carros de distância.
tip-leave-room = Deixe mais espaço, e só volte quando estiver bem à frente.
tip-keep-speed = Continue acelerando, e desvie deles.
tip-slow-to-aim = Chegue mais devagar, e aponte a frente para a bola.
tip-get-behind-ball = Abra mais, até a bola ficar entre você e o gol.

loss-braked-early = Você freou { $distance } antes do fantasma.
loss-braked-early-for-corner = Você perdeu mais na curva { $corner }, onde freou { $distance } antes do fantasma.
loss-slow-in-corner = Você perdeu mais na curva { $corner }, onde o fantasma é { $speed } { $unit } mais rápido.
loss-off-throttle = Você ficou sem acelerar { $seconds } s a mais que o fantasma.
loss-touches = { $count ->
    [one] Você precisou de { $count } toque. O fantasma precisa de menos.
   *[other] Você precisou de { $count } toques. O fantasma precisa de menos.
}
loss-slow-shot = O chute do fantasma é { $speed } { $unit } mais rápido. Use o turbo.
loss-longer-way = Seu caminho foi { $distance } mais longo que o do fantasma.

advice-title = A dica da escola
advice-after-school = Pelas suas aulas, assistências no “{ $aids }” e rivais no “{ $level }” devem combinar com você.
advice-harder = Você venceu três seguidas. Experimente rivais no “{ $level }”.
advice-easier = Os rivais escaparam três vezes seguidas. No “{ $level }”, a corrida seria mais disputada.
advice-fewer-aids = Você venceu três seguidas. Já dá para usar assistências no “{ $aids }”.
advice-more-aids = Suas três últimas corridas foram duras. Assistências no “{ $aids }” ajudariam a ficar na pista.
advice-use-both = Aplicar
advice-use-level = Rivais no “{ $level }”
advice-use-aids = Usar “{ $aids }”
advice-dismiss = Agora não
advice-in-use = Estas são suas opções agora.
