tour-title = Tour
tour-subtitle = Fahr die Events in beliebiger Reihenfolge. Sterne bringen Lacke und Hupen.
tour-stars-of = { $stars } / { $most }
tour-with-stars = { $name }. Sterne: { $stars } von { $most }.
tour-start = Event starten
tour-rival = Dein Rivale
tour-difficulty = Schwierigkeit
tour-goals = Sterne
tour-seconds = { $seconds } s
tour-in-reverse = { $track }, rückwärts
tour-full-damage = Crashs beschädigen das Auto
tour-prizes = Preise
tour-next-prize = { $stars ->
    [one] Noch ein Stern für:
   *[other] Noch { $stars } Sterne für:
}
tour-all-prizes = Du hast alle Preise gewonnen.

tour-goal-finish = { $mode ->
    [football] Spiele bis zum Ende
   *[other] Komm ins Ziel
}
tour-goal-place = Komm unter die ersten { $place }
tour-goal-win = Gewinne
tour-goal-margin = Gewinne mit { $seconds } s Vorsprung
tour-goal-clean = Gewinne ohne Wandkontakt und Zurücksetzen
tour-goal-score = { $mode ->
    [tag] Gewinne mit { $score } s Krone
   *[other] Gewinne mit { $score } Punkten
}
tour-goal-lap = Fahr eine Runde in { $time }
tour-goal-goals = { $goals ->
    [one] Schieß ein Tor
   *[other] Schieß { $goals } Tore
}
tour-goal-lead = { $goals ->
    [one] Gewinne mit einem Tor Vorsprung
   *[other] Gewinne mit { $goals } Toren Vorsprung
}

tour-won = { $stars ->
    [0] Diesmal kein Stern
    [1] Ein Stern
    [2] Zwei Sterne
   *[other] Alle drei Sterne!
}
tour-new-best = Dein bestes Ergebnis hier
tour-best-stays = { $stars ->
    [one] Du behältst deinen Stern von vorher.
   *[other] Du behältst deine { $stars } Sterne von vorher.
}
tour-cup-complete = Du hast alle Sterne dieses Cups!
tour-complete = Du hast alle Sterne der Tour!
tour-new-prize = Du hast einen Preis gewonnen!
tour-next-event = Nächstes Event
tour-try-again = Noch mal
tour-back = Zur Tour

prize-pattern = Muster: { $name }
prize-foil = Effekt: { $name }
prize-horn = Hupe: { $name }
paint-page = Seite
paint-page-paint = Lack
paint-page-prizes = Preise und Hupen
paint-rivals = Muster der Rivalen
paint-own-pattern = Eigenes
paint-rivals-colours = Auch die Farben übernehmen
paint-foil = Effekt
paint-horn = Hupe
paint-sound-horn = Hupen
paint-prizes-hint = Probier alles aus und behalte, was du gewonnen hast. Deine Sterne aus der Tour: { $stars }
paint-only-trying = Das ist nur zur Probe. Gewinne Sterne in der Tour, um es zu behalten: Du hast { $stars } von { $price }.

foil-none = Lack
foil-chrome = Chrom
foil-gold = Gold
foil-blue-neon = Neonblau
foil-pink-neon = Neonpink

horn-standard = Standard
horn-duck = Ente
horn-bell = Fahrradklingel
horn-klaxon = Oldtimer
horn-siren = Sirene
horn-ship = Schiffshorn
horn-fanfare = Fanfare

tour-cup-name = { $id ->
    [sunday] Sonntags-Cup
    [county] Land-Cup
    [dust] Staub-Cup
    [coast] Küsten-Cup
    [storm] Sturm-Cup
    [midnight] Mitternachts-Cup
    [masters] Meister-Cup
    [champions] Champions-Cup
   *[other] { $written }
}

tour-event-name = { $id ->
    [first-laps] Erste Runden
    [pocket-rockets] Kleine Flitzer
    [hay-fever] Heuschnupfen
    [kickabout] Bolzplatz
    [sea-air] Seeluft
    [into-the-woods] Ab in den Wald
    [last-one-out] Der Letzte fliegt
    [finders-keepers] Wer hat, der hat
    [april-showers] Aprilwetter
    [slipstream] Windschatten
    [gravel-rash] Steinschlag
    [short-cut] Abkürzung
    [scrapyard] Schrottplatz
    [sideways] Quer ist mehr
    [mind-the-gap] Mut zur Lücke
    [against-the-clock] Gegen die Uhr
    [loop-the-loop] Kopfüber
    [round-and-round] Immer im Kreis
    [dockside-match] Anpfiff am Kai
    [cliffhanger] Hart an der Klippe
    [puddle-jumping] Pfützenspringen
    [mud-bath] Schlammbad
    [slippery-crown] Rutschige Krone
    [whiteout] Schneegestöber
    [four-seasons] Vier Jahreszeiten
    [street-lights] Lichter der Stadt
    [night-owl] Nachteule
    [smoke-signals] Rauchzeichen
    [lights-out] Licht aus
    [afterburner] Nachbrenner
    [open-wheels] Formel-Fieber
    [flying-lap] Fliegende Runde
    [cup-final] Pokalfinale
    [handle-with-care] Vorsicht, Glas!
    [musical-chairs] Stuhltanz
    [desert-dash] Wüstenritt
    [high-wire] Drahtseilakt
    [king-of-the-hill] Bergkönig
    [crown-jewels] Kronjuwelen
    [grand-final] Großes Finale
   *[other] { $written }
}

tour-rival-about = { $id ->
    [pip] Winkt allen zu, sogar wenn er überholt wird.
    [bruno] Findet, dass Beulen ein Auto interessanter machen.
    [juno] Sucht erst die Abkürzung und später die Straße.
    [odile] Hat sich nie beeilt und war nie zu spät.
    [mika] Schläft den ganzen Tag und wacht auf, wenn die Laternen angehen.
    [vera] Hat die Tour dreimal gewonnen und bewahrt Löffel in den Pokalen auf.
   *[other] { $written }
}
