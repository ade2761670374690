//! The first page of the high scores: every level's medal, the next to aim for, and who holds its record.

use itertools::Itertools;
use ratatui::layout::{Margin, Rect, Size};

use crate::config::keymap::Action;
use crate::model::medal::{Aim, MedalStanding};
use crate::model::message::{Message, msg};
use crate::model::record::Summary;
use crate::pages::logo;
use crate::play::{AnyGame, GameList};
use crate::screen::{Context, Go, Heading, Input, Screen};
use crate::store::{HighScore, Player};
use crate::support::zone;
use crate::ui::canvas::{
    Canvas, Target, centred, take_bottom, take_left, take_right, take_top, width,
};
use crate::ui::controls::{Control, JUMPS, UPRIGHT};
use crate::ui::lettering::Lettering;
use crate::ui::list::{List, ListRow, RowIndex, mark_more, scroll_to};
use crate::ui::medals::{self, STARS_WIDTH};
use crate::ui::score_table::name_in_table;
use crate::ui::theme::Role;
use crate::ui::{Ui, format};

const WIDEST_PAGE: u16 = 104;
const NAME_WIDTH: u16 = 11;
const FIGURE_WIDTH: u16 = 10;

/// A level, or any other table that has a score.
struct LevelRow {
    /// The game, or Rush, that it is listed under.
    heading: Message,
    label: Message,
    medals: Option<MedalStanding>,
    /// Who holds the record, and with what.
    record: Option<(Player, String)>,
    go: Go,
}

/// One line of the page.
#[derive(Clone, Copy, PartialEq)]
enum Line {
    Gap,
    /// The heading over the row with this index.
    Heading(usize),
    Row(usize),
}

pub struct MedalsPage {
    game_list: GameList,
    rows: Vec<LevelRow>,
    /// The page opens on the level of this game.
    last_game: Option<Summary>,
    /// It is `None` until the first tick.
    player: Option<Player>,
    list: List,
    first_line_in_view: usize,
}

impl MedalsPage {
    pub fn new(game_list: GameList, last_game: Option<Summary>) -> Self {
        Self {
            game_list,
            rows: Vec::new(),
            last_game,
            player: None,
            list: List::default(),
            first_line_in_view: 0,
        }
    }

    fn rows_of(&self, game: &'static dyn AnyGame, cx: &Context) -> Vec<LevelRow> {
        let name = game.name();
        let today = zone::local_date(cx.wall);
        let records = cx
            .high_scores
            .tables(today)
            .filter_map(<[HighScore]>::first);
        let mut records = records.filter(|best| best.game.game == name).collect_vec();
        let row = |label, medals, variant: &str, best: Option<&HighScore>| LevelRow {
            heading: self.game_list.title(name),
            label,
            medals,
            record: best.map(|best| (best.player.clone(), format::score(&cx.ui.text, &best.game))),
            go: Go::ScoreTables {
                game: name,
                variant: best.map_or(variant, |best| &best.game.variant).into(),
            },
        };
        let mut rows = Vec::new();
        for level in game.medal_levels() {
            let own = records.extract_if(.., |best| level.variants.contains(&best.game.variant));
            let best = own.min_by_key(|best| (best.game.score(), best.game.finished));
            rows.push(row(
                level.label(),
                Some(level.standing(cx.own_scores())),
                &level.variants[0],
                best,
            ));
        }
        let other =
            |best: &HighScore| row(game.variant_label(&best.game.variant), None, "", Some(best));
        rows.extend(records.into_iter().map(other));
        rows
    }

    fn rush_row(&self, cx: &Context) -> Option<LevelRow> {
        let best = cx.rush_scores.all().first();
        let first_kind = *self.game_list.rush_games().first()?;
        Some(LevelRow {
            heading: msg!("title-rush"),
            label: msg!("rush-any"),
            medals: Some(cx.rush_scores.medal_of(cx.player)),
            record: best.map(|best| {
                (
                    best.player.clone(),
                    cx.ui
                        .text
                        .say(msg!("rush-solved", solved = best.run.solved())),
                )
            }),
            go: Go::RushScores(best.map_or(first_kind, |best| &best.run.game).into()),
        })
    }

    fn lines(&self, has_gaps: bool) -> Vec<Line> {
        let mut lines = Vec::new();
        for (index, row) in self.rows.iter().enumerate() {
            if index == 0 || self.rows[index - 1].heading != row.heading {
                lines.extend((has_gaps && index > 0).then_some(Line::Gap));
                lines.push(Line::Heading(index));
            }
            lines.push(Line::Row(index));
        }
        lines
    }

    fn draw_row(&self, canvas: &mut Canvas, line: ListRow, columns: &Columns) {
        let row = &self.rows[line.index];
        if line.is_chosen {
            canvas.choose(line.area);
        }
        canvas.target(line.area, Target::item(RowIndex(line.index)));
        let room = if row.medals.is_some() {
            columns.label
        } else {
            columns.label.union(columns.aim)
        };
        canvas.left(line.cell(room), &canvas.say(row.label.clone()), None);
        if let Some(standing) = row.medals {
            medals::draw_stars(
                canvas,
                line.cell(columns.stars),
                standing.medal,
                line.is_chosen,
            );
        }
        if let Some(aim) = row.medals.and_then(|it| it.next) {
            let task = canvas.say(aim.task());
            if width(&task) <= columns.aim.width {
                canvas.left(line.cell(columns.aim), &task, line.ink(Role::Dim));
            }
        }
        if let (Some((holder, figure)), Some(player)) = (&row.record, &self.player) {
            let ink = if holder == player {
                line.ink(Role::Warn)
            } else {
                None
            };
            let name = format::shorten(
                &canvas.say(name_in_table(holder, player)),
                columns.holder.width,
            );
            canvas.left(line.cell(columns.holder), &name, ink);
            canvas.right(line.cell(columns.figure), figure, ink);
        }
    }

    /// What the chosen level's next medal takes.
    fn advice(&self) -> Option<Message> {
        let standing = self.rows.get(self.list.chosen)?.medals?;
        Some(
            standing
                .next
                .map_or(msg!("medal-all-earned"), Aim::sentence),
        )
    }
}

struct Columns {
    label: Rect,
    stars: Rect,
    aim: Rect,
    holder: Rect,
    figure: Rect,
}

impl Columns {
    fn new(mut area: Rect) -> Self {
        take_left(&mut area, 2);
        let extra = area.width.saturating_sub(76) / 4;
        let figure = take_right(&mut area, FIGURE_WIDTH);
        let holder = take_right(&mut area, NAME_WIDTH + extra);
        take_right(&mut area, 1);
        let label = take_left(&mut area, 16 + extra);
        let stars = take_left(&mut area, STARS_WIDTH + 4 + extra);
        Self {
            label,
            stars,
            aim: area,
            holder,
            figure,
        }
    }
}

impl Screen for MedalsPage {
    fn heading(&self, ui: &Ui) -> Heading {
        Heading::new(ui, "title-scores", "help-medals")
    }

    fn controls(&self) -> Vec<Control> {
        vec![
            Control::main(UPRIGHT, "key-level"),
            Control::main(&[Action::Select], "key-best-ten"),
            Control::extra(JUMPS, "key-jump"),
        ]
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        // A key may come before the first frame.
        self.tick(cx);
        if let Some(row) = input.clicked() {
            self.list.click(row);
        }
        match input {
            Input::Action(Action::Select) | Input::Click(..)
                if let Some(row) = self.rows.get(self.list.chosen) =>
            {
                cx.go(row.go.clone())
            }
            Input::Action(action) => self.list.steer(action, self.rows.len()),
            _ => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        let of_games = self
            .game_list
            .iter()
            .flat_map(|game| self.rows_of(game, cx));
        self.rows = of_games.chain(self.rush_row(cx)).collect();
        self.player = Some(cx.player.clone());
        let last_played = self.last_game.take().and_then(|last| {
            let is_its_level = |row: &LevelRow| matches!(&row.go, Go::ScoreTables { game, variant } if *game == last.game && *variant == last.variant);
            self.rows.iter().position(is_its_level)
        });
        self.list.chosen = last_played
            .unwrap_or(self.list.chosen)
            .min(self.rows.len().saturating_sub(1));
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        const TRIMMINGS: u16 = 2;
        let roomy = self.lines(true);
        let lines = if roomy.len() as u16 + TRIMMINGS <= area.height {
            roomy
        } else {
            self.lines(false)
        };
        let spare = area.height.saturating_sub(lines.len() as u16 + TRIMMINGS);
        let banner = Lettering::fit(
            &canvas.say("banner-scores"),
            Size::new(area.width, spare.saturating_sub(2)),
            canvas.ui.ascii,
        );
        let banner_height = banner.as_ref().map_or(0, |it| it.size().height + 1);
        let height = banner_height + lines.len() as u16 + TRIMMINGS + spare.min(1);
        let mut page = centred(
            area.inner(Margin::new(1, 0)),
            Size::new(WIDEST_PAGE, height),
        );
        if let Some(banner) = banner {
            banner.draw(canvas, take_top(&mut page, banner_height), |index| {
                Some(logo::colour(index))
            });
        }
        let advice = self
            .advice()
            .map_or(String::new(), |advice| canvas.say(advice));
        canvas.centre(take_bottom(&mut page, 1), &advice, None);
        let columns = Columns::new(page.inner(Margin::new(1, 0)));
        let top = take_top(&mut page, 1);
        for (column, title) in [
            (columns.stars, "medals-yours"),
            (columns.aim, "medals-next"),
            (columns.holder, "medals-record"),
        ] {
            canvas.left(top.intersection(column), &canvas.say(title), Role::Dim);
        }
        let shown = usize::from(page.height);
        let chosen = lines
            .iter()
            .position(|&line| line == Line::Row(self.list.chosen));
        let first = scroll_to(
            self.first_line_in_view,
            chosen.unwrap_or(0),
            1,
            shown,
            lines.len(),
        );
        self.first_line_in_view = first;
        for (&line, area) in lines.iter().skip(first).zip(page.rows()) {
            match line {
                Line::Gap => {}
                Line::Heading(index) => {
                    let heading = canvas.say(self.rows[index].heading.clone());
                    canvas.left(area.inner(Margin::new(1, 0)), &heading, Role::Accent);
                }
                Line::Row(index) => self.draw_row(
                    canvas,
                    ListRow {
                        index,
                        area,
                        is_chosen: index == self.list.chosen,
                    },
                    &columns,
                ),
            }
        }
        mark_more(canvas, page, first > 0, first + shown < lines.len());
    }
}
