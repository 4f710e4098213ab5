school-title = Автошкола
school-passed-count = Пройдено: { $passed } из { $count }
school-about = Восемь уроков, каждый меньше минуты, в любом порядке. В конце автошкола посоветует подходящую помощь и соперников.
school-lesson-number = Урок { $number } из { $count }
school-not-tried = Новый
school-not-passed = Пока не пройден

lesson-name = { $lesson ->
   *[braking] Торможение
    [line] Траектория
    [slide] Занос
    [gravel] Гравий
    [rain] Дождь
    [jump] Прыжок
    [passing] Обгон
    [ball] Мяч
}
lesson-goal = { $lesson ->
   *[braking] Остановитесь между конусами.
    [line] В каждом повороте пройдите у конусов.
    [slide] Поймайте оба заноса.
    [gravel] Удержитесь на гравии.
    [rain] Удержитесь на мокрой дороге.
    [jump] Перелетите разрыв и ровно приземлитесь.
    [passing] Обгоните три машины без касаний.
    [ball] Забейте гол.
}
lesson-briefing = { $lesson ->
   *[braking] Разгонитесь до предела и остановитесь между конусами перед финишем. Нажмите тормоз один раз и держите: быстрой машине нужно больше места, чем кажется.
    [line] Начинайте поворот снаружи, проходите у самых конусов внутри и снова выпускайте машину наружу. Ближайшая точка называется апексом, а такая траектория — самая быстрая.
    [slide] У каждой пары флагов машину бросит в занос, и никакая помощь его не поймает. Рулите туда, куда хотите ехать, и отпустите, как только машина начнёт выравниваться.
    [gravel] На гравии мало сцепления, и машину сносит наружу. Тормозите ещё на прямой и поворачивайте раньше, чем хочется.
    [rain] На мокрой дороге тормозной путь намного длиннее. Тормозите заранее и по прямой, а газуйте, только когда поворот распрямится.
    [jump] Заезжайте на трамплин быстро и прямо. В воздухе не трогайте тормоз и руль: от тормоза нос опускается.
    [passing] Догоните машину, заранее сместитесь в сторону и оставьте ей место. Они держат свою траекторию, так что выбирайте сторону, где дорога шире.
    [ball] Мяч летит прочь от точки удара. Заезжайте по дуге, пока он не окажется между вами и воротами, а потом езжайте прямо на него.
}

school-start = Старт
school-ghost-shows = Призрак показывает
school-keys = Управление
school-times = Нормативы
school-best = Ваш рекорд: { $time }
school-brake-both = Тормоз (обе вместе)

prompt-go = Держите газ
prompt-full-throttle = Газ в пол
prompt-ready-to-brake = Скоро тормозить
prompt-brake = Тормоз!
prompt-keep-left = Держитесь левее
prompt-keep-right = Держитесь правее
prompt-turn-left = Налево
prompt-turn-right = Направо
prompt-accelerate = Разгон
prompt-ready-to-slide = Скоро занос
prompt-catch-left = Руль влево!
prompt-catch-right = Руль вправо!
prompt-straighten = Руль прямо
prompt-hands-off = Без тормоза и руля
prompt-pull-out-left = Обгон слева
prompt-pull-out-right = Обгон справа
prompt-hold-line = Так держать
prompt-swing-out-left = Дугой влево
prompt-swing-out-right = Дугой вправо
prompt-shoot = Цельтесь в мяч

school-passed = Пройдено
school-failed = Пока нет
school-new-best = Ваш новый рекорд
school-try-again = Ещё раз
school-next-lesson = Следующий урок
school-skip-lesson = Пропустить урок
school-watch-ghost = Показать призрака
school-all-lessons = Все уроки
school-finish = Ваши итоги
school-map-you = Вы
school-map-ghost = Призрак
school-map-braking = Торможение
school-beat-the-ghost = Вы проехали не медленнее призрака. Здесь вас больше нечему учить.
school-behind-the-ghost = Чистый заезд, на { $seconds } с позади призрака.
school-too-slow = Без ошибок, но медленно: для зачёта нужно { $time }.

mistake-stood-still = Вы остановились раньше конца.
mistake-out-of-time = Время вышло.
mistake-wrong-way = Вы поехали не в ту сторону.
mistake-never-braked = Вы так и не затормозили.
mistake-never-braked-for-corner = Вы не затормозили перед поворотом { $corner }.
mistake-braked-late = Вы затормозили на { $distance } позже, чем нужно.
mistake-braked-late-for-corner = Перед поворотом { $corner } вы затормозили на { $distance } позже, чем нужно.
mistake-braked-too-little = Вы затормозили вовремя, но слишком слабо.
mistake-braked-too-little-for-corner = Перед поворотом { $corner } вы затормозили вовремя, но слабо.
mistake-stopped-short = Вы не доехали до конусов { $distance }.
mistake-missed-apex = В повороте { $corner } вы прошли в { $distance } от апекса.
mistake-ran-wide = В повороте { $corner } вас вынесло наружу.
mistake-cut-inside = В повороте { $corner } вы съехали с дороги внутрь.
mistake-left-the-road = { $side ->
   *[left] Через { $distance } вы съехали с дороги влево.
    [right] Через { $distance } вы съехали с дороги вправо.
}
mistake-spun = Вас развернуло.
mistake-spun-in-corner = Вас развернуло в повороте { $corner }.
mistake-slide-ignored = Вы не стали ловить рулём занос { $slide }.
mistake-steered-against-slide = В заносе { $slide } вы повернули руль не туда.
mistake-slide-caught-late = На занос { $slide } вы ответили лишь через { $seconds } с.
mistake-slide-overcorrected = В заносе { $slide } вы держали руль слишком долго, и машину качнуло обратно.
mistake-fell-short = Вы взлетели на { $speed } { $unit } и не долетели. У призрака там { $ghost } { $unit }.
mistake-landed-nose-first = Вы приземлились на нос, с наклоном { $degrees }°.
mistake-landed-sideways = Вы приземлились боком, под углом { $degrees }°.
mistake-hit-car-ahead = Вы врезались в машину впереди: ехали на { $speed } { $unit } быстрее неё.
mistake-hit-car-alongside = { $side ->
   *[left] Вы задели машину слева.
    [right] Вы задели машину справа.
}
mistake-still-behind = На финише вы ещё отставали на { $distance }.
mistake-missed-ball = Вы проехали в { $distance } от мяча.
mistake-shot-wide = { $side ->
   *[left] Вы ударили по мячу справа, и он ушёл на { $distance } левее ворот.
    [right] Вы ударили по мячу слева, и он ушёл на { $distance } правее ворот.
}
mistake-shot-backwards = Вы ударили по мячу не с той стороны, прочь от ворот.

tip-keep-going = Держите газ и следуйте за призраком.
tip-brake-sooner = Тормозите сразу по подсказке и не отпускайте.
tip-brake-longer = Держите тормоз, пока не сменится подсказка.
tip-brake-later = Держите газ, пока подсказка не велит тормозить.
tip-aim-for-cones = Заходите снаружи, поворачивайте раньше и цельтесь в конусы.
tip-turn-sooner = Поворачивайте раньше и не газуйте, пока поворот не распрямится.
tip-turn-later = Поворачивайте чуть позже.
tip-steer-gently = На прямой рулите короткими нажатиями.
tip-one-thing = Закончите тормозить до поворота и рулите плавнее.
tip-catch-slide = { $side ->
   *[left] Нос ушёл вправо — сразу рулите влево.
    [right] Нос ушёл влево — сразу рулите вправо.
}
tip-be-ready = Толчок будет у флагов. Приготовьтесь.
tip-let-go = Отпустите руль, как только нос пойдёт обратно.
tip-more-speed = Держите газ до самого трамплина.
tip-no-brake-in-air = От тормоза в воздухе нос опускается. Сначала приземлитесь.
tip-no-steering-in-air = Выровняйтесь до трамплина и не рулите в воздухе.
tip-pull-out-sooner = Смещайтесь, пока между вами ещё несколько корпусов.
tip-leave-room = Оставляйте больше места и возвращайтесь, только уйдя вперёд.
tip-keep-speed = Держите газ и объезжайте их.
tip-slow-to-aim = Подъезжайте медленнее и направьте нос на мяч.
tip-get-behind-ball = Берите дугу шире, пока мяч не окажется между вами и воротами.

loss-braked-early = Вы затормозили на { $distance } раньше призрака.
loss-braked-early-for-corner = Больше всего потеряно в повороте { $corner }: вы затормозили на { $distance } раньше призрака.
loss-slow-in-corner = Больше всего потеряно в повороте { $corner }: там призрак быстрее на { $speed } { $unit }.
loss-off-throttle = Вы ехали без газа на { $seconds } с дольше призрака.
loss-touches = { $count ->
    [one] Вы сделали { $count } касание. Призраку нужно меньше.
    [few] Вы сделали { $count } касания. Призраку нужно меньше.
   *[many] Вы сделали { $count } касаний. Призраку нужно меньше.
}
loss-slow-shot = Удар призрака быстрее на { $speed } { $unit }. Включайте ускорение.
loss-longer-way = Ваш путь на { $distance } длиннее, чем у призрака.

advice-title = Совет автошколы
advice-after-school = Судя по урокам, вам подойдут помощь «{ $aids }» и соперники уровня «{ $level }».
advice-harder = Три победы подряд. Попробуйте соперников уровня «{ $level }».
advice-easier = Соперники уехали три раза подряд. На уровне «{ $level }» борьба будет плотнее.
advice-fewer-aids = Три победы подряд. Пора переходить на помощь «{ $aids }».
advice-more-aids = Последние три гонки дались тяжело. С помощью «{ $aids }» легче держаться на дороге.
advice-use-both = Применить
advice-use-level = Уровень: { $level }
advice-use-aids = Помощь: { $aids }
advice-dismiss = Нет, спасибо
advice-in-use = Теперь это ваши настройки.
