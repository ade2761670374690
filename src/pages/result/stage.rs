//! Lays a result out: the banner above, the board beside the summary, and the buttons below.

use ratatui::layout::{Rect, Size};

use super::ResultPage;
use crate::model::challenge::Verdict;
use crate::model::message::msg;
use crate::pages::banner::{Banner, Mood};
use crate::ui::canvas::{Canvas, centred, take_bottom, take_left, take_top};
use crate::ui::game_layout::BESIDE_THE_BOARD;
use crate::ui::lettering::Lettering;
use crate::ui::theme::Role;

/// What the summary would like beside the board, with the gap between them.
const ROOMY_SUMMARY: u16 = 36;
const WIDEST_SUMMARY: u16 = 48;

struct Stage {
    /// The words of the banner, each line with its place.
    banner: Vec<(String, Rect)>,
    board: Rect,
    summary: Rect,
    buttons: Rect,
}

impl ResultPage {
    pub(super) fn draw_all(&mut self, canvas: &mut Canvas, area: Rect) {
        if !self.is_last_move_playing
            && let Some(stage) = self.best_stage(canvas, area)
        {
            self.draw_stage(canvas, area, &stage);
        } else {
            self.draw_in_place(canvas, area);
        }
    }

    /// The board stays where it was in play: while its last move is animated, or if it is too large
    /// to share the window with a banner.
    fn draw_in_place(&mut self, canvas: &mut Canvas, area: Rect) {
        let mut layout = self.playback.board_mut().draw(canvas, area);
        if self.is_last_move_playing {
            layout.banner(
                canvas,
                &canvas.say(self.headline()),
                self.mood().highlight(),
            );
        } else {
            let mut buttons = self.buttons();
            buttons.truncate(usize::from(layout.panel.height / 4).max(2));
            self.button_row.shown = buttons.len();
            layout.buttons(canvas, &buttons, Some(self.button_row.chosen));
            take_bottom(&mut layout.panel, 1);
            canvas.fill(layout.panel, Role::Panel);
            self.draw_summary(canvas, layout.panel);
        }
        layout.finish(canvas, None);
    }

    /// The banner stands over the board, unless the board can be larger with the banner beside it.
    fn best_stage(&self, canvas: &Canvas, area: Rect) -> Option<Stage> {
        let over = self.stage(canvas, area)?;
        Some(
            self.stage_with_banner_beside(canvas, area)
                .filter(|beside| beside.board.width > over.board.width)
                .unwrap_or(over),
        )
    }

    /// The banner has a line for each word, over the summary.
    fn stage_with_banner_beside(&self, canvas: &Canvas, mut area: Rect) -> Option<Stage> {
        const COLUMN: u16 = 25;
        let gap = u16::from(area.height >= 26);
        let buttons = take_bottom(&mut area, 1 + gap);
        let room = Size::new(area.width.checked_sub(COLUMN + 4)?, area.height - gap);
        let size = self.playback.board().board_size(room);
        let column_width = area.width.checked_sub(size.width + 4)?.min(WIDEST_SUMMARY);
        let lettered = |words: String| {
            let line = |word: &str| {
                Some((
                    word.to_owned(),
                    Lettering::fit(word, Size::new(column_width, 3), canvas.ui.ascii)?
                        .size()
                        .height,
                ))
            };
            words
                .split(' ')
                .map(line)
                .collect::<Option<Vec<_>>>()
                .filter(|lines| lines.len() <= 2)
        };
        let short_words = self.summary.winner.map(|_| canvas.say("banner-win"));
        let lines =
            lettered(self.banner_words(canvas, area.width)).or_else(|| lettered(short_words?))?;
        if size.width > room.width || size.height > room.height {
            return None;
        }
        let mut body = centred(
            area,
            Size::new(
                size.width + 2 + column_width,
                size.height.max(room.height.min(20)),
            ),
        );
        let board = centred(take_left(&mut body, size.width), size);
        take_left(&mut body, 2);
        let banner_height: u16 = lines.iter().map(|(_, height)| height).sum();
        let summary_height = self.summary_height(
            canvas,
            Size::new(column_width, body.height.checked_sub(banner_height + 1)?),
        );
        let above = (body.height - banner_height - 1 - summary_height) / 2;
        let summary_room = body.height - banner_height - 1;
        take_top(&mut body, above);
        let banner = lines
            .into_iter()
            .map(|(word, height)| (word, take_top(&mut body, height)))
            .collect();
        take_top(&mut body, 1);
        Some(Stage {
            banner,
            board,
            summary: Rect {
                height: summary_room,
                ..body
            },
            buttons: Rect {
                height: 1,
                ..buttons
            },
        })
    }

    /// The roomiest layout with the banner on top in which the whole board is in view.
    fn stage(&self, canvas: &Canvas, area: Rect) -> Option<Stage> {
        let words = self.banner_words(canvas, area.width);
        let is_ascii = canvas.ui.ascii;
        let tallest = if is_ascii {
            5
        } else {
            (area.height / 7).max(3)
        };
        let narrowest_board = self.playback.board().smallest_window().width - BESIDE_THE_BOARD;
        let attempts = [
            (tallest, 1, ROOMY_SUMMARY),
            (tallest, 1, BESIDE_THE_BOARD),
            (tallest, 0, BESIDE_THE_BOARD),
            (1, 0, BESIDE_THE_BOARD),
        ];
        attempts.into_iter().find_map(|(tallest, gap, beside)| {
            let lettering = Lettering::fit(&words, Size::new(area.width, tallest), is_ascii);
            let banner_height = lettering.as_ref().map_or(1, |it| it.size().height);
            let frame_height = banner_height + 1 + 2 * gap;
            let room = Size {
                width: area
                    .width
                    .checked_sub(beside)
                    .filter(|&it| it >= narrowest_board)?,
                height: area
                    .height
                    .checked_sub(frame_height)
                    .filter(|&it| it >= 12)?,
            };
            let board = self.playback.board().board_size(room);
            if board.width > room.width || board.height > room.height {
                return None;
            }
            let spare = area.width - board.width;
            let least_gap = if spare >= BESIDE_THE_BOARD + 4 { 2 } else { 1 };
            let between = (spare.saturating_sub(30) / 4).clamp(least_gap, 6);
            let summary_width =
                (spare - between - (between - 1).max(2 * (least_gap - 1))).min(WIDEST_SUMMARY);
            let summary_room = Size::new(summary_width, room.height);
            let summary_height = self.summary_height(canvas, summary_room);
            let body_height = board.height.max(summary_height);
            let gap = gap + (room.height - body_height).min(6) / 6;
            let total = Size::new(area.width, banner_height + 1 + 2 * gap + body_height);
            let mut rows = centred(area, total);
            let banner = take_top(&mut rows, banner_height);
            let buttons = take_bottom(&mut rows, 1);
            let mut body = centred(
                rows,
                Size::new(board.width + between + summary_width, body_height),
            );
            let board = centred(take_left(&mut body, board.width), board);
            take_left(&mut body, between);
            Some(Stage {
                banner: vec![(words.clone(), banner)],
                board,
                summary: Rect {
                    height: room.height,
                    ..centred(body, Size::new(body.width, summary_height))
                },
                buttons,
            })
        })
    }

    /// The banner names the winner of two people, if there are large letters for the name.
    fn banner_words(&self, canvas: &Canvas, columns: u16) -> String {
        let has_lost_a_challenge = matches!(self.verdict(), Some(Verdict::Lost(_)));
        let name = match self.challenger() {
            Some(challenger) if has_lost_a_challenge => challenger.name,
            _ => self.summary.winner.and_then(|person| person.name),
        };
        let name = name.map(String::from);
        let named = name.iter().flat_map(|name| {
            [
                canvas.say(msg!("banner-name-wins", name = name)),
                format!("{name}!"),
            ]
        });
        let named: Vec<_> = named.collect();
        let fits = |words: &String| Lettering::fit(words, Size::new(columns, 3), false).is_some();
        named.into_iter().find(fits).unwrap_or_else(|| {
            canvas.say(match self.mood() {
                _ if self.summary.winner.is_some() => "banner-winner",
                _ if self.is_called_off() => "banner-called-off",
                Mood::Draw if has_lost_a_challenge => "banner-beaten",
                Mood::Record if self.summary.daily.is_some() => "banner-best-today",
                Mood::Record
                    if self
                        .beaten_record()
                        .is_some_and(|old| old.player != self.player) =>
                {
                    "banner-record-taken"
                }
                mood => mood.words(),
            })
        })
    }

    fn draw_stage(&mut self, canvas: &mut Canvas, area: Rect, stage: &Stage) {
        self.playback.board_mut().draw_picture(canvas, stage.board);
        self.draw_summary(canvas, stage.summary);
        self.button_row.draw(canvas, stage.buttons, self.buttons());
        for (words, rows) in &stage.banner {
            Banner {
                words,
                mood: self.mood(),
                celebration: &self.celebration,
            }
            .draw(canvas, *rows, area);
        }
    }
}
