profile-title = Профиль
profile-about = Что вы проехали и выиграли на этом компьютере.
profile-distance = Пробег
profile-matches = Матчи
profile-wins = Победы
profile-podiums = Подиумы
profile-tour = Турне
profile-school = Автошкола
profile-stars = { $most ->
    [one] { $stars } из { $most } звезды
    [few] { $stars } из { $most } звёзд
   *[many] { $stars } из { $most } звёзд
}
profile-lessons = { $most ->
    [one] { $passed } из { $most } урока
    [few] { $passed } из { $most } уроков
   *[many] { $passed } из { $most } уроков
}
profile-records = Рекорды: { $count }
profile-no-records = Пройдите круг, чтобы поставить рекорд. Обгоните призрака в заезде на время, чтобы получить медаль.
profile-counting = Считаем медали по рекордам: { $done } из { $count }
profile-latest-record = Последний рекорд: { $time }, { $track }
profile-friends = Друзья
profile-no-friends = Сыграйте с кем-нибудь на одном экране или по сети, и ваш счёт появится здесь.
profile-host = Создать игру
profile-score-column = Вы – друг
profile-friend-item = { $name }: побед — { $won }, поражений — { $lost }
profile-friend-here = За этим экраном
profile-friend-drawn = Ничьи: { $count }
profile-friend-together = В одной команде: { $count }
profile-friend-public = Из открытых комнат

praise-first-win = Вы победили с первой же попытки!
praise-fastest-lap = Ваш круг — самый быстрый в гонке.
praise-places = { $places ->
    [one] Со старта вы отыграли { $places } место.
    [few] Со старта вы отыграли { $places } места.
   *[many] Со старта вы отыграли { $places } мест.
}
praise-clean = Чистый заезд: ни ударов о стены, ни возвратов на трассу.
praise-lap-beats = { $drivers ->
    [one] Ваш лучший круг быстрее, чем у { $drivers } соперника.
    [few] Ваш лучший круг быстрее, чем у { $drivers } соперников.
   *[many] Ваш лучший круг быстрее, чем у { $drivers } соперников.
}
praise-lap-close = Ваш лучший круг всего на { $seconds } с медленнее, чем у победителя.
praise-team = Вы помогли команде победить.
praise-beat = { $drivers ->
    [one] Вы опередили { $drivers } соперника.
    [few] Вы опередили { $drivers } соперников.
   *[many] Вы опередили { $drivers } соперников.
}
praise-finished = Вы добрались до финиша и разогнались по пути до { $speed } { $unit }.
praise-distance = Вы проехали { $distance } на скорости до { $speed } { $unit }.

score-lead = Вы и { $name }: { $won }:{ $lost } в вашу пользу.
score-trail = { $name } впереди со счётом { $lost }:{ $won }.
score-level = Вы и { $name } идёте вровень: { $won }:{ $won }.

next-rematch = Реванш
next-rematch-why = Тот же режим, та же трасса, и соперник снова { $name }.
next-rematch-guest-why = Подтвердите готовность: соперник снова { $name }.
next-series = Сыграть ещё
next-series-why = Те же раунды, но с новой таблицей очков.
next-round = Следующий раунд
next-round-ready = Готово, едем
next-round-why = Следующий раунд: { $mode }, { $track }.
next-mode = Играть: { $mode }
next-mode-why = Вы ещё не пробовали режим «{ $mode }». { $about }
next-track = Едем: { $track }
next-track-why = Вы ещё не ездили по трассе «{ $track }».
next-any-track-why = Следующая в списке — трасса «{ $track }».
next-vote = Голосовать за неё
next-vote-why = Вы ещё не ездили по трассе «{ $track }». Проголосуйте за неё и подтвердите готовность.
next-ready = Играем дальше
next-ready-why = Подтвердите готовность к следующему матчу.
next-medal = { $medal ->
   *[bronze] За бронзой
    [silver] За серебром
    [gold] За золотом
    [platinum] За платиной
}
next-medal-why = От вашего рекорда до следующей медали { $seconds } с. Догоните её призрака в заезде на время.
next-trial = За медалью
next-trial-why = Пройдите эту трассу в одиночку и обгоните призрака ради медали.
next-lesson = Пройти урок
next-lesson-why = Урок автошколы «{ $lesson }» займёт меньше минуты, а призрак покажет, как надо.
next-tour = Открыть турне
next-tour-why = Следующий этап турне — «{ $event }». За его звёзды дают раскраски и гудки.

chart-finished = Финиш
chart-title = { $kind ->
   *[circuit] Круг { $number }
    [sprint] Попытка { $number }
}
chart-you = Вы
chart-your-best = Ваш рекорд
chart-speed = Скорость, { $unit }
chart-gap = Отрыв от призрака, секунды
chart-behind = Позади
chart-ahead = Впереди
chart-costliest = Где потеряно время
chart-slowest = Самые медленные повороты
chart-nothing-lost = Ни в одном повороте вы не уступили призраку.
chart-no-corners = На этой трассе нет поворотов.
chart-no-ghost = Призрака не было. Следующую попытку сравним с вашей лучшей.
chart-corner = { $shape ->
    [hairpin-left] Поворот { $number }, левая шпилька
    [hairpin-right] Поворот { $number }, правая шпилька
    [tight-left] Поворот { $number }, крутой левый
    [tight-right] Поворот { $number }, крутой правый
    [fast-left] Поворот { $number }, быстрый левый
    [fast-right] Поворот { $number }, быстрый правый
   *[left] Поворот { $number }, левый
    [right] Поворот { $number }, правый
}
chart-seconds = { $seconds } с
chart-stopped = Вы почти остановились
chart-slower = В худшей точке медленнее на { $speed } { $unit }
chart-way-in = Вы затормозили раньше призрака
chart-way-out = На выходе призрак был быстрее
chart-longer-way = Скорость хорошая, но путь длиннее
chart-lowest-speed = Скорость упала до { $speed } { $unit }
