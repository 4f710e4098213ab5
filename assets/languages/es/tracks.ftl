tracks-search = Buscar
tracks-none-found = Ninguna pista coincide.
tracks-unfinished = Sin terminar
tracks-by = De { $name }
tracks-yours = Tuyas
tracks-received = De un anfitrión
tracks-until-you-quit = Sin guardar

tracks-rename = Renombrar
tracks-rename-title = Renombrar la pista
tracks-pick-to-rename = Elige qué pista renombrar
tracks-delete = Eliminar
tracks-pick-to-delete = Elige qué pista eliminar
tracks-delete-question = ¿Eliminar { $name }?
tracks-delete-about = «Recuperar» la devuelve mientras no salgas del juego. Después, su archivo queda en la carpeta tracks/deleted.
tracks-undo-delete = Recuperar
tracks-deleted = Se eliminó { $name }
tracks-restored = Se recuperó { $name }
tracks-not-renamed = No se renombró la pista
tracks-not-deleted = No se eliminó la pista
tracks-not-restored = No se recuperó la pista
tracks-unchanged-why = Nada cambió: { $cause }.
tracks-file-changed = otro programa cambió su archivo
tracks-bad-name = un nombre tiene de 1 a 40 caracteres

tracks-day = Pista del día
tracks-day-about = { $day }. Todos tienen la misma, hasta la medianoche UTC.
records-days = Por día
records-days-about = En cada pista del día. Para repetir una, escribe su semilla en «Sorpréndeme».
records-day = Día
records-day-and-seed = { $day } · semilla { $seed }

beat-title = Tiempo a batir
beat-old = Tiempo a batir, con otra física
beat-beaten = Lo superaste
beat-author = Quien la creó
beat-who = { $name }, con el { $car }
beat-who-in-reverse = { $name }, con el { $car }, al revés
beat-name-and-car = { $name } · { $car }
beat-tag = A batir
beat-notice = ¡Superaste el tiempo de { $name }!

save-diverted = Tu pista está en otro archivo
save-changed-meanwhile = Otro programa u otra ventana cambió su archivo, así que ese queda como está. Tu trabajo se guarda ahora como { $path }.
save-unwritable = No se puede guardar donde siempre: { $cause }. No se perdió nada: tu trabajo se guarda ahora como { $path }.
save-failed-why = No se puede escribir en ningún lugar: { $cause }. El juego sigue intentándolo, y conserva la pista hasta que salgas. Por seguridad, pulsa «Compartir» y pega el código en algún lugar.
save-kept-until-quit = { $name } no se guardó. Está en «Pistas» hasta que salgas.
save-status-saved = Guardada
save-status-saving = Guardando
save-status-untouched = Se guarda sola
save-status-failed = Sin guardar: { $cause }
save-name-of-new-track = { $number ->
    [1] Pista de { $name }
   *[other] Pista de { $name } { $number }
}
save-name-of-nobodys-track = Mi pista { $number }
save-name-of-copy = { $number ->
    [1] { $name } copia
   *[other] { $name } copia { $number }
}

tracks-shown = Mostrar
tracks-shown-all = Todas
tracks-shown-built-in = Del juego
tracks-none-yet = Aún no tienes pistas. Pulsa «Crear» para dibujar una.
tracks-paste = Pegar código
tracks-import = Importar mapa
tracks-race = Correr
tracks-host = Crear sala
tracks-beat = Batir el tiempo
tracks-edit = Editar
tracks-edit-copy = Editar copia
tracks-share = Compartir
tracks-keep = Conservar
tracks-landscape = Paisaje
tracks-unfinished-why = Aún no se puede correr en ella: { $cause }. El editor muestra dónde.

surprise-title = Sorpréndeme
surprise-about = La misma semilla da a todos la misma pista.
surprise-another = Otra
surprise-seed = Semilla
surprise-kind = Tipo
surprise-any = Cualquiera
surprise-kept = Conservada
surprise-bad-seed = Una semilla es un número entero de hasta 19 cifras.
surprise-no-track = Esta semilla no da ninguna pista. Prueba otra.
surprise-no-arena = Solo se pueden generar circuitos y sprints.

share-copied = Código copiado
share-about = { $system ->
    [macos] Envíalo por cualquier chat. Tu amigo lo copia y lo pega en el menú de Hairpin con Cmd+V, o con Ctrl+V en un PC.
   *[other] Envíalo por cualquier chat. Tu amigo lo copia y lo pega en el menú de Hairpin con Ctrl+V.
}
share-length = { $characters } caracteres
share-name-and-time = Lleva el tiempo a batir: { $time }, de { $name } con el { $car }.
share-time = Lleva el tiempo a batir: { $time } con el { $car }.
share-no-time = { $kind ->
   *[circuit] Aún no tiene tiempo a batir. Da una vuelta completa y limpia tal como está, en el editor o en una contrarreloj, y vuelve a compartirla.
    [sprint] Aún no tiene tiempo a batir. Recórrela de la salida a la meta tal como está, en el editor o en una contrarreloj, y vuelve a compartirla.
}
share-arena = En una arena no se cronometra, así que no hay tiempo a batir.
share-unfinished = Aún no se puede correr en la pista, así que se abrirá en el editor de tu amigo.
share-long = Algunos chats cortan un mensaje tan largo. Envíalo como archivo de texto, para que tu amigo lo suelte en el juego.
share-copy-again = Copiar de nuevo
share-failed = No hay código para esta pista

code-cannot-open = No se abrió ninguna pista
code-needs-the-menu = Primero vuelve al menú, y luego abre el código de la pista
code-error-none = No hay ningún código de pista en lo que pegaste. El código de un amigo va de HPTRACK a HPEND. Una invitación se pega en el menú, y una dirección, en «Unirse».
code-error-no-start = El código está incompleto: falta el principio. Cópialo entero, de HPTRACK a HPEND.
code-error-no-middle = El código está incompleto: le faltan caracteres ({ $characters }). Cópialo entero, de HPTRACK a HPEND.
code-error-no-end = El código está incompleto: falta el final. Cópialo entero, de HPTRACK a HPEND.
code-error-damaged = El código está dañado: algunos caracteres cambiaron. Pídelo de nuevo.
code-error-newer = El código necesita una versión más nueva de Hairpin.
code-error-too-large = La pista es demasiado grande para un código. Envía su archivo.
code-error-unusable = La pista del código no se puede usar: { $cause }.
