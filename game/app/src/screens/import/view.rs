//! A map file as a track: its outline, what was changed to race it, and the few choices there are.

use std::f32::consts::TAU;

use egui::{Color32, Pos2, Rect, Stroke, Ui, Vec2, vec2};
use hairpin_import::{Change, ImportError, ImportOptions, Imported, MapFile};
use hairpin_sim::{Direction, Landscape, TrackKind, TrackSpec};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, fact, text};
use hairpin_ui::theme::{self, ACCENT, BAD, BUTTON_HEIGHT, DIM, GAP, GOOD, GUTTER, INK, PROBLEM, ROW, TEXT};
use hairpin_ui::widgets::{Button, Field, Row};
use hairpin_ui::{focus, page, shapes, t};

use crate::flow::Use;
use crate::settings::Units;
use crate::ui::figures;
use crate::ui::outline::{Map, Outline};
use crate::wording;
use crate::wording::Worded;

const SIDE_WIDTH: f32 = 430.0;
const MOST_NAME_CHARS: usize = 40;
/// Of a number on the map and in the list.
const MARK_RADIUS: f32 = 9.0;
/// What a second line adds to the row of a change.
const SECOND_LINE: f32 = 16.0;
/// Of one change. More would hide the map.
const MOST_MARKS: usize = 30;
/// Of the file's own lines.
const SOURCE: Color32 = Color32::from_rgba_premultiplied(40, 74, 104, 110);
/// To show more of them, the track is drawn as small as this share of its full size.
const LEAST_ZOOM: f32 = 0.4;

/// An imported track, ready to show.
pub(crate) struct Preview {
    pub(crate) imported: Imported,
    outline: Outline,
}

impl Preview {
    pub(crate) fn new(imported: Imported) -> Self {
        Self { outline: Outline::of(&imported.track), imported }
    }

    /// As large as fits in `rect` with the file's lines round it, so that a loop cut wrongly out of them shows.
    fn fitted(&self, rect: Rect) -> Map<'_> {
        let alone = self.outline.fitted(rect);
        let track = self
            .imported
            .track
            .road()
            .sections()
            .iter()
            .step_by(8)
            .map(|section| alone.place(section.centre));
        let track = Rect::from_points(&Vec::from_iter(track));
        let reach = Rect::from_center_size(track.center(), rect.size() / LEAST_ZOOM);
        let source = self.imported.source.iter().flatten().map(|&at| place(&alone, at));
        let all = source.filter(|&at| reach.contains(at)).fold(track, |all, at| all | Rect::from_pos(at));
        let zoom = (rect.size() / all.size()).min_elem().min(1.0);
        let centre = rect.center() + (rect.center() - all.center()) * zoom;
        self.outline.fitted(Rect::from_center_size(centre, rect.size() * zoom))
    }
}

/// Why there is no track.
pub(crate) struct Failure {
    pub(crate) words: String,
    /// The file may do for a sprint.
    pub(crate) is_no_loop: bool,
}

impl From<ImportError> for Failure {
    fn from(error: ImportError) -> Self {
        Self { words: error.worded(), is_no_loop: error.is_no_loop() }
    }
}

fn place(map: &Map, at: glam::Vec2) -> Pos2 {
    map.place(glam::Vec3::new(at.x, 0.0, at.y))
}

pub(crate) struct View<'a> {
    pub(crate) file_name: &'a str,
    pub(crate) is_sprint: bool,
    /// None until the file has been read.
    pub(crate) map: Option<&'a MapFile>,
    /// From 0 to 1.
    pub(crate) share_read: f32,
    /// The latest that there is, which may be of earlier options.
    pub(crate) outcome: Option<&'a Result<Preview, Failure>>,
    pub(crate) working: bool,
    /// The likeliest last.
    pub(crate) uses: &'a [Use],
    pub(crate) units: Units,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Action {
    Use(Use),
    /// A sprint in place of a circuit, or the other way round.
    OtherKind,
    ChooseAnother,
    Back,
}

impl View<'_> {
    pub(crate) fn show(&self, ui: &mut Ui, options: &mut ImportOptions) -> Option<Action> {
        shapes::veil(ui, 0.55);
        let mut space = page::titled(ui, &t!("import-title"), self.file_name);
        let corner = page::corner(space, page::BACK_WIDTH);
        let mut footer = space.cut_bottom(BUTTON_HEIGHT);
        space.cut_bottom(GUTTER);

        let mut is_sprint = self.is_sprint;
        if let Some(map) = self.map {
            let mut side = space.cut_right(SIDE_WIDTH);
            space.cut_right(GUTTER);
            let rows = if map.loops().len() > 1 { 6.0 } else { 5.0 };
            choices(
                ui,
                side.row(rows * (ROW + GAP) - GAP + 2.0 * theme::PADDING - 8.0, GUTTER),
                map,
                options,
                &mut is_sprint,
            );
            let inside = shapes::panel(ui, side);
            if let Some(Ok(preview)) = self.outcome {
                changes(ui, inside, &preview.imported.changes);
            }
        }
        let inside = shapes::panel(ui, space);
        let mut action = (is_sprint != self.is_sprint).then_some(Action::OtherKind);
        match self.outcome {
            Some(Ok(preview)) => {
                self.portrait(ui, inside, preview);
                let mut buttons = footer.cut_right(self.uses.len() as f32 * 216.0);
                for (index, &purpose) in self.uses.iter().enumerate() {
                    let label = match purpose {
                        Use::Race => t!("import-race"),
                        Use::Host => t!("import-host"),
                        Use::Choose => t!("import-use"),
                        Use::Save => t!("import-save"),
                    };
                    let button = if index + 1 == self.uses.len() {
                        Button::primary(label)
                    } else {
                        Button::new(label)
                    };
                    buttons.cut_left(GAP);
                    action =
                        button.show(ui, buttons.cut_left(210.0)).then_some(Action::Use(purpose)).or(action);
                }
            }
            Some(Err(problem)) => {
                failure(ui, inside, problem);
                if problem.is_no_loop {
                    let sprint = Button::primary(t!("import-as-sprint")).show(ui, footer.cut_right(260.0));
                    action = sprint.then_some(Action::OtherKind).or(action);
                    footer.cut_right(GAP);
                }
                let another = if problem.is_no_loop { Button::new } else { Button::primary };
                let another = another(t!("import-choose-another")).show(ui, footer.cut_right(260.0));
                action = another.then_some(Action::ChooseAnother).or(action);
            }
            None => {
                let mut middle = inside.centred(vec2(300.0, 120.0));
                shapes::spinner(ui, middle.row(50.0, 10.0).center(), 20.0);
                let words = match self.share_read {
                    1.0.. => t!("import-building"),
                    share => t!("import-reading", percent = (share * 100.0).floor()),
                };
                text(words, theme::BUTTON).tabular().centre(ui, middle.row(30.0, 14.0));
                shapes::meter(ui, middle.cut_top(10.0), 20, self.share_read);
            }
        }
        // With no button there yet, the focus will start on the one that comes with the track.
        let back = self.outcome.is_some() && Button::new(t!("back")).show(ui, corner);
        action.or_else(|| (back || focus::back(ui)).then_some(Action::Back))
    }

    fn portrait(&self, ui: &Ui, mut space: Rect, preview: &Preview) {
        let Imported { track, source_length, source: lines, changes, .. } = &preview.imported;
        let [length, source, rise, mut key] = space.cut_bottom(44.0).columns(GUTTER);
        let heights = || track.road().sections().iter().map(|section| section.centre.y);
        let climb = heights().fold(f32::MIN, f32::max) - heights().fold(f32::MAX, f32::min);
        fact(ui, length, &t!("length"), &figures::length(track.road().length(), self.units));
        fact(ui, source, &t!("import-length-in-file"), &figures::length(*source_length, self.units));
        fact(
            ui,
            rise,
            &t!("import-height"),
            &if climb < 0.5 { t!("import-flat").into() } else { figures::height(climb, self.units) },
        );
        if self.working {
            shapes::spinner(ui, space.right_top() + vec2(-12.0, 12.0), 10.0);
        }

        let sample = key.cut_left(24.0).left_center();
        ui.painter().line_segment([sample, sample + vec2(16.0, 0.0)], Stroke::new(3.0, SOURCE));
        text(t!("import-file-lines"), theme::SMALL).colour(DIM).shrink_to(ui, key.width()).left(ui, key);

        let map = preview.fitted(space.shrink(44.0));
        let painter = ui.painter().with_clip_rect(space);
        for line in lines {
            painter.line(line.iter().map(|&at| place(&map, at)).collect(), Stroke::new(2.0, SOURCE));
        }
        map.road(ui, 6.0, TEXT, Direction::Forward);
        map.arrow(ui, 19.0, Direction::Forward);
        // Each number stands beside its place, on the first free spot of a few rings round it.
        let mut taken: Vec<(Pos2, Option<usize>)> = Vec::new();
        for (number, change) in numbered(changes) {
            for place in change.places().take(MOST_MARKS).map(|at| place(&map, at)) {
                let spot = |step: u8| {
                    let turned = (place - space.center()).angle() + f32::from(step) * TAU / 8.0;
                    place + Vec2::angled(turned) * MARK_RADIUS * f32::from(3 + 2 * (step / 8))
                };
                let is_free =
                    |spot: &Pos2| taken.iter().all(|(other, _)| other.distance(*spot) > 2.1 * MARK_RADIUS);
                let centre = (0..24).map(spot).find(is_free).unwrap_or(place);
                ui.painter().line_segment([place, centre], Stroke::new(1.5, ACCENT));
                ui.painter().circle_filled(place, 3.0, ACCENT);
                taken.push((centre, number));
            }
        }
        taken.into_iter().for_each(|(centre, number)| mark(ui, centre, number));
    }
}

/// A change that has places on the map has a number.
fn numbered(changes: &[Change]) -> impl Iterator<Item = (Option<usize>, &Change)> {
    changes.iter().scan(0, |count, change| {
        let has_places = change.places().next().is_some();
        *count += usize::from(has_places);
        Some((has_places.then_some(*count), change))
    })
}

fn mark(ui: &Ui, centre: Pos2, number: Option<usize>) {
    let Some(number) = number else { return shapes::tick(ui, centre, 11.0, GOOD) };
    ui.painter().circle(centre, MARK_RADIUS, ACCENT, Stroke::new(1.5, INK));
    text(number, theme::STRONG.sized(12.0)).colour(INK).silent().centre(ui, Rect::from_pos(centre));
}

fn changes(ui: &Ui, mut space: Rect, changes: &[Change]) {
    caption(t!("import-changes")).colour(ACCENT).left(ui, space.row(14.0, 8.0));
    if changes.is_empty() {
        text(t!("import-no-changes"), theme::SMALL).colour(DIM).left(ui, space.cut_top(26.0));
    }
    // A long sentence takes a second line, if there is room for all of them.
    let is_long =
        |change: &Change| text(change.worded(), theme::SMALL).size(ui).x > 1.1 * (space.width() - 28.0);
    let long = Vec::from_iter(changes.iter().map(is_long));
    let extra = long.iter().filter(|is_long| **is_long).count() as f32 * SECOND_LINE;
    let extra = Some(extra).filter(|extra| changes.len() as f32 * 22.0 + extra <= space.height());
    let height = ((space.height() - extra.unwrap_or(0.0)) / changes.len().max(1) as f32).min(28.0);
    for ((number, change), is_long) in numbered(changes).zip(long) {
        let wraps = is_long && extra.is_some();
        let mut row = space.cut_top(height + if wraps { SECOND_LINE } else { 0.0 });
        let centre = row.cut_left(28.0).left_center() + vec2(MARK_RADIUS, 0.0);
        let is_doubt = matches!(change, Change::Doubt(_));
        if is_doubt && number.is_none() {
            shapes::alert(ui, centre, MARK_RADIUS);
        } else {
            mark(ui, centre, number);
        }
        let words = text(change.worded(), theme::SMALL).colour(if is_doubt { PROBLEM } else { TEXT });
        if wraps { words.wrap(row.width(), 2) } else { words.shrink_to(ui, row.width()) }.left(ui, row);
    }
}

fn choices(ui: &mut Ui, rect: Rect, map: &MapFile, options: &mut ImportOptions, is_sprint: &mut bool) {
    let mut space = shapes::panel(ui, rect).expand(4.0);
    let loops = Vec::from_iter(map.loops());
    let own_name =
        |options: &ImportOptions| loops.get(options.which_loop.unwrap_or(0)).map(|(name, _)| name.clone());
    let mut name = options.name.clone().or_else(|| own_name(options)).unwrap_or_default();
    Field::new(t!("name"), MOST_NAME_CHARS).show(ui, space.row(ROW, GAP), &mut name);
    options.name = Some(name).filter(|name| Some(name) != own_name(options).as_ref());

    let mut row = |label| Row::new(ui, space.row(ROW, GAP), label);
    row(t!("import-kind"))
        .choice(is_sprint, &[(false, TrackKind::Circuit.worded()), (true, TrackKind::Sprint.worded())]);
    if loops.len() > 1 {
        let numbers = Vec::from_iter(
            (0..loops.len())
                .map(|index| (Some(index), t!("one-of-several", number = index + 1, count = loops.len()))),
        );
        row(t!("import-loop")).choice(&mut options.which_loop, &numbers);
    }
    row(t!("direction")).choice(
        &mut options.reverse,
        &[(false, t!("import-direction-of-file")), (true, t!("import-reversed"))],
    );
    let metres = *TrackSpec::WIDTH.start() as u8..=*TrackSpec::WIDTH.end() as u8;
    let mut widths =
        Vec::from_iter(metres.map(|metres| (Some(f32::from(metres)), t!("metres", number = metres))));
    // The file's own width stands where the usual one would, so one step either way is a small one.
    let usual = widths.iter().position(|(width, _)| *width == Some(ImportOptions::USUAL_WIDTH)).unwrap_or(0);
    if map.has_widths() {
        widths.insert(usual, (None, t!("import-width-of-file")));
    } else {
        widths[usual].0 = None;
    }
    row(t!("import-width")).choice(&mut options.width, &widths);

    row(t!("import-landscape")).choice(&mut options.landscape, &wording::named(Landscape::all()));
}

fn failure(ui: &Ui, space: Rect, problem: &Failure) {
    let mut middle = space.centred(vec2(space.width().min(620.0), 220.0));
    let sign = middle.row(48.0, 12.0).center();
    ui.painter().circle_filled(sign, 20.0, BAD);
    text("!", theme::HEADING).colour(INK).silent().centre(ui, Rect::from_pos(sign));
    text(if problem.is_no_loop { t!("import-not-a-circuit") } else { t!("import-failed") }, theme::HEADING)
        .centre(ui, middle.row(34.0, 10.0));
    text(&problem.words, theme::BODY).colour(DIM).centred_paragraph(ui, middle, 6);
}
