content-too-large = plik ma { $bytes } B, a może mieć najwyżej { $limit }
content-too-deep = wiersz { $line }: zagnieżdżenie jest głębsze niż { $limit }; poszukaj brakującego nawiasu lub przecinka
content-missing-comma = wiersz { $line }: na końcu brakuje przecinka
content-syntax = wiersz { $line }: { $problem }
content-key = wiersz { $line }: klucz `{ $key }` { $problem }
content-root = wiersz { $line }: plik { $problem }
content-place = przy punkcie { $point } (x { $x }, z { $z }): { $problem }
content-lap-length = okrążenie ma { $length } m, a musi mieć od { $shortest } do { $longest } m
content-in-path = ścieżka { $path }, { $problem }
content-no-shape = trasa nie ma poprawnego kształtu: { $message }

content-key-missing = nie został podany
content-key-missing-format = nie został podany; zacznij plik od `format = 1`
content-key-newer-format = nie jest równy { $newest }: ten plik wymaga nowszej wersji Hairpin
content-key-needs-format = wymaga `format = { $format }` na początku pliku
content-key-not-with = nie może być w tym samym punkcie co `{ $other }`
content-key-too-many = ma limit wpisów równy { $most }, a ten go przekracza
content-key-too-many-props = ma łączny limit przedmiotów równy { $most }, a ten w x { $x }, z { $z } go przekracza
content-key-crowded-props = ma limit przedmiotów równy { $most } na kwadrat o boku { $size } m, a ten w x { $x }, z { $z } go przekracza
content-key-cannot-stack = musi wynosić 1, bo w stos można układać tylko bele, beczki i skrzynie
content-key-twice = występuje dwa razy
content-key-unknown = tu nie pasuje; dostępne klucze to { $keys }
content-key-must-be = musi być { $expected }
content-key-quoted = musi być { $expected }, bez cudzysłowu
content-key-not-a-table = { $count ->
    [0] musi zawierać tabelę
   *[other] musi zawierać tabelę z { $keys }
}
content-key-not-rising = musi rosnąć z wpisu na wpis
content-key-gears-not-falling = musi maleć z biegu na bieg
content-key-not-as-long-as = musi mieć tyle wpisów co `{ $other }`, czyli { $count }
content-key-backslash = zawiera ukośnik wsteczny odczytany jako znak ucieczki; w ścieżce pisz /
content-key-unreadable = nie daje się odczytać: { $cause }
content-key-unusable = nie nadaje się do użycia: { $cause }

content-expected-number = liczbą
content-expected-smaller-number = mniejszą liczbą
content-expected-number-in = liczbą od { $least } do { $most }
content-expected-whole-number = liczbą całkowitą
content-expected-unsigned = liczbą całkowitą od 0 w górę
content-expected-whole-number-in = liczbą całkowitą od { $least } do { $most }
content-expected-boolean = wartością true lub false
content-expected-text = tekstem w cudzysłowie
content-expected-line = jednym wierszem w cudzysłowie, od { $least } do { $most } znaków
content-expected-list = listą w [ ]
content-expected-list-of = { $count ->
    [one] listą z { $count } wpisem
    [few] listą z { $count } wpisami
   *[many] listą z { $count } wpisami
}
content-expected-list-in = listą od { $least } do { $most } wpisów
content-expected-one-of = jedną z wartości: { $words }

content-with-advice = { $message }; { $advice }

content-advice-backslash = w ścieżce pisz /, a ukośnik wsteczny jako \\
content-advice-decimal-comma = ułamki pisz z kropką, np. 1.5
content-advice-curly-quotes = używaj prostych cudzysłowów "
content-advice-code-fence = usuń wiersze z ```, które trafiły tu przy wklejaniu
content-advice-no-break-space = w wierszu jest twarda spacja, więc wpisz spacje od nowa
content-advice-unit = jeśli to liczba, pomiń jednostkę

content-road-repeated-point = powtarza poprzedni punkt (okrążenie zamyka się samo); usuń jeden z nich
content-road-corners-overlap = zaokrąglenie zakrętów stąd do punktu { $next } wymaga { $needed } m, a dzieli je { $apart } m; zmniejsz promień
content-road-too-tight = zakręt jest za ciasny: przy drodze szerokiej na { $width } m daj promień co najmniej { $radius } m
content-road-too-steep = droga jest za stroma: na tej nawierzchni może wznosić się najwyżej o { $percent }%
content-road-sharp-crest = szczyt lub dołek jest za ostry; rozłóż zmianę wysokości na dłuższy odcinek
content-road-sudden-banking = przechył zmienia się o ponad 1° na metr; rozsuń punkty
content-road-sudden-width = szerokość zmienia się zbyt nagle; rozsuń punkty
content-road-stunt-needs-straight = przepaść lub pętla wymaga { $length } m prostej, płaskiej drogi wokół swojego punktu
content-road-wall-ride-needs-arc = jazda po ścianie wymaga zakrętu z `radius` o łuku długim na co najmniej { $length } m
content-road-stunt-too-near = akrobacja jest za blisko startu, końca drogi, tunelu lub innej akrobacji; odsuń ją
content-road-too-much-land = do tego miejsca trasa zajmuje ponad { $limit } km²; skróć drogę lub zmniejsz `reach`
content-road-arena-too-large = do tego miejsca brzeg areny ma ponad { $limit } m
content-road-knot = zbiega się tu za dużo odcinków drogi
content-road-runs-into-itself = droga wpada na siebie przy punkcie { $other }; rozsuń osie odcinków na { $apart } m albo podnieś jeden o { $headroom } m, by powstał most

content-text-too-large = jest większy niż { $size }
content-text-not-unicode = wiersz { $line } nie jest tekstem Unicode; zapisz plik jako UTF-8

content-edit-no-such-point = tego punktu nie ma na trasie
content-edit-id-in-use = ten punkt już jest na trasie
content-edit-no-such-item = tego obiektu nie ma na trasie
content-edit-item-id-in-use = ten obiekt już jest na trasie
content-edit-misfit = ta zmiana nie pasuje do tej trasy
content-edit-scattered-paths = ścieżek nie można edytować, dopóki punkty każdej nie będą w pliku tuż pod nią
content-edit-point-count = trasa musi mieć od { $least } do { $most } punktów
content-edit-too-much-at-once = przy wspólnym budowaniu to za dużo zmian naraz
content-edit-changed-since = ktoś inny już to zmienił
content-edit-not-allowed = nie masz zgody hosta na budowanie
content-edit-key = klucz `{ $key }` { $problem }
