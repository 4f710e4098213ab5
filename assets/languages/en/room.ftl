### What a room, a track or car, or a replay has to say.

## Lines in the chat.

chat-said = { $name }: { $text }
news-joined = { $name } joined
news-left = { $name } left
news-new-host = { $name } is the host now
news-you-are-host = You are the host now
news-not-handed-over = { $name } could not take the room, so you are still the host
news-moved = The room has moved to another server
news-server-restarted = The server has started again, and this is its new lobby
news-server-closing = This server is shutting down, so the room will close soon
# Longer than any name, so that no player can pass for the server.
news-announcement = A message from the server: { $text }
news-minutes-left = { $minutes ->
    [one] This track day ends in { $minutes } minute
   *[other] This track day ends in { $minutes } minutes
}
news-no-own-files = This server allows only its own tracks and cars
news-files-too-large = Those tracks are too large for a server. Choose fewer of your own
news-cannot-build = The host's track or car cannot be built, so it was taken out
news-too-costly = The match was too much for the server. Try fewer AI cars, or another track or car
news-files-lost = The last host left before their track or car had arrived
news-voided = The host has struck out a match, so it does not count
news-nobody-drives = Everyone sits out, so there is nobody to drive
news-line-not-sent = That line was not sent: { $cause }
news-choice-not-sent = That choice cannot be shared: { $cause }
news-race-not-sent = The race cannot be shared: { $cause }

## Why a race does not start. The `load-error` and `choice-error` messages are the $cause.

room-error-load = The race cannot be loaded: { $cause }. Choose another track or car.
room-error-fault = The race stopped because of a fault in the game. Start it again.
load-error-car-count = it must start with { $least } to { $most } cars
load-error-missing-model = a car has no model
load-error-unsuited = { $kind ->
   *[circuit] a circuit
    [sprint] a sprint
    [arena] an arena
} does not suit { $mode ->
   *[race] a race
    [trackday] a track day
    [timetrial] a time trial
    [knockout] a knockout
    [stage] a rally stage
}
load-error-wrong-hash = the file that the host sent does not match its hash
choice-error-unknown = { $kind ->
   *[track] there is no track or file named "{ $name }"; the built-in tracks are { $known }
    [car] there is no car or file named "{ $name }"; the built-in cars are { $known }
}
choice-error-unreadable = cannot read "{ $name }": { $cause }
choice-error-faulty = { $kind ->
   *[track] the track "{ $name }" cannot be used: { $cause }
    [car] the car "{ $name }" cannot be used: { $cause }
}
choice-error-awaited = { $kind ->
   *[track] the host's track has not arrived yet
    [car] the host's car has not arrived yet
}
choice-error-offered = { $kind ->
   *[track] the host's track has { $bytes } bytes, and may have 1 to { $limit }
    [car] the host's car has { $bytes } bytes, and may have 1 to { $limit }
}

## Why a replay cannot be opened or written. Each follows the name of the file.

replay-error-not-a-replay = it is not a Hairpin replay; choose a file whose name ends in .{ $extension }
replay-error-newer = it is from a newer version of Hairpin; update the game
replay-error-cut-short = it is cut short; copy it again
replay-error-damaged = it is damaged; copy it again
recording-error-nothing = nothing has been recorded
recording-error-not-a-file = it is a folder or a device, not a file
recording-error-disk-too-slow = the disk cannot keep up with the race

## Why a picture of a race cannot be taken. $cause is the driver's message.

gpu-error-size = cannot draw { $width }x{ $height } pixels: on this graphics adapter each side must be from 1 to { $limit }
gpu-error-lost = the graphics adapter stopped answering ({ $cause }): start the game again, or update the graphics driver
