school-title = Szkoła jazdy
school-passed-count = Zaliczone: { $passed } z { $count }
school-about = Osiem lekcji, każda poniżej minuty, w dowolnej kolejności. Na koniec szkoła podpowie asysty i rywali dla ciebie.
school-lesson-number = Lekcja { $number } z { $count }
school-not-tried = Nowa
school-not-passed = Niezaliczona

lesson-name = { $lesson ->
   *[braking] Hamowanie
    [line] Linia jazdy
    [slide] Poślizg
    [gravel] Szuter
    [rain] Deszcz
    [jump] Skok
    [passing] Wyprzedzanie
    [ball] Piłka
}
lesson-goal = { $lesson ->
   *[braking] Stań między pachołkami.
    [line] W każdym zakręcie jedź blisko pachołków.
    [slide] Opanuj oba poślizgi.
    [gravel] Utrzymaj się na szutrze.
    [rain] Utrzymaj się na mokrej drodze.
    [jump] Przeskocz przepaść i wyląduj równo.
    [passing] Wyprzedź trzy auta bez kontaktu.
    [ball] Strzel gola.
}
lesson-briefing = { $lesson ->
   *[braking] Daj pełny gaz, a potem stań między pachołkami przed metą. Zahamuj raz i trzymaj: szybkie auto potrzebuje więcej miejsca, niż myślisz.
    [line] Zaczynaj zakręt od zewnętrznej, przejedź blisko pachołków po wewnętrznej i znów wypuść auto na zewnątrz. Ten najbliższy punkt to wierzchołek, a taka linia jest najszybsza.
    [slide] Przy każdej parze flag tył auta ucieka w bok i żadna asysta go nie złapie. Skręć tam, dokąd chcesz jechać, i puść, gdy tylko auto zacznie wracać.
    [gravel] Szuter słabo trzyma, więc auto wynosi na zewnątrz. Hamuj jeszcze na prostej i skręcaj wcześniej, niż podpowiada wyczucie.
    [rain] Na mokrej drodze auto hamuje dużo dłużej. Hamuj wcześnie i na prostych kołach, a gazu dodaj, dopiero gdy zakręt się otworzy.
    [jump] Wjedź na rampę szybko i prosto. W powietrzu nie hamuj i nie skręcaj: hamowanie opuszcza przód.
    [passing] Dogoń auto, zjedź w bok zawczasu i zostaw mu miejsce. Rywale trzymają swoją linię, więc wybierz stronę, gdzie jest szerzej.
    [ball] Piłka odlatuje od miejsca, w które ją uderzysz. Zatocz łuk, aż znajdzie się między tobą a bramką, i wjedź prosto w nią.
}

school-start = Start
school-ghost-shows = Duch pokazuje, jak
school-keys = Sterowanie
school-times = Czasy do pobicia
school-best = Twój rekord: { $time }
school-brake-both = Hamulec (oba naraz)

prompt-go = Trzymaj gaz
prompt-full-throttle = Pełny gaz
prompt-ready-to-brake = Zaraz hamowanie
prompt-brake = Hamuj!
prompt-keep-left = Trzymaj się lewej
prompt-keep-right = Trzymaj się prawej
prompt-turn-left = Skręć w lewo
prompt-turn-right = Skręć w prawo
prompt-accelerate = Przyspiesz
prompt-ready-to-slide = Zaraz poślizg
prompt-catch-left = W lewo!
prompt-catch-right = W prawo!
prompt-straighten = Wyprostuj
prompt-hands-off = Nie hamuj, nie skręcaj
prompt-pull-out-left = Zjedź w lewo
prompt-pull-out-right = Zjedź w prawo
prompt-hold-line = Trzymaj linię
prompt-swing-out-left = Łukiem w lewo
prompt-swing-out-right = Łukiem w prawo
prompt-shoot = Celuj w piłkę

school-passed = Zaliczone
school-failed = Jeszcze nie
school-new-best = Twój nowy rekord
school-try-again = Jeszcze raz
school-next-lesson = Następna lekcja
school-skip-lesson = Pomiń lekcję
school-watch-ghost = Zobacz ducha
school-all-lessons = Wszystkie lekcje
school-finish = Podsumowanie
school-map-you = Ty
school-map-ghost = Duch
school-map-braking = Hamowanie
school-beat-the-ghost = Masz czas ducha albo lepszy. Tu nie ma cię już czego uczyć.
school-behind-the-ghost = Czysta jazda, { $seconds } s za duchem.
school-too-slow = Bez błędów, ale za wolno: do zaliczenia trzeba { $time }.

mistake-stood-still = Auto stanęło przed końcem.
mistake-out-of-time = Skończył się czas.
mistake-wrong-way = To był zły kierunek.
mistake-never-braked = Zabrakło hamowania.
mistake-never-braked-for-corner = Zabrakło hamowania przed zakrętem { $corner }.
mistake-braked-late = Hamowanie o { $distance } za późno.
mistake-braked-late-for-corner = Hamowanie przed zakrętem { $corner } o { $distance } za późno.
mistake-braked-too-little = Hamowanie w porę, ale za słabe.
mistake-braked-too-little-for-corner = Hamowanie przed zakrętem { $corner } w porę, ale za słabe.
mistake-stopped-short = Auto stanęło { $distance } przed pachołkami.
mistake-missed-apex = Do wierzchołka zakrętu { $corner } zabrakło { $distance }.
mistake-ran-wide = Wyniosło cię w zakręcie { $corner }.
mistake-cut-inside = Auto zjechało z drogi po wewnętrznej zakrętu { $corner }.
mistake-left-the-road = { $side ->
   *[left] Po { $distance } auto wypadło z drogi w lewo.
    [right] Po { $distance } auto wypadło z drogi w prawo.
}
mistake-spun = Obróciło cię.
mistake-spun-in-corner = Obróciło cię w zakręcie { $corner }.
mistake-slide-ignored = Zabrakło kontry w poślizgu { $slide }.
mistake-steered-against-slide = Kontra w poślizgu { $slide } poszła w złą stronę.
mistake-slide-caught-late = Reakcja na poślizg { $slide } zajęła ci { $seconds } s.
mistake-slide-overcorrected = Kontra w poślizgu { $slide } trwała za długo i auto odbiło w drugą stronę.
mistake-fell-short = Auto wybiło się przy { $speed } { $unit } i nie doleciało. Duch ma tam { $ghost } { $unit }.
mistake-landed-nose-first = Lądowanie na nosie, z pochyleniem { $degrees }°.
mistake-landed-sideways = Lądowanie bokiem, pod kątem { $degrees }°.
mistake-hit-car-ahead = Uderzenie w auto z przodu, z prędkością większą o { $speed } { $unit }.
mistake-hit-car-alongside = { $side ->
   *[left] Kontakt z autem po lewej.
    [right] Kontakt z autem po prawej.
}
mistake-still-behind = Na mecie wciąż brakowało ci { $distance }.
mistake-missed-ball = Auto minęło piłkę o { $distance }.
mistake-shot-wide = { $side ->
   *[left] Piłka trafiona z prawej poszła { $distance } na lewo od bramki.
    [right] Piłka trafiona z lewej poszła { $distance } na prawo od bramki.
}
mistake-shot-backwards = Piłka trafiona ze złej strony poleciała w kierunku od bramki.

tip-keep-going = Trzymaj gaz i jedź za duchem.
tip-brake-sooner = Hamuj od razu po podpowiedzi i nie puszczaj.
tip-brake-longer = Trzymaj hamulec, aż zmieni się podpowiedź.
tip-brake-later = Trzymaj gaz, aż podpowiedź każe hamować.
tip-aim-for-cones = Wejdź od zewnętrznej, skręć wcześniej i celuj w pachołki.
tip-turn-sooner = Skręć wcześniej i nie dodawaj gazu, aż zakręt się otworzy.
tip-turn-later = Poczekaj ze skrętem chwilę dłużej.
tip-steer-gently = Na prostej skręcaj krótkimi stuknięciami.
tip-one-thing = Skończ hamować przed skrętem i skręcaj łagodniej.
tip-catch-slide = { $side ->
   *[left] Przód uciekł w prawo, więc od razu skręć w lewo.
    [right] Przód uciekł w lewo, więc od razu skręć w prawo.
}
tip-be-ready = Szarpnie przy flagach. Przygotuj się.
tip-let-go = Puść, gdy tylko przód zacznie wracać.
tip-more-speed = Trzymaj gaz aż do rampy.
tip-no-brake-in-air = Hamowanie w powietrzu opuszcza przód. Najpierw wyląduj.
tip-no-steering-in-air = Ustaw się przed rampą i nie skręcaj w powietrzu.
tip-pull-out-sooner = Zjedź w bok, póki dzieli was jeszcze kilka długości auta.
tip-leave-room = Zostaw więcej miejsca i wróć, dopiero gdy będziesz wyraźnie z przodu.
tip-keep-speed = Trzymaj gaz i omijaj rywali.
tip-slow-to-aim = Podjedź wolniej i wyceluj przodem w piłkę.
tip-get-behind-ball = Zatocz szerszy łuk, aż piłka znajdzie się między tobą a bramką.

loss-braked-early = Hamujesz o { $distance } wcześniej niż duch.
loss-braked-early-for-corner = Najwięcej tracisz w zakręcie { $corner }: hamujesz o { $distance } wcześniej niż duch.
loss-slow-in-corner = Najwięcej tracisz w zakręcie { $corner }: duch jest tam szybszy o { $speed } { $unit }.
loss-off-throttle = Jedziesz bez gazu o { $seconds } s dłużej niż duch.
loss-touches = { $count ->
    [one] Trzeba było { $count } dotknięcia. Duch potrzebuje mniej.
    [few] Trzeba było { $count } dotknięć. Duch potrzebuje mniej.
   *[many] Trzeba było { $count } dotknięć. Duch potrzebuje mniej.
}
loss-slow-shot = Strzał ducha jest szybszy o { $speed } { $unit }. Użyj dopalacza.
loss-longer-way = Twoja droga była o { $distance } dłuższa niż ducha.

advice-title = Rada szkoły jazdy
advice-after-school = Sądząc po lekcjach, pasują ci asysty „{ $aids }” i rywale na poziomie „{ $level }”.
advice-harder = Trzy wygrane z rzędu. Spróbuj rywali na poziomie „{ $level }”.
advice-easier = Rywale uciekli trzy razy z rzędu. Na poziomie „{ $level }” walka będzie równiejsza.
advice-fewer-aids = Trzy wygrane z rzędu. Czas na asysty „{ $aids }”.
advice-more-aids = Ostatnie trzy wyścigi były ciężkie. Asysty „{ $aids }” pomogą ci trzymać się drogi.
advice-use-both = Zastosuj
advice-use-level = Poziom: { $level }
advice-use-aids = Asysty: { $aids }
advice-dismiss = Nie, dziękuję
advice-in-use = To teraz twoje ustawienia.
