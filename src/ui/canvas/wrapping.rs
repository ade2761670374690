//! Measures text in terminal cells, and breaks it into lines.

use itertools::Itertools;
use textwrap::core::Word;
use textwrap::{Options, WordSeparator};
use unicode_width::UnicodeWidthStr;

pub fn width(text: &str) -> u16 {
    text.width().try_into().unwrap_or(u16::MAX)
}

/// Breaks text into lines by display width, where its language allows.
pub fn wrap(text: &str, width: u16) -> Vec<String> {
    let options = Options::new(width.max(1).into()).word_separator(WordSeparator::Custom(words));
    let lines = textwrap::wrap(text, options);
    lines.into_iter().map(Into::into).collect()
}

/// The pieces between Unicode's line breaks. textwrap can find them itself, but only through
/// ICU's crates, which take long to build. It does see to hyphens.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let breaks = unicode_linebreak::linebreaks(line).map(|(offset, _)| offset);
    let ends = breaks.filter(|&end| end == line.len() || !line[..end].ends_with('-'));
    let bounds = std::iter::once(0).chain(ends).tuple_windows();
    Box::new(bounds.map(|(start, end)| Word::from(&line[start..end])))
}
