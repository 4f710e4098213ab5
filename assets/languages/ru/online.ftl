join-own-track = Своя трасса
join-title = Войти
join-firewall = Если брандмауэр спросит о Hairpin, разрешите.
join-connecting = Подключение
join-password-title = Для этой гонки нужен пароль
join-lan = Игры в вашей сети
join-searching = Ищем игры
join-searching-advice = Гонка появится здесь, как только её создадут в вашей сети.
join-not-searching = Поиск не идёт
join-not-searching-advice = Игра не может искать в этой сети. Введите адрес хоста.
join-another-version = Другая версия
join-address-title = Приглашение или адрес хоста
join-address = Адрес
join-address-advice = Если друг далеко, вставьте его приглашение через Ctrl+V. Дома выберите игру или введите адрес из лобби хоста.

online-opening = Открываем комнату
online-finding-room = Ищем комнату { $code }
online-queue-advice = Сейчас все серверы заняты или выключены. Вы войдёте, как только появится место.
online-queue-title = Ждём сервер
online-queue-place = Место в очереди
online-password-title = Для этого сервера нужен пароль
online-password-give = Дальше
online-recent-masters = Недавние сообщества
online-subtitle = Играйте на серверах сообщества.
online-not-connected = Нет подключения
online-calling = Подключение к { $master }
online-connected = Подключено к { $master }
online-title = Онлайн
online-master = Сообщество
online-address = Адрес сообщества
online-address-placeholder = Имя или IP-адрес
online-quick-about = В открытую комнату, ко всем, кто там есть. Трек-день — свободная практика: входите и выходите когда угодно.
online-quick-title = Быстрая игра
online-private-about = Её нет в списке. Вы получите код, и войдут только те, кто его знает.
online-private-title = Закрытая комната
online-code-title = Комната друга
online-code-about = Введите шесть знаков из его лобби.
online-code = Код

rooms-summary = { $rooms ->
    [one] { player-count } в { $rooms } комнате
    [few] { player-count } в { $rooms } комнатах
   *[many] { player-count } в { $rooms } комнатах
}
rooms-join = Войти в { $code }
rooms-watch = Смотреть { $code }
rooms-own-track = Своя трасса сервера
rooms-track-open = Трасса открыта
rooms-identity-unknown = Неизвестно
rooms-title = Открытые комнаты
rooms-none = Открытых комнат пока нет
rooms-none-advice = «Быстрая игра» создаст новую, и следующий игрок попадёт в неё.
rooms-calling = Подключение к сообществу
rooms-unreachable = Сообщество недоступно
rooms-no-master = Введите адрес сообщества
rooms-no-master-advice = Адрес даёт владелец сообщества. Для гонки с другом выберите в главном меню «Создать игру» и отправьте приглашение.
rooms-other-identity = У сообщества другой идентификатор
rooms-other-identity-advice = Раньше здесь отвечало другое. Либо владелец настроил его заново, либо вместо него отвечает кто-то чужой. Спросите владельца, прежде чем продолжать.
rooms-identity-before = Раньше
rooms-identity-now = Сейчас
rooms-trust = Доверять новому

reconnecting-leave = Выйти
reconnecting-to-server = Переподключение к серверу
reconnecting = Переподключение
reconnecting-lost-server = Комната потеряла сервер. Игра продолжится с этого места, как только освободится другой.
reconnecting-cut-off = Нет связи с остальными
reconnecting-cut-off-advice = Сеть не работает, или хост ушёл, а ваш роутер больше никого не пропускает. Если связь вернётся, вы продолжите вместе.
reconnecting-no-host = Хост не отвечает
reconnecting-no-host-advice = Его игра закрылась, или сеть не работает. Если связь вернётся, вы продолжите с того же места.
reconnecting-alone = Продолжить без них
