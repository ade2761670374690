game-minesweeper = Minesweeper
about-minesweeper = Open every cell that has no mine. The numbers tell you where they are.
moves-minesweeper = { $count } { $count ->
    [1] click
   *[other] clicks
}
rules-minesweeper =
    Open every cell that has no mine. A number tells how many of the eight cells around it are mines.

    Flags are only your notes. Opening a number that has all its flags opens the rest around it. With the mouse, left opens and right flags.

    The first cell is safe, and a no-guess board can be cleared by logic alone.

    A hint shows a safe cell and the numbers that prove it. Odds shows each cell's chance of a mine, in percent. These and undo make a game unranked.

level-beginner = Beginner
level-intermediate = Intermediate
level-expert = Expert
ms-variant = { $size } { $deal }
ms-deal-no-guess = no-guess
ms-deal-opening = opening
ms-deal-classic = classic
ms-deal-given = board
choice-no-guess = No-guess
choice-opening = Opening
choice-classic = Classic
field-mines = Mines
field-deal = Deal
explain-minesweeper-width = From { $min } to { $max } cells. A board that does not fit scrolls.
explain-minesweeper-height = From { $min } to { $max } cells. A board that does not fit scrolls.
explain-minesweeper-mines = From { $min } to { $max }. One cell in five is hard.
explain-minesweeper-deal = No-guess: logic alone wins. Opening: the first cell and its neighbours are safe. Classic: only the first cell is.
key-move = move
key-flag = flag
key-odds = odds
fact-mines = Mines
fact-cleared = Cleared
fact-elsewhere = Far cells
fact-3bv = 3BV
fact-3bv-rate = 3BV/s
fact-efficiency = Efficiency
unranked-first-click = won by the first click

## Play

ms-won = Cleared!
ms-lost = Boom!
ms-share = { $percent }% cleared in { $moves } clicks
ms-first-is-safe = The first cell that you open is always safe.
ms-logic-is-enough = Open any cell. From there, logic alone will clear the board.
ms-start-first = Start with the marked cell, so that this board is the same for everyone.
ms-dealing = Laying the mines...
ms-fell-back = There are too many mines for the { $asked } deal. This board is dealt "{ $used }", and may need a guess.
ms-flagged = That cell is flagged. Take the flag off to open it.
ms-already-open = That cell is already open.
ms-nothing-around = There is nothing left to open around that cell.
ms-chord-hidden = Only an opened number can open the cells around it.
ms-chord-flags = This { $number } has { $flags ->
    [1] 1 flag
   *[other] { $flags } flags
} around it. With exactly { $number }, it opens its other neighbours.

## Coach

ms-hint-safe = This cell is safe: { $because }.
ms-hint-wrong-flag = This flag is wrong, for the cell is safe: { $because }.
ms-hint-satisfied = the { $number } beside it already has { $number ->
    [1] its mine
   *[other] its { $number } mines
}, which the lit numbers pin down
ms-hint-overlap = the mines that the lit { $near } beside it still needs must lie in the cells that it shares with the lit { $other }
ms-hint-together = a mine here would leave no way to satisfy all the lit numbers
ms-hint-mine-count = with a mine here, the board could not hold exactly { $mines ->
    [1] 1 mine
   *[other] { $mines } mines
}
ms-hint-guess = No cell is safe, so you must guess. This one gives the best chance of winning; its chance of a mine is { $chance }.
ms-hint-estimate = This position is too tangled to count, and no safe cell was found. This one has about a { $chance } chance of a mine.
ms-odds-here = Chance of a mine here: { $chance }
ms-odds-about = Chance of a mine here: about { $chance }. This position is too tangled to count exactly.
ms-odds-key = The chances of a mine, in percent. All cells far from the numbers share one.
ms-estimate = These chances are estimates: the position is too tangled to count exactly.

## Review

ms-place = column { $column }, row { $row }
ms-review-first = The first click: nothing could be known yet.
ms-review-safe = Provably safe.
ms-review-forced = No cell was safe, and this guess had a { $chance } chance of a mine.
ms-review-guess = A guess with a { $chance } chance of a mine, while { $safe } was safe.
ms-review-mine = The numbers proved that this was a mine.
ms-review-mine-and-safe = The numbers proved that this was a mine, and that { $safe } was safe.
ms-review-unknown = This position is too tangled to count.
ms-review-spent = Not judged: the moves before this one took all the counting that a review may do.
ms-takeaway-first = Bad luck: the very first cell was a mine.
ms-takeaway-luck = Bad luck. { $note }
ms-takeaway-avoidable = It could have been avoided. { $note }
ms-takeaway-flawless = Every click after the first was provably safe.
ms-takeaway-guesses = You guessed { $guesses ->
    [1] once
   *[other] { $guesses } times
}, { $needless ->
    [0] only when no cell was safe
   *[other] { $needless } of that when a safe cell could be proved
}.

## Commands and files

ms-most-mines = a { $width }x{ $height } board needs one safe cell
ms-cannot-deal = no { $deal } board of { $width }x{ $height } with { $mines } mines was found from that start; use fewer mines or another --deal
ms-mbf-one = an MBF file holds one board; leave out --count or --mbf
ms-inspected = { $width }x{ $height }, mines: { $mines }, 3BV: { $bbbv }, openings: { $openings }
ms-autoplayed = Won { $won } of { $games } ({ $share }).
ms-best-cell = Safest cell: { $x },{ $y }
ms-cleared = Every safe cell is open.
ms-no-layout = no layout of mines fits this position; check its numbers and its mine count
ms-bad-header = a position starts with WIDTHxHEIGHTxMINES, such as 9x9x10, and not with "{ $text }"
ms-rows-missing = the position ends after { $found } of its { $height } rows
ms-bad-symbol = row { $row } has "{ $symbol }"; a cell is one of { $allowed }
ms-row-length = row { $row } has { $found } cells, but the board is { $width } wide
ms-header-differs = the header gives { $key } as { $stated }, but the board has { $found }
ms-off-the-board = { $x },{ $y } is not on a { $width }x{ $height } board; cells count from 0,0
ms-mine-twice = the mine at { $x },{ $y } is listed twice
ms-odd-hex = its hex digits do not pair up into bytes
ms-unknown-format = it is in none of the formats that are read: a grid of * and ., the JSON that "generate" prints, an MBF board, or a RAWVF replay with a board. Convert another program's replay to RAWVF; a .mine position is for "minesweeper analyze"
ms-bad-json = its JSON is damaged ({ $detail })
ms-in-board = board { $number }: { $problem }
ms-several-boards = it has { $boards } boards, and a game takes one; put that one in a file of its own
ms-gap-between-boards = it is read as { $boards } boards, because of blank lines or comments between its rows; remove those to make one board, or begin each board with a line "# start"
ms-too-many-boards = it has more than { $most } boards; split it into several files
ms-mbf-length = it is a damaged MBF board: with { $mines } mines it would have { $expected } bytes, and it has { $found }
