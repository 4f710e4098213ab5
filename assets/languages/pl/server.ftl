server-starting = Uruchamianie
server-stop-warning = { $players ->
    [one] To od razu rozłączy { $players } gracza.
    [few] To od razu rozłączy { $players } graczy.
   *[many] To od razu rozłączy { $players } graczy.
}
server-not-listed = Poza listą. { $why }
server-cannot-start = Nie można uruchomić serwera
server-stop-now = Zatrzymaj teraz
server-stop = Zatrzymaj
server-stopping = Zatrzymywanie. Pokoje, których nie przejmie inny serwer, działają do końca lub przez drain_s z server.toml.
server-stop-advice = „Zatrzymaj” lub zamknięcie okna najpierw przenosi pokoje albo czeka na koniec wyścigów.
server-stop-question = Zatrzymać teraz?
server-draining = Nie przyjmuje nowych graczy.
server-no-master = Nie należy do społeczności. Gracze dołączają przez jego adres.
server-listed = Na liście swojej społeczności
server-udp-port = Port UDP
server-rooms = Pokoje
server-players = Gracze
server-watchers = Widzowie
server-no-rooms = Pokój otworzy się, gdy przyjdzie gracz
