telemetry = Telemetria
telemetry-about = Wysyła prędkość, obroty, bieg i pedały do wyświetlacza lub shakera w formacie OutGauge. Wpisz adres i port, na którym nasłuchuje ten program.
telemetry-address = Wysyłaj do
telemetry-error-address = To nie jest adres IP z portem. Wpisz np. 127.0.0.1:4444.
telemetry-error-port = Port to liczba od 1 do 65535.
telemetry-error-not-one-device = To nie jest adres jednego urządzenia. Dla tego komputera wpisz 127.0.0.1.
telemetry-error-confined = Ta gra nie wypuszcza ruchu poza ten komputer, więc nie wyśle telemetrii do { $address }.
telemetry-error-send = Nie można wysłać telemetrii do { $address }: { $cause }.
