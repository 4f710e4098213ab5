//! A list of matches that a room plays in turn, for one table of points.

use hairpin_sim::{DamageRule, Rules, TICK_RATE, TimeOfDay, Weather};
use serde::{Deserialize, Serialize};

use crate::{Mode, RaceOptions, TrackChoice};

const TICKS_A_MINUTE: u32 = 60 * TICK_RATE;

/// One match of a playlist or a ballot. All other rules are the room's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub mode: Mode,
    pub track: TrackChoice,
    /// In the mode's [unit](Length).
    pub length: u16,
    /// See [`RaceOptions::qualifying`].
    pub has_qualifying: bool,
    pub rules: RoundRules,
}

/// What one round has in place of the room's choice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundRules {
    pub weather: Option<Weather>,
    pub time: Option<TimeOfDay>,
    pub damage: Option<DamageRule>,
}

/// What a mode's length is given in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Length {
    Laps,
    Minutes,
    Points,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Playlist {
    /// From 1 to [`Self::MAX_ROUNDS`].
    pub rounds: Vec<Round>,
    pub rounds_run: usize,
}

impl Length {
    pub fn of(mode: Mode) -> Self {
        match (mode.minutes(), mode.target()) {
            (Some(_), _) => Self::Minutes,
            (_, Some(_)) => Self::Points,
            _ => Self::Laps,
        }
    }

    pub fn most(self) -> u16 {
        match self {
            Self::Laps => RaceOptions::MAX_LAPS.into(),
            Self::Minutes => Rules::MAX_MINUTES as u16,
            Self::Points => Rules::MAX_TARGET,
        }
    }
}

impl RaceOptions {
    /// In the mode's [unit](Length). A part of a minute counts as a whole one.
    pub fn length(&self) -> u16 {
        let or_usual = |chosen: u32, usual: Option<u32>| if chosen > 0 { chosen } else { usual.unwrap_or(1) };
        match Length::of(self.mode) {
            Length::Laps => self.laps.into(),
            Length::Minutes => or_usual(self.time_limit.div_ceil(TICKS_A_MINUTE), self.mode.minutes()) as u16,
            Length::Points => or_usual(self.target.into(), self.mode.target().map(u32::from)) as u16,
        }
    }

    pub fn set_length(&mut self, length: u16) {
        let unit = Length::of(self.mode);
        let length = length.clamp(1, unit.most());
        match unit {
            Length::Laps => self.laps = length as u8,
            Length::Minutes => self.time_limit = u32::from(length) * TICKS_A_MINUTE,
            Length::Points => self.target = length,
        }
    }
}

impl Round {
    /// Of the mode's usual length, or of so many `laps`.
    pub fn new(mode: Mode, track: TrackChoice, laps: u8) -> Self {
        let length = RaceOptions { mode, laps, ..RaceOptions::default() }.length();
        Self { mode, track, length, has_qualifying: false, rules: RoundRules::default() }
    }

    pub fn of(options: &RaceOptions) -> Self {
        let (mode, track) = (options.mode, options.track.clone());
        Self {
            mode,
            track,
            length: options.length(),
            has_qualifying: options.qualifying,
            rules: options.of_round,
        }
    }

    pub(crate) fn apply_to(&self, options: &mut RaceOptions) {
        (options.mode, options.qualifying, options.of_round) = (self.mode, self.has_qualifying, self.rules);
        options.track.clone_from(&self.track);
        if options.length() != self.length {
            options.set_length(self.length);
        }
    }

    /// Whether it gives points, on a track that suits it.
    pub(super) fn can_be_played(&self) -> bool {
        self.mode.is_contest() && self.track.suits(self.mode)
    }
}

impl Playlist {
    pub const MAX_ROUNDS: usize = 24;

    pub fn new(rounds: Vec<Round>) -> Self {
        Self { rounds, rounds_run: 0 }
    }

    /// None once all are run.
    pub fn next_round(&self) -> Option<&Round> {
        self.rounds.get(self.rounds_run)
    }

    pub fn is_over(&self) -> bool {
        self.next_round().is_none()
    }

    /// Some rounds are run, and some are not.
    pub fn is_under_way(&self) -> bool {
        self.rounds_run > 0 && !self.is_over()
    }

    /// The index of the round that Start would play. After the last, that is the first again.
    pub fn due(&self) -> usize {
        if self.is_over() { 0 } else { self.rounds_run }
    }

    /// Without the rounds that cannot be played. None if that leaves none. It may have come from the network.
    pub(crate) fn checked(mut self) -> Option<Self> {
        self.rounds.truncate(Self::MAX_ROUNDS);
        self.rounds_run =
            self.rounds.iter().take(self.rounds_run).filter(|round| round.can_be_played()).count();
        self.rounds.retain(Round::can_be_played);
        (!self.rounds.is_empty()).then_some(self)
    }

    /// Makes the due round what the host has `chosen`. Later rounds that had its mode and length get the new length too.
    pub(crate) fn follow(&mut self, chosen: Round) {
        let due = self.due();
        let Some(old) = self.rounds.get(due).cloned().filter(|_| chosen.can_be_played()) else { return };
        let alike = self.rounds[due..].iter_mut().filter(|it| (it.mode, it.length) == (old.mode, old.length));
        alike.filter(|_| chosen.mode == old.mode).for_each(|round| round.length = chosen.length);
        self.rounds[due] = chosen;
    }
}
