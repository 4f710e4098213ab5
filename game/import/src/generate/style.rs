//! The families of track. Each has the sizes, corners, surfaces and landscapes that suit one another.

use hairpin_content::Landscape::{self, Canyon, City, Coast, Desert, Forest, Meadow, Snow};
use hairpin_content::{BarrierChoice, BarrierKind, Surface};

use super::dice::{Dice, Span};

/// The first rough shape.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Form {
    Ring,
    /// A ring with square corners.
    Blocks,
    Eight,
    Oval,
    /// A sprint that goes where the land lets it.
    Winding,
    /// A sprint up or down a mountainside.
    Switchbacks,
    /// A sprint with square corners.
    Streets,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Paving {
    Asphalt,
    /// The landscape's loose surface.
    Loose,
    /// Asphalt round the start, and loose elsewhere.
    Mixed,
}

#[derive(Debug)]
pub(super) struct Style {
    /// For the description.
    pub(super) noun: &'static str,
    /// A name ends in one of these.
    pub(super) titles: &'static [&'static str],
    pub(super) form: Form,
    /// Its share of the tracks, beside the others that suit a landscape.
    pub(super) weight: f64,
    pub(super) landscapes: &'static [Landscape],
    pub(super) paving: Paving,
    pub(super) barrier: BarrierChoice,
    // These are in metres.
    pub(super) length: Span,
    pub(super) width: Span,
    pub(super) run_off: Span,
    /// The most of the start's straight that is kept free of bends.
    pub(super) main_straight: f64,
    /// From the lowest place to the highest.
    pub(super) relief: Span,
    /// Of its corners and what lies between them, beside those of a grand prix circuit.
    pub(super) scale: f64,
    /// The share of a circuit's length that comes from folding its first shape.
    pub(super) folding: Span,
    /// How often a corner is slow, medium and a sweeper.
    pub(super) corners: [f64; 3],
    /// The share of its straights that are bent.
    pub(super) bending: f64,
    /// How many corners are made as long and fast as they have room for.
    pub(super) sweepers: [usize; 2],
    pub(super) esses: [usize; 2],
    pub(super) chicanes: [usize; 2],
    pub(super) jumps: [usize; 2],
    pub(super) gaps: [usize; 2],
    /// The chance of one.
    pub(super) tunnel: f64,
    /// The most, in degrees.
    pub(super) banking: Span,
}

const OPEN: BarrierChoice = BarrierChoice::Is(BarrierKind::Open);
const WALL: BarrierChoice = BarrierChoice::Is(BarrierKind::Concrete);
/// Those that a seed chooses from. One that the game gains is not added, since every seed's track would change.
pub(super) const LANDSCAPES: [Landscape; 7] = [Meadow, Coast, Forest, Canyon, Snow, Desert, City];
const COUNTRY: &[Landscape] = &[Meadow, Coast, Forest, Canyon, Snow, Desert];

const GRAND_PRIX: Style = Style {
    noun: "grand prix circuit",
    titles: &["Ring", "Raceway", "Circuit", "Autodrome", "International"],
    form: Form::Ring,
    weight: 5.0,
    landscapes: &[Meadow, Coast, Forest, Desert],
    paving: Paving::Asphalt,
    barrier: BarrierChoice::Auto,
    length: [3000.0, 5200.0],
    width: [12.0, 15.0],
    run_off: [5.0, 8.0],
    main_straight: 800.0,
    relief: [5.0, 40.0],
    scale: 1.0,
    folding: [0.15, 0.45],
    corners: [4.0, 4.0, 2.0],
    bending: 0.35,
    sweepers: [1, 3],
    esses: [0, 1],
    chicanes: [0, 2],
    jumps: [0, 0],
    gaps: [0, 0],
    tunnel: 0.06,
    banking: [2.0, 9.0],
};

const CLUB: Style = Style {
    noun: "club circuit",
    titles: &["Park", "Circuit", "Raceway", "Motor Park"],
    weight: 4.0,
    landscapes: COUNTRY,
    length: [1500.0, 2700.0],
    width: [10.0, 13.0],
    run_off: [4.0, 6.0],
    relief: [4.0, 28.0],
    scale: 0.65,
    esses: [0, 1],
    chicanes: [0, 1],
    ..GRAND_PRIX
};

const STREET: Style = Style {
    noun: "street circuit",
    titles: &["Streets", "Street Circuit", "Grand Prix"],
    form: Form::Blocks,
    weight: 12.0,
    landscapes: &[City],
    barrier: WALL,
    length: [1800.0, 3600.0],
    width: [10.0, 13.0],
    run_off: [1.0, 2.0],
    relief: [0.0, 20.0],
    scale: 0.7,
    folding: [0.08, 0.3],
    corners: [8.0, 2.0, 0.7],
    bending: 0.2,
    sweepers: [0, 1],
    esses: [0, 0],
    tunnel: 0.5,
    banking: [0.0, 0.0],
    ..GRAND_PRIX
};

const OVAL: Style = Style {
    noun: "banked oval",
    titles: &["Speedway", "Bowl", "Oval"],
    form: Form::Oval,
    weight: 1.1,
    landscapes: &[Meadow, Coast, Canyon, Desert, City],
    barrier: WALL,
    length: [1200.0, 3200.0],
    width: [16.0, 20.0],
    run_off: [3.0, 5.0],
    relief: [0.0, 0.0],
    esses: [0, 0],
    chicanes: [0, 0],
    tunnel: 0.0,
    banking: [9.0, 24.0],
    ..GRAND_PRIX
};

const RALLYCROSS: Style = Style {
    noun: "rallycross track",
    titles: &["Rallycross", "Scramble", "Cross"],
    weight: 3.0,
    paving: Paving::Mixed,
    barrier: OPEN,
    length: [1100.0, 1900.0],
    width: [11.0, 14.0],
    run_off: [2.5, 4.0],
    relief: [5.0, 18.0],
    scale: 0.5,
    chicanes: [0, 0],
    jumps: [1, 2],
    tunnel: 0.0,
    banking: [4.0, 9.0],
    ..CLUB
};

const MOUNTAIN: Style = Style {
    noun: "long road course",
    titles: &["Loop", "Road Course", "Tour", "Trophy"],
    weight: 2.0,
    landscapes: &[Coast, Forest, Canyon, Snow],
    barrier: BarrierChoice::Is(BarrierKind::GuardRail),
    length: [4200.0, 6500.0],
    width: [9.0, 11.0],
    run_off: [2.5, 4.0],
    main_straight: 450.0,
    relief: [50.0, 120.0],
    scale: 0.9,
    folding: [0.15, 0.35],
    bending: 0.8,
    esses: [1, 2],
    chicanes: [0, 1],
    jumps: [0, 1],
    tunnel: 0.4,
    ..GRAND_PRIX
};

const CIRCUITS: &[Style] = &[
    GRAND_PRIX,
    CLUB,
    STREET,
    OVAL,
    RALLYCROSS,
    MOUNTAIN,
    Style {
        noun: "dirt oval",
        titles: &["Dirt Oval", "Fairground", "Bullring"],
        weight: 0.5,
        landscapes: &[Meadow, Canyon, Desert],
        paving: Paving::Loose,
        length: [700.0, 1200.0],
        banking: [5.0, 11.0],
        ..OVAL
    },
    Style {
        noun: "figure of eight",
        titles: &["Crossover", "Eight", "Flyover", "Knot"],
        form: Form::Eight,
        weight: 1.7,
        length: [2000.0, 4200.0],
        scale: 0.75,
        folding: [0.05, 0.3],
        ..CLUB
    },
    Style {
        noun: "kart track",
        titles: &["Kartway", "Kart Club", "Karting"],
        weight: 1.8,
        landscapes: &[Meadow, Coast, Forest, Desert, City],
        barrier: BarrierChoice::Is(BarrierKind::TyreWall),
        length: [900.0, 1400.0],
        width: [8.0, 9.0],
        run_off: [2.0, 3.0],
        relief: [0.0, 5.0],
        scale: 0.33,
        folding: [0.35, 0.5],
        bending: 0.25,
        tunnel: 0.0,
        banking: [0.0, 5.0],
        ..CLUB
    },
    Style {
        noun: "stunt track",
        titles: &["Leap", "Stunt Park", "Flight"],
        weight: 1.5,
        landscapes: &[Canyon, Desert],
        length: [2400.0, 3400.0],
        width: [14.0, 16.0],
        scale: 0.9,
        folding: [0.05, 0.25],
        corners: [0.0, 3.0, 2.0],
        bending: 0.2,
        chicanes: [0, 0],
        jumps: [0, 1],
        gaps: [1, 2],
        tunnel: 0.5,
        banking: [12.0, 18.0],
        ..CLUB
    },
];

const STAGE: Style = Style {
    noun: "rally stage",
    titles: &["Stage", "Trail", "Rally"],
    form: Form::Winding,
    weight: 5.0,
    landscapes: &[Meadow, Forest, Canyon, Snow],
    paving: Paving::Loose,
    barrier: OPEN,
    length: [2200.0, 4600.0],
    width: [8.0, 10.0],
    run_off: [1.5, 3.0],
    relief: [20.0, 60.0],
    scale: 0.6,
    corners: [2.0, 5.0, 3.0],
    bending: 0.5,
    esses: [0, 2],
    chicanes: [0, 0],
    jumps: [0, 3],
    tunnel: 0.0,
    banking: [2.0, 5.0],
    ..GRAND_PRIX
};

const SPRINTS: &[Style] = &[
    STAGE,
    Style {
        noun: "mountain road",
        titles: &["Pass", "Serpentine", "Mountain Road"],
        form: Form::Switchbacks,
        weight: 4.0,
        landscapes: &[Coast, Forest, Canyon, Snow],
        paving: Paving::Asphalt,
        width: [9.0, 10.0],
        run_off: [2.0, 3.0],
        relief: [0.0, 12.0],
        bending: 0.25,
        sweepers: [0, 0],
        esses: [0, 1],
        jumps: [0, 0],
        tunnel: 0.45,
        banking: [3.0, 6.0],
        ..STAGE
    },
    Style {
        noun: "fast open road",
        titles: &["Run", "Highway", "Road", "Dash"],
        weight: 2.5,
        landscapes: &[Meadow, Coast, Forest, Canyon, Desert],
        paving: Paving::Asphalt,
        length: [3500.0, 6500.0],
        width: [10.0, 13.0],
        run_off: [3.0, 5.0],
        scale: 1.25,
        corners: [1.0, 3.0, 6.0],
        esses: [0, 2],
        chicanes: [0, 1],
        jumps: [0, 0],
        tunnel: 0.5,
        banking: [3.0, 8.0],
        ..STAGE
    },
    Style {
        noun: "desert raid",
        titles: &["Raid", "Crossing", "Trek"],
        landscapes: &[Desert],
        width: [13.0, 17.0],
        run_off: [4.0, 7.0],
        relief: [12.0, 35.0],
        scale: 1.0,
        esses: [0, 2],
        jumps: [2, 4],
        ..STAGE
    },
    Style {
        noun: "street race",
        titles: &["Sprint", "Getaway", "Dash"],
        form: Form::Streets,
        length: [1800.0, 3600.0],
        ..STREET
    },
];

impl Style {
    pub(super) fn pick(dice: &mut Dice, is_circuit: bool, landscape: Landscape) -> &'static Self {
        let styles = if is_circuit { CIRCUITS } else { SPRINTS };
        let weight = |style: &Self| if style.landscapes.contains(&landscape) { style.weight } else { 0.0 };
        &styles[dice.weighted(styles.iter().map(weight)).unwrap_or(0)]
    }
}

/// The surfaces that an unpaved road has there.
pub(super) fn loose_surfaces(landscape: Landscape) -> &'static [Surface] {
    match landscape {
        Meadow | Coast | Forest | Canyon | Desert | City => &[Surface::Dirt, Surface::Gravel],
        Snow => &[Surface::Snow, Surface::Gravel],
    }
}

/// A style, with the sizes that one track takes from its ranges.
pub(super) struct Design {
    pub(super) style: &'static Style,
    pub(super) landscape: Landscape,
    pub(super) length: f64,
    pub(super) width: f64,
    pub(super) run_off: f64,
}

impl Design {
    pub(super) fn new(dice: &mut Dice, style: &'static Style, landscape: Landscape) -> Self {
        let (length, width) = (dice.within(style.length), dice.within(style.width).round());
        Self { style, landscape, length, width, run_off: (2.0 * dice.within(style.run_off)).round() / 2.0 }
    }

    /// Two stretches stay this far apart, centre to centre.
    pub(super) fn clearance(&self) -> f64 {
        self.width + 2.0 * self.run_off + 4.0 + 6.0 * self.style.scale
    }

    pub(super) fn tightest_radius(&self) -> f64 {
        (self.width / 2.0 + 6.0 + 5.0 * self.style.scale).ceil()
    }

    /// A distance in this style's scale, from a span that would suit a grand prix circuit.
    pub(super) fn scaled(&self, dice: &mut Dice, span: Span) -> f64 {
        dice.within(span) * self.style.scale
    }

    /// A slow one, a medium one or a sweeper's.
    pub(super) fn any_radius(&self, dice: &mut Dice) -> f64 {
        const RADII: [Span; 3] = [[18.0, 34.0], [42.0, 90.0], [110.0, 260.0]];
        let class = dice.weighted(self.style.corners).unwrap_or(0);
        self.scaled(dice, RADII[class])
    }
}
