content-too-large = die Datei hat { $bytes } Bytes, erlaubt sind höchstens { $limit }
content-too-deep = Zeile { $line }: mehr als { $limit } Ebenen sind verschachtelt; suche nach einer fehlenden Klammer oder einem Komma
content-missing-comma = Zeile { $line }: am Ende fehlt ein Komma
content-syntax = Zeile { $line }: { $problem }
content-key = Zeile { $line }: `{ $key }` { $problem }
content-root = Zeile { $line }: die Datei { $problem }
content-place = bei Punkt { $point } (x { $x }, z { $z }): { $problem }
content-lap-length = eine Runde ist { $length } m lang, erlaubt sind { $shortest } bis { $longest } m
content-in-path = Pfad { $path }, { $problem }
content-no-shape = die Strecke hat keine brauchbare Form: { $message }

content-key-missing = fehlt
content-key-missing-format = fehlt; beginne die Datei mit `format = 1`
content-key-newer-format = ist nicht { $newest }: diese Datei braucht eine neuere Version von Hairpin
content-key-needs-format = braucht `format = { $format }` am Anfang der Datei
content-key-not-with = darf nicht am selben Punkt stehen wie `{ $other }`
content-key-too-many = darf höchstens { $most } Einträge haben, und dieser ist einer zu viel
content-key-too-many-props = darf insgesamt { $most } Objekte setzen, und das bei x { $x }, z { $z } ist eines zu viel
content-key-crowded-props = darf { $most } Objekte in ein Quadrat von { $size } m setzen, und das bei x { $x }, z { $z } ist eines zu viel
content-key-cannot-stack = muss 1 sein, denn nur Ballen, Fässer und Kisten lassen sich stapeln
content-key-twice = kommt zweimal vor
content-key-unknown = ist hier kein Schlüssel; es gibt { $keys }
content-key-must-be = muss { $expected } sein
content-key-quoted = muss { $expected } sein, ohne Anführungszeichen
content-key-not-a-table = { $count ->
    [0] muss eine Tabelle enthalten
   *[other] muss eine Tabelle mit { $keys } enthalten
}
content-key-not-rising = muss von Eintrag zu Eintrag steigen
content-key-gears-not-falling = muss von Gang zu Gang fallen
content-key-not-as-long-as = muss so viele Einträge haben wie `{ $other }`, also { $count }
content-key-backslash = enthält einen Backslash, der als Escape-Zeichen gelesen wurde; schreibe / in Pfaden
content-key-unreadable = lässt sich nicht lesen: { $cause }
content-key-unusable = lässt sich nicht verwenden: { $cause }

content-expected-number = eine Zahl
content-expected-smaller-number = eine kleinere Zahl
content-expected-number-in = eine Zahl von { $least } bis { $most }
content-expected-whole-number = eine ganze Zahl
content-expected-unsigned = eine ganze Zahl ab 0
content-expected-whole-number-in = eine ganze Zahl von { $least } bis { $most }
content-expected-boolean = true oder false
content-expected-text = Text in Anführungszeichen
content-expected-line = eine Zeile mit { $least } bis { $most } Zeichen in Anführungszeichen
content-expected-list = eine Liste in [ ]
content-expected-list-of = { $count ->
    [one] eine Liste mit { $count } Eintrag
   *[other] eine Liste mit { $count } Einträgen
}
content-expected-list-in = eine Liste mit { $least } bis { $most } Einträgen
content-expected-one-of = einer der Werte { $words }

content-with-advice = { $message }; { $advice }

content-advice-backslash = schreibe / in Pfaden oder \\ für einen Backslash
content-advice-decimal-comma = schreibe Kommazahlen mit Punkt, etwa 1.5
content-advice-curly-quotes = schreibe gerade Anführungszeichen: "
content-advice-code-fence = entferne die Zeilen mit ```, die beim Einfügen mitgekommen sind
content-advice-no-break-space = die Zeile enthält ein geschütztes Leerzeichen, also tippe ihre Leerzeichen neu
content-advice-unit = wenn es eine Zahl ist, lass die Einheit weg

content-road-repeated-point = er wiederholt den Punkt davor (die Runde schließt sich von selbst); entferne einen der beiden
content-road-corners-overlap = die Kurven von hier bis Punkt { $next } brauchen { $needed } m, liegen aber nur { $apart } m auseinander; nimm einen kleineren Radius
content-road-too-tight = die Kurve ist zu eng: bei { $width } m Straßenbreite braucht sie einen Radius von mindestens { $radius } m
content-road-too-steep = die Straße ist zu steil: auf diesem Belag darf sie höchstens { $percent } % steigen
content-road-sharp-crest = die Kuppe oder Senke ist zu scharf; verteile den Höhenunterschied auf mehr Straße
content-road-sudden-banking = die Neigung ändert sich um mehr als 1° pro Meter; ziehe die Punkte weiter auseinander
content-road-sudden-width = die Breite ändert sich zu plötzlich; ziehe die Punkte weiter auseinander
content-road-stunt-needs-straight = eine Lücke oder ein Looping braucht um den Punkt herum { $length } m gerade, ebene Straße
content-road-wall-ride-needs-arc = eine Steilwand braucht eine Kurve mit `radius`, deren Bogen mindestens { $length } m lang ist
content-road-stunt-too-near = der Stunt ist zu nah am Start, am Straßenende, an einem Tunnel oder einem anderen Stunt; schiebe ihn weiter weg
content-road-too-much-land = bis hier hat die Strecke mehr als { $limit } km² Gelände; kürze die Straße oder verkleinere `reach`
content-road-arena-too-large = bis hier ist der Rand der Arena länger als { $limit } m
content-road-knot = hier treffen zu viele Straßenstücke zusammen
content-road-runs-into-itself = die Straße stößt bei Punkt { $other } auf sich selbst; halte von Mitte zu Mitte { $apart } m Abstand oder hebe ein Stück als Brücke { $headroom } m über das andere

content-text-too-large = sie ist größer als { $size }
content-text-not-unicode = Zeile { $line } ist kein Unicode-Text; speichere die Datei als UTF-8

content-edit-no-such-point = diesen Punkt gibt es in der Strecke nicht
content-edit-id-in-use = diesen Punkt gibt es in der Strecke schon
content-edit-no-such-item = dieses Ding gibt es in der Strecke nicht
content-edit-item-id-in-use = dieses Ding gibt es in der Strecke schon
content-edit-misfit = diese Änderung passt nicht zu dieser Strecke
content-edit-scattered-paths = die Pfade lassen sich erst bearbeiten, wenn ihre Punkte in der Datei jeweils direkt darunter stehen
content-edit-point-count = eine Strecke muss { $least } bis { $most } Punkte haben
content-edit-too-much-at-once = beim gemeinsamen Bauen ist das zu viel auf einmal
content-edit-changed-since = jemand anderes hat das inzwischen geändert
content-edit-not-allowed = der Host hat dir das Bauen nicht erlaubt
content-edit-key = `{ $key }` { $problem }
