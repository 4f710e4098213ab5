drive-no-road = 走れる道がまだありません。
