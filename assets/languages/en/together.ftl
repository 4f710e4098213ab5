## Building a track with friends.

together-title = Build together
together-begin = Build together
together-arriving = Getting the track from the host…
together-may-edit = May edit
together-host-advice = Friends click Join and pick this game, or paste your invitation. Up to { $most } can edit at once, and the others can drive.
together-guest-advice = The host chooses who may edit. Everyone can drive, and keeps their own copy of the track.
together-keep-building = Keep building
together-go-on-alone = Leave the room
together-alone-question = Leave the room and build alone?
together-alone-warning = You leave the room and keep your own copy of the track. The others can go on with theirs.
together-to-lobby = Go to the lobby
together-lobby-question = Take everyone to the lobby?
together-lobby-warning = The editor closes for all of you, and each keeps a copy of the track. In the lobby you can race it in any mode.
together-back = Back to building
together-back-question = Take everyone back to building?
together-listed = Building

## Notices.

together-reconnecting = Looking for the host
together-alone = You are building alone now, on your own copy
together-ended = The room is back in the lobby. Your copy is with your tracks.
together-lobby-without-it = The track cannot be raced yet, so the lobby has another
together-may-edit-now = You may edit now
together-may-not-edit = You may not edit for now. You can look around and drive.
together-refused = A change of yours was taken back: someone else changed that part first
together-refused-barred = A change of yours was taken back: you may not edit for now
together-cannot-race = Not ready to race
# $cause is a clause, with no capital or full stop.
together-cannot-race-why = Mend this first: { $cause }.
