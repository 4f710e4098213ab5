//! The datagrams: a header that measures the link, and then a body. An update is packed into bits, since it is most of
//! what a host sends. The other bodies are serde types.

use serde::{Deserialize, Serialize};

use super::bits::{BitReader, BitWriter};
use super::dots::Dots;
use super::inputs::InputHistory;
use super::messages::TickRun;
use super::record::TickRecord;
use super::samples::SampleAck;
use super::{Malformed, decode, encode_into};
use crate::limits::MAX_DATAGRAM_BYTES;
use crate::{Game, MatchId, PlayerId, Recipient, Tick};

/// The bits of a datagram's second byte.
const HAS_STAMP: u8 = 1;
const HAS_ECHO: u8 = 1 << 1;
const HAS_LOSS: u8 = 1 << 2;
const IS_UPDATE: u8 = 1 << 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Header {
    pub(crate) sequence: u8,
    /// The sender's clock, in milliseconds, wrapping.
    pub(crate) stamp: Option<u16>,
    /// The newest stamp that the sender has received, and how many milliseconds ago.
    pub(crate) echo: Option<(u16, u8)>,
    /// The share of the receiver's datagrams that the sender misses, in 255ths.
    pub(crate) loss: u8,
}

impl Header {
    pub(super) fn encode(self, is_update: bool) -> Vec<u8> {
        let flags = [
            (self.stamp.is_some(), HAS_STAMP),
            (self.echo.is_some(), HAS_ECHO),
            (self.loss > 0, HAS_LOSS),
            (is_update, IS_UPDATE),
        ];
        let mut bytes = Vec::with_capacity(64);
        bytes.extend([
            self.sequence,
            flags.into_iter().filter_map(|(is_set, flag)| is_set.then_some(flag)).sum(),
        ]);
        bytes.extend(self.stamp.into_iter().flat_map(u16::to_le_bytes));
        bytes.extend(
            self.echo.into_iter().flat_map(|(stamp, held)| stamp.to_le_bytes().into_iter().chain([held])),
        );
        bytes.extend((self.loss > 0).then_some(self.loss));
        bytes
    }

    /// With whether the body is an update, and the body.
    pub(super) fn decode(bytes: &[u8]) -> Result<(Self, bool, &[u8]), Malformed> {
        let (&[sequence, flags], mut rest) = bytes.split_first_chunk().ok_or(Malformed)?;
        if flags >= IS_UPDATE << 1 || bytes.len() > MAX_DATAGRAM_BYTES {
            return Err(Malformed);
        }
        let stamp = take_if(flags & HAS_STAMP != 0, &mut rest)?.map(u16::from_le_bytes);
        let echo = take_if(flags & HAS_ECHO != 0, &mut rest)?;
        let echo = echo.map(|[low, high, held]| (u16::from_le_bytes([low, high]), held));
        let loss = take_if(flags & HAS_LOSS != 0, &mut rest)?.map_or(0, |[loss]| loss);
        Ok((Self { sequence, stamp, echo, loss }, flags & IS_UPDATE != 0, rest))
    }
}

fn take_if<const N: usize>(is_there: bool, bytes: &mut &[u8]) -> Result<Option<[u8; N]>, Malformed> {
    if !is_there {
        return Ok(None);
    }
    let (taken, rest) = bytes.split_first_chunk().ok_or(Malformed)?;
    *bytes = rest;
    Ok(Some(*taken))
}

/// What follows a header.
pub(crate) trait Body {
    /// The whole datagram.
    fn encode(&self, header: Header) -> Vec<u8>;
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) enum GuestDatagram<G: Game> {
    Heartbeat,
    Inputs(Inputs),
    Message(Recipient, G::Message),
}

impl<G: Game> Body for GuestDatagram<G> {
    fn encode(&self, header: Header) -> Vec<u8> {
        let mut bytes = header.encode(false);
        encode_into(self, &mut bytes);
        bytes
    }
}

impl<G: Game> GuestDatagram<G> {
    pub(crate) fn decode(bytes: &[u8]) -> Result<(Header, Self), Malformed> {
        let (header, false, body) = Header::decode(bytes)? else { return Err(Malformed) };
        Ok((header, decode(body)?))
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Inputs {
    pub(crate) match_tag: u8,
    /// The guest has every tick up to this one.
    pub(crate) received: Tick,
    /// The newest tick that the guest has chosen inputs for, counted from `received`.
    pub(crate) ahead: i32,
    pub(crate) wants_state: bool,
    /// An update has come that does not follow on from `received`.
    pub(crate) has_gap: bool,
    pub(crate) history: InputHistory,
    pub(crate) sample_ack: Option<SampleAck>,
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) enum HostDatagram<G: Game> {
    Heartbeat,
    /// Each player's round trip, in milliseconds.
    Pings(Vec<(PlayerId, u16)>),
    Message(Option<PlayerId>, G::Message),
    /// With the match's tag.
    Dots(u8, Dots),
    /// The same for the objects of other parts.
    RemoteDots(u8, Dots),
    /// With the match's tag: samples that did not fit in an update, and the tick that they count from.
    Samples(u8, Tick, Vec<u8>),
    #[serde(skip)]
    Update(Update),
}

impl<G: Game> Body for HostDatagram<G> {
    fn encode(&self, header: Header) -> Vec<u8> {
        let mut bytes = header.encode(matches!(self, Self::Update(_)));
        match self {
            Self::Update(update) => return update.append_to(bytes),
            _ => encode_into(self, &mut bytes),
        }
        bytes
    }
}

impl<G: Game> HostDatagram<G> {
    /// An update has only the low 16 bits of its tick, and is taken to be the one nearest to `near`.
    pub(crate) fn decode(bytes: &[u8], near: Tick) -> Result<(Header, Self), Malformed> {
        let (header, is_update, body) = Header::decode(bytes)?;
        Ok((header, if is_update { Self::Update(Update::decode(body, near)?) } else { decode(body)? }))
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Update {
    pub(crate) match_tag: u8,
    pub(crate) ticks: TickRun,
    /// The low bits of the state's hash at `ticks.last`. A desync lasts, so what one update misses the next shows.
    pub(crate) hash: u16,
    /// The host's clock, counted from `ticks.last` in steps of [`Update::CLOCK_STEP`].
    pub(crate) clock: i16,
    /// The host has the guest's inputs up to this tick, counted from `ticks.last`.
    pub(crate) heard: Option<i16>,
    /// Empty, or a [packet](super::samples) whose ticks count from `ticks.last`.
    pub(crate) samples: Vec<u8>,
}

impl Update {
    /// In ticks.
    pub(crate) const CLOCK_STEP: f64 = 1.0 / 32.0;

    fn append_to(&self, bytes: Vec<u8>) -> Vec<u8> {
        let mut writer = BitWriter::after(bytes);
        writer.fixed(self.match_tag.into(), MatchId::TAG_BITS);
        writer.fixed(self.ticks.last.0, 16);
        writer.fixed(self.hash.into(), 16);
        writer.signed(self.clock);
        writer.bit(self.heard.is_some());
        self.heard.into_iter().for_each(|heard| writer.signed(heard));
        writer.number(self.ticks.records.len() as u32);
        self.ticks.records.iter().for_each(|record| writer.number(record.0.len() as u32));
        writer.number(self.samples.len() as u32);
        let mut bytes = writer.finish();
        bytes.extend_from_slice(&self.samples);
        self.ticks.records.iter().for_each(|record| bytes.extend_from_slice(&record.0));
        bytes
    }

    fn decode(bytes: &[u8], near: Tick) -> Result<Self, Malformed> {
        let mut reader = BitReader::new(bytes);
        let match_tag = reader.fixed(MatchId::TAG_BITS)? as u8;
        let ahead = (reader.fixed(16)? as u16).wrapping_sub(near.0 as u16).cast_signed();
        let last = Tick(near.0.saturating_add_signed(ahead.into()));
        let (hash, clock) = (reader.fixed(16)? as u16, reader.signed()?);
        let heard = reader.bit()?.then(|| reader.signed()).transpose()?;
        let lengths = (0..reader.number()?).map(|_| reader.number()).collect::<Result<Vec<_>, _>>()?;
        let sample_bytes = reader.number()? as usize;
        let mut rest = reader.rest();
        let samples = rest.split_off(..sample_bytes).ok_or(Malformed)?.to_vec();
        let take = |length| rest.split_off(..length as usize).map(|record| TickRecord(record.to_vec()));
        let records = lengths.into_iter().map(take).collect::<Option<_>>();
        let records = records.filter(|_| rest.is_empty()).ok_or(Malformed)?;
        Ok(Self { match_tag, ticks: TickRun { last, records }, hash, clock, heard, samples })
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn an_update_comes_back_whole_or_not_at_all(
            (sequence, stamp, echo, loss) in any::<(u8, Option<u16>, Option<(u16, u8)>, u8)>(),
            (hash, clock, heard) in any::<(u16, i16, Option<i16>)>(),
            (match_tag, near, ahead) in (0..16_u8, 40_000..1_u32 << 31, any::<i16>()),
            records in vec(vec(any::<u8>(), 0..20).prop_map(TickRecord), 0..20),
            samples in vec(any::<u8>(), 0..40),
        ) {
            let header = Header { sequence, stamp, echo, loss };
            let ticks = TickRun { last: Tick(near.wrapping_add_signed(ahead.into())), records };
            let update = Update { match_tag, ticks, hash, clock, heard, samples };
            let bytes = update.append_to(header.encode(true));
            let (decoded, is_update, body) = Header::decode(&bytes).unwrap();
            prop_assert_eq!((decoded, is_update), (header, true));
            prop_assert_eq!(Update::decode(&body[..body.len() - 1], Tick(near)), Err(Malformed));
            prop_assert_eq!(Update::decode(&[body, &[0]].concat(), Tick(near)), Err(Malformed));
            prop_assert_eq!(Update::decode(body, Tick(near)), Ok(update));
        }
    }
}
