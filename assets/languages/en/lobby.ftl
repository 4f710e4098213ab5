### The lobby and its dialogs.

## The lobby

lobby-chat = Chat
lobby-chat-placeholder = Say something
lobby-invite-title = Bringing friends in
lobby-invite-advice = In this house, they click Join and pick your game. If your firewall asks about Hairpin, allow it. For someone far away, click Invite a friend.
lobby-owner-title = This room is yours
lobby-owner-advice = You choose what is played, and when it starts. If you leave, the room goes to whoever came next.
lobby-nobody-title = Nobody yet?
lobby-nobody-advice = The usual causes: this computer's firewall blocks Hairpin, you are on different networks or a guest Wi-Fi, or they need another of your addresses, under Port & more.
lobby-receiving-car = Receiving the car
lobby-receiving-track = Receiving the track
lobby-own-car = Your own car. Everyone drives it.
lobby-car-on-its-way = It is on its way.
lobby-same-car = Everyone drives this car.
lobby-name-and-paint-taken = Your name and paint are taken, so you are { $name }, in another paint.
lobby-name-taken = Your name is taken, so you are { $name }.
lobby-paint-taken = Your paint is taken, so you have been given another.
lobby-kilowatts = { $number } kW
lobby-kilograms = { $number } kg
# Which wheels the engine turns.
lobby-driven-wheels = Drive
lobby-hosts-car = The host's car
lobby-power = Power
lobby-weight = Weight
lobby-drive-front = Front
lobby-drive-rear = Rear
lobby-drive-all = All four
lobby-leave-yes = Leave
lobby-last-champion = { $name } won the last championship.
lobby-nobody-drives = Nobody is here to drive yet.
lobby-start-when-you-like = { lobby-ready-count }. Start when you like.
lobby-start-championship = Start a new championship
lobby-start-round = Start round { $round }
lobby-last-winner = { $name } won the playlist.
lobby-start-again = Start again
lobby-start-qualifying = Start qualifying
lobby-next-round = { $name }: { $about }
lobby-sit-out = Sit out
lobby-join-in = Join in
lobby-most-chosen-car = Everyone drives the car that most have chosen: { $car }.
players-sits-out = Sits out
players-make-host = Make host
loading-go = Go
loading-round-and-track = { $round }  ·  { $track }
lobby-title = Lobby
lobby-split-screen = Split screen
lobby-leave-question = Leave the lobby?
lobby-leave-warning = The others stay, and can race on without you.
lobby-cancel-ready = Cancel ready
lobby-ready = Ready
lobby-code-advice = Friends use it under Join, then Online, at { $master }
lobby-room-code = Room code
lobby-private = Private
lobby-public = Public
lobby-watching = You are watching
lobby-watching-advice = The cars appear here as soon as they go out. To drive one, leave and choose Join.
lobby-best-laps = { $kind ->
   *[circuit] Best laps · { $track }
    [sprint] Best times · { $track }
}
lobby-in-an-arena = Nothing is timed here.
lobby-controls-of = Controls · { $name }
lobby-votes = { $votes ->
    [one] { $votes } vote for { $track }
   *[other] { $votes } votes for { $track }
}
lobby-ready-count = { $ready } of { $guests } ready

## How friends reach the room

invite-from-internet = From the internet: { $address }
invite-opening = Opening…
invite-no-network = No network
invite-bad-port = A port is a number from 1 to 65535.
invite-join-with-password = Friends join with the password at
invite-join-at = Friends join at
invite-join-here = In this house, join at
invite-more = Port & more
invite-network = Network
invite-addresses = This computer's addresses
invite-choose-to-copy = Choose one to copy it
invite-advice = If nobody can join: allow Hairpin in this computer's firewall, check that you are all on the same network, and try another address.
invite-internet = Open to the internet
invite-copy-internet = Copy internet address
invite-port = Port
invite-old-password = The last host's password still holds. Type another to replace it.
invite-no-password = With no password, anyone who can reach this computer can join.
invite-new-password = Whoever joins from now on must give this password.

## The list of players

players-item = Player { $name }
players-points = { $points } pts
# In place of the ping of someone who shares a split screen.
players-split = Split
players-away = Away
players-host = Host
players-kick = Kick
players-ban = Ban
players-close = Close

## The rules

rules-own-choice = Own choice
rules-mode = Mode
rules-title = Rules
rules-car-class = Car class
rules-grid-order = Grid order
rules-collisions = Collisions
rules-same-car = Same for all
rules-qualifying = Qualifying
rules-about-qualifying = Three minutes against the clock come first. The best times start in front.
rules-help = Keep the field close
rules-catch-up = Catch-up
rules-about-catch-up = Whoever is ahead loses power, so that a child and an expert finish close.
rules-handicap = Handicap by points
rules-about-handicap = The more points you have from the evening, the slower your car.
rules-boost = Boost
rules-about-boost = Press a button for a burst of speed. It refills more slowly for those whom catch-up or a handicap slows down.
rules-help-no-records = A time that is set with any of these does not count as a record.
rules-give-up = Start over from round 1
rules-more = More rules
rules-ai-cars = AI cars
rules-ai-level = AI level

## Choosing a track

tracks-all = All tracks
tracks-title = Tracks
# $mode is the one that choosing this track switches to.
tracks-kind-and-mode = { $kind } · { $mode }
tracks-kind-and-length = { $kind } · { $length }

## Split screen

seats-item = Seat { $number }
# After the picture of a button.
seats-pad-joins = on a free gamepad joins too
seats-title = Split screen
seats-subtitle = Up to four at this computer, each with a device or half the keyboard.
seats-add-player = Add player
seats-keyboard-next = The next player gets the keyboard, or half of it. Or plug in a gamepad.
seats-plug-in = Plug in a gamepad for one more.
seats-views = Views
seats-stacked = Stacked
seats-side-by-side = Side by side
seats-device = Device
seats-remove-player = Remove player
