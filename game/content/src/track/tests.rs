//! Documents: edits do what they say, keep the rest of the file, and can be undone.

mod batches;
mod properties;

use glam::Vec2;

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
const ODD: [&str; 9] = [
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
    "format = 2\nramps=[] # kept\nname = 'a'\nPROPS = [ # kept\n {kind='cone',X=1,z=2} # a\n # kept\n ,{kind='BALE',x=1,z=9,count=3}]\n\
     landscape = 'snow'\npoints = [{x=0,z=0,gate=false},{x=90,z=0,gap=9},{x=0,z=90},{x=-9,z=5}]\npads = [\n # kept\n]\n\
     paths = [{ points = [{x=1,z=1},{x=50,z=1}], width = 7 }]\nkerbs = true\nwater = -1.0",
    "format = 2\nname = 'a'\nlandscape = 'desert'\npoints = [{x=0,z=0},{x=90,z=0},{x=0,z=90},{x=-9,z=5}]\n# kept\n[[Paths]]\n\
     width = 7\n [[Paths.points]]\n x = 1\n z = 1\n [[Paths.points]] # end\n x = 50\n z = 1\n# kept\n[[scenery]]\nkind = 'oak'\n\
     x = 3\nz = 4\n\n[[Paths]]\npoints = [{x=1,z=1},{x=1,z=50}]\n# kept\n",
    SCATTERED,
];

const SCATTERED: &str = "format = 2\nname = 'a'\nlandscape = 'coast'\n[[paths]]\n[[points]]\nx = 0\nz = 0\n[[paths.points]]\n\
    x = 1\nz = 1\n[[points]]\nx = 90\nz = 0\n[[pads]]\nx = 1\nz = 1\n[[paths.points]]\nx = 50\nz = 1\n[[points]]\nx = 0\nz = 90\n\
    [[points]]\nx = -9\nz = 5\n";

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
fn an_edit_to_another_list_changes_only_its_own_text() {
    let pad = Item::Pad(PadKeys { position: Vec2::new(5.0, 6.5), heading: Some(90.0), ..PadKeys::default() });
    let path =
        Item::Path(PathKeys { width: Some(7.0), surface: None, points: vec![at(1.0, 2.0), at(3.0, 4.0)] });
    let add = |item: &Item| Edit::AddItem { id: ItemId(9), item: item.clone() };
    let open = LIST.replace("format = 1", "format = 2");
    assert_edits(
        &open,
        &[
            (add(&pad), "}\n]\n", "}\n]\n\npads = [\n    { x = 5, z = 6.5, heading = 90 },\n]\n"),
            (
                add(&path),
                "}\n]\n",
                "}\n]\n\npaths = [\n    { width = 7, points = [\n        { x = 1, z = 2 },\n        { x = 3, z = 4 },\n    ] },\n]\n",
            ),
            (
                change(2, PointChange::Stunt(Some(Stunt::Gap { length: 9.0 }))),
                "jump = 1",
                "jump = 1, gap = 9",
            ),
        ],
    );
    let ramp = Item::Ramp(RampKeys { position: Vec2::new(5.0, 7.0), ..RampKeys::default() });
    assert_edits(
        ODD[5],
        &[
            (add(&pad), "z = 1 }]", "z = 1 }, { x = 5, z = 6.5, heading = 90 }]"),
            (add(&ramp), "x = 5\nz = 5\n", "x = 5\nz = 5\n\n[[ramps]]\nx = 5\nz = 7\n"),
            (Edit::ChangeItem { id: ItemId(1), item: ramp.clone() }, "x = 5\nz = 5\n", "x = 5\nz = 7\n"),
            (Edit::RemoveItem(ItemId(0)), "{ x = 1, z = 1 }", ""),
        ],
    );
    assert_edits(
        ODD[6],
        &[
            (add(&ramp), "ramps=[]", "ramps=[\n    { x = 5, z = 7 },\n]"),
            (Edit::Kerbs(Some(false)), "kerbs = true", "kerbs = false"),
            (change(1, PointChange::Stunt(Some(Stunt::Loop { height: 20.0 }))), "gap=9", "loop=20"),
        ],
    );
}

#[test]
fn an_item_or_a_format_that_the_file_cannot_have_is_refused() {
    let cones = |x: f32| {
        let (kind, position) = (PropKind::Cone, Vec2::new(x, 5.0));
        Item::Props(PropsKeys {
            kind,
            position,
            to_x: Some(x + 1.0),
            to_z: None,
            heading: None,
            count: Some(150),
            layers: None,
        })
    };
    let add = |id, item| Edit::AddItem { id: ItemId(id), item };
    let path = Item::Path(PathKeys { points: vec![at(1.0, 2.0), at(3.0, 4.0)], ..PathKeys::default() });
    let mut crowded = TrackDocument::parse(ODD[5]).unwrap();
    crowded.apply(add(9, cones(41.0))).unwrap();
    let crowded = crowded.text();
    for (file, edit, reason) in [
        (LIST, add(0, cones(1.0)), "`props` needs `format = 2` at the top of the file"),
        (LIST, change(0, PointChange::Gate(true)), "`gate` needs `format = 2` at the top of the file"),
        (ODD[5], Edit::Format(1), "needs `format = 2` at the top of the file"),
        (&crowded, add(9, cones(43.0)), "`props` may place 200 in a square of 10 m"),
        (ODD[5], add(0, cones(1.0)), "that thing is in the track already"),
        (ODD[5], Edit::RemoveItem(ItemId(3)), "that thing is not in the track"),
        (ODD[5], Edit::ChangeItem { id: ItemId(0), item: cones(1.0) }, "that edit does not fit this track"),
        (SCATTERED, add(9, path), "the paths cannot be edited until"),
    ] {
        let mut document = TrackDocument::parse(file).unwrap();
        let error = document.apply(edit).unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
        assert_eq!((document.text().as_str(), Ok(document.spec())), (file, TrackSpec::parse(file)));
    }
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
