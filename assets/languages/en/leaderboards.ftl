### A master's leaderboards.

leaderboards = Leaderboards
leaderboards-about = The best laps and drivers on the servers of { $master }.
leaderboards-failed = Cannot show the leaderboards
leaderboards-reverse = { $track }, reverse
leaderboards-item = { $title }: { $detail }
leaderboards-drivers = { $drivers ->
    [one] { $drivers } driver
   *[other] { $drivers } drivers
}
leaderboards-empty = Nobody is here yet
leaderboards-empty-advice = Finish a lap on one of these servers to set a time. Race other people in a public room to get a rating.
leaderboards-rank = Rank
leaderboards-you = You

## Laps

leaderboards-time = Time
leaderboards-gap = Gap
leaderboards-set = When
leaderboards-no-time = You have no time here yet. Any lap on these servers counts, unless it has a cut, boost, catch-up or a handicap.
leaderboards-race-ghost = Race the ghost
leaderboards-ghost = { $name }'s lap of { $time }, in a time trial. Only laps on a server count here.
leaderboards-no-ghost = No lap here has a ghost yet.
leaderboards-ghost-unusable = The community has no ghost of that record that this version can race.

## Ratings

leaderboards-ratings = Ratings
leaderboards-ratings-kind = All tracks and cars
leaderboards-rating = Rating
leaderboards-races = Races
leaderboards-last-race = Last race
leaderboards-no-rating = You have no rating yet. Race other people in a public room to get one.
leaderboards-ratings-about = Beat other people in a public room to raise your rating. It starts low, and beating better drivers raises it more.
