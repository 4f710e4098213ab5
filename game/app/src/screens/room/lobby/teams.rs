//! Who plays with whom. The host can move anyone, and a guest those at their own screen.

use egui::{Rect, Ui, vec2};
use hairpin_room::{Command, RoomView};
use hairpin_sim::Team;
use hairpin_ui::layout::Cut;
use hairpin_ui::text::text;
use hairpin_ui::theme::{self, ACCENT, DIM, GUTTER, ROW, TEXT};
use hairpin_ui::widgets::{self, Button, Label, Row};
use hairpin_ui::{focus, t};

use super::Form;
use crate::ui::teams;

const ROW_HEIGHT: f32 = 34.0;

pub(super) fn dialog(ui: &Ui, view: &RoomView, form: &mut Form) -> Option<Command> {
    widgets::dialog(ui, t!("teams"), vec2(760.0, 540.0), |ui, mut space| {
        let (done, mut options) = (widgets::dialog_button(&mut space), view.options.clone());
        let mut top = space.row(ROW, GUTTER);
        if options.mode.teams().is_none() {
            Row::new(ui, top.cut_left(300.0), t!("teams-switch"))
                .editable(view.is_host)
                .switch(&mut options.teams);
            top.cut_left(GUTTER);
        }
        let words = t!("teams-about", mode = options.mode.id());
        text(words, theme::SMALL).colour(DIM).paragraph(ui, &mut top, 2);

        let mut command = (options != view.options).then_some(Command::SetOptions(options));
        if view.options.has_teams() {
            for (team, column) in Team::BOTH.into_iter().zip(space.columns::<2>(24.0)) {
                command = members(ui, column, team, view).or(command);
            }
            let balance =
                Rect::from_min_size(egui::pos2(space.min.x, done.min.y), vec2(240.0, done.height()));
            if view.is_host && Button::new(t!("teams-balance")).show(ui, balance) {
                command = Some(Command::BalanceTeams);
            }
        }
        if Button::primary(t!("done")).show(ui, done) || focus::back(ui) {
            form.dialog = None;
        }
        command
    })
}

fn members(ui: &mut Ui, mut space: Rect, team: Team, view: &RoomView) -> Option<Command> {
    let people = Vec::from_iter(view.people().filter(|person| person.team == Some(team) && !person.sits_out));
    let mut header = space.row(36.0, 6.0);
    teams::sign(ui, header.cut_left(36.0).center(), 24.0, team);
    text(teams::name(team), theme::HEADING)
        .colour(teams::colour(team))
        .left(ui, header.translate(vec2(6.0, 0.0)));
    let points: u32 = people.iter().map(|person| person.points).fold(0, u32::saturating_add);
    text(t!("players-points", points), theme::SMALL).colour(DIM).right(ui, header.shrink2(vec2(10.0, 0.0)));

    let mut command = None;
    widgets::list(ui, space, team.id(), ROW_HEIGHT, &people, |ui, row, person| {
        let id = format!("member-{}-{}", person.id.0, person.seat.0 + 1);
        let label = Label::new(id, t!("teams-move", name = person.name));
        if (view.is_host || person.is_me) && widgets::list_item(ui, row, label).clicked() {
            command = Some(Command::SetTeam(person.id, person.seat, team.other()));
        }
        let mut row = row.shrink2(vec2(10.0, 0.0));
        let points = text(t!("players-points", points = person.points), theme::SMALL).colour(DIM);
        row.max.x = points.right(ui, row).min.x - 8.0;
        let colour = if person.is_me { ACCENT } else { TEXT };
        text(&person.name, theme::STRONG).colour(colour).clip(row.width()).left(ui, row);
    });
    command
}
