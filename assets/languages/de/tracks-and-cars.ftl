track-name = { $id ->
    [bigair] Mutsprung
    [bowl] Staubkessel
    [docks] Die Docks
    [dunes] Drei Wege
    [farm] Erntefahrt
    [harbour] Hafenstraßen
    [hillclimb] Adlerpass
    [kartway] Möwen-Kartbahn
    [lighthouse] Leuchtturmkap
    [orchard] Obstgartenring
    [pinewood] Kiefernwald
    [quarry] Roter Steinbruch
    [skyway] Himmelsbahn
    [speedbowl] Mesa-Oval
    [stadium] Das Stadion
    [summit] Col du Loup
    [test] Testoval
    [viaduct] Viaduktwald
   *[other] { $written }
}
track-description = { $id ->
    [bigair] Eine Stuntstrecke mit drei immer breiteren Lücken über dem Canyon. Triff die Boost-Felder und flieg gerade.
    [bowl] Eine Arena: ein Erdkessel mit einem Buckel in der Mitte, wo sich alle treffen.
    [docks] Eine Arena: ein Frachthof mit Rampen, Kisten und Ecken zum Verstecken.
    [dunes] Quer durch die Wüste. Folge der Straße, nimm die alte Piste oder fahr direkt über die Dünen.
    [farm] Halb Feldweg, halb Acker, ohne Zäune und mit viel Heu zum Reinbrettern.
    [harbour] Ein Stadtkurs zwischen Mauern, mit rechten Winkeln und Tunnel. Kein Platz für Fehler.
    [hillclimb] Ein Bergrennen: sieben Kehren, ein Tunnel und 240 m hinauf zum Gipfel.
    [kartway] Eine Kartbahn: 800 m Kurve an Kurve zwischen Reifen. Jedes Auto passt, aber nur knapp.
    [lighthouse] Schnelle Bögen die Klippen hinauf zur Kehre am Kap, dann hinab zum Hafen.
    [orchard] Breit, flüssig und gutmütig, über einen sanften Hügel. Ideal für den Anfang.
    [pinewood] Ein schmaler Waldweg mit blinden Kuppen und einer Furt. Achte auf die Ansagen.
    [quarry] Loser Schotter, Kurve an Kurve und ein großer Sprung. Nimm das Rallyeauto.
    [skyway] Eine Stuntstrecke über dem Meer: zwei Loopings und zwei Steilwände. Bleib auf dem Gas.
    [speedbowl] Steilkurven und lange Geraden in der Wüste. Bleib im Windschatten und überhole auf der Bremse.
    [stadium] Eine Arena: ein ebenes Spielfeld mit Bande ringsum, und nichts im Weg.
    [summit] Vier Kehren bergauf, Schnee am Gipfel und eine lange Schussfahrt ins Ziel.
    [test] Zwei Steilkurven und sonst nichts.
    [viaduct] Eine Acht durch den Wald: unter der Brücke durch, die lange Spirale hinauf und oben zurück.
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
    [formula] Ein Einsitzer mit Flügeln. Je schneller du fährst, desto mehr Grip hat er.
    [gt] Ein V8 mit Heckantrieb. Früh bremsen, gerade stellen, fliegen lassen.
    [hatchback] Ein Kompakter mit Frontantrieb. Gas weg dreht ihn ein, Vollgas zieht ihn gerade.
    [kart] Ein Kart. Es flitzt, wohin du lenkst, ist aber auf Geraden langsam.
    [muscle] Viel Kraft, kaum Bremsen. Früh verzögern, dann lang und lässig driften.
    [pickup] Ein Pick-up mit langen, weichen Federn. Er wankt in Kurven und landet jeden Sprung.
    [rally] Allrad mit langen Federwegen. Er geht quer um die Kurve und liebt Schotter.
    [roadster] Ein leichter Roadster. Flink und gutmütig: Nimm den Schwung mit in die Kurve.
   *[other] { $written }
}
