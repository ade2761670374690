//! Measures text in terminal cells, breaks it into lines, and writes a sentence with its chips.

use itertools::Itertools;
use ratatui::buffer::CellWidth;
use ratatui::layout::{Alignment, Rect};
use textwrap::core::Word;
use textwrap::{Options, WordSeparator};
use unicode_segmentation::UnicodeSegmentation;

use super::{Canvas, take_left, take_top};
use crate::model::explanation::Sentence;
use crate::model::message::Message;
use crate::ui::text::NO_BREAK_SPACE;
use crate::ui::theme::Role;

impl Canvas<'_> {
    /// Writes a sentence in its tone, centred at the top of `area`.
    pub fn sentence(&mut self, mut area: Rect, sentence: &Sentence) {
        let role = Role::of(sentence.tone);
        self.marked_paragraph(&mut area, &sentence.message, role, Alignment::Center);
    }

    /// How many rows a message takes at this width.
    pub fn rows_for(&self, message: &Message, columns: u16) -> u16 {
        let marked = self.ui.text.say_marked(message.clone());
        wrap(&marked.text, columns).len() as u16
    }

    /// Writes a wrapped message at the top of `area`, and cuts those rows off it.
    pub fn marked_paragraph(
        &mut self,
        area: &mut Rect,
        message: &Message,
        role: impl Into<Option<Role>>,
        align: Alignment,
    ) {
        let role = role.into();
        let marked = self.ui.text.say_marked(message.clone());
        let spaced = |text: &str| text.replace(NO_BREAK_SPACE, " ");
        let mut end = 0;
        for line in wrap(&marked.text, area.width) {
            // Wrapping drops the spaces between lines.
            let start = end + marked.text[end..].find(&line).unwrap_or(0);
            end = start + line.len();
            let written = self.text(take_top(area, 1), &spaced(&line), role, align);
            for chip in &marked.chips {
                if (start..end).contains(&chip.range.start) {
                    let mut place = written;
                    take_left(&mut place, width(&marked.text[start..chip.range.start]));
                    let face = spaced(&marked.text[chip.range.clone()]);
                    let style = self.ui.theme.style_named(&chip.role);
                    self.styled(place, &face, style, Alignment::Left);
                }
            }
        }
    }
}

/// The columns that a text takes, counted as ratatui counts them when it writes it.
pub fn width(text: &str) -> u16 {
    let symbols = text
        .graphemes(true)
        .filter(|symbol| !symbol.contains(char::is_control));
    symbols.fold(0, |columns, symbol| {
        columns.saturating_add(symbol.cell_width())
    })
}

/// Breaks text into lines by display width, where its language allows.
pub fn wrap(text: &str, columns: u16) -> Vec<String> {
    // textwrap adds up the widths of single characters, which for some clusters is too little.
    let lines_within = |columns: u16| {
        let options = Options::new(columns.into()).word_separator(WordSeparator::Custom(words));
        Vec::from_iter(textwrap::wrap(text, options).into_iter().map(String::from))
    };
    let fit = |lines: &Vec<String>| lines.iter().all(|line| width(line) <= columns);
    (1..=columns)
        .rev()
        .map(lines_within)
        .find(fit)
        .unwrap_or_else(|| lines_within(1))
}

/// Unicode lets Japanese break nearly anywhere. Kana that follow a word belong to it, as does the unit
/// that follows a number.
fn may_break((before, after): (&str, &str)) -> bool {
    let continues_a_word = before.ends_with(char::is_alphanumeric)
        && after.starts_with(|next| ('ぁ'..='ん').contains(&next));
    !continues_a_word && !before.ends_with(|last: char| last == '-' || last.is_ascii_digit())
}

/// The pieces between Unicode's line breaks. textwrap can find them itself, but only through
/// ICU's crates, which take long to build. It does see to hyphens.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let breaks = unicode_linebreak::linebreaks(line).map(|(offset, _)| offset);
    let ends = breaks.filter(|&end| end == line.len() || may_break(line.split_at(end)));
    let bounds = std::iter::once(0).chain(ends).tuple_windows();
    Box::new(bounds.map(|(start, end)| Word::from(&line[start..end])))
}
