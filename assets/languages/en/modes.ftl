### Every message that differs by the mode. A mode with no line of its own gets the race's.

mode-name = { $mode ->
   *[race] Race
    [trackday] Track day
    [timetrial] Time trial
    [knockout] Knockout
    [stage] Rally stage
    [timeattack] Time attack
    [rounds] Rounds
    [football] Football
    [derby] Derby
    [tag] Tag
    [drift] Drift
}

# One sentence, beside the mode's picture.
mode-description = { $mode ->
   *[race] From the grid to the flag.
    [trackday] Come and go. The best lap wins.
    [knockout] After each lap, the last cars are out.
    [stage] One by one. The shortest time wins.
    [timeattack] Try as often as you like until time is up: the best time wins.
    [rounds] Collect enough points in short races, then win one more race.
    [football] Push the ball into the other team's goal.
    [derby] Ram the others until only your car runs. Their doors are weakest.
    [tag] Touch the car with the crown to take it, and keep it the longest.
    [drift] Slide fast, wide and near the walls, and don't hit them.
}

# Beside the name of the track.
results-length = { $mode ->
   *[race] { lap-count }
    [knockout] { mode-name }, { lap-count }
    [stage] { mode-name }
}

results-time-column = { $mode ->
   *[race] Time
    [trackday] Gap
    [timeattack] Gap
    [rounds] Score
    [football] Goals
    [derby] Damage done
    [tag] Seconds
    [drift] Score
}

# In a mode that is decided by a score.
results-second-column = { $mode ->
   *[football] { "" }
    [rounds] { best-lap }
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
    [timeattack] Your best time was
}

results-again = { $mode ->
   *[race] Race again
    [trackday] Drive again
    [stage] Drive again
    [timeattack] Drive again
    [rounds] Play again
    [football] Play again
    [derby] Play again
    [tag] Play again
    [drift] Play again
}

# Back to the lobby, for a player alone.
change-race = { $mode ->
   *[race] Change race
    [timeattack] Change match
    [rounds] Change match
    [football] Change match
    [derby] Change match
    [tag] Change match
    [drift] Change match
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
    [timeattack] { mode-name }
    [rounds] { mode-name }
    [football] { mode-name }
    [derby] { mode-name }
    [tag] { mode-name }
    [drift] { mode-name }
}

replays-length = { $mode ->
   *[race] { lap-count }
    [trackday] { $minutes } min
    [timeattack] { $minutes } min
    [rounds] { $minutes } min
    [football] { $minutes } min
    [derby] { $minutes } min
    [tag] { $minutes } min
    [drift] { $minutes } min
}

pause-goes-on = { $mode ->
   *[race] The race goes on while this is open.
    [trackday] The track day goes on while this is open.
    [timeattack] The match goes on while this is open.
    [rounds] The match goes on while this is open.
    [football] The match goes on while this is open.
    [derby] The match goes on while this is open.
    [tag] The match goes on while this is open.
    [drift] The match goes on while this is open.
}

pause-restart = { $mode ->
   *[race] Restart race
    [trackday] Start again
    [timeattack] Restart match
    [rounds] Restart match
    [football] Restart match
    [derby] Restart match
    [tag] Restart match
    [drift] Restart match
}

pause-end = { $mode ->
   *[race] End race
    [trackday] End track day
    [timeattack] End match
    [rounds] End match
    [football] End match
    [derby] End match
    [tag] End match
    [drift] End match
}

pause-leave = { $mode ->
   *[race] Leave race
    [trackday] Leave track day
    [timeattack] Leave match
    [rounds] Leave match
    [football] Leave match
    [derby] Leave match
    [tag] Leave match
    [drift] Leave match
}

pause-restart-question = { $mode ->
   *[race] Restart race?
    [trackday] Start again?
    [timeattack] Restart match?
    [rounds] Restart match?
    [football] Restart match?
    [derby] Restart match?
    [tag] Restart match?
    [drift] Restart match?
}

pause-end-question = { $mode ->
   *[race] End race?
    [trackday] End track day?
    [timeattack] End match?
    [rounds] End match?
    [football] End match?
    [derby] End match?
    [tag] End match?
    [drift] End match?
}

pause-change-question = { $mode ->
   *[race] Change race?
    [trackday] Back to lobby?
    [timeattack] Change match?
    [rounds] Change match?
    [football] Change match?
    [derby] Change match?
    [tag] Change match?
    [drift] Change match?
}

pause-leave-question = { $mode ->
   *[race] Leave race?
    [trackday] Leave track day?
    [timeattack] Leave match?
    [rounds] Leave match?
    [football] Leave match?
    [derby] Leave match?
    [tag] Leave match?
    [drift] Leave match?
}

pause-stops-everyone = { $mode ->
   *[race] This stops the race for everyone.
    [trackday] This stops the track day for everyone.
    [timeattack] This stops the match for everyone.
    [rounds] This stops the match for everyone.
    [football] This stops the match for everyone.
    [derby] This stops the match for everyone.
    [tag] This stops the match for everyone.
    [drift] This stops the match for everyone.
}

pause-nobody-scores = { $mode ->
   *[race] Nobody scores.
    [trackday] Its table is cleared. Everyone keeps their records.
}

loading-next = { $mode ->
   *[race] Next race
    [trackday] { mode-name }
}

loading-laps = { $mode ->
   *[race] { $laps }
    [trackday] Open
}

lobby-split-title = { $mode ->
   *[race] Split-screen race
    [trackday] { mode-name }
    [timeattack] { mode-name }
    [rounds] { mode-name }
    [football] { mode-name }
    [derby] { mode-name }
    [tag] { mode-name }
    [drift] { mode-name }
}

lobby-solo-title = { $mode ->
   *[race] Solo race
    [stage] { mode-name }
    [knockout] { mode-name }
    [trackday] { mode-name }
    [timeattack] { mode-name }
    [rounds] { mode-name }
    [football] { mode-name }
    [derby] { mode-name }
    [tag] { mode-name }
    [drift] { mode-name }
}

lobby-counting-down = { $mode ->
   *[race] { lobby-ready-count }. Every player is in the race, ready or not.
    [trackday] { lobby-ready-count }. Every player is in the track day, ready or not.
    [timeattack] { lobby-ready-count }. Every player is in the match, ready or not.
    [rounds] { lobby-ready-count }. Every player is in the match, ready or not.
    [football] { lobby-ready-count }. Every player is in the match, ready or not.
    [derby] { lobby-ready-count }. Every player is in the match, ready or not.
    [tag] { lobby-ready-count }. Every player is in the match, ready or not.
    [drift] { lobby-ready-count }. Every player is in the match, ready or not.
}

lobby-server-waits = { $mode ->
   *[race] { lobby-ready-count }. A countdown begins when enough are.
    [trackday] { lobby-ready-count }. The track opens for all as soon as enough are.
}

lobby-host-starts = { $mode ->
   *[race] The host starts the race.
    [trackday] The host starts the track day.
    [timeattack] The host starts the match.
    [rounds] The host starts the match.
    [football] The host starts the match.
    [derby] The host starts the match.
    [tag] The host starts the match.
    [drift] The host starts the match.
}

lobby-host-alone = { $mode ->
   *[race] Waiting for friends. You can also start without them.
    [trackday] Friends can also join once it has begun.
}

lobby-start = { $mode ->
   *[race] Start race
    [stage] Start stage
    [trackday] Open the track
    [timeattack] Start match
    [rounds] Start match
    [football] Start match
    [derby] Start match
    [tag] Start match
    [drift] Start match
}

# Before a number of seconds.
lobby-countdown = { $mode ->
   *[race] Race starts in
    [trackday] Track opens in
    [timeattack] Match starts in
    [rounds] Match starts in
    [football] Match starts in
    [derby] Match starts in
    [tag] Match starts in
    [drift] Match starts in
}

rules-heading = { $mode ->
   *[race] Every race
    [trackday] { mode-name }
    [timeattack] Every match
    [rounds] Every match
    [football] Every match
    [derby] Every match
    [tag] Every match
    [drift] Every match
}

online-finding = { $mode ->
   *[race] Finding a race
    [trackday] Finding a track day
}

online-private = { $mode ->
   *[race] Private race
    [trackday] Private track day
}

teams-about = { $mode ->
   *[race] Each team adds up its drivers' points. Choose a name to move it to the other side.
    [football] AI cars make the teams even. Choose a name to move it to the other side.
    [rounds] A team wins when one of its drivers does. Choose a name to move it to the other side.
    [derby] The last team running wins. Choose a name to move it to the other side.
    [tag] Each team adds up its seconds. Choose a name to move it to the other side.
    [drift] Each team adds up its scores. Choose a name to move it to the other side.
}

## How a car's race has ended, when it has no time.

# In a table's column of times, which has room for about 12 letters.
# A car that is `placed` was still on its way when the race ended. One that `did_not_finish` had stopped or left.
outcome-short = { $outcome ->
   *[racing] { "" }
    [placed] Unfinished
    [did_not_finish] Gave up
    [knocked_out] Out
    [wrecked] Wrecked
}

# In the HUD's list, in place of the gap. Where this is empty, the gap is shown.
outcome-in-hud = { $outcome ->
   *[racing] { "" }
    [did_not_finish] Out
    [knocked_out] Out
    [wrecked] Out
}

# Over the next, in the results.
outcome-title = { $outcome ->
   *[did_not_finish] You did not finish
    [knocked_out] You were knocked out
}

outcome-headline = { $outcome ->
   *[placed] { ordinal } by distance
    [knocked_out] { ordinal }
    [did_not_finish] No place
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
