//! The track editor, as one person works it with a mouse, keys or a pad.

use std::f32::consts::TAU;

use egui::{Modifiers, Pos2, Rect, pos2};
use glam::{Vec3, Vec3Swizzles};
use hairpin_content::{Item, Stunt, Surface, TrackKind, TrackSpec};
use hairpin_editor::Map;
use hairpin_input::PadAxis;
use hairpin_sim::Track;

use super::*;
use crate::editor::Editor;
use crate::editor::tool::Tool;
use crate::editor::view::Projection;

impl Game {
    pub(super) fn editor(&self) -> &Editor {
        self.cx().editor.as_ref().unwrap()
    }

    pub(super) fn map(&self) -> &Map {
        self.editor().work.map().unwrap()
    }

    pub(super) fn track_text(&self) -> String {
        self.editor().work.draft.as_ref().unwrap().document().text()
    }

    fn on_screen(&self, place: Vec3) -> Pos2 {
        let window = Rect::from_min_size(Pos2::ZERO, theme::CANVAS);
        Projection::new(self.editor().workspace.view.camera(), window).to_screen(place).unwrap()
    }

    /// A share of the way round.
    pub(super) fn on_road(&self, share: f32) -> Pos2 {
        self.on_screen(self.map().main().at(share * self.map().main().length()).centre)
    }

    /// A click, if it has one place.
    pub(super) fn drag(&mut self, path: &[Pos2]) {
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        self.harness.event(Event::PointerMoved(path[0]));
        self.harness.event(button(path[0], true));
        path.iter().for_each(|&at| self.harness.event(Event::PointerMoved(at)));
        self.harness.event(button(path[path.len() - 1], false));
        self.settle();
    }

    /// Until the view is still, and the track has been mended and built.
    fn settle(&mut self) {
        self.harness.run_steps(2);
        self.until("the track", |game| {
            let (editor, built) = (game.editor(), game.editor().preview.built());
            let is_built = editor
                .work
                .draft
                .as_ref()
                .is_none_or(|draft| built.is_some_and(|built| built.revision == draft.revision()));
            is_built && !editor.work.is_mending()
        });
        self.harness.state_mut().0.cx.editor.as_mut().unwrap().workspace.view.arrive();
        self.harness.run_steps(2);
    }

    pub(super) fn draw_a_loop(&mut self) {
        self.click("Create");
        self.reach("editor");
        let round = (0..=24).map(|step| {
            pos2(640.0, 380.0) + egui::Vec2::angled(step as f32 / 25.0 * TAU) * vec2(400.0, 220.0)
        });
        self.drag(&Vec::from_iter(round));
    }

    fn shortcut(&mut self, key: Key) {
        self.harness.key_press_modifiers(Modifiers::COMMAND, key);
        self.settle();
    }

    fn highest(&self) -> f32 {
        self.map().bounds()[1].y
    }

    fn assert_it_can_be_raced(&self) {
        Track::build(&TrackSpec::parse(&self.track_text()).unwrap(), Direction::Forward).unwrap();
    }
}

#[test]
fn a_track_with_a_hill_and_a_jump_is_drawn_driven_from_the_pointer_and_undone() {
    let mut game = Game::new().with_its_folder();
    game.draw_a_loop();
    let drawn = game.track_text();
    assert_eq!(game.map().spec.kind, TrackKind::Circuit);
    game.click("Hill");
    game.drag(&[game.on_road(0.3)]);
    game.click("Jump");
    game.drag(&[game.on_road(0.7)]);
    assert!((game.highest() - 14.0).abs() < 1.0 && game.map().spec.features.ramps.len() == 1);
    game.assert_it_can_be_raced();
    game.until("the landing", |game| {
        game.editor().preview.built().is_some_and(|built| !built.flights.is_empty())
    });

    let (built, view) = (game.track_text(), game.editor().workspace.view.camera());
    game.harness.event(Event::PointerMoved(game.on_road(0.5)));
    game.press(Key::Enter);
    game.until("the car", |game| game.editor().preview.pose().is_some());
    let wanted = game.map().main().place_at(0.5 * game.map().main().length());
    assert!(
        game.flow().is_driving()
            && game.editor().preview.pose().unwrap().position.xz().distance(wanted) < 12.0
    );
    game.press(Key::Enter);
    assert!(
        !game.flow().is_driving()
            && game.editor().workspace.view.camera().position.distance(view.position) < 0.1
    );

    game.shortcut(Key::Z);
    game.click("Undo");
    assert_eq!(game.track_text(), drawn);
    game.shortcut(Key::Y);
    game.click("Redo");
    assert_eq!(game.track_text(), built);
}

#[test]
fn a_click_on_the_blank_sheet_or_beside_the_road_says_what_to_do() {
    let mut game = Game::new().with_its_folder();
    game.click("Create");
    game.drag(&[pos2(600.0, 300.0)]);
    game.read("draw a longer line");
    game.press(Key::Escape);
    game.reach("garage");

    game.draw_a_loop();
    let drawn = game.track_text();
    game.press(Key::Num3);
    game.drag(&[game.on_screen(Vec3::ZERO)]);
    game.read("click on the road");
    assert_eq!((game.editor().workspace.tool, game.track_text()), (Tool::Hill, drawn));
}

#[test]
fn a_road_that_is_dragged_across_itself_is_marked_kept_and_mended_with_one_click() {
    let mut game = Game::new().with_its_folder();
    game.draw_a_loop();
    let drawn = game.track_text();
    let (from, beyond) = (game.on_road(0.25), game.on_road(0.75) - vec2(0.0, 45.0));
    game.drag(&[from, from.lerp(beyond, 0.5), beyond]);
    let dragged = game.track_text();
    game.read("The road runs into itself");
    assert!(game.control("Race").is_none(), "it cannot be raced yet");

    game.click("Mend all");
    game.settle();
    game.assert_it_can_be_raced();
    assert!(game.highest() > 6.0 && game.control("Race").is_some(), "it has bridges");
    game.shortcut(Key::Z);
    assert_eq!(game.track_text(), dragged);
    game.shortcut(Key::Z);
    assert_eq!(game.track_text(), drawn, "a drag is one step");
}

#[test]
fn a_stretch_gets_a_surface_and_things_are_brushed_copied_mirrored_and_erased() {
    let mut game = Game::new().with_its_folder();
    game.draw_a_loop();
    game.click("Road");
    game.drag(&[0.2, 0.25, 0.3, 0.4].map(|share| game.on_road(share)));
    game.click_at("Surface", 0.95);
    let nodes = &game.map().main().nodes;
    let gravel: f32 = nodes
        .iter()
        .filter(|node| node.keys.surface == Some(Surface::Gravel))
        .map(|node| node.stretch.length)
        .sum();
    assert!((gravel / game.map().main().length() - 0.2).abs() < 0.015, "{gravel}");

    let middle = game.on_screen(Vec3::ZERO);
    let across = [-60.0, -20.0, 20.0, 60.0].map(|by| middle + vec2(by, 0.0));
    for tool in ["Scenery", "Props", "Land"] {
        game.click(tool);
        game.drag(&across);
    }
    let features = &game.map().spec.features;
    assert!(features.scenery.len() > 8 && features.props.len() > 20 && features.land.len() > 1);

    let count = game.map().items.len();
    game.click("Move");
    game.drag(
        &[Vec3::new(-150.0, 0.0, -80.0), Vec3::new(150.0, 0.0, 80.0)].map(|corner| game.on_screen(corner)),
    );
    assert_eq!(game.editor().workspace.selection.items(game.map()).count(), count);
    game.click("Copy");
    game.click("Paste");
    game.press(Key::M);
    game.drag(&[middle + vec2(0.0, 40.0)]);
    assert_eq!(game.map().items.len(), 2 * count);
    game.press(Key::Delete);
    assert_eq!(game.map().items.len(), count);

    game.click("Erase");
    let trees = |game: &Game| {
        Vec::from_iter(
            game.map().items.iter().filter(|(_, item)| matches!(item, Item::Scenery(_))).map(|(id, _)| *id),
        )
    };
    let (before, tree) = (trees(&game), game.map().spec.features.scenery[0].placement.position);
    let terrain = game.editor().preview.built().unwrap().track.as_ref().unwrap().world().terrain();
    game.drag(&[game.on_screen(Vec3::new(tree.x, terrain.top(tree), tree.y))]);
    assert_eq!(trees(&game), before[1..]);

    let grown = |game: &Game| {
        let world = game.editor().preview.built().unwrap().track.as_ref().unwrap().world();
        let area = [glam::Vec2::new(120.0, -90.0), glam::Vec2::new(240.0, 90.0)];
        Vec::from_iter(
            world.scenery_in(area, hairpin_sim::SceneryLayer::Large).into_iter().map(|item| item.foot),
        )
    };
    game.harness
        .state_mut()
        .0
        .cx
        .editor
        .as_mut()
        .unwrap()
        .work
        .draft
        .as_mut()
        .unwrap()
        .apply(vec![hairpin_content::Edit::Landscape(hairpin_sim::Landscape::Forest)])
        .unwrap();
    game.settle();
    let tree = grown(&game)[0];
    game.drag(&[game.on_screen(tree)]);
    assert!(
        grown(&game).iter().all(|other| other.xz().distance(tree.xz()) > 5.0),
        "the landscape's own trees go too"
    );
    game.assert_it_can_be_raced();
}

#[test]
fn a_pad_alone_draws_a_track_gives_it_a_loop_and_drives_it() {
    let mut game = Game::new().with_its_folder();
    game.click("Create");
    game.reach("editor");
    let push = |game: &mut Game, towards: egui::Vec2, frames: usize| {
        let controls = &mut game.harness.state_mut().1;
        controls.pad(PadId(0), PadEvent::Axis(PadAxis::StickX, towards.x), now());
        controls.pad(PadId(0), PadEvent::Axis(PadAxis::StickY, -towards.y), now());
        game.harness.run_steps(frames);
    };
    let point_at = |game: &mut Game, wanted: Pos2| {
        let arrives = (0..400).any(|_| {
            let off = wanted - game.editor().workspace.pointer().unwrap();
            push(game, off.normalized() * (0.4 + off.length() / 60.0).min(1.0), 1);
            off.length() < 5.0
        });
        assert!(arrives, "the pointer never reached {wanted}");
        push(game, egui::Vec2::ZERO, 1);
    };
    game.tap(0, &[PadButton::Other(0)]);
    point_at(&mut game, pos2(220.0, 150.0));
    game.pad_event(0, PadEvent::Button(PadButton::South, true));
    [pos2(1100.0, 150.0), pos2(1100.0, 600.0), pos2(220.0, 600.0), pos2(220.0, 190.0)]
        .into_iter()
        .for_each(|corner| point_at(&mut game, corner));
    game.pad_event(0, PadEvent::Button(PadButton::South, false));
    game.settle();
    assert_eq!(game.map().spec.kind, TrackKind::Circuit);

    game.tap(0, &[PadButton::RightBumper, PadButton::RightBumper, PadButton::West]);
    assert_eq!(focused(&game.harness).as_deref(), Some("Ramp"));
    game.tap(0, &[PadButton::Right, PadButton::Down, PadButton::South, PadButton::East]);
    let place = game.on_road(0.66);
    point_at(&mut game, place);
    game.tap(0, &[PadButton::South]);
    game.settle();
    let has_loop = |game: &Game| {
        game.map().spec.points().iter().any(|point| matches!(point.stunt, Some(Stunt::Loop { .. })))
    };
    assert!(has_loop(&game));
    game.tap(0, &[PadButton::Left]);
    assert!(!has_loop(&game));
    game.tap(0, &[PadButton::Right, PadButton::Start]);
    game.until("the car", |game| game.editor().preview.pose().is_some());
    game.tap(0, &[PadButton::Start]);
    assert!(has_loop(&game) && !game.flow().is_driving());
    game.assert_it_can_be_raced();

    game.tap(0, &[PadButton::North]);
    assert_eq!(focused(&game.harness).as_deref(), Some("Drive"));
}

#[test]
fn the_whole_track_is_renamed_and_changed_and_an_enclosed_one_opens_up_only_when_it_must() {
    let source = hairpin_sim::built_in_tracks()[0].source;
    let mut game = Game::new().with_its_folder();
    let flow = &mut game.harness.state_mut().0;
    let document = hairpin_content::TrackDocument::parse(source).unwrap();
    flow.cx.editor = Some(Box::new(Editor::new(Some(document), crate::editor::TrackFile::unsaved())));
    flow.open(screens::EditorScreen);
    game.click("Track");
    game.enter("Name", "Mine 1");
    game.click_at("Landscape", 0.95);
    let spec = &game.map().spec;
    assert!(spec.name == "Mine 1" && spec.landscape == hairpin_sim::Landscape::Coast && spec.is_enclosed);
    assert!(
        !game.flow().is_driving() && game.editor().workspace.tool == Tool::Track,
        "typing is no shortcut"
    );

    let circuit = game.track_text();
    game.click_at("Kind", 0.95);
    game.settle();
    assert!(game.map().spec.kind == TrackKind::Sprint && !game.map().spec.is_enclosed);
    game.assert_it_can_be_raced();
    game.click_at("Kind", 0.95);
    game.click_at("Kind", 0.95);
    game.settle();
    assert_eq!(game.track_text(), circuit, "going round the kinds loses no road");
    (0..2).for_each(|_| game.shortcut(Key::Z));
    assert_eq!(game.track_text(), source);
}
