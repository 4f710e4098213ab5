storage-contents = { $name ->
    [records] récords
    [profile] resultados
   *[settings] ajustes
}
storage-unreadable = No se puede leer { $path }: { $cause }. Queda como está, y los nuevos { storage-contents } se guardan a su lado hasta que lo arregles o lo elimines.
storage-unreadable-no-spare = No se puede leer { $path }: { $cause }. Queda como está, y los nuevos { storage-contents } no se guardarán hasta que lo arregles o lo elimines.
storage-unwritable = No se puede escribir { $path }: { $cause }. El archivo anterior está intacto, pero los nuevos { storage-contents } solo duran hasta que salgas.
storage-warning = En { $path }, { $warning }.
storage-unknown-car = no existe el auto «{ $id }». Los autos son { $known }

storage-cut-short = está vacío o incompleto
storage-would-be-too-large = ocuparía más de { $mib } MiB
storage-writer-stopped = la escritura se detuvo

storage-not-a-file = es una carpeta o un dispositivo, no un archivo
storage-folder-full = la carpeta ya tiene { $limit } archivos; quita algunos
