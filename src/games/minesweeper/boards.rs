//! The board files that players exchange: plain grids, MBF and RAWVF.

use super::grid::Grid;
use super::layout::Layout;
use super::settings::checked_grid;
use crate::encoding::decode;
use crate::message::{Message, excerpt, msg};

/// A RAWVF replay lists every movement of the mouse.
pub const MAX_BYTES: usize = 16 << 20;

/// The content tells the format.
pub fn read(bytes: &[u8]) -> Result<Layout, Message> {
    let as_binary = from_mbf(bytes);
    if as_binary.is_ok() {
        return as_binary;
    }
    let text = decode(bytes).0;
    if text.trim().is_empty() {
        Err(msg!("file-empty"))
    } else if text.lines().any(|line| line.trim().eq_ignore_ascii_case("board:")) {
        from_rawvf(&text)
    } else if text.chars().take(8).any(|symbol| !symbol.is_ascii_whitespace() && symbol.is_control()) {
        as_binary
    } else if text.chars().all(|symbol| symbol.is_ascii_hexdigit() || symbol.is_whitespace()) {
        from_mbf(&from_hex(&text)?)
    } else if text.trim_start().starts_with(['*', '.', '0', '#']) {
        from_rows(text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#')))
    } else {
        Err(msg!("ms-unknown-format"))
    }
}

pub fn from_rows<'a>(rows: impl Iterator<Item = &'a str>) -> Result<Layout, Message> {
    let (mut mines, mut width, mut height) = (Vec::new(), None, 0);
    for (y, row) in rows.enumerate() {
        if let Some(symbol) = row.chars().find(|symbol| !['*', '.', '0'].contains(symbol)) {
            return Err(msg!(
                "ms-bad-symbol",
                row = y + 1,
                symbol = symbol.escape_debug().to_string(),
                allowed = "* ."
            ));
        } else if *width.get_or_insert(row.len()) != row.len() {
            return Err(msg!("ms-row-length", row = y + 1, found = row.len(), width = width.unwrap_or(0)));
        }
        height = y + 1;
        if row.len().max(height) <= usize::from(u8::MAX) {
            mines.extend(row.match_indices('*').map(|(x, _)| (x as i32, y as i32)));
        }
    }
    let grid = checked_grid(width.unwrap_or(0), height, mines.len())?;
    Ok(Layout::new(grid, mines.into_iter().map(|(x, y)| grid.clamp(x, y))))
}

fn from_rawvf(text: &str) -> Result<Layout, Message> {
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let in_header = |line: &&str| !line.eq_ignore_ascii_case("board:");
    let is_row = |line: &&str| line.chars().all(|symbol| symbol == '*' || symbol == '0');
    let layout = from_rows(lines.clone().skip_while(in_header).skip(1).take_while(is_row))?;
    let found = [("width", layout.grid.width.into()), ("height", layout.grid.height.into()), ("mines", layout.mines())];
    for (key, value) in lines.take_while(in_header).filter_map(|line| line.split_once(':')) {
        if let Some(&(key, found)) =
            found.iter().find(|entry| key.trim().eq_ignore_ascii_case(entry.0) && value.trim().parse() != Ok(entry.1))
        {
            return Err(msg!("ms-header-differs", key = key, stated = excerpt(value.trim()), found = found));
        }
    }
    Ok(layout)
}

fn from_hex(text: &str) -> Result<Vec<u8>, Message> {
    let digits: Vec<_> = text.chars().filter_map(|symbol| symbol.to_digit(16)).collect();
    match digits.as_chunks() {
        (pairs, []) => Ok(pairs.iter().map(|[high, low]| (high * 16 + low) as u8).collect()),
        _ => Err(msg!("ms-odd-hex")),
    }
}

fn from_mbf(bytes: &[u8]) -> Result<Layout, Message> {
    let Some((&[width, height, high, low], points)) = bytes.split_first_chunk() else {
        return Err(msg!("ms-unknown-format"));
    };
    let mines = usize::from(u16::from_be_bytes([high, low]));
    if points.len() != 2 * mines {
        return Err(msg!("ms-mbf-length", mines = mines, expected = 4 + 2 * mines, found = bytes.len()));
    }
    let mut layout = Layout::new(checked_grid(width.into(), height.into(), mines)?, []);
    for &[x, y] in points.as_chunks().0 {
        let cell = layout.grid.cell((x, y)).ok_or_else(|| off_the_board(layout.grid, x.into(), y.into()))?;
        if layout.is_mine(cell) {
            return Err(msg!("ms-mine-twice", x = x, y = y));
        }
        layout.toggle(cell);
    }
    Ok(layout)
}

pub fn off_the_board(grid: Grid, x: u32, y: u32) -> Message {
    msg!("ms-off-the-board", x = x, y = y, width = grid.width, height = grid.height)
}

pub fn to_mbf(layout: &Layout) -> Vec<u8> {
    let points = layout
        .grid
        .cells()
        .filter(|&cell| layout.is_mine(cell))
        .flat_map(|cell| <[u8; 2]>::from(layout.grid.point(cell)));
    [layout.grid.width, layout.grid.height]
        .into_iter()
        .chain((layout.mines() as u16).to_be_bytes())
        .chain(points)
        .collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{mangled, say};

    const GRID: &str = "*..\n..*\n";
    const RAWVF: &str = "Program: any\nWidth: 3\nHeight: 2\nMines: 2\nBoard:\n*00\n00*\nEvents:\n0.00 lc 1 1\n";

    #[test]
    fn every_format_gives_the_same_board() {
        let layout = read(GRID.as_bytes()).unwrap();
        assert_eq!(to_mbf(&layout), [3, 2, 0, 2, 0, 0, 2, 1]);
        let utf16: Vec<_> = format!("\u{FEFF}{GRID}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let texts = [
            "\u{FEFF}*..  \r\n..*\r\n\r\n",
            "# start 1,0\r*..\r..*",
            "03 02 00 02 00 00 02 01\n",
            "0302000200000201",
            RAWVF,
            &RAWVF.to_uppercase(),
        ];
        for bytes in texts.map(str::as_bytes).into_iter().chain([&to_mbf(&layout)[..], &utf16]) {
            assert_eq!(read(bytes).as_ref(), Ok(&layout), "{bytes:?}");
        }
    }

    #[test]
    fn errors_name_their_cause() {
        let wide = format!("*{0}\n.{0}", ".".repeat(255));
        let cut = RAWVF.replace("Height: 2", "Height: 3");
        let cases: [(&[u8], &str); 10] = [
            (b"3x2x1\n1HH\nHHH\n", "analyze"),
            (b"", "empty"),
            (b"*..\n..", "row 2"),
            (b"*..\n.x.", "\"x\""),
            (b"...\n...", "mines"),
            (wide.as_bytes(), "255"),
            (&[3, 2, 0, 2, 0, 0, 2], "8 bytes"),
            (&[3, 2, 0, 2, 0, 0, 0, 0], "twice"),
            (b"03 02 00 01 03 00", "3,0"),
            (cut.as_bytes(), "height"),
        ];
        for (bytes, cause) in cases {
            let said = say(read(bytes).unwrap_err());
            assert!(said.contains(cause), "{said}");
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(1000))]

        #[test]
        fn a_mangled_file_is_refused_or_is_a_playable_board(
            bytes in prop_oneof![mangled(GRID), mangled(RAWVF), mangled("03 02 00 02 00 00 02 01"), mangled([3, 2, 0, 2, 0, 0, 2, 1])],
        ) {
            match read(&bytes) {
                Ok(layout) => prop_assert_eq!(read(&to_mbf(&layout)), Ok(layout)),
                Err(problem) => prop_assert!(!say(problem).contains(char::is_control)),
            }
        }
    }
}
