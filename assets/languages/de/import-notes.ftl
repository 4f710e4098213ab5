import-note-ignored-footer = Text ab Zeile { $line } ignoriert.
import-note-skipped = { $count ->
    [1] Zeile { $line } übersprungen: { $problem }.
   *[other] { $count } Fehler übersprungen, den ersten in Zeile { $line }: { $problem }.
}
import-note-skipped-file = „{ $name }“ war nicht lesbar und wurde übersprungen.
import-note-cut-short-on-line = Die Datei bricht in Zeile { $line } ab.
import-note-cut-short = Die Datei bricht vor ihrem Ende ab.
import-note-used-only-start = Nur den Anfang einer sehr langen Aufzeichnung verwendet.
import-note-ignored-column = Spalte „{ $heading }“ ignoriert, die zweite ihrer Art.
import-note-first-receiver = Den ersten von zwei Empfängern verwendet.
import-note-second-receiver = Den zweiten Empfänger verwendet, da der erste aus war.
import-note-left-out-lines = { $count ->
    [one] { $count } weitere Linie weggelassen.
   *[other] { $count } weitere Linien weggelassen.
}
import-note-joined = { $count } Linien zu einer verbunden.
import-note-other-loops = { $count ->
    [one] Die Datei hat { $count } weitere Schleife zur Auswahl.
   *[other] Die Datei hat { $count } weitere Schleifen zur Auswahl.
}
import-note-took-lap = Die Runde aus einer längeren Linie genommen, die zu { $percent } % darauf liegt.
import-note-averaged-laps = { $laps } Runden gemittelt, das sind { $percent } % der Aufzeichnung.
import-note-left-out-loop = Eine { $laps }-mal gefahrene Schleife von { $metres } m weggelassen.
import-note-dropped-strays = { $count } Ausreißer entfernt.
import-note-closed-gap = Eine Lücke von { $metres } m geschlossen.
import-note-smoothed-noise = { $metres } m Streuung geglättet.
import-note-removed-curls = { $count ->
    [one] { $count } Schleife entfernt, die für eine Brücke zu klein war.
   *[other] { $count } Schleifen entfernt, die für eine Brücke zu klein waren.
}
import-note-opened-corners = { $count ->
    [one] { $count } zu enge Kurve geweitet.
   *[other] { $count } zu enge Kurven geweitet.
}
import-note-moved-apart = { $count ->
    [one] An { $count } Stelle zwei Abschnitte auseinandergerückt.
   *[other] An { $count } Stellen zwei Abschnitte auseinandergerückt.
}
import-note-narrowed = { $count ->
    [one] Die Straße an { $count } Stelle auf bis zu { $metres } m verengt.
   *[other] Die Straße an { $count } Stellen auf bis zu { $metres } m verengt.
}
import-note-narrowed-run-off = { $count ->
    [one] An { $count } Stelle die Auslaufzone zwischen zwei Abschnitten verengt.
   *[other] An { $count } Stellen die Auslaufzone zwischen zwei Abschnitten verengt.
}
import-note-limited-widths = Die Breiten der Datei auf Fahrbares begrenzt.
import-note-eased-slopes = Zu steile Hänge abgeflacht.
import-note-built-bridges = { $count ->
    [one] { $count } Brücke gebaut, wo die Straße sich kreuzt.
   *[other] { $count } Brücken gebaut, wo die Straße sich kreuzt.
}
import-note-moved-ends = { $count ->
    [one] { $count } Straßenende verschoben, damit dahinter Platz bleibt.
   *[other] { $count } Straßenenden verschoben, damit dahinter Platz bleibt.
}
import-note-moved-start = Den Start um { $metres } m auf eine Gerade verschoben.
import-note-doubt = Prüfe die Strecke: { $doubt }.

import-doubt-little-of-recording = nur { $percent } % der Aufzeichnung liegen auf dieser Schleife
import-doubt-laps-apart = die Runden liegen { $metres } m auseinander, zu weit für einen guten Abgleich
import-doubt-scatter = eine einzige Runde mit { $metres } m Streuung ist zu ungenau
import-doubt-sparse = die Punkte liegen { $metres } m auseinander, zu weit, um die Kurven zu zeigen
import-doubt-there-and-back = die Aufzeichnung führt auf derselben Straße hin und zurück
import-doubt-repeats = sie führt zweimal über dieselbe Straße und ist vielleicht mehr als eine Runde
import-doubt-leaps = { $count ->
    [one] die Aufzeichnung überspringt an { $count } Stelle ein Stück Straße
   *[other] die Aufzeichnung überspringt an { $count } Stellen ein Stück Straße
}
import-doubt-unsupported-bridges = { $count ->
    [one] die Höhen der Datei zeigen an { $count } Kreuzung keine Brücke
   *[other] die Höhen der Datei zeigen an { $count } Kreuzungen keine Brücke
}
