welcome-title = Добро пожаловать!
welcome-about = Друзья узнают вас по имени и раскраске. И то и другое можно потом изменить в настройках.
welcome-name = Как вас зовут?
welcome-name-placeholder = Введите имя
welcome-paint = Выберите раскраску
welcome-go = Поехали
welcome-skip = Пропустить
welcome-invited = Приглашение готово. Сначала введите имя, чтобы друг вас узнал.

menu-start-here = Начните отсюда
menu-up-next = Дальше
menu-school-for = { $passed ->
    [0] { $lessons ->
        [one] Научитесь водить за { $lessons } короткий урок
        [few] Научитесь водить за { $lessons } коротких урока
       *[many] Научитесь водить за { $lessons } коротких уроков
    }
   *[other] Пройдено уроков: { $passed } из { $lessons }
}
menu-tour-for = Обгоните соперников и получите первую звезду
menu-tour-next = Дальше: { $event }
menu-count = { $count } / { $most }
menu-resume = Продолжить чемпионат
menu-resume-for = Раунд { $round } из { $rounds }
menu-quick-for = Сразу на старт
menu-play = Играть
menu-play-for = Гонки, турне, заезды на время и автошкола
menu-host = Создать игру
menu-host-for = Начните игру и позовите друзей
menu-join = Войти
menu-join-for = В игру друга или на серверы сообщества
menu-garage = Гараж
menu-garage-for = Профиль, повторы, трассы и редактор
menu-settings = Настройки
menu-quit = Выход
menu-version = v{ $version }
menu-now-racing = Сейчас на трассе
menu-logo = Hairpin

menu-play-about = В одиночку или компанией до четырёх человек за этим экраном.
menu-quick = Быстрая гонка
menu-quick-about = Сразу на старт, с машиной и трассой из прошлой одиночной гонки.
menu-solo = Одиночная гонка
menu-solo-about = Выберите режим, машину и трассу и играйте против ИИ. До четырёх игроков на одном экране.
menu-tour = Турне
menu-tour-about = Кубки с соперниками на всех трассах и во всех режимах. За звёзды дают раскраски и гудки.
menu-championship = Чемпионат
menu-championship-about = Серия трасс на очки. Сохраняется после каждого раунда.
menu-trial = Заезд на время
menu-trial-about = Гонитесь за своим призраком, призраком друга и четырьмя медалями на каждой трассе.
menu-school = Автошкола
menu-school-about = Короткие уроки: торможение, повороты, заносы, прыжки и не только.
menu-garage-about = Всё, что вы выиграли, проехали и построили.
menu-profile = Профиль
menu-profile-about = Ваши медали, рекорды и счёт с каждым другом.
menu-paint-about = Цвета, узор, диски и номер вашей машины.
menu-replays = Повторы
menu-replays-about = Пересмотрите любую свою гонку из любой машины и с любой камеры.
menu-create = Построить
menu-create-about = Нарисуйте свою трассу и сразу прокатитесь, в одиночку или с друзьями.
menu-tracks-about = Ваши трассы, трасса дня, сюрприз, код от друга или настоящая карта.
menu-import-about = Сделайте трассу из настоящих улиц или записи пробежки или поездки.

menu-online = Онлайн
menu-online-about = Гоняйте или смотрите на серверах сообщества. Нужен его адрес.
