game-connect-four = Connect Four
about-connect-four = Drop discs, and line up four before the other side does.
about-connect-four-easy = Line up four discs to win. This opponent often misses what you plan.
about-connect-four-medium = It blocks a plain three in a row, so set up two at once.
about-connect-four-hard = It thinks far ahead, and sets traps of its own.
about-connect-four-perfect = It never makes a mistake. Start in the middle, and make none yourself.
about-connect-four-adaptive = An even match: it grows stronger as you win, and eases off as you lose.
about-connect-four-human = Take turns with a friend at this keyboard. The first to line up four wins.
about-connect-four-custom = Your own game, with the board and the opponent from your settings.
moves-connect-four = { $count } { $count ->
    [1] disc
   *[other] discs
}
rules-connect-four =
    Take turns to drop a disc into a column. Four of yours in a line wins: across, up or diagonally. A full board is a draw.

    Choose a column with the arrows, type its number, or click it. The last disc has a dot, or [brackets].

    Stuck? A hint suggests a column, and explain tells of the one that you are on. They mark each threat with a "!": an empty slot that would make four. A fork is two threats at once.

    Analysis shows how each column ends with best play: +3 wins in three turns, -3 loses in three, and = draws.

    These and undo make a game practice, with no high score.

level-easy = Easy
level-medium = Medium
level-hard = Hard
level-perfect = Perfect
level-adaptive = Adaptive
c4-variant = { $level } · { $width }×{ $height }
c4-level-random = Random
c4-level-strongest = Strongest
choice-random = Random
choice-hard = Hard
choice-adaptive = Adaptive
choice-you = You
choice-opponent = Opponent
choice-alternate = Take turns
field-first = Who starts
explain-connect_four-width = From { $min } to { $max } columns. The usual board has 7.
explain-connect_four-height = From { $min } to { $max } rows. The usual board has 6.
explain-connect_four-opponent = Strongest is perfect on 7×6, and plays its best on a board too large to solve. Adaptive keeps to your strength.
explain-connect_four-first = On 7×6, whoever starts can force a win.
key-column = column
key-drop = drop
key-drop-there = drop there
key-show-line = show the line
key-shade = rows, threats
fact-discs = Discs
fact-opponent-rating = Its rating
c4-rating-needs-adaptive = --rating is for the adaptive opponent, not for { $opponent }; add --opponent adaptive

## Play

c4-turn-of = { $name } to play.
c4-full = Column { $column } is full.
c4-missing = There is no column { $column }.
c4-not-a-column = "{ $symbol }" is not a column.
c4-bad-move = cannot play { $moves }, because of move { $number }: { $cause }
c4-finished = the game is over after { $moves }; give a position in which it goes on
c4-wrong-row = A disc in column { $column } lands on row { $landed }, not on row { $written }.
c4-wrong-move-number = "{ $written }." is not the number of this move.
c4-mixed-notation = Columns are written as digits or as letters, not as both.
c4-no-column = It names no column; write moves as in 4453 or d1 d2 e1 c1.
c4-link-without-moves = The link has no moves; it needs a part such as pos=4453.
c4-ignored-moves = warning: "{ $ignored }" is ignored, because a space ends the moves; write them without spaces, as in 4453
c4-line-too-long = the line is too long; its moves must end within { $most } bytes

## Phrases

c4-then = { $first } { $second }
c4-side = { $who ->
    [you] you
    [computer] the computer
   *[named] { $name }
}
c4-whose = { $who ->
    [you] your
    [computer] the computer's
   *[named] { $name }'s
}
c4-whose-opening = { $who ->
    [you] Your
    [computer] The computer's
   *[named] { $name }'s
}
c4-column = { $number }{ $sign }
c4-places = at { $slots }
c4-distance = { $discs ->
   *[other] { $turns }
}
c4-wins-at-once = wins at once
c4-wins = wins in { $count }
c4-draws = draws
c4-only-draws = only draws
c4-loses-at-once = loses at once
c4-loses = loses in { $count }
c4-holds-out = lasts longest, but loses in { $count }
c4-lasts = lasts { $count } turns
c4-unsolved = is too hard to work out

## What a move does, and what it allows

c4-completes = It completes four in a line.
c4-blocks = It blocks the threat { $threats }.
c4-forks = It makes a fork: { $count ->
    [2] two
   *[other] { $count }
} threats { $threats } at once, and only one can be blocked.
c4-stacks = It stacks a threat on a threat { $threats }: blocking the lower opens the upper.
c4-waits = Every free column then lies under a threat { $threats }, and the other side must move.
c4-forces = Its threat { $threats } forces a block.
c4-threatens = It makes a threat { $threats } for later.
c4-doom-fork = One disc cannot block { $count ->
    [2] both
   *[other] all { $count }
} threats { $threats }.
c4-doom-stack = Blocking the lower threat { $threats } opens the one above it.
c4-doom-zugzwang = Every free column lies under a threat { $threats }.
c4-passes-win = It misses a four that was ready.
c4-ignores = It ignores the threat { $threats }.
c4-opens = It opens the threat { $threats } above it.
c4-decides = The threat { $threat } decides the game.
c4-decides-zugzwang = In the end { $loser } must play under the threat { $threat }{ $count ->
    [1] {"."}
   *[other] {" "}or another.
}
c4-finish-fork = Best play ends in a fork for { $winner }.
c4-finish-stack = Best play ends in stacked threats for { $winner }.
c4-finish-zugzwang = Best play ends in a win for { $winner }, when the other side has no safe column left.

## Reasons

c4-prepares = It prepares { $finish }, which cannot be stopped.
c4-a-fork = a fork { $threats }
c4-a-stack = stacked threats { $threats }
c4-a-zugzwang = a threat over every column { $threats }
c4-only-column = It is the only one left.
c4-all-win = Every other column wins too, sooner or later.
c4-all-draw = So does any other: neither side can force a four from here.
c4-under-theirs = Each worse column lies under a threat { $threats }, and would hand it over.
c4-under-own = Each worse column lies under a threat { $threats }, and would let it be blocked.
c4-under-both = A worse column would hand over the threat { $theirs }, or spoil the threat { $own }.
c4-avoids-trap = It avoids a trap: after column { $column }, the reply { $reply } leads to { $finish }.
c4-walks-into = The reply { $reply } leads to { $finish }.
c4-spoils = It lets the threat { $threats } above it be blocked.
c4-follow-up = From then on, always answer in the same column: the upper slots { $slots } { $wins ->
    [0] hold the draw.
   *[other] make four first.
}
c4-of-each-pair = of each pair
c4-follow-up-why = Every column then has its free slots in pairs. The upper one of each pair goes to { $owner }.
c4-parity-makes = It makes a threat { $threat } on row { $row }, and { $parity ->
    [0] even
   *[1] odd
} rows fall to { $owner }.
c4-parity-stops = It denies { $owner } a threat { $threat } on row { $row }, one of that side's { $parity ->
    [0] even
   *[1] odd
} rows.
c4-parity-why = As columns fill up in turn, the first player gets the odd rows and the second the even.
c4-centre = It lies in { $count } possible { $count ->
    [1] four
   *[other] fours
} { $sign }, and no worse column in more than { $others }.
c4-through-its-slot = through its slot
c4-deep = No simple rule shows why, only calculation.
c4-last-chance = Column { $column } was the last chance to { $wins ->
    [0] draw.
   *[other] win or draw.
}
c4-shading-offer = { $key }: rows and threats
c4-shading-key = A dot: whose row. { $key } hides them.
c4-shading-needs-analysis = The rows and threats are part of the analysis. Switch that on first.

## Hints and analysis

c4-result = Column { $column } { $result }.
c4-hint-lost = Every column loses; { $column } lasts longest, { $count } turns.
c4-hint-too-late = It is too late, even for column { $column }.
c4-hint-unproved = Column { $column } looks best, but this position is too hard to work out.
c4-also-win = { $count ->
    [0] No other column wins.
    [1] Column { $columns } also wins.
   *[other] Columns { $columns } also win.
}
c4-also-draw = { $count ->
    [0] Every other column loses.
    [1] Column { $columns } is as good.
   *[other] Columns { $columns } are as good.
}
c4-step = Step { $number } of { $count }: { $whose } disc { $disc } in column { $column }.
c4-step-draw = The board is full, and the game is drawn.
c4-analysis-key = With best play, a column at +{ $win } wins in { $win } turns, one at -{ $loss } loses in { $loss }, and one at = draws.
c4-estimate-key = Stars are an estimate: the more, the better the column looks. A figure is proved: +{ $win } wins in { $win } turns, and -{ $loss } loses in { $loss }.
c4-key-short = +{ $win } win in { $win }, -{ $loss } loss

## Review

c4-played = { $whose } column { $column } { $result }.
c4-better = Column { $column } instead { $result }.
c4-better-block = Column { $column } blocks, and { $result }.
c4-better-fork = Column { $column } { $result }, by a fork { $threats }.
c4-better-stack = Column { $column } { $result }, by stacked threats { $threats }.
c4-better-threat = Column { $column } { $result }, with a threat { $threats }.
c4-goal-four = { $whose } goal: find the four that can be made at once.
c4-goal-win = { $whose } goal: find the winning move, and go on to win.
c4-goal-draw = { $whose } goal: find a move that does not lose, and hold the draw.
c4-goal-survive = { $whose } goal: do not allow a four, and hold out as long as possible.
c4-takeaway-disc = { $whose } disc { $sign }
c4-takeaway-missed-win = { $disc } missed a win in column { $column }.
c4-takeaway-missed-block = { $disc } was needed to block column { $column }.
c4-takeaway-opened = { $disc } gave away the winning slot above it.
c4-takeaway-lost-win = { $disc } let a win slip away.
c4-takeaway-lost-draw = { $disc } is where the game slipped away.
c4-takeaway-escape = { $disc } could have lost the game.
c4-takeaway-forced = It was a win for { $winner } from the very start.
c4-takeaway-level = Neither side ever had a win.

## The daily

c4-daily-goal = You can win from here in { $turns } moves, against the best defence. Only one column starts the win.

## Puzzles

topic-connect-four-fork = Fork
topic-connect-four-stack = Stack
topic-connect-four-defence = Defence
topic-connect-four-forcing = Forcing moves
topic-connect-four-zugzwang = Zugzwang
topic-connect-four-opening = The opening
topic-connect-four-parity = Odd and even
lesson-connect-four-fork = A threat is an empty slot that would give you four. Make two with one disc, both ready to be played. The other side can block only one, and you win with the other.
lesson-connect-four-stack = Make two threats in one column, one right above the other. The other side must block the lower one, and that disc holds up your winning disc.
lesson-connect-four-defence = Before you move, ask what the other side would play. If it has a fork or a stack coming, take the slot that it needs, or spoil one of its lines.
lesson-connect-four-forcing = A threat that can be played at once must be blocked, so you know the reply. Make one threat after another, until your discs and the blocks set up a fork or a stack.
lesson-connect-four-zugzwang = Never play under a threat: it hands theirs over, or lets yours be blocked. Nobody may pass, so count the safe moves left. Whoever runs out first must do it.
lesson-connect-four-opening = The middle column lies in more possible fours than any other, so fight for it. And watch the bottom row: two discs with room on both sides can become a fork.
lesson-connect-four-parity = As columns fill up, the first player gets the odd rows and the second the even. Make a threat on yours, and never play under it. If both have one, the odd one wins, or in one column the lower.
c4-task-four = You are { $disc }. Win with this move.
c4-task-win = You are { $disc }. Find a move that leads to a win, whatever the reply.
c4-task-play-out = You are { $disc }. Win within { $turns } moves, against the best defence.
c4-task-hold = You are { $disc }. Find a move that does not lose.
c4-task-survive = You are { $disc }. Find a move that does not lose at once.
c4-too-slow = Too slow.
c4-puzzle-size = This puzzle is damaged: no board is { $width }x{ $height }.
c4-puzzle-answers = This puzzle is damaged: its answers are not free columns.
c4-gauge-sound = Sound moves
c4-gauge-blunders = Blunders
c4-gauge-discs = Discs to win
c4-awaited-moves = moves such as 4453, a position to a line
c4-task-win-soon = You are { $disc }. Find a move that wins within 3 turns, whatever the reply.
c4-task-avoid-trap = You are { $disc }. Find a move after which the other side cannot win within 2 turns.
topic-connect-four-follow-up = Following up
lesson-connect-four-follow-up = Leave an even number of free slots in every column. Then always play on top of the last disc. You get every upper slot, so you can see the end from here.
about-connect-four-friend = Take turns. The first to line up four wins.

## The goals of Rush

c4-rush-block = You are { $disc }. Block their four.
c4-rush-hold = You are { $disc }. Find the move that does not lose.
c4-rush-four = You are { $disc }. Make four in a row.
c4-rush-win = You are { $disc }. Find the move that forces a win.

## What is under the cursor

c4-under-column = Column { $column }

## Slots that both sides want, and columns to avoid

c4-contested = Take { $slot } now, or it goes to { $other }.
c4-contested-line = Take { $slot } now, or it goes to { $other }, for the line { $line }.
c4-contested-above = { $count ->
    [1] The one worse column gives
    *[other] Each worse column gives
    } { $other } the slot above it, { $slots }.
c4-contested-also = { $count ->
    [1] One worse column gives
    *[other] Some worse columns give
    } { $other } the slot above instead, { $slots }.
c4-avoid = Anything but { $columns }.
c4-gives = column { $column }, which gives { $other } { $slot }
c4-or = { $first }, or { $next }
c4-from-to = from { $first } to { $last }
