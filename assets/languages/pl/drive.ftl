drive-no-road = Nie ma jeszcze drogi do jazdy.
