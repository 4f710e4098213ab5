refusal-full = Der Raum ist voll. Versuch es wieder, wenn jemand gegangen ist.
refusal-password = Das Passwort fehlt oder ist falsch. Frag den Host danach.
refusal-kicked = Der Host hat dich aus dem Raum entfernt.
refusal-banned = Der Host hat dich für diesen Raum gesperrt.
refusal-same-player = Ein anderes Spiel ist als derselbe Spieler beigetreten. Gib jedem Spiel einen eigenen Ordner für die Optionen.
refusal-not-hosting = Das Spiel unter dieser Adresse hostet nicht. Frag nach der Adresse des Hosts.
refusal-other-room = Dieser Raum ist geschlossen. Tritt erneut bei, um in den neuen Raum des Hosts zu kommen.
refusal-misbehaved = Der Host hat die Verbindung getrennt, weil dieses Spiel zu viel oder Unlesbares gesendet hat.
refusal-needs-ticket = Dieser Server gehört zu einer Community. Wähle „Online“ und gib ihre Adresse ein.
refusal-ticket = Die Community hat dich zu einem Server geschickt, der dich nicht einließ. Versuch es noch einmal.
refusal-closing = Dieser Server fährt herunter. Versuch es gleich noch einmal.
refusal-is-master = Das ist die Adresse einer Community. Wähle „Online“ und gib sie dort ein.
refusal-too-many-guesses = Von dir oder deiner Adresse kamen zu viele falsche Passwörter. Versuch es in einer Minute wieder.
refusal-match-closed = Es läuft ein Match, das keine Spieler mehr aufnimmt. Versuch es danach wieder.
refusal-address-share = Auf diesem Server sind zu viele Spieler aus deinem Netzwerk. Versuch es wieder, wenn jemand gegangen ist.

closed-left = Du hast den Raum verlassen.
closed-no-answer = Unter dieser Adresse antwortet niemand. Prüfe Adresse und Port, ob der Host in der Lobby ist und ob seine Firewall das Spiel durchlässt.
closed-join-interrupted = Der Host hat während des Beitritts nicht mehr geantwortet. Versuch es noch einmal oder frag, wer jetzt hostet.
closed-unsendable = Das Spiel kann „{ $what }“ nicht senden: { $cause }
closed-version = Der Host hat { $host }, du hast { $own }. Ihr braucht dieselbe Version.
closed-host-lost = Die Verbindung zum Raum ist abgerissen und kam nicht zurück. Prüfe dein Netzwerk und tritt erneut bei.
closed-host-closed = Der Server hat den Raum geschlossen.
closed-other-server = Der Server wurde mit einer anderen Identität neu gestartet. Tritt erneut bei, um ihm dein Passwort zu geben.
closed-host-misbehaved = Der Host hat Unlesbares gesendet, daher hat das Spiel den Raum verlassen.

master-error-no-answer = Unter dieser Adresse antwortet niemand. Prüfe sie und deine Verbindung oder frag, ob die Community online ist.
master-error-not-a-master = Unter dieser Adresse antwortet ein Spiel oder einzelner Server, keine Community. Prüfe den Port oder gib die Adresse unter „Beitreten“ ein.
master-error-other-identity = Die Community unter dieser Adresse hat eine andere Identität als zuletzt. Frag den Betreiber, ob sie neu eingerichtet wurde.
master-error-protocol = Diese Community hat eine andere Spielversion. Du brauchst dieselbe.
master-error-version = Die Server dort haben { $version }. Du brauchst dieselbe Version.
master-error-not-offered = Kein Server dort bietet so einen Raum an. Wähle einen anderen.
master-error-no-such-room = Kein Raum hat diesen Code. Prüfe ihn und ob noch jemand im Raum ist.
master-error-room-closed = Der Raum ist geschlossen.
master-error-room-full = Der Raum ist voll. Versuch es wieder, wenn jemand gegangen ist, oder schau zu.
master-error-busy = Die Community ist überlastet. Versuch es gleich noch einmal.
master-error-server-unreachable = Es gibt einen Raum für dich, aber sein Server antwortet nicht. Der Betreiber sollte den UDP-Port prüfen.
master-error-banned = Du bist auf diesen Servern gesperrt. Frag den Betreiber, falls das ein Irrtum ist.
master-error-wrong-key = Die Community nimmt den Schlüssel dieses Servers nicht an. Kopiere den aktuellen von dem Computer, auf dem „hairpin master“ läuft.
master-error-room-unavailable = Der Server dieses Raums fährt herunter oder ist aus. Versuch es gleich noch einmal oder wähle einen anderen Raum.
master-error-no-archive = Die Community kann ihre Bestenlisten gerade nicht lesen. Versuch es später oder bitte den Betreiber, ins Log zu sehen.
master-error-address-share = Dort sind zu viele Räume oder Spieler aus deinem Netzwerk. Versuch es wieder, wenn jemand gegangen ist.

address-error-empty = Gib die Adresse des Hosts ein, etwa 192.168.1.20.
address-error-malformed = „{ $typed }“ ist keine Adresse. Gib die aus der Lobby des Hosts ein, etwa 192.168.1.20.
address-error-port = „{ $typed }“ ist kein Port. Ein Port ist eine Zahl von 1 bis 65535.
address-error-unknown = Kein Computer namens „{ $name }“ gefunden. Prüfe die Schreibweise oder gib seine IP-Adresse ein.

listen-error-in-use = Port { $port } ist belegt. Schließe das andere Spiel oder den Server darauf oder wähle einen anderen Port.
listen-error-forbidden = Das System erlaubt Port { $port } nicht. Wähle einen anderen von 1024 bis 65535.
listen-error-not-ours = { $ip } ist keine Adresse dieses Computers. Wähle eine seiner Adressen.
listen-error-other = Port { $port } lässt sich nicht öffnen: { $source }. Versuch einen anderen.

code-error = Das ist kein Raumcode. Ein Code hat sechs Zeichen, etwa K7M2QX, ohne Vokale, L, 0 und 1.
too-large-to-send = { $size } Bytes sind zu viel zum Senden; die Grenze ist { $limit }
send-unencodable = `{ $name }` lässt sich nicht übers Netzwerk senden: { $cause }
send-queue-full = zu viele frühere Nachrichten sind noch unterwegs
send-closed = der Raum ist geschlossen
not-listed-no-answer = Die Community antwortet nicht. Die Rennen gehen weiter, und der Server versucht es erneut.

internet-advice-off = Bittet deinen Router, ferne Freunde auf UDP-Port { $port } hereinzulassen.
internet-advice-asking = Frage deinen Router…
internet-advice-open = Freunde im Internet treten unter { $address } bei.
internet-advice-second-router = Dein Router steht hinter einem zweiten. Gehört der dir, leite UDP-Port { $port } auf beiden weiter. Gehört er dem Anbieter, lass einen Freund hosten.
internet-advice-not-mapped = Dein Router hat den Port nicht geöffnet. Leite in seinen Einstellungen UDP-Port { $port } an diesen Computer weiter oder schalte UPnP ein.
