storage-contents = { $name ->
    [records] rekordy
    [profile] wyniki
   *[settings] ustawienia
}
storage-unreadable = Nie można odczytać { $path }: { $cause }. Plik zostaje bez zmian, a nowe { storage-contents } będą zapisywane obok, aż go naprawisz lub usuniesz.
storage-unreadable-no-spare = Nie można odczytać { $path }: { $cause }. Plik zostaje bez zmian, a nowe { storage-contents } nie będą zapisywane, aż go naprawisz lub usuniesz.
storage-unwritable = Nie można zapisać { $path }: { $cause }. Stary plik jest cały, ale nowe { storage-contents } przetrwają tylko do wyjścia z gry.
storage-warning = W pliku { $path }: { $warning }.
storage-unknown-car = nie ma auta „{ $id }”. Dostępne auta to { $known }

storage-cut-short = jest pusty lub urwany
storage-would-be-too-large = byłby większy niż { $mib } MiB
storage-writer-stopped = zapis się zatrzymał

storage-not-a-file = to folder lub urządzenie, a nie plik
storage-folder-full = folder ma już limit plików ({ $limit }); usuń kilka
