//! The settings, from the main menu or from a race. Every change applies at once.

mod access;
pub(super) mod controls;
mod telemetry;

use egui::{Rect, Ui};
use hairpin_input::Legends;
use hairpin_netcode::limits::MAX_NAME_CHARS;
use hairpin_room::{Seat, Stage, relay_of_master};
use hairpin_sim::Aids;
use hairpin_ui::layout::Cut;
use hairpin_ui::text::text;
use hairpin_ui::theme::{self, ACCENT, DIM, GAP, PADDING};
use hairpin_ui::translation::Message;
use hairpin_ui::widgets::{self, Button, Field, Row};
use hairpin_ui::{focus, page, shapes, t};

use crate::flow::{Activity, Context, FrameInfo, Screen, Transition};
use crate::quality::Quality;
use crate::race_view::DRIVING_CAMERAS;
use crate::settings::{self, Preset, Settings, Units};
use crate::ui::choices::paints;
use crate::ui::connecting::MOST_ADDRESS_CHARS;
use crate::ui::figures;
use crate::ui::language_button;
use crate::wording::{self, Worded};

pub(super) struct SettingsScreen {
    tab: Tab,
    controls: controls::Form,
    is_over_room: bool,
}

impl SettingsScreen {
    pub(super) fn new(cx: &Context) -> Self {
        Self { tab: Tab::default(), controls: controls::Form::default(), is_over_room: cx.room.is_some() }
    }

    pub(super) fn of_access(cx: &Context) -> Self {
        Self { tab: Tab::Access, ..Self::new(cx) }
    }

    pub(super) fn of_network(cx: &Context) -> Self {
        Self { tab: Tab::Network, ..Self::new(cx) }
    }
}

impl Screen for SettingsScreen {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn activity(&self, _: &Context) -> Activity {
        let listening = self.controls.rebinding.as_ref().map(|rebinding| rebinding.source);
        match self.tab {
            Tab::Controls => Activity::Binding { listening, rumbling: self.controls.trying_rumble() },
            _ => Activity::Menu,
        }
    }

    fn update(&mut self, cx: &mut Context, frame: &FrameInfo, is_top: bool) -> Transition {
        if !is_top {
            self.controls.rebinding = None;
        }
        self.controls.update(frame.controls, &mut cx.settings_mut().controls, frame.now);
        // A race that ends meanwhile does not close the settings, but the next one does, and so does the room's end.
        Transition::pop_if(cx.room_view().map_or(self.is_over_room, |room| room.stage == Stage::Loading))
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, frame: &FrameInfo) -> Transition {
        let page = View {
            tab: self.tab,
            settings: &Settings { driver: cx.player.driver(), ..cx.settings().clone() },
            legends: cx.player.legends(frame.controls),
            adapter: frame.adapter,
            auto_quality: frame.auto_quality,
        };
        match page.show(ui, &mut self.controls) {
            Some(Action::Open(tab)) => (self.tab, self.controls) = (tab, controls::Form::default()),
            Some(Action::Change(settings)) => {
                // A relay that is chosen here replaces the command line's.
                if settings.network.relay != cx.settings().network.relay {
                    cx.room_config.relay = None;
                }
                cx.player.set_settings(*settings)
            }
            Some(Action::PaintShop) => {
                return Transition::push(super::PaintShopScreen::new(cx, Seat::FIRST, None));
            }
            Some(Action::Language) => return Transition::push(super::LanguageScreen::new()),
            Some(Action::Back) => return Transition::Pop,
            None => {}
        }
        Transition::Stay
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tab {
    Player,
    #[default]
    Driving,
    Access,
    View,
    Video,
    Sound,
    Network,
    Controls,
}

const TABS: [Tab; 8] =
    [Tab::Player, Tab::Driving, Tab::Access, Tab::View, Tab::Video, Tab::Sound, Tab::Network, Tab::Controls];

impl Worded for Tab {
    fn worded(&self) -> String {
        match self {
            Self::Player => t!("settings-player"),
            Self::Driving => t!("settings-driving"),
            Self::Access => t!("settings-access"),
            Self::View => t!("settings-view"),
            Self::Video => t!("settings-video"),
            Self::Sound => t!("settings-sound"),
            Self::Controls => t!("controls"),
            Self::Network => t!("settings-network"),
        }
        .into()
    }
}

const FRAME_CAPS: [u16; 7] = [0, 30, 60, 90, 120, 144, 240];
const ROW_HEIGHT: f32 = 46.0;

pub(crate) struct View<'a> {
    pub(crate) tab: Tab,
    pub(crate) settings: &'a Settings,
    pub(crate) legends: Legends<'a>,
    /// The adapter's name, and the preset that Auto now means.
    pub(crate) adapter: &'a str,
    pub(crate) auto_quality: Quality,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Action {
    Open(Tab),
    Change(Box<Settings>),
    PaintShop,
    Language,
    Back,
}

/// A column of rows, and the explanation of the one that has the focus.
struct List<'a> {
    ui: &'a mut Ui,
    space: Rect,
    explained: Option<(Message, Message)>,
    /// Whether that one has it, and is not merely the first.
    has_focus: bool,
}

impl List<'_> {
    fn show(ui: &mut Ui, mut space: Rect, fill: impl FnOnce(&mut List)) {
        let rows = space.cut_left(space.width() * 0.6);
        let behind = ui.painter().add(egui::Shape::Noop);
        let mut list = List { ui, space: rows.shrink(PADDING), explained: None, has_focus: false };
        fill(&mut list);
        let List { space: unused, explained, has_focus, .. } = list;
        ui.painter().set(behind, shapes::panel_shape(rows.with_max_y(unused.min.y - GAP + PADDING)));
        if let Some((label, explanation)) = explained {
            space.cut_left(16.0);
            let place = explain(ui, space, &label, &explanation);
            if has_focus {
                page::explain(ui, place, &explanation);
            }
        }
    }

    fn add(&mut self, label: Message, explanation: Message, row: impl FnOnce(Row) -> bool) {
        let has_focus = row(Row::new(self.ui, self.space.row(ROW_HEIGHT, GAP), label.clone()));
        self.has_focus |= has_focus;
        if has_focus || self.explained.is_none() {
            self.explained = Some((label, explanation));
        }
    }
}

impl View<'_> {
    pub(crate) fn show(&self, ui: &mut Ui, form: &mut controls::Form) -> Option<Action> {
        shapes::veil(ui, 0.55);
        let mut space = page::titled(ui, &t!("settings"), "");
        let back = page::corner(space, page::BACK_WIDTH);
        let current = TABS.iter().position(|tab| *tab == self.tab).unwrap_or_default();
        let chosen = widgets::tabs(
            ui,
            space.row(44.0, 16.0),
            t!("settings-section"),
            &TABS.map(|tab| tab.worded()),
            current,
        );
        let footer = space.cut_bottom(46.0);
        space.cut_bottom(16.0);

        let (mut settings, mut wants_shop) = (self.settings.clone(), false);
        match self.tab {
            Tab::Player => List::show(ui, space, |list| wants_shop = player(list, &mut settings.driver)),
            Tab::Driving => List::show(ui, space, |list| driving(list, &mut settings.driver.aids)),
            Tab::Access => List::show(ui, space, |list| access::show(list, &mut settings)),
            Tab::View => List::show(ui, space, |list| view(list, &mut settings.view)),
            Tab::Video => List::show(ui, space, |list| self.video(list, &mut settings.video)),
            Tab::Sound => List::show(ui, space, |list| sound(list, &mut settings.sound)),
            Tab::Network => List::show(ui, space, |list| {
                network(list, &mut settings.network);
                telemetry::rows(list, &mut settings.telemetry);
            }),
            Tab::Controls => controls::Tab { legends: self.legends, bindings: &mut settings.controls, form }
                .show(ui, space, footer),
        }

        let language =
            back.translate(egui::vec2(-page::BACK_WIDTH - 12.0, 0.0)).cut_right(language_button::WIDTH);
        if language_button::show(ui, language) {
            Some(Action::Language)
        } else if Button::new(t!("back")).show(ui, back) || focus::back(ui) {
            Some(Action::Back)
        } else if wants_shop {
            Some(Action::PaintShop)
        } else if chosen != current {
            Some(Action::Open(TABS[chosen]))
        } else {
            (settings != *self.settings).then(|| Action::Change(Box::new(settings)))
        }
    }

    fn video(&self, list: &mut List, video: &mut settings::Video) {
        let fixed = Quality::ALL.map(|quality| (Preset::Fixed(quality), quality.worded()));
        let presets: Vec<_> =
            [(Preset::Auto, t!("settings-quality-auto", quality = self.auto_quality.worded()).into())]
                .into_iter()
                .chain(fixed)
                .collect();
        let about = t!("settings-quality-about", adapter = self.adapter);
        list.add(t!("settings-quality"), about, |row| row.choice(&mut video.quality, &presets));
        list.add(t!("settings-render-scale"), t!("settings-render-scale-about"), |row| {
            row.slider(&mut video.render_scale, settings::RENDER_SCALE, 5, figures::percent)
        });
        list.add(t!("settings-full-screen"), t!("settings-full-screen-about"), |row| {
            row.switch(&mut video.full_screen)
        });
        list.add(t!("settings-vsync"), t!("settings-vsync-about"), |row| row.switch(&mut video.vsync));
        let caps = FRAME_CAPS.map(|cap| {
            (
                cap,
                if cap == 0 {
                    t!("settings-no-frame-cap")
                } else {
                    t!("settings-frames-a-second", number = cap)
                },
            )
        });
        list.add(t!("settings-frame-cap"), t!("settings-frame-cap-about"), |row| {
            row.choice(&mut video.frame_cap, &caps)
        });
    }
}

/// A card at the top of `space`, as tall as its words. Returns their place.
fn explain(ui: &Ui, mut space: Rect, label: &str, explanation: &str) -> Rect {
    const HEADING_HEIGHT: f32 = 42.0;
    const MOST_ROWS: usize = 8;
    let words =
        text(explanation, theme::BODY.sized(17.0)).colour(DIM).wrap(space.width() - 2.0 * PADDING, MOST_ROWS);
    let mut inside = shapes::panel(ui, space.cut_top(HEADING_HEIGHT + words.size(ui).y + 2.0 * PADDING));
    let heading = inside.row(HEADING_HEIGHT - 8.0, 8.0);
    text(label, theme::HEADING).colour(ACCENT).shrink_to(ui, heading.width()).silent().left(ui, heading);
    words.paragraph(ui, &mut { inside }, MOST_ROWS);
    inside
}

/// Returns whether the paint shop was asked for.
fn player(list: &mut List, driver: &mut settings::Driver) -> bool {
    let [name, colour, shop] = [(); 3].map(|()| list.space.row(ROW_HEIGHT, GAP));
    Field::new(t!("name"), MAX_NAME_CHARS).show(list.ui, name, &mut driver.name);
    let chosen = paints(list.ui, colour, hairpin_room::Colour(driver.colour), &[]);
    driver.colour = chosen.unwrap_or(driver.colour);
    let about = t!("settings-player-about");
    list.explained = Some((t!("settings-player"), about));
    Button::new(t!("paint-shop")).show(list.ui, shop)
}

fn driving(list: &mut List, aids: &mut Aids) {
    let about = t!("settings-aids-about");
    list.add(t!("aids"), about, |row| row.choice(aids, &wording::aid_presets()));
    let switches = [
        (t!("settings-automatic-gears"), t!("settings-automatic-gears-about"), &mut aids.automatic_gears),
        (t!("settings-steering-limit"), t!("settings-steering-limit-about"), &mut aids.steering_limit),
        (t!("settings-counter-steer"), t!("settings-counter-steer-about"), &mut aids.counter_steer),
        (t!("settings-abs"), t!("settings-abs-about"), &mut aids.abs),
        (t!("settings-traction-control"), t!("settings-traction-control-about"), &mut aids.traction_control),
        (t!("settings-corner-assist"), t!("settings-corner-assist-about"), &mut aids.corner_assist),
        (t!("settings-automatic-reset"), t!("settings-automatic-reset-about"), &mut aids.auto_reset),
    ];
    for (label, explanation, on) in switches {
        list.add(label, explanation, |row| row.switch(on));
    }
}

fn view(list: &mut List, view: &mut settings::View) {
    list.add(t!("camera"), t!("settings-camera-about"), |row| {
        row.choice(&mut view.camera, &wording::named(DRIVING_CAMERAS))
    });
    list.add(t!("settings-field-of-view"), t!("settings-field-of-view-about"), |row| {
        row.slider(&mut view.field_of_view, settings::FIELD_OF_VIEW, 2, |number| {
            t!("settings-degrees", number)
        })
    });
    list.add(t!("settings-mirror"), t!("settings-mirror-about"), |row| {
        use hairpin_scene::MirrorUse::{Always, Cockpit, Never};
        let choices =
            [(Cockpit, t!("mirror-cockpit")), (Always, t!("mirror-always")), (Never, t!("mirror-never"))];
        row.choice(&mut view.mirror, &choices)
    });
    list.add(t!("settings-braking-line"), t!("settings-braking-line-about"), |row| {
        row.switch(&mut view.braking_line)
    });
    list.add(t!("settings-pace-notes"), t!("settings-pace-notes-about"), |row| {
        use settings::PaceNotes::{Always, Never, Rally};
        let choices = [
            (Rally, t!("pace-notes-rally")),
            (Always, t!("pace-notes-always")),
            (Never, t!("pace-notes-never")),
        ];
        row.choice(&mut view.pace_notes, &choices)
    });
    list.add(t!("settings-camera-shake"), t!("settings-camera-shake-about"), |row| {
        row.switch(&mut view.shake)
    });
    list.add(t!("settings-units"), t!("settings-units-about"), |row| {
        row.choice(&mut view.units, &wording::named([Units::Metric, Units::Imperial]))
    });
    let about = t!("settings-interface-scale-about");
    list.add(t!("settings-interface-scale"), about, |row| {
        // A slider would move from under the pointer as it was dragged.
        let sizes: Vec<_> =
            settings::INTERFACE_SCALE.step_by(10).map(|size| (size, figures::percent(size))).collect();
        row.choice(&mut view.interface_scale, &sizes)
    });
}

fn sound(list: &mut List, sound: &mut settings::Sound) {
    let volumes = [
        (t!("settings-master-volume"), t!("settings-master-volume-about"), &mut sound.master),
        (t!("settings-music"), t!("settings-music-about"), &mut sound.music),
        (t!("settings-engines"), t!("settings-engines-about"), &mut sound.engines),
        (t!("settings-effects"), t!("settings-effects-about"), &mut sound.effects),
        (t!("settings-menus"), t!("settings-menus-about"), &mut sound.menu),
    ];
    for (label, explanation, volume) in volumes {
        list.add(label, explanation, |row| row.slider(volume, settings::VOLUME, 5, figures::percent));
    }
}

fn network(list: &mut List, network: &mut settings::Network) {
    let masters = &network.masters;
    let of_master = |address| {
        Some((relay_of_master(address, masters.identity(address)?)?.to_string(), address.to_owned()))
    };
    let mut relays = vec![(String::new(), t!("settings-relay-public").into())];
    relays.extend(masters.addresses().filter_map(of_master));
    if relays.iter().all(|(relay, _)| *relay != network.relay) {
        relays.push((network.relay.clone(), t!("settings-relay-own").into()));
    }
    list.add(t!("settings-relay"), t!("settings-relay-about"), |row| row.choice(&mut network.relay, &relays));
    let field = Field::new(t!("settings-relay-text"), MOST_ADDRESS_CHARS)
        .placeholder(&t!("settings-relay-text-placeholder"));
    field.show(list.ui, list.space.row(ROW_HEIGHT, GAP), &mut network.relay);
    if let Some(Err(error)) = network.relay() {
        text(error.worded(), theme::SMALL).colour(theme::PROBLEM).paragraph(
            list.ui,
            &mut list.space.row(36.0, GAP),
            2,
        );
    }
}
