//! Every sign beside a track, painted onto one texture.

mod lettering;

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec2};
use hairpin_render::{Material, MeshData, Picture, Rgb, Vertex};
use lettering::{Face, Figure};

const SIDE: u32 = 1024;
/// Texels of a banner, and of a square board.
const BANNER: Vec2 = vec2(512.0, 96.0);
const BOARD: Vec2 = vec2(128.0, 128.0);
/// Texels left out round each sign, so that its neighbours do not bleed in.
const GUTTER: f32 = 5.0;

/// How many times as wide as high a banner is.
pub(super) const BANNER_ASPECT: f32 = BANNER.x / BANNER.y;

type Ink = [u8; 3];
const CREAM: Ink = [240, 234, 218];
const NIGHT: Ink = [28, 33, 44];
const RED: Ink = [200, 52, 40];
const YELLOW: Ink = [240, 190, 56];
const MEDALS: [Ink; 3] = [YELLOW, [205, 212, 224], [206, 138, 82]];

#[derive(Clone, Copy)]
enum Emblem {
    Disc,
    Diamond,
    Slashes,
    Bolt,
}

struct Sponsor {
    name: &'static str,
    face: Face,
    emblem: Emblem,
    /// The background, the letters and the emblem.
    inks: [Ink; 3],
}

/// All invented.
const SPONSORS: [Sponsor; 9] = [
    Sponsor { name: "OKTAVO", face: Face::Italic, emblem: Emblem::Disc, inks: [RED, CREAM, YELLOW] },
    Sponsor { name: "GRIPWORTH", face: Face::Italic, emblem: Emblem::Slashes, inks: [YELLOW, NIGHT, RED] },
    Sponsor {
        name: "Nuvolair",
        face: Face::Upright,
        emblem: Emblem::Diamond,
        inks: [[44, 92, 156], CREAM, [150, 204, 232]],
    },
    Sponsor {
        name: "TEMPORIX",
        face: Face::Upright,
        emblem: Emblem::Disc,
        inks: [CREAM, [30, 84, 66], [196, 150, 60]],
    },
    Sponsor { name: "VOLTBADGER", face: Face::Italic, emblem: Emblem::Bolt, inks: [NIGHT, CREAM, YELLOW] },
    Sponsor {
        name: "fizzberry",
        face: Face::Italic,
        emblem: Emblem::Disc,
        inks: [[150, 50, 98], CREAM, [244, 160, 150]],
    },
    Sponsor {
        name: "CAMBERLINE",
        face: Face::Upright,
        emblem: Emblem::Slashes,
        inks: [[34, 122, 118], CREAM, CREAM],
    },
    Sponsor {
        name: "Moka Nove",
        face: Face::Upright,
        emblem: Emblem::Diamond,
        inks: [[226, 122, 48], NIGHT, CREAM],
    },
    Sponsor { name: "HAIRPIN", face: Face::Italic, emblem: Emblem::Slashes, inks: [CREAM, NIGHT, RED] },
];

/// The metres before a corner at which boards stand.
pub(super) const BRAKING_DISTANCES: [u32; 3] = [50, 100, 150];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sign {
    /// Any number picks one.
    Sponsor(usize),
    TrackName,
    Chequers,
    Finish,
    /// An index into [`BRAKING_DISTANCES`].
    Braking(usize),
    ChevronLeft,
    ChevronRight,
    /// Warns of a gap in the road.
    Jump,
    /// The back of any square board.
    Back,
    /// On a step of the podium: 1, 2 or 3.
    Place(usize),
}

impl Sign {
    /// Its top left corner and its size, in texels. Banners fill the texture from the top, two abreast,
    /// and boards from the bottom, eight abreast.
    fn place(self) -> (Vec2, Vec2) {
        let banner = |slot: usize| (vec2((slot % 2) as f32, (slot / 2) as f32) * BANNER, BANNER);
        let board = |slot: usize| (vec2((slot % 8) as f32, 7.0 - (slot / 8) as f32) * BOARD, BOARD);
        match self {
            Self::Sponsor(index) => banner(index % SPONSORS.len()),
            Self::TrackName => banner(SPONSORS.len()),
            Self::Chequers => banner(SPONSORS.len() + 1),
            Self::Finish => banner(SPONSORS.len() + 2),
            Self::Jump => board(2 + BRAKING_DISTANCES.len()),
            Self::Back => board(3 + BRAKING_DISTANCES.len()),
            Self::Place(place) => board(7 + place.clamp(1, MEDALS.len())),
            Self::ChevronLeft => board(0),
            Self::ChevronRight => board(1),
            Self::Braking(index) => board(2 + index),
        }
    }

    /// Adds it as a face with these corners: bottom left, bottom right, top right, top left.
    pub(super) fn add(self, mesh: &mut MeshData, corners: [Vec3; 4]) {
        self.add_part(mesh, corners, [0.0, 1.0]);
    }

    /// Adds only the part between two fractions of its width, so that it can bend along a wall.
    pub(super) fn add_part(self, mesh: &mut MeshData, corners: [Vec3; 4], [left, right]: [f32; 2]) {
        let (origin, size) = self.place();
        let normal = (corners[1] - corners[0]).cross(corners[3] - corners[0]).normalize_or(Vec3::Y);
        let places = [vec2(left, 1.0), vec2(right, 1.0), vec2(right, 0.0), vec2(left, 0.0)];
        mesh.face(&[0, 1, 2, 3].map(|corner| Vertex {
            uv: (origin + GUTTER + places[corner] * (size - GUTTER * 2.0)) / SIDE as f32,
            ..Vertex::new(corners[corner], normal, Material::Print.of(Rgb::grey(0.9)))
        }));
    }
}

/// One sign's part of the texture. Places are in heights of the sign, from its top left corner.
struct SignPainter<'a> {
    picture: &'a mut Picture,
    origin: Vec2,
    size: Vec2,
}

impl<'a> SignPainter<'a> {
    fn new(picture: &'a mut Picture, sign: Sign, [red, green, blue]: Ink) -> Self {
        let (origin, size) = sign.place();
        let row = [red, green, blue, u8::MAX].repeat(size.x as usize);
        for y in origin.y as usize..(origin.y + size.y) as usize {
            picture.rgba[(y * SIDE as usize + origin.x as usize) * 4..][..row.len()].copy_from_slice(&row);
        }
        Self { picture, origin, size }
    }

    fn shape(&mut self, corners: impl IntoIterator<Item = (f32, f32)>, ink: Ink) {
        let corners = corners.into_iter().map(|corner| self.origin + Vec2::from(corner) * self.size.y);
        Figure::polygon(corners).paint(self.picture, ink);
    }

    /// Words centred between two places across.
    fn words(&mut self, text: &str, face: Face, [left, right]: [f32; 2], ink: Ink) {
        let centre = self.origin + vec2((left + right) / 2.0, 0.5) * self.size.y;
        Figure::words(text, face, centre, vec2(right - left, 0.52) * self.size.y).paint(self.picture, ink);
    }

    fn rectangle(&mut self, [left, right]: [f32; 2], [top, bottom]: [f32; 2], ink: Ink) {
        self.shape([(left, top), (right, top), (right, bottom), (left, bottom)], ink);
    }

    fn emblem(&mut self, emblem: Emblem, ink: Ink) {
        let regular = |corners: usize, radius: f32| {
            let angles = (0..corners).map(move |corner| TAU * corner as f32 / corners as f32);
            angles.map(move |angle| (0.62 + radius * angle.cos(), 0.5 + radius * angle.sin()))
        };
        match emblem {
            Emblem::Disc => self.shape(regular(24, 0.28), ink),
            Emblem::Diamond => self.shape(regular(4, 0.34), ink),
            Emblem::Bolt => self.shape(
                [(0.76, 0.12), (0.36, 0.56), (0.58, 0.56), (0.48, 0.88), (0.9, 0.42), (0.66, 0.42)],
                ink,
            ),
            Emblem::Slashes => {
                for x in [0.22, 0.45, 0.68] {
                    self.shape([(x, 0.76), (x + 0.15, 0.76), (x + 0.3, 0.24), (x + 0.15, 0.24)], ink);
                }
            }
        }
    }
}

/// Paints all the signs.
pub(super) fn texture(track_name: &str) -> Picture {
    let mut picture = Picture { width: SIDE, height: SIDE, rgba: vec![128; (SIDE * SIDE * 4) as usize] };
    for (index, sponsor) in SPONSORS.iter().enumerate() {
        let [background, letters, emblem] = sponsor.inks;
        let mut painter = SignPainter::new(&mut picture, Sign::Sponsor(index), background);
        painter.emblem(sponsor.emblem, emblem);
        painter.words(sponsor.name, sponsor.face, [1.12, BANNER_ASPECT - 0.3], letters);
    }
    let name = track_name.to_uppercase();
    SignPainter::new(&mut picture, Sign::TrackName, NIGHT).words(
        &name,
        Face::Italic,
        [0.3, BANNER_ASPECT - 0.3],
        CREAM,
    );
    // A flag at each end says it in every language.
    let mut painter = SignPainter::new(&mut picture, Sign::Finish, RED);
    painter.words(&name, Face::Italic, [1.1, BANNER_ASPECT - 1.1], CREAM);
    for (left, square) in
        [0.2, BANNER_ASPECT - 0.92].into_iter().flat_map(|left| (0..9).map(move |square| (left, square)))
    {
        let corner = |(x, y): (usize, usize)| {
            (left + (square % 3 + x) as f32 * 0.24, 0.14 + (square / 3 + y) as f32 * 0.24)
        };
        painter.shape([(0, 0), (1, 0), (1, 1), (0, 1)].map(corner), [CREAM, NIGHT][square % 2]);
    }

    const SQUARE: f32 = 1.0 / 3.0;
    let mut painter = SignPainter::new(&mut picture, Sign::Chequers, CREAM);
    for (column, row) in (0..16).flat_map(|column| (0..3).map(move |row| (column, row))) {
        if (column + row) % 2 == 0 {
            let corners = [(0, 0), (1, 0), (1, 1), (0, 1)];
            painter.shape(
                corners.map(|(x, y)| ((column + x) as f32 * SQUARE, (row + y) as f32 * SQUARE)),
                NIGHT,
            );
        }
    }

    let chevron = [(0.2, 0.12), (0.48, 0.12), (0.84, 0.5), (0.48, 0.88), (0.2, 0.88), (0.56, 0.5)];
    SignPainter::new(&mut picture, Sign::ChevronRight, RED).shape(chevron, CREAM);
    SignPainter::new(&mut picture, Sign::ChevronLeft, RED).shape(chevron.map(|(x, y)| (1.0 - x, y)), CREAM);
    let mut painter = SignPainter::new(&mut picture, Sign::Jump, YELLOW);
    painter.shape([(0.08, 0.86), (0.38, 0.86), (0.38, 0.6), (0.08, 0.76)], NIGHT);
    painter.shape([(0.62, 0.86), (0.92, 0.86), (0.92, 0.76), (0.62, 0.6)], NIGHT);
    let flight = |step: u8, radius: f32| {
        let angle = 2.6 - 0.23 * f32::from(step);
        (0.5 + radius * angle.cos(), 0.66 - radius * angle.sin())
    };
    painter
        .shape((0..8).map(|step| flight(step, 0.46)).chain((0..8).rev().map(|step| flight(step, 0.34))), RED);
    painter.shape([flight(7, 0.54), (0.9, 0.52), flight(7, 0.26)], RED);
    for (index, metres) in BRAKING_DISTANCES.iter().enumerate() {
        let mut painter = SignPainter::new(&mut picture, Sign::Braking(index), CREAM);
        painter.shape([(0.0, 0.0), (1.0, 0.0), (1.0, 0.17), (0.0, 0.17)], RED);
        painter.words(&metres.to_string(), Face::Upright, [0.09, 0.91], NIGHT);
    }
    paint_back(&mut picture);
    for (place, medal) in (1..).zip(MEDALS) {
        let mut painter = SignPainter::new(&mut picture, Sign::Place(place), medal);
        painter.rectangle([0.11, 0.89], [0.11, 0.89], NIGHT);
        painter.words(&place.to_string(), Face::Italic, [0.1, 0.9], medal);
    }
    picture
}

/// A sheet of steel in a red frame, with two rails, a brace, their bolts and a label.
fn paint_back(picture: &mut Picture) {
    const RAIL: Ink = [176, 182, 188];
    const SHADE: Ink = [62, 68, 76];
    let mut painter = SignPainter::new(picture, Sign::Back, RED);
    painter.rectangle([0.1, 0.9], [0.1, 0.9], [112, 120, 128]);
    for (drop, ink) in [(0.035, SHADE), (0.0, RAIL)] {
        painter
            .shape([(0.14, 0.7), (0.76, 0.28), (0.86, 0.28), (0.24, 0.7)].map(|(x, y)| (x, y + drop)), ink);
        [0.2, 0.7].into_iter().for_each(|y| painter.rectangle([0.1, 0.9], [y + drop, y + drop + 0.09], ink));
    }
    for (x, y) in [(0.18, 0.225), (0.78, 0.225), (0.18, 0.725), (0.78, 0.725)] {
        painter.rectangle([x, x + 0.04], [y, y + 0.04], NIGHT);
    }
    painter.rectangle([0.62, 0.84], [0.54, 0.64], YELLOW);
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many texels of the track's banner are nearer to the letters' colour than the background's.
    fn lettered(name: &str) -> usize {
        let (picture, (origin, size)) = (texture(name), Sign::TrackName.place());
        let rows = picture.rgba.chunks(SIDE as usize * 4).skip(origin.y as usize).take(size.y as usize);
        let texels = rows.flat_map(|row| row.chunks(4).skip(origin.x as usize).take(size.x as usize));
        texels.filter(|texel| texel[0] > 128).count()
    }

    #[test]
    fn any_track_name_is_lettered_or_left_blank() {
        assert!(lettered("Côte d'Or Ралли") > 1500);
        assert_eq!(lettered(""), 0);
        assert_eq!(lettered("鈴鹿\u{0}"), 0);
        assert!(lettered(&"W".repeat(300)) < 1500);
    }
}
