storage-contents = { $name ->
    [records] Bestzeiten
    [profile] Ergebnisse
   *[settings] Optionen
}
storage-unreadable = { $path } lässt sich nicht lesen: { $cause }. Die Datei bleibt, wie sie ist, und neue { storage-contents } werden daneben gespeichert, bis du sie reparierst oder löschst.
storage-unreadable-no-spare = { $path } lässt sich nicht lesen: { $cause }. Die Datei bleibt, wie sie ist, und neue { storage-contents } werden nicht gespeichert, bis du sie reparierst oder löschst.
storage-unwritable = { $path } lässt sich nicht schreiben: { $cause }. Die alte Datei ist unversehrt, aber neue { storage-contents } gelten nur bis zum Beenden.
storage-warning = In { $path }: { $warning }.
storage-unknown-car = es gibt kein Auto „{ $id }“. Die Autos sind { $known }

storage-cut-short = sie ist leer oder unvollständig
storage-would-be-too-large = sie wäre größer als { $mib } MiB
storage-writer-stopped = das Schreiben wurde abgebrochen

storage-not-a-file = das ist ein Ordner oder Gerät, keine Datei
storage-folder-full = der Ordner hat schon { $limit } Dateien; entferne einige
