//! The panel for all that belongs to the whole track.

use hairpin_content::{Edit, TrackKind};
use hairpin_editor::{Selection, kind, rounded};
use hairpin_ui::t;
use hairpin_ui::widgets::Field;

use super::form::{Form, Unit};
use super::panel::all_named;
use super::work::Work;
use super::workspace::Workspace;

/// What a track's file allows.
const MOST_NAME_CHARS: usize = 40;
/// Water is first put this far below the lowest road, m.
const FREEBOARD: f32 = 2.0;

#[derive(Clone, Copy)]
enum Whole {
    Reverse,
    Mirror,
    Reseed,
}

pub(super) fn show(form: &mut Form, workspace: &mut Workspace, work: &mut Work) {
    let Some((map, draft)) = work.map().zip(work.draft.as_ref()) else { return };
    let (spec, barrier, width, lowest) =
        (map.spec.clone(), draft.document().barrier(), map.main().width, map.bounds()[0].y);
    form.heading(t!("editor-tool-track"));
    let (rect, mut name) = (form.row(), workspace.typed_name.take().unwrap_or_else(|| spec.name.clone()));
    let typing = Field::new(t!("editor-name"), MOST_NAME_CHARS)
        .placeholder(&t!("editor-name"))
        .show(form.ui, rect, &mut name);
    let mut edit = None;
    if typing.active && !typing.submitted {
        workspace.typed_name = Some(name);
    } else if name.trim() != spec.name && !name.trim().is_empty() {
        edit = Some(Edit::Name(name));
    }

    let new_kind = form.choice(t!("editor-kind"), spec.kind, &all_named::<TrackKind>());
    let edits = [
        edit,
        form.choice(t!("editor-landscape"), spec.landscape, &all_named()).map(Edit::Landscape),
        form.choice(t!("editor-surface"), spec.surface, &all_named()).map(Edit::Surface),
        form.choice(t!("editor-barriers"), barrier, &all_named()).map(|choice| Edit::Barrier(Some(choice))),
        form.slider(t!("editor-width"), width, 6..=30, 1, Unit::Metres).map(Edit::Width),
        form.switch(t!("editor-kerbs"), spec.has_kerbs).map(|has_kerbs| Edit::Kerbs(Some(has_kerbs))),
        form.slider(t!("editor-hills"), spec.hills * 100.0, 0..=300, 20, Unit::Percent)
            .map(|percent| Edit::Hills(percent / 100.0)),
        form.switch(t!("editor-flood"), spec.water.is_some())
            .map(|floods| Edit::Water(floods.then(|| rounded(lowest - FREEBOARD)))),
        spec.water.and_then(|water| {
            let above = form.slider(t!("editor-water"), water - lowest, -20..=10, 1, Unit::Metres)?;
            Some(Edit::Water(Some(rounded(lowest + above))))
        }),
    ];
    let shows_line = &mut workspace.options.shows_racing_line;
    *shows_line = form.switch(t!("editor-racing-line"), *shows_line).unwrap_or(*shows_line);
    let whole = form
        .buttons([(t!("editor-reverse"), true, Whole::Reverse), (t!("editor-mirror"), true, Whole::Mirror)]);
    let whole = form.buttons([(t!("editor-reseed"), true, Whole::Reseed)]).or(whole);

    edits.into_iter().flatten().for_each(|edit| _ = work.make(vec![edit]));
    new_kind.into_iter().for_each(|kind| work.change_kind(kind));
    if let Some(whole) = whole {
        work.change(|map, ids| {
            Ok(match whole {
                Whole::Reverse => kind::reverse(map, ids),
                Whole::Mirror => Selection::everything(map).mirror(map),
                Whole::Reseed => vec![Edit::Seed(spec.seed.wrapping_add(1))],
            })
        });
    }
}
