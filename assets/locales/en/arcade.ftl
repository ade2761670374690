# Reasons to come back: the dailies. English stays within ASCII, for --ascii.

daily-hidden = That game is the daily of { $date }, which you can still play. Finish your own try first.
confirm-help = Help makes this daily practice, and it has only one ranked try. Press { $key } again, or any other key to play on.
