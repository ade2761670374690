# The trainer, the lessons and the progress. Each game names its own topics.

title-train = Train
title-mistakes = My mistakes
title-lesson = Lesson
title-progress = Progress
fact-rating = Rating
fact-difficulty = Difficulty
fact-due = Due
fact-solved = Solved
train-puzzle = Puzzle
train-your-mistake = Try it again
train-right = Right
train-wrong = Wrong
train-no-puzzles = There are no puzzles for this game.
train-searching = Searching for mistakes: { $games } { $games ->
    [1] game
   *[other] games
} to go...
train-none-due = No mistake is due. Those from your games and from failed puzzles come here.
train-none-due-in = No mistake is due in { $subject }. Those from your games and from failed puzzles come here.
train-done = That is all for now. You solved { $solved } of { $tried }. Each mistake comes back until you have learnt it.
puzzles-heading = { $topic }, rated { $rating }
help-train =
    Make the move that the sentence asks for, with the game's usual keys. The explanation follows, right or wrong.

    Your rating moves with each first answer to a new puzzle without a hint, unless you chose the topic or a seed. Puzzles stay near it, and lean to your weak topics. Their difficulty is an estimate.

    Failed puzzles and up to three mistakes from each game come back under My mistakes: at once, and then 1, 3, 7, 21 and 60 days after each success. Dismiss one to be rid of it for good.
help-lesson =
    The board shows a solved example of the topic. Go through its reason step by step, or practise the topic.

progress-rating = Puzzles { $rating }
progress-strength = Strength { $rating }
progress-no-games = Play a game without help, and your figures begin here.
progress-won = Won
progress-last = last { $count }
progress-chart = { $gauge }, and its trend
progress-too-few = The chart begins once two games without help have given this figure.
progress-practise = What to practise
progress-due = { $count ->
    [0] No mistake is due
    [1] 1 of your mistakes is due
   *[other] { $count } of your mistakes are due
}
progress-solved = Solved { $solved } of { $tried }, in about { $seconds } s each.
progress-unsolved = { $tried ->
    [0] No puzzle tried yet.
   *[other] Solved none of { $tried }.
}
progress-missed = Missed { $count ->
    [1] once
   *[other] { $count } times
} in your games.
progress-variant = won { $won } of { $played }, and { $practice } for practice
progress-topic = solved { $solved } of { $tried }, missed { $missed } in games
progress-unexamined = Games not yet searched for mistakes: { $games }. "puzzlebox puzzles { $game } --mistakes" searches them.
progress-totals = won { $won } of { $played }, at most { $streak } in a row
progress-costliest = { $topic } costs you the most extra time, { $time } a game. Press { $key } for a Rush of it.
help-progress =
    Each figure is the mean of your last games at this level. From ten games on, an arrow sets it against all earlier ones, and a tick says that it got better. Practice games, those of two people and those given up within three moves are left out.

    The chart has a dot for each of the last 200, and a line for the trend.

    The topics are listed weakest first, by your recent puzzles and the mistakes in your games. The bar is the share of puzzles solved. Each topic opens its puzzles or its lesson.

## History and help

title-history = History
history-empty = No finished game yet.
history-place = { $number } of { $count }, id { $id }
help-history =
    Every finished game is here, the newest first. Choose one to watch it or to review it. A * marks a practice game.

    Its id is at the top. "puzzlebox export ID" writes the game out, to be watched on another machine.
title-help = Help
title-pace = Where the time goes
help-rules = How it works
help-keys = Keys
help-pace =
    Each move is timed from the one before, and counts under the pattern that proves its cell. A mine that you have already found is not worked out again. Guesses are left out.

    The solid part of a bar is what the pattern cost: its time beyond that of your usual move with one number. The costliest is at the top, and Enter drills it.

    A wasted click is one that did nothing.
train-right-so-far = That move was right. Now find the next one.
pace-topics = { $games ->
    [0] By pattern
    [1] By pattern
   *[other] By pattern, in an average one of your last { $games } games
}
pace-moves = Moves
pace-usual = Usually
pace-total = In all
pace-pauses = Longest pauses
pace-pause = Move { $number }: { $cause }
pace-unproved = No proof
pace-clicks = { $games ->
    [0] Clicks
    [1] Clicks
   *[other] Clicks a game
}
pace-wasted = Wasted
pace-costliest = { $topic } cost you the most: { $time } more than at your usual pace with one number{ $games ->
    [1] {"."}
   *[other] , in each game.
}
pace-even = No pattern slowed you down.
pace-too-few = Too few moves were slow to say which pattern costs you the most.
pace-nothing = There is no proved move to time.
pace-topic-line = { $topic }: { $moves } { $moves ->
    [1] move
   *[other] moves
}, usually { $usual }, in all { $total }
