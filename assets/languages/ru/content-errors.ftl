content-too-large = размер файла в байтах — { $bytes }, а можно не больше { $limit }
content-too-deep = строка { $line }: вложенность больше { $limit }; поищите пропущенную скобку или запятую
content-missing-comma = строка { $line }: в конце пропущена запятая
content-syntax = строка { $line }: { $problem }
content-key = строка { $line }: ключ `{ $key }` { $problem }
content-root = строка { $line }: файл { $problem }
content-place = у точки { $point } (x { $x }, z { $z }): { $problem }
content-lap-length = длина круга { $length } м, а должна быть от { $shortest } до { $longest } м
content-in-path = путь { $path }, { $problem }
content-no-shape = у трассы нет пригодной формы: { $message }

content-key-missing = отсутствует
content-key-missing-format = отсутствует; начните файл с `format = 1`
content-key-newer-format = не равен { $newest }: этому файлу нужна более новая версия Hairpin
content-key-needs-format = требует `format = { $format }` в начале файла
content-key-not-with = не может стоять в одной точке с `{ $other }`
content-key-too-many = допускает записей не больше { $most }, а эта лишняя
content-key-too-many-props = допускает всего предметов не больше { $most }, а предмет в x { $x }, z { $z } лишний
content-key-crowded-props = допускает предметов не больше { $most } на квадрат со стороной { $size } м, а предмет в x { $x }, z { $z } лишний
content-key-cannot-stack = должен быть равен 1: друг на друга ставятся только тюки, бочки и ящики
content-key-twice = указан дважды
content-key-unknown = здесь не подходит; допустимые ключи: { $keys }
content-key-must-be = должен содержать { $expected }
content-key-quoted = должен содержать { $expected }, без кавычек
content-key-not-a-table = { $count ->
    [0] должен содержать таблицу
   *[other] должен содержать таблицу с { $keys }
}
content-key-not-rising = должен расти от записи к записи
content-key-gears-not-falling = должен убывать от передачи к передаче
content-key-not-as-long-as = должен содержать столько же записей, сколько `{ $other }`: { $count }
content-key-backslash = содержит обратную косую черту, принятую за экранирование; в путях пишите /
content-key-unreadable = не читается: { $cause }
content-key-unusable = не подходит: { $cause }

content-expected-number = число
content-expected-smaller-number = число поменьше
content-expected-number-in = число от { $least } до { $most }
content-expected-whole-number = целое число
content-expected-unsigned = целое число от 0
content-expected-whole-number-in = целое число от { $least } до { $most }
content-expected-boolean = true или false
content-expected-text = текст в кавычках
content-expected-line = одну строку в кавычках длиной от { $least } до { $most } симв.
content-expected-list = список в [ ]
content-expected-list-of = { $count ->
    [one] список из { $count } записи
    [few] список из { $count } записей
   *[many] список из { $count } записей
}
content-expected-list-in = список с числом записей от { $least } до { $most }
content-expected-one-of = одно из значений: { $words }

content-with-advice = { $message }; { $advice }

content-advice-backslash = в путях пишите /, а обратную косую черту — как \\
content-advice-decimal-comma = пишите дроби через точку, например 1.5
content-advice-curly-quotes = используйте прямые кавычки "
content-advice-code-fence = удалите строки с ```, попавшие сюда при вставке
content-advice-no-break-space = в строке есть неразрывный пробел, наберите пробелы заново
content-advice-unit = если это число, уберите единицу измерения

content-road-repeated-point = она повторяет предыдущую (круг замыкается сам); удалите одну из них
content-road-corners-overlap = на скругление поворотов отсюда до точки { $next } нужно { $needed } м, а между ними { $apart } м; уменьшите радиус
content-road-too-tight = поворот слишком крутой: при ширине дороги { $width } м нужен радиус от { $radius } м
content-road-too-steep = слишком крутой склон: на этом покрытии допустимо не больше { $percent }%
content-road-sharp-crest = гребень или впадина слишком резкие; растяните перепад высоты
content-road-sudden-banking = наклон меняется больше чем на 1° на метр; раздвиньте точки
content-road-sudden-width = ширина меняется слишком резко; раздвиньте точки
content-road-stunt-needs-straight = разрыву или петле нужно { $length } м прямой ровной дороги вокруг точки
content-road-wall-ride-needs-arc = для езды по стене нужен поворот с `radius` и дугой не короче { $length } м
content-road-stunt-too-near = трюк слишком близко к старту, концу дороги, туннелю или другому трюку; отодвиньте его
content-road-too-much-land = к этому месту трасса занимает больше { $limit } км²; укоротите дорогу или уменьшите `reach`
content-road-arena-too-large = к этому месту край арены длиннее { $limit } м
content-road-knot = здесь сходится слишком много участков дороги
content-road-runs-into-itself = дорога упирается в себя у точки { $other }; разведите оси участков на { $apart } м или поднимите один над другим на { $headroom } м, чтобы вышел мост

content-text-too-large = он больше, чем { $size }
content-text-not-unicode = строка { $line } не в Юникоде; сохраните файл в UTF-8

content-edit-no-such-point = этой точки нет на трассе
content-edit-id-in-use = эта точка уже есть на трассе
content-edit-no-such-item = этого объекта нет на трассе
content-edit-item-id-in-use = этот объект уже есть на трассе
content-edit-misfit = эта правка не подходит к трассе
content-edit-scattered-paths = пути нельзя править, пока точки каждого не стоят в файле сразу под ним
content-edit-point-count = точек на трассе должно быть от { $least } до { $most }
content-edit-too-much-at-once = при совместной стройке нельзя менять так много сразу
content-edit-changed-since = это уже изменил кто-то другой
content-edit-not-allowed = хост не разрешил вам строить
content-edit-key = ключ `{ $key }` { $problem }
