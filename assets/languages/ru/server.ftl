server-starting = Запуск
server-stop-warning = { $players ->
    [one] Это сразу отключит { $players } игрока.
    [few] Это сразу отключит { $players } игроков.
   *[many] Это сразу отключит { $players } игроков.
}
server-not-listed = Не в списке. { $why }
server-cannot-start = Сервер не запускается
server-stop-now = Остановить сразу
server-stop = Остановить
server-stopping = Остановка. Комнаты, которые не принял другой сервер, работают до конца или пока не истечёт drain_s из server.toml.
server-stop-advice = Если нажать «Остановить» или закрыть окно, комнаты сначала переедут или закончат гонки.
server-stop-question = Остановить сразу?
server-draining = Новых игроков он не принимает.
server-no-master = Он не входит в сообщество. Игроки подключаются по адресу.
server-listed = В списке своего сообщества
server-udp-port = Порт UDP
server-rooms = Комнаты
server-players = Игроки
server-watchers = Зрители
server-no-rooms = Комната откроется, когда придёт игрок
