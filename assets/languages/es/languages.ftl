language = Idioma
language-automatic = Automático ({ $name })
language-without-font = { $tag ->
    [ja] Japonés (sin fuente)
    [zh-CN] Chino (sin fuente)
   *[other] { $tag } (sin fuente)
}
language-translations = Traducciones
language-model-translated = Todos los idiomas, salvo el inglés, los tradujo un modelo de IA, y ningún hablante nativo los ha revisado.
language-how-to-correct = Para corregir un mensaje, cópialo de la carpeta «originals» a corrections.ftl y cámbialo allí. Para añadir un idioma, copia originals/en a una carpeta con su código, como «it». El juego muestra cada cambio en cuanto lo guardas.
language-open-folder = Abrir la carpeta de idiomas
language-corrections-heading = Copia aquí mensajes de { $folder } y cámbialos. Sustituyen a los del juego.
language-cannot-use = No se puede mostrar este idioma
language-no-font = Este equipo no tiene fuente para { $tag ->
    [ja] el japonés
    [zh-CN] el chino
   *[other] el idioma { $tag }
}, así que el juego está en inglés. { $system ->
    [windows] Añade las fuentes del idioma en la Configuración de Windows, en Idioma, y reinicia el juego.
    [macos] Instala una fuente para él, como Noto Sans, y reinicia el juego.
   *[linux] Instala una fuente Noto para él (el paquete fonts-noto-cjk o noto-fonts-cjk incluye japonés y chino) y reinicia el juego.
} Para seguir en inglés, elígelo en «Ajustes».
language-gone = El idioma { $tag } ya no existe, así que el juego usa el del sistema.

language-mistake-at = { $path }, línea { $line }: { $problem }
language-mistake-in = { $path }: { $problem }
language-more-mistakes = Otros errores: { $count }.
language-mistake-syntax = No está escrito como «nombre = texto», o hay una llave sin cerrar.
language-mistake-unknown-message = El juego no tiene el mensaje «{ $name }».
language-mistake-unknown-argument = Este mensaje no recibe ${ $name }.
language-mistake-twice = «{ $name }» aparece dos veces.
language-mistake-circle = «{ $name }» se refiere a sí mismo.
language-mistake-unsupported = El juego no lee términos, atributos, números sueltos ni funciones, salvo NUMBER para los ordinales.
language-mistake-too-long = Un mensaje puede tener como máximo { $bytes } bytes y { $brackets } llaves o corchetes de apertura.
language-mistake-too-many-files = Solo se leen los primeros { $files } archivos, y { $size } en total.
