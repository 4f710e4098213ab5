leaderboards = Таблицы лидеров
leaderboards-about = Лучшие круги и гонщики на серверах { $master }.
leaderboards-failed = Таблицы лидеров недоступны
leaderboards-reverse = { $track }, обратно
leaderboards-item = { $title }: { $detail }
leaderboards-drivers = { $drivers ->
    [one] { $drivers } гонщик
    [few] { $drivers } гонщика
   *[many] { $drivers } гонщиков
}
leaderboards-empty = Здесь пока никого
leaderboards-empty-advice = Пройдите круг на одном из этих серверов, чтобы показать время. Рейтинг дают за гонки с людьми в открытой комнате.
leaderboards-rank = Место
leaderboards-you = Вы

leaderboards-time = Время
leaderboards-gap = Отрыв
leaderboards-set = Когда
leaderboards-no-time = У вас здесь пока нет времени. Засчитывается любой круг на этих серверах без срезки, ускорения, догона и гандикапа.
leaderboards-race-ghost = Против призрака
leaderboards-ghost = Заезд на время, соперник — { $name }, { $time }. В таблицу идут только круги на сервере.
leaderboards-no-ghost = Призраков здесь пока нет.
leaderboards-ghost-unusable = У сообщества нет призрака этого рекорда для вашей версии игры.

leaderboards-ratings = Рейтинги
leaderboards-ratings-kind = Все трассы и машины
leaderboards-rating = Рейтинг
leaderboards-races = Гонки
leaderboards-last-race = Последняя
leaderboards-no-rating = У вас пока нет рейтинга. Его дают за гонки с людьми в открытой комнате.
leaderboards-ratings-about = Побеждайте людей в открытой комнате, и рейтинг вырастет. Сначала он низкий, а победы над сильными дают больше.
