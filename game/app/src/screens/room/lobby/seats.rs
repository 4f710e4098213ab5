//! Who shares this window: their devices, their cars and their cameras.

use egui::{Rect, Ui, vec2};
use hairpin_input::{Control, Controls, Device, Holding, MenuKey, PadId, Seating};
use hairpin_room::{Colour, Seat};
use hairpin_scene::camera::CameraMode;
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, ACCENT, BAD, BUTTON_HEIGHT, DIM, FAINT, GAP, GUTTER, ROW, TEXT, Type};
use hairpin_ui::widgets::{self, Button, Label, Row};
use hairpin_ui::{focus, page, shapes, t};

use super::{SIDE_WIDTH, driver, paints};
use crate::flow::{Backdrop, Context, FrameInfo, Player, RoomPhase, Screen, ScreenGroup, Transition};
use crate::race_view::DRIVING_CAMERAS;
use crate::screens::PaintShopScreen;
use crate::settings::Driver;
use crate::ui::{control_sheet, figures};
use crate::wording::{self, Worded};

const CARD_HEIGHT: f32 = 68.0;

pub(super) struct Seats {
    /// Whose choices are shown.
    chosen: Seat,
    /// The pad that last worked this screen.
    last_pad: Option<PadId>,
}

impl Seats {
    pub(super) fn new(cx: &mut Context, controls: &Controls) -> Self {
        cx.room.iter_mut().for_each(|room| room.seating.seat_the_first(controls));
        Self { chosen: Seat::FIRST, last_pad: controls.pad_in_hand() }
    }
}

impl Screen for Seats {
    fn name(&self) -> &'static str {
        "seats"
    }

    fn group(&self) -> Option<ScreenGroup> {
        Some(ScreenGroup::RoomPhase(RoomPhase::Lobby))
    }

    fn backdrop<'a>(&'a self, cx: &'a Context) -> Option<Backdrop<'a>> {
        super::showroom(cx, self.chosen)
    }

    /// A free pad joins, and a pad that takes over from another turns to its own driver.
    fn take_pad_key(&mut self, pad: PadId, key: MenuKey, cx: &mut Context, controls: &Controls) -> bool {
        let Some(room) = &mut cx.room else { return false };
        let takes_over = self.last_pad.replace(pad) != Some(pad);
        let seat = match room.seating.seat_of(pad) {
            None if matches!(key, MenuKey::Confirm | MenuKey::Pause) => {
                add_driver(&mut room.seating, Holding::Pad(pad), controls, &mut cx.player)
            }
            own => own.filter(|&own| takes_over && own != self.chosen),
        };
        self.chosen = seat.unwrap_or(self.chosen);
        seat.is_some()
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, frame: &FrameInfo) -> Transition {
        let (chosen, driver) = (self.chosen, cx.player.driver_in(self.chosen));
        let (Some(room), Some(lobby)) = (&cx.room, super::page(cx, &driver, frame)) else {
            return Transition::Stay;
        };
        let page = View {
            lobby,
            seating: &room.seating,
            drivers: &Vec::from_iter(room.seating.seats().map(|seat| cx.player.driver_in(seat))),
            chosen,
            camera: cx.settings().camera_in(chosen),
            side_by_side: cx.settings().split.side_by_side,
        };
        let (Some(action), Some(room)) = (page.show(ui), &mut cx.room) else { return Transition::Stay };
        match action {
            Action::Choose(seat) => self.chosen = seat,
            Action::Join(holding) => {
                self.chosen =
                    add_driver(&mut room.seating, holding, frame.controls, &mut cx.player).unwrap_or(chosen)
            }
            Action::SideBySide(wanted) => cx.settings_mut().split.side_by_side = wanted,
            Action::Give(holding) => room.seating.give(chosen, holding, frame.controls),
            Action::SetDriver(driver) => cx.player.set_driver_in(chosen, driver),
            Action::PaintShop => return Transition::push(PaintShopScreen::new(cx, chosen, None)),
            Action::SetCamera(camera) => *cx.settings_mut().camera_in_mut(chosen) = camera,
            Action::Remove if chosen == Seat::FIRST => {}
            Action::Remove => {
                room.seating.leave(chosen);
                self.chosen = Seat(chosen.0 - 1);
                // Those who move up keep their names and cars.
                cx.settings_mut().split.player[self.chosen.index()..].rotate_left(1);
            }
            Action::Done => return Transition::Pop,
        }
        Transition::Stay
    }
}

/// Seats another driver, in a paint that nobody at this window has.
fn add_driver(
    seating: &mut Seating,
    holding: Holding,
    controls: &Controls,
    player: &mut Player,
) -> Option<Seat> {
    let seat = seating.join(holding, controls)?;
    let others = seating.seats().filter(|&other| other != seat);
    let taken: Vec<_> = others.map(|other| Colour(player.driver_in(other).colour)).collect();
    let mut driver = player.driver_in(seat);
    let mut paints = [Colour(driver.colour)].into_iter().chain(Colour::PALETTE);
    driver.colour = paints.find(|paint| !taken.contains(paint))?.0;
    player.set_driver_in(seat, driver);
    Some(seat)
}

pub(crate) struct View<'a> {
    /// The lobby as the chosen person would have it to themselves.
    pub(crate) lobby: super::View<'a>,
    pub(crate) seating: &'a Seating,
    /// By [`Seat`].
    pub(crate) drivers: &'a [Driver],
    pub(crate) chosen: Seat,
    pub(crate) camera: CameraMode,
    pub(crate) side_by_side: bool,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Action {
    Choose(Seat),
    Join(Holding),
    SideBySide(bool),
    Done,
    /// These are for the chosen person.
    Give(Holding),
    SetDriver(Driver),
    PaintShop,
    SetCamera(CameraMode),
    Remove,
}

impl View<'_> {
    pub(crate) fn show(&self, ui: &mut Ui) -> Option<Action> {
        let mut space = page::titled(ui, &t!("seats-title"), &t!("seats-subtitle"));
        let left = space.cut_left(SIDE_WIDTH);
        let mut right = space.cut_right(SIDE_WIDTH);
        let done = right.cut_bottom(BUTTON_HEIGHT);
        right.cut_bottom(GUTTER);

        let from_list = self.people(ui, left);
        let driver = driver::show(
            ui,
            space.shrink2(vec2(GUTTER, 0.0)).cut_bottom(driver::HEIGHT),
            &self.lobby,
            self.chosen,
            None,
        );
        let driver = driver.map(|choice| match choice {
            driver::Choice::Driver(driver) => Action::SetDriver(driver),
            driver::Choice::PaintShop => Action::PaintShop,
        });
        let from_side = self.own_choices(ui, right);
        let is_done = Button::primary(t!("done")).show(ui, done) || focus::back(ui);
        from_list.or(from_side).or(driver).or(is_done.then_some(Action::Done))
    }

    fn people(&self, ui: &Ui, rect: Rect) -> Option<Action> {
        let (legends, count) = (self.lobby.legends, self.drivers.len());
        let controls = legends.input.controls();
        let mut space = shapes::panel(ui, rect).expand(4.0);
        caption(t!("player-count", players = count))
            .colour(ACCENT)
            .left(ui, space.row(16.0, 10.0).shrink2(vec2(4.0, 0.0)));

        let mut action = None;
        for (seat, driver) in self.seating.seats().zip(self.drivers) {
            let card = space.row(CARD_HEIGHT, GAP);
            let number = seat.0 + 1;
            if widgets::list_item(ui, card, Label::new(format!("seat-{number}"), t!("seats-item", number)))
                .clicked()
            {
                action = Some(Action::Choose(seat));
            }
            self.card(ui, card, seat, driver);
        }

        let free = self.seating.free(controls);
        if count < Seat::COUNT {
            let add = Button::new(t!("seats-add-player")).enabled(!free.is_empty());
            let add = if count == 1 { add.preferred() } else { add };
            let pressed = add.show(ui, space.row(46.0, 12.0).translate(vec2(0.0, 2.0)));
            action = action.or(free.first().filter(|_| pressed).map(|&holding| Action::Join(holding)));
            let mut note = space.shrink2(vec2(4.0, 0.0));
            match free.first() {
                Some(&Holding::Pad(id)) => {
                    let theirs = legends.of_source(hairpin_input::Source::Pad(id));
                    let keys = theirs.of(&[Control::MenuSelect], Device::Pad, 1);
                    widgets::hint_for(
                        ui,
                        &mut note.cut_top(24.0),
                        &keys,
                        &t!("seats-pad-joins"),
                        Device::Pad,
                    );
                }
                Some(Holding::Keyboard) => {
                    text(t!("seats-keyboard-next"), theme::SMALL).colour(DIM).paragraph(ui, &mut note, 2)
                }
                None => text(t!("seats-plug-in"), theme::SMALL).colour(DIM).paragraph(ui, &mut note, 2),
            }
        }
        if count == 2 {
            let mut side_by_side = self.side_by_side;
            Row::new(ui, space.cut_bottom(ROW), t!("seats-views"))
                .choice(&mut side_by_side, &[(false, t!("seats-stacked")), (true, t!("seats-side-by-side"))]);
            action =
                action.or((side_by_side != self.side_by_side).then_some(Action::SideBySide(side_by_side)));
        }
        action
    }

    fn card(&self, ui: &Ui, rect: Rect, seat: Seat, driver: &Driver) {
        let controls = self.lobby.legends.input.controls();
        let is_chosen = seat == self.chosen;
        let mut row = rect.shrink2(vec2(12.0, 10.0));
        let number = text(seat.0 + 1, Type::figure(28.0)).colour(if is_chosen { ACCENT } else { FAINT });
        number.silent().centre(ui, row.cut_left(24.0));
        let paint = paints::paint_given(self.lobby.view, seat, driver.colour);
        shapes::paint_chip(ui, row.cut_left(30.0).center(), 40.0, figures::paint(paint));
        let mark = row.cut_right(16.0).center();
        if is_chosen {
            shapes::chevron(ui, mark, egui::Vec2::RIGHT, 14.0, ACCENT);
        }
        let name =
            text(&driver.name, theme::STRONG.sized(18.0)).colour(if is_chosen { ACCENT } else { TEXT });
        name.clip(row.width()).left(ui, row.cut_top(26.0));
        let Some(holding) = self.seating.holding(seat) else { return };
        let colour = if self.seating.is_unplugged(seat, controls) { BAD } else { DIM };
        let device = controls.name(self.seating.source_with(seat, holding)).worded();
        text(device, theme::SMALL).colour(colour).clip(row.width()).left(ui, row);
    }

    fn own_choices(&self, ui: &Ui, rect: Rect) -> Option<Action> {
        let (seat, controls) = (self.chosen, self.lobby.legends.input.controls());
        let held = self.seating.holding(seat)?;
        let mut space = shapes::panel(ui, rect).expand(4.0);

        // In a fixed order, so that stepping goes through them all.
        let free = self.seating.free(controls);
        let pads = controls.pads().map(|(id, _)| Holding::Pad(id));
        let lost = self.seating.is_unplugged(seat, controls).then_some(held);
        let mut offered: Vec<_> = [Holding::Keyboard].into_iter().chain(pads).chain(lost).collect();
        offered.retain(|holding| *holding == held || free.contains(holding));
        let current = offered.iter().position(|holding| *holding == held)?;
        let source = self.seating.source_with(seat, held);
        let chosen = widgets::carousel(
            ui,
            space.row(52.0, GAP),
            t!("seats-device"),
            &controls.name(source).worded(),
            current,
            offered.len(),
        );

        let mut camera = self.camera;
        Row::new(ui, space.row(ROW, 12.0), t!("camera"))
            .choice(&mut camera, &wording::named(DRIVING_CAMERAS));
        let remove = space.cut_bottom(ROW);
        space.cut_bottom(12.0);
        let mut legends = self.lobby.legends.of_source(source);
        legends.has_two_keys = self.lobby.driver.two_keys;
        control_sheet::show(
            ui,
            space.shrink2(vec2(6.0, 0.0)),
            control_sheet::of_mode(self.lobby.view.options.mode, self.lobby.view.options.help),
            legends,
            focus::device(ui.ctx()),
        );

        (seat != Seat::FIRST && Button::new(t!("seats-remove-player")).show(ui, remove))
            .then_some(Action::Remove)
            .or((chosen != current).then(|| Action::Give(offered[chosen])))
            .or((camera != self.camera).then_some(Action::SetCamera(camera)))
    }
}
