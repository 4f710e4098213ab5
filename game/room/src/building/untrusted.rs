//! Damages what builders send each other. Part of [`crate::untrusted`].

use glam::Vec2;
use hairpin_content::{
    Edit, Item, ItemId, PathKeys, PointChange, PointId, PointKeys, PropKind, PropsKeys, Snapshot,
    TrackDocument,
};
use hairpin_netcode::{Identity, testing, to_bytes};
use hairpin_sim::TrackSpec;

use super::confirmed::{Author, Confirmed, Progress};
use super::limits::BATCH_WORK;
use super::message::Batch;

const TRACK: &str = "format = 2 # a\nname = 'a'\nlandscape = 'coast'\npoints = [{ x = 0, z = 0 }, # b\n{ x = 90, z = 0 }, \
    { x = 0, z = 90 }, { x = -9, z = 5 }]\n[[pads]]\nx = 1\nz = 1";

/// One of each sort.
fn sample_edits() -> Vec<Edit> {
    let at = |x| PointKeys { position: Vec2::new(x, 7.0), ..PointKeys::default() };
    let (position, count) = (Vec2::ONE, Some(3));
    let stack = PropsKeys {
        kind: PropKind::Crate,
        position,
        to_x: None,
        to_z: None,
        heading: None,
        count,
        layers: count,
    };
    vec![
        Edit::Name("b".into()),
        Edit::InsertPoint { id: PointId(9), after: Some(PointId(1)), keys: at(5.0) },
        Edit::RemovePoint(PointId(1)),
        Edit::MovePoint { id: PointId(2), to: position },
        Edit::ChangePoint { id: PointId(9), change: PointChange::Jump(Some(1.0)) },
        Edit::AddItem { id: ItemId(5), item: Item::Props(stack) },
        Edit::AddItem {
            id: ItemId(6),
            item: Item::Path(PathKeys { points: vec![at(1.0), at(50.0)], ..PathKeys::default() }),
        },
        Edit::RemoveItem(ItemId(0)),
    ]
}

/// The first byte chooses what the rest damage: a guest's batch, the batch that undoes it, or a host's snapshot. What
/// is accepted must be a track that can be saved and opened, and passed on to the next who joins.
pub fn building(edits: &[u8]) -> bool {
    let Some((choice, edits)) = edits.split_first() else { return false };
    let author = Author::new(Identity::from_secret([1; 32]).public_key(), 1);
    let first = TrackDocument::parse(TRACK).expect("it is a track");
    let mut second = first.clone();
    let inverse = second.apply_all(sample_edits()).expect("they fit");
    let apply = |document: TrackDocument, batch| {
        let Batch { number, edits } = testing::feed_value(&Batch { number: 1, edits: batch }, edits)?;
        let mut confirmed = Confirmed::of(document.snapshot())?;
        confirmed.accept(author, number, edits, &mut { BATCH_WORK }).then_some(confirmed)
    };
    let confirmed = match choice % 3 {
        0 => apply(first, sample_edits()),
        1 => apply(second, inverse.clone()),
        _ => {
            let encoded: (Snapshot, u64, _) = (second.snapshot(), 1, vec![(author, Progress::default())]);
            testing::feed_value(&encoded, edits).and_then(|encoded| Confirmed::decode(&to_bytes(&encoded)))
        }
    };
    let Some(mut confirmed) = confirmed else { return false };
    let mut passed_on = Confirmed::unpack(&confirmed.packed()).expect("what one accepts, the next does");
    for edit in inverse.into_iter().chain(sample_edits()) {
        let document = &confirmed.document;
        assert_eq!(TrackSpec::parse(&document.text()), Ok(document.spec()));
        assert_eq!(passed_on.version(), confirmed.version());
        for replica in [&mut confirmed, &mut passed_on] {
            replica.accept(author, 2, vec![edit.clone()], &mut { BATCH_WORK });
        }
    }
    true
}
