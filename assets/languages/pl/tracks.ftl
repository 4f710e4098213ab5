tracks-search = Szukaj
tracks-none-found = Żadna trasa nie pasuje.
tracks-unfinished = Niegotowa
tracks-by = Autor: { $name }
tracks-yours = Twoje
tracks-received = Od hosta
tracks-until-you-quit = Niezachowana

tracks-rename = Zmień nazwę
tracks-rename-title = Zmień nazwę trasy
tracks-pick-to-rename = Wybierz trasę do zmiany nazwy
tracks-delete = Usuń
tracks-pick-to-delete = Wybierz trasę do usunięcia
tracks-delete-question = Usunąć trasę „{ $name }”?
tracks-delete-about = Do wyjścia z gry odzyskasz ją przyciskiem „Przywróć”. Potem jej plik będzie w folderze tracks/deleted.
tracks-undo-delete = Przywróć
tracks-deleted = Usunięto trasę „{ $name }”
tracks-restored = Przywrócono trasę „{ $name }”
tracks-not-renamed = Nie zmieniono nazwy trasy
tracks-not-deleted = Nie usunięto trasy
tracks-not-restored = Nie przywrócono trasy
tracks-unchanged-why = Nic się nie zmieniło: { $cause }.
tracks-file-changed = inny program zmienił jej plik
tracks-bad-name = nazwa ma od 1 do 40 znaków

tracks-day = Trasa dnia
tracks-day-about = { $day }. Wszyscy mają tę samą, do północy UTC.
records-days = Według dni
records-days-about = Na każdej trasie dnia. Aby znów nią pojechać, wpisz jej ziarno w „Zaskocz mnie”.
records-day = Dzień
records-day-and-seed = { $day } · ziarno { $seed }

beat-title = Czas do pobicia
beat-old = Czas do pobicia, z inną fizyką
beat-beaten = Czas pobity
beat-author = Autor
beat-who = { $name }, auto { $car }
beat-who-in-reverse = { $name }, auto { $car }, odwrotnie
beat-name-and-car = { $name } · { $car }
beat-tag = Pobij
beat-notice = Czas gracza { $name } pobity!

save-diverted = Twoja trasa jest w innym pliku
save-changed-meanwhile = Jej plik zmienił inny program lub okno, więc zostaje, jaki jest. Twoja praca jest teraz w { $path }.
save-unwritable = Nie można zapisać w zwykłym miejscu: { $cause }. Nic nie przepadło: twoja praca jest teraz w { $path }.
save-failed-why = Nie można jej nigdzie zapisać: { $cause }. Gra próbuje dalej i trzyma trasę do wyjścia. Na wszelki wypadek naciśnij „Udostępnij” i wklej gdzieś kod.
save-kept-until-quit = Trasa „{ $name }” nie jest zapisana. Do wyjścia z gry jest w menu „Trasy”.
save-status-saved = Zapisano
save-status-saving = Zapisywanie
save-status-untouched = Zapisuje się sama
save-status-failed = Nie zapisano: { $cause }
save-name-of-new-track = { $number ->
    [1] Trasa ({ $name })
   *[other] Trasa { $number } ({ $name })
}
save-name-of-nobodys-track = Moja trasa { $number }
save-name-of-copy = { $number ->
    [1] { $name }, kopia
   *[other] { $name }, kopia { $number }
}

tracks-shown = Pokaż
tracks-shown-all = Wszystkie
tracks-shown-built-in = Z gry
tracks-none-yet = Nie masz jeszcze tras. Naciśnij „Twórz” i narysuj własną.
tracks-paste = Wklej kod
tracks-import = Importuj mapę
tracks-race = Ścigaj się
tracks-host = Załóż grę
tracks-beat = Pobij czas
tracks-edit = Edytuj
tracks-edit-copy = Edytuj kopię
tracks-share = Udostępnij
tracks-keep = Zachowaj
tracks-landscape = Krajobraz
tracks-unfinished-why = Jeszcze nie można się ścigać: { $cause }. Edytor pokaże gdzie.

surprise-title = Zaskocz mnie
surprise-about = To samo ziarno daje wszystkim tę samą trasę.
surprise-another = Inna
surprise-seed = Ziarno
surprise-kind = Rodzaj
surprise-any = Dowolny
surprise-kept = Zachowana
surprise-bad-seed = Ziarno to liczba całkowita, do 19 cyfr.
surprise-no-track = To ziarno nie daje trasy. Spróbuj innego.
surprise-no-arena = Generować można tylko tory i sprinty.

share-copied = Skopiowano kod
share-about = { $system ->
    [macos] Wyślij go na dowolnym czacie. Znajomi skopiują go i wkleją w menu Hairpin przez Cmd+V, a na PC przez Ctrl+V.
   *[other] Wyślij go na dowolnym czacie. Znajomi skopiują go i wkleją w menu Hairpin przez Ctrl+V.
}
share-length = { $characters ->
    [one] { $characters } znak
    [few] { $characters } znaki
   *[many] { $characters } znaków
}
share-name-and-time = Zawiera czas do pobicia: { $time }, { $name }, auto { $car }.
share-time = Zawiera czas do pobicia: { $time }, auto { $car }.
share-no-time = { $kind ->
   *[circuit] Nie ma jeszcze czasu do pobicia. Przejedź całe czyste okrążenie obecnej trasy, w edytorze lub w jeździe na czas, i udostępnij ją ponownie.
    [sprint] Nie ma jeszcze czasu do pobicia. Przejedź obecną trasę od startu do mety, w edytorze lub w jeździe na czas, i udostępnij ją ponownie.
}
share-arena = Na arenie nie mierzy się czasu, więc nie ma czego bić.
share-unfinished = Trasa nie jest gotowa do wyścigu, więc u znajomych otworzy się w edytorze.
share-long = Niektóre czaty ucinają tak długie wiadomości. Wyślij plik tekstowy, a znajomi upuszczą go na okno gry.
share-copy-again = Kopiuj znowu
share-failed = Dla tej trasy nie ma kodu

code-cannot-open = Nie otwarto trasy
code-needs-the-menu = Najpierw wróć do menu, a potem otwórz kod trasy
code-error-none = We wklejonym tekście nie ma kodu trasy. Kod sięga od HPTRACK do HPEND. Zaproszenie wkleisz w menu, a adres w „Dołącz”.
code-error-no-start = Kod jest niepełny: brakuje początku. Skopiuj całość, od HPTRACK do HPEND.
code-error-no-middle = { $characters ->
    [one] Kod jest niepełny: brakuje { $characters } znaku. Skopiuj całość, od HPTRACK do HPEND.
    [few] Kod jest niepełny: brakuje { $characters } znaków. Skopiuj całość, od HPTRACK do HPEND.
   *[many] Kod jest niepełny: brakuje { $characters } znaków. Skopiuj całość, od HPTRACK do HPEND.
}
code-error-no-end = Kod jest niepełny: brakuje końca. Skopiuj całość, od HPTRACK do HPEND.
code-error-damaged = Kod jest uszkodzony: część znaków się zmieniła. Poproś o niego jeszcze raz.
code-error-newer = Ten kod wymaga nowszej wersji Hairpin.
code-error-too-large = Trasa jest za duża na kod. Wyślij jej plik.
code-error-unusable = Nie można użyć trasy z kodu: { $cause }.
