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
