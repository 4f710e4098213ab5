leaderboards = Bestenlisten
leaderboards-about = Die besten Runden und Fahrer auf den Servern von { $master }.
leaderboards-failed = Bestenlisten nicht verfügbar
leaderboards-reverse = { $track }, rückwärts
leaderboards-item = { $title }: { $detail }
leaderboards-drivers = { $drivers } Fahrer
leaderboards-empty = Noch niemand hier
leaderboards-empty-advice = Fahr eine Runde auf einem dieser Server, um eine Zeit zu setzen. Ein Rating gibt es für Rennen gegen andere in einem öffentlichen Raum.
leaderboards-rank = Rang
leaderboards-you = Du

leaderboards-time = Zeit
leaderboards-gap = Abstand
leaderboards-set = Datum
leaderboards-no-time = Du hast hier noch keine Zeit. Jede Runde auf diesen Servern zählt, außer mit Abkürzung, Boost, Aufholhilfe oder Handicap.
leaderboards-race-ghost = Gegen den Geist
leaderboards-ghost = Die Runde von { $name } ({ $time }) im Zeitfahren. Hier zählen nur Runden auf einem Server.
leaderboards-no-ghost = Noch keine Runde hier hat einen Geist.
leaderboards-ghost-unusable = Die Community hat zu diesem Rekord keinen Geist, der zu dieser Version passt.

leaderboards-ratings = Ratings
leaderboards-ratings-kind = Alle Strecken und Autos
leaderboards-rating = Rating
leaderboards-races = Rennen
leaderboards-last-race = Zuletzt
leaderboards-no-rating = Du hast noch kein Rating. Fahr dafür in einem öffentlichen Raum gegen andere.
leaderboards-ratings-about = Schlage andere in einem öffentlichen Raum, dann steigt dein Rating. Es beginnt niedrig, und Siege gegen Bessere bringen mehr.
