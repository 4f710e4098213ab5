//! The settings, from the main menu or from a race. Every change applies at once.

use egui::{Rect, Ui};
use hairpin_input::Legends;
use hairpin_netcode::limits::MAX_NAME_CHARS;
use hairpin_scene::camera::CameraMode;
use hairpin_sim::Aids;
use hairpin_ui::layout::Cut;
use hairpin_ui::text::text;
use hairpin_ui::theme::{self, ACCENT, DIM, GAP, PADDING};
use hairpin_ui::widgets::{self, Button, Field, Row};
use hairpin_ui::{focus, page, shapes};

use super::controls;
use crate::quality::Quality;
use crate::settings::{self, Preset, Settings, Units};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tab {
    Player,
    #[default]
    Driving,
    View,
    Video,
    Sound,
    Controls,
}

const TABS: [(Tab, &str); 6] = [
    (Tab::Player, "Player"),
    (Tab::Driving, "Driving"),
    (Tab::View, "View"),
    (Tab::Video, "Video"),
    (Tab::Sound, "Sound"),
    (Tab::Controls, "Controls"),
];

pub(crate) const DRIVING_CAMERAS: [(CameraMode, &str); 3] =
    [(CameraMode::Chase, "Chase"), (CameraMode::Bonnet, "Bonnet"), (CameraMode::High, "High")];
pub(super) const AID_PRESETS: [(Aids, &str); 3] =
    [(Aids::BEGINNER, "Beginner"), (Aids::STANDARD, "Standard"), (Aids::EXPERT, "Expert")];
const FRAME_CAPS: [u16; 7] = [0, 30, 60, 90, 120, 144, 240];
const ROW_HEIGHT: f32 = 46.0;

pub(crate) struct Screen<'a> {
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
    Back,
}

/// A column of rows, and the explanation of the one that has the focus.
struct List<'a> {
    ui: &'a mut Ui,
    space: Rect,
    explained: Option<(&'static str, String)>,
}

impl List<'_> {
    fn show(ui: &mut Ui, mut space: Rect, fill: impl FnOnce(&mut List)) {
        let rows = space.cut_left(space.width() * 0.6);
        let behind = ui.painter().add(egui::Shape::Noop);
        let mut list = List { ui, space: rows.shrink(PADDING), explained: None };
        fill(&mut list);
        let List { space: unused, explained, .. } = list;
        ui.painter().set(behind, shapes::panel_shape(rows.with_max_y(unused.min.y - GAP + PADDING)));
        if let Some((label, explanation)) = explained {
            space.cut_left(16.0);
            explain(ui, space, label, &explanation);
        }
    }

    fn add(&mut self, label: &'static str, explanation: &str, row: impl FnOnce(Row) -> bool) {
        if row(Row::new(self.ui, self.space.row(ROW_HEIGHT, GAP), label)) || self.explained.is_none() {
            self.explained = Some((label, explanation.to_owned()));
        }
    }
}

impl Screen<'_> {
    pub(crate) fn show(&self, ui: &mut Ui, form: &mut controls::Form) -> Option<Action> {
        shapes::veil(ui, 0.55);
        let mut space = page::titled(ui, "Settings", "");
        let back = page::corner(space, page::BACK_WIDTH);
        let current = TABS.iter().position(|(tab, _)| *tab == self.tab).unwrap_or_default();
        let chosen =
            widgets::tabs(ui, space.row(44.0, 16.0), "Section", &TABS.map(|(_, name)| name), current);
        let footer = space.cut_bottom(46.0);
        space.cut_bottom(16.0);

        let mut settings = self.settings.clone();
        match self.tab {
            Tab::Player => List::show(ui, space, |list| player(list, &mut settings.driver)),
            Tab::Driving => List::show(ui, space, |list| driving(list, &mut settings.driver.aids)),
            Tab::View => List::show(ui, space, |list| view(list, &mut settings.view)),
            Tab::Video => List::show(ui, space, |list| self.video(list, &mut settings.video)),
            Tab::Sound => List::show(ui, space, |list| sound(list, &mut settings.sound)),
            Tab::Controls => controls::Tab { legends: self.legends, bindings: &mut settings.controls, form }
                .show(ui, space, footer),
        }

        if Button::new("Back").show(ui, back) || focus::back(ui) {
            Some(Action::Back)
        } else if chosen != current {
            Some(Action::Open(TABS[chosen].0))
        } else {
            (settings != *self.settings).then(|| Action::Change(Box::new(settings)))
        }
    }

    fn video(&self, list: &mut List, video: &mut settings::Video) {
        let fixed = Quality::ALL.map(|quality| (Preset::Fixed(quality), quality.to_string()));
        let presets: Vec<_> =
            [(Preset::Auto, format!("Auto ({})", self.auto_quality))].into_iter().chain(fixed).collect();
        let about = format!(
            "Auto picks a preset for your graphics adapter, and steps down if frames are missed. Drawing with {}.",
            self.adapter
        );
        list.add("Quality", &about, |row| row.choice(&mut video.quality, &presets));
        list.add(
            "Render scale",
            "Draws the race with fewer pixels, which is faster. Text stays sharp.",
            |row| row.slider(&mut video.render_scale, settings::RENDER_SCALE, 5, "%"),
        );
        list.add(
            "Full screen",
            "A borderless window over the whole screen. F11 switches it at any time.",
            |row| row.switch(&mut video.full_screen),
        );
        list.add(
            "Vsync",
            "Waits for the screen, so that the picture never tears. Off answers a little sooner.",
            |row| row.switch(&mut video.vsync),
        );
        let caps = FRAME_CAPS.map(|cap| (cap, if cap == 0 { "None".into() } else { format!("{cap} fps") }));
        list.add(
            "Frame cap",
            "Saves power and fan noise. The cars drive the same at any frame rate.",
            |row| row.choice(&mut video.frame_cap, &caps),
        );
    }
}

/// A card at the top of `space`, as tall as its words.
pub(super) fn explain(ui: &Ui, mut space: Rect, label: &str, explanation: &str) {
    const HEADING_HEIGHT: f32 = 42.0;
    const MOST_ROWS: usize = 8;
    let words =
        text(explanation, theme::BODY.sized(17.0)).colour(DIM).wrap(space.width() - 2.0 * PADDING, MOST_ROWS);
    let mut inside = shapes::panel(ui, space.cut_top(HEADING_HEIGHT + words.size(ui).y + 2.0 * PADDING));
    let heading = inside.row(HEADING_HEIGHT - 8.0, 8.0);
    text(label, theme::HEADING).colour(ACCENT).shrink_to(ui, heading.width()).silent().left(ui, heading);
    words.paragraph(ui, &mut inside, MOST_ROWS);
}

fn player(list: &mut List, driver: &mut settings::Driver) {
    let [name, colour] = [(); 2].map(|()| list.space.row(ROW_HEIGHT, GAP));
    Field::new("Name", MAX_NAME_CHARS).show(list.ui, name, &mut driver.name);
    let chosen = super::lobby::paints(list.ui, colour, hairpin_room::Colour(driver.colour), &[]);
    driver.colour = chosen.unwrap_or(driver.colour);
    let about = "Your name and your car's paint, as the others see them. A race that has begun keeps those it began with.";
    list.explained = Some(("Player", about.to_owned()));
}

fn driving(list: &mut List, aids: &mut Aids) {
    let about = "Beginner brakes for corners and frees a stuck car. Standard keeps the car calm and leaves the driving to you. Expert leaves it all to you.";
    list.add("Aids", about, |row| row.choice(aids, &AID_PRESETS));
    let switches = [
        ("Automatic gears", "Off, you change gear yourself.", &mut aids.automatic_gears),
        (
            "Steering limit",
            "Never turns the front wheels past the angle at which they grip best.",
            &mut aids.steering_limit,
        ),
        ("Counter-steer", "Steers into a slide for you.", &mut aids.counter_steer),
        ("ABS", "Keeps the wheels turning under braking, so that you can still steer.", &mut aids.abs),
        ("Traction control", "Eases the throttle when the driven wheels spin.", &mut aids.traction_control),
        (
            "Corner assist",
            "Lifts and brakes for corners, and steers away from the edge of the road.",
            &mut aids.corner_assist,
        ),
        ("Automatic reset", "Puts a stuck car back on the road.", &mut aids.auto_reset),
    ];
    for (label, explanation, on) in switches {
        list.add(label, explanation, |row| row.switch(on));
    }
}

fn view(list: &mut List, view: &mut settings::View) {
    list.add("Camera", "Where you see the race from. You can also change it as you drive.", |row| {
        row.choice(&mut view.camera, &DRIVING_CAMERAS)
    });
    list.add(
        "Field of view",
        "Widens or narrows the camera's own angle. Wider shows more and feels faster.",
        |row| row.slider(&mut view.field_of_view, settings::FIELD_OF_VIEW, 2, "°"),
    );
    list.add(
        "Braking line",
        "Arrows on the road show the racing line. They turn yellow and then red where you must brake.",
        |row| row.switch(&mut view.braking_line),
    );
    list.add("Camera shake", "Kerbs, rough ground and impacts shake the picture.", |row| {
        row.switch(&mut view.shake)
    });
    list.add("Units", "For your speed and the length of a track.", |row| {
        row.choice(&mut view.units, &[(Units::Metric, "km/h"), (Units::Imperial, "mph")])
    });
    let about = "The size of the menus and of all that is shown over a race. The menus fill the window at 100%, and grow no further.";
    list.add("Interface scale", about, |row| {
        // A slider would move from under the pointer as it was dragged.
        let sizes: Vec<_> =
            settings::INTERFACE_SCALE.step_by(10).map(|size| (size, format!("{size}%"))).collect();
        row.choice(&mut view.interface_scale, &sizes)
    });
}

fn sound(list: &mut List, sound: &mut settings::Sound) {
    let volumes = [
        ("Master", "Everything that the game plays.", &mut sound.master),
        ("Engines", "Your engine and everyone else's.", &mut sound.engines),
        ("Effects", "Tyres, kerbs, wind and impacts.", &mut sound.effects),
        ("Menus", "The clicks of the menus.", &mut sound.menu),
    ];
    for (label, explanation, volume) in volumes {
        list.add(label, explanation, |row| row.slider(volume, settings::VOLUME, 5, "%"));
    }
}
