### Time trial, its medals and the records.

## Medals

medal-name = { $medal ->
   *[bronze] Bronze
    [silver] Silver
    [gold] Gold
    [platinum] Platinum
}
# One character, on the coin.
medal-initial = { $medal ->
   *[bronze] B
    [silver] S
    [gold] G
    [platinum] P
}
medal-won = { $medal ->
   *[bronze] Bronze medal
    [silver] Silver medal
    [gold] Gold medal
    [platinum] Platinum medal
}
medal-count = { $medal ->
   *[bronze] { $count } Bronze
    [silver] { $count } Silver
    [gold] { $count } Gold
    [platinum] { $count } Platinum
}
medal-next = { $medal ->
   *[bronze] { $seconds } s faster for Bronze
    [silver] { $seconds } s faster for Silver
    [gold] { $seconds } s faster for Gold
    [platinum] { $seconds } s faster for Platinum
}

## Setting up, driving and pausing

trial-run-up = Run-up
trial-your-best = Your best
trial-best-so-far = Best so far
# Short for a sector of the lap.
trial-sector-short = S{ $number }
trial-clock-starts = The clock starts at the line
trial-lap-cut = Short cut: it will not count
trial-target = Target
trial-sector = Sector { $number }
trial-best = Best
trial-cut = Cut
trial-again = Go again
trial-not-in-arena = { $name } is an arena, where nothing is timed.
trial-restart = Restart
trial-change = Change trial
trial-lap = { $kind ->
   *[circuit] Lap
    [sprint] Run
}
trial-no-laps = { $kind ->
   *[circuit] No lap has been finished yet.
    [sprint] No run has been finished yet.
}
trial-next-medal = Next medal
trial-no-ghost = None
trial-ghost-friend = { $name }'s lap of { $time }.
trial-about = { $kind ->
   *[circuit] Alone against the clock, for as many laps as you like.
    [sprint] Alone against the clock, from a standing start to the finish.
}
trial-start = Start
trial-medals = Medals
trial-no-medals = The AI cannot lap this track in this car without a cut, so there are no medals here.
trial-medals-coming = { $kind ->
   *[circuit] The AI is driving the laps to beat
    [sprint] The AI is setting the times to beat
}
trial-medals-about = { $kind ->
   *[circuit] Each is a lap that the AI drove
    [sprint] Each is a run that the AI drove
}
trial-medals-all-won = All four are yours
trial-ghost = Ghost
trial-open-ghost = Race a friend's replay
trial-ghost-medal = { $kind ->
   *[circuit] The AI's lap for the next medal that you have not won.
    [sprint] The AI's run for the next medal that you have not won.
}
trial-ghost-none = { $kind ->
   *[circuit] An empty road. The gap is still to your best lap.
    [sprint] An empty road. The gap is still to your best run.
}
trial-ghost-best = { $kind ->
   *[circuit] Your best lap, until you beat it.
    [sprint] Your best run, until you beat it.
}
trial-ghost-first = { $kind ->
   *[circuit] Your first lap becomes the ghost, and then each better one.
    [sprint] Your first run becomes the ghost, and then each better one.
}

## Records

records-item = { $track }, { $car }
records-old-times = Old times
records-old-times-about = They can no longer be matched.
records-about = Best laps and runs, from time trials and from races.
records-first-player = Player 1

## Old times

old-times-reverse = { $track }, reverse
old-times-item = Old time { $number }
old-times-physics = The physics has changed
old-times-track = The track has changed
old-times-car = The car has changed
old-times-track-file = The track's file has changed or is gone
old-times-car-file = The car's file has changed or is gone
old-times-why = Why
