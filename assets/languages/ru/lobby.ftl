lobby-chat = Чат
lobby-chat-placeholder = Напишите что-нибудь
lobby-invite-title = Как позвать друзей
lobby-invite-advice = Дома они нажмут «Войти» и выберут вашу игру. Если брандмауэр спросит о Hairpin, разрешите. Для тех, кто далеко, нажмите «Пригласить друга».
lobby-owner-title = Это ваша комната
lobby-owner-advice = Вы решаете, во что играть и когда начать. Если выйдете, комнату получит следующий по очереди.
lobby-nobody-title = Никого нет?
lobby-nobody-advice = Обычно дело в том, что брандмауэр блокирует Hairpin, вы в разных сетях или в гостевом Wi-Fi либо нужен другой ваш адрес из раздела «Порт и прочее».
lobby-receiving-car = Получаем машину
lobby-receiving-track = Получаем трассу
lobby-own-car = Ваша машина. На ней едут все.
lobby-car-on-its-way = Она уже в пути.
lobby-same-car = На этой машине едут все.
lobby-name-and-paint-taken = Имя и раскраска заняты, поэтому вы — { $name }, в другой раскраске.
lobby-name-taken = Имя занято, поэтому вы — { $name }.
lobby-paint-taken = Раскраска занята, поэтому вам дали другую.
lobby-kilowatts = { $number } кВт
lobby-kilograms = { $number } кг
lobby-driven-wheels = Привод
lobby-hosts-car = Машина хоста
lobby-power = Мощность
lobby-weight = Масса
lobby-drive-front = Передний
lobby-drive-rear = Задний
lobby-drive-all = Полный
lobby-leave-yes = Выйти
lobby-last-champion = Прошлый чемпион — { $name }.
lobby-nobody-drives = Ехать пока некому.
lobby-start-when-you-like = { lobby-ready-count }. Начинайте, когда хотите.
lobby-start-championship = Новый чемпионат
lobby-start-round = Начать раунд { $round }
lobby-last-winner = Победитель плейлиста — { $name }.
lobby-start-again = Начать заново
lobby-start-qualifying = Начать квалификацию
lobby-next-round = { $name }: { $about }
lobby-sit-out = Пропустить
lobby-join-in = Участвовать
lobby-most-chosen-car = Все едут на машине, которую выбрало большинство: { $car }.
players-sits-out = Пропускает
players-make-host = Сделать хостом
loading-go = Поехали
loading-round-and-track = { $round }  ·  { $track }
lobby-title = Лобби
lobby-split-screen = Разделить экран
lobby-leave-question = Выйти из лобби?
lobby-leave-warning = Остальные останутся и смогут гонять без вас.
lobby-cancel-ready = Ещё нет
lobby-ready = Готово
lobby-code-advice = Друзья вводят его в меню «Войти», «Онлайн», по адресу { $master }
lobby-room-code = Код комнаты
lobby-private = Закрытая
lobby-public = Открытая
lobby-watching = Вы зритель
lobby-watching-advice = Машины появятся здесь, как только выедут. Чтобы сесть за руль, выйдите и выберите «Войти».
lobby-best-laps = { $kind ->
   *[circuit] Лучшие круги · { $track }
    [sprint] Лучшее время · { $track }
}
lobby-in-an-arena = Здесь время не замеряется.
lobby-controls-of = Управление · { $name }
lobby-votes = { $votes ->
    [one] { $track }: { $votes } голос
    [few] { $track }: { $votes } голоса
   *[many] { $track }: { $votes } голосов
}
lobby-ready-count = Готовы: { $ready } из { $guests }

invite-from-internet = Из интернета: { $address }
invite-opening = Открываем…
invite-no-network = Нет сети
invite-bad-port = Порт — это число от 1 до 65535.
invite-join-with-password = Вход с паролем по адресу
invite-join-at = Адрес для друзей
invite-join-here = Адрес в домашней сети
invite-more = Порт и прочее
invite-network = Сеть
invite-addresses = Адреса этого компьютера
invite-choose-to-copy = Выберите, чтобы скопировать
invite-advice = Если никто не может войти: разрешите Hairpin в брандмауэре, проверьте, что все в одной сети, и попробуйте другой адрес.
invite-internet = Открыть для интернета
invite-copy-internet = Копировать внешний адрес
invite-port = Порт
invite-old-password = Пароль прошлого хоста ещё действует. Введите другой, чтобы заменить его.
invite-no-password = Без пароля войдёт любой, кому доступен этот компьютер.
invite-new-password = Теперь для входа нужен этот пароль.

players-item = Игрок { $name }
players-points = { $points ->
    [one] { $points } очко
    [few] { $points } очка
   *[many] { $points } очков
}
players-split = Рядом
players-away = Нет связи
players-host = Хост
players-kick = Выгнать
players-ban = Забанить
players-close = Закрыть

rules-own-choice = На выбор
rules-mode = Режим
rules-title = Правила
rules-car-class = Класс машин
rules-grid-order = Порядок старта
rules-collisions = Столкновения
rules-same-car = Одна на всех
rules-qualifying = Квалификация
rules-about-qualifying = Сначала три минуты езды на время. Самые быстрые стартуют впереди.
rules-help = Плотная борьба
rules-catch-up = Догон
rules-about-catch-up = Кто впереди, теряет мощность, чтобы ребёнок и эксперт финишировали рядом.
rules-handicap = Гандикап по очкам
rules-about-handicap = Чем больше у вас очков за вечер, тем медленнее машина.
rules-boost = Ускорение
rules-about-boost = Рывок по нажатию кнопки. У тех, кого тормозит догон или гандикап, копится медленнее.
rules-help-no-records = Время с любой из этих настроек не идёт в рекорды.
rules-give-up = Заново с раунда 1
rules-more = Ещё правила
rules-ai-cars = Машины ИИ
rules-ai-level = Уровень ИИ

tracks-all = Все трассы
tracks-title = Трассы
tracks-kind-and-mode = { $kind } · { $mode }
tracks-kind-and-length = { $kind } · { $length }

seats-item = Место { $number }
seats-pad-joins = на свободном геймпаде — тоже вход
seats-title = Разделённый экран
seats-subtitle = До четырёх игроков за этим компьютером, каждому — устройство или половина клавиатуры.
seats-add-player = Добавить игрока
seats-keyboard-next = Следующий игрок получит клавиатуру или её половину. Или подключите геймпад.
seats-plug-in = Подключите геймпад для ещё одного игрока.
seats-views = Экраны
seats-stacked = Друг над другом
seats-side-by-side = Рядом
seats-device = Устройство
seats-remove-player = Убрать игрока
