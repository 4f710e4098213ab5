### What the window says over any screen. A $cause is another message, or comes from the system.

window-server = Hairpin server
waiting-for-replay = Replay
wrong-password-of-host = That is not the password. Ask the host for it.
wrong-password-of-server = That is not the password. Ask the server's owner.

## Dialogs: a title, and under it the message that ends in -why or else a cause.

dialog-cannot-host = Cannot host
use-a-free-port = Use a free port
dialog-room-closed = You are out of the room
dialog-cannot-start = Cannot start
dialog-file-problem = A file needs your attention
dialog-file-mistake = A file has a mistake
dialog-cannot-open = That file cannot be opened
dialog-cannot-open-why = It is gone, or is not an ordinary file.
dialog-nothing-saved = Nothing will be saved
dialog-nothing-saved-why = This account has no home folder. Set HAIRPIN_HOME to a folder for the game.
dialog-no-picture = No picture was taken
dialog-no-picture-why = No race is being shown.
dialog-import-fault = The import stopped because of a fault in the game.
dialog-track-not-saved = The track was not saved
dialog-track-not-saved-why = You can race it until you quit. It cannot be written: { $cause }.
# A cause of the one above.
dialog-no-home-folder = there is no home folder
dialog-replay-faulty = Cannot open the replay
dialog-replay-faulty-why = { $file }: { $cause }.
# Three causes of the one above.
dialog-replay-unbuildable = its track or one of its cars cannot be built
dialog-replay-no-lap = it holds no whole lap to race against; you can watch it under Replays
dialog-replay-unreadable-course = its track or its car cannot be read

## Notices in a corner.

notice-next-race = The next race starts in { $seconds } s
notice-graphics-lowered = Graphics lowered to { $quality }, to keep the race smooth
notice-pad-connected = { $name } connected
notice-wheel-connected = { $name } connected. Calibrate it in Settings, under Controls.
notice-pad-disconnected = { $name } disconnected
notice-unknown-pad-disconnected = Gamepad disconnected
notice-map-waits = The map will open after this race
notice-replay-in-room = Leave the race first, and then open the replay
notice-no-replay = There is no replay of this
notice-track-saved = { $name } is now among your tracks
notice-file-listed = { $name } is listed until you quit, and follows its file
notice-file-updated = The next race has the new { $name }
notice-file-mistake = { $file }: { $cause }
notice-ghost-verified = { $name }'s lap is verified
notice-ghost-edited = { $name }'s replay has been edited: do not trust its time
notice-ghost-unverified = { $name }'s lap can be raced, but not verified

## The file chooser.

chooser-map = Import a track
chooser-map-hint = A map of a loop, a lap timer's or a watch's log, or a Hairpin track or car.
chooser-replay = Open a replay
chooser-replay-hint = You can also drop a replay on the window.
chooser-no-such-file = There is no such file or folder.
chooser-unreadable = This folder cannot be read: { $cause }
chooser-too-many = Only the first { $count } are shown. Type a name above to open another.
chooser-place-downloads = Downloads
chooser-place-desktop = Desktop
chooser-place-documents = Documents
chooser-place-home = Home
chooser-place-game = Hairpin's folder
chooser-place-computer = Computer
chooser-place-drive = Drive { $letter }:

## Replays and pictures on the disk.

store-saved = Saved { $file } in { $folder }
store-no-picture-folder = There is no folder to save the picture in.
store-cannot-record = The replay cannot be written to { $folder }: { $cause }.
store-exists = { $path } is there already. Rename or delete it first.
store-cannot-move = { $path } cannot be moved: { $cause }.
store-cannot-write = { $path } cannot be written: { $cause }.
store-cannot-delete = { $path } cannot be deleted: { $cause }.

## Crashes.

# $log is one of the two messages below.
crash-now = Hairpin has crashed. { $log }
crash-log = The details are in { $path } (please send that file if you report it).
crash-no-log = No log could be written: { $cause }.
crash-last-time = Hairpin crashed last time
