tracks-search = Поиск
tracks-none-found = Трасс с такими словами нет.
tracks-unfinished = Не готова
tracks-by = Автор: { $name }
tracks-yours = Ваши
tracks-received = От хоста
tracks-until-you-quit = Не сохранена

tracks-rename = Переименовать
tracks-rename-title = Новое название трассы
tracks-pick-to-rename = Какую трассу переименовать?
tracks-delete = Удалить
tracks-pick-to-delete = Какую трассу удалить?
tracks-delete-question = Удалить трассу «{ $name }»?
tracks-delete-about = До выхода из игры её вернёт кнопка «Восстановить». Потом файл будет в папке tracks/deleted.
tracks-undo-delete = Восстановить
tracks-deleted = Трасса «{ $name }» удалена
tracks-restored = Трасса «{ $name }» восстановлена
tracks-not-renamed = Трасса не переименована
tracks-not-deleted = Трасса не удалена
tracks-not-restored = Трасса не восстановлена
tracks-unchanged-why = Ничего не изменилось: { $cause }.
tracks-file-changed = её файл изменила другая программа
tracks-bad-name = в названии должно быть от 1 до 40 знаков

tracks-day = Трасса дня
tracks-day-about = { $day }. Одна на всех, до полуночи по UTC.
records-days = По дням
records-days-about = На каждой трассе дня. Чтобы проехать её снова, введите её сид в разделе «Сюрприз».
records-day = День
records-day-and-seed = { $day } · сид { $seed }

beat-title = Побейте время
beat-old = Время для старой физики
beat-beaten = Вы его побили
beat-author = Автор
beat-who = { $name } на { $car }
beat-who-in-reverse = { $name } на { $car }, обратно
beat-name-and-car = { $name } · { $car }
beat-tag = Побейте
beat-notice = Вы побили время игрока { $name }!

save-diverted = Ваша трасса в другом файле
save-changed-meanwhile = Её файл изменила другая программа или другое окно, и он оставлен как есть. Ваша работа теперь в файле { $path }.
save-unwritable = В обычное место сохранить не удалось: { $cause }. Ничего не пропало: ваша работа теперь в файле { $path }.
save-failed-why = Записать трассу никуда не удаётся: { $cause }. Игра пробует снова и хранит её до выхода. На всякий случай нажмите «Поделиться» и вставьте код куда-нибудь.
save-kept-until-quit = Трасса «{ $name }» не сохранена. До выхода она есть в разделе «Трассы».
save-status-saved = Сохранено
save-status-saving = Сохранение
save-status-untouched = Сохраняется само
save-status-failed = Не сохранено: { $cause }
save-name-of-new-track = { $number ->
    [1] Трасса ({ $name })
   *[other] Трасса { $number } ({ $name })
}
save-name-of-nobodys-track = Моя трасса { $number }
save-name-of-copy = { $number ->
    [1] { $name }, копия
   *[other] { $name }, копия { $number }
}

tracks-shown = Показать
tracks-shown-all = Все
tracks-shown-built-in = Из игры
tracks-none-yet = У вас пока нет трасс. Нажмите «Построить» и нарисуйте свою.
tracks-paste = Вставить код
tracks-import = Импорт карты
tracks-race = В гонку
tracks-host = Создать игру
tracks-beat = Побить время
tracks-edit = Изменить
tracks-edit-copy = Изменить копию
tracks-share = Поделиться
tracks-keep = Сохранить
tracks-landscape = Пейзаж
tracks-unfinished-why = Гонять пока нельзя: { $cause }. Редактор покажет, где это.

surprise-title = Сюрприз
surprise-about = Один и тот же сид даёт всем одну и ту же трассу.
surprise-another = Другую
surprise-seed = Сид
surprise-kind = Тип
surprise-any = Любой
surprise-kept = Сохранена
surprise-bad-seed = Сид — это целое число длиной до 19 цифр.
surprise-no-track = Из этого сида трасса не выходит. Попробуйте другой.
surprise-no-arena = Создавать так можно только кольца и спринты.

share-copied = Код скопирован
share-about = { $system ->
    [macos] Отправьте его в любой чат. Друг скопирует код и вставит в меню Hairpin через Cmd+V, а на ПК — через Ctrl+V.
   *[other] Отправьте его в любой чат. Друг скопирует код и вставит в меню Hairpin через Ctrl+V.
}
share-length = { $characters ->
    [one] { $characters } знак
    [few] { $characters } знака
   *[many] { $characters } знаков
}
share-name-and-time = В нём есть время, которое надо побить: { $time }, { $name } на { $car }.
share-time = В нём есть время, которое надо побить: { $time } на { $car }.
share-no-time = { $kind ->
   *[circuit] Времени, которое надо побить, пока нет. Пройдите по нынешней трассе полный чистый круг в редакторе или заезде на время и поделитесь снова.
    [sprint] Времени, которое надо побить, пока нет. Пройдите нынешнюю трассу от старта до финиша в редакторе или заезде на время и поделитесь снова.
}
share-arena = На арене время не замеряется, так что побить нечего.
share-unfinished = Трасса ещё не готова к гонке и откроется у друга в редакторе.
share-long = Некоторые чаты обрезают такие длинные сообщения. Отправьте код текстовым файлом, а друг перетащит его в игру.
share-copy-again = Копировать снова
share-failed = Для этой трассы нет кода

code-cannot-open = Трасса не открылась
code-needs-the-menu = Сначала вернитесь в меню, а потом откройте код трассы
code-error-none = Во вставленном тексте нет кода трассы. Код идёт от HPTRACK до HPEND. Приглашение можно вставить в меню, а адрес — в разделе «Войти».
code-error-no-start = Код неполный: нет начала. Скопируйте его целиком, от HPTRACK до HPEND.
code-error-no-middle = { $characters ->
    [one] Код неполный: не хватает { $characters } знака. Скопируйте его целиком, от HPTRACK до HPEND.
    [few] Код неполный: не хватает { $characters } знаков. Скопируйте его целиком, от HPTRACK до HPEND.
   *[many] Код неполный: не хватает { $characters } знаков. Скопируйте его целиком, от HPTRACK до HPEND.
}
code-error-no-end = Код неполный: нет конца. Скопируйте его целиком, от HPTRACK до HPEND.
code-error-damaged = Код повреждён: часть знаков изменилась. Попросите прислать его снова.
code-error-newer = Для этого кода нужна более новая версия Hairpin.
code-error-too-large = Трасса слишком велика для кода. Отправьте её файл.
code-error-unusable = Трасса из кода не подходит: { $cause }.
