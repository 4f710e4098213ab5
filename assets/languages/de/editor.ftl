editor-begin = Zeichne deine Strecke
editor-begin-how = Halte die linke Maustaste und zeichne eine Runde. Eine offene Linie wird zum Sprint.
editor-begin-how-pad = Halte { $button } und zeichne mit dem linken Stick eine Runde. Eine offene Linie wird zum Sprint.
editor-open = Oder Strecke öffnen
editor-square = Ein Kästchen ist { $length } breit
editor-makes-circuit = Rundkurs, { $length }
editor-makes-new-road = Ganz neue Straße, { $length }

editor-land = Das Gelände
editor-leave = Verlassen
editor-undo = Zurück
editor-redraw = Neu zeichnen
editor-redo = Vor
editor-view-3d = 3D
editor-view-top = Von oben
editor-together = Zusammen
editor-share = Teilen
editor-race = Rennen
editor-drive = Fahren
editor-facts = { $kind } · { $length } · { $status }
editor-facts-timed = { $kind } · { $length } · etwa { $seconds } s · { $status }
editor-leave-title = Editor verlassen?
editor-leave-why = Alles wird laufend gespeichert, und unter „Strecken“ kannst du weiterbauen. Bisherige Schritte lassen sich dann nicht mehr zurücknehmen.

editor-tool-draw = Zeichnen
editor-tool-move = Schieben
editor-tool-hill = Hügel
editor-tool-jump = Sprung
editor-tool-road = Straße
editor-tool-gates = Start
editor-tool-props = Objekte
editor-tool-scenery = Deko
editor-tool-land = Gelände
editor-tool-erase = Radieren
editor-tool-track = Strecke
editor-how-next = Das ist eine Strecke! Wähle links „Hügel“ oder „Sprung“, ziehe die Straße in Form oder drücke „Fahren“.
editor-how-draw = Zeichne von der Straße zurück zur Straße, um das Stück zu ändern. Woanders entsteht eine neue Straße.
editor-how-side-road = Zeichne für eine Abkürzung von der Straße zurück zur Straße.
editor-how-move = Ziehe die Straße oder ein Ding. Klicke etwas an, um es zu ändern, oder ziehe einen Rahmen um mehreres.
editor-how-hill = Klicke für einen Hügel auf die Straße. Halte und ziehe hoch oder runter, um die Höhe zu ändern.
editor-how-ramp = Klicke für eine Rampe auf Straße oder Gelände. Auf einer Geraden dahinter landest du am besten.
editor-how-crest = Klicke auf die Straße für eine Kuppe, an der schnelle Autos abheben.
editor-how-gap = Klicke auf die Straße für eine Lücke zum Überspringen.
editor-how-loop = Klicke auf die Straße für einen Looping, durch den es kopfüber geht.
editor-how-boost = Klicke auf Straße oder Gelände für ein Feld, das Autos nach vorn schießt.
editor-how-track = Das ändert die ganze Strecke. Wird ein Rundkurs zum Sprint, verliert er sein letztes Stück.
editor-how-wall-ride = Klicke auf eine Kurve, um sie zur Steilwand zu machen.
editor-how-road = Ziehe die Straße entlang und wähle dann Belag, Banden und mehr für dieses Stück.
editor-how-start = Klicke auf die Straße, um den Start dorthin zu legen.
editor-how-gate = Klicke auf die Straße für einen Checkpoint, durch den alle müssen.
editor-how-props = Klicke zum Absetzen oder ziehe für eine Reihe.
editor-how-scenery = Klicke, um eins zu setzen, oder ziehe, um viele zu verstreuen.
editor-how-land = Halte auf dem Gelände gedrückt oder ziehe darüber.
editor-how-paint = Ziehe über das Gelände, um es zu bemalen.
editor-how-erase = Klicke auf ein Ding, einen Sprung oder Punkt zum Entfernen. Ziehe übers Gelände, um Bäume zu roden.
editor-how-paste = Klicke zum Absetzen. Ein Straßenstück fügt sich in die angeklickte Straße ein, sonst wird es zur Nebenstraße.
editor-how-watch = Der Host lässt dich nicht bauen. Du kannst dich umsehen und „Fahren“ drücken.

editor-key-right-button = Rechte Taste
editor-key-wheel = Mausrad
editor-key-triggers = Trigger
editor-hint-drive = Ab Zeiger fahren
editor-hint-back = Weiterbauen
editor-hint-use = Benutzen
editor-hint-tool = Werkzeug
editor-hint-panel = Optionen
editor-hint-bar = Menü
editor-hint-undo = Zurück, vor
editor-hint-look = Umsehen
editor-hint-pan = Bewegen
editor-hint-zoom = Zoom
editor-hint-show-all = Alles zeigen

editor-start = Start
editor-finish = Ziel
editor-lands = Landet hier
editor-lands-off-road = Landet neben der Straße
editor-speed-from = Tempo auf der Linie: { $number }
editor-speed = { $number } { $unit }
editor-degrees = { $number }°
editor-count = { $number }

editor-faults = { $count } Fehler vor dem Rennen zu beheben
editor-show-fault = Zeigen
editor-mend = Beheben
editor-mend-all = Alle beheben
editor-fault-short = Die Straße ist zu kurz
editor-fault-long = Die Straße ist zu lang
editor-fault-shapeless = Die Straße hat keine Form
editor-fault-repeated = Zwei Punkte liegen aufeinander
editor-fault-overlap = Zwei Kurven überlappen
editor-fault-tight = Diese Kurve ist zu eng
editor-fault-steep = Zu steil
editor-fault-crest = Diese Kuppe ist zu scharf
editor-fault-banking = Die Straße kippt zu schnell
editor-fault-width = Die Straße wird zu schnell breit
editor-fault-straight = Braucht gerade, ebene Straße
editor-fault-arc = Braucht eine längere Kurve
editor-fault-near = Zu nah an Start oder Stunt
editor-fault-land = Zu viel Gelände
editor-fault-arena = Die Arena ist zu groß
editor-fault-knot = Hier treffen sich zu viele Straßen
editor-fault-crossing = Die Straße stößt auf sich selbst

editor-refused = Geht nicht: { $cause }.
editor-refusal-short-line = halte gedrückt und zeichne eine längere Linie
editor-refusal-off-road = klicke auf die Straße
editor-refusal-off-main-road = klicke auf die Hauptstraße
editor-refusal-no-bend = eine Steilwand braucht eine richtige Kurve
editor-refusal-no-room = so nah am Start, einem Ende, einem Tunnel oder einem anderen Stunt ist kein Platz
editor-cannot-mend = das ließ sich nicht beheben, also verschiebe die Straße selbst oder nimm den Schritt zurück
editor-cannot-undo = der Schritt wurde übersprungen ({ $cause })
editor-may-not-edit = der Host lässt dich nicht bauen
editor-nothing-to-paste = kopiere zuerst ein Stück Strecke

editor-main-road = Hauptstraße
editor-side-road = Nebenstraße
editor-ramp = Rampe
editor-crest = Kuppe
editor-gap = Lücke
editor-loop = Looping
editor-wall-ride = Steilwand
editor-wall = Wand
editor-boost = Boost-Feld
editor-gate = Checkpoint
editor-arrangement = Setzen
editor-one = Einzeln
editor-row = Reihe
editor-stack = Stapel
editor-group = Gruppe
editor-size = Größe
editor-brush = Pinsel
editor-raise = Heben
editor-lower = Senken
editor-paint = Malen
editor-point = Punkt
editor-stretch = Straßenstück
editor-things = { $count ->
    [one] { $count } Ding
   *[other] { $count } Dinge
}
editor-height = Höhe
editor-width = Breite
editor-length = Länge
editor-back = Rückseite
editor-banking = Neigung
editor-radius = Radius
editor-corner = Rundung
editor-flat = Plateau
editor-number = Anzahl
editor-layers = Lagen
editor-surface = Belag
editor-barriers = Banden
editor-both-sides = Beide Banden
editor-left = Links
editor-right = Rechts
editor-tunnel = Tunnel
editor-pillars = Auf Pfeilern
editor-short-cuts = Abkürzen erlaubt
editor-copy = Kopieren
editor-paste = Einfügen
editor-delete = Löschen
editor-turn = Drehen
editor-mirror = Spiegeln
editor-name = Name
editor-kind = Art
editor-landscape = Landschaft
editor-kerbs = Randsteine
editor-hills = Hügel
editor-flood = Wasserstand
editor-water = Höhe
editor-racing-line = Ideallinie
editor-reverse = Umkehren
editor-reseed = Hügel und Bäume mischen

editor-surface-name = { $surface ->
    [gravel] Schotter
    [dirt] Erde
    [sand] Sand
    [snow] Schnee
    [grass] Gras
   *[asphalt] Asphalt
}
editor-barrier-name = { $barrier ->
    [rail] Leitplanke
    [wall] Mauer
    [tyres] Reifen
    [auto] Gemischt
   *[none] Keine
}
editor-prop-name = { $prop ->
    [bale] Ballen
    [barrel] Fass
    [crate] Kiste
    [board] Schild
   *[cone] Pylone
}
editor-scenery-group = { $group ->
    [plants] Pflanzen
    [stone] Steine
    [country] Land
    [city] Stadt
   *[race] Rennen
}
editor-scenery-name = { $kind ->
    [oak] Eiche
    [birch] Birke
    [poplar] Pappel
    [fir] Tanne
    [snowy_fir] Schneetanne
    [stone_pine] Pinie
    [palm] Palme
    [bush] Busch
    [cactus] Kaktus
    [grass] Gras
    [flowers] Blumen
    [rock] Fels
    [snowy_rock] Schneefels
    [butte] Tafelberg
    [hay_bale] Heuballen
    [log_pile] Holzstapel
    [cottage] Häuschen
    [barn] Scheune
    [villa] Villa
    [chalet] Chalet
    [cabin] Hütte
    [water_tower] Wasserturm
    [sailboat] Segelboot
    [balloon] Ballon
    [windmill] Windmühle
    [lighthouse] Leuchtturm
    [chapel] Kapelle
    [castle] Burg
    [stone_arch] Felsbogen
    [grandstand] Tribüne
    [garage] Garage
    [control_tower] Rennleitung
    [spectators] Zuschauer
    [tent] Zelt
    [camper] Wohnmobil
    [marshal_post] Posten
    [flag] Fahne
    [lamp_post] Laterne
    [crowd] Menge
    [floodlight] Flutlicht
    [container] Container
    [townhouse] Stadthaus
    [offices] Bürohaus
    [tower] Hochhaus
    [big_wheel] Riesenrad
    [ruin] Ruine
   *[pyramid] Pyramide
}
