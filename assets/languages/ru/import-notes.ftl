import-note-ignored-footer = Пропущен текст начиная со строки { $line }.
import-note-skipped = { $count ->
    [1] Пропущена строка { $line }: { $problem }.
   *[other] Пропущено ошибок: { $count }, первая в строке { $line }: { $problem }.
}
import-note-skipped-file = Файл «{ $name }» не читается и пропущен.
import-note-cut-short-on-line = Файл обрывается на строке { $line }.
import-note-cut-short = Файл обрывается раньше конца.
import-note-used-only-start = Взято только начало очень длинной записи.
import-note-ignored-column = Пропущен столбец «{ $heading }»: такой уже есть.
import-note-first-receiver = Взят первый из двух приёмников.
import-note-second-receiver = Взят второй приёмник: первый был выключен.
import-note-left-out-lines = Отброшено других линий: { $count }.
import-note-joined = Объединено линий: { $count }.
import-note-other-loops = { $count ->
    [one] В файле есть ещё { $count } кольцо на выбор.
    [few] В файле есть ещё { $count } кольца на выбор.
   *[many] В файле есть ещё { $count } колец на выбор.
}
import-note-took-lap = Круг взят из более длинной линии, на нём лежит { $percent }% её длины.
import-note-averaged-laps = Усреднено кругов: { $laps }, это { $percent }% записи.
import-note-left-out-loop = { $laps ->
    [one] Отброшено кольцо длиной { $metres } м, пройденное { $laps } раз.
    [few] Отброшено кольцо длиной { $metres } м, пройденное { $laps } раза.
   *[many] Отброшено кольцо длиной { $metres } м, пройденное { $laps } раз.
}
import-note-dropped-strays = Отброшено случайных точек: { $count }.
import-note-closed-gap = Замкнут разрыв в { $metres } м.
import-note-smoothed-noise = Сглажен разброс в { $metres } м.
import-note-removed-curls = Убрано петель, слишком малых для моста: { $count }.
import-note-opened-corners = Расширено слишком крутых поворотов: { $count }.
import-note-moved-apart = { $count ->
    [one] Участки раздвинуты в { $count } месте.
    [few] Участки раздвинуты в { $count } местах.
   *[many] Участки раздвинуты в { $count } местах.
}
import-note-narrowed = { $count ->
    [one] Дорога сужена в { $count } месте, вплоть до { $metres } м.
    [few] Дорога сужена в { $count } местах, вплоть до { $metres } м.
   *[many] Дорога сужена в { $count } местах, вплоть до { $metres } м.
}
import-note-narrowed-run-off = { $count ->
    [one] Зона вылета между участками сужена в { $count } месте.
    [few] Зона вылета между участками сужена в { $count } местах.
   *[many] Зона вылета между участками сужена в { $count } местах.
}
import-note-limited-widths = Ширина из файла ограничена до пригодной для гонки.
import-note-eased-slopes = Сглажены слишком крутые склоны.
import-note-built-bridges = Построено мостов на пересечениях: { $count }.
import-note-moved-ends = Сдвинуто концов дороги, чтобы за ними было место: { $count }.
import-note-moved-start = Старт сдвинут на { $metres } м, чтобы решётка была на прямой.
import-note-doubt = Проверьте трассу: { $doubt }.

import-doubt-little-of-recording = на этом кольце лежит лишь { $percent }% записи
import-doubt-laps-apart = круги расходятся на { $metres } м и плохо совмещаются
import-doubt-scatter = один круг с разбросом { $metres } м слишком неточен
import-doubt-sparse = между точками по { $metres } м, и поворотов не видно
import-doubt-there-and-back = запись идёт туда и обратно по одной дороге
import-doubt-repeats = запись дважды идёт по одной дороге, и кругов может быть несколько
import-doubt-leaps = { $count ->
    [one] запись пропускает часть дороги в { $count } месте
    [few] запись пропускает часть дороги в { $count } местах
   *[many] запись пропускает часть дороги в { $count } местах
}
import-doubt-unsupported-bridges = { $count ->
    [one] по высотам в файле на { $count } пересечении нет моста
    [few] по высотам в файле на { $count } пересечениях нет моста
   *[many] по высотам в файле на { $count } пересечениях нет моста
}
