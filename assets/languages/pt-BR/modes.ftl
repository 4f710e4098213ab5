mode-name = { $mode ->
   *[race] Corrida
    [trackday] Treino livre
    [timetrial] Contrarrelógio
    [knockout] Eliminação
    [stage] Especial de rali
    [timeattack] Melhor tempo
    [rounds] Rodadas
    [football] Futebol
    [derby] Demolição
    [tag] Pega-coroa
    [drift] Drift
}

mode-description = { $mode ->
   *[race] Do grid à bandeirada.
    [trackday] Entre e saia. A melhor volta vence.
    [knockout] A cada volta, os últimos saem.
    [stage] Um de cada vez. O menor tempo vence.
    [timeattack] Tente quanto quiser até o tempo acabar: o melhor tempo vence.
    [rounds] Junte pontos suficientes em corridas curtas e vença mais uma.
    [football] Empurre a bola para o gol adversário.
    [derby] Bata nos outros até sobrar só você. As portas são o ponto fraco.
    [tag] Encoste no carro com a coroa para pegá-la, e fique mais tempo com ela.
    [drift] Derrape rápido, de lado e perto dos muros, sem bater.
}

results-length = { $mode ->
   *[race] { lap-count }
    [knockout] { mode-name }, { lap-count }
    [stage] { mode-name }
}

results-time-column = { $mode ->
   *[race] Tempo
    [trackday] Diferença
    [timeattack] Diferença
    [rounds] Pontuação
    [football] Gols
    [derby] Dano causado
    [tag] Segundos
    [drift] Pontuação
}

results-second-column = { $mode ->
   *[football] { "" }
    [rounds] { best-lap }
}

results-winner = { $mode ->
   *[race] Quem venceu
    [trackday] Melhor tempo
}

results-you-won = { $mode ->
   *[race] Você venceu
    [trackday] Você fez o melhor tempo
}

results-your-place = { $mode ->
   *[race] Você chegou em
    [trackday] Sua melhor volta ficou em
    [timeattack] Seu melhor tempo ficou em
}

results-again = { $mode ->
   *[race] Correr de novo
    [trackday] Correr de novo
    [stage] Correr de novo
    [timeattack] Correr de novo
    [rounds] Jogar de novo
    [football] Jogar de novo
    [derby] Jogar de novo
    [tag] Jogar de novo
    [drift] Jogar de novo
}

change-race = { $mode ->
   *[race] Mudar corrida
    [timeattack] Mudar partida
    [rounds] Mudar partida
    [football] Mudar partida
    [derby] Mudar partida
    [tag] Mudar partida
    [drift] Mudar partida
    [trackday] Voltar ao lobby
}

replays-kind = { $mode ->
   *[race] { $drivers ->
        [one] Corrida de { $drivers } carro
       *[other] Corrida de { $drivers } carros
    }
    [knockout] { $drivers ->
        [one] Eliminação de { $drivers } carro
       *[other] Eliminação de { $drivers } carros
    }
    [trackday] { $drivers ->
        [one] Treino de { $drivers } piloto
       *[other] Treino de { $drivers } pilotos
    }
    [stage] { $drivers ->
        [one] Especial de { $drivers } carro
       *[other] Especial de { $drivers } carros
    }
    [timetrial] { mode-name }
    [timeattack] { mode-name }
    [rounds] { mode-name }
    [football] { mode-name }
    [derby] { mode-name }
    [tag] { mode-name }
    [drift] { mode-name }
}

replays-length = { $mode ->
   *[race] { lap-count }
    [trackday] { $minutes } min
    [timeattack] { $minutes } min
    [rounds] { $minutes } min
    [football] { $minutes } min
    [derby] { $minutes } min
    [tag] { $minutes } min
    [drift] { $minutes } min
}

pause-goes-on = { $mode ->
   *[race] A corrida continua enquanto isso.
    [trackday] O treino continua enquanto isso.
    [timeattack] A partida continua enquanto isso.
    [rounds] A partida continua enquanto isso.
    [football] A partida continua enquanto isso.
    [derby] A partida continua enquanto isso.
    [tag] A partida continua enquanto isso.
    [drift] A partida continua enquanto isso.
}

pause-restart = { $mode ->
   *[race] Reiniciar corrida
    [trackday] Começar de novo
    [timeattack] Reiniciar partida
    [rounds] Reiniciar partida
    [football] Reiniciar partida
    [derby] Reiniciar partida
    [tag] Reiniciar partida
    [drift] Reiniciar partida
}

pause-end = { $mode ->
   *[race] Encerrar corrida
    [trackday] Encerrar treino
    [timeattack] Encerrar partida
    [rounds] Encerrar partida
    [football] Encerrar partida
    [derby] Encerrar partida
    [tag] Encerrar partida
    [drift] Encerrar partida
}

pause-leave = { $mode ->
   *[race] Sair da corrida
    [trackday] Sair do treino
    [timeattack] Sair da partida
    [rounds] Sair da partida
    [football] Sair da partida
    [derby] Sair da partida
    [tag] Sair da partida
    [drift] Sair da partida
}

pause-restart-question = { $mode ->
   *[race] Reiniciar a corrida?
    [trackday] Começar de novo?
    [timeattack] Reiniciar a partida?
    [rounds] Reiniciar a partida?
    [football] Reiniciar a partida?
    [derby] Reiniciar a partida?
    [tag] Reiniciar a partida?
    [drift] Reiniciar a partida?
}

pause-end-question = { $mode ->
   *[race] Encerrar a corrida?
    [trackday] Encerrar o treino?
    [timeattack] Encerrar a partida?
    [rounds] Encerrar a partida?
    [football] Encerrar a partida?
    [derby] Encerrar a partida?
    [tag] Encerrar a partida?
    [drift] Encerrar a partida?
}

pause-change-question = { $mode ->
   *[race] Mudar a corrida?
    [trackday] Voltar ao lobby?
    [timeattack] Mudar a partida?
    [rounds] Mudar a partida?
    [football] Mudar a partida?
    [derby] Mudar a partida?
    [tag] Mudar a partida?
    [drift] Mudar a partida?
}

pause-leave-question = { $mode ->
   *[race] Sair da corrida?
    [trackday] Sair do treino?
    [timeattack] Sair da partida?
    [rounds] Sair da partida?
    [football] Sair da partida?
    [derby] Sair da partida?
    [tag] Sair da partida?
    [drift] Sair da partida?
}

pause-stops-everyone = { $mode ->
   *[race] A corrida acaba para todo mundo.
    [trackday] O treino acaba para todo mundo.
    [timeattack] A partida acaba para todo mundo.
    [rounds] A partida acaba para todo mundo.
    [football] A partida acaba para todo mundo.
    [derby] A partida acaba para todo mundo.
    [tag] A partida acaba para todo mundo.
    [drift] A partida acaba para todo mundo.
}

pause-nobody-scores = { $mode ->
   *[race] Ninguém pontua.
    [trackday] A tabela é zerada. Todos mantêm seus recordes.
}

loading-next = { $mode ->
   *[race] Próxima corrida
    [trackday] { mode-name }
}

loading-laps = { $mode ->
   *[race] { $laps }
    [trackday] Livre
}

lobby-split-title = { $mode ->
   *[race] Corrida em tela dividida
    [trackday] { mode-name }
    [timeattack] { mode-name }
    [rounds] { mode-name }
    [football] { mode-name }
    [derby] { mode-name }
    [tag] { mode-name }
    [drift] { mode-name }
}

lobby-solo-title = { $mode ->
   *[race] Corrida solo
    [stage] { mode-name }
    [knockout] { mode-name }
    [trackday] { mode-name }
    [timeattack] { mode-name }
    [rounds] { mode-name }
    [football] { mode-name }
    [derby] { mode-name }
    [tag] { mode-name }
    [drift] { mode-name }
}

lobby-counting-down = { $mode ->
   *[race] { lobby-ready-count }. Todos entram na corrida, prontos ou não.
    [trackday] { lobby-ready-count }. Todos entram no treino, prontos ou não.
    [timeattack] { lobby-ready-count }. Todos entram na partida, prontos ou não.
    [rounds] { lobby-ready-count }. Todos entram na partida, prontos ou não.
    [football] { lobby-ready-count }. Todos entram na partida, prontos ou não.
    [derby] { lobby-ready-count }. Todos entram na partida, prontos ou não.
    [tag] { lobby-ready-count }. Todos entram na partida, prontos ou não.
    [drift] { lobby-ready-count }. Todos entram na partida, prontos ou não.
}

lobby-server-waits = { $mode ->
   *[race] { lobby-ready-count }. A contagem começa quando houver o bastante.
    [trackday] { lobby-ready-count }. A pista abre quando houver o bastante.
}

lobby-host-starts = { $mode ->
   *[race] O anfitrião inicia a corrida.
    [trackday] O anfitrião inicia o treino.
    [timeattack] O anfitrião inicia a partida.
    [rounds] O anfitrião inicia a partida.
    [football] O anfitrião inicia a partida.
    [derby] O anfitrião inicia a partida.
    [tag] O anfitrião inicia a partida.
    [drift] O anfitrião inicia a partida.
}

lobby-host-alone = { $mode ->
   *[race] Esperando os amigos. Você também pode começar sem eles.
    [trackday] Os amigos também podem entrar depois.
}

lobby-start = { $mode ->
   *[race] Iniciar corrida
    [stage] Iniciar especial
    [trackday] Abrir a pista
    [timeattack] Iniciar partida
    [rounds] Iniciar partida
    [football] Iniciar partida
    [derby] Iniciar partida
    [tag] Iniciar partida
    [drift] Iniciar partida
}

lobby-countdown = { $mode ->
   *[race] Largada em
    [trackday] A pista abre em
    [timeattack] Começa em
    [rounds] Começa em
    [football] Começa em
    [derby] Começa em
    [tag] Começa em
    [drift] Começa em
}

rules-heading = { $mode ->
   *[race] Toda corrida
    [trackday] { mode-name }
    [timeattack] Toda partida
    [rounds] Toda partida
    [football] Toda partida
    [derby] Toda partida
    [tag] Toda partida
    [drift] Toda partida
}

online-finding = { $mode ->
   *[race] Procurando corrida
    [trackday] Procurando treino livre
}

online-private = { $mode ->
   *[race] Corrida privada
    [trackday] Treino privado
}

teams-about = { $mode ->
   *[race] Cada equipe soma os pontos dos seus pilotos. Escolha um nome para trocá-lo de lado.
    [football] A IA completa as equipes. Escolha um nome para trocá-lo de lado.
    [rounds] A equipe vence se um dos seus pilotos vencer. Escolha um nome para trocá-lo de lado.
    [derby] A última equipe andando vence. Escolha um nome para trocá-lo de lado.
    [tag] Cada equipe soma seus segundos. Escolha um nome para trocá-lo de lado.
    [drift] Cada equipe soma suas pontuações. Escolha um nome para trocá-lo de lado.
}

outcome-short = { $outcome ->
   *[racing] { "" }
    [placed] Não chegou
    [did_not_finish] Abandonou
    [knocked_out] Fora
    [wrecked] Perda total
}

outcome-in-hud = { $outcome ->
   *[racing] { "" }
    [did_not_finish] Fora
    [knocked_out] Fora
    [wrecked] Fora
}

outcome-title = { $outcome ->
   *[did_not_finish] Você não terminou
    [knocked_out] Você ficou de fora
}

outcome-headline = { $outcome ->
   *[placed] { ordinal } pela distância
    [knocked_out] { ordinal }
    [did_not_finish] Sem posição
}

hud-at-risk = Em perigo
hud-place-needed = Cruze a linha em { ordinal } ou melhor
hud-knocked-out = Você está fora
hud-drive-on = { ordinal }  ·  Você pode seguir como fantasma

hud-wait = Espere sua vez
hud-you-start-in = Você larga em { $seconds }
hud-waiting = Espera
hud-place-so-far = { ordinal } até agora  ·  { $time }
