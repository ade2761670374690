game-connect-four = Connect Four
about-connect-four = Drop discs, and line up four before the other side does.
moves-connect-four = { $count } discs
rules-connect-four =
    Take turns to drop a disc into a column. Four in a line wins: across, up or diagonally. A full board is a draw.

    Choose a column with the arrows, type its number, or click it. The last disc has [brackets].

    A hint suggests a column and says why. Analysis shows over each column how the game ends with best play: "win 3" means that your third disc from now wins.

    Hints, analysis and undo make a game unranked.

level-easy = Easy
level-medium = Medium
level-hard = Hard
level-perfect = Perfect
level-human = Two players
c4-variant = { $size } { $opponent }
opponent-random = random
opponent-hard = hard
opponent-human = two players
choice-random = Random
choice-hard = Hard
choice-human = Another person
choice-you = You
choice-opponent = Opponent
choice-alternate = Take turns
field-first = Who starts
explain-connect_four-width = From { $min } to { $max } columns. The usual board has 7.
explain-connect_four-height = From { $min } to { $max } rows. The usual board has 6.
explain-connect_four-opponent = Perfect never errs on 7x6. On a board too large to solve it plays its best.
explain-connect_four-first = On 7x6, whoever starts can force a win.
key-column = column
key-drop = drop
key-drop-there = drop there
fact-discs = Discs

## Play

c4-turn-of = { $name } to play.
c4-winner = { $name } wins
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

## Coach

c4-wins = { $turns ->
    [1] wins at once
   *[other] wins in { $turns }
}
c4-draws = draws
c4-loses = { $turns ->
    [1] loses at once
   *[other] loses in { $turns }
}
c4-hint = Column { $column } { $result }, and no column does better.
c4-hint-blocks = Column { $column } blocks the other side's four.
c4-hint-two-threats = Column { $column } makes two threats, and only one can be stopped.
c4-hint-lost = Against best play every column loses. Column { $column } holds out longest: it { $result }.
c4-hint-unproved = Column { $column } looks best, but this position is too large to solve.
c4-over-win = win { $turns }
c4-over-loss = loss { $turns }
c4-over-draw = draw
c4-analysis-limit = { $key } A ? is past the solver's limit.
c4-analysis-key = With best play, each column wins or loses in so many turns, or draws.

## Review

c4-review-best = Column { $column } { $result }. No column was better.
c4-review-worse = Column { $column } { $result }, but column { $better } { $best }.
c4-review-unknown = Column { $column }: this position is too large to solve.
c4-takeaway-lost = { $computer ->
    [0] Move
   *[other] The computer's move
} { $number } lost it: column { $column } would have { $sign ->
    [0] drawn
   *[other] won
}.
c4-takeaway-slipped = { $computer ->
    [0] Move
   *[other] The computer's move
} { $number } let the win slip: column { $column } would have { $sign ->
    [0] drawn
   *[other] won
}.
c4-takeaway-forced = The winner had a forced win from the first disc, and never let it go.
c4-takeaway-level = Neither side ever had a win.
