//! What a result says beside the board: the outcome, the figure that ranks it, and the high scores.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Margin, Position, Rect, Size};

use super::ResultPage;
use crate::model::challenge::{self, Challenger, Verdict};
use crate::model::explanation::{Sentence, Tone};
use crate::model::message::{Message, msg};
use crate::model::people::Tally;
use crate::model::record::{Outcome, RankBy, Summary};
use crate::pages::banner::{Mood, medal_news};
use crate::pages::share::SHARE;
use crate::ui::canvas::{Canvas, centred, take_top, width};
use crate::ui::format;
use crate::ui::game_layout::Fact;
use crate::ui::lettering::Lettering;
use crate::ui::score_table::{ScoreRow, name_in_table};
use crate::ui::text::NO_BREAK_SPACE;
use crate::ui::theme::Role;

/// In a column of this height, the figure may be twice as large.
const TALL_COLUMN: u16 = 24;
/// In a column of this width, the parts have blank rows and margins between them.
const ROOMY_COLUMN: u16 = 26;

/// The rows of the column that are still free.
struct Column<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    area: Rect,
}

impl Column<'_, '_> {
    fn is_roomy(&self) -> bool {
        self.area.width >= ROOMY_COLUMN
    }

    fn gap(&mut self) {
        let rows = u16::from(self.area.height > 5);
        take_top(&mut self.area, rows);
    }

    /// Writes a message in the middle, if all of it fits.
    fn write(&mut self, message: &Message, role: Role) {
        if self.canvas.rows_for(message, self.area.width) <= self.area.height {
            self.canvas
                .marked_paragraph(&mut self.area, message, role, Alignment::Center);
        }
    }

    /// Draws a figure in large digits if they fit, and under it `plain`, which says it in words.
    fn figure(&mut self, digits: &str, plain: &Message, role: Role) {
        let is_ascii = self.canvas.ui.ascii;
        let tallest = if is_ascii || self.area.height >= TALL_COLUMN {
            5
        } else {
            3
        };
        let room = Size::new(
            self.area.width,
            tallest.min(self.area.height.saturating_sub(8)),
        );
        if let Some(large) = Lettering::fit(digits, room, is_ascii) {
            let rows = take_top(&mut self.area, large.size().height);
            large.draw(self.canvas, rows, |_| Some(role));
        }
        self.write(plain, role);
    }

    /// Lists facts in a few dim words, as many as fit.
    fn facts(&mut self, facts: &[Fact]) {
        let say = |fact: &Fact| format!("{} {}", self.canvas.say(fact.label.clone()), fact.value);
        let mut lines: Vec<String> = Vec::new();
        for text in facts.iter().map(say) {
            match lines.last_mut() {
                Some(line) if width(line) + 3 + width(&text) <= self.area.width => {
                    *line += &format!(" · {text}");
                }
                _ => lines.push(text),
            }
        }
        for line in lines {
            self.canvas
                .centre(take_top(&mut self.area, 1), &line, Role::Dim);
        }
    }
}

impl ResultPage {
    /// Returns how many rows it has filled.
    pub(super) fn draw_summary(&self, canvas: &mut Canvas, area: Rect) -> u16 {
        let mut column = Column { canvas, area };
        if self.shows_expert_facts && !self.details.report.expert_facts.is_empty() {
            self.draw_expert_facts(&mut column);
        } else if let Some(tally) = &self.details.tally {
            self.draw_match(&mut column, tally);
        } else if let Some(challenger) = self.challenger() {
            self.draw_challenge(&mut column, challenger);
        } else if self.mood().is_a_win() {
            self.draw_win(&mut column);
        } else {
            self.draw_loss(&mut column);
        }
        area.height - column.area.height
    }

    /// How many rows the summary fills of `room`, found by drawing it out of sight.
    pub(super) fn summary_height(&self, canvas: &Canvas, room: Size) -> u16 {
        let area = Rect::from((Position::ORIGIN, room));
        let mut unseen = Buffer::empty(area);
        self.draw_summary(&mut Canvas::new(&mut unseen, canvas.ui, canvas.now), area)
    }

    /// The outcome in words, which the banner repeats in large letters.
    pub(super) fn headline(&self) -> Message {
        let own = self.details.report.headline.clone();
        match self.summary.outcome {
            _ if self.summary.winner.is_some() => {
                msg!("result-exclaim", words = self.summary.outcome_label())
            }
            Outcome::Won => own.unwrap_or(msg!("result-won")),
            Outcome::Lost => own.unwrap_or(msg!("result-lost")),
            Outcome::Draw => msg!("outcome-draw"),
            Outcome::Abandoned if self.is_called_off() => msg!("outcome-called-off"),
            Outcome::Abandoned => msg!("result-gave-up"),
        }
    }

    fn draw_win(&self, column: &mut Column) {
        let text = &column.canvas.ui.text;
        let score = format::score(text, &self.summary);
        let digits = score.replace(
            |symbol: char| !symbol.is_ascii_digit() && !".:".contains(symbol),
            "",
        );
        let plain = msg!("result-score", headline = self.headline(), score = score);
        column.figure(&digits, &plain, self.mood().ink());
        if let Some(medal) = self.new_medal {
            column.write(&medal_news(medal), self.mood().ink());
        }
        let role = if self.rank().is_some() {
            Role::Warn
        } else {
            Role::Dim
        };
        if let Some(standing) = self.standing(column.canvas) {
            column.write(&standing, role);
        }
        self.draw_table(column);
        let days = self.daily_streak;
        if days > 0 {
            column.write(&msg!("result-streak", streak = days), Role::Good);
        } else if self.win_streak > 1 {
            column.write(
                &msg!("result-wins-in-a-row", count = self.win_streak),
                Role::Good,
            );
        }
        if let Some(aim) = self.aim {
            column.write(&aim.sentence(), Role::Page);
        }
        // The figure above is the time or else the first of the facts, which is the moves.
        match self.summary.rank_by {
            RankBy::Time => column.facts(&self.details.report.facts),
            RankBy::Moves => column.facts(&[self.time()]),
        }
    }

    fn draw_expert_facts(&self, column: &mut Column) {
        column.write(&self.headline(), self.mood().ink());
        column.gap();
        for fact in [&[self.time()], &self.details.report.expert_facts[..]].concat() {
            let row = centred(take_top(&mut column.area, 1), Size::new(26, 1));
            column
                .canvas
                .left(row, &column.canvas.say(fact.label), Role::Dim);
            column.canvas.right(row, &fact.value, None);
        }
    }

    fn draw_loss(&self, column: &mut Column) {
        column.write(&self.headline(), self.mood().ink());
        column.gap();
        if let Some(sentence) = self.sentence() {
            column.write(&sentence.message, Role::Page);
            column.gap();
        }
        column.facts(&[&[self.time()], &self.details.report.facts[..]].concat());
        self.draw_table(column);
    }

    /// Names the winner and the margin, and sets the two results side by side.
    fn draw_challenge(&self, column: &mut Column, challenger: &Challenger) {
        let text = &column.canvas.ui.text;
        let name = challenger.label();
        let by = |margin| match margin {
            challenge::Margin::Moves(moves) => Some(format::moves(
                text,
                &Summary {
                    moves,
                    ..self.summary.clone()
                },
            )),
            challenge::Margin::Ms(ms) => Some(format::duration(text, ms)),
            challenge::Margin::Finishing => None,
        };
        let verdict = match challenger.verdict(&self.summary) {
            Verdict::Won(margin) if let Some(margin) = by(margin) => {
                msg!("challenge-won-by", name = name, margin = margin)
            }
            Verdict::Won(_) => msg!("challenge-won", name = name),
            Verdict::Lost(margin) if let Some(margin) = by(margin) => {
                msg!("challenge-lost-by", name = name, margin = margin)
            }
            Verdict::Lost(_) => msg!("challenge-lost", name = name),
            Verdict::Tied => msg!("challenge-tied", name = name),
            Verdict::NeitherFinished => msg!("challenge-neither"),
        };
        let has_had_help = self.playback.record().help.len() > 1;
        let sides = [
            (msg!("you"), self.summary.clone(), has_had_help),
            (
                challenger.label(),
                challenger.game_like(&self.summary),
                challenger.helped,
            ),
        ];
        let sides = sides.map(|(name, game, helped)| {
            let score = if game.outcome == Outcome::Won {
                msg!("verbatim", text = format::score(text, &game))
            } else {
                msg!("challenge-unfinished")
            };
            msg!(
                "challenge-side",
                name = name,
                score = score,
                helped = usize::from(helped)
            )
        });
        column.write(&verdict, self.mood().ink());
        column.gap();
        sides.iter().for_each(|side| column.write(side, Role::Page));
        column.gap();
        if let Some(sentence) = self.sentence()
            && self.summary.outcome != Outcome::Won
        {
            column.write(&sentence.message, Role::Page);
            column.gap();
        }
        column.write(
            &msg!("challenge-answer", key = column.canvas.ui.key(SHARE)),
            Role::Dim,
        );
    }

    fn draw_match(&self, column: &mut Column, tally: &Tally) {
        column.write(&self.headline(), self.mood().ink());
        column.gap();
        let [(first, won), (second, lost)] = tally.sides.clone();
        let plain = msg!(
            "result-tally",
            first = first,
            won = won,
            second = second,
            lost = lost
        );
        column.figure(&format!("{won}-{lost}"), &plain, Role::Accent);
        column.gap();
        if let Some(news) = self.friend.as_ref().and_then(|friend| friend.news.as_ref()) {
            column.write(news, Role::Warn);
            column.gap();
        }
        if let Some(sentence) = self.sentence() {
            column.write(&sentence.message, Role::Page);
        }
        let draws = (tally.draws > 0).then(|| Fact::new("fact-draws", tally.draws));
        column.facts(&Vec::from_iter(draws.into_iter().chain([self.time()])));
    }

    fn time(&self) -> Fact {
        Fact::new("fact-time", format::time(self.summary.ms))
    }

    /// What ended a game that was not won.
    fn sentence(&self) -> Option<Sentence> {
        let called_off = self
            .friend
            .as_ref()
            .and_then(|friend| friend.called_off.clone());
        let cause = called_off.or(self.details.report.cause.clone());
        cause
            .map(|it| Tone::Plain.says(it))
            .or_else(|| self.playback.board().sentence())
    }

    /// How a win stands among the high scores, or why it is not among them.
    fn standing(&self, canvas: &Canvas) -> Option<Message> {
        if let Some(reason) = self.details.unranked.clone() {
            return Some(msg!("result-practice", reason = reason));
        }
        let beaten = match self.rank()? {
            1 => self.table.get(1),
            rank => return Some(msg!("result-rank", rank = rank)),
        };
        let Some(old) = beaten else {
            if self.new_medal.is_some() {
                return None;
            }
            return Some(msg!(if self.summary.daily.is_some() {
                "result-first-today"
            } else {
                "result-first-win"
            }));
        };
        if self.summary.daily.is_some() {
            return Some(msg!(
                "result-best-today",
                name = name_in_table(&old.player, &self.player)
            ));
        }
        let text = &canvas.ui.text;
        let is_tie = self.summary.rank_by == RankBy::Time || old.game.moves == self.summary.moves;
        let is_own = usize::from(old.player == self.player);
        let name = name_in_table(&old.player, &self.player);
        Some(if is_tie {
            let gain = format::duration(text, old.game.ms - self.summary.ms);
            let gain = gain.replace(' ', NO_BREAK_SPACE);
            msg!("result-faster", gain = gain, own = is_own, name = name)
        } else {
            let score = format::score(text, &old.game);
            msg!("result-better", score = score, own = is_own, name = name)
        })
    }

    /// Draws as many of the best as fit. The new score takes the last row if it lies further down.
    fn draw_table(&self, column: &mut Column) {
        let is_roomy = column.is_roomy();
        let rows_for_the_aim = self.aim.map_or(0, |aim| {
            column.canvas.rows_for(&aim.sentence(), column.area.width)
        });
        let rows_kept = if is_roomy { 4 } else { 3 } + rows_for_the_aim;
        let shown = self
            .table
            .len()
            .min(column.area.height.saturating_sub(rows_kept).into());
        if shown == 0 {
            return column.gap();
        }
        take_top(&mut column.area, 1);
        let area = take_top(&mut column.area, shown as u16 + 1);
        let mut area = centred(area, Size::new(area.width.min(48), area.height));
        let canvas = &mut *column.canvas;
        canvas.fill(area, Role::Panel);
        let margin = Margin::new(is_roomy.into(), 0);
        let title = canvas.say("title-scores").to_uppercase();
        let title_row = take_top(&mut area, 1).inner(margin);
        canvas.left(title_row, &format!(" {title}"), Role::Accent);
        let last = self.rank().unwrap_or(0).max(shown);
        for (rank, row) in (1..shown).chain([last]).zip(area.rows()) {
            let mut score = ScoreRow::new(canvas, rank, &self.table[rank - 1]);
            score.is_lit = Some(rank) == self.rank();
            if score.is_lit {
                canvas.fill(row, Role::Cursor);
            }
            score.draw(
                canvas,
                row.inner(margin),
                &self.player,
                self.summary.finished,
            );
        }
        if is_roomy && self.mood() != Mood::Loss {
            let rows = u16::from(column.area.height > 2);
            take_top(&mut column.area, rows);
        }
    }
}
