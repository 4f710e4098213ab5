### The driving school, and the advice on aids and the AI's level. The ghost is a see-through car that shows how.

school-title = Driving school
school-passed-count = { $passed } of { $count } passed
school-about = Eight lessons, each under a minute. Take them in any order. At the end, the school suggests aids and rivals that suit you.
school-lesson-number = Lesson { $number } of { $count }
# On a lesson's tile, in place of a time.
school-not-tried = New
school-not-passed = Not passed yet

# A title, 260 points wide.
lesson-name = { $lesson ->
   *[braking] Braking
    [line] The line
    [slide] A slide
    [gravel] Gravel
    [rain] Rain
    [jump] A jump
    [passing] Passing
    [ball] The ball
}
# Stays on screen during the drive, on two short lines.
lesson-goal = { $lesson ->
   *[braking] Stop between the cones.
    [line] Pass close to the cones in each corner.
    [slide] Catch both slides.
    [gravel] Keep it on the loose road.
    [rain] Keep it on the wet road.
    [jump] Clear the gap and land level.
    [passing] Pass all three cars without a touch.
    [ball] Score a goal.
}
# The apex is the place where a car comes closest to the inside of a corner.
lesson-briefing = { $lesson ->
   *[braking] Go flat out, then stop between the cones, before the finish line. Brake once and hold it: a fast car needs more room than you think.
    [line] Start each corner on the outside, pass close to the cones on the inside, and let the car run out again. That closest point is the apex, and this line is the fastest way round.
    [slide] At each pair of flags the back of your car is kicked sideways, and no aid will catch it. Steer the way that you want to go, and let go as soon as the car comes back.
    [gravel] Gravel has little grip, so the car drifts wide of where it points. Brake while you are still straight, and turn in earlier than feels right.
    [rain] On a wet road a car needs much more room to stop. Brake early and in a straight line, and wait until the corner opens before you speed up.
    [jump] Hit the ramp fast and straight. In the air, leave the brake and the steering alone: braking drops the nose.
    [passing] Come up behind each car, pull out in good time, and leave it room as you go by. They hold their line, so pick the side with more road.
    [ball] The ball flies away from the spot where you hit it. Swing out until it is between you and the goal, then drive straight through it.
}

## The briefing

school-start = Start
school-ghost-shows = The ghost shows how
school-keys = Your controls
school-times = Times to beat
school-best = Your best: { $time }
# In place of the brake's key, for someone who drives with only left and right.
school-brake-both = Brake (both together)

## Prompts while driving. They are read at a glance, so keep them to two or three words.

prompt-go = Hold to go
prompt-full-throttle = Flat out
prompt-ready-to-brake = Get ready to brake
prompt-brake = Brake!
prompt-keep-left = Keep left
prompt-keep-right = Keep right
prompt-turn-left = Turn left
prompt-turn-right = Turn right
prompt-accelerate = Speed up
prompt-ready-to-slide = Get ready to steer
prompt-catch-left = Steer left!
prompt-catch-right = Steer right!
prompt-straighten = Straighten up
prompt-hands-off = No brake, no steering
prompt-pull-out-left = Pull out left
prompt-pull-out-right = Pull out right
prompt-hold-line = Hold your line
prompt-swing-out-left = Swing out left
prompt-swing-out-right = Swing out right
prompt-shoot = Aim at the ball

## The verdict

school-passed = Passed
school-failed = Not yet
school-new-best = Your best so far
school-try-again = Try again
school-next-lesson = Next lesson
school-skip-lesson = Skip this lesson
school-watch-ghost = Watch the ghost
school-all-lessons = All lessons
# After the last lesson. It leads to the school's advice.
school-finish = See how you did
# The key to a map of the drive.
school-map-you = You
school-map-ghost = Ghost
# A bar across a path, where its driver began to brake.
school-map-braking = Braking
school-beat-the-ghost = You were as fast as the ghost, or faster. There is nothing left to teach you here.
# $seconds is like "0.12".
school-behind-the-ghost = A clean drive, { $seconds } s behind the ghost.
school-too-slow = No mistakes, but too slow: a pass takes { $time }.

## What went wrong. $distance is like "18 m", and $speed a number in $unit, which is km/h or mph. Corners and slides count from 1.

mistake-stood-still = You stopped before the end.
mistake-out-of-time = The time ran out.
mistake-wrong-way = You drove the wrong way.
mistake-never-braked = You never braked.
mistake-never-braked-for-corner = You did not brake for corner { $corner }.
mistake-braked-late = You braked { $distance } too late.
mistake-braked-late-for-corner = You braked { $distance } too late for corner { $corner }.
mistake-braked-too-little = You braked in time, but not hard enough.
mistake-braked-too-little-for-corner = You braked in time for corner { $corner }, but not enough.
mistake-stopped-short = You stopped { $distance } short of the cones.
mistake-missed-apex = You missed the apex of corner { $corner } by { $distance }.
mistake-ran-wide = You ran wide in corner { $corner }.
mistake-cut-inside = You left the road on the inside of corner { $corner }.
mistake-left-the-road = { $side ->
   *[left] You went off the left of the road after { $distance }.
    [right] You went off the right of the road after { $distance }.
}
mistake-spun = You spun.
mistake-spun-in-corner = You spun in corner { $corner }.
mistake-slide-ignored = You did not steer to catch slide { $slide }.
mistake-steered-against-slide = You steered the wrong way in slide { $slide }.
# $seconds is like "0.9".
mistake-slide-caught-late = You took { $seconds } s to answer slide { $slide }.
mistake-slide-overcorrected = You steered for too long in slide { $slide }, and the car swung back.
mistake-fell-short = You took off at { $speed } { $unit } and fell short. The ghost does { $ghost } { $unit } there.
mistake-landed-nose-first = You landed nose first, tipped by { $degrees }°.
mistake-landed-sideways = You landed sideways, turned by { $degrees }°.
mistake-hit-car-ahead = You hit the car ahead, going { $speed } { $unit } faster than it.
mistake-hit-car-alongside = { $side ->
   *[left] You touched the car on your left.
    [right] You touched the car on your right.
}
mistake-still-behind = You were still { $distance } behind at the finish.
mistake-missed-ball = You missed the ball by { $distance }.
# $side is where the ball went.
mistake-shot-wide = { $side ->
   *[left] You hit the ball on its right side, so it went { $distance } left of the goal.
    [right] You hit the ball on its left side, so it went { $distance } right of the goal.
}
mistake-shot-backwards = You hit the ball from the wrong side, away from the goal.

## What to do about it

tip-keep-going = Hold the throttle, and follow the ghost.
tip-brake-sooner = Brake as soon as the prompt says so, and hold it.
tip-brake-longer = Hold the brake until the prompt changes.
tip-brake-later = Stay on the throttle until the prompt says to brake.
tip-aim-for-cones = Come in from the outside, turn sooner, and aim at the cones.
tip-turn-sooner = Turn sooner, and stay off the throttle until the corner opens.
tip-turn-later = Wait a moment longer before you turn.
tip-steer-gently = On a straight, steer in short taps.
tip-one-thing = Finish braking before you turn, and steer more gently.
tip-catch-slide = { $side ->
   *[left] The nose swung right, so steer left at once.
    [right] The nose swung left, so steer right at once.
}
tip-be-ready = The kick comes at the flags. Be ready for it.
tip-let-go = Let go as soon as the nose starts to come back.
tip-more-speed = Hold the throttle all the way to the ramp.
tip-no-brake-in-air = Braking in the air drops the nose. Land first, then brake.
tip-no-steering-in-air = Line up before the ramp, and do not steer in the air.
tip-pull-out-sooner = Pull out while there are still a few car lengths between you.
tip-leave-room = Leave more room, and move back only when you are well past.
tip-keep-speed = Stay on the throttle, and steer round them.
tip-slow-to-aim = Come in more slowly, and point the nose at the ball.
tip-get-behind-ball = Swing out further, until the ball is between you and the goal.

## Where a drive without a mistake lost time

loss-braked-early = You braked { $distance } before the ghost does.
loss-braked-early-for-corner = You lost most at corner { $corner }, where you braked { $distance } before the ghost does.
loss-slow-in-corner = You lost most in corner { $corner }, where the ghost is { $speed } { $unit } faster.
# $seconds is like "1.4".
loss-off-throttle = You were off the throttle for { $seconds } s longer than the ghost.
loss-touches = { $count ->
    [one] You needed { $count } touch. The ghost needs fewer.
   *[other] You needed { $count } touches. The ghost needs fewer.
}
loss-slow-shot = The ghost's shot is { $speed } { $unit } faster. Use the boost.
loss-longer-way = Your way was { $distance } longer than the ghost's.

## Advice. $level is Easy, Medium, Hard or Expert, and $aids is Beginner, Standard or Expert.

advice-title = The school's advice
advice-after-school = From your lessons, { $aids } aids and { $level } rivals should suit you.
advice-harder = You have won three in a row. Try { $level } rivals.
advice-easier = The rivals got away three times in a row. { $level } ones would give you a closer race.
advice-fewer-aids = You have won three in a row. You are ready for { $aids } aids.
advice-more-aids = Your last three races were hard going. { $aids } aids would help you stay on the road.
# These are buttons, 200 points wide.
advice-use-both = Use these
advice-use-level = Race { $level } rivals
advice-use-aids = Use { $aids } aids
advice-dismiss = No thanks
advice-in-use = These are your settings now.
