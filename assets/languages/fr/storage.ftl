storage-contents = { $name ->
    [records] meilleurs tours
    [profile] résultats
   *[settings] réglages
}
storage-unreadable = Impossible de lire { $path } : { $cause }. Il reste tel quel, et les nouveaux { storage-contents } sont gardés à côté jusqu’à ce que tu le corriges ou le supprimes.
storage-unreadable-no-spare = Impossible de lire { $path } : { $cause }. Il reste tel quel, et les nouveaux { storage-contents } ne seront pas enregistrés tant que tu ne l’auras pas corrigé ou supprimé.
storage-unwritable = Impossible d’écrire { $path } : { $cause }. L’ancien fichier est intact, mais les nouveaux { storage-contents } seront perdus quand tu quitteras.
storage-warning = Dans { $path }, { $warning }.
storage-unknown-car = il n’y a pas de voiture « { $id } ». Les voitures sont { $known }

storage-cut-short = il est vide ou tronqué
storage-would-be-too-large = il dépasserait { $mib } Mio
storage-writer-stopped = l’écriture s’est arrêtée

storage-not-a-file = c’est un dossier ou un périphérique, pas un fichier
storage-folder-full = le dossier a déjà { $limit } fichiers ; retires-en
