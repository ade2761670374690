//! Lays the menu out: the logo above, the rows beside the picture, a description below.

use ratatui::layout::{Alignment, Margin, Rect, Size};

use super::row::{Figure, Picture, Purpose, Row};
use super::{Menu, table};
use crate::config::keymap::Action;
use crate::model::daily::DailyState;
use crate::model::medal::Aim;
use crate::model::message::{Message, msg};
use crate::pages::logo;
use crate::ui::canvas::width;
use crate::ui::canvas::{Canvas, centred, take_bottom, take_right, take_top};
use crate::ui::daily_marks;
use crate::ui::text::Catalogue;
use crate::ui::theme::Role;

/// The table and the picture, side by side.
struct Body {
    table_width: u16,
    gap: u16,
    picture: Size,
}

impl Body {
    const COMPACT: Self = Self {
        table_width: 48,
        gap: 1,
        picture: Size::new(31, 15),
    };
    const MEDIUM: Self = Self {
        table_width: 53,
        gap: 4,
        picture: Size::new(54, 20),
    };
    const ROOMY: Self = Self {
        table_width: 53,
        gap: 4,
        picture: Size::new(60, 27),
    };

    /// The largest body that fits. It gives `None` if there is no room for a picture.
    fn fitting(area: Rect) -> Option<Self> {
        [Self::ROOMY, Self::MEDIUM, Self::COMPACT]
            .into_iter()
            .find(|body| {
                let size = body.size();
                let needed_height = logo::HEIGHT + size.height + DESCRIPTION_HEIGHT;
                area.width >= size.width && area.height >= needed_height
            })
    }

    fn size(&self) -> Size {
        let width = self.table_width + self.gap + self.picture.width;
        Size::new(width, self.picture.height)
    }
}

/// In fewer rows the logo is one line, and leaves the rest to the table.
const SHORTEST_FOR_LOGO: u16 = 19;
const DESCRIPTION_HEIGHT: u16 = 2;
/// In a narrower window the description needs another row.
const DESCRIPTION_WIDTH: u16 = 80;
/// Blank rows above each of the logo, the body and the description.
const MAX_SPACING: u16 = 2;
/// What the table would like beyond its rows: a line between each two groups.
const TABLE_TRIMMINGS: u16 = 2;

struct Areas {
    logo: Rect,
    table: Rect,
    picture: Option<Rect>,
    description: Rect,
}

impl Areas {
    fn new(area: Rect, row_count: u16) -> Self {
        let body = Body::fitting(area);
        let body_size = match &body {
            Some(body) => Size::new(
                body.size().width,
                body.picture.height.max(row_count + TABLE_TRIMMINGS),
            ),
            None => Size::new(Body::ROOMY.table_width, row_count + TABLE_TRIMMINGS),
        };
        let description_height = DESCRIPTION_HEIGHT + u16::from(area.width < DESCRIPTION_WIDTH);
        let logo_height = if area.height < SHORTEST_FOR_LOGO {
            1
        } else {
            logo::HEIGHT
        };
        let content_height = logo_height + body_size.height + description_height;
        let spare = area
            .height
            .saturating_sub(content_height)
            .min(3 * MAX_SPACING);
        let mut middle = centred(area, Size::new(area.width, content_height + spare));
        take_top(&mut middle, (spare + 1) / 3);
        let logo = take_top(&mut middle, logo_height);
        take_top(&mut middle, spare.div_ceil(3));
        let description = take_bottom(&mut middle, description_height);
        take_bottom(&mut middle, spare / 3);

        let mut areas = Self {
            logo,
            table: centred(middle, body_size),
            picture: None,
            description: description.inner(Margin::new(1, 0)),
        };
        if let Some(body) = body {
            areas.picture = Some(take_right(&mut areas.table, body.picture.width));
            take_right(&mut areas.table, body.gap);
        }
        areas
    }
}

impl Menu {
    pub(super) fn draw_parts(&mut self, canvas: &mut Canvas, area: Rect) {
        let areas = Areas::new(area, self.rows.len() as u16);
        logo::draw(canvas, areas.logo);
        self.draw_description(canvas, areas.description);
        if let Some(area) = areas.picture {
            match self.row() {
                Some(row) if let Some(Picture::Dailies(dailies)) = &row.choice().picture => {
                    draw_dailies(canvas, area, dailies)
                }
                _ => self.picture.draw(canvas, area),
            }
        }
        table::draw(canvas, areas.table, &self.rows, self.list.chosen);
    }

    fn draw_description(&self, canvas: &mut Canvas, mut area: Rect) {
        let Some(row) = self.row() else { return };
        if self.is_confirming_discard {
            let warning = canvas.say(msg!("confirm-discard", key = canvas.ui.key(Action::Delete)));
            canvas.paragraph(&mut area, &warning, Role::Warn, Alignment::Center);
            return;
        }
        match &self.news {
            Some(news) => canvas.marked_paragraph(&mut area, news, Role::Warn, Alignment::Center),
            None => {
                let headline = headline(row, &canvas.ui.text, area.width);
                canvas.centre(take_top(&mut area, 1), &headline, None);
            }
        }
        let about = canvas.say(row.choice().about.clone());
        canvas.paragraph(&mut area, &about, Role::Dim, Alignment::Center);
    }
}

/// The first line of the description. The next medal comes first in what is kept of it.
fn headline(row: &Row, text: &Catalogue, columns: u16) -> String {
    let choice = row.choice();
    let detail = choice
        .detail
        .clone()
        .map(|detail| match (row.purpose, &choice.figure) {
            (Purpose::Continue, _) => msg!(
                "menu-unfinished",
                variant = detail,
                number = row.chosen + 1,
                count = row.choices.len()
            ),
            (_, Some(best @ Figure::Best(_))) => {
                msg!("menu-best", variant = detail, best = best.say(text))
            }
            _ => detail,
        });
    let Some(aim) = choice
        .medals
        .and_then(|medals| medals.next)
        .map(Aim::sentence)
    else {
        return detail.map_or(String::new(), |detail| text.say(detail));
    };
    let with_aim = |detail| text.say(msg!("menu-with-aim", detail = detail, aim = aim.clone()));
    let mut both = detail
        .into_iter()
        .chain(choice.detail.clone())
        .map(with_aim);
    both.find(|both| width(both) <= columns)
        .unwrap_or_else(|| text.say(aim.clone()))
}

/// A small card for each game, one under the other.
fn draw_dailies(canvas: &mut Canvas, area: Rect, dailies: &[(Message, DailyState)]) {
    let card_height = if area.height >= 20 { 4 } else { 3 };
    let mut area = centred(
        area,
        Size::new(29, (card_height + 1) * dailies.len() as u16 - 1),
    );
    for (title, state) in dailies {
        let mut card = take_top(&mut area, card_height);
        take_top(&mut area, 1);
        canvas.fill(card, Role::Panel);
        let top = take_top(&mut card, 1);
        canvas.fill(top, Role::Bar);
        canvas.centre(top, &canvas.say(title.clone()), None);
        let middle = centred(card, Size::new(card.width, 1));
        canvas.centre(
            middle,
            &daily_marks::in_words(canvas, *state),
            daily_marks::role(*state),
        );
    }
}
