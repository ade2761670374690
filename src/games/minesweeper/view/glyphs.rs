//! The symbols of a large tile, five pixels high.

use crate::ui::sprite::{self, Glyph};

pub fn glyph(symbol: char) -> Option<Glyph> {
    Some(match symbol {
        '?' => ["###", "  #", " ##", "   ", " # "],
        '!' => [" # ", " # ", " # ", "   ", " # "],
        'F' => [" ##  ", " ####", " ##  ", " #   ", "###  "],
        '*' => ["# # #", " ### ", "#####", " ### ", "# # #"],
        'M' => ["#   #", "## ##", "# # #", "#   #", "#   #"],
        'X' => ["#   #", " # # ", "  #  ", " # # ", "#   #"],
        '✓' => ["     ", "    #", "   # ", "# #  ", " #   "],
        _ => return sprite::digit(symbol),
    })
}
