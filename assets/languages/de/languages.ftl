language = Sprache
language-automatic = Automatisch ({ $name })
language-without-font = { $tag ->
    [ja] Japanisch (keine Schrift)
    [zh-CN] Chinesisch (keine Schrift)
   *[other] { $tag } (keine Schrift)
}
language-translations = Übersetzungen
language-model-translated = Alle Sprachen außer Englisch hat ein KI-Modell übersetzt, und kein Muttersprachler hat sie geprüft.
language-how-to-correct = Um einen Text zu korrigieren, kopiere ihn aus dem Ordner „originals“ in corrections.ftl und ändere ihn dort. Für eine neue Sprache kopiere originals/en in einen Ordner mit ihrem Kürzel, etwa „it“. Das Spiel zeigt Änderungen, sobald du speicherst.
language-open-folder = Sprachordner öffnen
language-corrections-heading = Kopiere Texte aus { $folder } hierher und ändere sie. Sie ersetzen die des Spiels.
language-cannot-use = Diese Sprache lässt sich nicht anzeigen
language-no-font = Dieser Computer hat keine Schrift für { $tag ->
    [ja] Japanisch
    [zh-CN] Chinesisch
   *[other] die Sprache { $tag }
}, daher ist das Spiel auf Englisch. { $system ->
    [windows] Füge die Schriften in den Windows-Einstellungen unter „Sprache“ hinzu und starte das Spiel neu.
    [macos] Installiere eine passende Schrift, etwa Noto Sans, und starte das Spiel neu.
   *[linux] Installiere eine passende Noto-Schrift (das Paket fonts-noto-cjk oder noto-fonts-cjk enthält Japanisch und Chinesisch) und starte das Spiel neu.
} Um bei Englisch zu bleiben, wähle es in den Optionen.
language-gone = Die Sprache { $tag } gibt es nicht mehr, daher nutzt das Spiel die des Systems.

language-mistake-at = { $path }, Zeile { $line }: { $problem }
language-mistake-in = { $path }: { $problem }
language-more-mistakes = Weitere Fehler: { $count }.
language-mistake-syntax = Das hat nicht die Form „Name = Text“, oder eine geschweifte Klammer ist offen.
language-mistake-unknown-message = Das Spiel hat keinen Text „{ $name }“.
language-mistake-unknown-argument = Dieser Text bekommt kein ${ $name }.
language-mistake-twice = „{ $name }“ kommt zweimal vor.
language-mistake-circle = „{ $name }“ verweist auf sich selbst.
language-mistake-unsupported = Das Spiel liest keine Terms, Attribute, bloßen Zahlen oder Funktionen, außer NUMBER für Ordnungszahlen.
language-mistake-too-long = Ein Text darf höchstens { $bytes } Bytes und { $brackets } öffnende Klammern haben.
language-mistake-too-many-files = Nur die ersten { $files } Dateien werden gelesen, insgesamt { $size }.
