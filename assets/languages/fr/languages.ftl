language = Langue
language-automatic = Automatique ({ $name })
language-without-font = { $tag ->
    [ja] Japonais (sans police)
    [zh-CN] Chinois (sans police)
   *[other] { $tag } (sans police)
}
language-translations = Traductions
language-model-translated = Toutes les langues sauf l’anglais ont été traduites par un modèle d’IA, sans relecture par un locuteur natif.
language-how-to-correct = Pour corriger un message, copie-le du dossier « originals » dans corrections.ftl et modifie-le là. Pour ajouter une langue, copie originals/en dans un dossier à son nom, comme « it ». Le jeu affiche un changement dès que tu l’enregistres.
language-open-folder = Ouvrir le dossier des langues
language-corrections-heading = Copie ici des messages de { $folder }, et modifie-les. Ils remplacent ceux du jeu.
language-cannot-use = Impossible d’afficher cette langue
language-no-font = Cet ordinateur n’a pas de police pour { $tag ->
    [ja] le japonais
    [zh-CN] le chinois
   *[other] la langue { $tag }
} : le jeu est donc en anglais. { $system ->
    [windows] Ajoute les polices de cette langue dans les Paramètres de Windows, sous Langue, puis relance le jeu.
    [macos] Installe une police adaptée, comme Noto Sans, puis relance le jeu.
   *[linux] Installe une police Noto adaptée (le paquet fonts-noto-cjk ou noto-fonts-cjk contient le japonais et le chinois), puis relance le jeu.
} Pour rester en anglais, choisis-le dans « Réglages ».
language-gone = La langue { $tag } n’existe plus : le jeu utilise celle du système.

language-mistake-at = { $path }, ligne { $line } : { $problem }
language-mistake-in = { $path } : { $problem }
language-more-mistakes = Autres erreurs : { $count }.
language-mistake-syntax = Ce n’est pas écrit sous la forme « nom = texte », ou une accolade n’est pas fermée.
language-mistake-unknown-message = Le jeu n’a pas de message « { $name } ».
language-mistake-unknown-argument = Ce message ne reçoit pas de ${ $name }.
language-mistake-twice = « { $name } » apparaît deux fois.
language-mistake-circle = « { $name } » renvoie à lui-même.
language-mistake-unsupported = Le jeu ne lit ni termes, ni attributs, ni nombres seuls, ni fonctions, sauf NUMBER pour les ordinaux.
language-mistake-too-long = Un message peut avoir au plus { $bytes } octets et { $brackets } accolades ou crochets ouvrants.
language-mistake-too-many-files = Seuls les { $files } premiers fichiers sont lus, et { $size } en tout.
