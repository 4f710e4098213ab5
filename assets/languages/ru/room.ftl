chat-said = { $name }: { $text }
news-joined = { $name } входит в комнату
news-left = { $name } выходит из комнаты
news-new-host = Теперь хост — { $name }
news-you-are-host = Теперь вы хост
news-not-handed-over = { $name } не может принять комнату, хостом остаётесь вы
news-moved = Комната переехала на другой сервер
news-server-restarted = Сервер перезапущен, это его новое лобби
news-server-closing = Сервер выключается, комната скоро закроется
news-announcement = Сообщение от этого сервера: { $text }
news-minutes-left = { $minutes ->
    [one] Трек-день закончится через { $minutes } минуту
    [few] Трек-день закончится через { $minutes } минуты
   *[many] Трек-день закончится через { $minutes } минут
}
news-no-own-files = Этот сервер разрешает только свои трассы и машины
news-files-too-large = Эти трассы слишком велики для сервера. Выберите меньше своих
news-cannot-build = Трассу или машину хоста не удалось построить, и она убрана
news-too-costly = Сервер не справился с матчем. Возьмите меньше машин ИИ, другую трассу или машину
news-files-lost = Прошлый хост ушёл раньше, чем пришла его трасса или машина
news-voided = Хост вычеркнул матч, он не идёт в зачёт
news-nobody-drives = Все пропускают, ехать некому
news-line-not-sent = Сообщение не отправлено: { $cause }
news-choice-not-sent = Этот выбор нельзя передать: { $cause }
news-race-not-sent = Гонку нельзя передать: { $cause }

room-error-load = Гонка не загружается: { $cause }. Выберите другую трассу или машину.
room-error-fault = Гонка остановлена из-за ошибки в игре. Начните её заново.
load-error-car-count = машин на старте должно быть от { $least } до { $most }
load-error-missing-model = у машины нет модели
load-error-unsuited = { $kind ->
   *[circuit] кольцо
    [sprint] спринт
    [arena] арена
} не подходит для { $mode ->
   *[race] гонки
    [trackday] трек-дня
    [timetrial] заезда на время
    [knockout] гонки на выбывание
    [stage] ралли
}
load-error-wrong-hash = файл от хоста не совпадает со своим хешем
choice-error-unknown = { $kind ->
   *[track] нет трассы или файла «{ $name }»; встроенные трассы: { $known }
    [car] нет машины или файла «{ $name }»; встроенные машины: { $known }
}
choice-error-unreadable = не удаётся прочитать «{ $name }»: { $cause }
choice-error-faulty = { $kind ->
   *[track] трасса «{ $name }» не подходит: { $cause }
    [car] машина «{ $name }» не подходит: { $cause }
}
choice-error-awaited = { $kind ->
   *[track] трасса хоста ещё не пришла
    [car] машина хоста ещё не пришла
}
choice-error-offered = { $kind ->
   *[track] размер трассы хоста в байтах — { $bytes }, а можно от 1 до { $limit }
    [car] размер машины хоста в байтах — { $bytes }, а можно от 1 до { $limit }
}

replay-error-not-a-replay = это не повтор Hairpin; выберите файл с расширением .{ $extension }
replay-error-newer = он из более новой версии Hairpin; обновите игру
replay-error-cut-short = он обрывается; скопируйте его заново
replay-error-damaged = он повреждён; скопируйте его заново
recording-error-nothing = ничего не записано
recording-error-not-a-file = это папка или устройство, а не файл
recording-error-disk-too-slow = диск не успевает за гонкой

gpu-error-size = нельзя нарисовать { $width }x{ $height } пикселей: на этой видеокарте каждая сторона должна быть от 1 до { $limit }
gpu-error-lost = видеокарта перестала отвечать ({ $cause }): перезапустите игру или обновите видеодрайвер
