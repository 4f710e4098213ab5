drive-no-road = Aún no hay carretera por la que ir.
