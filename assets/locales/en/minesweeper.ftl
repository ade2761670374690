game-minesweeper = Minesweeper
about-minesweeper = Open every cell that has no mine. The numbers tell you where they are.
about-minesweeper-beginner = A small board to learn on. Each number counts the mines around it.
about-minesweeper-intermediate = Four times the mines, and a few minutes of steady thinking.
about-minesweeper-expert = The big board, where one cell in five is a mine. Any win is a feat.
about-minesweeper-custom = Your own board, with the size and the mines from your settings.
moves-minesweeper = { $count } { $count ->
    [1] click
   *[other] clicks
}
rules-minesweeper =
    Open every cell that has no mine. A number tells how many of the eight cells around it are mines. Start anywhere: the first cell is safe, and on the usual boards you never have to guess.

    Flag the mines that you find, if you like. Once a number has all its flags, open the number to open the rest around it. That is called a chord.

    With the mouse, left opens and right flags.

    Stuck? A hint shows a safe cell, and why. Explain tells of the cell that you are on, and odds show each cell's chance of a mine. These and undo make a game practice, with no high score.

    3BV is the fewest clicks that clear a board, and 3BV/s is your speed.

level-beginner = Beginner
level-intermediate = Intermediate
level-expert = Expert
ms-variant = { $width }×{ $height }, { $mines } { $mines ->
    [1] mine
   *[other] mines
}
ms-variant-level = { $level } · { $board }
ms-logic-basic = easy logic
ms-logic-pairs = medium logic
ms-logic-chains = hard logic
ms-deal-no-guess = no guessing
ms-deal-opening = open start
ms-deal-classic = classic
ms-deal-given = from a file
ms-deal-imported = imported
choice-no-guess = No guessing
choice-opening = Open start
choice-classic = Classic
choice-any = Any
choice-basic = Easy (basic)
choice-pairs = Medium (pairs)
choice-chains = Hard (chains)
field-logic = Logic
field-question_marks = Question marks
field-mines = Mines
field-deal = Kind of board
explain-minesweeper-width = From { $min } to { $max } cells. A board that does not fit scrolls.
explain-minesweeper-height = From { $min } to { $max } cells. A board that does not fit scrolls.
explain-minesweeper-mines = From { $min } to { $max }. One cell in five is hard.
explain-minesweeper-deal = No guessing: logic alone wins. Open start: the first cell and its neighbours are safe. Classic: only the first cell is.
explain-minesweeper-logic = The hardest step on a board with no guessing. Easy: one number. Medium: two side by side. Hard: three or more.
explain-minesweeper-question_marks = Flagging a flag turns it into a question mark, which is only a note.
key-unsolved = next cell to solve
key-unsolved-before = and back
key-stride = five cells
fact-here = This cell
fact-estimate = Est. time
key-move = move
key-flag = flag
key-odds = odds
fact-mines = Mines
fact-cleared = Cleared
fact-elsewhere = Far cells
fact-3bv = 3BV
fact-3bv-rate = 3BV/s
fact-efficiency = Efficiency
unranked-first-click = the first click cleared it
unranked-imported = it is from another program

## Play

ms-won = Cleared!
ms-lost = Boom!
ms-first-is-safe = The first cell that you open is always safe.
ms-logic-is-enough = Open any cell: the first is safe. After that, you never have to guess.
ms-start-first = Start with the marked cell: it is safe, and keeps the board the same.
ms-dealing = Laying the mines...
ms-fell-back = With so many mines, no "{ $asked }" board was found. This one is "{ $used }", and may need a guess.
ms-logic-fell-back = No board of this size was found with { $asked }. This is an ordinary one, which needs no guess.
ms-flagged = That cell is flagged. Take the flag off to open it.
ms-already-open = That cell is already open.
ms-nothing-around = There is nothing left to open around that cell.
ms-nothing-unsolved = No hidden cell without a flag touches a number.
ms-nothing-to-flag = There is nothing left to flag around that cell.
ms-not-forced = This { $number } has { $closed } closed cells around it. With exactly { $number }, they would all be mines.
ms-chord-hidden = Only an opened number can open the cells around it.
ms-chord-flags = This { $number } has { $flags ->
    [1] 1 flag
   *[other] { $flags } flags
} around it. With exactly { $number }, it opens its other neighbours.

## Naming cells. On screen a cell is its mark, and commands print these words.

ms-number-at = the { $digit } at { $place }
ms-many-cells = ({ $count } cells)
ms-many-numbers = the { $count } numbers from { $first } to { $last }
ms-comma = { $first }, { $second }
ms-and = { $first } and { $second }
ms-then = { $first } { $second }

## Proofs

ms-proof = Proof
ms-pattern-basic = One number
ms-pattern-digits = { $digits } pattern
ms-pattern-chain = Chain
ms-pattern-mine-count = Mine count
ms-step = { $pattern }: { $reasoning }
ms-step-reduced = { $pattern }, after taking off the known { $count ->
    [1] mine
   *[other] mines
} { $known }: { $reasoning }
ms-are-safe = { $count ->
    [1] { $cells }
   *[other] each of { $cells }
} is safe
ms-are-mines = { $count ->
    [1] { $cells }
   *[other] each of { $cells }
} is a mine
ms-basic-satisfied = { $number } { $digit ->
    [0] touches no mine
    [1] already has its mine { $known }
   *[other] already has its { $digit } mines { $known }
}, so { $so }.
ms-basic-full = { $number } needs { $need ->
    [1] 1 mine and has only 1 cell
   *[other] { $need } mines and has only { $need } cells
} left, so { $so }.
ms-basic-rest = besides { $known }, { $number } needs { $need ->
    [1] 1 more mine and has only 1 cell
   *[other] { $need } more mines and has only { $need } cells
} left, so { $so }.
ms-one-one = { $inner } has its { $need ->
    [1] mine
   *[other] { $need } mines
} in the shared cells { $shared }. That fills { $outer } too, so { $so }.
ms-one-two = { $larger } needs { $many } mines, but { $smaller } allows only { $few } in the shared cells { $shared }, so { $so }.
ms-one-two-safe = The other { $few ->
    [1] mine is a shared one and satisfies
   *[other] { $few } are shared and satisfy
} { $smaller }, so { $so }.
ms-line = { $inner } { $count ->
    [1] needs 2 mines, but can share only one with each of
   *[other] need 2 mines each, but can share only one with the ends,
} { $ends }, so { $so }.
ms-line-safe = They satisfy both ends, so { $so }.
ms-chain-safe = a mine on { $cell } would leave one of { $numbers } with too many or too few, so { $so }.
ms-chain-mine = with { $cell } empty, one of { $numbers } would get too many or too few, so { $so }.
ms-count = { $found ->
    [0] the board has
    [1] besides the known mine { $known }, the board has
   *[other] besides the known mines { $known }, the board has
} { $left ->
    [0] no mine
    [1] 1 mine
   *[other] { $left } mines
} left.
ms-count-none-left = So { $so }.
ms-count-no-room = That fills every cell that is left, so { $so }.
ms-count-used-up = { $left ->
    [1] It is
    [2] Both are
   *[other] All { $left } are
} needed around { $numbers }, so { $so }.
ms-count-exact = In every way to place { $left ->
    [1] it
   *[other] them
} that satisfies { $numbers }, { $so }.
ms-too-long = Counting every layout shows that { $so }, but the proof is too long to walk through.
ms-brief-satisfied = { $number } { $count ->
    [0] touched no mine
    [1] already had its mine { $known }
   *[other] already had its mines { $known }
}
ms-brief-full = { $number } needed every cell that it had left
ms-brief-pattern = { $numbers } make the { $digits } pattern
ms-brief-chain = the chain of { $numbers } allows nothing else
ms-brief-count = the count of mines left, { $left }, allows nothing else
ms-brief-reduced = { $clause }, with { $known } taken off
ms-brief-and-on = { $clause }, and the rest follows

## Chains in pencil

ms-pencil-suppose = Chain: suppose that { $cell } were { $mine ->
    [0] safe
   *[other] a mine
}, and see where that leads.
ms-pencil-satisfied = Then { $number } has all its mines, so its other cells { $safe } would be safe.
ms-pencil-full = Then { $number } needs { $count ->
    [1] 1 more mine and has only 1 cell
   *[other] { $count } more mines and has only { $count } cells
} left: { $mines }.
ms-pencil-pair-safe = Then { $numbers } share all the mines that they need, so { $safe } would be safe.
ms-pencil-pair-mines = Then the cells that { $numbers } share are not enough, so { $mines } would be a mine.
ms-pencil-pair-both = Then the cells that { $numbers } share are not enough for one, and fill the other: { $mines } would be a mine, and { $safe } safe.
ms-pencil-too-many = But now { $number } has too many mines.
ms-pencil-too-few = But now { $number } has too few cells left for its mines.
ms-pencil-clash = But now { $larger } needs { $many }, and cannot get them while { $smaller } allows { $few }.
ms-pencil-refuted = So { $cell } is really { $mine ->
    [0] a mine.
   *[other] safe.
}

## Hints, and questions about a cell

ms-hint-wrong-flag = The flag { $flag } is wrong.
ms-hint-guess = No cell is provably safe, so you must guess. Try { $cell }: its risk is { $chance }.
ms-guess-safest = No cell has less.
ms-guess-endgame = { $safer } is safer at { $chance }, but with every ending played out, no cell wins more often than this one.
ms-guess-unavoidable = { $safer } is safer at { $chance }, but no number will ever tell this cell from one near it, so waiting gains nothing.
ms-guess-look-ahead = { $safer } is safer at { $chance }, but looking one guess ahead, this one seems the better try.
ms-hint-estimate = This position is too tangled to count exactly. The chance of a mine on { $cell } is about { $chance }.
ms-cell-uncertain = Nothing settles { $cell } yet: { $numbers } can work with a mine there or without. Its risk is { $chance }.
ms-cell-far = No number touches { $cell }, so it shares the leftover mines: a risk of { $chance }.
ms-cell-look-on = Another cell is sure to be safe.
ms-cell-nothing-safe = No cell is provably safe.
ms-cell-fifty-fifty = A 50/50: no number can ever tell { $cells } apart. It has to be guessed, and waiting gains nothing.
ms-cell-number = This cell is open: { $number } has { $digit ->
    [0] no mine
    [1] 1 mine
   *[other] { $digit } mines
} in its { $count ->
    [1] one hidden neighbour
   *[other] { $count } hidden neighbours
} { $cells }.
ms-cell-blank = This cell is open: { $cell } has no hidden neighbour, and nothing more to tell.

## Odds

ms-odds-here = Chance of a mine here: { $chance }.
ms-odds-about = Chance of a mine here: about { $chance }. This position is too tangled to count exactly.
ms-odds-key = The higher a figure or a bar, the likelier a mine. All cells far from the numbers share one.
ms-odds-chosen = { $cell } has a risk of { $chance }.
ms-odds-far = { $cell } has the least risk, { $chance }: no number touches it, and few mines are left for such cells.
ms-odds-near = { $cell } has the least risk, { $chance }: few of the ways to satisfy { $numbers } put a mine there.
ms-estimate = These chances are estimates: the position is too tangled to count exactly.

## Review

ms-label-first = first
ms-label-open = open
ms-label-chord = chord
ms-review-pause = You paused for { $seconds } s.
ms-review-opened = { $hit ->
    [0] You opened { $cell }.
   *[other] You hit the mine { $cell }.
}
ms-review-chorded = Your chord on { $number } opened { $cells }.
ms-review-wrong-flag = Your chord on { $number } trusted the wrong { $count ->
    [1] flag
   *[other] flags
} { $flags }, and hit { $mines }.
ms-review-flag-guessed = { $count ->
    [1] The flag was
   *[other] The flags were
} a guess, so the chord had a risk of { $chance }.
ms-review-first = It was the first click, so nothing could be known yet.
ms-review-safe = That was provably safe.
ms-review-mine = It could be proved.
ms-review-doomed = It had to hit a mine.
ms-review-guess = That was a needless guess, with a risk of { $chance }.
ms-review-reckless = No cell was provably safe, but that guess had a risk of { $chance }, and { $safest } only { $least }.
ms-review-reckless-chord = Its cells together had a risk of { $chance }; opening only { $safest } was much safer.
ms-review-forced = No cell was provably safe, and that was a fair guess, with a risk of { $chance }.
ms-review-safest = The safest was { $safest }, at { $least }.
ms-review-fifty-fifty = That was a 50/50: no number could ever tell { $cells } apart.
ms-review-safe-because = That was provably safe: { $reason }.
ms-review-mine-because = It could be proved: { $reason }.
ms-review-was-safe = { $cell } was safe: { $reason }.
ms-review-waiting = { $cell } was waiting: { $reason }.
ms-review-better = { $cell } was safe.
ms-review-unknown = This position is too tangled to count.
ms-review-spent = Not judged: the moves before this one took all the counting that a review may do.
ms-takeaway-luck = Bad luck: you had to guess, and { $mine } was a fair try.
ms-takeaway-fifty-fifty = Bad luck: the mine at { $mine } was a coin toss.
ms-takeaway-mine = The mine at { $mine } could have been worked out.
ms-takeaway-needless = You guessed at { $mine } while there was a safe cell to find.
ms-takeaway-reckless = You had to guess, but { $mine } was a risky choice.
ms-takeaway-hit = You opened the mine at { $mine }.
ms-takeaway-flag = The wrong { $count ->
    [1] flag
   *[other] flags
} at { $flags } made you open a mine.

## Training

ms-puzzle-task = Open a cell that is certain to be safe. A lucky guess does not count.
ms-puzzle-task-here = Of the dotted cells { $cells }, open one that is certain to be safe.
ms-puzzle-task-odds = No cell is safe. Open the one that is least likely to be a mine.
ms-puzzle-total = The board has { $mines } { $mines ->
    [1] mine
   *[other] mines
} in all.
ms-puzzle-and-on = It follows that { $cell } is safe.
ms-puzzle-outside = That opens a cell outside this puzzle. Choose one of the dotted cells.
ms-puzzle-too-large = the puzzle's board has more than { $most } cells
ms-puzzle-no-layout = no layout of mines was found for the puzzle's position
ms-puzzle-answers = the puzzle's answers are not the safe cells of its position
ms-puzzle-not-from-play = the puzzle's rows must have only digits and H, and no H beside a 0
ms-puzzle-hit = { $mine } is a mine.
ms-gauge-time = Time to win
ms-gauge-guesses = Needless risks
topic-minesweeper-basic = One number
topic-minesweeper-1-1 = 1-1
topic-minesweeper-1-2 = 1-2
topic-minesweeper-1-2-1 = 1-2-1
topic-minesweeper-1-2-2-1 = 1-2-2-1
topic-minesweeper-chain = Chain
topic-minesweeper-mine-count = Mine count
lesson-minesweeper-basic = A number counts the mines around it. If it has just that many hidden cells, all are mines. Once it has all its mines, its other cells are safe.
lesson-minesweeper-1-1 = Two numbers need one mine each. If all the cells of one also touch the other, that mine serves both, and the other's extra cells are safe. Look along edges.
lesson-minesweeper-1-2 = A 1 and a 2 share cells, which hold one mine at most. If the 2 has just one other cell, that is a mine, and the cells that only the 1 touches are safe.
lesson-minesweeper-1-2-1 = Along a wall of hidden cells, 1-2-1 has one answer: a mine faces each 1, and the cell that faces the 2 is safe. Take known mines off first: 2-3-2 may hide it.
lesson-minesweeper-1-2-2-1 = Along a wall of hidden cells, 1-2-2-1 has one answer: a mine faces each 2, and the cells that face the 1s are safe. Take known mines off the numbers first.
lesson-minesweeper-chain = When no pair of numbers helps, suppose that a cell is a mine. Follow that from number to number. If one must get too many mines or too few, the cell is safe.
lesson-minesweeper-mine-count = Near the end, take the mines that you have found off the total. If some numbers need all the mines that are left, every cell away from them is safe.

## Commands and files

ms-most-mines = a { $width }x{ $height } board needs one safe cell
ms-cannot-deal = no { $deal } board of { $width }x{ $height } with { $mines ->
    [1] 1 mine
   *[other] { $mines } mines
} was found from that start; use fewer mines, another size or another --deal
ms-cannot-deal-logic = no board of { $width }x{ $height } with { $mines ->
    [1] 1 mine
   *[other] { $mines } mines
} that needs { $logic } logic was found from that start; use another size, number of mines or --logic
ms-proved-safe = Safe: { $cell }
ms-proved-mine = Mine: { $cell }
ms-mbf-one = an MBF file holds one board; leave out --count or --mbf
ms-inspected = { $width }x{ $height }, mines: { $mines }, 3BV: { $bbbv }, openings: { $openings }
ms-autoplayed = Won { $won } of { $games } ({ $share }).
ms-best-cell = Safest cell: { $x },{ $y }
ms-best-cell-estimate = Safest cell by these estimates: { $x },{ $y }
ms-cleared = Every safe cell is open.
ms-no-layout = no layout of mines fits this position; check its numbers and its mine count
ms-bad-header = a position starts with WIDTHxHEIGHTxMINES, such as 9x9x10, and not with "{ $text }"
ms-rows-missing = the position ends after { $found } of its { $height } rows
ms-bad-symbol = row { $row } has "{ $symbol }"; a cell is one of { $allowed }
ms-row-length = row { $row } has { $found ->
    [1] 1 cell
   *[other] { $found } cells
}, but the board is { $width } wide
ms-header-differs = the header gives { $key } as { $stated }, but the board has { $found }
ms-off-the-board = { $x },{ $y } is not on a { $width }x{ $height } board; cells count from 0,0
ms-mine-twice = the mine at { $x },{ $y } is listed twice
ms-odd-hex = its hex digits do not pair up into bytes
ms-unknown-format = this is no format that can be read. Those are a grid of * and ., the JSON of "generate", MBF, and the replays AVF, EVF, RMV, MVF and RAWVF. For a .mine position, use "minesweeper analyze"
ms-bad-json = its JSON is damaged ({ $detail })
ms-in-board = board { $number }: { $problem }
ms-several-boards = it has { $boards } boards, and a game takes one; put that one in a file of its own
ms-gap-between-boards = it is read as { $boards } boards, because of blank lines or comments between its rows; remove those to make one board, or begin each board with a line "# start"
ms-too-many-boards = it has more than { $most } boards; split it into several files
ms-too-many-cells = its boards have more than { $most } cells in all; split it into several files
ms-mbf-length = it is a damaged MBF board: with { $mines ->
    [1] 1 mine
   *[other] { $mines } mines
} it would have { $expected } bytes, and it has { $found }
ms-awaited-board = a board, as rows of * and .
ms-awaited-positions = positions in the .mine format
topic-minesweeper-taking-off = Known mines
topic-minesweeper-odds = Guessing
lesson-minesweeper-taking-off = Take each mine that you know off the numbers around it. A 2 beside one known mine is just a 1. Here the corner 1 finds a mine, and each 2 then finds the next cell.
lesson-minesweeper-odds = When nothing is safe, compare shares. A 1 with three cells gives each a third, and a 2 two thirds. Cells far from any number share the mines left over.
ms-replay-version = this version of { $format } cannot be read. Convert it to RAWVF first
ms-replay-too-large = a binary replay may have up to { $mib } MiB
ms-replay-too-long = a replay may have up to { $most } moves
ms-replay-cut = this { $format } replay is cut short or damaged
ms-replay-damaged = this { $format } replay is damaged, or holds events that cannot be read
ms-replay-year = the year in this AVF (Arbiter) replay is impossible, so the file is damaged. Save it again from Arbiter
ms-replay-shift = an AVF (Arbiter) replay with Shift-clicks cannot be read. Convert it to RAWVF first
ms-replay-bad-event = line { $number } is an event without a time or a position: "{ $text }"
ms-replay-no-moves = the replay opens no cell
ms-replay-no-end = the replay's clicks stop before the game ends, so the file may be cut short. Copy it again
ms-replay-not-won = the replay says that it was won, but its clicks do not clear the board
ms-replay-not-lost = the replay says that it was not won, but its clicks clear the board
ms-replay-other-time = the replay's clicks end the game at another time than the file states
about-minesweeper-friend = A race on the same board, which needs no guess. The first to clear it wins, and a mine loses.
ms-race-cleared = { $name } cleared the board in { $time }.
ms-race-mine = { $name } hit a mine after { $time }.
ms-race-behind = { $name } had cleared { $percent }%.

## Clicks by kind

pace-left = Left
pace-right = Right
pace-chord = Chord
clicks-minesweeper = Clicks: { $left } left, { $right } right, { $chord } chord, { $wasted } wasted

## The goals of Rush

ms-goal-safe = Open a safe cell. ({ $mines } mines in all)
ms-goal-odds = Open the least risky cell. ({ $mines } mines)

## What is under the cursor

ms-under-cell = Row { $row } col { $column }
ms-under-hidden = hidden
ms-under-flag = flag
ms-under-number = { $number ->
    [0] empty
    *[other] a { $number }
    }
ms-count-flagged = { $count ->
    [0] that you flagged
    *[other] { $cells } and those that you flagged
    }
