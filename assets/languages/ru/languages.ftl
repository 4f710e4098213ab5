language = Язык
language-automatic = Авто ({ $name })
language-without-font = { $tag ->
    [ja] Японский (нет шрифта)
    [zh-CN] Китайский (нет шрифта)
   *[other] { $tag } (нет шрифта)
}
language-translations = Переводы
language-model-translated = На все языки, кроме английского, игру перевела модель ИИ, и носители языка перевод не проверяли.
language-how-to-correct = Чтобы исправить сообщение, скопируйте его из папки «originals» в corrections.ftl и измените там. Чтобы добавить язык, скопируйте originals/en в папку с его кодом, например «it». Игра покажет правку сразу после сохранения.
language-open-folder = Открыть папку языков
language-corrections-heading = Копируйте сюда сообщения из { $folder } и меняйте их. Они заменят сообщения игры.
language-cannot-use = Не удаётся показать этот язык
language-no-font = На этом компьютере нет шрифта для { $tag ->
    [ja] японского языка
    [zh-CN] китайского языка
   *[other] языка { $tag }
}, поэтому игра на английском. { $system ->
    [windows] Добавьте шрифты языка в параметрах Windows, в разделе «Язык», и перезапустите игру.
    [macos] Установите подходящий шрифт, например Noto Sans, и перезапустите игру.
   *[linux] Установите подходящий шрифт Noto (японский и китайский есть в пакете fonts-noto-cjk или noto-fonts-cjk) и перезапустите игру.
} Чтобы оставить английский, выберите его в настройках.
language-gone = Языка { $tag } больше нет, поэтому игра использует язык системы.

language-mistake-at = { $path }, строка { $line }: { $problem }
language-mistake-in = { $path }: { $problem }
language-more-mistakes = Других ошибок: { $count }.
language-mistake-syntax = Запись не в виде «имя = текст», или не закрыта фигурная скобка.
language-mistake-unknown-message = В игре нет сообщения «{ $name }».
language-mistake-unknown-argument = Этому сообщению не передаётся ${ $name }.
language-mistake-twice = «{ $name }» встречается дважды.
language-mistake-circle = «{ $name }» ссылается на себя.
language-mistake-unsupported = Игра не читает термы, атрибуты, отдельные числа и функции, кроме NUMBER для порядковых числительных.
language-mistake-too-long = Предел для сообщения: байтов — { $bytes }, открывающих скобок — { $brackets }.
language-mistake-too-many-files = Читаются только первые файлы ({ $files }), в сумме до { $size }.
