//! From one request to the next, through the real mixer.

use super::*;
use crate::music::notation::hertz;

impl Studio {
    fn hear(&mut self, request: MusicRequest, seconds: f32) -> Vec<f32> {
        self.sound.set_music(request);
        (0..(seconds * 60.0) as usize).flat_map(|_| self.record(FRAME)).collect()
    }
}

/// Whether two recordings are the same music at the same moment, whatever their levels. Noise may differ.
fn likeness(a: &[f32], b: &[f32]) -> f32 {
    let count = a.len().min(b.len());
    a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>()
        / count as f32
        / loudness(&a[..count])
        / loudness(&b[..count])
}

#[test]
fn an_evenings_changes_and_hasty_ones_make_no_click() {
    let (race, goal) = (playing(Piece::GreenLight), Some((0, Piece::Goal)));
    let evening = [
        (playing(Piece::Paddock), 1.5),
        (MusicRequest { is_quiet: true, ..playing(Piece::Paddock) }, 0.5),
        (race, 2.0),
        (MusicRequest { is_quiet: true, ..race }, 0.5),
        (MusicRequest { is_lifted: true, ..race }, 3.0),
        (MusicRequest { jingle: goal, ..race }, 7.0),
        (MusicRequest { jingle: Some((1, Piece::Win)), ..playing(Piece::Paddock) }, 7.5),
        (MusicRequest { jingle: Some((1, Piece::Win)), ..playing(Piece::DrawingBoard) }, 1.5),
    ];
    let mut studio = Studio::new(Volumes::default());
    let mut tape =
        Vec::from_iter(evening.into_iter().flat_map(|(request, seconds)| studio.hear(request, seconds)));
    keep("evening", &tape);

    let (mut random, mut request) = (fastrand::Rng::with_seed(3), race);
    for serial in 2..40 {
        match random.u8(..5) {
            0 => request.piece = random.choice(Piece::FOR_RACES),
            1 => request.is_lifted ^= true,
            2 => request.is_quiet ^= true,
            3 => request.jingle = Some((serial, Piece::Goal)),
            _ => studio.sound.set_volumes(Volumes { music: f32::from(random.bool()), ..Volumes::default() }),
        }
        tape.extend(studio.hear(request, random.f32() * 0.5));
    }
    tape.extend(studio.hear(MusicRequest::default(), 1.0));
    assert!(worst_click(&tape) < CLICK && peak(&tape) < 0.8, "{} {}", worst_click(&tape), peak(&tape));
    assert_eq!(peak(ending(&tape, 0.1)), 0.0);
}

#[test]
fn a_lift_waits_for_the_bar_line_and_then_goes_up_a_tone() {
    let race = playing(Piece::GreenLight);
    let line = 2.0 * 240.0 / 138.0;
    let plain = Studio::new(Volumes::default()).hear(race, 4.0);
    let mut studio = Studio::new(Volumes::default());
    let lifted =
        [studio.hear(race, 2.0), studio.hear(MusicRequest { is_lifted: true, ..race }, 4.5)].concat();
    let parting = plain.iter().zip(&lifted).position(|(a, b)| a != b).unwrap() as f32 / 2.0 / RATE as f32;
    // The limiter is 2 ms late.
    assert!((parting - line - 0.002).abs() < 0.001, "{parting} against {line}");

    // After one bar the chorus begins. Its third beat is written as G5.
    let chorus = line + 240.0 / 138.0 / 1.06;
    let heard = pitch(between(&lifted, chorus + 0.85, chorus + 1.2), hertz(80));
    assert!((heard / hertz(81) - 1.0).abs() < 0.01, "{heard}");
}

#[test]
fn a_jingle_comes_at_once_plays_once_and_hands_back() {
    let race = playing(Piece::Switchback);
    let scored = MusicRequest { jingle: Some((0, Piece::Goal)), ..race };
    let mut studio = Studio::new(Volumes::default());
    studio.hear(race, 1.0);
    let tape = studio.hear(scored, 8.5);
    let starts_within = |wanted: &[f32], from: f32, to: f32| {
        let [from, to] = [from, to].map(|seconds| (seconds * RATE as f32) as usize / 32);
        (from..to).any(|at| likeness(&tape[64 * at..], wanted) > 0.6)
    };
    assert!(starts_within(&render(Bar::first(Piece::Goal.score(), false), 0.2), 0.1, 0.15));
    // The piece takes up its opening again. Its bass has reached F in the third bar.
    let bass = |from: f32| pitch(between(&tape, from, from + 0.6), 100.0);
    assert!((bass(5.35) / hertz(45) - 1.0).abs() < 0.01 && (bass(7.8) / hertz(41) - 1.0).abs() < 0.01);
}

#[test]
fn the_music_has_its_own_volume_and_at_zero_it_stands_still() {
    let (menu, full) = (playing(Piece::Paddock), Volumes::default());
    let level = |volumes, request| loudness(ending(&Studio::new(volumes).hear(request, 1.5), 0.5));
    let usual = level(full, menu);
    assert_eq!(level(Volumes { engines: 0.0, effects: 0.0, menu: 0.0, ..full }, menu), usual);
    assert!((level(Volumes { music: 0.5, ..full }, menu) / usual - 0.25).abs() < 0.01);
    assert!((level(full, MusicRequest { is_quiet: true, ..menu }) / usual - 0.4).abs() < 0.01);

    let mut studio = Studio::new(Volumes { music: 0.0, ..full });
    let missed = MusicRequest { jingle: Some((0, Piece::Win)), ..menu };
    assert_eq!(peak(&studio.hear(missed, 1.0)), 0.0);
    studio.sound.set_volumes(full);
    let likeness = likeness(&studio.hear(missed, 1.0), &Studio::new(full).hear(menu, 1.0));
    assert!(likeness > 0.99, "it starts from the top, with no stale jingle: {likeness}");
}
