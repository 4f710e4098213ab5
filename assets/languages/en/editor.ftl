## The blank sheet

editor-begin = Draw your track
editor-begin-how = Hold the left mouse button and draw a loop. A line that does not close becomes a sprint.
editor-begin-how-pad = Hold { $button } and draw a loop with the left stick. A line that does not close becomes a sprint.
editor-open = Open a track instead
editor-square = A square is { $length } wide
editor-makes-circuit = Circuit, { $length }
editor-makes-new-road = A whole new road, { $length }

## The bar along the top

editor-land = The land
editor-leave = Leave
editor-undo = Undo
editor-redraw = Redraw
editor-redo = Redo
editor-view-3d = 3D view
editor-view-top = Top view
editor-together = Together
editor-share = Share
editor-race = Race
editor-drive = Drive
editor-facts = { $kind } · { $length } · { $status }
editor-facts-timed = { $kind } · { $length } · about { $seconds } s · { $status }
editor-leave-title = Leave the editor?
editor-leave-why = It is saved as you go, and you can go on with it under Tracks. Undo will start afresh.

## Tools, and what to do with each

editor-tool-draw = Draw
editor-tool-move = Move
editor-tool-hill = Hill
editor-tool-jump = Jump
editor-tool-road = Road
editor-tool-gates = Start
editor-tool-props = Props
editor-tool-scenery = Scenery
editor-tool-land = Land
editor-tool-erase = Erase
editor-tool-track = Track
editor-how-next = That is a track! Add a Hill or a Jump from the left, drag the road to shape it, or Drive.
editor-how-draw = Draw from the road back to the road to change that part. Draw anywhere else for a new road.
editor-how-side-road = Draw from the road back to the road for a short cut.
editor-how-move = Drag the road or a thing to move it. Click one to change it, or drag a box round several.
editor-how-hill = Click the road to make a hill. Hold, and move up or down to change its height.
editor-how-ramp = Click the road, or the land, to put a ramp there. A straight after it is the best place to land.
editor-how-crest = Click the road to give it a hump that lifts a fast car.
editor-how-gap = Click the road to cut a gap to leap over.
editor-how-loop = Click the road to build a loop that goes upside down.
editor-how-boost = Click the road, or the land, for a pad that shoots cars forward.
editor-how-track = These change the whole track. A circuit loses its last piece of road to become a sprint.
editor-how-wall-ride = Click a bend to make it a wall.
editor-how-road = Drag along the road, then choose that stretch's surface, barriers and more.
editor-how-start = Click the road to move the start there.
editor-how-gate = Click the road to add a gate that every car must pass.
editor-how-props = Click to put it down, or drag to lay a row.
editor-how-scenery = Click to put one down, or drag to scatter many.
editor-how-land = Press on the land and keep pressing, or drag over it.
editor-how-paint = Drag over the land to paint it.
editor-how-erase = Click a thing, a jump or a point to take it away. Drag over the land to clear its trees.
editor-how-paste = Click to put it down. A piece of road fits into the road that you click, and elsewhere is a side road.
editor-how-watch = The host has not let you build. You can look round, and Drive.

## Keys

editor-key-right-button = Right button
editor-key-wheel = Wheel
editor-key-triggers = Triggers
editor-hint-drive = Drive from the pointer
editor-hint-back = Back to building
editor-hint-use = Use
editor-hint-tool = Tool
editor-hint-panel = Options
editor-hint-bar = Menu
editor-hint-undo = Undo, redo
editor-hint-look = Look round
editor-hint-pan = Move about
editor-hint-zoom = Zoom
editor-hint-show-all = Show all

## Marks on the land

editor-start = Start
editor-finish = Finish
editor-lands = Lands here
editor-lands-off-road = Lands off the road
editor-speed-from = Speed on the line: { $number }
editor-speed = { $number } { $unit }
editor-degrees = { $number }°
editor-count = { $number }

## Faults

editor-faults = { $count ->
    [one] { $count } thing to mend before a race
   *[other] { $count } things to mend before a race
}
editor-show-fault = Show
editor-mend = Mend
editor-mend-all = Mend all
editor-fault-short = The road is too short
editor-fault-long = The road is too long
editor-fault-shapeless = The road has no shape
editor-fault-repeated = Two points are in one place
editor-fault-overlap = Two corners overlap
editor-fault-tight = This corner is too tight
editor-fault-steep = Too steep
editor-fault-crest = This bump is too sharp
editor-fault-banking = The road twists too fast
editor-fault-width = The road widens too fast
editor-fault-straight = It needs straight, level road
editor-fault-arc = It needs a longer bend
editor-fault-near = Too near the start or another stunt
editor-fault-land = There is too much land
editor-fault-arena = The arena is too large
editor-fault-knot = Too many roads meet here
editor-fault-crossing = The road runs into itself

## Why something was not done. Each follows "Not done:".

editor-refused = Not done: { $cause }.
editor-refusal-short-line = keep pressing while you draw a longer line
editor-refusal-off-road = click on the road
editor-refusal-off-main-road = click on the main road
editor-refusal-no-bend = a wall ride needs a proper bend
editor-refusal-no-room = there is no room here, so near the start, an end, a tunnel or another stunt
editor-cannot-mend = no way was found to mend that, so move the road yourself or undo
editor-cannot-undo = that step was skipped, since { $cause }
editor-may-not-edit = the host has not let you build
editor-nothing-to-paste = copy a piece of a track first

## The panel

editor-main-road = Main road
editor-side-road = Side road
editor-ramp = Ramp
editor-crest = Crest
editor-gap = Gap
editor-loop = Loop
editor-wall-ride = Wall ride
editor-wall = Wall
editor-boost = Boost pad
editor-gate = Gate
editor-arrangement = Put down
editor-one = One
editor-row = A row
editor-stack = A stack
editor-group = Group
editor-size = Size
editor-brush = Brush
editor-raise = Raise
editor-lower = Lower
editor-paint = Paint
editor-point = Point
editor-stretch = Stretch of road
editor-things = { $count ->
    [one] { $count } thing
   *[other] { $count } things
}
editor-height = Height
editor-width = Width
editor-length = Length
editor-back = Back
editor-banking = Banking
editor-radius = Radius
editor-corner = Rounding
editor-flat = Flat top
editor-number = Number
editor-layers = Layers
editor-surface = Surface
editor-barriers = Barriers
editor-both-sides = Barriers, both
editor-left = Left side
editor-right = Right side
editor-tunnel = Tunnel
editor-pillars = On pillars
editor-short-cuts = Any way is fair
editor-copy = Copy
editor-paste = Paste
editor-delete = Delete
editor-turn = Turn
editor-mirror = Mirror
editor-name = Name
editor-kind = Kind
editor-landscape = Landscape
editor-kerbs = Kerbs
editor-hills = Hills
editor-flood = Water level
editor-water = Height
editor-racing-line = Racing line
editor-reverse = Reverse
editor-reseed = Shuffle the hills and trees

## What a track is built from

editor-surface-name = { $surface ->
    [gravel] Gravel
    [dirt] Dirt
    [sand] Sand
    [snow] Snow
    [grass] Grass
   *[asphalt] Asphalt
}
editor-barrier-name = { $barrier ->
    [rail] Rail
    [wall] Wall
    [tyres] Tyres
    [auto] Mixed
   *[none] None
}
editor-prop-name = { $prop ->
    [bale] Bale
    [barrel] Barrel
    [crate] Crate
    [board] Board
   *[cone] Cone
}
editor-scenery-group = { $group ->
    [plants] Plants
    [stone] Stone
    [country] Country
    [city] City
   *[race] Race
}
editor-scenery-name = { $kind ->
    [oak] Oak
    [birch] Birch
    [poplar] Poplar
    [fir] Fir
    [snowy_fir] Snowy fir
    [stone_pine] Stone pine
    [palm] Palm
    [bush] Bush
    [cactus] Cactus
    [grass] Grass
    [flowers] Flowers
    [rock] Rock
    [snowy_rock] Snowy rock
    [butte] Butte
    [hay_bale] Hay bale
    [log_pile] Log pile
    [cottage] Cottage
    [barn] Barn
    [villa] Villa
    [chalet] Chalet
    [cabin] Cabin
    [water_tower] Water tower
    [sailboat] Sailboat
    [balloon] Balloon
    [windmill] Windmill
    [lighthouse] Lighthouse
    [chapel] Chapel
    [castle] Castle
    [stone_arch] Stone arch
    [grandstand] Grandstand
    [garage] Garage
    [control_tower] Control tower
    [spectators] Spectators
    [tent] Tent
    [camper] Camper
    [marshal_post] Marshal post
    [flag] Flag
    [lamp_post] Lamp post
    [crowd] Crowd
    [floodlight] Floodlight
    [container] Container
    [townhouse] Townhouse
    [offices] Offices
    [tower] Tower
    [big_wheel] Big wheel
    [ruin] Ruin
   *[pyramid] Pyramid
}
