//! Any edits, in any order, on files of every style.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::*;
use crate::{BarrierChoice, BarrierKind, Named, SceneryKind};

/// Mostly from `least` to `most`.
fn amount(least: f32, most: f32) -> impl Strategy<Value = f32> {
    prop_oneof![
        6 => least..=most,
        6 => (least..=most).prop_map(f32::round),
        1 => select(&[f32::NAN, f32::INFINITY, f32::MIN, -0.0, 1e-40][..]),
    ]
}

fn surface() -> impl Strategy<Value = Surface> {
    select(&[Surface::Asphalt, Surface::Gravel, Surface::Snow, Surface::Grass, Surface::Kerb][..])
}

fn named<T: Named + std::fmt::Debug>() -> impl Strategy<Value = T> {
    select(T::NAMES).prop_map(|(_, value)| value)
}

fn point_change() -> impl Strategy<Value = PointChange> {
    const FLAGS: [fn(bool) -> PointChange; 5] =
        [PointChange::Tunnel, PointChange::Raised, PointChange::Free, PointChange::Gate, PointChange::Boost];
    use proptest::option::of;
    prop_oneof![
        of(amount(-500.0, 5000.0)).prop_map(PointChange::Height),
        of(amount(5.0, 2000.0)).prop_map(PointChange::Radius),
        of(amount(6.0, 30.0)).prop_map(PointChange::Width),
        of(amount(-10.0, 30.0)).prop_map(PointChange::Banking),
        of(surface()).prop_map(PointChange::Surface),
        of(amount(0.0, 3.0)).prop_map(PointChange::Jump),
        (
            select(&[PointChange::Barrier as fn(_) -> _, PointChange::Left, PointChange::Right][..]),
            of(named())
        )
            .prop_map(|(change, choice)| change(choice)),
        (select(&FLAGS[..]), any::<bool>()).prop_map(|(change, is_set)| change(is_set)),
        of(prop_oneof![
            amount(6.0, 60.0).prop_map(|length| Stunt::Gap { length }),
            amount(20.0, 45.0).prop_map(|height| Stunt::Loop { height }),
            amount(40.0, 80.0).prop_map(|degrees| Stunt::WallRide { degrees }),
        ])
        .prop_map(PointChange::Stunt),
    ]
}

fn changed(mut keys: PointKeys, change: PointChange) -> PointKeys {
    match change {
        PointChange::Height(value) => keys.height = value,
        PointChange::Radius(value) => keys.radius = value,
        PointChange::Width(value) => keys.width = value,
        PointChange::Banking(value) => keys.banking = value,
        PointChange::Surface(value) => keys.surface = value,
        PointChange::Jump(value) => keys.jump = value,
        PointChange::Barrier(value) => keys.barrier = value,
        PointChange::Left(value) => keys.left = value,
        PointChange::Right(value) => keys.right = value,
        PointChange::Tunnel(value) => keys.flags.tunnel = value,
        PointChange::Raised(value) => keys.flags.raised = value,
        PointChange::Free(value) => keys.flags.free = value,
        PointChange::Gate(value) => keys.flags.gate = value,
        PointChange::Boost(value) => keys.flags.boost = value,
        PointChange::Stunt(value) => keys.stunt = value,
    }
    keys
}

fn item() -> impl Strategy<Value = Item> {
    use proptest::option::of;
    let place = || (amount(-900.0, 900.0), amount(-900.0, 900.0)).prop_map(Vec2::from);
    let [to, heading, size] =
        [(-900.0, 900.0), (-360.0, 360.0), (4.0, 10.0)].map(|(a, b)| move || of(amount(a, b)));
    let point = (place(), point_change()).prop_map(|(at, change)| changed(self::at(at.x, at.y), change));
    prop_oneof![
        (of(amount(6.0, 30.0)), of(surface()), proptest::collection::vec(point, 1..4))
            .prop_map(|(width, surface, points)| Item::Path(PathKeys { width, surface, points })),
        (place(), to(), to(), amount(4.0, 1000.0), size(), of(amount(0.0, 0.95)), of(surface())).prop_map(
            |(position, to_x, to_z, radius, rise, flat, surface)| {
                Item::Land(LandKeys { position, to_x, to_z, radius, rise, flat, surface })
            }
        ),
        (place(), heading(), size(), size(), size(), size()).prop_map(
            |(position, heading, width, length, height, back)| {
                Item::Ramp(RampKeys { position, heading, width, length, height, back })
            }
        ),
        (place(), heading(), size(), size()).prop_map(|(position, heading, width, length)| Item::Pad(
            PadKeys { position, heading, width, length }
        )),
        (named(), place(), to(), to(), heading(), of(0..20_u32), of(1..3_u32)).prop_map(
            |(kind, position, to_x, to_z, heading, count, layers)| {
                Item::Props(PropsKeys { kind, position, to_x, to_z, heading, count, layers })
            }
        ),
        (named::<SceneryKind>(), place(), heading(), of(amount(0.3, 4.0))).prop_map(
            |(kind, position, heading, size)| Item::Scenery(SceneryKeys { kind, position, heading, size })
        ),
    ]
}

/// Those that only format 2 has any use for.
fn open_ground_edit() -> impl Strategy<Value = Edit> {
    use proptest::option::of;
    let id = || prop_oneof![0..4_u64, 100..103_u64].prop_map(ItemId);
    prop_oneof![
        2 => (0..4_u32).prop_map(Edit::Format),
        1 => named().prop_map(Edit::Kind),
        1 => of(named()).prop_map(Edit::Barrier),
        1 => any::<Option<bool>>().prop_map(Edit::Kerbs),
        1 => any::<u32>().prop_map(Edit::Seed),
        1 => amount(0.0, 3.0).prop_map(Edit::Hills),
        1 => of(amount(-500.0, 5000.0)).prop_map(Edit::Water),
        1 => amount(30.0, 1000.0).prop_map(Edit::Reach),
        8 => (100..106_u64, item()).prop_map(|(id, item)| Edit::AddItem { id: ItemId(id), item }),
        16 => (id(), item()).prop_map(|(id, item)| Edit::ChangeItem { id, item }),
        4 => id().prop_map(Edit::RemoveItem),
    ]
}

fn edit() -> impl Strategy<Value = Edit> {
    let id = || prop_oneof![4 => 0..4_u64, 1 => 100..104_u64];
    let place = || (amount(-16_000.0, 16_000.0), amount(-16_000.0, 16_000.0));
    let text = || "[a-c山 '\"#\\\\=\\]]{0,8}\n{0,1}";
    prop_oneof![
        1 => text().prop_map(Edit::Name),
        1 => text().prop_map(Edit::Description),
        1 => select(Vec::from_iter(Landscape::all())).prop_map(Edit::Landscape),
        1 => amount(6.0, 30.0).prop_map(Edit::Width),
        1 => surface().prop_map(Edit::Surface),
        1 => amount(1.0, 10.0).prop_map(Edit::RunOff),
        4 => (100..104_u64, proptest::option::of(id()), place(), point_change())
            .prop_map(|(id, after, (x, z), change)| insert(id, after, changed(at(x, z), change))),
        3 => id().prop_map(|id| Edit::RemovePoint(PointId(id))),
        2 => (id(), place()).prop_map(|(id, to)| Edit::MovePoint { id: PointId(id), to: to.into() }),
        8 => (id(), point_change()).prop_map(|(id, what)| change(id, what)),
        30 => open_ground_edit(),
    ]
}

/// Checks that `edit`, and nothing else, has made `after` of `before`.
fn assert_done(edit: &Edit, before: &TrackDocument, after: &TrackDocument) {
    let (mut spec, mut points) = (before.spec(), Vec::from_iter(before.points()));
    let items =
        |document: &TrackDocument| BTreeMap::from_iter(document.items().map(|(id, item)| (id, item.clone())));
    let (mut wanted_items, now) = (items(before), after.spec());
    let index = |wanted| before.points().position(|(id, _)| id == wanted);
    match *edit {
        Edit::Name(ref name) => name.trim().clone_into(&mut spec.name),
        Edit::Description(ref description) => description.trim().clone_into(&mut spec.description),
        Edit::Landscape(landscape) => spec.landscape = landscape,
        Edit::RunOff(metres) => spec.run_off = metres,
        Edit::Width(_) | Edit::Surface(_) => {
            for ((_, keys), point) in after.points().zip(after.spec().points()) {
                match *edit {
                    Edit::Width(metres) => assert_eq!(point.width, keys.width.unwrap_or(metres)),
                    Edit::Surface(surface) => assert_eq!(point.surface, keys.surface.unwrap_or(surface)),
                    _ => {}
                }
            }
        }
        Edit::InsertPoint { id, after: previous, keys } => {
            // After a point that has been removed, it goes where that one was.
            let place = previous.map_or(Some(0), |previous| index(previous).map(|index| index + 1));
            points.insert(place.or(after.points().position(|(own, _)| own == id)).unwrap(), (id, keys));
        }
        Edit::RemovePoint(id) => _ = points.remove(index(id).unwrap()),
        Edit::MovePoint { id, to } => points[index(id).unwrap()].1.position = to,
        Edit::ChangePoint { id, change } => {
            let keys = &mut points[index(id).unwrap()].1;
            *keys = changed(*keys, change);
        }
        Edit::Format(format) => assert_eq!(now.is_enclosed, format == 1),
        Edit::Kind(kind) => spec.kind = kind,
        Edit::Barrier(choice) => {
            let walled = (now.kind == TrackKind::Arena).then_some(BarrierChoice::Is(BarrierKind::Concrete));
            let usual = choice.or(walled).unwrap_or(match now.is_enclosed {
                true => BarrierChoice::Auto,
                false => BarrierChoice::Is(BarrierKind::Open),
            });
            for ((_, keys), point) in after.points().zip(now.points()) {
                assert_eq!(point.barriers[0], keys.left.or(keys.barrier).unwrap_or(usual));
            }
        }
        Edit::Kerbs(has_kerbs) => {
            assert_eq!(now.has_kerbs, has_kerbs.unwrap_or(now.kind != TrackKind::Arena))
        }
        Edit::Seed(seed) => assert_eq!(now.seed, seed),
        Edit::Hills(scale) => spec.hills = scale,
        Edit::Water(height) => spec.water = height,
        Edit::Reach(metres) => spec.reach = metres,
        Edit::AddItem { id, ref item } => assert_eq!(wanted_items.insert(id, item.clone()), None),
        Edit::ChangeItem { id, ref item } => _ = wanted_items.insert(id, item.clone()).unwrap(),
        Edit::RemoveItem(id) => _ = wanted_items.remove(&id).unwrap(),
        Edit::Restore(_) => unreachable!(),
    }
    assert_eq!(items(after), wanted_items);
    let root = |spec: TrackSpec| {
        (
            spec.name,
            spec.description,
            spec.landscape,
            spec.run_off,
            spec.kind,
            spec.hills,
            spec.water,
            spec.reach,
        )
    };
    assert_eq!((root(after.spec()), Vec::from_iter(after.points())), (root(spec), points));
}

const DAMAGE: [&str; 16] = [
    "",
    "",
    " ",
    "\n",
    "\r",
    "#",
    "# a\n",
    "#\0\n",
    ",",
    "]",
    "\u{feff}",
    "width = 9\n",
    ",{ x = 1, z = 1 }",
    "]\npads = [",
    "[[pads]]\nx = 1\nz = 1\n",
    "[[POINTS]]\nx = 1\nz = 1\n",
];

fn texts_in(json: &mut serde_json::Value) -> Vec<&mut String> {
    match json {
        serde_json::Value::String(text) => vec![text],
        serde_json::Value::Array(values) => values.iter_mut().flat_map(texts_in).collect(),
        serde_json::Value::Object(fields) => fields.values_mut().flat_map(texts_in).collect(),
        _ => Vec::new(),
    }
}

/// As another machine gets it.
fn sent(edit: &Edit) -> Edit {
    serde_json::from_str(&serde_json::to_string(edit).unwrap()).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_edits_do_what_they_say_and_are_undone_and_redone_to_the_byte(
        file in prop_oneof![select(files()), select(&ODD[5..]).prop_map(str::to_owned)],
        edits in proptest::collection::vec(edit(), 1..24),
    ) {
        let mut document = TrackDocument::parse(&file).unwrap();
        let mut history = Vec::new();
        for edit in edits {
            let before = document.clone();
            match document.apply(edit.clone()) {
                Ok(inverse) => {
                    assert_done(&edit, &before, &document);
                    prop_assert_eq!(&sent(&edit), &edit);
                    history.push((sent(&inverse), before.text()));
                }
                Err(error) => {
                    prop_assert!(!matches!(error, EditError::File(_)), "{}", error);
                    prop_assert_eq!(document.text(), before.text());
                }
            }
            let text = document.text();
            prop_assert_eq!(TrackSpec::parse(&text), Ok(document.spec()), "{}", text);
            prop_assert_eq!(&TrackDocument::parse(&text).unwrap().text(), &text);
        }
        for _ in ["undo", "redo"] {
            for (edit, expected) in std::mem::take(&mut history).into_iter().rev() {
                let before = document.text();
                history.push((document.apply(edit).unwrap(), before));
                prop_assert_eq!(TrackSpec::parse(&expected), Ok(document.spec()));
                prop_assert_eq!(document.text(), expected);
            }
        }
    }

    #[test]
    fn a_batch_is_its_edits_one_by_one_or_nothing_and_its_inverse_undoes_it(
        file in select(&ODD[..]),
        edits in proptest::collection::vec(edit(), 1..24),
    ) {
        let (mut single, mut whole) = (TrackDocument::parse(file).unwrap(), TrackDocument::parse(file).unwrap());
        let mut taken = Vec::from_iter(edits.iter().filter(|&edit| single.apply(edit.clone()).is_ok()).cloned());
        let before = whole.snapshot();
        taken.push(Edit::Width(99.0));
        prop_assert!(whole.apply_all(taken.clone()).is_err());
        prop_assert_eq!((whole.snapshot(), Ok(whole.spec())), (before, TrackSpec::parse(file)));

        taken.pop();
        let inverse = whole.apply_all(taken).unwrap();
        prop_assert_eq!((whole.snapshot(), whole.spec()), (single.snapshot(), single.spec()));
        whole.apply_all(inverse).unwrap();
        prop_assert_eq!((whole.text(), Ok(whole.spec())), (file.to_owned(), TrackSpec::parse(file)));

        if whole.apply_all(edits).is_ok() {
            prop_assert_eq!(TrackSpec::parse(&whole.text()), Ok(whole.spec()));
        }
    }

    #[test]
    fn a_snapshot_has_the_same_bytes_after_any_further_edits_and_undos(
        file in prop_oneof![select(&ODD[..]).prop_map(as_notepad_saves), select(&ODD[5..]).prop_map(str::to_owned)],
        earlier in proptest::collection::vec(edit(), 1..24),
        later in proptest::collection::vec(edit(), 1..16),
        forgets: bool,
    ) {
        let mut original = TrackDocument::parse(&file).unwrap();
        let inverses = Vec::from_iter(earlier.into_iter().filter_map(|edit| original.apply(edit).ok()));
        if forgets {
            original.forget_removed_entries();
        }
        let mut copy = TrackDocument::from_snapshot(original.snapshot(), &mut { Work::UNLIMITED }).unwrap();
        for edit in later.into_iter().chain(inverses.into_iter().rev()) {
            prop_assert!(copy.is_same_as(&original));
            prop_assert_eq!(copy.apply(edit.clone()), original.apply(edit));
            prop_assert_eq!((copy.snapshot(), copy.spec()), (original.snapshot(), original.spec()));
        }
    }

    #[test]
    fn a_snapshot_with_other_text_is_refused_or_says_what_its_file_does(
        file in select(&ODD[..]),
        edits in proptest::collection::vec(edit(), 1..16),
        damages in proptest::collection::vec((any::<Index>(), any::<Index>(), select(&DAMAGE[..])), 6),
    ) {
        let mut original = TrackDocument::parse(file).unwrap();
        edits.into_iter().for_each(|edit| _ = original.apply(edit));
        for (which, place, damage) in damages {
            let mut json = serde_json::to_value(original.snapshot()).unwrap();
            let mut texts = texts_in(&mut json);
            let text = which.get_mut(&mut texts);
            text.insert_str(text.floor_char_boundary(place.index(text.len() + 1)), damage);
            let snapshot = serde_json::from_value(json).ok();
            if let Some(Ok(copy)) = snapshot.map(|it| TrackDocument::from_snapshot(it, &mut { Work::UNLIMITED })) {
                prop_assert_eq!(TrackSpec::parse(&copy.text()), Ok(copy.spec()), "{}", copy.text());
            }
        }
    }

    #[test]
    fn any_edits_keep_comments_and_line_endings(
        file in select(&[ODD[0], ODD[2], ODD[3], ODD[6], ODD[7]][..]).prop_map(as_notepad_saves),
        edits in proptest::collection::vec(edit(), 1..16),
    ) {
        let mut document = TrackDocument::parse(&file).unwrap();
        edits.into_iter().for_each(|edit| _ = document.apply(edit));
        let text = document.text();
        prop_assert_eq!(text.matches("# kept").count(), file.matches("# kept").count(), "{}", text);
        prop_assert_eq!(&as_notepad_saves(&text[3..]), &text);
    }

    #[test]
    fn inverses_that_come_in_any_order_or_with_other_text_leave_a_file_that_says_what_the_document_does(
        file in select(&ODD[..]),
        edits in proptest::collection::vec(edit(), 1..16),
        damages in proptest::collection::vec((any::<Index>(), any::<Index>(), select(&DAMAGE[..])), 40),
    ) {
        let mut document = TrackDocument::parse(file).unwrap();
        let mut inverses = vec![document.apply(Edit::RemovePoint(PointId(1))).unwrap()];
        inverses.extend(edits.into_iter().filter_map(|edit| document.apply(edit).ok()));
        for (which, place, damage) in damages {
            let mut json = serde_json::to_value(which.get(&inverses)).unwrap();
            let texts = texts_in(&mut json);
let chosen = place.index(97) % texts.len().max(1);
if let Some(text) = texts.into_iter().nth(chosen) {
                let at = [0, text.len(), text.floor_char_boundary(place.index(text.len() + 1))];
                text.insert_str(*which.get(&at), damage);
            }
            let before = document.text();
            match document.apply(serde_json::from_value(json).unwrap()) {
                Ok(inverse) => inverses.push(inverse),
                Err(_) => prop_assert_eq!(document.text(), before),
            }
            prop_assert_eq!(TrackSpec::parse(&document.text()), Ok(document.spec()), "{}", document.text());
        }
    }

    #[test]
    fn a_damaged_file_is_refused_as_a_track_is_or_written_back_whole(
        file in select(&ODD[..]),
        place: Index,
        damage in "[ \t\n#,\\[\\]{}=.'0]{0,2}",
    ) {
        let (before, after) = file.split_at(file.floor_char_boundary(place.index(file.len())));
        let text = format!("{before}{damage}{}", &after[after.ceil_char_boundary(1)..]);
        let expected = TrackSpec::parse(&text).map(|spec| (spec, text.clone()));
        prop_assert_eq!(TrackDocument::parse(&text).map(|document| (document.spec(), document.text())), expected);
    }
}
