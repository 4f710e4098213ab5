//! What each tool does from a press of the pointer to its release.

use egui::{Pos2, Rect};
use glam::{Affine2, Vec2, Vec3, Vec3Swizzles};
use hairpin_content::{Edit, Item, ItemId};
use hairpin_editor::draw::{self, Line};
use hairpin_editor::stunts::{self, Feature};
use hairpin_editor::{Map, Part, Refusal, Reshape, Riders, Selection, Station, items, kind};
use hairpin_sim::{SceneryForm, Slice};

use super::picking::{Knob, Sight};
use super::tool::{Earthwork, Options, Tool};
use super::work::Work;

/// A press is a click until the pointer has moved this far on the screen.
const DRAG: f32 = 5.0;
/// Metres of height for each point that the pointer moves: at least, and at most.
const LIFT: [f32; 2] = [0.05, 0.25];
/// Degrees for each.
const BANK: f32 = 0.25;
/// A dab of the land brush rises by this share of its radius at once, and by this share each second that it is held.
const DAB: f32 = 0.12;
const DAB_SPEED: f32 = 0.25;
/// Things on the road within this many metres of a pull go with it.
const RIDERS_REACH: f32 = 500.0;
/// The eraser clears the land for this many metres round.
pub(super) const CLEARING: f32 = 14.0;

/// What a gesture works on.
pub(super) struct Canvas<'a> {
    pub(super) work: &'a mut Work,
    pub(super) selection: &'a mut Selection,
    pub(super) options: &'a Options,
    pub(super) sight: Sight<'a>,
    /// The way that a thing faces which is put down off the road.
    pub(super) facing: Vec2,
}

pub(super) struct Gesture {
    pub(super) action: Action,
    /// Where it began, on the screen and in the world.
    pub(super) from: Pos2,
    pub(super) anchor: Vec3,
    pub(super) has_moved: bool,
}

pub(super) enum Action {
    Draw(Line),
    Pull(Reshape, Riders),
    /// From a first rise, to the latest.
    Lift(Reshape, [f32; 2]),
    Widen(Reshape, Slice),
    Bank(Reshape),
    /// These three work from the map as it was at the press.
    Move(Map),
    Turn(Map),
    Raise(Map),
    /// With the selection that it adds to.
    Box(Selection),
    /// So far along the road from where it began. It is negative against the driving order.
    Stretch(Station, f32),
    /// Each of these has laid something up to a place, if it has laid anything.
    Props(Option<Vec2>),
    Scenery(fastrand::Rng, Option<Vec2>),
    Paint(Vec2),
    /// The dab that grows while the pointer rests on it.
    Mound(ItemId, Vec2, f32),
    /// With the place up to which it has cleared the land, if it began on nothing that was placed.
    Erase(Option<Vec2>),
}

impl Canvas<'_> {
    fn add(&mut self, items: impl IntoIterator<Item = Item>) -> Option<ItemId> {
        let added = Vec::from_iter(items.into_iter().map(|item| (self.work.ids.item(), item)));
        let last = added.last()?.0;
        self.work
            .make(added.into_iter().map(|(id, item)| Edit::AddItem { id, item }).collect())
            .then_some(last)
    }

    fn dab(&mut self, place: Vec2) -> Option<Action> {
        let radius = f32::from(self.options.brush);
        let rise = radius * DAB * if self.options.earthwork == Earthwork::Lower { -1.0 } else { 1.0 };
        Some(Action::Mound(self.add([items::mound(place, radius, rise)])?, place, rise))
    }

    /// Along the road if the place is on or beside one.
    fn facing_at(&self, place: Vec2) -> Vec2 {
        const BESIDE: f32 = 8.0;
        let heading = |map: &Map| {
            let station = map.station_near(place, BESIDE)?;
            Some(map.road(station.road)?.heading_at(station.along))
        };
        self.work.map().and_then(heading).unwrap_or(self.facing)
    }

    /// The first of the selected points, ready to be dragged.
    fn reshape(&mut self, is_for_hill: bool) -> Option<(Reshape, Slice)> {
        let mut ids = self.work.ids.fork();
        let (road, node) = self.selection.nodes(self.work.map()?).next()?;
        let begin = if is_for_hill { Reshape::for_hill } else { Reshape::at };
        Some((begin(road, node.along(), &mut ids), node.slice()))
    }

    /// Nothing of the landscape's own grows on a patch, so one of the land's own surface is a clearing.
    fn clear(&mut self, band: [Vec2; 2]) -> bool {
        let ground = self.work.map().map(|map| map.spec.landscape.ground());
        self.add(ground.map(|ground| items::patch(ground, band, CLEARING))).is_some()
    }

    /// A drag leaves the road and the land alone.
    fn erase(&mut self, at: Pos2, is_click: bool) -> bool {
        let sight = self.sight;
        self.work.change(|map, _| {
            let is_thing =
                |part: &Part| matches!(part, Part::Item(id) if !matches!(map.item(*id), Some(Item::Land(_))));
            let part = sight.part_at(map, at).filter(|part| is_click || is_thing(part));
            let chosen = Selection::of(part);
            // A point loses what stands on it before it goes itself.
            let cleared = chosen.change_points(map, |keys| {
                (keys.jump, keys.stunt, keys.flags.gate, keys.flags.boost) = (None, None, false, false)
            });
            Ok(if cleared.is_empty() { chosen.remove(map) } else { cleared })
        })
    }
}

impl Gesture {
    /// None for a tool that is done with the press.
    pub(super) fn begin(tool: Tool, at: Pos2, adds: bool, canvas: &mut Canvas) -> Option<Self> {
        let (sight, options, mut ids) = (canvas.sight, canvas.options, canvas.work.ids.fork());
        let mut anchor = sight.land_at(at);
        let station = canvas.work.map().and_then(|map| sight.station_at(map, at));
        let action = match tool {
            Tool::Draw => {
                Action::Draw(Line { places: vec![anchor.xz()], pixel: sight.projection.pixel_at(anchor) })
            }
            Tool::Move | Tool::Road | Tool::Track => return Self::take_hold(tool, at, adds, station, canvas),
            Tool::Hill => {
                let road =
                    station.and_then(|station| Some((canvas.work.map()?.road(station.road)?, station.along)));
                let Some((road, along)) = road else {
                    canvas.work.change(|_, _| Err(Refusal::OffRoad));
                    return None;
                };
                let (mut hill, rise) =
                    (Reshape::for_hill(road, along, &mut ids), f32::from(options.hill_height));
                anchor = road.at(along).centre;
                canvas.work.make(hill.lift(rise)).then_some(Action::Lift(hill, [rise; 2]))?
            }
            Tool::Gates if options.moves_start => {
                canvas.work.change_and_tidy(|map, ids| {
                    kind::move_start(map, station.ok_or(Refusal::OffMainRoad)?, ids)
                });
                return None;
            }
            Tool::Jump | Tool::Gates => {
                let (feature, facing) =
                    (if tool == Tool::Gates { Feature::Gate } else { options.feature }, canvas.facing);
                canvas
                    .work
                    .change_and_tidy(|map, ids| stunts::add(map, feature, station, anchor.xz(), facing, ids));
                return None;
            }
            Tool::Props => Action::Props(None),
            Tool::Scenery => Action::Scenery(fastrand::Rng::with_seed(ids.item().0), None),
            Tool::Land if options.earthwork == Earthwork::Paint => {
                canvas.add([items::patch(options.paint, [anchor.xz(); 2], options.brush.into())])?;
                Action::Paint(anchor.xz())
            }
            Tool::Land => canvas.dab(anchor.xz())?,
            Tool::Erase if sight.part_at(canvas.work.map()?, at).is_some() => {
                canvas.erase(at, true).then_some(Action::Erase(None))?
            }
            Tool::Erase => canvas.clear([anchor.xz(); 2]).then_some(Action::Erase(Some(anchor.xz())))?,
        };
        Some(Self { action, from: at, anchor, has_moved: false })
    }

    /// For the tools that select.
    fn take_hold(
        tool: Tool,
        at: Pos2,
        adds: bool,
        station: Option<Station>,
        canvas: &mut Canvas,
    ) -> Option<Self> {
        let (sight, mut ids) = (canvas.sight, canvas.work.ids.fork());
        let map = canvas.work.map()?.clone();
        let is_one_point =
            |selection: &Selection| selection.0.len() == 1 && selection.nodes(&map).count() == 1;
        let middle = canvas.selection.middle(&map).map(|middle| sight.raised(middle));
        let (knob, part) = (sight.knob_at(&map, canvas.selection, at), sight.part_at(&map, at));
        let pull = |reshape, place: Vec3| Action::Pull(reshape, Riders::near(&map, place.xz(), RIDERS_REACH));
        let (anchor, action) = match (knob, part, station) {
            (Some(Knob::Turn), ..) => (middle?, Action::Turn(map)),
            (Some(Knob::Height), ..) if !is_one_point(canvas.selection) => (middle?, Action::Raise(map)),
            (Some(knob), ..) => {
                let (reshape, slice) = canvas.reshape(knob == Knob::Height)?;
                let action = match knob {
                    Knob::Width => Action::Widen(reshape, slice),
                    Knob::Banking => Action::Bank(reshape),
                    Knob::Height | Knob::Turn => Action::Lift(reshape, [0.0; 2]),
                };
                (slice.centre, action)
            }
            (_, _, Some(station)) if tool == Tool::Road => (sight.land_at(at), Action::Stretch(station, 0.0)),
            (_, Some(part), _) if adds => {
                if !canvas.selection.0.remove(&part) {
                    canvas.selection.0.insert(part);
                }
                return None;
            }
            (_, Some(part), _) => {
                if !canvas.selection.has(part) {
                    *canvas.selection = Selection::of([part]);
                }
                match is_one_point(canvas.selection) {
                    true => canvas
                        .reshape(false)
                        .map(|(reshape, slice)| (slice.centre, pull(reshape, slice.centre)))?,
                    false => (sight.land_at(at), Action::Move(map)),
                }
            }
            (_, _, Some(station)) if !adds => {
                let road = map.road(station.road)?;
                *canvas.selection =
                    Selection::of([Part::Point(road.id, road.nodes[road.index_at(station.along)].id)]);
                let place = road.at(station.along).centre;
                (place, pull(Reshape::at(road, station.along, &mut ids), place))
            }
            _ => {
                canvas.selection.0.retain(|_| adds);
                (sight.land_at(at), Action::Box(canvas.selection.clone()))
            }
        };
        Some(Self { action, from: at, anchor, has_moved: false })
    }

    /// For each place that the pointer passes. Only a line needs them all.
    pub(super) fn pass(&mut self, at: Pos2, sight: Sight) {
        self.has_moved |= at.distance(self.from) > DRAG;
        if let Action::Draw(line) = &mut self.action {
            let place = sight.land_at(at).xz();
            if line.places.last().is_none_or(|last| last.distance(place) > 2.0 * line.pixel) {
                line.places.push(place);
            }
        }
    }

    /// Once a frame, `seconds` after the last. Returns whether it goes on.
    pub(super) fn follow(&mut self, at: Pos2, seconds: f32, canvas: &mut Canvas) -> bool {
        if !self.has_moved && !matches!(self.action, Action::Mound(..)) {
            return true;
        }
        let (sight, options, seen) = (canvas.sight, canvas.options, canvas.sight.projection);
        let [first, level] = [self.from, at].map(|at| seen.on_level(at, self.anchor.y).xz());
        let (place, radius) = (|| sight.land_at(at).xz(), f32::from(options.brush));
        let up = self.from.y - at.y;
        let rise = up * seen.pixel_at(self.anchor).clamp(LIFT[0], LIFT[1]);
        let edits = match &mut self.action {
            Action::Draw(_) => return true,
            Action::Pull(reshape, riders) => {
                let (road, point) = reshape.point();
                *canvas.selection = Selection::of([Part::Point(road, point)]);
                // They follow a frame behind, and catch up at the release.
                [
                    reshape.pull(level - first),
                    canvas.work.map().map(|map| riders.follow(map)).unwrap_or_default(),
                ]
                .concat()
            }
            Action::Lift(reshape, [first, latest]) => {
                *latest = (*first + rise).clamp(-reshape.highest(), reshape.highest());
                reshape.lift(*latest)
            }
            Action::Widen(reshape, slice) => {
                reshape.set_width(reshape.first_width() + 2.0 * (level - first).dot(slice.right.xz()))
            }
            Action::Bank(reshape) => reshape.set_banking(reshape.first_banking() + up * BANK),
            Action::Move(map) => canvas.selection.transform(map, Affine2::from_translation(level - first)),
            Action::Turn(map) => {
                let [from, to] = [first, level].map(|place| (place - self.anchor.xz()).to_angle());
                canvas.selection.turn(map, to - from)
            }
            Action::Raise(map) => canvas.selection.raise(map, rise),
            Action::Box(kept) => {
                let inside = canvas
                    .work
                    .map()
                    .into_iter()
                    .flat_map(|map| sight.parts_in(map, Rect::from_two_pos(self.from, at)));
                *canvas.selection = Selection::of(inside.chain(kept.0.iter().copied()));
                return true;
            }
            Action::Stretch(from, length) => {
                let Some(road) = canvas.work.map().and_then(|map| map.road(from.road)) else { return false };
                let pointed_at = canvas
                    .work
                    .map()
                    .and_then(|map| sight.station_at(map, at))
                    .filter(|to| to.road == from.road);
                let to = pointed_at.map_or_else(|| road.nearest(place()).0, |to| to.along);
                *length =
                    (*length + road.offset(from.along + *length, to)).clamp(-road.length(), road.length());
                return true;
            }
            Action::Props(laid) => {
                let Some(row) = items::row_of_props(options.prop, laid.unwrap_or(self.anchor.xz()), place())
                else {
                    return true;
                };
                *laid = Some(place());
                return canvas.add([row]).is_some();
            }
            Action::Scenery(random, laid) => {
                let (place, size) = (place(), f32::from(options.scenery_size) / 100.0);
                let Some(map) =
                    canvas.work.map().filter(|_| laid.is_none_or(|last| last.distance(place) > radius / 4.0))
                else {
                    return true;
                };
                let spacing =
                    (2.0 * SceneryForm::of(options.scenery).half.max_element() + 3.0).max(9.0) * size;
                let things = items::scatter(map, (options.scenery, size), (place, radius), spacing, random);
                *laid = Some(place);
                return things.is_empty() || canvas.add(things).is_some();
            }
            Action::Paint(from) => {
                let band = [*from, place()];
                if band[0].distance(band[1]) < radius * 0.6 {
                    return true;
                }
                *from = band[1];
                return canvas.add([items::patch(options.paint, band, radius)]).is_some();
            }
            // It works on a level, since the land under the pointer moves as it rises.
            Action::Mound(_, middle, _) if middle.distance(level) > radius * 0.6 => {
                return canvas.dab(level).map(|dab| self.action = dab).is_some();
            }
            Action::Mound(id, middle, rise) => {
                *rise += (radius * DAB_SPEED * seconds).copysign(*rise);
                vec![Edit::ChangeItem { id: *id, item: items::mound(*middle, radius, *rise) }]
            }
            Action::Erase(cleared) => {
                let band =
                    cleared.map(|from| [from, place()]).filter(|[from, to]| from.distance(*to) > CLEARING);
                *cleared = band.map(|[_, to]| to).or(*cleared);
                return canvas.erase(at, false) && band.is_none_or(|band| canvas.clear(band));
            }
        };
        canvas.work.make(edits)
    }

    pub(super) fn end(self, canvas: &mut Canvas) {
        let (options, place) = (canvas.options, self.anchor.xz());
        match self.action {
            Action::Draw(line) if options.draws_side_road => {
                canvas.work.change_and_tidy(|map, ids| draw::side_road(map, &line, ids));
            }
            Action::Draw(line) => {
                _ = canvas.work.change_and_tidy(|map, ids| draw::main_road(map, &line, ids))
            }
            Action::Pull(_, mut riders) if self.has_moved => {
                _ = canvas.work.change(|map, _| Ok(riders.follow(map)))
            }
            Action::Stretch(from, length) => {
                canvas.work.change(|map, ids| {
                    let road = map.road(from.road).ok_or(Refusal::OffRoad)?;
                    let (selection, edits) = match self.has_moved {
                        true => Selection::stretch(road, from.along + length.min(0.0), length.abs(), ids),
                        false => (
                            Selection::of([Part::Point(road.id, road.nodes[road.index_at(from.along)].id)]),
                            Vec::new(),
                        ),
                    };
                    *canvas.selection = selection;
                    Ok(edits)
                });
            }
            Action::Props(None) => {
                _ = canvas.add([items::props(
                    options.prop,
                    options.arrangement,
                    place,
                    canvas.facing_at(place),
                )])
            }
            Action::Scenery(_, None) => {
                let size = f32::from(options.scenery_size) / 100.0;
                // Its front is towards the road.
                let towards_road =
                    canvas.work.map().map(|map| map.main().place_at(map.main().nearest(place).0) - place);
                canvas.add([items::scenery(
                    options.scenery,
                    size,
                    place,
                    towards_road.unwrap_or(canvas.facing),
                )]);
            }
            _ => {}
        }
    }
}
