language = Język
language-automatic = Automatycznie ({ $name })
language-without-font = { $tag ->
    [ja] Japoński (brak czcionki)
    [zh-CN] Chiński (brak czcionki)
   *[other] { $tag } (brak czcionki)
}
language-translations = Tłumaczenia
language-model-translated = Na wszystkie języki poza angielskim grę przetłumaczył model SI i nie sprawdził tego rodzimy użytkownik języka.
language-how-to-correct = Aby poprawić tekst, skopiuj go z folderu „originals” do corrections.ftl i tam zmień. Aby dodać język, skopiuj originals/en do folderu z jego kodem, np. „it”. Gra pokaże zmianę zaraz po zapisaniu.
language-open-folder = Otwórz folder języków
language-corrections-heading = Kopiuj tu teksty z { $folder } i zmieniaj je. Zastąpią teksty gry.
language-cannot-use = Nie można wyświetlić tego języka
language-no-font = Ten komputer nie ma czcionki dla języka { $tag ->
    [ja] japońskiego
    [zh-CN] chińskiego
   *[other] { $tag }
}, więc gra jest po angielsku. { $system ->
    [windows] Dodaj czcionki języka w Ustawieniach Windows, w sekcji „Język”, i uruchom grę ponownie.
    [macos] Zainstaluj odpowiednią czcionkę, np. Noto Sans, i uruchom grę ponownie.
   *[linux] Zainstaluj odpowiednią czcionkę Noto (japoński i chiński są w pakiecie fonts-noto-cjk lub noto-fonts-cjk) i uruchom grę ponownie.
} Aby zostać przy angielskim, wybierz go w ustawieniach.
language-gone = Języka { $tag } już nie ma, więc gra używa języka systemu.

language-mistake-at = { $path }, wiersz { $line }: { $problem }
language-mistake-in = { $path }: { $problem }
language-more-mistakes = Inne błędy: { $count }.
language-mistake-syntax = To nie ma postaci „nazwa = tekst” albo klamra nie jest zamknięta.
language-mistake-unknown-message = W grze nie ma tekstu „{ $name }”.
language-mistake-unknown-argument = Ten tekst nie dostaje ${ $name }.
language-mistake-twice = „{ $name }” występuje dwa razy.
language-mistake-circle = „{ $name }” odwołuje się do siebie.
language-mistake-unsupported = Gra nie czyta terminów, atrybutów, samych liczb ani funkcji, poza NUMBER dla liczebników porządkowych.
language-mistake-too-long = Limit dla tekstu to { $bytes } B, a dla nawiasów otwierających { $brackets }.
language-mistake-too-many-files = Czytane są tylko pierwsze pliki ({ $files }), łącznie do { $size }.
