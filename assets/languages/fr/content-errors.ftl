content-too-large = le fichier fait { $bytes } octets, pour un maximum de { $limit }
content-too-deep = ligne { $line } : il y a plus de { $limit } niveaux d’imbrication ; cherche un crochet ou une virgule qui manque
content-missing-comma = ligne { $line } : il manque une virgule à la fin
content-syntax = ligne { $line } : { $problem }
content-key = ligne { $line } : `{ $key }` { $problem }
content-root = ligne { $line } : le fichier { $problem }
content-place = près du point { $point } (x { $x }, z { $z }) : { $problem }
content-lap-length = un tour fait { $length } m, mais doit faire de { $shortest } à { $longest } m
content-in-path = dans le chemin { $path }, { $problem }
content-no-shape = la piste n’a pas de forme utilisable : { $message }

content-key-missing = manque
content-key-missing-format = manque ; commence le fichier par `format = 1`
content-key-newer-format = ne vaut pas { $newest } : ce fichier demande une version plus récente de Hairpin
content-key-needs-format = demande `format = { $format }` en haut du fichier
content-key-not-with = ne peut pas être au même point que `{ $other }`
content-key-too-many = peut avoir { $most } entrées au plus, et celle-ci est de trop
content-key-too-many-props = peut placer { $most } objets en tout, et celui en x { $x }, z { $z } est de trop
content-key-crowded-props = peut placer { $most } objets dans un carré de { $size } m, et celui en x { $x }, z { $z } est de trop
content-key-cannot-stack = doit valoir 1, car seuls les bottes, les tonneaux et les caisses s’empilent
content-key-twice = apparaît deux fois
content-key-unknown = n’est pas une clé valable ici ; les clés sont { $keys }
content-key-must-be = doit être { $expected }
content-key-quoted = doit être { $expected }, sans guillemets
content-key-not-a-table = { $count ->
    [0] doit contenir une table
   *[other] doit contenir une table avec { $keys }
}
content-key-not-rising = doit augmenter d’une entrée à la suivante
content-key-gears-not-falling = doit diminuer d’un rapport au suivant
content-key-not-as-long-as = doit avoir autant d’entrées que `{ $other }`, soit { $count }
content-key-backslash = contient une barre oblique inverse, lue comme un échappement ; écris / dans un chemin
content-key-unreadable = est illisible : { $cause }
content-key-unusable = est inutilisable : { $cause }

content-expected-number = un nombre
content-expected-smaller-number = un nombre plus petit
content-expected-number-in = un nombre de { $least } à { $most }
content-expected-whole-number = un nombre entier
content-expected-unsigned = un nombre entier, 0 ou plus
content-expected-whole-number-in = un nombre entier de { $least } à { $most }
content-expected-boolean = true ou false
content-expected-text = du texte, entre guillemets
content-expected-line = une ligne de { $least } à { $most } caractères, entre guillemets
content-expected-list = une liste, entre [ ]
content-expected-list-of = { $count ->
    [one] une liste de { $count } entrée
   *[other] une liste de { $count } entrées
}
content-expected-list-in = une liste de { $least } à { $most } entrées
content-expected-one-of = l’une des valeurs { $words }

content-with-advice = { $message } ; { $advice }

content-advice-backslash = écris / dans un chemin, ou \\ pour une barre oblique inverse
content-advice-decimal-comma = écris les décimales avec un point, comme dans 1.5
content-advice-curly-quotes = utilise des guillemets droits "
content-advice-code-fence = retire les lignes ```, venues avec le texte collé
content-advice-no-break-space = la ligne contient une espace insécable, alors retape ses espaces
content-advice-unit = si c’est un nombre, retire son unité

content-road-repeated-point = il répète le point précédent (le tour se ferme tout seul) ; retire l’un des deux
content-road-corners-overlap = il faut { $needed } m pour arrondir les virages entre ici et le point { $next }, mais ils sont à { $apart } m l’un de l’autre ; réduis le rayon
content-road-too-tight = le virage est trop serré : sur une route large de { $width } m, donne-lui un rayon d’au moins { $radius } m
content-road-too-steep = la route est trop raide : sur ce revêtement, elle peut monter de { $percent } % au plus
content-road-sharp-crest = la bosse ou le creux est trop brusque ; étale le changement de hauteur sur plus de route
content-road-sudden-banking = le dévers change de plus de 1° par mètre ; écarte les points
content-road-sudden-width = la largeur change trop brusquement ; écarte les points
content-road-stunt-needs-straight = un trou ou un looping demande { $length } m de route droite et plate autour de son point
content-road-wall-ride-needs-arc = un virage mural demande un virage avec un `radius`, dont l’arc fait au moins { $length } m
content-road-stunt-too-near = la cascade est trop près de la grille, du bout de la route, d’un tunnel ou d’une autre cascade ; éloigne-la
content-road-too-much-land = à partir d’ici, la piste a plus de { $limit } km² de terrain ; raccourcis la route ou réduis `reach`
content-road-arena-too-large = à partir d’ici, le bord de l’arène dépasse { $limit } m
content-road-knot = trop de tronçons se rejoignent ici
content-road-runs-into-itself = la route se recoupe près du point { $other } ; écarte les deux tronçons de { $apart } m, d’axe à axe, ou monte l’un { $headroom } m au-dessus de l’autre pour faire un pont

content-text-too-large = il dépasse { $size }
content-text-not-unicode = la ligne { $line } n’est pas du texte Unicode ; enregistre le fichier en UTF-8

content-edit-no-such-point = ce point n’est pas dans la piste
content-edit-id-in-use = ce point est déjà dans la piste
content-edit-no-such-item = cet élément n’est pas dans la piste
content-edit-item-id-in-use = cet élément est déjà dans la piste
content-edit-misfit = cette modification ne convient pas à cette piste
content-edit-scattered-paths = pour modifier les chemins, il faut que les points de chacun soient juste en dessous de lui dans le fichier
content-edit-point-count = une piste doit avoir de { $least } à { $most } points
content-edit-too-much-at-once = cela fait trop de changements d’un coup quand on construit à plusieurs
content-edit-changed-since = quelqu’un d’autre l’a modifié depuis
content-edit-not-allowed = l’hôte ne t’a pas permis de modifier
content-edit-key = `{ $key }` { $problem }
