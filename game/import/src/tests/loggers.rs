//! Logs as lap timers and watches write them.

use std::io::Write as _;

use super::*;

/// Longitude, latitude and height, three times round a lap west of Greenwich and south of the equator.
fn laps() -> Vec<[f64; 3]> {
    let lap = oval(80, 300.0).map(|(x, y)| [-46.7 + x / 102_000.0, -23.7 + y / 110_750.0, 750.0 + x / 30.0]);
    Vec::from_iter(lap).repeat(3)
}

fn rows(row: impl Fn(usize, f64, f64, f64) -> String) -> String {
    laps().iter().enumerate().map(|(i, &[lon, lat, height])| row(i, lon, lat, height) + "\n").collect()
}

pub(super) fn fit() -> Vec<u8> {
    // A description of an app's own field, and then records that have it.
    let mut body = vec![0x41, 0, 0, 206, 0, 3, 0, 1, 2, 1, 1, 2, 2, 1, 2, 1, 0, 0, 2];
    body.extend([0x60, 0, 0, 20, 0, 3, 0, 4, 0x85, 1, 4, 0x85, 2, 2, 0x84, 1, 0, 1, 0]);
    let semicircles = |degrees: f64| (degrees / 180.0 * f64::from(1_u32 << 31)) as i32;
    let unknown = (i32::MAX, i32::MAX, u16::MAX);
    let known = laps()
        .into_iter()
        .map(|[lon, lat, height]| (semicircles(lat), semicircles(lon), ((height + 500.0) * 5.0) as u16));
    for (lat, lon, height) in [unknown].into_iter().chain(known) {
        body.extend([&[0][..], &lat.to_le_bytes(), &lon.to_le_bytes(), &height.to_le_bytes(), &[7]].concat());
    }
    [&[12, 0x20, 0, 8][..], &(body.len() as u32).to_le_bytes(), b".FIT", &body, &[0, 0]].concat()
}

pub(super) fn tcx() -> String {
    let points = rows(|_, lon, lat, height| {
        format!(
            "<Trackpoint><Time/><Position><LatitudeDegrees>{lat}</LatitudeDegrees><LongitudeDegrees>{lon}\
             </LongitudeDegrees></Position><AltitudeMeters>{height}</AltitudeMeters></Trackpoint>"
        )
    });
    format!(
        "<TrainingCenterDatabase><Activities><Activity><Lap><Track><Trackpoint/>{points}</Track></Lap></Activity>\
         </Activities></TrainingCenterDatabase>"
    )
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packed = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packed.write_all(bytes).unwrap();
    packed.finish().unwrap()
}

/// Degrees and minutes in one number.
fn packed(degrees: f64) -> f64 {
    degrees.abs().trunc() * 100.0 + degrees.abs().fract() * 60.0
}

#[track_caller]
fn assert_is_the_lap(bytes: &[u8]) -> Imported {
    let start = String::from_utf8_lossy(&bytes[..200]);
    let imported =
        try_import(bytes, &ImportOptions::default()).unwrap_or_else(|error| panic!("{start}: {error}"));
    let is_right =
        (imported.track.road().length() - 1531.0).abs() < 8.0 && (climb(&imported) - 20.0).abs() < 1.0;
    assert!(
        is_right && !is_clockwise(&imported),
        "{start}: {} m, {} m high",
        imported.track.road().length(),
        climb(&imported)
    );
    imported
}

#[test]
fn every_logger_gives_the_lap() {
    let feet = |metres: f64| metres / 0.3048;
    let sentence = |body: String| format!("${body}*{:02X}", body.bytes().fold(0, |sum, byte| sum ^ byte));
    let texts = [
        // AiM, with its heading twice and a row that numbers the columns.
        "\"Format\",\"AIM CSV File\"\n\"Beacon Markers\",\"61.2\",\"122.9\"\n\n".to_owned()
            + &"\"Time\",\"GPS_LatAcc\",\"GPS_LonAcc\",\"GPS_PosAccuracy\",\"GPS_Latitude\",\"GPS_Longitude\",\"GPS_Elevation\"\n".repeat(2)
            + "\"sec\",\"g\",\"g\",\"m\",\"deg\",\"deg\",\"cm\"\n\"\",\"1\",\"2\",\"3\",\"4\",\"5\",\"6\"\n\n"
            + &rows(|i, lon, lat, height| format!("\"{i}\",\"0.4\",\"-1\",\"2\",\"{lat}\",\"{lon}\",\"{}\"", height * 100.0)),
        // RaceChrono, with rows for other sensors, and a first receiver that was off.
        "Session title,\"Lat, long\nand back\"\nLatitude (deg) *gps,Longitude (deg) *gps,X-position (m),Y-position (m),\
         Latitude (deg) *ext,Longitude (deg) *ext,Altitude (m),RPM *obd\n".to_owned()
            + &rows(|_, lon, lat, height| format!(",,1,2,{lat},{lon},{height},\n,,,,,,,4000")),
        // TrackAddict, which repeats each fix, and has remarks between the laps.
        "# RaceRender Data\n# End Point: -23.7, -46.7  @ -1.00 deg\n\"Time\",\"Latitude\",\"Longitude\",\"Altitude (ft)\",\"Accel X\",\"Pressure Altitude (m)\"\n".to_owned()
            + &rows(|i, lon, lat, height| format!("{i},{lat},{lon},{},0.1,3\n", feet(height)).repeat(3) + "# Sector 1: 00:01"),
        "Lat,Long,Latitude,Longitude,Height\n".to_owned() + &rows(|i, lon, lat, height| format!("0.{i},0.2,{lat},{lon},{:.1} ft", feet(height))),
        "Altitude units: feet\nlatitudeE7;longitudeE7;alt\n".to_owned()
            + &rows(|_, lon, lat, height| format!("{:.0};{:.0};{:.0}", lat * 1e7, lon * 1e7, feet(height))),
        "lat,N/S,lon,E/W,alt\n".to_owned() + &rows(|_, lon, lat, height| format!("{},S,{},W,{height}", packed(lat), packed(lon))),
        "INDEX,LATITUDE N/S,LONGITUDE E/W,HEIGHT\n".to_owned() + &rows(|i, lon, lat, height| format!("{i}\0\0,{}S,{}W,{height:.0}\0", -lat, -lon)),
        "Latitude (°S),Longitude (°W),Height\n".to_owned() + &rows(|_, lon, lat, height| format!("{},{},{height}", -lat, -lon)),
        "Latitude\tLongitude\tHeight\nrad\trad\tm\n".to_owned() + &rows(|_, lon, lat, height| format!("{}\t{}\t{height}", lat.to_radians(), lon.to_radians())),
        "Latitude (minutes),Longitude (minutes),Height\r".to_owned() + &rows(|_, lon, lat, height| format!("{},{},{height}", lat * 60.0, -lon * 60.0)).replace('\n', "\r"),
        "[header]\nheight ft\n[column names]\nsats lat long height\n[data]\n".to_owned()
            + &rows(|_, lon, lat, height| format!("009 {:+.5} {:+.5} {:+.2}", lat * 60.0, -lon * 60.0, feet(height))),
        rows(|_, lon, lat, height| {
            let place = format!("{:010.5},S,{:011.5},W", packed(lat), packed(lon));
            let rmc = sentence(format!("GNRMC,100000.00,A,{place},48.6,,040524,,,A"));
            let gga = sentence(format!("GNGGA,100000.00,{place},1,09,0.9,{height:.1},M,0.0,M,,"));
            format!("\0\u{1}{rmc}\r\nNMEA,{gga},1714816800\r\n{}", sentence("GPGSA,A,3,,,,,,,,,,,,,1,1,1".into()))
        }),
        // A line for each lap.
        format!("<gpx><trk><trkseg>{}</trkseg></trk></gpx>", rows(|i, lon, lat, height| {
            let between = if i % 80 == 79 { "</trkseg></trk><trk><trkseg>" } else { "" };
            format!("<trkpt lat='{lat}' lon='{lon}'><ele>{height}</ele><time>1</time></trkpt>{between}")
        })),
        format!(
            "<kml><Placemark><LineString><coordinates>{}</coordinates></LineString></Placemark></kml>",
            rows(|i, lon, lat, height| {
                let between = "</coordinates></LineString></Placemark><Placemark><LineString><coordinates>";
                format!("{lon},{lat},{height}{}", if i % 80 == 79 { between } else { "" })
            })
        ),
        tcx(),
    ];
    let others = [fit(), gzip(&fit()), formats::kmz("ACTIVITY.FIT", &fit()), gzip(tcx().as_bytes())];
    for bytes in texts.map(String::into_bytes).into_iter().chain(others) {
        let imported = assert_is_the_lap(&bytes);
        assert_says(&imported, &["Averaged 3 laps"]);
        let is_loss = |said: &String| {
            ["Skipped", "Dropped", "The file breaks"].iter().any(|word| said.starts_with(word))
        };
        assert!(!sentences(&imported).iter().any(is_loss), "{:?}", sentences(&imported));
    }
}

#[test]
fn a_bad_row_or_a_lost_end_costs_a_note() {
    let csv =
        "lat,lon,alt\n".to_owned() + &rows(|_, lon, lat, height| format!("{lat:.7},{lon:.7},{height:.1}"));
    let places = rows(|_, lon, lat, height| format!("{lon},{lat},{height}"));
    let kml = format!("<kml><Placemark><description><br></description><LineString><coordinates>{places}");
    let spoilt = |row: &str| csv.replacen("\n", &format!("\n{row}\n"), 1).into_bytes();
    let cut = |bytes: &[u8]| bytes[..bytes.len() * 9 / 10].to_vec();
    for (bytes, note) in [
        (spoilt("-23.7,-4G.7,750"), "Skipped line 2: \"-4G.7\" in column 2 is not a number"),
        (spoilt("-23.7,\"-46.7,750"), "Skipped line 2"),
        (spoilt("-123.7,-46.7,750"), "Skipped line 2: latitude -123.7"),
        (spoilt("-23.7"), "Skipped line 2: one of the two coordinates is missing"),
        (csv[..csv.len() - 12].into(), "The file breaks off on line 241"),
        (cut(&fit()), "The file breaks off"),
        (cut(&gzip(csv.as_bytes())), "The file breaks off"),
        (cut(tcx().as_bytes()), "The file breaks off on line"),
        (cut(kml.as_bytes()), "The file breaks off on line"),
    ] {
        assert_says(&assert_is_the_lap(&bytes), &[note]);
    }
}

#[test]
fn reading_shows_its_progress_and_can_be_cancelled() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, tcx()).unwrap();
    let progress = Progress::default();
    assert!(progress.share_read() == 0.0 && MapFile::open(file.path(), &progress).is_ok());
    assert_eq!(progress.share_read(), 1.0);

    let progress = Progress::default();
    progress.cancel();
    assert!(MapFile::open(file.path(), &progress).is_err());
    assert!((0.1..0.9).contains(&progress.share_read()), "{}", progress.share_read());
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(MAX_BYTES + 1).unwrap();
    let progress = Progress::default();
    assert!(matches!(MapFile::open(file.path(), &progress), Err(ImportError::TooLarge)));
    assert_eq!(progress.share_read(), 0.0);
}
