//! The last lap's speed beside the ghost's, the gap between them, and the corners that cost most.

use egui::{Color32, Mesh, Pos2, Rect, Shape, Stroke, Ui, pos2, remap, vec2};
use hairpin_room::Ghost;
use hairpin_sim::{Corner, Direction, Millis, Severity, Track, TrackKind};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, ACCENT, BAD, DIM, FAINT, GOOD, INK, LINE, TEXT, Type};
use hairpin_ui::{shapes, t};

use super::analysis::{Analysis, Cause, NamedCorner, Point};
use crate::settings::Units;
use crate::ui::figures;
use crate::ui::outline::Outline;
use crate::wording::Worded;

const OWN_LINE: Stroke = Stroke { width: 2.5, color: ACCENT };
const GHOST_LINE: Stroke = Stroke { width: 1.6, color: Color32::from_rgb(180, 230, 255) };
/// Left of the graphs, for their scales.
const SCALE_WIDTH: f32 = 40.0;
const MARK_RADIUS: f32 = 10.0;
const CORNER_HEIGHT: f32 = 42.0;
/// The lower graph spans at least so many seconds, so that a close lap looks close.
const LEAST_SPAN: f32 = 0.5;

/// Whose lap the player's is compared with.
pub(crate) enum Opponent {
    OwnBest,
    Medal(hairpin_room::Medal),
    Named(String),
}

pub(crate) struct Chart {
    analysis: Analysis,
    outline: Outline,
    kind: TrackKind,
    direction: Direction,
    /// From 1.
    number: usize,
    time: Millis,
    ghost: Option<(Opponent, Millis)>,
}

impl Chart {
    /// The ghost comes with whether it is the player's own.
    pub(crate) fn new(track: &Track, number: usize, lap: &Ghost, ghost: Option<(&Ghost, bool)>) -> Self {
        let opponent = |(ghost, is_own): (&Ghost, bool)| match ghost.medal {
            Some(medal) => (Opponent::Medal(medal), ghost.time),
            None if is_own => (Opponent::OwnBest, ghost.time),
            None => (Opponent::Named(ghost.name.clone()), ghost.time),
        };
        Self {
            analysis: Analysis::new(track, lap, ghost.map(|(ghost, _)| ghost)),
            outline: Outline::of(track),
            kind: track.kind(),
            direction: track.direction(),
            number,
            time: lap.time,
            ghost: ghost.map(opponent),
        }
    }

    pub(crate) fn has_ghost(&self) -> bool {
        self.ghost.is_some()
    }

    pub(crate) fn show(&self, ui: &Ui, rect: Rect, units: Units) {
        let mut space = shapes::panel(ui, rect).expand2(vec2(0.0, 6.0));
        self.heading(ui, space.row(30.0, 6.0));
        let mut foot = space.cut_bottom(18.0 + 3.0 * CORNER_HEIGHT);
        space.cut_bottom(16.0);
        if self.has_ghost() {
            let lower = space.cut_bottom(88.0);
            self.speeds(ui, space, units);
            self.gaps(ui, lower);
        } else {
            text(t!("chart-no-ghost"), theme::SMALL).colour(DIM).left(ui, space.cut_bottom(24.0));
            self.speeds(ui, space, units);
        }
        self.map(ui, foot.cut_right(250.0));
        foot.cut_right(16.0);
        self.corners(ui, foot, units);
    }

    /// The lap, and a key to the two lines.
    fn heading(&self, ui: &Ui, mut row: Rect) {
        let title =
            text(t!("chart-title", kind = self.kind.id(), number = self.number), theme::HEADING.sized(22.0));
        title.left(ui, row.cut_left(130.0));
        let mut key = |name: String, time: Millis, is_ghost: bool| {
            let mut cell = row.cut_left(230.0);
            let sample = cell.cut_left(38.0);
            line(ui, vec![sample.left_center(), sample.right_center() - vec2(8.0, 0.0)], is_ghost);
            let name =
                text(name, theme::BODY.sized(15.0)).colour(DIM).clip(cell.width() - 86.0).left(ui, cell);
            text(time, theme::STRONG).tabular().left(ui, cell.with_min_x(name.max.x + 8.0));
        };
        key(t!("chart-you").into(), self.time, false);
        let Some((opponent, time)) = &self.ghost else { return };
        let name = match opponent {
            Opponent::OwnBest => t!("chart-your-best").into(),
            Opponent::Medal(medal) => medal.worded(),
            Opponent::Named(name) => name.clone(),
        };
        key(name, *time, true);
        let gap = figures::behind(self.time, *time);
        text(figures::gap(gap, 3), Type::figure(22.0))
            .colour(if gap > 0 { BAD } else { GOOD })
            .right(ui, row);
    }

    fn trace(&self, plot: Rect, range: [f32; 2], value: impl Fn(&Point) -> f32) -> Vec<Pos2> {
        let points = &self.analysis.points;
        let place = |(index, point)| {
            let x = remap(index as f32, 0.0..=(points.len() - 1) as f32, plot.x_range());
            pos2(x, remap(value(point), range[0]..=range[1], plot.bottom_up_range()))
        };
        points.iter().enumerate().map(place).collect()
    }

    fn across(&self, plot: Rect, corner: &NamedCorner) -> f32 {
        remap(corner.metres, 0.0..=self.analysis.length, plot.x_range())
    }

    fn speeds(&self, ui: &Ui, mut plot: Rect, units: Units) {
        let mut head = plot.row(16.0, 6.0);
        caption(figures::length(self.analysis.length, units)).colour(FAINT).right(ui, head.cut_right(100.0));
        caption(t!("chart-speed", unit = units.worded())).left(ui, head);
        plot.cut_bottom(8.0);
        let scale = plot.cut_left(SCALE_WIDTH);
        let per_metre_a_second = figures::speed(1000.0, units) as f32 / 1000.0;
        let fastest =
            self.analysis.points.iter().map(|point| point.speed.max(point.ghost_speed)).fold(1.0, f32::max);
        let step =
            [20.0, 50.0, 100.0, 1000.0].into_iter().find(|step| fastest * per_metre_a_second <= 5.0 * step);
        let top = fastest * per_metre_a_second * 1.06;
        for speed in (0..=5).map(|line| line as f32 * step.unwrap_or(top)).filter(|speed| *speed <= top) {
            let y = remap(speed, 0.0..=top, plot.bottom_up_range());
            ui.painter().hline(plot.x_range(), y, (1.0, LINE));
            scale_mark(ui, scale, y, format!("{speed:.0}"));
        }
        for corner in &self.analysis.corners {
            ui.painter().vline(self.across(plot, corner), plot.y_range(), (1.0, FAINT));
        }
        let range = [0.0, top / per_metre_a_second];
        line(ui, self.trace(plot, range, |point| point.speed), false);
        if self.has_ghost() {
            line(ui, self.trace(plot, range, |point| point.ghost_speed), true);
        }
        for corner in self.analysis.corners.iter().rev() {
            mark(ui, pos2(self.across(plot, corner), plot.max.y - MARK_RADIUS - 2.0), corner);
        }
    }

    /// Above the line the player is behind, and where it rises they are losing time.
    fn gaps(&self, ui: &Ui, mut plot: Rect) {
        let mut head = plot.row(16.0, 10.0);
        for (words, towards, colour) in [(t!("chart-ahead"), 1.0, GOOD), (t!("chart-behind"), -1.0, BAD)] {
            let word = caption(words).colour(colour).right(ui, head.cut_right(110.0));
            shapes::chevron(ui, word.left_center() - vec2(10.0, 0.0), vec2(0.0, towards), 9.0, colour);
        }
        caption(t!("chart-gap")).left(ui, head);
        let scale = plot.cut_left(SCALE_WIDTH);
        let gaps = || self.analysis.points.iter().map(|point| point.gap);
        let (least, most) = (gaps().fold(0.0, f32::min), gaps().fold(0.0, f32::max));
        let spare = (LEAST_SPAN - (most - least)).max(0.0) / 2.0;
        let range = [least - spare, most + spare];
        let height_of = |gap| remap(gap, range[0]..=range[1], plot.bottom_up_range());
        let (zero, trace, mut area) =
            (height_of(0.0), self.trace(plot, range, |point| point.gap), Mesh::default());
        for [from, to] in trace.array_windows() {
            let colour = if from.y + to.y < 2.0 * zero { BAD } else { GOOD }.gamma_multiply(0.45);
            let first = area.vertices.len() as u32;
            for corner in [*from, *to, pos2(to.x, zero), pos2(from.x, zero)] {
                area.colored_vertex(corner, colour);
            }
            area.indices.extend([0, 1, 2, 0, 2, 3].map(|index| first + index));
        }
        ui.painter().add(area);
        ui.painter().hline(plot.x_range(), zero, (1.0, FAINT));
        for corner in &self.analysis.corners {
            ui.painter().vline(self.across(plot, corner), plot.y_range(), (1.0, FAINT));
        }
        ui.painter().add(Shape::line(trace, (1.6, TEXT)));
        scale_mark(ui, scale, zero, "0".into());
        for gap in [least, most].into_iter().filter(|gap| (height_of(*gap) - zero).abs() > 14.0) {
            scale_mark(ui, scale, height_of(gap), figures::gap((gap * 1000.0) as i64, 1));
        }
    }

    fn map(&self, ui: &Ui, rect: Rect) {
        let map = self.outline.fitted(rect.shrink(MARK_RADIUS + 6.0));
        map.road(ui, 3.0, DIM, self.direction);
        map.arrow(ui, 15.0, self.direction);
        self.analysis.corners.iter().rev().for_each(|corner| mark(ui, map.place(corner.place), corner));
    }

    fn corners(&self, ui: &Ui, mut space: Rect, units: Units) {
        let title = if self.has_ghost() { t!("chart-costliest") } else { t!("chart-slowest") };
        caption(title).colour(ACCENT).left(ui, space.row(16.0, 2.0));
        if self.analysis.corners.is_empty() {
            let words =
                if self.analysis.has_corners { t!("chart-nothing-lost") } else { t!("chart-no-corners") };
            text(words, theme::BODY).colour(DIM).left(ui, space.cut_top(CORNER_HEIGHT));
        }
        let unit = units.worded();
        for corner in &self.analysis.corners {
            let mut row = space.cut_top(CORNER_HEIGHT).shrink2(vec2(0.0, 2.5));
            mark(ui, row.cut_left(32.0).left_center() + vec2(MARK_RADIUS, 0.0), corner);
            let why = match corner.loss.map(|(_, cause)| cause) {
                None => t!("chart-lowest-speed", speed = figures::speed(corner.lowest_speed, units), unit),
                Some(Cause::Stopped) => t!("chart-stopped"),
                Some(Cause::Slower(speed)) => t!("chart-slower", speed = figures::speed(speed, units), unit),
                Some(Cause::WayIn) => t!("chart-way-in"),
                Some(Cause::WayOut) => t!("chart-way-out"),
                Some(Cause::LongerWay) => t!("chart-longer-way"),
            };
            if let Some((seconds, _)) = corner.loss {
                let lost = t!("chart-seconds", seconds = figures::gap((seconds * 1000.0) as i64, 2));
                text(lost, Type::figure(18.0)).colour(BAD).right(ui, row.cut_right(92.0));
            }
            let name = t!("chart-corner", number = corner.number, shape = shape(corner.corner));
            text(name, theme::STRONG.sized(15.0)).left(ui, row.cut_top(20.0));
            text(why, theme::SMALL).colour(DIM).left(ui, row);
        }
    }
}

/// The ghost's is dashed.
fn line(ui: &Ui, points: Vec<Pos2>, is_ghost: bool) {
    if is_ghost {
        ui.painter().extend(Shape::dashed_line(&points, GHOST_LINE, 6.0, 4.0));
    } else {
        ui.painter().add(Shape::line(points, OWN_LINE));
    }
}

fn scale_mark(ui: &Ui, scale: Rect, y: f32, figure: String) {
    let cell = Rect::from_x_y_ranges(scale.min.x - 10.0..=scale.max.x - 6.0, y - 8.0..=y + 8.0);
    text(figure, theme::SMALL.sized(12.0)).colour(DIM).silent().right(ui, cell);
}

/// A corner's number on a disc.
fn mark(ui: &Ui, centre: Pos2, corner: &NamedCorner) {
    shapes::dot(ui, centre, MARK_RADIUS, TEXT, Stroke::new(1.5, INK));
    let size = if corner.number < 100 { 12.0 } else { 9.0 };
    text(corner.number, theme::STRONG.sized(size)).colour(INK).silent().centre(ui, Rect::from_pos(centre));
}

/// As `chart-corner` spells it.
fn shape(corner: Corner) -> &'static str {
    let sides = match corner.severity {
        Severity::Hairpin => ["hairpin-left", "hairpin-right"],
        Severity::Grade(..=2) => ["tight-left", "tight-right"],
        Severity::Grade(3..=4) => ["left", "right"],
        Severity::Grade(_) => ["fast-left", "fast-right"],
    };
    sides[usize::from(corner.is_right)]
}
