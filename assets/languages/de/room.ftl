chat-said = { $name }: { $text }
news-joined = { $name } ist beigetreten
news-left = { $name } ist gegangen
news-new-host = { $name } ist jetzt Host
news-you-are-host = Du bist jetzt Host
news-not-handed-over = { $name } konnte den Raum nicht übernehmen, also bleibst du Host
news-moved = Der Raum ist auf einen anderen Server umgezogen
news-server-restarted = Der Server wurde neu gestartet, dies ist seine neue Lobby
news-server-closing = Dieser Server fährt herunter, der Raum schließt bald
news-announcement = Eine Nachricht vom Server: { $text }
news-minutes-left = { $minutes ->
    [one] Dieser Trackday endet in { $minutes } Minute
   *[other] Dieser Trackday endet in { $minutes } Minuten
}
news-no-own-files = Dieser Server erlaubt nur seine eigenen Strecken und Autos
news-files-too-large = Diese Strecken sind für einen Server zu groß. Wähle weniger eigene
news-cannot-build = Strecke oder Auto des Hosts ließ sich nicht bauen und wurde entfernt
news-too-costly = Das Match war zu viel für den Server. Versuch weniger KI-Autos, eine andere Strecke oder ein anderes Auto
news-files-lost = Der letzte Host ging, bevor seine Strecke oder sein Auto angekommen war
news-voided = Der Host hat ein Match gestrichen, es zählt also nicht
news-nobody-drives = Alle setzen aus, also fährt niemand
news-line-not-sent = Die Nachricht wurde nicht gesendet: { $cause }
news-choice-not-sent = Diese Auswahl lässt sich nicht teilen: { $cause }
news-race-not-sent = Das Rennen lässt sich nicht teilen: { $cause }

room-error-load = Das Rennen lässt sich nicht laden: { $cause }. Wähle eine andere Strecke oder ein anderes Auto.
room-error-fault = Das Rennen wurde wegen eines Fehlers im Spiel gestoppt. Starte es neu.
load-error-car-count = es muss mit { $least } bis { $most } Autos starten
load-error-missing-model = ein Auto hat kein Modell
load-error-unsuited = { $kind ->
   *[circuit] ein Rundkurs
    [sprint] ein Sprint
    [arena] eine Arena
} passt nicht zu { $mode ->
   *[race] einem Rennen
    [trackday] einem Trackday
    [timetrial] einem Zeitfahren
    [knockout] einem K.-o.-Rennen
    [stage] einer Rallye-Etappe
}
load-error-wrong-hash = die Datei vom Host passt nicht zu ihrem Hash
choice-error-unknown = { $kind ->
   *[track] es gibt keine Strecke oder Datei namens „{ $name }“; mitgeliefert sind { $known }
    [car] es gibt kein Auto und keine Datei namens „{ $name }“; mitgeliefert sind { $known }
}
choice-error-unreadable = „{ $name }“ lässt sich nicht lesen: { $cause }
choice-error-faulty = { $kind ->
   *[track] die Strecke „{ $name }“ ist nicht nutzbar: { $cause }
    [car] das Auto „{ $name }“ ist nicht nutzbar: { $cause }
}
choice-error-awaited = { $kind ->
   *[track] die Strecke des Hosts ist noch nicht angekommen
    [car] das Auto des Hosts ist noch nicht angekommen
}
choice-error-offered = { $kind ->
   *[track] die Strecke des Hosts hat { $bytes } Bytes, erlaubt sind 1 bis { $limit }
    [car] das Auto des Hosts hat { $bytes } Bytes, erlaubt sind 1 bis { $limit }
}

replay-error-not-a-replay = das ist kein Hairpin-Replay; wähle eine Datei mit der Endung .{ $extension }
replay-error-newer = sie stammt aus einer neueren Version von Hairpin; aktualisiere das Spiel
replay-error-cut-short = sie ist unvollständig; kopiere sie erneut
replay-error-damaged = sie ist beschädigt; kopiere sie erneut
recording-error-nothing = es wurde nichts aufgezeichnet
recording-error-not-a-file = das ist ein Ordner oder Gerät, keine Datei
recording-error-disk-too-slow = der Datenträger ist für das Rennen zu langsam

gpu-error-size = { $width }x{ $height } Pixel lassen sich nicht zeichnen: bei dieser Grafikkarte muss jede Seite 1 bis { $limit } messen
gpu-error-lost = die Grafikkarte antwortet nicht mehr ({ $cause }): starte das Spiel neu oder aktualisiere den Grafiktreiber
