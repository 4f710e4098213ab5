refusal-full = Pokój jest pełny. Spróbuj, gdy ktoś wyjdzie.
refusal-password = Brak hasła lub jest błędne. Poproś o nie hosta.
refusal-kicked = Host usuwa cię z pokoju.
refusal-banned = Masz od hosta zakaz wstępu do tego pokoju.
refusal-same-player = Inna gra dołączyła jako ten sam gracz. Daj każdej grze osobny folder ustawień.
refusal-not-hosting = Gra pod tym adresem nie jest hostem. Poproś o adres hosta.
refusal-other-room = Ten pokój zamknięto. Dołącz ponownie, by wejść do nowego pokoju hosta.
refusal-misbehaved = Host zerwał połączenie, bo ta gra wysłała za dużo danych lub coś nieczytelnego.
refusal-needs-ticket = Ten serwer należy do społeczności. Wybierz „Online” i wpisz jej adres.
refusal-ticket = Społeczność skierowała cię na serwer, który cię nie wpuścił. Spróbuj ponownie.
refusal-closing = Ten serwer się wyłącza. Spróbuj za chwilę.
refusal-is-master = To adres społeczności. Wybierz „Online” i wpisz go tam.
refusal-too-many-guesses = Od ciebie lub z twojego adresu przyszło za dużo błędnych haseł. Spróbuj za minutę.
refusal-match-closed = Trwa mecz, który nie przyjmuje już graczy. Spróbuj, gdy się skończy.
refusal-address-share = Na tym serwerze jest za dużo graczy z twojej sieci. Spróbuj, gdy ktoś wyjdzie.

closed-left = Opuszczono pokój.
closed-no-answer = Pod tym adresem nikt nie odpowiada. Sprawdź adres i port oraz czy host jest w lobby, a jego zapora przepuszcza grę.
closed-join-interrupted = Host przestał odpowiadać podczas dołączania. Spróbuj ponownie lub spytaj, kto jest teraz hostem.
closed-unsendable = Gra nie może wysłać „{ $what }”: { $cause }
closed-version = Host ma { $host }, a ty { $own }. Musicie mieć tę samą wersję.
closed-host-lost = Połączenie z pokojem zerwało się i nie wróciło. Sprawdź sieć i dołącz ponownie.
closed-host-closed = Serwer zamknął pokój.
closed-other-server = Serwer uruchomił się ponownie z inną tożsamością. Dołącz jeszcze raz, by podać mu hasło.
closed-host-misbehaved = Od hosta przyszło coś nieczytelnego, więc gra opuściła pokój.

master-error-no-answer = Pod tym adresem nikt nie odpowiada. Sprawdź go i swoje połączenie albo spytaj, czy społeczność działa.
master-error-not-a-master = Pod tym adresem odpowiada gra lub pojedynczy serwer, nie społeczność. Sprawdź port lub wpisz adres w „Dołącz”.
master-error-other-identity = Społeczność pod tym adresem ma inną tożsamość niż ostatnio. Spytaj właściciela, czy założono ją od nowa.
master-error-protocol = Ta społeczność ma inną wersję gry. Potrzebujesz tej samej.
master-error-version = Tamte serwery mają { $version }. Potrzebujesz tej samej wersji.
master-error-not-offered = Żaden serwer nie oferuje tam takiego pokoju. Wybierz inny.
master-error-no-such-room = Nie ma pokoju z tym kodem. Sprawdź kod i czy ktoś jeszcze jest w pokoju.
master-error-room-closed = Pokój został zamknięty.
master-error-room-full = Ten pokój jest pełny. Spróbuj, gdy ktoś wyjdzie, albo oglądaj.
master-error-busy = Społeczność jest przeciążona. Spróbuj za chwilę.
master-error-server-unreachable = Jest dla ciebie pokój, ale jego serwer nie odpowiada. Właściciel powinien sprawdzić port UDP.
master-error-banned = Masz zakaz wstępu na te serwery. Jeśli to pomyłka, napisz do właściciela.
master-error-wrong-key = Społeczność nie przyjmuje klucza tego serwera. Skopiuj aktualny z komputera, na którym działa „hairpin master”.
master-error-room-unavailable = Serwer tego pokoju wyłącza się lub nie działa. Spróbuj za chwilę albo wybierz inny pokój.
master-error-no-archive = Społeczność nie może teraz odczytać rankingów. Spróbuj później lub poproś właściciela o sprawdzenie dziennika.
master-error-address-share = Jest tam za dużo pokoi lub graczy z twojej sieci. Spróbuj, gdy ktoś wyjdzie.

address-error-empty = Wpisz adres hosta, np. 192.168.1.20.
address-error-malformed = „{ $typed }” to nie adres. Wpisz ten z lobby hosta, np. 192.168.1.20.
address-error-port = „{ $typed }” to nie port. Port to liczba od 1 do 65535.
address-error-unknown = Nie znaleziono komputera „{ $name }”. Sprawdź pisownię lub wpisz jego adres IP.

listen-error-in-use = Port { $port } jest zajęty. Zamknij grę lub serwer, który go używa, albo wybierz inny.
listen-error-forbidden = System nie pozwala na port { $port }. Wybierz inny, od 1024 do 65535.
listen-error-not-ours = { $ip } nie jest adresem tego komputera. Wybierz jeden z jego adresów.
listen-error-other = Nie można otworzyć portu { $port }: { $source }. Spróbuj innego.

code-error = To nie jest kod pokoju. Kod ma sześć znaków, np. K7M2QX, bez samogłosek, L, 0 i 1.
too-large-to-send = { $size } B to za dużo do wysłania; limit to { $limit }
send-unencodable = nie można przesłać `{ $name }` przez sieć: { $cause }
send-queue-full = za dużo wcześniejszych wiadomości jest jeszcze w drodze
send-closed = pokój jest zamknięty
not-listed-no-answer = Społeczność nie odpowiada. Wyścigi trwają, a serwer próbuje dalej.

internet-advice-off = Prosi router o wpuszczanie znajomych z daleka na porcie UDP { $port }.
internet-advice-asking = Pytanie do routera…
internet-advice-open = Adres dla znajomych z internetu: { $address }.
internet-advice-second-router = Twój router stoi za innym. Jeśli tamten jest twój, przekieruj port UDP { $port } na obu. Jeśli należy do dostawcy, niech grę założy ktoś inny.
internet-advice-not-mapped = Router nie otworzył portu. W jego ustawieniach przekieruj port UDP { $port } na ten komputer lub włącz UPnP.
