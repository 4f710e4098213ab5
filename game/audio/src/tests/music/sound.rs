//! The pieces as they are rendered.

use std::time::Instant;

use super::*;
use crate::music::notation::hertz;
use crate::music::score::Lead;

/// Every piece is mixed to this many LUFS at full volume.
const TARGET: f32 = -19.0;

/// The first bar that has a melody.
fn first_tune(first: Bar) -> Bar {
    bars(first, 1).into_iter().find(|bar| bar.place().unwrap().0.2 != Lead::Nobody).unwrap()
}

fn assert_clean(name: &str, tape: &[f32]) {
    let mean = tape.iter().map(|sample| f64::from(*sample)).sum::<f64>() / tape.len() as f64;
    assert!(peak(tape) < 0.8 && mean.abs() < 0.005, "{name}: peak {}, mean {mean}", peak(tape));
    assert!(worst_click(tape) < CLICK, "{name}: {}", worst_click(tape));
}

#[test]
fn an_excerpt_of_each_piece_is_clean_and_as_loud_as_the_others() {
    for (name, first) in all_forms() {
        let tape = render(first_tune(first), 2.0 * bar_seconds(first));
        assert_clean(&name, &tape);
        assert!((lufs(&tape) - TARGET).abs() < 2.0, "{name}: {}", lufs(&tape));
    }
}

#[test]
fn the_long_notes_of_each_melody_are_heard_at_their_pitch_and_in_their_place() {
    for (name, first) in all_forms() {
        let (bar, mut heard) = (first_tune(first), 0);
        let tape = render(bar, 2.0 * bar_seconds(bar));
        for (index, bar) in bars(bar, 1).into_iter().take(2).enumerate() {
            let mut melody = notes(bar);
            melody.retain(|note| note.part == Part::Melody && note.steps >= 3 && note.pan <= 0.0);
            for note in melody {
                let [from, to] = [0.5, f32::from(note.steps.min(4)) - 0.2]
                    .map(|step| (16.0 * index as f32 + f32::from(note.step) + step) * bar.step_seconds());
                let cents =
                    1200.0 * (pitch(between(&tape, from, to), hertz(note.pitch)) / hertz(note.pitch)).log2();
                assert!(cents.abs() < 15.0, "{name}: step {} of bar {index} is {cents} cents out", note.step);
                heard += 1;
            }
        }
        assert!(heard > 0, "{name}");
    }
}

/// The tempo within 15% of `near` at which the treble's bursts most repeat from bar to bar.
fn tempo(tape: &[f32], rate: usize, near: f32) -> f32 {
    let slopes = Vec::from_iter(tape.as_chunks::<2>().0.windows(2).map(|pair| pair[1][1] - pair[0][1]));
    let levels = Vec::from_iter(slopes.chunks(rate / 250).map(loudness));
    let rises = Vec::from_iter(levels.windows(3).map(|three| (three[2] - three[0]).max(0.0)));
    let hops_a_second = rate as f32 / (rate / 250) as f32;
    let likeness = |lag: usize| {
        rises.iter().zip(&rises[lag..]).map(|(a, b)| a * b).sum::<f32>() / (rises.len() - lag) as f32
    };
    let [shortest, longest] = [1.15, 0.85].map(|share| (240.0 * hops_a_second / (near * share)) as usize);
    240.0 * hops_a_second
        / (shortest..longest).max_by(|&a, &b| likeness(a).total_cmp(&likeness(b))).unwrap() as f32
}

#[test]
fn the_tempo_is_the_scores_at_any_sample_rate() {
    let rates = [48_000, 44_100, 22_050, 96_000, 32_000].into_iter().cycle();
    for ((name, first), rate) in all_forms().filter(|(_, bar)| !bar.score.form.repeated.is_empty()).zip(rates)
    {
        let wanted = first.score.tempo * if first.is_lifted { 1.06 } else { 1.0 };
        let heard = tempo(&render_at(first_tune(first), 3.0 * bar_seconds(first), rate), rate, wanted);
        assert!((heard / wanted - 1.0).abs() < 0.005, "{name} at {rate}: {heard} against {wanted}");
    }
}

/// Six seconds of a race from just after its start, and the seconds that the mixer took over each frame.
fn race_with(
    cars: u16,
    volumes: Volumes,
    music: MusicRequest,
    conditions: hairpin_sim::Conditions,
) -> (Vec<f32>, Vec<f64>) {
    let mut race = ai_race("test", "gt", cars);
    (0..hairpin_sim::Race::START.0).for_each(|_| race.step());
    let (mut studio, mut rig) = (Studio::new(volumes), CameraRig::new(CameraMode::Chase));
    studio.sound.set_music(music);
    let (mut tape, mut seconds) = (Vec::new(), Vec::new());
    for _ in 0..6 * 60 {
        race.step();
        let mut frame = race.frame(1.0);
        frame.conditions = conditions;
        let camera = rig.update(race.info(), &frame, CarId(cars / 2), CameraControls::default(), 1.0 / 60.0);
        studio.sound.race(race.info(), &frame, &[(microphone(camera), Some(CarId(cars / 2)))]);
        let began = Instant::now();
        let samples = studio.record(FRAME);
        seconds.push(began.elapsed().as_secs_f64());
        tape.extend(samples);
    }
    (tape, seconds)
}

fn downpour() -> hairpin_sim::Conditions {
    hairpin_sim::Conditions { rain: 1.0, wetness: 1.0, ..Default::default() }
}

#[test]
fn at_full_volume_it_is_quieter_than_one_engine_and_with_sixteen_in_the_rain_nothing_clips_or_clicks() {
    let lifted = MusicRequest { is_lifted: true, ..playing(Piece::FullContact) };
    let only_engines = Volumes { effects: 0.0, music: 0.0, ..Volumes::default() };
    let engine = race_with(1, only_engines, lifted, Default::default()).0;
    keep("one-engine", &engine);
    assert!(lufs(&engine) > TARGET + 3.0, "{}", lufs(&engine));

    let all = race_with(16, Volumes::default(), lifted, downpour()).0;
    keep("sixteen-wet-with-music", &all);
    assert!(peak(&all) <= CEILING + 1e-3 && !has_click_in_noise(&all), "{}", peak(&all));
}

/// The same score with only the instruments of one part.
fn solo(bar: Bar, part: Part) -> Bar {
    let (mut score, gain) = (*bar.score, |of: Part| f32::from(of == part));
    let band = &mut score.band;
    band.leads = band.leads.map(|lead| lead.times(gain(Part::Melody)));
    band.chords = band.chords.times(gain(Part::Chords));
    band.arpeggio = band.arpeggio.times(gain(Part::Arpeggio));
    band.bass = band.bass.times(gain(Part::Bass));
    band.drums *= gain(Part::Drums);
    Bar { score: Box::leak(Box::new(score)), ..bar }
}

#[test]
#[ignore = "renders 40 minutes of music; scripts/check-music runs it"]
fn whole_pieces_are_clean_and_steady() {
    let mut faults = Vec::new();
    for (name, first) in all_forms() {
        // The second time round the leads have changed places.
        let (bars, seconds) = (bars(first, 2), bar_seconds(first));
        let tape = render(first, bars.len() as f32 * seconds);
        keep(&name, &tape);
        assert_clean(&name, &tape);
        let mut sections = Vec::new();
        for (index, bar) in bars.iter().enumerate().filter(|(_, bar)| bar.index == 0) {
            let length = bar.place().unwrap().0.0.len();
            let level = lufs(between(&tape, index as f32 * seconds, (index + length) as f32 * seconds));
            sections.push(format!("{level:.1}"));
            if length > 1 && (level - TARGET).abs() > 2.0 {
                faults.push(format!("{name}, section {}: {level}", bar.section));
            }
        }
        if (lufs(&tape) - TARGET).abs() > 0.7 {
            faults.push(format!("{name}: {}", lufs(&tape)));
        }
        println!(
            "{name}: {:.1} LUFS, peak {:.2}. Sections: {}",
            lufs(&tape),
            peak(&tape),
            sections.join(" ")
        );
        let together =
            *bars.iter().find(|bar| bar.place().unwrap().0.2 == Lead::Both).unwrap_or(&first_tune(first));
        let parts = [Part::Melody, Part::Chords, Part::Arpeggio, Part::Bass, Part::Drums]
            .map(|part| (part, lufs(&render(solo(together, part), 2.0 * seconds))));
        println!("    {parts:.1?}");
        if parts[1..].iter().any(|(_, level)| *level > parts[0].1) {
            faults.push(format!("{name}: the melody is not the loudest part"));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
#[ignore = "a benchmark; scripts/check-music runs it"]
fn cost_beside_the_engines() {
    let (full, lifted) =
        (Volumes::default(), MusicRequest { is_lifted: true, ..playing(Piece::FullContact) });
    let cases = [
        ("16 cars, no music asked for", full, MusicRequest::default(), Default::default()),
        ("with music at volume 0", Volumes { music: 0.0, ..full }, lifted, Default::default()),
        ("with music", full, playing(Piece::FullContact), Default::default()),
        ("with lifted music", full, lifted, Default::default()),
        ("with rain and no music", full, MusicRequest::default(), downpour()),
    ];
    // Every run makes the same frames, so the quickest time of each is one that nothing else interrupted.
    let mut best = [[f64::MAX; 6 * 60]; 5];
    for _ in 0..5 {
        for (best, (_, volumes, music, conditions)) in best.iter_mut().zip(cases) {
            let times = race_with(16, volumes, music, conditions).1;
            best.iter_mut().zip(times).for_each(|(best, time)| *best = best.min(time));
        }
    }
    let best = best.map(|frames| frames.iter().sum::<f64>());
    for ((name, ..), seconds) in cases.iter().zip(best) {
        println!("{name}: {:.2}% of a core, {:.2} of the first", seconds / 6.0 * 100.0, seconds / best[0]);
    }
    let began = Instant::now();
    std::hint::black_box(Sequencer::new());
    println!("set-up, on the device's thread: {:?}", began.elapsed());
    assert!(best[3] < 2.0 * best[0], "the music costs more than the race");
}
