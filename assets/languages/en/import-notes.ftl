### What the importer changed, and its doubts about a track.

## Whole sentences, listed beside the map.

import-note-ignored-footer = Ignored the text from line { $line } on.
import-note-skipped = { $count ->
    [1] Skipped line { $line }: { $problem }.
   *[other] Skipped { $count } faults, the first on line { $line }: { $problem }.
}
import-note-skipped-file = Skipped "{ $name }", which could not be read.
import-note-cut-short-on-line = The file breaks off on line { $line }.
import-note-cut-short = The file breaks off before its end.
import-note-used-only-start = Used only the first part of a very long recording.
import-note-ignored-column = Ignored the column "{ $heading }", the second of its kind.
import-note-first-receiver = Used the first of two receivers.
import-note-second-receiver = Used the second receiver, as the first was off.
import-note-left-out-lines = { $count ->
    [one] Left out { $count } other line.
   *[other] Left out { $count } other lines.
}
import-note-joined = Joined { $count } lines into one.
import-note-other-loops = { $count ->
    [one] The file has { $count } other loop to choose from.
   *[other] The file has { $count } other loops to choose from.
}
import-note-took-lap = Took the lap out of a longer line, { $percent }% of which is on it.
import-note-averaged-laps = Averaged { $laps } laps, which are { $percent }% of the recording.
import-note-left-out-loop = { $laps ->
    [one] Left out a loop of { $metres } m that is driven { $laps } time.
   *[other] Left out a loop of { $metres } m that is driven { $laps } times.
}
import-note-dropped-strays = { $count ->
    [one] Dropped { $count } stray point.
   *[other] Dropped { $count } stray points.
}
import-note-closed-gap = Closed a gap of { $metres } m.
import-note-smoothed-noise = Smoothed out { $metres } m of scatter.
import-note-removed-curls = { $count ->
    [one] Removed { $count } loop too small for a bridge.
   *[other] Removed { $count } loops too small for a bridge.
}
import-note-opened-corners = { $count ->
    [one] Opened { $count } corner too tight for the road.
   *[other] Opened { $count } corners too tight for the road.
}
import-note-moved-apart = { $count ->
    [one] Moved two stretches apart in { $count } place.
   *[other] Moved two stretches apart in { $count } places.
}
import-note-narrowed = { $count ->
    [one] Narrowed the road in { $count } place, down to { $metres } m.
   *[other] Narrowed the road in { $count } places, down to { $metres } m.
}
import-note-narrowed-run-off = { $count ->
    [one] Narrowed the run-off between two stretches in { $count } place.
   *[other] Narrowed the run-off between two stretches in { $count } places.
}
import-note-limited-widths = Kept the file's widths to what can be raced.
import-note-eased-slopes = Eased slopes that were too steep.
import-note-built-bridges = { $count ->
    [one] Built { $count } bridge where the road crosses itself.
   *[other] Built { $count } bridges where the road crosses itself.
}
import-note-moved-ends = { $count ->
    [one] Moved { $count } end of the road, to leave room beyond.
   *[other] Moved { $count } ends of the road, to leave room beyond.
}
import-note-moved-start = Moved the start { $metres } m, to put the grid on a straight.
import-note-doubt = Check the track: { $doubt }.

## $doubt: why the track may not be the road that was driven.

import-doubt-little-of-recording = only { $percent }% of the recording is on this loop
import-doubt-laps-apart = the laps lie { $metres } m apart, too far to match well
import-doubt-scatter = one lap with { $metres } m of scatter is too rough to go by
import-doubt-sparse = its points are { $metres } m apart, too far to show the corners
import-doubt-there-and-back = the recording goes there and back by one road
import-doubt-repeats = it goes over the same road twice, and may be more than one lap
import-doubt-leaps = { $count ->
    [one] the recording skips part of the road in { $count } place
   *[other] the recording skips part of the road in { $count } places
}
import-doubt-unsupported-bridges = { $count ->
    [one] the file's heights show no bridge at { $count } crossing
   *[other] the file's heights show no bridge at { $count } crossings
}
