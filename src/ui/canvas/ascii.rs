//! What stands in for each line, block and arrow under `--ascii`.

/// `None` for a symbol that stays as it is. Words keep their script.
pub fn substitute(symbol: char) -> Option<char> {
    Some(match symbol {
        '─' => '-',
        '━' => '=',
        '│' => '|',
        '╭' | '╮' | '╰' | '╯' | '└' | '├' | '┤' | '┬' | '┴' | '┼' => '+',
        '←' | '◀' | '‹' => '<',
        '→' | '▶' | '›' => '>',
        '↑' | '▲' => '^',
        '↓' | '▼' => 'v',
        '·' | '•' => '.',
        '×' => 'x',
        '░' => ':',
        '■' => '#',
        '○' => 'o',
        '●' | '★' => '*',
        '✓' => '+',
        '⚑' => 'F',
        '▁' | '▂' => '_',
        '▃' => '-',
        '▅' => '=',
        '▀'..='▟' => '#',
        _ => return None,
    })
}
