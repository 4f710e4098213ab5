### Joining by address or through a community, and reconnecting.
### What keys and $master call a master is a "community" on screen: a group of servers with one address.

## Join

join-own-track = Their own track
join-title = Join
join-firewall = If your firewall asks about Hairpin, allow it.
join-connecting = Connecting
join-password-title = This race has a password
join-lan = Games on your network
join-searching = Looking for games
join-searching-advice = A race appears here as soon as someone on your network hosts one.
join-not-searching = Not searching
join-not-searching-advice = The game cannot search this network. Type the host's address.
join-another-version = Another version
join-address-title = An invitation, or the host's address
join-address = Address
join-address-advice = From a friend far away, paste the invitation with Ctrl+V. In the same house, pick the game or type the address in the host's lobby.

## Online

online-opening = Opening your room
online-finding-room = Finding room { $code }
online-queue-advice = Every server is full or offline just now. You get in as soon as there is a place.
online-queue-title = Waiting for a server
online-queue-place = In the queue
online-password-title = This server has a password
online-password-give = Go on
online-recent-masters = Recent communities
online-subtitle = Play on a community's servers.
online-not-connected = Not connected
online-calling = Calling { $master }
online-connected = Connected to { $master }
online-title = Online
online-master = Community
online-address = Community's address
online-address-placeholder = Name or IP address
online-quick-about = Go to a public room with whoever is there. A track day is open practice: come and go as you like.
online-quick-title = Quick play
online-private-about = It is not listed. You get a code, and only those who know it can come in.
online-private-title = New private room
online-code-title = A friend's room
online-code-about = Type the six characters that their lobby shows.
online-code = Code

## A master's public rooms

rooms-summary = { $rooms ->
    [one] { player-count } in { $rooms } room
   *[other] { player-count } in { $rooms } rooms
}
rooms-join = Join { $code }
rooms-watch = Watch { $code }
rooms-own-track = The server's own track
rooms-track-open = Track open
rooms-identity-unknown = Unknown
rooms-title = Public rooms
rooms-none = No public rooms yet
rooms-none-advice = Quick play asks for a new one, and the next player is sent to it.
rooms-calling = Calling the community
rooms-unreachable = Cannot reach the community
rooms-no-master = Type a community's address
rooms-no-master-advice = Whoever runs the community gives you its address. To race a friend, choose Host in the main menu and send an invitation.
rooms-other-identity = This community has another identity
rooms-other-identity-advice = It is not the one that answered here before. Either its owner has set it up anew, or someone else is answering in its place. Ask the owner before you go on.
rooms-identity-before = Before
rooms-identity-now = Now
rooms-trust = Trust the new identity

## Reconnecting

reconnecting-leave = Leave
reconnecting-to-server = Reconnecting to a server
reconnecting = Reconnecting
reconnecting-lost-server = This room has lost its server. It goes on from here as soon as another has space.
reconnecting-cut-off = You are cut off from the others
reconnecting-cut-off-advice = The network is down, or the host has gone and your router lets nobody else through. If the connection comes back, you go on with them.
reconnecting-no-host = The host does not answer
reconnecting-no-host-advice = Either their game has closed or the network is down. If it comes back you go on where you were.
reconnecting-alone = Carry on alone
