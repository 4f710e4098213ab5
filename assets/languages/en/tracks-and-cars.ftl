### The built-in tracks and cars, by their ids. $written is what the file says, which is all there is for a player's own.

track-name = { $id ->
    [lighthouse] Lighthouse Point
    [orchard] Orchard Park
    [quarry] Red Quarry
    [speedbowl] Mesa Speedbowl
    [summit] Col du Loup
    [test] Test Oval
    [viaduct] Viaduct Woods
   *[other] { $written }
}
track-description = { $id ->
    [lighthouse] Fast sweeps up the cliffs to a hairpin on the headland, then a dive back to the harbour.
    [orchard] Wide, flowing and forgiving, over a gentle hill. The place to start.
    [quarry] Loose gravel, linked bends and a big jump. Bring the rally car.
    [speedbowl] Steep banking and long straights in the desert. Stay in the slipstream and pass on the brakes.
    [summit] Four hairpins up the mountain, snow at the summit, and a long plunge home.
    [test] Two banked turns and nothing else.
    [viaduct] A figure of eight through the forest: under the bridge, up the long spiral, and back over it.
   *[other] { $written }
}
car-name = { $id ->
    [formula] Swift FX
    [gt] Condor GT
    [rally] Stoat RX
    [roadster] Wren
   *[other] { $written }
}
car-description = { $id ->
    [formula] A single-seater with wings. The faster you go, the harder it grips.
    [gt] A rear-drive V8. Brake early, straighten the wheel, then let it fly.
    [rally] Four-wheel drive on long springs. It corners sideways and loves gravel.
    [roadster] A light roadster. Nimble and forgiving: carry your speed through the corners.
   *[other] { $written }
}
