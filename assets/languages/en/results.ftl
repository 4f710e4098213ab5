### The results of a race, and the standings of a playlist.

## Results

results-void-title = No result
results-title = Results
results-nothing-timed = Nothing is timed in an arena.
results-resets = Resets
results-no-time = You set no time
results-first-record = Your first record here
results-new-record = New record  { $gap }
results-gap-to-record = { $gap } to your record
results-void-round = { results-void-race } The round has to be run again.
results-void-race = { $length ->
   *[laps] It ended before any car that was still running had done half the distance.
    [match] It ended before it was half played.
}
results-next-track = Next track: { $track }
results-next = Next: { $track }
results-main-menu = Main menu
results-podium = Podium
results-show-table = Show table
results-hide-table = Hide table
results-ai = AI
results-does-not-count = The race does not count
results-no-points = No points
results-at-this-screen = At this screen
results-round-again = Run the round again
results-draw = A draw
results-team-wins = { $team } win
results-your-team-won = Your team won
results-pole = You start in front
results-no-record-with-help = Times with boost, catch-up or a handicap set no records.

## Standings

standings-champion-wins = { $points ->
    [one] { $name } wins with { $points } point
   *[other] { $name } wins with { $points } points
}
standings-after-round = After round { $round } of { $rounds }
standings-point-count = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
standings-champion = Champion
standings-next-round = Next round
standings-change = Change car or rules
standings-rounds = Rounds
standings-wins = Wins
standings-final-table = Final table
