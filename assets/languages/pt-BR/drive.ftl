drive-no-road = Ainda não há estrada para pilotar.
