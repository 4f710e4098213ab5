import-note-ignored-footer = Pominięto tekst od wiersza { $line }.
import-note-skipped = { $count ->
    [1] Pominięto wiersz { $line }: { $problem }.
   *[other] Pominięto błędy ({ $count }), pierwszy w wierszu { $line }: { $problem }.
}
import-note-skipped-file = Pominięto nieczytelny plik „{ $name }”.
import-note-cut-short-on-line = Plik urywa się w wierszu { $line }.
import-note-cut-short = Plik urywa się przed końcem.
import-note-used-only-start = Użyto tylko początku bardzo długiego zapisu.
import-note-ignored-column = Pominięto kolumnę „{ $heading }”, bo taka już jest.
import-note-first-receiver = Użyto pierwszego z dwóch odbiorników.
import-note-second-receiver = Użyto drugiego odbiornika, bo pierwszy był wyłączony.
import-note-left-out-lines = { $count ->
    [one] Pominięto { $count } inną linię.
    [few] Pominięto { $count } inne linie.
   *[many] Pominięto { $count } innych linii.
}
import-note-joined = { $count ->
    [one] Połączono { $count } linię w jedną.
    [few] Połączono { $count } linie w jedną.
   *[many] Połączono { $count } linii w jedną.
}
import-note-other-loops = { $count ->
    [one] Plik ma do wyboru jeszcze { $count } pętlę.
    [few] Plik ma do wyboru jeszcze { $count } pętle.
   *[many] Plik ma do wyboru jeszcze { $count } pętli.
}
import-note-took-lap = Wzięto okrążenie z dłuższej linii, która leży na nim w { $percent }%.
import-note-averaged-laps = { $laps ->
    [one] Uśredniono { $laps } okrążenie, czyli { $percent }% zapisu.
    [few] Uśredniono { $laps } okrążenia, czyli { $percent }% zapisu.
   *[many] Uśredniono { $laps } okrążeń, czyli { $percent }% zapisu.
}
import-note-left-out-loop = { $laps ->
    [one] Pominięto pętlę o długości { $metres } m, przejechaną { $laps } raz.
    [few] Pominięto pętlę o długości { $metres } m, przejechaną { $laps } razy.
   *[many] Pominięto pętlę o długości { $metres } m, przejechaną { $laps } razy.
}
import-note-dropped-strays = { $count ->
    [one] Odrzucono { $count } zabłąkany punkt.
    [few] Odrzucono { $count } zabłąkane punkty.
   *[many] Odrzucono { $count } zabłąkanych punktów.
}
import-note-closed-gap = Domknięto lukę o długości { $metres } m.
import-note-smoothed-noise = Wygładzono rozrzut { $metres } m.
import-note-removed-curls = { $count ->
    [one] Usunięto { $count } pętlę za małą na most.
    [few] Usunięto { $count } pętle za małe na most.
   *[many] Usunięto { $count } pętli za małych na most.
}
import-note-opened-corners = { $count ->
    [one] Złagodzono { $count } za ciasny zakręt.
    [few] Złagodzono { $count } za ciasne zakręty.
   *[many] Złagodzono { $count } za ciasnych zakrętów.
}
import-note-moved-apart = { $count ->
    [one] Rozsunięto odcinki w { $count } miejscu.
    [few] Rozsunięto odcinki w { $count } miejscach.
   *[many] Rozsunięto odcinki w { $count } miejscach.
}
import-note-narrowed = { $count ->
    [one] Zwężono drogę w { $count } miejscu, najwyżej do { $metres } m.
    [few] Zwężono drogę w { $count } miejscach, najwyżej do { $metres } m.
   *[many] Zwężono drogę w { $count } miejscach, najwyżej do { $metres } m.
}
import-note-narrowed-run-off = { $count ->
    [one] Zwężono pobocze między odcinkami w { $count } miejscu.
    [few] Zwężono pobocze między odcinkami w { $count } miejscach.
   *[many] Zwężono pobocze między odcinkami w { $count } miejscach.
}
import-note-limited-widths = Ograniczono szerokości z pliku do przejezdnych.
import-note-eased-slopes = Złagodzono zbyt strome zbocza.
import-note-built-bridges = { $count ->
    [one] Zbudowano { $count } most tam, gdzie droga się krzyżuje.
    [few] Zbudowano { $count } mosty tam, gdzie droga się krzyżuje.
   *[many] Zbudowano { $count } mostów tam, gdzie droga się krzyżuje.
}
import-note-moved-ends = { $count ->
    [one] Przesunięto { $count } koniec drogi, by zostawić dalej miejsce.
    [few] Przesunięto { $count } końce drogi, by zostawić dalej miejsce.
   *[many] Przesunięto { $count } końców drogi, by zostawić dalej miejsce.
}
import-note-moved-start = Przesunięto start o { $metres } m, by pola startowe były na prostej.
import-note-doubt = Sprawdź trasę: { $doubt }.

import-doubt-little-of-recording = tylko { $percent }% zapisu leży na tej pętli
import-doubt-laps-apart = okrążenia dzieli { $metres } m, więc słabo do siebie pasują
import-doubt-scatter = jedno okrążenie z rozrzutem { $metres } m jest zbyt niedokładne
import-doubt-sparse = punkty dzieli { $metres } m, więc nie widać zakrętów
import-doubt-there-and-back = zapis prowadzi tam i z powrotem tą samą drogą
import-doubt-repeats = zapis dwa razy prowadzi tą samą drogą i może mieć więcej niż jedno okrążenie
import-doubt-leaps = { $count ->
    [one] zapis pomija część drogi w { $count } miejscu
    [few] zapis pomija część drogi w { $count } miejscach
   *[many] zapis pomija część drogi w { $count } miejscach
}
import-doubt-unsupported-bridges = { $count ->
    [one] według wysokości w pliku na { $count } skrzyżowaniu nie ma mostu
    [few] według wysokości w pliku na { $count } skrzyżowaniach nie ma mostu
   *[many] według wysokości w pliku na { $count } skrzyżowaniach nie ma mostu
}
