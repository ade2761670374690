# Reasons to come back: the dailies. English stays within ASCII, for --ascii.

daily-hidden = That game is the daily of { $date }, which you can still play. Finish your own try first.
confirm-help = Help makes this daily practice, and it has only one ranked try. Press { $key } again, or any other key to play on.

## Today

title-today = Today
title-earlier-day = An earlier day
banner-today = TODAY
about-today = Three new puzzles each day, the same for everyone. Only your first try counts.
about-today-done = That is all for today. Three new puzzles come at midnight.
menu-done = { $done } of { $count } done
menu-stale-daily = The daily of { $date }
daily-open = Not played yet
daily-playing = Begun
daily-won = Won
daily-lost = Lost
daily-practice = Practice
daily-late = Played late
today-play = Play
today-play-late = Play late
today-no-wins = Nobody has won it yet
today-no-streak = A win starts a streak
today-streak-ended = { $days }-day streak ended
today-streak-ends = Streak of { $days } ends today
today-best-streak = Best: { $days } { $days ->
    [1] day
    *[other] days
    }
today-line = { $game }, { $date }: { $state }. Streak { $streak }, best { $best }.
button-next-daily = Next: { $game }
unranked-late = its day has passed
day-with-weekday = { $weekday } { $day }
weekday-short = { $number ->
    [1] Mon
    [2] Tue
    [3] Wed
    [4] Thu
    [5] Fri
    [6] Sat
    *[7] Sun
    }
key-puzzle = puzzle
key-day = day
key-week = week
key-watch-best = watch the best
date-to-come = { $date } has not come yet. Today is { $today }, and any earlier day can be played
date-unreadable = "{ $text }" is not a date. Write the year, the month and the day, as in { $today }
help-today =
    Each game has one puzzle a day, the same for everyone. Your first try is ranked against the other players' tries of that day. A hint, the analysis or undo makes it practice.

    Win a game's puzzle on one day after another to build a streak. It ends when a whole day has passed without a win.

    The calendar has a sign for each of the three games. An earlier day can still be played, as practice.

## Medals

medal-bronze = Bronze
medal-silver = Silver
medal-gold = Gold
medal-all-earned = You have the gold medal at this level.
banner-bronze = BRONZE MEDAL!
banner-silver = SILVER MEDAL!
banner-gold = GOLD MEDAL!
banner-record-taken = RECORD TAKEN!
banner-best-today = BEST TODAY!
result-medal = { $stars } { $medal } medal!
result-first-win = The first win at this level
result-first-today = The first to win this daily
result-best-today = Best of the day, ahead of { $name }
limit-minutes = { $minutes } min
limit-tries = { $tries } tries
aim-win = { $wins ->
    [1] win a game
    *[other] win { $wins } in a row
    }
aim-win-within = { $wins ->
    [1] win in { $limit }
    *[other] win { $wins } in a row, in { $limit }
    }
aim-solve = solve { $solved } in one run
aim-sentence = { $medal }: { $task }{ $so_far ->
    [0] .
    *[other] {" "}({ $so_far } so far).
    }
aim-wins = { $row } wins
aim-a-win = a win
fact-in-a-row = In a row
menu-with-aim = { $detail }. { $aim }
level-of-game = { $game } { $level }
record-taken = { $name } took your { $level } record ({ $day }), with { $score }.
medals-yours = Medal
medals-next = For the next
medals-record = Record
key-best-ten = the best ten
help-medals =
    Each level has a bronze, a silver and a gold medal, shown as one, two and three stars. A medal takes one win or several in a row, within a limit.

    Losing, giving up, going over the limit or taking help ends a row. A medal that you have earned stays yours.

    Choose a level to see its ten best wins, and to watch them.

## Rush

title-rush = Rush
about-rush = Three minutes and three lives. The puzzles start easy: how far can you get?
rush-mixed = All three
rush-any = Any run
rush-solved = { $solved } solved
rush-missed = { $missed } missed
rush-score = { $solved } solved, { $missed } missed
rush-miss = Miss { $number }
rush-bonus = 5 in a row: +{ $seconds } s
rush-clock-waits = The clock starts with your first answer.
rush-practice = Practice run
rush-is-practice = A run with a seed or a topic is practice.
rush-no-scores = No run yet. Rush is in the menu.
runs-empty = No run yet. "puzzlebox rush" starts one.
fact-lives = Lives
fact-your-best = Your best
banner-rush = RUSH
banner-time-up = TIME IS UP
banner-run-over = RUN OVER
button-next-miss = Next miss
key-miss = miss
key-go-on = go on
key-end-run = end the run
run-not-saved = Your run is not saved: { $cause }
runs-damaged = { $file } has a run that is damaged or still being copied ({ $detail }). The file was left as it is, and all other runs count
confirm-remove-run = Remove this run? Press { $key } again, or any other key to keep it.
run-removed = The run is removed. Press { $key } to bring it back.
help-rush =
    Solve as many puzzles as you can in three minutes. Each takes one move, and they grow harder. The clock starts with your first answer.

    Five right answers in a row add five seconds. A wrong answer costs one of your three lives, and the clock stops while you look at the right one.

    There is no hint, undo or pause, and the clock runs on behind this page. A run that you leave counts with what it had.

## Sharing, and challenges

button-share = Share
key-share = share
key-copy-again = copy again
share-copied = Sent to the clipboard. Paste it into a chat.
share-note = If your terminal does not allow that, hold Shift and select the text, or run "puzzlebox share".
help-share =
    These lines show how your game went, and give nothing of a daily away.

    A Minesweeper or Hit & Blow game ends with a challenge. A friend who has puzzlebox can run that line, or paste the whole message into Join, and race you on the same board or secret.
share-game = puzzlebox { $game }: { $variant }
share-daily = puzzlebox { $game }: the daily of { $date }
share-day = puzzlebox { $date }: { $won } of { $count } won
share-won = Won in { $score }
share-lost = Lost after { $score }
share-drawn = A draw after { $score }
share-decided = Decided in { $score }
share-given-up = Stopped after { $score }
share-helped = with help
share-medal = { $stars } { $medal }
share-answer = { $won ->
    [1] You won in { $score }.
    *[other] You did not finish it.
    } { $verdict }
share-tie-break = { $score } too, in { $theirs } to my { $own }
share-i-win = I win!
share-you-win = You win!
share-tied = It is a tie.
share-unfinished = only a finished game can be shared
challenge = Challenge
challenge-helped = They had help
challenge-goal = { $won ->
    [1] { $name } won this in { $score }. Can you beat that?
    *[other] { $name } did not finish this one. Can you?
    }
challenge-won-by = You beat { $name } by { $margin }!
challenge-won = You beat { $name }!
challenge-lost-by = { $name } wins by { $margin }.
challenge-lost = { $name } wins.
challenge-tied = A dead heat with { $name }!
challenge-neither = Neither of you finished it.
challenge-unfinished = did not finish
challenge-side = { $name }: { $score }{ $helped ->
    [0] {""}
    *[other] , with help
    }
challenge-answer = Press { $key } to send your answer.
banner-beaten = OUTRACED
unranked-challenge = it is a challenge
challenge-missing = there is no challenge in that. Its code begins with PB, and follows "puzzlebox challenge"
challenge-damaged = the code of that challenge is damaged or cut short. Copy the whole message again
challenge-newer = that challenge was made by a newer puzzlebox. Upgrade to play it
challenge-unplayable = that challenge is not of a game that this puzzlebox can play
challenge-too-long = that message has more than { $kib } KiB. Paste only the line with the challenge
