//! Who at this window drives with what.

use hairpin_room::Seat;

use super::{Controls, KeySet, PadId, Source};

/// What a person can be given. Two who have the keyboard get a half each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holding {
    Keyboard,
    Pad(PadId),
}

const MOST_AT_THE_KEYBOARD: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Seating {
    /// By [`Seat`]. Never empty.
    held: Vec<Holding>,
    /// The pads that were plugged in when last looked.
    known: Vec<PadId>,
}

impl Default for Seating {
    fn default() -> Self {
        Self { held: vec![Holding::Keyboard], known: Vec::new() }
    }
}

impl Seating {
    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all().take(self.held.len())
    }

    pub fn is_split(&self) -> bool {
        self.held.len() > 1
    }

    pub fn holding(&self, seat: Seat) -> Option<Holding> {
        self.held.get(seat.index()).copied()
    }

    pub fn seat_of(&self, pad: PadId) -> Option<Seat> {
        self.seats().find(|&seat| self.holding(seat) == Some(Holding::Pad(pad)))
    }

    /// What a seat drives with. Someone alone has every device, whichever they were given.
    pub fn source(&self, seat: Seat) -> Option<Source> {
        let own = self.source_with(seat, self.holding(seat)?);
        Some(if self.is_split() { own } else { Source::Everything })
    }

    /// What a seat would have of a device.
    pub fn source_with(&self, seat: Seat, holding: Holding) -> Source {
        let other =
            self.seats().find(|&other| other != seat && self.holding(other) == Some(Holding::Keyboard));
        match (holding, other) {
            (Holding::Pad(id), _) => Source::Pad(id),
            (Holding::Keyboard, None) => Source::Keys(KeySet::Whole),
            (Holding::Keyboard, Some(other)) if seat < other => Source::Keys(KeySet::Left),
            (Holding::Keyboard, Some(_)) => Source::Keys(KeySet::Right),
        }
    }

    pub fn is_unplugged(&self, seat: Seat, controls: &Controls) -> bool {
        matches!(self.holding(seat), Some(Holding::Pad(id)) if controls.model(id).is_none())
    }

    /// What nobody has, the pads first.
    pub fn free(&self, controls: &Controls) -> Vec<Holding> {
        let pads = controls
            .pads()
            .filter(|(id, model)| self.seat_of(*id).is_none() && controls.bindings.can_steer(model));
        let typists = self.held.iter().filter(|&&held| held == Holding::Keyboard).count();
        let keyboard = (typists < MOST_AT_THE_KEYBOARD).then_some(Holding::Keyboard);
        pads.map(|(id, _)| Holding::Pad(id)).chain(keyboard).collect()
    }

    /// Someone alone is given the device that is in their hands, before anyone joins them.
    pub fn seat_the_first(&mut self, controls: &Controls) {
        if !self.is_split() {
            self.held = vec![controls.pad_in_hand().map_or(Holding::Keyboard, Holding::Pad)];
        }
    }

    /// Returns the seat that has got it: one whose own pad is unplugged, or else a new one.
    pub fn join(&mut self, holding: Holding, controls: &Controls) -> Option<Seat> {
        if !self.free(controls).contains(&holding) {
            return None;
        }
        let waiting = self.seats().find(|&seat| self.is_unplugged(seat, controls));
        let seat = waiting.filter(|_| holding != Holding::Keyboard).or(Seat::all().nth(self.held.len()))?;
        self.held.resize(self.held.len().max(seat.index() + 1), holding);
        self.held[seat.index()] = holding;
        Some(seat)
    }

    pub fn give(&mut self, seat: Seat, holding: Holding, controls: &Controls) {
        if self.free(controls).contains(&holding) && seat.index() < self.held.len() {
            self.held[seat.index()] = holding;
        }
    }

    /// Those after it move up. The first seat stays.
    pub fn leave(&mut self, seat: Seat) {
        if (1..self.held.len()).contains(&seat.index()) {
            self.held.remove(seat.index());
        }
    }

    /// Call once a frame. A pad that is plugged in again may have a new id, and goes to whoever lost one.
    pub fn follow_plugs(&mut self, controls: &Controls) {
        let known = std::mem::replace(&mut self.known, controls.pads().map(|(id, _)| id).collect());
        for (id, _) in controls.pads().filter(|(id, _)| !known.contains(id)) {
            if let Some(seat) = self.seats().find(|&seat| self.is_unplugged(seat, controls)) {
                self.give(seat, Holding::Pad(id), controls);
            }
        }
    }
}
