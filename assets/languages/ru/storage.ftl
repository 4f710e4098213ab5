storage-contents = { $name ->
    [records] рекорды
    [profile] результаты
   *[settings] настройки
}
storage-unreadable = Файл { $path } не читается: { $cause }. Он оставлен как есть, а новые { storage-contents } будут храниться рядом, пока вы его не исправите или не удалите.
storage-unreadable-no-spare = Файл { $path } не читается: { $cause }. Он оставлен как есть, а новые { storage-contents } не сохранятся, пока вы его не исправите или не удалите.
storage-unwritable = Файл { $path } не записывается: { $cause }. Старый файл цел, но новые { storage-contents } пропадут после выхода.
storage-warning = В файле { $path }: { $warning }.
storage-unknown-car = машины «{ $id }» нет. Есть такие: { $known }

storage-cut-short = он пуст или обрывается
storage-would-be-too-large = он стал бы больше { $mib } МиБ
storage-writer-stopped = запись остановилась

storage-not-a-file = это папка или устройство, а не файл
storage-folder-full = в папке уже предельное число файлов ({ $limit }); удалите лишние
