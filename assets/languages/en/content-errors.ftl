### What is wrong with a track, a car or another TOML file. Each is a clause that goes into another message.
### Keys and words of the file itself are never translated.

## The file, or the track as a whole.

content-too-large = the file has { $bytes } bytes, and at most { $limit } are allowed
content-too-deep = line { $line }: it is nested more than { $limit } deep; look for a missing bracket or comma
content-missing-comma = line { $line }: a comma is missing at its end
content-syntax = line { $line }: { $problem }
content-key = line { $line }: `{ $key }` { $problem }
content-root = line { $line }: the file { $problem }
content-place = near point { $point } (x { $x }, z { $z }): { $problem }
content-lap-length = a lap is { $length } m long, and must be { $shortest } to { $longest } m
content-in-path = in path { $path }, { $problem }
content-no-shape = the track has no usable shape: { $message }

## $problem after the name of a key.

content-key-missing = is missing
content-key-missing-format = is missing; begin the file with `format = 1`
content-key-newer-format = is not { $newest }: this file needs a newer version of Hairpin
content-key-needs-format = needs `format = { $format }` at the top of the file
content-key-not-with = cannot be at the same point as `{ $other }`
content-key-too-many = may have { $most } entries at most, and this is one more
content-key-too-many-props = may place { $most } in all, and the one at x { $x }, z { $z } is one more
content-key-crowded-props = may place { $most } in a square of { $size } m, and the one at x { $x }, z { $z } is one more
content-key-cannot-stack = must be 1, since only bales, barrels and crates stack
content-key-twice = is given twice
content-key-unknown = is not a key here; the keys are { $keys }
content-key-must-be = must be { $expected }
content-key-quoted = must be { $expected }, without quotes
content-key-not-a-table = { $count ->
    [0] must hold a table
   *[other] must hold a table with { $keys }
}
content-key-not-rising = must rise from each entry to the next
content-key-gears-not-falling = must fall from each gear to the next
content-key-not-as-long-as = must have one entry for each of the { $count } in `{ $other }`
content-key-backslash = has a backslash that was read as an escape; write / in a path
content-key-unreadable = cannot be read: { $cause }
content-key-unusable = cannot be used: { $cause }

## $expected: what a value must be.

content-expected-number = a number
content-expected-smaller-number = a smaller number
content-expected-number-in = a number from { $least } to { $most }
content-expected-whole-number = a whole number
content-expected-unsigned = a whole number, 0 or more
content-expected-whole-number-in = a whole number from { $least } to { $most }
content-expected-boolean = true or false
content-expected-text = text, in quotes
content-expected-line = one line of { $least } to { $most } characters, in quotes
content-expected-list = a list, in [ ]
content-expected-list-of = { $count ->
    [one] a list of { $count } entry
   *[other] a list of { $count } entries
}
content-expected-list-in = a list of { $least } to { $most } entries
content-expected-one-of = one of { $words }

## $message is the TOML parser's own.

content-with-advice = { $message }; { $advice }

## $advice: how to mend a slip in TOML.

content-advice-backslash = write / in a path, or \\ for a backslash
content-advice-decimal-comma = write decimals with a point, as in 1.5
content-advice-curly-quotes = write quotes as plain " marks
content-advice-code-fence = remove the ``` lines, which came with text that was pasted
content-advice-no-break-space = the line has a no-break space, so type its spaces again
content-advice-unit = if it is a number, leave its unit out

## $problem at a place on the road.

content-road-repeated-point = it repeats the point before it (the lap closes by itself); remove one of them
content-road-corners-overlap = rounding the corners between here and point { $next } takes { $needed } m, but they are { $apart } m apart; use a smaller radius
content-road-too-tight = the corner is too tight: on a road { $width } m wide, give it a radius of { $radius } m or more
content-road-too-steep = the road is too steep: on this surface it may climb { $percent }% at most
content-road-sharp-crest = the crest or dip is too sharp; spread the change of height over more road
content-road-sudden-banking = the banking changes by more than 1° a metre; move the points further apart
content-road-sudden-width = the width changes too suddenly; move the points further apart
content-road-stunt-needs-straight = a gap or a loop needs { $length } m of straight, level road round its point
content-road-wall-ride-needs-arc = a wall ride needs a corner with a `radius`, whose arc is at least { $length } m long
content-road-stunt-too-near = the stunt is too near the grid, the road's end, a tunnel or another stunt; move it further away
content-road-too-much-land = by here the track has more than { $limit } km² of land; use a shorter road or a smaller `reach`
content-road-arena-too-large = by here the arena's rim is longer than { $limit } m
content-road-knot = too many stretches of road meet here
content-road-runs-into-itself = the road runs into itself near point { $other }; keep the two { $apart } m apart, centre to centre, or raise one { $headroom } m above the other for a bridge

## A file that gives no text.

content-text-too-large = it is larger than { $size }
content-text-not-unicode = line { $line } is not Unicode text; save the file as UTF-8

## A change that a track cannot take.

content-edit-no-such-point = that point is not in the track
content-edit-id-in-use = that point is in the track already
content-edit-no-such-item = that thing is not in the track
content-edit-item-id-in-use = that thing is in the track already
content-edit-misfit = that edit does not fit this track
content-edit-scattered-paths = the paths cannot be edited until each one's points are directly below it in the file
content-edit-point-count = a track must have { $least } to { $most } points
content-edit-too-much-at-once = that is too much to change at once while building together
content-edit-changed-since = someone else has changed that since
content-edit-not-allowed = the host has not allowed you to edit
content-edit-key = `{ $key }` { $problem }
