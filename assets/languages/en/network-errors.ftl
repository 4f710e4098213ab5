### What can go wrong between machines.

## Why a host does not let the player in.

refusal-full = The room is full. Try again when someone has left.
refusal-password = The password is missing or wrong. Ask the host for it.
refusal-kicked = The host removed you from the room.
refusal-banned = The host has banned you from this room.
refusal-same-player = Another game joined as the same player. Give each game its own folder for settings.
refusal-not-hosting = The game at that address is not hosting. Ask for the host's address.
refusal-other-room = That room has closed. Join again to enter the host's new one.
refusal-misbehaved = The host closed the connection, because this game sent too much or something unreadable.
refusal-needs-ticket = That server belongs to a community. Choose Online, and type the community's address.
refusal-ticket = The community sent you to a server that did not let you in. Try again.
refusal-closing = That server is shutting down. Try again in a moment.
refusal-is-master = That is a community's address. Choose Online, and type it there.
refusal-too-many-guesses = Too many wrong passwords have come from you or your address. Try again in a minute.
refusal-match-closed = A match is on, and takes no more players. Try again when it is over.
refusal-address-share = Too many players from your network are on that server. Try again when some have left.

## Why the player is out of a room.

closed-left = You left the room.
closed-no-answer = Nobody answered at that address. Check the address and the port, that the host is in the lobby, and that the host's firewall lets the game through.
closed-join-interrupted = The host stopped answering while you were joining. Try again, or ask who hosts now.
closed-unsendable = The game cannot send its { $what }: { $cause }
closed-version = The host runs { $host } and you run { $own }. Both need the same version.
closed-host-lost = The connection to the room was lost, and did not come back. Check your network, and join again.
closed-host-closed = The server has closed the room.
closed-other-server = The server has started again, with another identity. Join again to give it your password.
closed-host-misbehaved = The host sent something unreadable, so the game left the room.

## Why a community, which the keys call a master, found no place.

master-error-no-answer = Nobody answered at that address. Check it and your connection, or ask whether the community is online.
master-error-not-a-master = A game or a single server answered at that address, not a community. Check the port, or type the address under Join.
master-error-other-identity = The community at that address has another identity than last time. Ask its owner whether it was set up anew.
master-error-protocol = That community runs another version of the game. You need the same one.
master-error-version = The servers there run { $version }. You need the same version.
master-error-not-offered = No server there offers that kind of room. Choose another.
master-error-no-such-room = No room has that code. Check it, and that someone is still in the room.
master-error-room-closed = The room has closed.
master-error-room-full = That room is full. Try again when someone has left, or watch it.
master-error-busy = The community is too busy. Try again in a moment.
master-error-server-unreachable = There is a room for you, but its server does not answer. Its owner should check its UDP port.
master-error-banned = You are banned from these servers. Ask their owner if that is a mistake.
master-error-wrong-key = The community does not accept this server's key. Copy the current one from the computer that runs “hairpin master”.
master-error-room-unavailable = That room's server is shutting down or has stopped. Try again in a moment, or choose another room.
master-error-no-archive = The community cannot read its leaderboards just now. Try again later, or ask its owner to look at its log.
master-error-address-share = Too many rooms or players there are from your network. Try again when some have left.

## An address that the player typed.

address-error-empty = Type the host's address, such as 192.168.1.20.
address-error-malformed = "{ $typed }" is not an address. Type the one in the host's lobby, such as 192.168.1.20.
address-error-port = "{ $typed }" is not a port. A port is a number from 1 to 65535.
address-error-unknown = No computer named "{ $name }" was found. Check the spelling, or type its IP address.

## A port that cannot be hosted on. $source is the system's message.

listen-error-in-use = Port { $port } is in use. Close the other game or server that has it, or choose another port.
listen-error-forbidden = The system does not allow port { $port }. Choose another, from 1024 to 65535.
listen-error-not-ours = { $ip } is not an address of this computer. Choose one that is.
listen-error-other = Cannot listen on port { $port }: { $source }. Try another port.

## Others.

code-error = That is not a room's code. A code has six characters, such as K7M2QX, and none is a vowel, L, 0 or 1.
too-large-to-send = { $size } bytes are too many to send; the limit is { $limit }
send-unencodable = `{ $name }` cannot cross the network: { $cause }
send-queue-full = too many earlier messages are still on their way
send-closed = the room is closed
not-listed-no-answer = The community does not answer. Races go on, and the server keeps calling.

## Whether friends on the internet can reach a hosted room.

internet-advice-off = Asks your router to let friends far away in, on UDP port { $port }.
internet-advice-asking = Asking your router…
internet-advice-open = Friends on the internet join at { $address }.
internet-advice-second-router = Your router is behind another. If that one is yours, forward UDP port { $port } on both. If it is your provider's, let a friend host.
internet-advice-not-mapped = Your router did not open the port. In its settings, forward UDP port { $port } to this computer or switch on UPnP.
