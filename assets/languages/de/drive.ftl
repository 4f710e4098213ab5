drive-no-road = Es gibt noch keine Straße zum Fahren.
