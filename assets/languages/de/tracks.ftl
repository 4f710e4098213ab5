tracks-search = Suchen
tracks-none-found = Keine Strecke passt dazu.
tracks-unfinished = Unfertig
tracks-by = Von { $name }
tracks-yours = Deine
tracks-received = Von einem Host
tracks-until-you-quit = Nicht behalten

tracks-rename = Umbenennen
tracks-rename-title = Strecke umbenennen
tracks-pick-to-rename = Wähle die Strecke zum Umbenennen
tracks-delete = Löschen
tracks-pick-to-delete = Wähle die Strecke zum Löschen
tracks-delete-question = { $name } löschen?
tracks-delete-about = „Zurückholen“ bringt sie bis zum Beenden wieder. Danach liegt ihre Datei im Ordner tracks/deleted.
tracks-undo-delete = Zurückholen
tracks-deleted = { $name } ist gelöscht
tracks-restored = { $name } ist wieder da
tracks-not-renamed = Die Strecke wurde nicht umbenannt
tracks-not-deleted = Die Strecke wurde nicht gelöscht
tracks-not-restored = Die Strecke wurde nicht zurückgeholt
tracks-unchanged-why = Nichts wurde geändert: { $cause }.
tracks-file-changed = ein anderes Programm hat ihre Datei geändert
tracks-bad-name = ein Name hat 1 bis 40 Zeichen

tracks-day = Strecke des Tages
tracks-day-about = { $day }. Alle haben dieselbe, bis Mitternacht UTC.
records-days = Nach Tag
records-days-about = Auf jeder Strecke des Tages. Um eine erneut zu fahren, gib ihren Seed bei „Überrasch mich“ ein.
records-day = Tag
records-day-and-seed = { $day } · Seed { $seed }

beat-title = Zielzeit
beat-old = Zielzeit, mit anderer Physik gefahren
beat-beaten = Du hast sie geschlagen
beat-author = Der Erbauer
beat-who = { $name }, im { $car }
beat-who-in-reverse = { $name }, im { $car }, rückwärts
beat-name-and-car = { $name } · { $car }
beat-tag = Vorgabe
beat-notice = Du hast die Zeit von { $name } geschlagen!

save-diverted = Deine Strecke ist in einer anderen Datei
save-changed-meanwhile = Ein anderes Programm oder Fenster hat ihre Datei geändert, daher bleibt diese, wie sie ist. Deine Arbeit liegt jetzt in { $path }.
save-unwritable = Am üblichen Ort lässt sie sich nicht speichern: { $cause }. Nichts ist verloren: Deine Arbeit liegt jetzt in { $path }.
save-failed-why = Sie lässt sich nirgends speichern: { $cause }. Das Spiel versucht es weiter und behält sie bis zum Beenden. Drücke zur Sicherheit „Teilen“ und füge den Code irgendwo ein.
save-kept-until-quit = { $name } ist nicht gespeichert und steht bis zum Beenden unter „Strecken“.
save-status-saved = Gespeichert
save-status-saving = Speichert
save-status-untouched = Speichert von selbst
save-status-failed = Nicht gespeichert: { $cause }
save-name-of-new-track = { $number ->
    [1] Strecke von { $name }
   *[other] Strecke { $number } von { $name }
}
save-name-of-nobodys-track = Meine Strecke { $number }
save-name-of-copy = { $number ->
    [1] { $name } Kopie
   *[other] { $name } Kopie { $number }
}

tracks-shown = Zeigen
tracks-shown-all = Alle
tracks-shown-built-in = Im Spiel
tracks-none-yet = Du hast noch keine Strecken. Drücke „Bauen“ und zeichne eine.
tracks-paste = Code einfügen
tracks-import = Karte importieren
tracks-race = Fahren
tracks-host = Hosten
tracks-beat = Zeit schlagen
tracks-edit = Bearbeiten
tracks-edit-copy = Kopie ändern
tracks-share = Teilen
tracks-keep = Behalten
tracks-landscape = Landschaft
tracks-unfinished-why = Noch nicht rennbereit: { $cause }. Der Editor zeigt, wo.

surprise-title = Überrasch mich
surprise-about = Derselbe Seed ergibt für alle dieselbe Strecke.
surprise-another = Noch eine
surprise-seed = Seed
surprise-kind = Art
surprise-any = Egal
surprise-kept = Behalten
surprise-bad-seed = Ein Seed ist eine ganze Zahl mit bis zu 19 Ziffern.
surprise-no-track = Dieser Seed ergibt keine Strecke. Versuch einen anderen.
surprise-no-arena = Nur Rundkurse und Sprints lassen sich erzeugen.

share-copied = Der Code ist kopiert
share-about = { $system ->
    [macos] Schick ihn in einem Chat. Dein Freund kopiert ihn dort und fügt ihn im Menü von Hairpin mit Cmd+V ein, am PC mit Strg+V.
   *[other] Schick ihn in einem Chat. Dein Freund kopiert ihn dort und fügt ihn im Menü von Hairpin mit Strg+V ein.
}
share-length = { $characters } Zeichen
share-name-and-time = Er enthält die Zielzeit: { $time }, von { $name } im { $car }.
share-time = Er enthält die Zielzeit: { $time } im { $car }.
share-no-time = { $kind ->
   *[circuit] Noch gibt es keine Zielzeit. Fahr auf der jetzigen Strecke eine ganze saubere Runde, im Editor oder im Zeitfahren, und teile sie erneut.
    [sprint] Noch gibt es keine Zielzeit. Fahr die jetzige Strecke vom Start bis ins Ziel, im Editor oder im Zeitfahren, und teile sie erneut.
}
share-arena = In einer Arena wird keine Zeit gemessen, also gibt es keine Zielzeit.
share-unfinished = Die Strecke ist noch nicht rennbereit und öffnet sich daher bei deinem Freund im Editor.
share-long = Manche Chats kürzen so lange Nachrichten. Schick eine Textdatei, die dein Freund ins Spiel zieht.
share-copy-again = Erneut kopieren
share-failed = Für diese Strecke gibt es keinen Code

code-cannot-open = Keine Strecke geöffnet
code-needs-the-menu = Geh erst zurück ins Menü und öffne dann den Streckencode
code-error-none = Im eingefügten Text ist kein Streckencode. Ein Code reicht von HPTRACK bis HPEND. Eine Einladung fügst du im Menü ein, eine Adresse unter „Beitreten“.
code-error-no-start = Der Code ist unvollständig: Sein Anfang fehlt. Kopiere ihn ganz, von HPTRACK bis HPEND.
code-error-no-middle = Der Code ist unvollständig, es fehlen Zeichen ({ $characters }). Kopiere ihn ganz, von HPTRACK bis HPEND.
code-error-no-end = Der Code ist unvollständig: Sein Ende fehlt. Kopiere ihn ganz, von HPTRACK bis HPEND.
code-error-damaged = Der Code ist beschädigt: Einige Zeichen sind verändert. Lass ihn dir noch einmal schicken.
code-error-newer = Der Code braucht eine neuere Version von Hairpin.
code-error-too-large = Die Strecke ist zu groß für einen Code. Schick stattdessen ihre Datei.
code-error-unusable = Die Strecke im Code ist nicht nutzbar: { $cause }.
