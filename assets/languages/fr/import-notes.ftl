import-note-ignored-footer = Texte ignoré à partir de la ligne { $line }.
import-note-skipped = { $count ->
    [1] Ligne { $line } ignorée : { $problem }.
   *[other] { $count } erreurs ignorées, la première à la ligne { $line } : { $problem }.
}
import-note-skipped-file = Fichier « { $name } » ignoré, car illisible.
import-note-cut-short-on-line = Le fichier s’interrompt à la ligne { $line }.
import-note-cut-short = Le fichier s’interrompt avant la fin.
import-note-used-only-start = Seul le début d’un très long enregistrement a été utilisé.
import-note-ignored-column = Colonne « { $heading } » ignorée, car en double.
import-note-first-receiver = Le premier des deux récepteurs a été utilisé.
import-note-second-receiver = Le second récepteur a été utilisé, le premier étant éteint.
import-note-left-out-lines = { $count ->
    [one] { $count } autre ligne laissée de côté.
   *[other] { $count } autres lignes laissées de côté.
}
import-note-joined = { $count } lignes réunies en une seule.
import-note-other-loops = { $count ->
    [one] Le fichier propose { $count } autre boucle.
   *[other] Le fichier propose { $count } autres boucles.
}
import-note-took-lap = Tour extrait d’une ligne plus longue, qui le suit à { $percent } %.
import-note-averaged-laps = Moyenne de { $laps } tours, soit { $percent } % de l’enregistrement.
import-note-left-out-loop = { $laps ->
    [one] Boucle de { $metres } m, parcourue { $laps } fois, laissée de côté.
   *[other] Boucle de { $metres } m, parcourue { $laps } fois, laissée de côté.
}
import-note-dropped-strays = { $count ->
    [one] { $count } point aberrant retiré.
   *[other] { $count } points aberrants retirés.
}
import-note-closed-gap = Écart de { $metres } m refermé.
import-note-smoothed-noise = Dispersion de { $metres } m lissée.
import-note-removed-curls = { $count ->
    [one] { $count } boucle retirée, trop petite pour un pont.
   *[other] { $count } boucles retirées, trop petites pour un pont.
}
import-note-opened-corners = { $count ->
    [one] { $count } virage trop serré a été ouvert.
   *[other] { $count } virages trop serrés ont été ouverts.
}
import-note-moved-apart = { $count ->
    [one] Deux tronçons écartés à { $count } endroit.
   *[other] Deux tronçons écartés à { $count } endroits.
}
import-note-narrowed = { $count ->
    [one] Route rétrécie à { $count } endroit, jusqu’à { $metres } m.
   *[other] Route rétrécie à { $count } endroits, jusqu’à { $metres } m.
}
import-note-narrowed-run-off = { $count ->
    [one] Dégagement réduit entre deux tronçons à { $count } endroit.
   *[other] Dégagement réduit entre deux tronçons à { $count } endroits.
}
import-note-limited-widths = Largeurs du fichier ramenées à ce qui permet de courir.
import-note-eased-slopes = Pentes trop raides adoucies.
import-note-built-bridges = { $count ->
    [one] { $count } pont construit là où la route se croise.
   *[other] { $count } ponts construits là où la route se croise.
}
import-note-moved-ends = { $count ->
    [one] { $count } bout de la route déplacé, pour laisser de la place au-delà.
   *[other] { $count } bouts de la route déplacés, pour laisser de la place au-delà.
}
import-note-moved-start = Départ déplacé de { $metres } m, pour mettre la grille en ligne droite.
import-note-doubt = Vérifie la piste : { $doubt }.

import-doubt-little-of-recording = seuls { $percent } % de l’enregistrement sont sur cette boucle
import-doubt-laps-apart = les tours sont à { $metres } m les uns des autres, trop loin pour bien coïncider
import-doubt-scatter = un seul tour avec { $metres } m de dispersion est trop imprécis
import-doubt-sparse = ses points sont espacés de { $metres } m, trop pour montrer les virages
import-doubt-there-and-back = l’enregistrement fait l’aller-retour par la même route
import-doubt-repeats = le tracé passe deux fois par la même route, et fait peut-être plus d’un tour
import-doubt-leaps = { $count ->
    [one] l’enregistrement saute une partie de la route à { $count } endroit
   *[other] l’enregistrement saute une partie de la route à { $count } endroits
}
import-doubt-unsupported-bridges = { $count ->
    [one] les altitudes du fichier ne montrent aucun pont à { $count } croisement
   *[other] les altitudes du fichier ne montrent aucun pont à { $count } croisements
}
