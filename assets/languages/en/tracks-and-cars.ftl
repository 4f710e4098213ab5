### The built-in tracks and cars, by their ids. $written is what the file says, which is all there is for a player's own.

track-name = { $id ->
    [bigair] Leap of Faith
    [bowl] Dust Bowl
    [docks] The Docks
    [dunes] Three Ways
    [farm] Harvest Run
    [harbour] Harbour Streets
    [hillclimb] Eagle Pass
    [kartway] Seagull Kartway
    [lighthouse] Lighthouse Point
    [orchard] Orchard Park
    [pinewood] Pinewood Stage
    [quarry] Red Quarry
    [skyway] Skyway
    [speedbowl] Mesa Speedbowl
    [stadium] The Stadium
    [summit] Col du Loup
    [test] Test Oval
    [viaduct] Viaduct Woods
   *[other] { $written }
}
track-description = { $id ->
    [bigair] A stunt track of three gaps over the canyon, each wider than the last. Hit the pads, and fly straight.
    [bowl] An arena: a banked dirt bowl with a hump in the middle, where everyone meets.
    [docks] An arena: a freight yard with ramps, crates, and corners to hide behind.
    [dunes] A desert crossing. Follow the road, take the old track, or go straight over the dunes.
    [farm] Half lane and half field, with no fences and a great deal of hay to hit.
    [harbour] A street circuit with walls on both sides, square corners and a tunnel. No room for error.
    [hillclimb] A hill climb: seven hairpins, a tunnel, and 240 m up to the summit.
    [kartway] A kart track: corner after corner for 800 m, lined with tyres. Any car fits, but only just.
    [lighthouse] Fast sweeps up the cliffs to a hairpin on the headland, then a dive back to the harbour.
    [orchard] Wide, flowing and forgiving, over a gentle hill. The place to start.
    [pinewood] A narrow dirt road between the trees, with blind crests and a ford. Listen to the notes.
    [quarry] Loose gravel, linked bends and a big jump. Bring the rally car.
    [skyway] A stunt track over the sea: two full loops and two wall rides. Keep your foot down.
    [speedbowl] Steep banking and long straights in the desert. Stay in the slipstream and pass on the brakes.
    [stadium] An arena: a level pitch with a wall all round, and nothing in the way.
    [summit] Four hairpins up the mountain, snow at the summit, and a long plunge home.
    [test] Two banked turns and nothing else.
    [viaduct] A figure of eight through the forest: under the bridge, up the long spiral, and back over it.
   *[other] { $written }
}
car-name = { $id ->
    [formula] Swift FX
    [gt] Condor GT
    [hatchback] Terrier S
    [kart] Gnat K1
    [muscle] Bison 440
    [pickup] Ibex XT
    [rally] Stoat RX
    [roadster] Wren
   *[other] { $written }
}
car-description = { $id ->
    [formula] A single-seater with wings. The faster you go, the harder it grips.
    [gt] A rear-drive V8. Brake early, straighten the wheel, then let it fly.
    [hatchback] A front-drive hatchback. Lift to tuck the nose in, and floor it to pull straight.
    [kart] A kart. It darts wherever you point it, but is slow on the straights.
    [muscle] All torque and no brakes. Slow down early, then ride out a long, lazy slide.
    [pickup] A pickup on long, soft springs. It leans in corners, and lands any jump.
    [rally] Four-wheel drive on long springs. It corners sideways and loves gravel.
    [roadster] A light roadster. Nimble and forgiving: carry your speed through the corners.
   *[other] { $written }
}
