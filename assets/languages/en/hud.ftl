### What is drawn over a race.

## The HUD

hud-winner = Winner
hud-finished = Finished
hud-wrong-way = Wrong way
hud-lap-spoiled = This lap will not count as your best
hud-slowed = Slowed for { $seconds } s
hud-track-cut = Track cut
hud-timing-starts = Timing starts at the line
hud-go = Go!
hud-new-record = New record
hud-new-record-time = New record  { $time }
hud-best-lap-time = Best lap  { $time }
hud-final-lap = Final lap
hud-lap-number = Lap { $lap }
# Both are followed by a time, such as 1:51. The first is for whoever has yet to finish, once the winner has.
hud-finish-within = Finish within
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
hud-out-lap = Warm-up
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
    [arena] Back to the edge
}

## Every mode with a clock or a score

# Points that have just been given.
hud-gained = +{ $points }
hud-points = Points
hud-help = { $help ->
   *[catch_up] Catch-up on
    [handicap] Handicap on
    [both] Catch-up, handicap
}
hud-your-team = Your team: { $team }
hud-back-on-wheels = Back on your wheels
hud-get-unstuck = Get unstuck
hud-ball-camera = { $mode ->
   *[football] Ball camera
    [tag] Crown camera
}
hud-you-win = You win!
hud-wins = { $name } wins
hud-team-wins = { $team } win
hud-draw = A draw
# Under who has won.
hud-ending = { $mode ->
   *[other] Time is up
    [derby] { $how ->
        [won] The last one running
       *[time] Time is up
    }
    [rounds] { $how ->
        [won] The deciding round
       *[time] Decided on points
    }
}

## A driver who is out

hud-watch-the-others = Watch the others
hud-watching = Watching { $name }
hud-stop-watching = { $mode ->
   *[knockout] Drive on as a ghost
    [derby] Your wreck
}

## Time attack

hud-qualifying = Qualifying: the fastest starts first
hud-pole = { $name } starts first
hud-clock-waits = The clock starts when you do

## Rounds

hud-round = Round
hud-round-target = Reach { $points } points, then win a round
hud-win-a-round = Win a round to win the match
hud-finalist = { $name } needs only one more win
hud-help-finalist = Help { $name } to win a round
hud-stop-finalist = Do not let { $name } win a round
hud-finalists = { $drivers ->
    [one] { $drivers } driver needs only one more win
   *[other] { $drivers } drivers need only one more win
}
hud-you-win-round = You win round { $round }
hud-wins-round = { $name } wins round { $round }
hud-nobody-finished = Nobody finished
hud-no-points = No points for you
hud-points-gained = { $points ->
    [one] +{ $points } point for you
   *[other] +{ $points } points for you
}
hud-points-to-final = +{ $points }  ·  Now win a round

## Football

hud-goal = Goal!
hud-own-goal = Own goal
hud-golden-goal = Golden goal!
hud-goal-by = { $name } scores for the { $team }
hud-own-goal-by = Off { $name }, for the { $team }
hud-goal-for = For the { $team }
hud-extra-time = Extra time
hud-next-goal-wins = Golden goal: the next one wins
hud-goal-replay = Goal replay
hud-score-here = Score here

## Full damage

# Under a small picture of the car.
hud-damage = Damage
hud-stop-in-pit-box = Stop in the pit box
hud-pit-box = Pit box
hud-pit-box-side = { $side ->
    [left] On the left
   *[right] On the right
}
# $distance has its unit.
hud-pit-box-ahead = { $distance }  ·  { hud-pit-box-side }
hud-mending = Repairing
hud-mended = Repaired. Go!

## Derby

hud-health = Health
hud-damage-done = Damage done
hud-cars-left = Cars left
hud-wrecked = Wrecked
hud-wrecked-by = By { $name }  ·  { ordinal }
hud-is-wrecked = { $name } is wrecked
hud-has-wrecked = { $by } wrecked { $name }
# Over a name.
hud-you-wrecked = You wrecked
hud-hit-someone-in = Hit someone in { $seconds }
hud-hit-someone = Hit someone!
hud-losing-health = You lose health until you do

## Tag

hud-seconds = Seconds
hud-seconds-short = { $seconds } s
hud-fetch-the-crown = Fetch the crown
hud-your-head-start = Head start: get away!
hud-keep-away = You have the crown. Keep away!
hud-guard = Guard { $name }
hud-catch = Catch { $name }
hud-head-start = { $name } has a head start
hud-has-the-crown = { $name } has the crown
hud-crown-is-yours = Your crown!
hud-crown-lost = Crown lost

## Drift

hud-how-to-drift = Steer hard at speed to slide
hud-flick = Flick into a slide
hud-multiplier = ×{ $times }
hud-near = Close: bonus points
hud-banked = Points won
hud-chain-wall = Hit the wall
hud-chain-spin = Spun
hud-chain-off-road = Off the road
hud-not-multiplied = Only +{ $points }, not multiplied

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
