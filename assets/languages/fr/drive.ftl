drive-no-road = Il n’y a pas encore de route où rouler.
