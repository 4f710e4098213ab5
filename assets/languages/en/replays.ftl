### The list of replays, and the viewer.

## The list

replays-note = { $count ->
    [one] The newest is saved. An older one stays if you keep it or it holds a record.
   *[other] The newest { $count } are saved. An older one stays if you keep it or it holds a record.
}
replays-delete-record-warning = { $file } will be gone for good. Your record stays, but its ghost goes.
replays-delete-warning = { $file } will be gone for good.
replays-item = Replay { $number }
replays-problem = This file cannot be read: { $problem }.
replays-watched = Watched
replays-void = No result
replays-unfinished = Unfinished
replays-years-ago = { $years ->
    [one] { $years } year ago
   *[other] { $years } years ago
}
replays-months-ago = { $months ->
    [one] { $months } month ago
   *[other] { $months } months ago
}
replays-days-ago = { $days ->
    [one] { $days } day ago
   *[other] { $days } days ago
}
replays-hours-ago = { $hours ->
    [one] { $hours } hour ago
   *[other] { $hours } hours ago
}
replays-minutes-ago = { $minutes ->
    [one] { $minutes } minute ago
   *[other] { $minutes } minutes ago
}
replays-just-now = Just now
replays-title = Replays
replays-open = Open a file
replays-delete-question = Delete this replay?
replays-delete-yes = Yes, delete
replays-empty = Every race, track day and time trial is recorded, and will be here.
replays-unreadable = Cannot be read
replays-record = Record
replays-kept = Kept
replays-cut-short = Cut short
replays-share = To share it, send this file
replays-watch = Watch
replays-race-ghost = Race the ghost
replays-stop-keeping = Stop keeping
replays-keep = Keep
replays-delete = Delete

## A replay or a picture that has been saved. Its Copy button is in common.ftl.

saved-open-folder = Open folder
saved-picture = Picture saved
saved-picture-copied = The picture is copied. Paste it into a chat.
saved-path-copied = The file's path is copied. Paste it where a chat or an email asks which file to send.
saved-folder-failed = The folder did not open
saved-folder-failed-why = No file manager could be started. The folder is { $folder }
saved-folder-unseen = No file manager seems to have opened. The folder is { $folder }
saved-folder-gone = { $folder } is not there any more.

## The viewer

viewer-pause = Pause
viewer-play = Play
viewer-fly = Fly
viewer-hide = Hide
viewer-picture = Picture
viewer-speed = Speed
viewer-show-bar = Show the bar
viewer-scrub = Rewind, skip
viewer-verifying = Verifying
viewer-verified = Verified
viewer-verified-cut = Verified as far as it goes
viewer-partial = Part of the race is missing, so it cannot be verified
viewer-other-physics = The physics has changed, so it can no longer be verified
viewer-edited = It has been edited: its times cannot be trusted
