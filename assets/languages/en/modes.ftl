### Every message that differs by the mode. A mode with no line of its own gets the race's.

mode-name = { $mode ->
   *[race] Race
    [trackday] Track day
    [timetrial] Time trial
    [knockout] Knockout
    [stage] Rally stage
}

mode-description = { $mode ->
   *[race] From the grid to the flag.
    [trackday] Come and go. The best lap wins.
    [knockout] The last cars are out at each lap.
    [stage] One by one. The shortest time wins.
}

# Beside the name of the track.
results-length = { $mode ->
   *[race] { lap-count }
    [knockout] { mode-name }, { lap-count }
    [stage] { mode-name }
    [trackday] { mode-name }
}

results-time-column = { $mode ->
   *[race] Time
    [trackday] Gap
}

results-score-column = { $mode ->
   *[race] Points
    [trackday] Laps
}

results-winner = { $mode ->
   *[race] The winner
    [trackday] The fastest
}

results-you-won = { $mode ->
   *[race] You won
    [trackday] You were fastest
}

# Over a place, such as "3rd".
results-your-place = { $mode ->
   *[race] You finished
    [trackday] Your best lap was
}

results-again = { $mode ->
   *[race] Race again
    [trackday] Drive again
    [stage] Drive again
}

# Back to the lobby, for a player alone.
change-race = { $mode ->
   *[race] Change race
    [trackday] Back to lobby
}

replays-kind = { $mode ->
   *[race] { $drivers ->
        [one] Race of { $drivers } car
       *[other] Race of { $drivers } cars
    }
    [knockout] { $drivers ->
        [one] Knockout of { $drivers } car
       *[other] Knockout of { $drivers } cars
    }
    [trackday] { $drivers ->
        [one] Track day of { $drivers } driver
       *[other] Track day of { $drivers } drivers
    }
    [stage] { $drivers ->
        [one] Stage of { $drivers } car
       *[other] Stage of { $drivers } cars
    }
    [timetrial] { mode-name }
}

replays-length = { $mode ->
   *[race] { lap-count }
    [trackday] { $minutes } min
}

pause-goes-on = { $mode ->
   *[race] The race goes on while this is open.
    [trackday] The track day goes on while this is open.
}

pause-restart = { $mode ->
   *[race] Restart race
    [trackday] Start afresh
}

pause-end = { $mode ->
   *[race] End race
    [trackday] End track day
}

pause-leave = { $mode ->
   *[race] Leave race
    [trackday] Leave track day
}

pause-restart-question = { $mode ->
   *[race] Restart race?
    [trackday] Start afresh?
}

pause-end-question = { $mode ->
   *[race] End race?
    [trackday] End track day?
}

pause-change-question = { $mode ->
   *[race] Change race?
    [trackday] Back to lobby?
}

pause-leave-question = { $mode ->
   *[race] Leave race?
    [trackday] Leave track day?
}

pause-stops-everyone = { $mode ->
   *[race] This stops the race for everyone.
    [trackday] This stops the track day for everyone.
}

pause-nobody-scores = { $mode ->
   *[race] Nobody scores.
    [trackday] Its table is cleared. Everyone keeps their records.
}

loading-next = { $mode ->
   *[race] Next race
    [stage] { mode-name }
    [knockout] { mode-name }
    [trackday] { mode-name }
}

loading-laps = { $mode ->
   *[race] { $laps }
    [trackday] Open
}

lobby-split-title = { $mode ->
   *[race] Split-screen race
    [trackday] { mode-name }
}

lobby-solo-title = { $mode ->
   *[race] Solo race
    [stage] { mode-name }
    [knockout] { mode-name }
    [trackday] { mode-name }
}

lobby-counting-down = { $mode ->
   *[race] { lobby-ready-count }. Every player is in the race, ready or not.
    [trackday] { lobby-ready-count }. Every player is in the track day, ready or not.
}

lobby-server-waits = { $mode ->
   *[race] { lobby-ready-count }. A countdown begins when enough are.
    [trackday] { lobby-ready-count }. The track opens for all as soon as enough are.
}

lobby-host-starts = { $mode ->
   *[race] The host starts the race.
    [trackday] The host starts the track day.
}

lobby-host-alone = { $mode ->
   *[race] Waiting for friends. You can also start without them.
    [trackday] Friends can also join once it has begun.
}

lobby-start = { $mode ->
   *[race] Start race
    [stage] Start stage
    [trackday] Open the track
}

# Before a number of seconds.
lobby-countdown = { $mode ->
   *[race] Race starts in
    [trackday] Track opens in
}

rules-heading = { $mode ->
   *[race] Every race
    [trackday] { mode-name }
}

online-finding = { $mode ->
   *[race] Finding a race
    [trackday] Finding a track day
}

online-private = { $mode ->
   *[race] Private race
    [trackday] Private track day
}

## How a car's race has ended, when it has no time.

# In a table's column of times.
outcome-short = { $outcome ->
   *[racing] { "" }
    [placed] Placed
    [did_not_finish] DNF
    [knocked_out] Out
}

# In the HUD's list, in place of the gap. Where this is empty, the gap is shown.
outcome-in-hud = { $outcome ->
   *[racing] { "" }
    [did_not_finish] Out
    [knocked_out] Out
}

# Over the next, in the results.
outcome-title = { $outcome ->
   *[did_not_finish] You did not finish
    [knocked_out] You were knocked out
}

outcome-headline = { $outcome ->
   *[placed] { ordinal } by distance
    [knocked_out] { ordinal }
    [did_not_finish] DNF
}

## Knockout's banners

hud-at-risk = At risk
hud-place-needed = Be { ordinal } or better at the line
hud-knocked-out = Knocked out
hud-drive-on = { ordinal }  ·  You can drive on as a ghost

## A rally stage's banners

hud-wait = Wait your turn
hud-you-start-in = You start in { $seconds }
# In the list, in place of the gap.
hud-waiting = Waits
hud-place-so-far = { ordinal } so far  ·  { $time }
