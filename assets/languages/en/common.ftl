### Words that several screens share.

aids = Aids
any-track = Any track
back = Back
back-to-lobby = Back to lobby
best-lap = Best lap
camera = Camera
cancel = Cancel
car = Car
championship = Championship
# A setting whose value is none of those on offer.
choice-custom = Custom
colour = Colour
connect = Connect
controls = Controls
copied = Copied
copy = Copy
direction = Direction
done = Done
driver = Driver
gap = Gap
hosts-track = The host's track
join = Join
# This language's own name for itself, in the list of languages.
language-name = English
laps = Laps
leave = Leave
length = Length
loading = Loading
name = Name
ok = OK
# A record that was set before the physics, the track or the car changed.
old-time = Old  { $time }
password = Password
paused = Paused
points = Points
recent = Recent
records = Records
replay = Replay
resume = Resume
room-full = Full
room-in-the-lobby = In the lobby
room-racing = Racing
round-of = Round { $round } of { $rounds }
settings = Settings
standings = Standings
switch-off = Off
switch-on = On
time = Time
time-trial = Time trial
timeline = Timeline
track = Track
unknown-track = Unknown track
vote = Vote
watch = Watch
watch-replay = Watch replay
yes = Yes

## The keyboard on the screen, for a gamepad

keyboard-shift = Shift
keyboard-space = Space
keyboard-delete = Delete
keyboard-done = Done
