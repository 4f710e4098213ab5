### Loading a race, watching one, and the pause menu.

## Loading

loading-in-reverse = { $race } · in reverse
loading-waiting-for = Waiting for { $name }
loading-waiting-for-several = { $players ->
    [one] Waiting for { $players } player
   *[other] Waiting for { $players } players
}
loading-cars = Cars
loading-start-without-them = Start without them

## Watching and chat

race-watching = Watching
race-you-are-next = You are in the next race
race-menu = Menu
race-see-results = See results
race-fly = Fly
race-turn = Turn
race-tilt = Tilt
race-height = Height
race-say = Say
race-next-message = Next message
# In place of a driver to watch: the camera finds the closest fight.
race-auto-driver = Auto

## The pause menu

pause-password = The room's password: { $password }
pause-lobby-question = Back to lobby?
pause-round-again = Round { $round } of { $rounds } has to be run again.
pause-round-saved = Round { $round } of { $rounds } will not count. The championship is saved, and goes on with that round.
pause-race-counts = { $length ->
   *[laps] Half the distance is done, so the race counts. The cars keep the order that they are in now, and score full points.
    [match] The match is half played, so it counts as it stands, with full points.
}
pause-round-decides = Round { $round } of { $rounds } decides who wins.
pause-race-void = { $length ->
   *[laps] No running car has done half the distance, so the race does not count and nobody scores.
    [match] The match is not half played, so it does not count and nobody scores.
}
# One short line each, under a way to stop: about 50 letters fit.
pause-restart-about = { $company ->
   *[alone] Start this one again from the beginning.
    [others] Everyone starts again from the beginning.
}
pause-end-about = { $company ->
   *[alone] Stop now, and see the results.
    [others] Everyone stops now, and sees the results.
}
pause-lobby-about = { $company ->
   *[alone] Stop, and pick another car, track or mode.
    [others] Everyone stops, with no results and no points.
}
pause-building-about = Stop, and go on building the track.
pause-leave-about = { $company ->
   *[alone] Stop, and go back to the menu.
    [others] Only you leave. The others go on.
}
pause-menu = Menu
pause-swap-car = Swap car
pause-go-out = Go out in it
