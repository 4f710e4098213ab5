//! The list of languages, each by its own name, and how to correct or add one.

use egui::{Rect, Ui, vec2};
use hairpin_room::Stage;
use hairpin_ui::layout::Cut;
use hairpin_ui::text::text;
use hairpin_ui::theme::{self, ACCENT, DIM, GAP, PADDING};
use hairpin_ui::translation::Tag;
use hairpin_ui::widgets::{self, Button, Label};
use hairpin_ui::{focus, page, shapes, t};

use crate::flow::{Context, FrameInfo, Screen, Transition};
use crate::languages::Offer;
use crate::wording::Worded;

const ROW_HEIGHT: f32 = 48.0;

#[derive(Default)]
pub(crate) struct LanguageScreen {
    is_over_room: bool,
}

impl LanguageScreen {
    pub(crate) fn new() -> Self {
        Self::default()
    }
}

impl Screen for LanguageScreen {
    fn name(&self) -> &'static str {
        "language"
    }

    /// It closes when the settings under it do.
    fn update(&mut self, cx: &mut Context, _: &FrameInfo, _: bool) -> Transition {
        self.is_over_room |= cx.room.is_some();
        Transition::pop_if(cx.room_view().map_or(self.is_over_room, |room| room.stage == Stage::Loading))
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, _: &FrameInfo) -> Transition {
        let view = View {
            offers: cx.languages.offers(),
            automatic: cx.languages.automatic(),
            chosen: cx.languages.chosen(&cx.settings().language),
            has_folder: cx.languages.has_folder(),
            mistake: cx.languages.mistake(),
        };
        match view.show(ui) {
            Some(Action::Choose(tag)) => {
                cx.languages.choose(tag.as_ref(), &mut cx.player.settings.value.language);
            }
            Some(Action::OpenFolder) => match cx.languages.prepare_folder() {
                Ok(originals) => cx.file_manager.open_folder_of(&originals),
                Err(error) => cx.messages.tell(t!("dialog-file-problem"), error.worded()),
            },
            Some(Action::Back) => return Transition::Pop,
            None => {}
        }
        Transition::Stay
    }
}

pub(crate) struct View<'a> {
    pub(crate) offers: &'a [Offer],
    pub(crate) automatic: Tag,
    /// None for automatic.
    pub(crate) chosen: Option<Tag>,
    pub(crate) has_folder: bool,
    pub(crate) mistake: Option<&'a str>,
}

pub(crate) enum Action {
    Choose(Option<Tag>),
    OpenFolder,
    Back,
}

impl View<'_> {
    pub(crate) fn show(&self, ui: &mut Ui) -> Option<Action> {
        shapes::veil(ui, 0.55);
        let mut space = page::titled(ui, &t!("language"), "");
        let back = page::corner(space, page::BACK_WIDTH);
        let chosen = self.list(ui, space.cut_left(space.width() * 0.42));
        space.cut_left(16.0);
        let wants_folder = self.about(ui, space);
        let goes_back = Button::new(t!("back")).show(ui, back) || focus::back(ui);
        chosen.or(wants_folder.then_some(Action::OpenFolder)).or(goes_back.then_some(Action::Back))
    }

    fn name_of(&self, ui: &Ui, tag: &Tag) -> String {
        let name = self.offers.iter().find(|offer| offer.tag == *tag).map_or("", |offer| &offer.name);
        let can_draw = ui.ctx().fonts_mut(|fonts| fonts.has_glyphs(&theme::STRONG.font(), name));
        if can_draw { name.to_owned() } else { t!("language-without-font", tag).into() }
    }

    fn list(&self, ui: &mut Ui, space: Rect) -> Option<Action> {
        let tags = Vec::from_iter([None].into_iter().chain(self.offers.iter().map(|offer| Some(&offer.tag))));
        let (inside, mut action) = (shapes::panel(ui, space), None);
        let height = (inside.height() / 10.0).floor().min(ROW_HEIGHT + GAP);
        widgets::list(ui, inside, "languages", height, &tags, |ui, mut rect, &tag| {
            let (label, name) = match tag {
                None => {
                    let words = t!("language-automatic", name = self.name_of(ui, &self.automatic));
                    (words.clone().into(), words.into())
                }
                Some(tag) => {
                    let name = self.name_of(ui, tag);
                    (Label::new(format!("language-{tag}"), &name), name)
                }
            };
            let (response, is_chosen) = (widgets::list_item(ui, rect, label), tag == self.chosen.as_ref());
            ui.ctx().accesskit_node_builder(response.id, |node| node.set_selected(is_chosen));
            let mark = rect.cut_left(48.0).center();
            if is_chosen {
                focus::prefer(&response);
                shapes::tick(ui, mark, 15.0, ACCENT);
            }
            let code = tag.map(Tag::to_string).unwrap_or_default();
            text(code, theme::SMALL)
                .colour(DIM)
                .silent()
                .right(ui, rect.cut_right(84.0).shrink2(vec2(14.0, 0.0)));
            text(name, theme::STRONG.sized(18.0)).clip(rect.width()).silent().left(ui, rect);
            if response.clicked() {
                action = Some(Action::Choose(tag.cloned()));
            }
        });
        action
    }

    /// Returns whether the folder was asked for.
    fn about(&self, ui: &Ui, space: Rect) -> bool {
        const MOST_ROWS: usize = 7;
        let behind = ui.painter().add(egui::Shape::Noop);
        let mut inside = space.shrink(PADDING);
        text(t!("language-translations"), theme::HEADING).colour(ACCENT).left(ui, inside.row(34.0, 8.0));
        for words in [t!("language-model-translated"), t!("language-how-to-correct")] {
            text(words, theme::BODY.sized(17.0)).colour(DIM).paragraph(ui, &mut inside, MOST_ROWS);
            inside.cut_top(14.0);
        }
        if let Some(mistake) = self.mistake {
            text(mistake, theme::SMALL).colour(theme::PROBLEM).paragraph(ui, &mut inside, 4);
            inside.cut_top(14.0);
        }
        let button = inside.cut_top(46.0).cut_left(380.0);
        ui.painter().set(behind, shapes::panel_shape(space.with_max_y(button.max.y + PADDING)));
        Button::new(t!("language-open-folder")).enabled(self.has_folder).show(ui, button)
    }
}
