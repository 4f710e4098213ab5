//! Files as people save them.

use std::io::{Cursor, Write};

use super::*;

const CORNERS: [(f64, f64, f64); 5] = [
    (7.42, 43.73, 10.0),
    (7.425, 43.73, 12.5),
    (7.425, 43.732, 20.0),
    (7.422, 43.733, 15.0),
    (7.42, 43.732, 11.0),
];

fn each(row: impl Fn(f64, f64, f64) -> String, between: &str) -> String {
    CORNERS.map(|(lon, lat, height)| row(lon, lat, height)).join(between)
}

fn line_string(east: f64) -> String {
    let places = each(|lon, lat, height| format!("[{}, {lat}, {height}]", lon + east), ",");
    format!(r#"{{"type": "LineString", "coordinates": [{places}]}}"#)
}

fn features(geometries: &[String]) -> String {
    let features = geometries
        .iter()
        .map(|geometry| format!(r#"{{"type": "Feature", "properties": null, "geometry": {geometry}}}"#));
    format!(r#"{{"type": "FeatureCollection", "features": [{}]}}"#, Vec::from_iter(features).join(",\n"))
}

pub(super) fn kmz(name: &str, contents: &[u8]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let fast = zip::write::SimpleFileOptions::default().compression_level(Some(1));
    archive.start_file(name, fast).unwrap();
    archive.write_all(contents).unwrap();
    archive.finish().unwrap().into_inner()
}

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn every_format_gives_the_same_track() {
    let csv = format!("lon,lat,ele\n{}\n", each(|lon, lat, height| format!("{lon},{lat},{height}"), "\n"));
    let gpx_points = |tag| {
        each(
            |lon, lat, height| {
                format!(
                    "<{tag} lat='{lat}' lon='{lon}'><ele>{height}</ele><time>noon</time><course>1</course></{tag}>"
                )
            },
            "\n",
        )
    };
    let gpx = format!("<gpx><wpt lat='1' lon='2'/><trk><trkseg>{}</trkseg></trk></gpx>", gpx_points("trkpt"));
    let places = each(|lon, lat, height| format!("{lon}, {lat}, {height}"), "\n");
    let kml = |geometry: String| {
        format!("<?xml version='1.0'?><kml><Folder><Placemark>{geometry}</Placemark></Folder></kml>")
    };
    let path = kml(format!("<LineString><coordinates>{places}</coordinates></LineString>"));
    let recorded = each(|lon, lat, height| format!("<when/><gx:coord>{lon} {lat} {height}</gx:coord>"), "");
    let pit_lane =
        r#"{"type": "LineString", "coordinates": [[7.421, 43.7302], [7.423, 43.7302]]}"#.to_owned();
    let label = r#"{"type": "Point", "coordinates": [7.4, 43.7]}"#.to_owned();

    let texts = [
        line_string(0.0).to_uppercase(),
        features(&[label, pit_lane, line_string(0.0)]),
        format!("\u{feff}{}", csv.replace('\n', "\r\n\r\n")),
        format!("My \"best\" lap, 2024\n\n{}", csv.to_uppercase().replace(',', ";").replace('.', ",")),
        format!(
            "Time\tLatitude (°)\tLongitude (°)\tAltitude [m]\n{}\n\nExported today",
            each(|lon, lat, height| format!("12:00\t{lat}\t{lon}\t{height}"), "\n")
        ),
        format!(
            "\"X\",\"Y\",\"Z\"\n{}",
            each(|lon, lat, height| format!("\"{lon}\",\"{lat}\",\"{height}\""), "\n").replace('.', ",")
        ),
        gpx.to_uppercase(),
        format!(
            "<gpx><rte>{}</rte><trk><trkseg>{}</trkseg></trk></gpx>",
            gpx_points("rtept"),
            gpx_points("trkpt")
        ),
        kml(format!(
            "<Polygon><outerBoundaryIs><LinearRing><coordinates>{places}</coordinates></LinearRing></outerBoundaryIs></Polygon>"
        )),
        kml(format!("<gx:Track>{recorded}</gx:Track>")),
        path.to_lowercase(),
    ];
    let others =
        [utf16(&csv), utf16(&gpx), kmz("doc.KML", path.as_bytes()), [b"Caf\xe9\n", csv.as_bytes()].concat()];

    let wanted = import(line_string(0.0));
    // The five sides on the WGS 84 ellipsoid.
    assert!((wanted.source_length - 1309.0).abs() < 0.5, "{}", wanted.source_length);
    for bytes in texts.map(String::into_bytes).into_iter().chain(others) {
        let text = try_import(&bytes, &ImportOptions::default()).map(|imported| imported.document.text());
        assert!(
            text.as_ref().is_ok_and(|text| *text == wanted.document.text()),
            "{}: {:?}",
            String::from_utf8_lossy(&bytes),
            text.err()
        );
    }
}

#[test]
fn north_is_up_and_units_and_widths_are_read() {
    let sample = |heading: &str, row: fn(f64, f64) -> String| {
        let rows = Vec::from_iter(oval(60, 200.0).map(|(x, y)| row(x, y)));
        import(format!("{heading}\n{}", rows.join("\n"))).track
    };
    let plain = sample("", |x, y| format!("{x:.3} {y:.3}"));
    assert!(
        plain.road().sections().iter().all(|section| section.curvature < 0.0),
        "anticlockwise turns left"
    );

    let in_feet = sample("x_ft,y_ft,width_ft", |x, y| format!("{},{},50", x / 0.3048, y / 0.3048));
    let of_a_game = sample("x,y,z", |x, y| format!("{x},{},{}", x / 40.0, -y));
    for track in [&in_feet, &of_a_game] {
        assert!(
            (track.road().length() - plain.road().length()).abs() < 0.5
                && track.road().sections()[0].curvature < 0.0
        );
    }
    assert_eq!(in_feet.road().sections()[0].half_width, 7.6);
    let highest =
        of_a_game.road().sections().iter().max_by(|a, b| a.centre.y.total_cmp(&b.centre.y)).unwrap();
    assert!(highest.centre.x > 195.0 && (9.5..10.0).contains(&highest.centre.y));

    // The middle of the road is 3 m outside the line.
    let lopsided = sample("# x_m,y_m,w_tr_right_m,w_tr_left_m", |x, y| format!("{x},{y},8,2"));
    assert_eq!(lopsided.road().sections()[0].half_width, 5.0);
    assert!((lopsided.road().length() - plain.road().length() - 3.0 * std::f32::consts::TAU).abs() < 1.0);
}

#[test]
fn a_name_is_the_files_and_stays_text() {
    assert_eq!(import(STREETS).track.name(), "Round the Block & Back");
    let name = "\"]\n\u{1b}A very long name that runs on and on past the limit".to_owned();
    let renamed = try_import(EIGHT, &ImportOptions { name: Some(name), ..Default::default() });
    assert_eq!(renamed.unwrap().track.name(), "\"] A very long name that runs on and on");
}

#[test]
fn of_two_circuits_one_must_be_chosen() {
    let two = features(&[line_string(0.0), line_string(0.01)]);
    assert_refused(&two, "several loops (1: \"Test\", 1309 m; 2: \"Test\", 1309 m)");
    let choose = |index| try_import(&two, &ImportOptions { which_loop: Some(index), ..Default::default() });
    assert!(choose(1).is_ok() && matches!(choose(2), Err(ImportError::NoSuchLoop { wanted: 3, count: 2 })));
}

#[test]
fn a_fault_is_named() {
    let round = table(oval(40, 200.0));
    let mut shuffled = Vec::from_iter(oval(200, 150.0));
    fastrand::Rng::with_seed(1).shuffle(&mut shuffled);
    let whole_numbers = Vec::from_iter(oval(40, 1200.0).map(|(x, y)| {
        let x = x.round() + 1300.0;
        if x < 1000.0 { format!("{x};{y:.0}") } else { format!("{:.3};{y:.0}", x / 1000.0) }
    }));
    for (file, cause) in [
        (" \n".to_owned(), "it is empty"),
        ("Dear Ann,\nsee you at the track.".into(), "not a map"),
        ("<html></html>".into(), "it is a web page"),
        ("x,y\n".into(), "no numbers"),
        (round.replacen("x,y", "a,b", 1), "line 1: \"a,b\" does not say which columns"),
        ("x,y\n1,2OO\n2,#DIV/0!\n".into(), "line 2: \"2OO\" in column 2 is not a number"),
        (
            "x,y\n0,0\n400,0\n800,0\n1200,9\n#DIV/0!,300\n1600,0".into(),
            "to its start (Skipped line 6: \"#DIV/0!\" in",
        ),
        ("lat,lon\n472100000,33700000\n472100900,33700000".into(), "(semicircles), (E7)"),
        ("x,y,z\n0,0,2e9\n500,0,4e9\n900,1,8e9".into(), "no line of three points"),
        ("<svg/>".into(), "an SVG drawing"),
        (r#"{"laps": []}"#.into(), "JSON, but not GeoJSON"),
        (format!("x;y\n{}", whole_numbers.join("\n")), "line 2: \"2.500\" could have decimals or thousands"),
        (
            each(|lon, lat, _| format!("{lat},{lon}"), "\n"),
            "line 1: these look like degrees, in either order",
        ),
        (table(oval(80, 900.0).take(40)), "it is no loop: the line is 22"),
        (table(oval(40, 30.0)), "a lap is 153 m long, and must be 200 m to 63 km"),
        (table(oval(400, 13_000.0)), "a lap is 66"),
        (table(shuffled), "a scribble"),
        (line_string(500_000.0), "is not a longitude and a latitude"),
        (line_string(0.0).replace("]]", "]}"), "line 1: the JSON is broken"),
        (line_string(0.0)[..80].into(), "the file is cut short"),
        (line_string(0.0).replace("LineString", "Line"), "\"line\" is not a type of GeoJSON geometry"),
        (
            STREETS[..STREETS.find("<Point>").unwrap()].into(),
            "line 6: the XML is broken: the file is cut short",
        ),
        ("<gpx>\n<wpt lat='146' lon='2'/></gpx>".into(), "line 2: `lat` must be from -90 to 90"),
        (format!("<kml>{}", "<Folder>".repeat(100_000)), "elements are nested"),
        ("[".repeat(100_000), "recursion limit"),
    ] {
        assert_refused(file, cause);
    }
    assert_refused(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "it is a picture");
    assert_refused(b"\x01\x02\0\0\xff", "not a text file");
    assert_refused(b"<hCNF\0", "it is an AiM log; export the session as CSV or GPX");
    assert_refused(kmz("xl/workbook.xml", b""), "a spreadsheet");
    assert_refused(kmz("notes.pdf", b""), "an archive with no map");
}
