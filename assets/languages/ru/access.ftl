settings-access = Доступность
access-text-size = Размер текста
access-text-size-about = Увеличивает меню и всё, что видно поверх гонки. Если меню не помещается в окно, оно прокручивается.
access-less-motion = Меньше движения
access-less-motion-about = Камера не трясётся, не приближается и не переключается сама, меню не скользят, фон за ними неподвижен, конфетти нет.
access-fewer-flashes = Меньше вспышек
access-fewer-flashes-about = Голы без вспышек, искры и пламя тусклые, ничего не пульсирует и не мигает.
access-two-keys = Езда двумя кнопками
access-two-keys-player = Две кнопки: игрок { $number }
access-two-keys-about = Вы только рулите. Машина сама разгоняется, тормозит перед поворотами и выбирается. Зажмите влево и вправо вместе для тормоза и заднего хода. Кнопки выбираются в разделе «Управление».
access-two-keys-player-about = То же для другого игрока на разделённом экране.

scroll-by-keys = Прокрутка: Shift + стрелки
scroll-by-pad = Прокрутка: правый стик

reader-named-value = { $name }: { $value }
reader-window = { $title } — Hairpin
reader-editor = Редактор трасс
reader-replay = Повтор
