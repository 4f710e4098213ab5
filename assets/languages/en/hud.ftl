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

## The network graphs

network-ping = Ping
network-loss = Loss
network-down = Down
network-kilobytes-a-second = { $number } kB/s
network-up = Up
network-correction = Correction
network-centimetres = { $number } cm
