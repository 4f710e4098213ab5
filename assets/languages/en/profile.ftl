### The player's profile, what a results screen offers next, and the chart after a time trial.

## The profile

profile-title = Profile
profile-about = What you have driven and won on this computer.
profile-distance = Distance driven
# Races and every other kind of game. These three are captions in narrow columns.
profile-matches = Matches
profile-wins = Wins
profile-podiums = Podiums
profile-tour = Tour
profile-school = Driving school
profile-stars = { $most ->
    [one] { $stars } of { $most } star
   *[other] { $stars } of { $most } stars
}
profile-lessons = { $most ->
    [one] { $passed } of { $most } lesson
   *[other] { $passed } of { $most } lessons
}
# A button that opens the table of best laps.
profile-records = Records: { $count }
profile-no-records = Finish a lap to set a record. Beat a ghost in a time trial to win a medal.
profile-counting = Counting your medals: { $done } of { $count } records
profile-latest-record = Latest record: { $time } at { $track }
profile-friends = Friends
profile-no-friends = Play someone on a split screen or over the network, and your score against them is kept here.
profile-host = Host a game
# Over the column of scores. The player's own wins come first.
profile-score-column = You – them
profile-friend-item = { $name }: won { $won }, lost { $lost }
# Under a friend's name, in one short line.
profile-friend-here = At this screen
profile-friend-drawn = Drawn: { $count }
profile-friend-together = In one team: { $count }
profile-friend-public = From public rooms

## What went well. One line each, under the results.

praise-first-win = You won at your very first try!
praise-fastest-lap = You drove the fastest lap of all.
praise-places = { $places ->
    [one] You finished { $places } place ahead of where you started.
   *[other] You finished { $places } places ahead of where you started.
}
praise-clean = A clean drive: you never hit a wall or needed a reset.
praise-lap-beats = { $drivers ->
    [one] Your best lap was faster than that of { $drivers } other driver.
   *[other] Your best lap was faster than those of { $drivers } other drivers.
}
praise-lap-close = Your best lap was only { $seconds } s slower than the winner's.
praise-team = You helped your team to win.
praise-beat = { $drivers ->
    [one] You finished ahead of { $drivers } other driver.
   *[other] You finished ahead of { $drivers } other drivers.
}
# $distance is like "4.2 km", and $unit is km/h or mph.
praise-finished = You made it to the finish, and reached { $speed } { $unit } on the way.
praise-distance = You drove { $distance }, at up to { $speed } { $unit }.

## The score against a friend, in all matches so far. The larger number comes first.

score-lead = You lead { $name } by { $won } to { $lost }.
score-trail = { $name } leads you by { $lost } to { $won }.
score-level = You and { $name } are level, at { $won } each.

## The next thing to do: a reason of up to two lines, and a button of about 20 letters.

next-rematch = Rematch
next-rematch-why = Play { $name } again, in the same mode on the same track.
next-rematch-guest-why = Say that you are ready to play { $name } again.
next-series = Play it again
next-series-why = The same rounds, with a new table of points.
next-round = Start the next round
next-round-ready = Ready for it
# $mode and $track are names.
next-round-why = Next round: { $mode }, { $track }.
next-mode = Try { $mode }
next-mode-why = You have not played { $mode } yet. { $about }
next-track = Go to { $track }
next-track-why = You have not driven at { $track } yet.
next-any-track-why = { $track } is next in the list.
next-vote = Vote for it
next-vote-why = You have not driven at { $track } yet. Vote for it, and say that you are ready.
next-ready = Ready for more
next-ready-why = Say that you are ready for the next match.
next-medal = { $medal ->
   *[bronze] Go for Bronze
    [silver] Go for Silver
    [gold] Go for Gold
    [platinum] Go for Platinum
}
next-medal-why = Your record here is { $seconds } s from the next medal. Chase its ghost in a time trial.
next-trial = Go for a medal
next-trial-why = Drive this track alone, and chase a ghost for a medal.
next-lesson = Take the lesson
next-lesson-why = The driving school's lesson "{ $lesson }" takes under a minute, and shows you how with a ghost.
next-tour = Open the tour
next-tour-why = The tour's next event is { $event }. Its stars earn liveries and horns.

## The chart after a time trial

chart-finished = Finished
chart-title = { $kind ->
   *[circuit] Lap { $number }
    [sprint] Run { $number }
}
chart-you = You
chart-your-best = Your best
# The caption of the upper graph. $unit is km/h or mph.
chart-speed = Speed, { $unit }
# The caption of the lower graph.
chart-gap = Gap to the ghost, seconds
chart-behind = Behind
chart-ahead = Ahead
chart-costliest = Where the time went
chart-slowest = Your slowest corners
chart-nothing-lost = No corner cost you any time against this ghost.
chart-no-corners = This track has no corners.
chart-no-ghost = There was no ghost. The next one you drive is compared with your best.
# Corners are numbered from the start line.
chart-corner = { $shape ->
    [hairpin-left] Turn { $number }, left hairpin
    [hairpin-right] Turn { $number }, right hairpin
    [tight-left] Turn { $number }, tight left
    [tight-right] Turn { $number }, tight right
    [fast-left] Turn { $number }, fast left
    [fast-right] Turn { $number }, fast right
   *[left] Turn { $number }, left
    [right] Turn { $number }, right
}
chart-seconds = { $seconds } s
chart-stopped = You almost came to a stop
chart-slower = { $speed } { $unit } slower at your slowest point
chart-way-in = You slowed down earlier than the ghost
chart-way-out = The ghost was faster on the way out
chart-longer-way = Your speed was good, but your line was longer
chart-lowest-speed = Down to { $speed } { $unit }
