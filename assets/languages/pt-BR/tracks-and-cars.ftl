track-name = { $id ->
    [bigair] Salto de Fé
    [bowl] Caldeirão de Poeira
    [docks] As Docas
    [dunes] Três Caminhos
    [farm] Rota da Colheita
    [harbour] Ruas do Porto
    [hillclimb] Serra da Águia
    [kartway] Kartódromo Gaivota
    [lighthouse] Ponta do Farol
    [orchard] Parque do Pomar
    [pinewood] Trilha do Pinhal
    [quarry] Pedreira Vermelha
    [skyway] Estrada do Céu
    [speedbowl] Oval da Chapada
    [stadium] O Estádio
    [summit] Col du Loup
    [test] Oval de Testes
    [viaduct] Bosque do Viaduto
   *[other] { $written }
}
track-description = { $id ->
    [bigair] Acrobacias sobre o cânion: três vãos, um maior que o outro. Passe nas placas e voe reto.
    [bowl] Uma arena: uma bacia de terra com um morrinho no meio, onde todos se encontram.
    [docks] Uma arena: um pátio de cargas com rampas, caixotes e cantos para se esconder.
    [dunes] Uma travessia do deserto. Siga a estrada, pegue a trilha antiga ou corte pelas dunas.
    [farm] Metade estradinha, metade campo, sem cercas e com muito feno para acertar.
    [harbour] Um circuito de rua entre muros, com esquinas e um túnel. Sem espaço para erro.
    [hillclimb] Uma subida de montanha: sete grampos, um túnel e 240 m de subida até o topo.
    [kartway] Um kartódromo: 800 m de curvas cercadas de pneus. Qualquer carro cabe, mas por pouco.
    [lighthouse] Curvas rápidas pela falésia até um grampo na ponta, e um mergulho de volta ao porto.
    [orchard] Larga, fluida e fácil, sobre um morro suave. Ideal para começar.
    [pinewood] Uma estrada de terra estreita entre árvores, com lombadas cegas e um riacho. Siga as notas.
    [quarry] Cascalho solto, curvas em sequência e um grande salto. Traga o carro de rali.
    [skyway] Acrobacias sobre o mar: dois loops completos e dois paredões. Pé embaixo.
    [speedbowl] Curvas bem inclinadas e retas longas no deserto. Pegue o vácuo e passe na freada.
    [stadium] Uma arena: um campo plano cercado por um muro, sem nada no caminho.
    [summit] Quatro grampos montanha acima, neve no topo e uma longa descida.
    [test] Duas curvas inclinadas e mais nada.
    [viaduct] Um oito pela floresta: por baixo da ponte, pela longa espiral e de volta por cima.
   *[other] { $written }
}
car-name = { $id ->
    [formula] Swift FX
    [gt] Condor GT
    [hatchback] Terrier S
    [kart] Gnat K1
    [muscle] Bison 440
    [pickup] Ibex XT
    [rally] Stoat RX
    [roadster] Wren
   *[other] { $written }
}
car-description = { $id ->
    [formula] Um monoposto com asas. Quanto mais rápido, mais ele gruda no chão.
    [gt] Um V8 de tração traseira. Freie cedo, endireite o volante e deixe voar.
    [hatchback] Um hatch de tração dianteira. Tire o pé para apontar a frente e acelere para endireitar.
    [kart] Um kart. Vai para onde você aponta, mas é lento nas retas.
    [muscle] Muito torque e pouco freio. Reduza cedo e curta uma derrapagem bem longa.
    [pickup] Uma picape de molas longas e macias. Inclina nas curvas e aguenta qualquer salto.
    [rally] Tração 4x4 e molas longas. Faz curva de lado e adora cascalho.
    [roadster] Um conversível leve, ágil e dócil: mantenha a velocidade nas curvas.
   *[other] { $written }
}
