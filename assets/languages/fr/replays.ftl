replays-note = { $count ->
    [one] Le dernier est conservé. Un plus ancien reste si tu le gardes ou s’il a un record.
   *[other] Les { $count } derniers sont conservés. Un plus ancien reste si tu le gardes ou s’il a un record.
}
replays-delete-record-warning = { $file } sera perdu pour de bon. Ton record reste, mais pas son fantôme.
replays-delete-warning = { $file } sera perdu pour de bon.
replays-item = Replay { $number }
replays-problem = Ce fichier est illisible : { $problem }.
replays-watched = En spectateur
replays-void = Sans résultat
replays-unfinished = Inachevé
replays-years-ago = { $years ->
    [one] Il y a { $years } an
   *[other] Il y a { $years } ans
}
replays-months-ago = { $months ->
    [one] Il y a { $months } mois
   *[other] Il y a { $months } mois
}
replays-days-ago = { $days ->
    [one] Il y a { $days } jour
   *[other] Il y a { $days } jours
}
replays-hours-ago = { $hours ->
    [one] Il y a { $hours } heure
   *[other] Il y a { $hours } heures
}
replays-minutes-ago = { $minutes ->
    [one] Il y a { $minutes } minute
   *[other] Il y a { $minutes } minutes
}
replays-just-now = À l’instant
replays-title = Replays
replays-open = Ouvrir un fichier
replays-delete-question = Supprimer ce replay ?
replays-delete-yes = Oui, supprimer
replays-empty = Courses, essais libres et contre-la-montre sont tous enregistrés, et apparaîtront ici.
replays-unreadable = Illisible
replays-record = Record
replays-kept = Gardé
replays-cut-short = Tronqué
replays-share = Pour le partager, envoie ce fichier
replays-watch = Regarder
replays-race-ghost = Défier le fantôme
replays-stop-keeping = Ne plus garder
replays-keep = Garder
replays-delete = Supprimer

saved-open-folder = Ouvrir le dossier
saved-picture = Photo enregistrée
saved-picture-copied = La photo est copiée. Colle-la dans une discussion.
saved-path-copied = Le chemin du fichier est copié. Colle-le quand une messagerie te demande quel fichier envoyer.
saved-folder-failed = Le dossier ne s’est pas ouvert
saved-folder-failed-why = Aucun gestionnaire de fichiers n’a pu démarrer. Le dossier est { $folder }
saved-folder-unseen = Aucun gestionnaire de fichiers ne semble s’être ouvert. Le dossier est { $folder }
saved-folder-gone = { $folder } n’existe plus.

viewer-pause = Pause
viewer-play = Lecture
viewer-fly = Voler
viewer-hide = Masquer
viewer-picture = Photo
viewer-speed = Vitesse
viewer-show-bar = Afficher la barre
viewer-scrub = Reculer, avancer
viewer-verifying = Vérification
viewer-verified = Vérifié
viewer-verified-cut = Vérifié jusqu’à la coupure
viewer-partial = Il manque une partie de la course : impossible de vérifier
viewer-other-physics = La physique a changé : il ne peut plus être vérifié
viewer-edited = Il a été modifié : ses temps ne sont pas fiables
