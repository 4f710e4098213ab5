### What is drawn over a race.

## The HUD

hud-winner = Winner
hud-finished = Finished
hud-wrong-way = Wrong way
hud-lap-spoiled = This lap cannot be a best
hud-slowed = Slowed for { $seconds } s
hud-track-cut = Track cut
hud-timing-starts = Timing starts at the line
hud-go = Go!
hud-new-record = New record
hud-new-record-time = New record  { $time }
hud-best-lap-time = Best lap  { $time }
hud-final-lap = Final lap
hud-lap-number = Lap { $lap }
hud-race-ends-in = Race ends in
# The gears, in one character each.
hud-gear-reverse = R
hud-gear-neutral = N
hud-leader = Leader: { $name }
hud-unplugged = Plug the gamepad in again
hud-drive = Drive
# Between a place and the number of cars.
hud-out-of = Of
hud-away = Away
hud-lap = Lap
hud-out-lap = Out lap
hud-best = Best
hud-last = Last
hud-to-go = To go
hud-car-count = { $cars ->
    [one] { $cars } car
   *[other] { $cars } cars
}
# A track day in an arena.
free-driving = Free driving

## Gates and resets

hud-missed-gate = Missed gate
hud-go-back = Turn back, and drive through it
hud-reset-to-gate = Or start from the last gate
hud-next-gate = Next gate
hud-the-gate = The gate
hud-hazard-water = Deep water
hud-hazard-fall = You fell
hud-hazard-edge = Too far out
hud-put-back = { $kind ->
   *[circuit] Back to the last gate
    [arena] Back to the rim
}

## Pace notes. A corner also has a number, from 1, the slowest, to 6.

note-left = Left
note-right = Right
note-hairpin = Hairpin
note-long = Long
note-tightens = Tightens
note-opens = Opens
note-long-tightens = Long, tightens
note-long-opens = Long, opens
note-crest = Crest
note-jump = Jump
note-gap = Gap
note-loop = Loop
note-water = Water
note-finish = Finish

## The network graphs

network-ping = Ping
network-loss = Loss
network-down = Down
network-kilobytes-a-second = { $number } kB/s
network-up = Up
network-correction = Correction
network-centimetres = { $number } cm
