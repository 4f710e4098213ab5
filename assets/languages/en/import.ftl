### Choosing a file, and making a track of it.

## Choosing a file

files-up = Up one folder
files-kilobytes = { $number } kB
files-megabytes = { $number } MB
files-path = Path
files-places = Places
files-drop = You can also drop a file on the window.
files-none = No file here will do. Try another folder, or drop a file on the window.

## Importing

import-flat = Flat
import-building = Building the track
import-reading = Reading the file: { $percent }%
import-width-of-file = As in the file
import-title = Import
import-race = Race it
import-host = Host it
import-use = Use it
import-save = Save
import-choose-another = Choose another
import-length-in-file = In the file
import-height = Height
import-file-lines = The file's lines
import-changes = What was changed
import-no-changes = Nothing but a little smoothing.
import-loop = Loop
import-direction-of-file = As in the file
import-reversed = Reversed
import-width = Width
import-landscape = Landscape
import-failed = This file makes no track
import-kind = Kind
import-not-a-circuit = This is no circuit
import-as-sprint = Make it a sprint
