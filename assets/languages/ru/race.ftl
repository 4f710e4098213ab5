loading-in-reverse = { $race } · обратно
loading-waiting-for = Ждём: { $name }
loading-waiting-for-several = { $players ->
    [one] Ждём { $players } игрока
    [few] Ждём { $players } игроков
   *[many] Ждём { $players } игроков
}
loading-cars = Машины
loading-start-without-them = Начать без них

race-watching = Вы зритель
race-you-are-next = Вы едете в следующей гонке
race-menu = Меню
race-see-results = Результаты
race-fly = Полёт
race-turn = Поворот
race-tilt = Наклон
race-height = Высота
race-say = Сказать
race-next-message = Другая фраза
race-auto-driver = Авто

pause-password = Пароль комнаты: { $password }
pause-lobby-question = Вернуться в лобби?
pause-round-again = Раунд { $round } из { $rounds } придётся переиграть.
pause-round-saved = Раунд { $round } из { $rounds } не пойдёт в зачёт. Чемпионат сохранён и продолжится с этого раунда.
pause-race-counts = { $length ->
   *[laps] Половина дистанции пройдена, гонка идёт в зачёт. Машины сохранят нынешние места и получат полные очки.
    [match] Половина матча сыграна, он идёт в зачёт с нынешним счётом и полными очками.
}
pause-round-decides = Раунд { $round } из { $rounds } определит победителя.
pause-race-void = { $length ->
   *[laps] Никто из едущих не прошёл половину дистанции: гонка не идёт в зачёт, очков не будет.
    [match] Не сыграно и половины матча: он не идёт в зачёт, очков не будет.
}
pause-restart-about = { $company ->
   *[alone] Начать с самого начала.
    [others] Все начнут с самого начала.
}
pause-end-about = { $company ->
   *[alone] Остановиться и посмотреть результаты.
    [others] Все остановятся и увидят результаты.
}
pause-lobby-about = { $company ->
   *[alone] Выбрать другую машину, трассу или режим.
    [others] Все остановятся, без результатов и очков.
}
pause-building-about = Остановиться и строить трассу дальше.
pause-leave-about = { $company ->
   *[alone] Остановиться и вернуться в меню.
    [others] Выйдете только вы. Остальные продолжат.
}
pause-menu = Меню
pause-swap-car = Сменить машину
pause-go-out = Выехать
