welcome-title = Willkommen!
welcome-about = An Name und Lack erkennen dich deine Freunde. Beides kannst du später in den Optionen ändern.
welcome-name = Wie heißt du?
welcome-name-placeholder = Gib deinen Namen ein
welcome-paint = Wähle deinen Lack
welcome-go = Los geht's
welcome-skip = Überspringen
welcome-invited = Deine Einladung ist bereit. Gib erst deinen Namen ein, damit dein Freund dich erkennt.

menu-start-here = Fang hier an
menu-up-next = Als Nächstes
menu-school-for = { $passed ->
    [0] Lerne fahren in { $lessons } kurzen Lektionen
   *[other] { $passed } von { $lessons } Lektionen bestanden
}
menu-tour-for = Fahr gegen die Rivalen um deinen ersten Stern
menu-tour-next = Als Nächstes: { $event }
menu-count = { $count } / { $most }
menu-resume = Meisterschaft fortsetzen
menu-resume-for = Lauf { $round } von { $rounds }
menu-quick-for = Direkt an den Start
menu-play = Spielen
menu-play-for = Rennen, Tour, Zeitfahren und Fahrschule
menu-host = Hosten
menu-host-for = Starte ein Spiel für deine Freunde
menu-join = Beitreten
menu-join-for = Bei Freunden oder einer Community
menu-garage = Garage
menu-garage-for = Profil, Replays, Strecken und Editor
menu-settings = Optionen
menu-quit = Beenden
menu-version = v{ $version }
menu-now-racing = Jetzt läuft
menu-logo = Hairpin

menu-play-about = Allein oder mit bis zu vier an diesem Bildschirm.
menu-quick = Schnelles Rennen
menu-quick-about = Direkt an den Start, mit Auto und Strecke deines letzten Einzelrennens.
menu-solo = Einzelrennen
menu-solo-about = Wähle Modus, Auto und Strecke und spiele gegen die KI. Bis zu vier im Splitscreen.
menu-tour = Tour
menu-tour-about = Cups gegen Rivalen, auf allen Strecken und in allen Modi. Sterne bringen Lacke und Hupen.
menu-championship = Meisterschaft
menu-championship-about = Eine Serie von Strecken um Punkte. Nach jedem Lauf wird gespeichert.
menu-trial = Zeitfahren
menu-trial-about = Jage deinen Geist, den eines Freundes und vier Medaillen pro Strecke.
menu-school = Fahrschule
menu-school-about = Kurze Lektionen zu Bremsen, Kurven, Drifts, Sprüngen und mehr.
menu-garage-about = Alles, was du gewonnen, gefahren und gebaut hast.
menu-profile = Profil
menu-profile-about = Deine Medaillen und Rekorde und deine Bilanz gegen jeden Freund.
menu-paint-about = Farben, Muster, Felgen und Nummer deines Autos.
menu-replays = Replays
menu-replays-about = Sieh dir deine Rennen noch einmal an, aus jedem Auto und jeder Kamera.
menu-create = Bauen
menu-create-about = Zeichne deine eigene Strecke und fahr sofort los, allein oder mit Freunden.
menu-tracks-about = Deine Strecken, die Strecke des Tages, eine Überraschung, ein Code oder eine echte Karte.
menu-import-about = Mach aus echten Straßen oder einer aufgezeichneten Lauf- oder Radtour eine Strecke.

menu-online = Online
menu-online-about = Fahr oder schau zu auf den Servern einer Community. Du brauchst ihre Adresse.
