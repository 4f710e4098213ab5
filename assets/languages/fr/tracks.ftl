tracks-search = Chercher
tracks-none-found = Aucune piste ne correspond.
tracks-unfinished = Inachevée
tracks-by = Par { $name }
tracks-yours = À toi
tracks-received = D’un hôte
tracks-until-you-quit = Non gardée

tracks-rename = Renommer
tracks-rename-title = Renommer la piste
tracks-pick-to-rename = Choisis la piste à renommer
tracks-delete = Supprimer
tracks-pick-to-delete = Choisis la piste à supprimer
tracks-delete-question = Supprimer { $name } ?
tracks-delete-about = « Restaurer » la fait revenir tant que tu n’as pas quitté le jeu. Ensuite, son fichier est dans le dossier tracks/deleted.
tracks-undo-delete = Restaurer
tracks-deleted = Piste supprimée : { $name }
tracks-restored = { $name } est de retour
tracks-not-renamed = La piste n’a pas été renommée
tracks-not-deleted = La piste n’a pas été supprimée
tracks-not-restored = La piste n’a pas été restaurée
tracks-unchanged-why = Rien n’a changé : { $cause }.
tracks-file-changed = un autre programme a modifié son fichier
tracks-bad-name = un nom a de 1 à 40 caractères

tracks-day = Piste du jour
tracks-day-about = { $day }. Tout le monde a la même, jusqu’à minuit UTC.
records-days = Par jour
records-days-about = Sur chaque piste du jour. Pour en refaire une, tape sa graine dans « Surprise ».
records-day = Jour
records-day-and-seed = { $day } · graine { $seed }

beat-title = Temps à battre
beat-old = Temps à battre, avec une autre physique
beat-beaten = Tu l’as battu
beat-author = L’auteur
beat-who = { $name }, en { $car }
beat-who-in-reverse = { $name }, en { $car }, en sens inverse
beat-name-and-car = { $name } · { $car }
beat-tag = Défi
beat-notice = Tu as battu le temps de { $name } !

save-diverted = Ta piste est dans un autre fichier
save-changed-meanwhile = Un autre programme ou une autre fenêtre a modifié son fichier, qui reste donc tel quel. Ton travail est maintenant enregistré sous { $path }.
save-unwritable = Impossible de l’enregistrer à l’endroit habituel : { $cause }. Rien n’est perdu : ton travail est maintenant enregistré sous { $path }.
save-failed-why = Impossible de l’écrire où que ce soit : { $cause }. Le jeu réessaie, et garde la piste jusqu’à ce que tu quittes. Par sécurité, appuie sur « Partager » et colle le code quelque part.
save-kept-until-quit = La piste { $name } n’est pas enregistrée. Elle reste dans « Pistes » jusqu’à ce que tu quittes.
save-status-saved = Enregistrée
save-status-saving = Enregistrement
save-status-untouched = Enregistrement auto
save-status-failed = Non enregistrée : { $cause }
save-name-of-new-track = { $number ->
    [1] Piste de { $name }
   *[other] Piste de { $name } { $number }
}
save-name-of-nobodys-track = Ma piste { $number }
save-name-of-copy = { $number ->
    [1] { $name } copie
   *[other] { $name } copie { $number }
}

tracks-shown = Afficher
tracks-shown-all = Toutes
tracks-shown-built-in = Du jeu
tracks-none-yet = Tu n’as pas encore de piste. Appuie sur « Créer » pour en dessiner une.
tracks-paste = Coller un code
tracks-import = Importer une carte
tracks-race = Courir
tracks-host = Héberger
tracks-beat = Battre le temps
tracks-edit = Modifier
tracks-edit-copy = Modifier une copie
tracks-share = Partager
tracks-keep = Garder
tracks-landscape = Paysage
tracks-unfinished-why = Elle n’est pas prête pour la course : { $cause }. L’éditeur montre où.

surprise-title = Surprise
surprise-about = La même graine donne la même piste à tout le monde.
surprise-another = Une autre
surprise-seed = Graine
surprise-kind = Type
surprise-any = Au hasard
surprise-kept = Gardée
surprise-bad-seed = Une graine est un nombre entier de 19 chiffres au plus.
surprise-no-track = Cette graine ne donne pas de piste. Essaies-en une autre.
surprise-no-arena = Seuls les circuits et les sprints peuvent être générés.

share-copied = Le code est copié
share-about = { $system ->
    [macos] Envoie-le par n’importe quelle messagerie. Ton ami le copie, puis le colle dans le menu de Hairpin avec Cmd+V, ou Ctrl+V sur PC.
   *[other] Envoie-le par n’importe quelle messagerie. Ton ami le copie, puis le colle dans le menu de Hairpin avec Ctrl+V.
}
share-length = { $characters } caractères
share-name-and-time = Il contient le temps à battre : { $time }, par { $name } en { $car }.
share-time = Il contient le temps à battre : { $time } en { $car }.
share-no-time = { $kind ->
   *[circuit] Pas encore de temps à battre. Fais un tour complet et propre de la piste telle quelle, dans l’éditeur ou en contre-la-montre, puis partage-la à nouveau.
    [sprint] Pas encore de temps à battre. Parcours la piste telle quelle du départ à l’arrivée, dans l’éditeur ou en contre-la-montre, puis partage-la à nouveau.
}
share-arena = Pas de chrono dans une arène, donc pas de temps à battre.
share-unfinished = La piste n’est pas prête pour la course : elle s’ouvrira dans l’éditeur de ton ami.
share-long = Certaines messageries coupent un message aussi long. Envoie-le dans un fichier texte, que ton ami déposera sur le jeu.
share-copy-again = Recopier
share-failed = Il n’y a pas de code pour cette piste

code-cannot-open = Aucune piste n’a été ouverte
code-needs-the-menu = Retourne d’abord au menu, puis ouvre le code de la piste
code-error-none = Il n’y a pas de code de piste dans ce que tu as collé. Le code d’un ami va de HPTRACK à HPEND. Une invitation se colle dans le menu, et une adresse dans « Rejoindre ».
code-error-no-start = Le code est tronqué : il manque le début. Copie-le en entier, de HPTRACK à HPEND.
code-error-no-middle = Le code est tronqué : il manque { $characters } de ses caractères. Copie-le en entier, de HPTRACK à HPEND.
code-error-no-end = Le code est tronqué : il manque la fin. Copie-le en entier, de HPTRACK à HPEND.
code-error-damaged = Le code est abîmé : certains de ses caractères ont changé. Redemande-le.
code-error-newer = Le code demande une version plus récente de Hairpin.
code-error-too-large = La piste est trop grande pour un code. Envoie plutôt son fichier.
code-error-unusable = La piste du code est inutilisable : { $cause }.
