//! Documents: edits do what they say, keep the rest of the file, and can be undone.

use glam::Vec2;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::*;
use crate::{ContentError, Landscape, Surface, TEST_TRACK, built_in_tracks};

const LIST: &str = "\
# My track
format = 1
name   = 'Mill'   # for now
landscape = \"coast\"

points = [ # clockwise
  { x = 0, z = 0 },              # the start, by the mill
  # up the hill
  { x = 1e2, z = 0, height = 4 },
  { x = 100, z = 90, jump = 1 }, # wheee
  { x = 0, z = 90 }
]
";

const HEADERS: &str = "\
format = 1
name = 'Mill'
landscape = 'coast'

[[points]] # the start
x = 0 # by the mill
z = 0

# up the hill
[[points]]
x = 100
# measured
height = 4
z = 0

[[points]]
x = 100
z = 90

[[points]]
x = 0
z = 90
";

/// Files as people write them. `kept` marks each comment that is on a line of its own, or belongs to no point.
const ODD: [&str; 6] = [
    "Points=[{X=0,Z=0},{x=0x5A,z=+0},{\"x\"=1_0,'z'=9e1,Surface='SNOW'},{x=-9,z=5}]\nFORMAT=1 # kept\n\
     'name'='''\nA # b'''\nlandscape='snow'",
    "format = 1\nlandscape = 'forest' # kept\npoints =\t[ { x = 0, z = 0 } # a, b\n  , { x = 90, z = 0 }\n  \
     # kept, { x = 1, z = 1 }\n  , { x = 0, z = 90 } , { x = -9, z = 5 } ,\n\n # kept ]\n] # kept\nname = \"山\"\n# kept",
    "# kept\nformat = 1\nname = 'a'\nlandscape = 'canyon'\npoints = [\n\t{\n\t\tx = 0, # east\n\t\theight = 1, # up\n\t\t\
     z = 0 # south\n\t},\n\n\t# kept\n\n\t{ x = 90, z = 0, },\n\t{ jump = 1, x = 0, z = 90,\n radius = 9, # round\n},\n\
     \t{ x = -9, z = 5 }]\n",
    "format = 1\nname = 'a'\nlandscape = 'meadow'\nrun_off = 2.0\n# kept\n  [[ 'Points' ]]\n  X=0\n  z=0\n  # kept\n\
     [[Points]]\nsurface = \"\"\"\ngravel\"\"\"\nx = 90\nz = 0\n[[Points]]\nx = 0\nz = 90\n[[Points]]\nx = -9\nz = 5\n\
     # about this\nradius = 9",
    "format = 1\r\nname = 'a'\nlandscape = 'meadow'\r\n[[points]]\nx = 0\r\nz = 0\n[[points]]\r\nx = 90\nz = 0\r\n\
     [[points]]\nx = 0\nz = 90\n[[points]]\r\nx = -9\nz = 5",
    "format = 2\nname = 'a'\npads = [{ x = 1, z = 1 }] # kept\nlandscape = 'city'\n[[points]]\nx = 0\nz = 0\n[[ramps]] # kept\n\
     x = 5\nz = 5\n\n[[points]]\nx = 90\nz = 0\n[[points]]\nx = 0\nz = 90\n[[points]]\nx = -9\nz = 5\n[[land]]\n\
     x = 0\nz = 0\nradius = 9",
];

fn as_notepad_saves(text: &str) -> String {
    format!("\u{feff}{}", text.replace("\r\n", "\n").replace('\n', "\r\n"))
}

fn files() -> Vec<String> {
    let built_in = built_in_tracks().iter().chain([&TEST_TRACK]).map(|track| track.source);
    let all = built_in.chain([LIST, HEADERS]).chain(ODD);
    all.flat_map(|text| [text.to_owned(), as_notepad_saves(text)]).collect()
}

fn at(x: f32, z: f32) -> PointKeys {
    PointKeys { position: Vec2::new(x, z), ..PointKeys::default() }
}

fn insert(id: u64, after: Option<u64>, keys: PointKeys) -> Edit {
    Edit::InsertPoint { id: PointId(id), after: after.map(PointId), keys }
}

fn change(id: u64, change: PointChange) -> Edit {
    Edit::ChangePoint { id: PointId(id), change }
}

/// Each edit must change `source` by just that replacement, with either line ending.
#[track_caller]
fn assert_edits(source: &str, cases: &[(Edit, &str, &str)]) {
    for (edit, from, to) in cases {
        assert_eq!(source.matches(from).count(), 1, "{from}");
        for save in [str::to_owned, as_notepad_saves] {
            let mut document = TrackDocument::parse(&save(source)).unwrap();
            document.apply(edit.clone()).unwrap();
            assert_eq!(document.text(), save(&source.replace(from, to)), "{edit:?}");
        }
    }
}

#[test]
fn an_untouched_document_is_written_back_byte_for_byte() {
    for file in files() {
        let document = TrackDocument::parse(&file).unwrap();
        assert_eq!(document.spec(), TrackSpec::parse(&file).unwrap());
        assert_eq!(document.text(), file);
    }
}

#[test]
fn an_edit_to_a_list_changes_only_its_own_text() {
    let banked = PointKeys { banking: Some(2.5), surface: Some(Surface::Snow), ..at(-0.1, 45.0) };
    assert_edits(
        LIST,
        &[
            (Edit::Name("Tom's \"#1\"".into()), "'Mill'", r##""""Tom's "#1"""""##),
            (Edit::Description("Wet.".into()), "now\n", "now\ndescription = \"Wet.\"\n"),
            (Edit::Landscape(Landscape::Snow), "coast", "snow"),
            (Edit::RunOff(2.5), "\"coast\"\n", "\"coast\"\nrun_off = 2.5\n"),
            (Edit::MovePoint { id: PointId(1), to: Vec2::new(100.0, -7.25) }, "1e2, z = 0", "1e2, z = -7.25"),
            (change(0, PointChange::Radius(Some(30.0))), "0, z = 0 }", "0, z = 0, radius = 30 }"),
            (change(2, PointChange::Jump(None)), ", jump = 1", ""),
            (Edit::RemovePoint(PointId(1)), "  { x = 1e2, z = 0, height = 4 },\n", ""),
            (Edit::RemovePoint(PointId(3)), ", # wheee\n  { x = 0, z = 90 }", " # wheee"),
            (insert(9, None, at(5.0, 5.0)), "clockwise\n", "clockwise\n  { x = 5, z = 5 },\n"),
            (
                insert(9, Some(3), banked),
                "90 }\n",
                "90 },\n  { x = -0.1, z = 45, banking = 2.5, surface = \"snow\" }\n",
            ),
        ],
    );
}

#[test]
fn an_edit_to_points_with_headers_changes_only_its_own_text() {
    assert_edits(
        HEADERS,
        &[
            (Edit::Width(9.0), "'coast'\n", "'coast'\nwidth = 9\n"),
            (Edit::MovePoint { id: PointId(0), to: Vec2::new(3.0, 0.0) }, "0 # by", "3 # by"),
            (change(0, PointChange::Width(Some(8.0))), "z = 0\n\n#", "z = 0\nwidth = 8\n\n#"),
            (change(1, PointChange::Height(None)), "height = 4\n", ""),
            (Edit::RemovePoint(PointId(2)), "\n[[points]]\nx = 100\nz = 90\n", ""),
            (insert(9, Some(0), at(5.0, 6.0)), "\n# up", "\n[[points]]\nx = 5\nz = 6\n\n# up"),
        ],
    );
}

#[test]
fn a_key_that_is_added_is_spaced_as_its_neighbours_are() {
    let jump = || change(0, PointChange::Jump(Some(2.0)));
    assert_edits(ODD[0], &[(jump(), "Z=0}", "Z=0,jump=2}")]);
    assert_edits(ODD[2], &[(jump(), "0 # south\n", "0, # south\n\t\tjump = 2\n")]);
    assert_edits(ODD[3], &[(jump(), "  z=0\n", "  z=0\n  jump=2\n")]);
}

#[test]
fn a_refused_edit_says_why_and_changes_nothing() {
    let mut document = TrackDocument::parse(LIST).unwrap();
    document.apply(Edit::RemovePoint(PointId(2))).unwrap();
    let before = (document.text(), document.spec());
    for (edit, reason) in [
        (Edit::Name("two\nlines".into()), "`name` must be one line of 1 to 40 characters, in quotes"),
        (Edit::Width(f32::NAN), "`width` must be a number from 6 to 30"),
        (
            Edit::Surface(Surface::Kerb),
            r#"`surface` must be one of "asphalt", "gravel", "snow", "grass", "sand", "dirt""#,
        ),
        (insert(9, None, at(1e30, 0.0)), "`x` must be a number from -16000 to 16000"),
        (insert(0, None, at(0.0, 0.0)), "that point is in the track already"),
        (insert(9, Some(8), at(0.0, 0.0)), "that point is not in the track"),
        (change(2, PointChange::Jump(None)), "that point is not in the track"),
        (Edit::RemovePoint(PointId(0)), "a track must have 3 to 10000 points"),
    ] {
        assert_eq!(document.apply(edit).unwrap_err().to_string(), reason);
        assert_eq!((document.text(), document.spec()), before);
    }
    document.apply(insert(9, None, at(1.0, 1.0))).expect("a refused point's id is still free");
}

#[test]
fn no_edit_makes_a_file_too_large_to_open() {
    let full = format!("{LIST}{}", "#".repeat(TrackSpec::MAX_BYTES - LIST.len() - 1));
    let mut document = TrackDocument::parse(&full).unwrap();
    document.apply(Edit::Name("Mills".into())).unwrap();
    for edit in [Edit::Name("Miller".into()), insert(9, None, at(1.0, 1.0))] {
        assert!(matches!(document.apply(edit), Err(EditError::File(ContentError::TooLarge { .. }))));
    }
    assert_eq!(TrackSpec::parse(&document.text()).unwrap().name, "Mills");

    let points = (0..10_000).map(|i| at(i as f32, 0.0));
    let mut document = TrackDocument::new("", "Long", Landscape::Snow, points).unwrap();
    assert!(matches!(document.apply(insert(10_000, None, at(1.0, 1.0))), Err(EditError::PointCount { .. })));
}

#[test]
fn an_edit_can_be_undone_after_others_to_its_neighbours() {
    let mut document = TrackDocument::parse(LIST).unwrap();
    let undo = document.apply(Edit::RemovePoint(PointId(1))).unwrap();
    for edit in [insert(9, Some(1), at(7.0, 7.0)), Edit::RemovePoint(PointId(0)), undo] {
        document.apply(edit).unwrap();
    }
    assert_eq!(Vec::from_iter(document.points().map(|(id, _)| id.0)), [1, 9, 2, 3]);
    assert!(
        document.text().contains("# up the hill\n  { x = 1e2, z = 0, height = 4 },\n  { x = 7, z = 7 },\n")
    );
}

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

fn point_change() -> impl Strategy<Value = PointChange> {
    use proptest::option::of;
    prop_oneof![
        of(amount(-500.0, 5000.0)).prop_map(PointChange::Height),
        of(amount(5.0, 2000.0)).prop_map(PointChange::Radius),
        of(amount(6.0, 30.0)).prop_map(PointChange::Width),
        of(amount(-10.0, 30.0)).prop_map(PointChange::Banking),
        of(surface()).prop_map(PointChange::Surface),
        of(amount(0.0, 3.0)).prop_map(PointChange::Jump),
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
    }
    keys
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
    ]
}

/// Checks that `edit`, and nothing else, has made `after` of `before`.
fn assert_done(edit: &Edit, before: &TrackDocument, after: &TrackDocument) {
    let (mut spec, mut points) = (before.spec(), Vec::from_iter(before.points()));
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
        Edit::Restore(_) => unreachable!(),
    }
    let root = |spec: TrackSpec| (spec.name, spec.description, spec.landscape, spec.run_off);
    assert_eq!((root(after.spec()), Vec::from_iter(after.points())), (root(spec), points));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_edits_do_what_they_say_and_are_undone_and_redone_to_the_byte(
        file in select(files()),
        edits in proptest::collection::vec(edit(), 1..16),
    ) {
        let mut document = TrackDocument::parse(&file).unwrap();
        let mut history = Vec::new();
        for edit in edits {
            let before = document.clone();
            match document.apply(edit.clone()) {
                Ok(inverse) => {
                    assert_done(&edit, &before, &document);
                    history.push((inverse, before.text()));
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
    fn any_edits_keep_comments_and_line_endings(
        file in select(&[ODD[0], ODD[2], ODD[3]][..]).prop_map(as_notepad_saves),
        edits in proptest::collection::vec(edit(), 1..16),
    ) {
        let mut document = TrackDocument::parse(&file).unwrap();
        edits.into_iter().for_each(|edit| _ = document.apply(edit));
        let text = document.text();
        prop_assert_eq!(text.matches("# kept").count(), file.matches("# kept").count(), "{}", text);
        prop_assert_eq!(&as_notepad_saves(&text[3..]), &text);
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
