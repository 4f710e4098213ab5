### Invitations, and the relay that they go through.

## In the lobby. "number 0" is a company's name.

invitation-invite = Invite a friend
invitation = Invitation
invitation-came-by = You came by invitation
invitation-link-direct = Direct link
invitation-link-relayed = Through the relay
invitation-note-public = An invitation uses iroh's public relay, whose owner sees IP addresses but not the game.
invitation-note-own = Far away? It uses the relay at { $host }, which sees IP addresses but not the game.
invitation-note-lan-guest = Click Invite a friend to stay with the friends from afar if the host changes. It uses their relay.
invitation-note-failed = The relay cannot be used, so no friend far away can join.
invitation-connecting = Connecting to the relay
invitation-send = Send this line to a friend. They press Ctrl+V in the game's menu, and are in this lobby.
invitation-copied = It is copied. Send it to a friend, who presses Ctrl+V in the game's menu and is in this lobby.
invitation-none = There is no invitation now, so nobody new can join from afar. Those who are here stay.
invitation-caution = Anyone who has it can join, and learn the players' IP addresses.
invitation-caution-password = Anyone who has it can learn the host's IP address, and join with the password.
invitation-relay-public = It goes through a free public relay of the company “number 0”, which makes iroh, limits the traffic and does not promise that it is up. It sees who connects, from which IP address and how much they send. It cannot read the game.
invitation-relay-own = It goes through the relay at { $host }. Its owner sees who connects, from which IP address and how much they send, but cannot read the game.
invitation-copy = Copy invitation
invitation-new = New invitation
invitation-withdraw = Withdraw
invitation-choose-relay = Choose relay
players-direct = direct
players-relayed = relayed

## Joining.

join-by-invitation = By invitation

## In the settings.

settings-network = Network
settings-relay = Relay for invitations
settings-relay-public = Public
settings-relay-own = Your own
settings-relay-about = A relay lets a friend who has your invitation find you, and carries the game if your routers allow no direct link. The public ones belong to the company “number 0”, which makes iroh. The relay of each community that you have visited is offered too. Nothing is sent to a relay until you invite someone.
settings-relay-text = Your own relay
settings-relay-text-placeholder = Or paste what “hairpin relay” printed

## What can go wrong.

refusal-withdrawn = That invitation has been withdrawn. Ask the host for a new one.
closed-invitation-unanswered = Nobody answers for that invitation. Its room has closed, or its host is offline. Ask for a new one.
invitation-error-absent = That is not an invitation.
invitation-error-mistyped = That invitation is mistyped, or a part of it is missing. Copy all of it again.
invitation-error-other-version = That invitation is from another version of the game. You both need the same one.
relay-error-unreachable = The relay does not answer. Check your internet connection. If that works, the relay is down: try later, or have the host choose another.
relay-error-other-identity = Another relay answers at that address. The host needs the relay's new text.
relay-error-confined = This game keeps all traffic on this computer, so it cannot use that relay.
relay-error-not-a-relay = That is not a relay. Copy the whole text that the relay printed when it started.
