## The tour: cups of short events against rivals. Each event gives up to three stars.

tour-title = Tour
tour-subtitle = Drive any event, in any order. Stars earn liveries and horns.
# Stars won, of all that there are. A star is drawn before it.
tour-stars-of = { $stars } / { $most }
# Read out for a cup or an event.
tour-with-stars = { $name }. Stars: { $stars } of { $most }.
tour-start = Start event
tour-rival = Your rival
# How hard an event is. A meter is beside it.
tour-difficulty = Difficulty
tour-goals = Stars
tour-seconds = { $seconds } s
tour-in-reverse = { $track }, in reverse
tour-full-damage = Crashes damage the car
# A button that opens the paint shop.
tour-prizes = Prizes
tour-next-prize = { $stars ->
    [one] One more star for:
   *[other] { $stars } more stars for:
}
tour-all-prizes = You have won every prize.

## What a star takes. Each has two short lines.

tour-goal-finish = { $mode ->
    [football] Play to the end
   *[other] Reach the finish
}
tour-goal-place = Finish in the top { $place }
tour-goal-win = Win
# $seconds is a number that may have a fraction, such as 0.5.
tour-goal-margin = Win by { $seconds } s
tour-goal-clean = Win without hitting a wall or using reset
tour-goal-score = { $mode ->
    [tag] Win with { $score } s of the crown
   *[other] Win with { $score } points
}
tour-goal-lap = Drive a lap in { $time }
tour-goal-goals = { $goals ->
    [one] Score a goal
   *[other] Score { $goals } goals
}
tour-goal-lead = { $goals ->
    [one] Win by a goal
   *[other] Win by { $goals } goals
}

## After an event

tour-won = { $stars ->
    [0] No star this time
    [1] One star
    [2] Two stars
   *[other] All three stars!
}
tour-new-best = Your best here so far
tour-best-stays = { $stars ->
    [one] You keep the star that you won before.
   *[other] You keep the { $stars } stars that you won before.
}
tour-cup-complete = You have every star of this cup!
tour-complete = You have every star of the tour!
tour-new-prize = You have won a prize!
tour-next-event = Next event
tour-try-again = Try again
tour-back = Back to the tour

## Prizes, and their page in the paint shop

# $name is a pattern's, such as Lightning.
prize-pattern = Pattern: { $name }
# What the pattern is made of: chrome, gold or neon.
prize-foil = Finish: { $name }
prize-horn = Horn: { $name }
# Names the two tabs below, for a screen reader.
paint-page = Page
paint-page-paint = Paint
paint-page-prizes = Prizes and horns
paint-rivals = Rivals' patterns
# No rival's pattern.
paint-own-pattern = Your own
paint-rivals-colours = Use this rival's colours too
# What the pattern is made of.
paint-foil = Finish
paint-horn = Horn
paint-sound-horn = Sound the horn
paint-prizes-hint = Try anything, and keep what you have won. Your stars from the tour: { $stars }
paint-only-trying = You are only trying this. Win stars in the tour to keep it: you have { $stars } of { $price }.

foil-none = Paint
foil-chrome = Chrome
foil-gold = Gold
foil-blue-neon = Blue neon
foil-pink-neon = Pink neon

horn-standard = Standard
horn-duck = Duck
horn-bell = Bicycle bell
# An old motor horn that goes "ah-ooh-gah".
horn-klaxon = Klaxon
horn-siren = Siren
horn-ship = Ship's horn
horn-fanfare = Fanfare

## The names in the tour. $written is the English in assets/tour/tour.toml, for one that is not listed here.

# A cup is five events. About 18 letters fit.
tour-cup-name = { $id ->
    [sunday] Sunday Cup
    [county] County Cup
    [dust] Dust Cup
    [coast] Coast Cup
    [storm] Storm Cup
    [midnight] Midnight Cup
    [masters] Masters Cup
    [champions] Champions Cup
   *[other] { $written }
}

# Playful titles, which may be adapted freely. About 20 letters fit.
tour-event-name = { $id ->
    [first-laps] First Laps
    [pocket-rockets] Pocket Rockets
    [hay-fever] Hay Fever
    [kickabout] Kickabout
    [sea-air] Sea Air
    [into-the-woods] Into the Woods
    [last-one-out] Last One Out
    [finders-keepers] Finders Keepers
    [april-showers] April Showers
    [slipstream] Slipstream
    [gravel-rash] Gravel Rash
    [short-cut] Short Cut
    [scrapyard] Scrapyard
    [sideways] Sideways
    [mind-the-gap] Mind the Gap
    [against-the-clock] Against the Clock
    [loop-the-loop] Loop the Loop
    [round-and-round] Round and Round
    [dockside-match] Dockside Match
    [cliffhanger] Cliffhanger
    [puddle-jumping] Puddle Jumping
    [mud-bath] Mud Bath
    [slippery-crown] Slippery Crown
    [whiteout] Whiteout
    [four-seasons] Four Seasons
    [street-lights] Street Lights
    [night-owl] Night Owl
    [smoke-signals] Smoke Signals
    [lights-out] Lights Out
    [afterburner] Afterburner
    [open-wheels] Open Wheels
    [flying-lap] Flying Lap
    [cup-final] Cup Final
    [handle-with-care] Handle with Care
    [musical-chairs] Musical Chairs
    [desert-dash] Desert Dash
    [high-wire] High Wire
    [king-of-the-hill] King of the Hill
    [crown-jewels] Crown Jewels
    [grand-final] Grand Final
   *[other] { $written }
}

# A line about an invented driver, whose name is over it. Pip, Bruno and Mika are men; Juno, Odile and Vera are women.
tour-rival-about = { $id ->
    [pip] Waves at everyone, even while being overtaken.
    [bruno] Thinks that dents make a car more interesting.
    [juno] Looks for the short cut first, and for the road later.
    [odile] Has never hurried, and has never been late.
    [mika] Sleeps all day, and wakes up when the lamps come on.
    [vera] Has won the tour three times, and keeps spoons in the cups.
   *[other] { $written }
}
