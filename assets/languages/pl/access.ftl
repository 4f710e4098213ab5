settings-access = Dostępność
access-text-size = Rozmiar tekstu
access-text-size-about = Powiększa menu i wszystko, co widać na tle wyścigu. Menu, które nie mieści się w oknie, można przewijać.
access-less-motion = Mniej ruchu
access-less-motion-about = Kamera sama nie drga, nie przybliża ani nie zmienia ujęć, menu się nie przesuwają, tło stoi w miejscu i nie ma konfetti.
access-fewer-flashes = Mniej błysków
access-fewer-flashes-about = Gole nie błyskają, iskry i płomienie są przygaszone, nic nie pulsuje ani nie miga.
access-two-keys = Jazda dwoma klawiszami
access-two-keys-player = Dwa klawisze: gracz { $number }
access-two-keys-about = Tylko skręcasz. Auto samo przyspiesza, hamuje przed zakrętami i się uwalnia. Trzymaj lewo i prawo naraz, by hamować i cofać. Klawisze lub przyciski wybierzesz w sekcji „Sterowanie”.
access-two-keys-player-about = To samo dla innego gracza na podzielonym ekranie.

scroll-by-keys = Przewijanie: Shift + strzałki
scroll-by-pad = Przewijanie: prawa gałka

reader-named-value = { $name }: { $value }
reader-window = { $title } – Hairpin
reader-editor = Edytor tras
reader-replay = Powtórka
