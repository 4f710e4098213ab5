//! Several edits as one: their limits, their cost, and undoing them among other people's.

use super::*;

fn change_all(document: &mut TrackDocument, edits: impl IntoIterator<Item = Edit>) -> Changes {
    document.change(edits.into_iter().collect(), &mut { Work::UNLIMITED }).unwrap()
}

fn move_to(id: u64, x: f32, z: f32) -> Edit {
    Edit::MovePoint { id: PointId(id), to: Vec2::new(x, z) }
}

fn pad(x: f32) -> Item {
    Item::Pad(PadKeys { position: Vec2::new(x, 0.0), ..PadKeys::default() })
}

#[test]
fn the_limits_on_the_whole_file_hold_only_after_the_last_edit() {
    let mut document = TrackDocument::parse(LIST).unwrap();
    let removals = (0..4).map(|id| Edit::RemovePoint(PointId(id)));
    let inserts = (10..13).map(|id| insert(id, None, at(id as f32, 0.0)));
    let add = |id| Edit::AddItem { id: ItemId(id), item: pad(1.0) };
    let inverse =
        document.apply_all(removals.chain(inserts).chain([add(0), Edit::Format(2)]).collect()).unwrap();
    assert_eq!(
        (document.points().count(), document.spec().features.pads.len(), document.format()),
        (3, 1, 2)
    );

    let error = document.apply_all((1..=500).map(add).collect()).unwrap_err();
    assert_eq!(error.to_string(), "`pads` may have 500 entries at most, and this is one more");
    document.apply_all((1..500).map(add).collect()).unwrap();
    document.apply_all((1..500).map(|id| Edit::RemoveItem(ItemId(id))).collect()).unwrap();
    document.apply_all(inverse).unwrap();
    assert_eq!(document.text(), LIST);
}

#[test]
fn a_batch_stops_at_its_limit_of_work_whatever_makes_it_costly() {
    let comment = format!("# {}\n", "a".repeat(100_000));
    let wordy_point = HEADERS.replace("# measured\n", &comment);
    let wordy_key = LIST.replace("# for now\n", &comment);
    let long_path = Item::Path(PathKeys { points: vec![at(0.0, 0.0); 20_000], ..PathKeys::default() });
    for (file, edit) in [
        (&*wordy_point, move_to(1, 5.0, 5.0)),
        (&wordy_key, Edit::Name("a".into())),
        (ODD[6], Edit::AddItem { id: ItemId(9), item: long_path }),
    ] {
        let (mut document, mut work) = (TrackDocument::parse(file).unwrap(), Work::at_most(500_000));
        assert_eq!(document.change(vec![edit; 10], &mut work).unwrap_err(), EditError::TooMuchAtOnce);
        assert_eq!((document.text().as_str(), work.done()), (file, 500_000));
    }
    let mut work = Work::at_most(500_000);
    TrackDocument::parse(HEADERS).unwrap().change(vec![move_to(1, 5.0, 5.0); 1000], &mut work).unwrap();
}

#[test]
fn undoing_keeps_what_others_have_done_since() {
    let mut document = TrackDocument::parse(ODD[6]).unwrap();
    let add = |id, x| Edit::AddItem { id: ItemId(id), item: pad(x) };
    let set = |id, x| Edit::ChangeItem { id: ItemId(id), item: pad(x) };
    change_all(&mut document, [add(10, 1.0), add(11, 1.0)]);
    let mut own =
        change_all(&mut document, [move_to(0, 5.0, 5.0), move_to(1, 6.0, 6.0), move_to(2, 7.0, 7.0)]);
    own.extend(change_all(
        &mut document,
        [Edit::Name("Mine".into()), Edit::Water(None), move_to(0, 8.0, 8.0)],
    ));
    own.extend(change_all(&mut document, [set(10, 2.0), set(11, 2.0), add(12, 2.0)]));

    let raised = change(0, PointChange::Height(Some(3.0)));
    change_all(&mut document, [raised, Edit::RemovePoint(PointId(1)), move_to(2, 9.0, 9.0)]);
    change_all(&mut document, [Edit::Name("Theirs".into()), set(11, 3.0), set(12, 3.0)]);

    document.apply_all(own.undoing(&document, false)).unwrap();
    let spec = document.spec();
    let points = Vec::from_iter(spec.points().iter().map(|point| (point.position.x, point.height)));
    assert_eq!(points, [(0.0, Some(3.0)), (9.0, None), (-9.0, None)]);
    assert_eq!(Vec::from_iter(spec.features.pads.iter().map(|pad| pad.placement.position.x)), [1.0, 3.0]);
    assert_eq!((spec.name.as_str(), spec.water), ("Theirs", Some(-1.0)));
    assert_eq!(own.undoing(&document, false), []);
}
