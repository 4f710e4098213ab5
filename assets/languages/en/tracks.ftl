### The player's tracks: the Tracks screen, the pickers, share codes and the editor's saving.

## Any list of tracks

tracks-search = Search
tracks-none-found = No track has those words.
tracks-unfinished = Unfinished
tracks-by = By { $name }
tracks-yours = Yours
tracks-received = From a host
tracks-until-you-quit = Not kept

## Renaming and deleting

tracks-rename = Rename
tracks-rename-title = Rename the track
tracks-pick-to-rename = Pick the track to rename
tracks-delete = Delete
tracks-pick-to-delete = Pick the track to delete
tracks-delete-question = Delete { $name }?
tracks-delete-about = Undo delete brings it back until you quit. After that, its file is in the folder tracks/deleted.
tracks-undo-delete = Undo delete
tracks-deleted = { $name } is deleted
tracks-restored = { $name } is back
tracks-not-renamed = The track was not renamed
tracks-not-deleted = The track was not deleted
tracks-not-restored = The track was not brought back
tracks-unchanged-why = Nothing has changed: { $cause }.
# Two causes of the one above.
tracks-file-changed = another program has changed its file
tracks-bad-name = a name has 1 to 40 characters

## The track of the day

tracks-day = Track of the day
tracks-day-about = { $day }. Everyone has the same one, until midnight UTC.
records-days = By day
records-days-about = On each track of the day. To drive one again, type its seed into Surprise me.
records-day = Day
records-day-and-seed = { $day } · seed { $seed }

## The time that comes with a shared track

beat-title = Time to beat
beat-old = Time to beat, set with other physics
beat-beaten = You have beaten it
beat-author = The author
beat-who = { $name }, in the { $car }
beat-who-in-reverse = { $name }, in the { $car }, in reverse
beat-name-and-car = { $name } · { $car }
# Beside the author's time on the HUD. It has room for about seven letters.
beat-tag = Beat it
beat-notice = You beat the time set by { $name }!

## Saving in the editor

save-diverted = Your track is in another file
save-changed-meanwhile = Another program or window has changed its file, so that one is left as it is. Your work is now saved as { $path }.
save-unwritable = It cannot be saved in the usual place: { $cause }. Nothing is lost: your work is now saved as { $path }.
save-failed-why = It cannot be written anywhere: { $cause }. The game keeps trying, and keeps the track until you quit. To be safe, press Share and paste the code somewhere.
save-kept-until-quit = { $name } is not saved. It is under Tracks until you quit.
save-status-saved = Saved
save-status-saving = Saving
save-status-untouched = Saves as you build
save-status-failed = Not saved: { $cause }
# A track's name has at most 40 characters, of which $name takes up to 24.
save-name-of-new-track = { $number ->
    [1] { $name }'s track
   *[other] { $name }'s track { $number }
}
save-name-of-nobodys-track = My track { $number }
save-name-of-copy = { $number ->
    [1] { $name } copy
   *[other] { $name } copy { $number }
}

## The Tracks screen, and a track's card on it

tracks-shown = Show
tracks-shown-all = All
tracks-shown-built-in = Built in
tracks-none-yet = You have no tracks yet. Press Create to draw one.
tracks-paste = Paste a code
tracks-import = Import a map
tracks-race = Race it
tracks-host = Host it
tracks-beat = Beat the time
tracks-edit = Edit
tracks-edit-copy = Edit a copy
tracks-share = Share
tracks-keep = Keep it
tracks-landscape = Landscape
tracks-unfinished-why = It cannot be raced yet: { $cause }. The editor shows where.

## Surprise me

surprise-title = Surprise me
surprise-about = The same seed gives everyone the same track.
surprise-another = Another
surprise-seed = Seed
surprise-kind = Kind
surprise-any = Any
surprise-kept = Kept
surprise-bad-seed = A seed is a whole number of up to 19 digits.
surprise-no-track = This seed gives no track. Try another.
surprise-no-arena = Only circuits and sprints can be generated.

## Sharing

share-copied = The code is copied
share-about = { $system ->
    [macos] Send it in any chat. Your friend copies it from there, and pastes it into Hairpin's menu with Cmd+V, or with Ctrl+V on a PC.
   *[other] Send it in any chat. Your friend copies it from there, and pastes it into Hairpin's menu with Ctrl+V.
}
share-length = { $characters } characters
share-name-and-time = It carries the time to beat: { $time }, by { $name } in the { $car }.
share-time = It carries the time to beat: { $time } in the { $car }.
share-no-time = { $kind ->
   *[circuit] It has no time to beat yet. Drive a whole clean lap of it as it is now, in the editor or in a time trial, and share it again.
    [sprint] It has no time to beat yet. Drive it from start to finish as it is now, in the editor or in a time trial, and share it again.
}
share-arena = Nothing is timed in an arena, so it has no time to beat.
share-unfinished = The track cannot be raced yet, so it opens in your friend's editor.
share-long = Some chats cut a message that is this long. Send it as a text file, which your friend drops on the game.
share-copy-again = Copy again
share-failed = There is no code for this track

## A code that is pasted

code-cannot-open = No track was opened
code-needs-the-menu = Go back to the menu first, and then open the track's code
code-error-none = There is no track code in what you pasted. A friend's code goes from HPTRACK to HPEND. An invitation can be pasted in the menu, and an address under Join.
code-error-no-start = The code is cut short: its beginning is missing. Copy all of it, from HPTRACK to HPEND.
code-error-no-middle = The code is cut short: it lacks { $characters } of its characters. Copy all of it, from HPTRACK to HPEND.
code-error-no-end = The code is cut short: its end is missing. Copy all of it, from HPTRACK to HPEND.
code-error-damaged = The code is damaged: some of its characters have changed. Ask for it again.
code-error-newer = The code needs a newer version of Hairpin.
code-error-too-large = The track is too large for a code. Send its file instead.
code-error-unusable = The code's track cannot be used: { $cause }.
