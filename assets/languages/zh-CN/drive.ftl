drive-no-road = 还没有可以行驶的道路。
