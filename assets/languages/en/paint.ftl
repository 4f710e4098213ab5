## The paint shop

paint-shop = Paint shop
paint-main-colour = Main colour
paint-second-colour = Second colour
paint-second-automatic = Second colour: chosen for you
paint-pattern = Pattern
paint-rims = Rims
paint-rim-colour = Rim colour
paint-number = Number
# The race number is left to the game.
paint-any-number = Any
paint-number-is = { $number }
paint-number-taken = Number { $wanted } is taken, so you have { $given }.
paint-hint = Your paint goes on every car that you drive.
# Which car stands on the stage.
paint-try-on = Try it on
paint-surprise = Surprise me
paint-reset = Reset

pattern-classic = Classic
pattern-plain = Plain
pattern-stripe = Stripe
pattern-offset = Offset
pattern-pinstripes = Pinstripes
pattern-flanks = Flanks
pattern-halves = Halves
pattern-quarters = Quarters
pattern-wedge = Wedge
pattern-sash = Sash
pattern-chevrons = Chevrons
pattern-hoops = Hoops
pattern-rays = Rays
pattern-flames = Flames
pattern-chequers = Chequers
pattern-tiger = Tiger
# A bolt of lightning.
pattern-bolt = Lightning
pattern-diamonds = Diamonds
pattern-teeth = Teeth
pattern-stars = Stars
# Wedges at all angles, like a ship's dazzle camouflage.
pattern-dazzle = Dazzle
# Crossing lines, not the starting grid.
pattern-grid = Grid

rims-standard = Standard
rims-star = Star
rims-split = Split
rims-mesh = Mesh
rims-wire = Wire
rims-turbine = Turbine
rims-blades = Blades
rims-disc = Disc

rim-colour-standard = Standard
rim-colour-silver = Silver
rim-colour-black = Black
rim-colour-white = White
rim-colour-gold = Gold
rim-colour-bronze = Bronze
rim-colour-main = Main colour
rim-colour-second = Second colour
