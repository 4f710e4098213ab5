### The welcome and the main menu.

## The first start

welcome-title = Welcome!
welcome-about = Your friends will know you by your name and your paint. You can change both later, in Settings.
welcome-name = What is your name?
welcome-name-placeholder = Type your name
welcome-paint = Pick your paint
welcome-go = Let's go
welcome-skip = Skip
# Once a friend's invitation has been pasted. The button then says Join.
welcome-invited = Your invitation is ready. Type your name first, so that your friend knows who you are.

## The main menu. Each -for is one line under its choice: about 50 letters fit.

# Over the first choice, which is what to do next.
menu-start-here = Start here
menu-up-next = Up next
menu-school-for = { $passed ->
    [0] Learn to drive in { $lessons } short lessons
   *[other] { $passed } of { $lessons } lessons passed
}
menu-tour-for = Race the rivals, and win your first star
# $event is the name of an event of the tour.
menu-tour-next = Next: { $event }
# On the picture of a card.
menu-count = { $count } / { $most }
menu-resume = Resume championship
menu-resume-for = Round { $round } of { $rounds }
menu-quick-for = Straight to the start line
menu-play = Play
menu-play-for = Races, the tour, time trials and the school
menu-host = Host
menu-host-for = Start a game that friends can join
menu-join = Join
menu-join-for = A friend's game, or a community's servers
menu-garage = Garage
menu-garage-for = Your profile, replays, tracks and the track editor
menu-settings = Settings
menu-quit = Quit
menu-version = v{ $version }
menu-now-racing = Now racing
menu-logo = Hairpin

## The cards under Play and Garage. Each -about has two lines of about 50 letters.

menu-play-about = On your own, or with up to four at this screen.
menu-quick = Quick race
menu-quick-about = Straight to the start line, with the car and track that are set under Solo race.
menu-solo = Solo race
menu-solo-about = Pick any mode, car and track, and play against the AI. Up to four can split the screen.
menu-tour = Tour
menu-tour-about = Cups against rivals, through every track and mode. Stars earn paint jobs and horns.
menu-championship = Championship
menu-championship-about = A series of tracks for points. It is saved after every round.
menu-trial = Time trial
menu-trial-about = Chase your ghost, a friend's, and four medals on every track.
menu-school = Driving school
menu-school-about = Short lessons on braking, corners, slides, jumps and more.
menu-garage-about = All that you have won, driven and made.
menu-profile = Profile
menu-profile-about = Your medals and records, and your score against each friend.
menu-paint-about = The colours, pattern, rims and number of your car.
menu-replays = Replays
menu-replays-about = Watch any of your races again, from any car and any camera.
menu-create = Create
menu-create-about = Draw a track of your own and drive it at once, alone or with friends.
menu-tracks-about = Your tracks, the track of the day, a surprise, a friend's code or a real map.
menu-import-about = Turn real streets, or the log of a run or a ride, into a track.

## On the Join screen

menu-online = Online
menu-online-about = Race or watch on a community's servers. You need their address.
