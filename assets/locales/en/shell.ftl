# Everything that belongs to no one game. English stays within ASCII, for --ascii.

verbatim = { $text }
last-game = Last game: { $cause }
two-sentences = { $first } { $second }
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
confirm-new = Give this game up? Press { $key } again, or any other key to play on.
too-small = This needs a window of { $needed }, and has { $actual }.
alert-and-more = { $first } (and { $more } more)
moves-of-any-game = { $count } { $count ->
    [1] move
   *[other] moves
}
waiting-for-input = waiting for { $awaited }; type or paste, and end with { $key }
no-game-yet = no game has been finished yet; play one, or name a file
not-a-record = this is neither a game that puzzlebox saved, nor a Minesweeper replay as AVF, EVF, RMV, MVF or RAWVF
not-a-replay = this is not a Minesweeper replay as AVF, EVF, RMV, MVF (Clone 0.97) or RAWVF
names-not-two = "{ $text }" is not two names; write them with one comma, as in --names North,South
names-need-two-people = --names is for two people; add --opponent human
variant-daily = Daily puzzle: { $variant }

## Menu

menu-new-player = New player
about-new-player = Add someone who has their own games and progress, and shares the high scores.
title-menu = puzzlebox
tagline = a little arcade of three classics
menu-figure-best = best { $figure }
menu-figure-rating = rating { $figure }
menu-continue = Continue
menu-mistakes = My mistakes
menu-best = { $variant }, your best { $best }
menu-unfinished = { $variant } ({ $number } of { $count } unfinished)
menu-streak = { $streak } { $streak ->
    [1] day
    *[other] days
    }
confirm-discard = Discard this game? Press { $key } again. It stays in the history as given up.
level-custom = Custom
level-human = Two players
level-study = Study
about-study = A board for both sides, with no clock. Try moves, take them back, ask for hints.
about-continue = Go on where you stopped, clock and all.
daily-waiting = An earlier try at this puzzle waits under Continue. This one is practice, and a move in it makes that one practice too.
about-train = Short puzzles that suit your skill, each with its explanation.
about-mistakes = The mistakes from your own games, until you have learnt them.
about-progress = How you are improving, and what to practise next.
about-scores = Your medals, and who holds the record of each level.
about-history = Watch or review a finished game, or import games from other programs.
about-settings = Theme, language, board sizes, opponents and keys.
help-menu =
    Choose a game with up and down, and its level with left and right. Enter starts it. The last level, Custom, has the size and rules that you set.

    Every move is saved as you make it, so leave whenever you like: Continue brings the game back.

    Each game has hints, and a review that shows where it was won or lost. A game played with help is practice, and sets no high score.

    Several people can share the arcade. Each player has their own games and progress, and all share the high scores.

## Names

name-new = Who is joining?
name-new-note = Each player has their own games and progress.
name-own = What is your name?
name-own-note = It goes on all your high scores.
pick-question = Who is playing?
pick-first = Starts
pick-second = Goes second
help-pick =
    Choose a player for each side with left and right. Enter starts the game.

    A game between two people keeps a tally, and sets no high score. Players, in the menu, adds a player.

## Panel

fact-to-beat = To beat
practice = practice
practice-game = Practice game
now-practice = This is a practice game now, since { $reason }.
settings-changed = Your settings now say { $level }. Press { $key } to play that.
settings-not-reloaded = The old settings stay: { $problem }
fact-time = Time
fact-draws = Draws
fact-move = Move
fact-speed = Speed
fact-mistakes = Mistakes
fact-also-tried = Also tried
unranked-given = the start was chosen
unranked-retry = it is a second try
unranked-hint = you had a hint
unranked-analysis = you saw the analysis
unranked-undo = you took a move back
unranked-two-people = two people play it

## Result

# Large letters are Latin in every language, and the same is said in plain words beside them.
banner-record = NEW RECORD!
banner-won = YOU WIN!
banner-winner = WINNER!
banner-draw = DRAW
banner-lost = GAME OVER
result-won = You win!
result-lost = You lost
result-gave-up = You gave up
result-exclaim = { $words }!
result-score = { $headline } { $score }
result-tally = { $first } { $won } - { $second } { $lost }
result-practice = Practice: { $reason }
result-faster = New record, { $gain } faster than { $own ->
    [1] before
   *[other] { $name }
}
result-better = New record, beating { $own ->
    [1] your
   *[other] { $name }'s
} { $score }
result-wins-in-a-row = { $count } wins in a row
button-next-level = Try { $level }
button-add-name = Add your name
outcome-won = Won
outcome-lost = Lost
outcome-winner = { $name } wins
outcome-draw = Draw
outcome-abandoned = Gave up
result-rank = High score no. { $rank }
result-streak = { $streak }-day streak
button-undo = Undo
button-pause = Pause
button-new = New game
button-play-on = Play on
button-retry = Same board
key-retry = same board
button-next = Next
button-lesson = Lesson
button-again = Play again
button-practise = Practise
button-review = Review
button-replay = Replay
help-result =
    The game is over, and saved. Enter plays again.

    Review shows how good each move was, and what was better. Replay plays the game back. Practise turns its mistakes into puzzles.

    Undo takes your last move back, and goes on as a practice game. This result stays as it is.

## Replay and review

title-replay = Replay
title-review = Review
title-study = Study
study-to-move = { $name } to move
study-end = The game ends here.
study-invitation = Play any move, for either side. A different move starts a variation, and the old one is kept.
review-invitation = Choose any move, and press { $key } to have it explained.
review-variation = Variation
review-left-out = { $count ->
    [1] One move was the best there was.
   *[other] { $count } moves were the best there were.
} --json lists every move.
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

    Pause it, step through it either way, or change its speed. You can play on from any move, as a practice game.
help-review =
    The review opens on the move that decided the game. The board is as it was before the lit move, which is judged by what could be known then.

    Best (a tick): nothing was better.
    Good (a dot): it cost little.
    Forced (%): a guess, with nothing safe.
    Mistake (?): something was clearly better.
    Blunder (??): it threw something away.
    Unknown (-): past the engine's limit.
    Seconds mark a long pause.

    Hint, explain and analysis work at every move. Explore gives the arrows to the board, to ask about any move. Play on starts a practice game from here.
help-study =
    You play both sides. There is no clock and no result. The board and its variations are kept for next time.

    Go back and forward through the moves. A different move starts a variation. The old one is kept: play its move again to return to it.

    The moves on the board are printed when you quit.

## High scores

banner-scores = HIGH SCORES
ranking-no-flags = No flags
scores-own-record = { $places ->
    [1] You hold the record.
   *[other] You hold the record. { $places } of these places are yours.
}
scores-own-places = { $places ->
    [0] { $name } holds the record. Can you get on the table?
    [1] { $name } holds the record. One of these places is yours.
   *[other] { $name } holds the record. { $places } of these places are yours.
}
seconds = { $seconds } s
day-today = today
day-yesterday = yesterday
day-of-month = { $day } { $month }
month-of-year = { $month } { $year }
weekday = { $number ->
    [1] Monday
    [2] Tuesday
    [3] Wednesday
    [4] Thursday
    [5] Friday
    [6] Saturday
   *[7] Sunday
}
month = { $number ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
}
title-scores = High scores
title-import = Import
scores-none = No high score yet. Win a game without help to set one.
help-scores =
    Every level has a table of its ten best wins, by all the players. A game with a hint, the analysis or undo is practice, and is not listed.

    Minesweeper ranks by time. The other games rank by discs or tries, and then by time.

    Minesweeper has two more views. "No flags" has the wins without a single flag. 3BV/s is speed that allows for the board: the fewest clicks that clear it, divided by the seconds taken.

    Enter plays the chosen game back.

## Keys in the footer and the help

key-add-name = add your name
key-do-it = select
key-done = done
key-next-level = next level
key-player = player
key-view = view
key-watch-game = watch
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
key-walk = show why
key-watch = play
key-import = import
key-stop = stop
key-progress = see progress
banner-name-wins = { $name } WINS!
menu-own-games = Your games
import-question = Where are your replays?
import-note = Type or paste a folder or files, or drop them on this window. Minesweeper replays from Arbiter, Meta, Viennasweeper and Clone are read, and RAWVF. The files stay as they are, and a game is never added twice.
import-no-such-path = There is no such file or folder.
import-none-found = No file there ends in .avf, .evf, .rmv, .mvf or .rawvf. If the replays are in a zip, unpack it first.
import-archive = this is an archive, such as a zip. Unpack it first, and give the replays or their folder
import-searching = Looking for replays...
import-reading = Importing { $done } of { $files }...
import-done = Done
import-stopped = Stopped. What was added stays.
import-totals = { $added } added, { $known } already known, { $refused } refused
key-my-mistakes = my mistakes
key-pace = time
key-drill-costliest = drill the slowest
study-nothing-to-review = There are no moves to review yet.

## The list of players, and removing

title-players = Players
about-players = Switch to another player, add one, or put your name on your high scores.
verb-play = Play
verb-rename = Rename
verb-merge = Merge
verb-remove = Remove
about-verb-play = Go to the menu as { $name }.
about-verb-rename = Give { $name } another name. The games and scores stay theirs.
about-verb-merge = If { $name } is the same person as another player, give that player all their games.
about-verb-remove = Take { $name } and their scores out of the arcade. Nothing is erased.
about-removed-player = Bring { $name } back, with all their games.
merge-into-whom = Choose the player who is to get the games of { $name }.
confirm-merge = Give all the games of { $from } to { $into }? This cannot be undone. Press { $key } again, or any other key to keep them apart.
confirm-remove-player = Remove { $name }? Press { $key } again. This list can bring them back.
confirm-remove-game = Remove this game? Press { $key } again. It can be brought back.
game-removed = The game is removed. To bring it back, press { $key } in its player's History.
removed = removed
removed-player = (player)
title-removed = Removed games
nothing-removed = Nothing has been removed.
key-remove = remove
key-removed = removed
key-restore = bring back
key-history = history
name-other = What is the new name of { $name }?
name-other-note = The games and scores stay theirs.
player-new = { $name } is a new player, who is added with their first move.
player-new-but-near = { $name } is new. If you meant { $near }, quit before you move.
help-players =
    Each player has their own games, dailies and progress. The settings and the high scores are shared.

    Choose a player with up and down, and what to do with left and right.

    Merge is for one person who has played under two names. Remove erases nothing: a removed player stays at the end of this list, and can be brought back.

## The menu of a friend, and of the modes

menu-modes = More games
menu-mode = { $game }: { $variant }
menu-keyboard = This keyboard
about-keyboard = Take turns at this keyboard, at Connect Four or Hit & Blow.
banner-win = WIN!
key-figures = more figures
choice-terminal = Terminal

## Sorting the history

key-sort = sort
key-sheet = sheet
history-sorted = Sorted by: { $figure }
history-no-figure = No game has this figure yet.
