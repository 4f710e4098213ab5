### What a room does from match to match: playlists, teams, votes, the history and the chat.

modes-title = Modes
# On a small button.
modes-all = See all
minutes = Minutes
points-to-reach = Target
minute-count = { $minutes } min
target-count = to { $points } points
track-and-length = { $track }  ·  { $length }

## Playlists

playlist = Playlist
party = Party
# On a small button, which opens the list.
playlist-rounds = Edit
playlist-show = Show
playlist-about = The rounds are played in this order, for one table of points and a podium. A win is 25 points.
playlist-under-way = The rounds that are still to come can be changed.
playlist-add = Add a round
playlist-new-party = Draw a new party
playlist-up = Up
playlist-remove = Drop
playlist-control = { $control }: round { $round }

## Teams

teams = Teams
teams-switch = Play in teams
teams-balance = Balance by points
teams-move = Move { $name }
team-name = { $team ->
   *[suns] Suns
    [peaks] Peaks
}

## A vote

vote-call = Call a vote
vote-title = What shall we play next?
vote-call-off = Call it off
vote-closes = The choice with most votes starts in { $seconds } s

## The history

history = History
history-title = The evening so far
history-match = { $mode }  ·  { $track }
history-won-by = Won by { $name }
history-is-void = Does not count
history-void = Strike out
history-void-match = Strike out match { $number }
history-void-question = Strike out this match of { $mode }?
history-void-again = Its points are taken back, and the round is played again.
history-void-for-good = Its points are taken back for good.

## The chat

chat-line = Message
chat-quick = Quick messages
# On a very small button.
chat-more = …
quick-message = { $message ->
   *[nice] Nice one!
    [sorry] Sorry!
    [thanks] Thanks!
    [oops] Oops!
    [good_luck] Good luck!
    [good_game] Good game!
    [again] Once more!
    [wait] Wait for me!
}
