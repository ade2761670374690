# Everything that belongs to no one game. English stays within ASCII, for --ascii.

verbatim = { $text }
you = You
computer = Computer
player-number = Player { $number }
side-number = Side { $number }
thinking = Thinking...
computer-thinking = The computer is thinking...
your-turn = Your turn.
paused = Paused
paused-note = The clock is stopped. Press { $key } to go on.
nothing-to-undo = There is nothing to undo.
no-undo-between-people = Two people cannot take a move back here, since a clue cannot be unlearnt.
nothing-to-explain = There is nothing under the cursor to explain.
confirm-new = Give this game up? Press { $key } again to start afresh, or any other key to go on.
too-small = This needs a window of { $needed }, and has { $actual }.
alert-and-more = { $first } (and { $more } more)
moves-of-any-game = { $count } { $count ->
    [1] move
   *[other] moves
}
waiting-for-input = waiting for { $awaited }; type or paste, and end with { $key }
no-game-yet = no game has been finished yet; play one, or name a file
not-a-record = it is not a game that puzzlebox stored; a replay from another program cannot be watched or reviewed, but "puzzlebox mines --board FILE" plays the board of a RAWVF file
names-not-two = "{ $text }" is not two names; write them with one comma, as in --names North,South
names-need-two-people = --names is for two people; add --opponent human
variant-daily = { $variant } daily

## Menu

title-menu = puzzlebox
tagline = three classics, three exact engines
menu-play = PLAY
menu-improve = IMPROVE
menu-figure-best = best { $figure }
menu-figure-rating = rating { $figure }
menu-continue = Continue
menu-daily = Daily puzzle
menu-mistakes = My mistakes
menu-best = { $variant }, your best { $best }
menu-unfinished = { $variant } ({ $number } of { $count } unfinished)
menu-streak = streak { $streak }
confirm-discard = Discard this game? Press { $key } again. It stays in the history as abandoned.
level-custom = Custom
about-custom = Choose your own size and rules.
level-human = Two players
level-study = Study
about-study = A board for both sides, with no clock. Try moves, take them back, and ask the coach.
about-continue = Go on where you stopped, clock and all.
about-daily = { $streak ->
    [0] Today's puzzle is the same for everyone. Only the first try counts.
   *[other] Solve today's puzzle to add to your streak of { $streak }.
}
about-daily-won = Solved. Your streak is { $streak }; come back tomorrow.
about-daily-tried = You have had today's try. Another is just for fun.
daily-waiting = An earlier try at today's puzzle waits under Continue. This one is unranked, and a move in it unranks that one too.
about-train = Endless puzzles near your rating, each with its explanation.
about-mistakes = The mistakes from your own games, until you have learnt them.
about-progress = How you are improving, and what to practise next.
about-scores = Your best ten and your statistics, for each variant.
about-history = Watch or review any game that you have finished.
about-settings = Theme, language, board sizes, opponents and keys.
help-menu =
    Choose a game with up and down, and its level with left and right. The last level, Custom, is a game to your own measure.

    Every move is saved as you make it, so leave whenever you like: Continue brings the game back.

    Each game has hints, and a review that shows where it was won or lost. A game played with help does not count for the high scores.

## Panel

fact-time = Time
fact-best = Best
fact-draws = Draws
fact-move = Move
fact-speed = Speed
fact-mistakes = Mistakes
fact-also-tried = Also tried
unranked = unranked
unranked-given = seed or setup given
unranked-retry = a second try
unranked-hint = used a hint
unranked-analysis = used analysis
unranked-undo = used undo
unranked-two-people = two players

## Result

outcome-won = Won
outcome-lost = Lost
outcome-winner = { $name } wins
outcome-draw = Draw
outcome-abandoned = Abandoned
result-new-best = New best!
result-rank = Your no. { $rank }
result-unranked = Unranked: { $reason }
result-streak = { $streak }-day streak
button-undo = Undo
button-pause = Pause
button-new = New game
button-play-on = Play on
button-retry = Same board
key-retry = same board
result-against-usual = Vs your average
result-recent-wins = You won { $won } of the { $games } before this.
button-next = Next
button-lesson = Lesson
button-again = Play again
button-practise = Practise this
button-review = Review
button-replay = Replay
share =
    puzzlebox { $game } { $date }: { $outcome } in { $time }{ $helped ->
        [0] {""}
       *[other] , with help
    }
    { $detail }{ $streak ->
        [0] {""}
       *[other] {" "}({ $streak }-day streak)
    }
help-result =
    The game is over and stored.

    Review asks the engine what it thinks of each move. Replay plays the game back.

    Undo takes your last move back and goes on as a new, unranked game. This result stays as it is.

## Replay and review

title-replay = Replay
title-review = Review
title-study = Study
study-to-move = { $name } to move
study-end = The game ends here.
study-invitation = Play any move, for either side. A different move starts a variation, and the old one is kept.
review-invitation = Choose any move, and press { $key } to have it explained.
review-variation = Variation
review-given = Given
review-end = The end
replay-playing = Playing
replay-no-pauses = no pauses
review-thinking = Working...
review-no-verdict = -
review-no-mistakes = There is no mistake in this game.
review-graph = Who is winning
verdict-best = Best
verdict-good = Good
verdict-forced = Forced
verdict-mistake = Mistake
verdict-blunder = Blunder
verdict-unknown = Unknown
help-replay =
    The game plays by itself. At 1x it takes just as long as it did, and the next speed up skips the pauses.

    Pause it, step through it either way, or change its speed. You can play on from any move, as a new, unranked game.
help-review =
    The review opens on the move that decided the game. The board is as it was before the lit move, which is judged by what could be known then.

    Best (a tick): nothing was better.
    Good (a dot): it cost little.
    Forced (%): a guess, with nothing safe.
    Mistake (?): something was clearly better.
    Blunder (??): it threw something away.
    Unknown (-): past the engine's limit.
    Seconds mark a long pause.

    Hint, explain and analysis work at every move. Explore gives the arrows to the board, to ask about any move. Play on starts an unranked game from here.
help-study =
    You play both sides. There is no clock and no result. The board and its variations are kept for next time.

    Go back and forward through the moves. A different move starts a variation. The old one is kept: play its move again to return to it.

    The moves on the board are printed when you quit.

## High scores

title-scores = High scores
scores-best = Best ten
scores-statistics = Statistics
scores-none = No high score yet. Win a game without help to set one.
scores-recent = { $count ->
    [1] Last game
   *[other] Last { $count } games
} (tallest bar: { $top })
stat-played = Played
stat-practice = Practice games
stat-won = Won
stat-streak = Streak
stat-longest = Longest streak
stat-average-time = Average win
stat-average-moves = Moves in a win
letter-won = W
letter-lost = L
letter-draw = D
letter-abandoned = A
help-scores =
    Each variant has a page. Only games without a hint, analysis or undo count; the others are practice. Taking help ends a streak.

    Minesweeper ranks by time. The other games rank by discs or tries, and then by time.

    The chart has a bar for each recent game: Won, Lost, Draw or Abandoned.

## Keys in the footer and the help

key-again = again
key-analysis = analysis
key-back = back
key-bind = bind
key-by-ten = by ten
key-change = change
key-choose = choose
key-customise = customise
key-delete = delete
key-discard = discard
key-dismiss = dismiss
key-empty-board = empty board
key-ends = start, end
key-explain = explain
key-explore = explore
key-faster = faster
key-game = game
key-help = help
key-hint = hint
key-jump = jump
key-lesson = lesson
key-level = level
key-menu = menu
key-mistake = mistake
key-moves = move list
key-new = new
key-new-puzzles = new puzzles
key-next = next
key-open = open
key-page = page
key-pause = pause
key-play = play
key-play-on = play on
key-practise = practise
key-quit = quit
key-redo = forward
key-replay = replay
key-restart = new, at once
key-review = review
key-scroll = scroll
key-slower = slower
key-speed = speed
key-step = step
key-step-back = back up
key-topic = topic
key-train = train
key-type = type
key-undo = undo
key-variant = variant
key-walk = show why
key-watch = play
