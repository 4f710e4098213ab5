direction-forward = Normalny
direction-reverse = Odwrotny
grid-players-last = { $mode ->
   *[race] Gracze z tyłu
    [stage] Gracze wcześnie
}
grid-leaders-first = Liderzy z przodu
grid-leaders-last = Liderzy z tyłu
grid-random = Losowo
ai-level-easy = Łatwy
ai-level-medium = Średni
ai-level-hard = Trudny
ai-level-expert = Ekspert
landscape-meadow = Łąka
landscape-coast = Wybrzeże
landscape-forest = Las
landscape-canyon = Kanion
landscape-desert = Pustynia
landscape-city = Miasto
landscape-snow = Śnieg
track-kind = { $kind ->
   *[circuit] Tor
    [sprint] Sprint
    [arena] Arena
}
pace-notes-rally = Sprinty i oesy
pace-notes-always = Zawsze
pace-notes-never = Nigdy
mirror-cockpit = W kokpicie
mirror-always = Zawsze
mirror-never = Nigdy
camera-tv = TV
camera-chase = Zza auta
camera-bonnet = Z maski
camera-cockpit = Kokpit
camera-high = Z góry
camera-orbit = Dookoła
camera-ball = Piłka
camera-free = Swobodna
quality-low = Niska
quality-medium = Średnia
quality-high = Wysoka
units-metric = km/h
units-imperial = mph
aids-beginner = Nowicjusz
aids-standard = Standard
aids-expert = Ekspert
