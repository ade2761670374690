game-hit-and-blow = Hit & Blow
about-hit-and-blow = Guess the secret. If it is 3689, 3964 gets 1 hit (3) and 2 blows (9, 6).
about-hit-and-blow-three = Guess 3 secret digits. If they are 368, 386 gets 1 hit (3), 2 blows (8, 6).
about-hit-and-blow-classic = Guess 4 secret digits. A hit is in the right place, a blow in the wrong one.
about-hit-and-blow-mastermind = Crack a code of 4 coloured pegs in 10 tries. Colours may repeat.
about-hit-and-blow-duel = You and the computer each hide a number. Whoever finds the other's wins.
about-hit-and-blow-numeron = The TV show's duel: 3 digits, and six items to spy with or to hide behind.
about-hit-and-blow-reverse = Think of a number and give the clues. The computer does the guessing.
about-hit-and-blow-human = Two at one keyboard: each hides a number, and races to find the other's.
about-hit-and-blow-numeron-human = The TV show's duel for two at one keyboard, with six items each.
about-hit-and-blow-custom = Your own rules: how long the secret is, its digits, and how many tries.
moves-hit-and-blow = { $count } { $count ->
    [1] try
   *[other] tries
}
rules-hit-and-blow =
    Find the secret number. After each guess you are told how close it is. A hit is a right digit in the right place, and a blow is a right digit in another place. If the secret is 3689, the guess 3964 gets 1 hit (the 3) and 2 blows (the 9 and the 6).

    Type a guess, or dial it with the arrows. Notes let you cross digits out.

    Duel: two sides guess in turn, and whoever needs fewer tries wins.

    Numer0n: the first to find it wins at once. A hit is an EAT and a blow a BITE. Each side has six items, once each: one attack and one defence may come before a guess.

    Reverse: you keep the secret and give the clues.

    Stuck? A hint fills in a guess; ask again to see what the clues prove. Explain weighs the guess that you have typed. These, analysis and undo make a game practice, with no high score.

    Type a guess, or dial it with the arrows. Your notes, on the strip and by place, do not count as help.

    Duel: two sides guess in turn, and the one that finds the other's secret in fewer tries wins.

    Numer0n: the first to find it wins at once. A hit is an EAT and a blow a BITE. Each side has six items, once each: one attack and one defence may come before a guess.

    Reverse: you keep the secret and give the clues.

    A hint fills in a guess; ask again to walk through what the clues prove. Explain weighs the guess that you have typed. Those, analysis and undo make a game unranked.

level-three = 3 digits
level-classic = Classic
level-mastermind = Mastermind
level-duel = Duel
level-numeron = Numer0n
level-numeron-human = Numer0n for two
level-reverse = Reverse
hb-variant-digits = { $length } { $length ->
    [1] digit
   *[other] digits
}{ $symbols ->
    [10] {""}
   *[other] {" "}from 1 to { $symbols }
}{ $repeats ->
    [0] {""}
   *[other] , repeats
}
hb-variant-pegs = { $length } pegs, { $symbols } colours
hb-variant-limit = { $rules }, { $limit } { $limit ->
    [1] try
   *[other] tries
}
hb-variant-opponent = { $rules }, { $opponent }
hb-variant-named = { $name } · { $rules }
choice-solo = Solo
choice-duel = Duel
choice-reverse = Reverse
choice-numeron = Numer0n
field-length = Length
field-symbols = Digits to use
field-repeats = Repeats
field-max_guesses = Guess limit
field-mode = Mode
explain-hit_and_blow-length = From { $min } to { $max } digits in the secret. Without repeats, no more than there are digits to use.
explain-hit_and_blow-symbols = From { $min } to { $max }. Ten means the digits 0 to 9; fewer count from 1.
explain-hit_and_blow-repeats = Whether a digit may stand more than once, as in Mastermind.
explain-hit_and_blow-max_guesses = From { $min } to { $max }, where 0 means no limit.
explain-hit_and_blow-mode = Solo: you guess. Duel: two sides guess in turn. Reverse: the computer guesses. Numer0n: a duel with items, for 3 to 5 different digits of 10.
explain-hit_and_blow-opponent = In a duel. Easy forgets old clues, medium heeds them all, and strongest plans ahead.
key-submit = submit
key-peek = look
key-items = items
key-dial = dial
key-cross = notes
key-correct = correct a clue
fact-tries = Tries
fact-secrets = Secrets
unranked-reverse = the computer does the guessing

## Play

hb-clue = { $hits } { $hits ->
    [1] hit
   *[other] hits
} { $blows } { $blows ->
    [1] blow
   *[other] blows
}
hb-hits = hits
hb-blows = blows
hb-owner = { $who ->
    [you] Your
    [computer] The computer's
   *[named] { $name }'s
}
hb-who = { $who ->
    [computer] The computer
   *[named] { $name }
}
hb-whose-secret = { $owner } secret
hb-whose-guesses = { $owner } guesses
hb-the-secret = the secret
hb-your-secret = your secret
hb-instead = instead
hb-was-better = was better
hb-suggested = the hint
hb-found = Cracked!
hb-out-of-tries = Out of tries
hb-end-secret = The secret was { $secret }.
hb-end-secrets = The secrets were { $first } and { $second }.
hb-end-outraced = The computer found your secret first, on try { $tries }. Its own was { $secret }.
hb-end-both-found = Both secrets were found on try { $tries }.
hb-end-unfound = The computer did not find your secret in time.
hb-prompt-guess = { $length ->
    [1] Guess the secret digit.
   *[other] Guess the secret: type { $length } { $repeats ->
        [0] different digits.
       *[other] digits, the same or different.
    } You will be told how many are right.
}
hb-prompt-key = A hit is a right digit in the right place. A blow is a right digit in the wrong place.
hb-prompt-secret = { $who ->
    [you] First enter your own secret, for the other side to find.
   *[named] { $name }, enter your secret while the other player looks away.
}
hb-prompt-random = Press { $key } for a random one.
hb-prompt-peek = Press { $key } to look at it.
hb-prompt-turn = { $name } to guess.
hb-prompt-think = Think of a secret, and keep it to yourself. How many hits and blows does { $guess } get?
hb-prompt-clue = How many hits and blows does { $guess } get?
hb-prompt-strip = Notes: type a digit once to cross it out, and twice to mark it as in. { $down } goes to the places, and { $key } back to your guess.
hb-prompt-place = Notes on place { $place }: type a digit once to rule it out there, and twice to pencil it in. { $key } goes back to your guess.
hb-notes = Notes
hb-prompt-choose = Choose the clue to correct, and type the right one. { $key } goes back.
hb-prompt-conflict = No secret fits: clues { $others } and { $last } contradict each other. Move up or down to the wrong one, and type what it should be.
hb-length = It takes { $length } { $length ->
    [1] digit
   *[other] digits
}, and this has { $found }.
hb-symbol = There is no { $digit } in this game: the digits go from { $first } to { $last }.
hb-repeated = The { $digit } is repeated, but the digits must all be different.
hb-repeated-unnamed = A digit is repeated, but they must all be different.
hb-not-a-digit = "{ $symbol }" is not a digit.
hb-not-digits = It must be { $length } { $length ->
    [1] digit
   *[other] digits
} and nothing else.
hb-guessed-before = { $guess } was guessed before, as try { $number }. This costs no try.
hb-row-full = The row is full. Submit it, or delete a digit.
hb-clue-incomplete = Give both numbers: the hits, and then the blows.
hb-clue-too-high = There cannot be more than { $length }.
hb-blacks-or-blows = { $count }B could be { $count ->
    [1] 1 black or 1 blow
   *[other] { $count } blacks or { $count } blows
}. Write { $count }B0W for blacks, which are hits, or 0H{ $count }B for blows.
hb-impossible-clue = That clue is impossible: no secret gives { $clue } for { $guess }.

## Numer0n

hb-clue-numeron = { $hits } EAT { $blows } BITE
hb-items = Items
hb-double = Double
hb-high-low = High & Low
hb-target = Target
hb-slash = Slash
hb-shuffle = Shuffle
hb-change = Change
hb-double-does = Double, an attack: guess twice. The other side first picks a place of your secret, and sees its digit.
hb-high-low-does = High & Low, an attack: learn for each place whether it holds a low digit (0 to 4) or a high one (5 to 9).
hb-target-does = Target, an attack: name a digit, and learn its place or that it is absent.
hb-slash-does = Slash, an attack: learn the largest digit of the secret minus its smallest.
hb-shuffle-does = Shuffle, a defence: put the digits of your secret in another order, or only pretend to.
hb-change-does = Change, a defence: replace one digit of your secret by an unused one of the same half. The place and the half are told.
hb-told-turn = { $guess } with { $clue }
hb-told-high-low = High & Low: { $halves }
hb-told-absent = Target: there is no { $digit }
hb-told-target = Target: { $digit } in place { $place }
hb-told-shown = Shown: { $digit } in place { $place }
hb-told-slash = Slash: max - min = { $span }
hb-told-shuffle = Shuffle: any order
hb-told-change = Change: place { $place }, { $first }-{ $last }
hb-used = { $who } used { $items }.
hb-prompt-key-numeron = An EAT is a right digit in the right place. A BITE is one in another place.
hb-prompt-items = Or press { $key } for an item first.
hb-prompt-item = { $key } uses it, and { $back } goes back.
hb-prompt-twice = Double gives two guesses in a row.
hb-prompt-target = Type or choose the digit to ask about, and submit it. { $key } goes back.
hb-prompt-shuffle = Type your secret in its new order and submit it, or submit it as it is to bluff. { $key } goes back.
hb-prompt-change = Move to a place, type an unused digit of the same half (0-4 or 5-9), and submit. { $key } goes back.
hb-prompt-pick = { $who ->
    [you] In return, pick a place of that secret to be shown.
   *[named] { $name }, pick a place of that secret to be shown in return, and submit.
}
hb-items-need-numeron = Only Numer0n has items. It is under More games in the menu.
hb-items-not-now = Items are used just before a guess.
hb-items-aside = (Items to come are not counted.)
hb-item-spent = { $item } has been used already.
hb-item-good = { $item } was a good choice.
hb-item-wasted = { $item } was wasted: its answer was known.
hb-item-weak = { $item } leaves about { $left }, and { $better } only { $fewer }.
hb-item-hid = { $item } set the other side back from { $from } to { $to } secrets.
hb-one-attack = Only one attack may come before a guess.
hb-one-defence = Only one defence may come before a guess.
hb-double-at-the-limit = Double needs two guesses, and only one is left.
hb-no-place = There is no place { $place }: they go from 1 to { $length }.
hb-bad-shuffle = A shuffle keeps the same digits.
hb-bad-change = Change replaces exactly one digit, by an unused one of the same half (0-4 or 5-9).

## Coach

hb-no-advice = Advice is not available for rules with more than 4 million codes.
hb-by-place = Digits by place
hb-comma = { $first }, { $next }
hb-and = { $first } and { $next }
hb-then = { $first } { $next }
hb-row = { $guess } (row { $number })
hb-more = +{ $count } more
hb-groups = { $count } { $count ->
    [1] group
   *[other] groups
}
hb-splits-title = Secrets left by Hits and Blows
hb-splits-title-numeron = Secrets left by EAT and BITE
hb-facts-title = What is certain, and by which clues
hb-facts-none = Nothing yet.
hb-facts-past-limit = This game is too large for proofs.
hb-label-out = Out
hb-label-in = In
hb-label-at = Place
hb-type-first = Type a guess first, and then ask to have it explained.
hb-contradicts = This cannot be the secret: it goes against { $row }, { $guess } with { $clue }.

## Hints

hb-hint-secret = Only one secret fits all the clues: { $guess }.
hb-hint-secret-by = Only one secret fits { $rows }: it is { $guess }.
hb-hint-last = The last guess must fit every clue. { $guess } does, with a chance of 1 in { $remaining }.
hb-hint-last-uneven = The last guess must fit every clue. { $guess } is one of the { $remaining } that do.
hb-hint-opening = Try { $guess }, or any other of the { $remaining } secrets: all first guesses are alike.
hb-hint = Try { $guess }, one of the { $remaining } secrets that remain.
hb-hint-probe = { $remaining } secrets remain. Try { $guess }, though it is none of them.
hb-hint-item = Before that, use { $item }: it leaves about { $left }.
hb-target-on = Target on { $digit }
hb-hint-count = { $remaining } { $remaining ->
    [1] secret fits
   *[other] secrets fit
} the clues.
hb-hint-discreet = Between two people a hint names no guess, since it could be the secret.
hb-hint-in-time = Best play finds { $found } of them in time, the most possible.
hb-hint-all-in-time = Best play then finds any of them in time.
hb-hint-unproved = It is not proved best.
hb-hint-race = The other side is about to find the secret, so play to win now. { $guess } is one of the { $remaining } that fit.
hb-hint-defend = The other side is down to { $count }: use { $items } now.
hb-splits = Its clue sorts them into { $groups } groups, of at most { $most }.
hb-splits-all = Each secret gives it a different clue, which tells you which it is.

## Facts

hb-so = { $reason } So { $conclusion }.
hb-fact-out = { $digits } { $count ->
    [1] is
    *[other] are
    } out
hb-fact-in = { $digits } { $count ->
    [1] is
    *[other] are
    } in
hb-fact-at = { $digits } is { $places }

## Steps

hb-fact-not-at = { $digits } { $count ->
    [1] is
    *[other] are
    } not { $places }
hb-clauses = { $first }, and { $next }
hb-run = { $first }{ $next }
hb-sum-digits = The secret has { $count } { $count ->
    [1] digit
   *[other] digits
}
hb-sum-right = { $row } has { $count ->
    [0] no right digit
    [1] 1 right digit
    *[other] { $count } right digits
    }
hb-sum-hits = { $row } has { $count ->
    [0] no hit
    [1] 1 hit
   *[other] { $count } hits
}
hb-sum-blows = { $row } has { $count ->
    [0] no blow
    [1] 1 blow
   *[other] { $count } blows
}
hb-sum-missing = { $row } finds { $found } of the { $length } digits, which leaves { $count } that it lacks
hb-sum-none = { $need }.
hb-sum-full = { $need }, and that is used up by { $digits }.
hb-sum-needed = { $need }, and only { $digits } { $count ->
    [1] is
   *[other] are
} left for that.
hb-sum-too-many = { $need }, but { $digits } would make { $count }.
hb-sum-too-few = { $need }, but { $count ->
    [0] none is
    [1] only { $digits } is
   *[other] only { $digits } are
} left for that.
hb-sum-places = { $digit } is in, { $count ->
    [0] but is ruled out of every place.
    [1] and is ruled out of every place but one.
   *[other] and would stand in two places.
}
hb-sum-place = In place { $place }, { $count ->
    [0] every digit is ruled out.
    [1] every digit but one is ruled out.
   *[other] two digits would stand.
}
hb-step-rules = Since { $known }, { $fails ->
    [0] the places can be filled only in ways that agree.
   *[other] the places cannot all be filled.
}
hb-count-need = { $row } needs { $count ->
    [0] none
    [1] one
   *[other] { $count }
} of { $digits }
hb-count-pegs = { $row } has { $count } right among { $digits }
hb-count-needs = { $needs }.
hb-count-total = That makes { $terms } = { $total } of the { $length }, and leaves { $left } for the other digits{ $fails ->
    [0] {"."}
   *[other] , which cannot be.
}
hb-count-excess = That makes { $terms } = { $total }, but the secret has only { $length }.
hb-count-difference = The shared { $shared } can give only { $most }, so the other { $extra } must come from the rest{ $fails ->
    [0] {"."}
   *[other] , which is too few.
}
hb-count-within = The shared { $shared } give both all that they need.
hb-suppose = Suppose that { $claim }.
hb-suppose-fails = That fails, so { $conclusion }.
hb-suppose-brief = Supposing that { $claim } soon breaks { $rows }.
hb-by-item = { $rows } says outright that { $conclusion }.
hb-by-trial = Only trying every code that fits { $rows } shows that { $conclusion }.

## A guess beside the engine's

hb-preview-fits = { $guess } is { $secrets ->
    [1] the only secret left.
   *[other] one of the { $secrets } secrets left.
}
hb-preview-probe = { $guess } is none of the { $secrets } secrets left.
hb-preview-nothing = { $guess } would tell nothing: its clue is known already.
hb-objection = It goes against { $row }, which would have got { $clue } if this were the secret.
hb-objection-item = It goes against { $row }, "{ $told }".
hb-objection-defence = { $row } cannot have made it from any secret that fitted the rows above.
hb-only-fit = Only { $better } fits every clue.
hb-last-must-fit = A last guess must fit every clue, as { $better } does.
hb-engine-plays = The engine would play { $better }.
hb-engine-prefers = The engine would play { $better }: { $why }.
hb-tells-something = { $better } tells more.
hb-tells-more = { $better } tells more: { $why }.
hb-sooner = { $better } is better: { $why }.
hb-surer = { $better } finds { $best } secrets in time, not { $own }: { $why }.
hb-why-smaller = it leaves at most { $best }, not { $own }
hb-why-more = it makes { $best } groups, not { $own }
hb-why-can-win = it can win at once
hb-why-later = its groups are easier to split next
hb-best = No guess does better.
hb-best-probe = Yet no guess does better.
hb-best-opening = All first guesses are alike.
hb-best-last = It fits every clue, which is all that counts now.
hb-quickest = It is quickest on average.
hb-surest = It finds the most secrets in time.
hb-limit-aside = (Limit not counted.)
hb-race-aside = (The other side is nearly there.)
hb-unproved = The engine cannot prove the best here.
hb-goal-fit = Find a guess that fits every clue.
hb-goal-smaller = Find a guess that leaves at most { $most } of the { $secrets } secrets, whatever its clue.
hb-goal-more = Find a guess that sorts the { $secrets } secrets into { $groups } groups, by its clue.
hb-goal-other = Find a stronger guess than { $guess }.

## Review

hb-whose-guess = { $owner } { $guess }
hb-whose-calls = { $owner } guesses
hb-review-counts = { $subject } left { $after } of { $before } secrets.
hb-review-found = { $subject } was { $before ->
    [1] the only secret left.
   *[other] the right one of the { $before } secrets that fit every clue.
}
hb-review-won = { $subject } was the secret.
hb-review-last = { $subject } was the last guess, with { $before } { $before ->
    [1] secret
   *[other] secrets
} left.
hb-review-nothing = { $subject } told nothing: its clue was known already.
hb-review-unjudged = { $subject } is not judged.
hb-review-contradiction = The clues up to here contradict each other.
hb-review-too-long = Only the first { $most } guesses are judged.
hb-review-spent = The guesses before it took all the counting that a review may do.
hb-review-race = { $subject } had to win, since the other side was about to. { $before } { $before ->
    [1] secret was
   *[other] secrets were
} left.

## Training

topic-hit-and-blow-fit = Fit the clues
topic-hit-and-blow-secret = The secret
lesson-hit-and-blow-fit = Pretend that your code is the secret: each row must get the clue that it has. Here row 1 rules out 1, 2 and 3. So row 2's blows are 4 and 5: keep both, but move them.
lesson-hit-and-blow-secret = Find the digits, then their places. Row 1 rules out 1, 2 and 3. So the hits of row 3 are 4 and 6, and the blows of row 2 are 4 and 5. One place is left for the 5.
hb-task = Type a code that fits every clue: { $length ->
    [1] one digit from { $first } to { $last }.
   *[other] { $length } digits from { $first } to { $last }, { $repeats ->
        [0] all different.
       *[other] which may repeat.
    }
}
hb-fits = fits them all
hb-answer-only = Only { $answer } fits every clue.
hb-answer-one-of = { $answer } is one of the { $count } codes that fit every clue.
hb-answer-wrong = If { $guess } were the secret, { $row } would have got { $would_get }, not { $clue }.
hb-check = If { $answer } is the secret, { $row } gets { $clue }, as it should.
hb-check-hits = { $count ->
    [1] The hit is
   *[other] The hits are
} { $digits }.
hb-check-blows = { $count ->
    [1] The blow is
   *[other] The blows are
} { $digits }.
hb-gauge-tries = Tries to win
hb-gauge-time = Time to win
hb-gauge-mistakes = Mistakes
hb-puzzle-preset = there is no preset "{ $name }"
hb-puzzle-rules = its rules are missing or out of range
hb-puzzle-solved = one of its guesses is the secret
hb-puzzle-answers = its answers are not the codes that fit its clues

## Commands

hb-longest = without repeats, { $symbols } symbols fill no more places
hb-bad-code = cannot use "{ $code }". { $cause }
hb-bad-turn = "{ $text }" is not a clue; write GUESS=HITS,BLOWS, such as 0123=1,2 or 0123=1A2B or 0123=1B2W or 0123=1 hit 2 blows
hb-secret-in-reverse = in reverse the secret stays in your head; leave out --secret
hb-secret-for-two = two people type their own secrets; leave out --secret
hb-two-people-need-a-duel = two people need a duel; use --mode duel or --mode numeron
hb-no-items = Numer0n's items need ten symbols, no repeats and a length of 3 to 5, but these rules have { $symbols } symbols, { $repeats ->
    [0] no repeats
   *[other] repeats
} and a length of { $length }
hb-bad-item = "{ $text }" does not say what { $item } told; { $form }
hb-form-double = give the digit that it showed as a target, such as target=7,2
hb-form-high-low = write high-low= and { $length } letters, each L or H
hb-form-target = write the digit and its place from 1 to { $length }, or 0 if it is absent, such as target=7,2
hb-form-slash = write the largest digit minus the smallest, such as slash=6
hb-form-shuffle = write the word shuffle alone
hb-form-change = write the place from 1 to { $length } and L or H, such as change=2,H
hb-contradiction = no secret fits: the clues for { $guesses } contradict each other; check them
hb-impossible-item = no secret gives { $item }; check it
hb-too-many-clues = there are too many clues; give at most { $most }
hb-no-guess-left = no guess is left: --max-guesses is { $limit }, and the clues given number { $clues }; raise the limit or leave it out
hb-too-many-codes = advice is not available: these rules have { $codes } codes, and the limit is { $most }
hb-race-must-fit = Only a guess that fits every clue could win, as { $better } does.
hb-item-hid-nothing = { $item } came too early to hide anything.
hb-item-double = { $count ->
    [1] Double showed a digit for nothing, with one secret left.
    [2] Double made sure of the win.
   *[other] Double bought a second guess at { $count } secrets.
}
about-hit-and-blow-friend = Each of you hides a number, which stays on your own machine, and races to find the other's.
hb-end-lied = The secret that { $name } showed does not fit what you were told, so you win.
hb-end-friend-found = { $name } found your secret on try { $tries }.
hb-end-you-found = You found the secret on try { $tries }.
hb-found-first = You have found it! One last guess can still draw.
hb-last-chance = { $who ->
    [named] { $name }, your secret is found.
   *[other] Your secret is found.
} This guess is your last chance to draw.

## The goal of Rush

hb-goal = { $repeats ->
    [0] Type { $length } different digits that fit every clue.
    *[other] Type { $length } digits, { $first } to { $last }, that fit every clue.
    }

## What is under the cursor

hb-under-place = Place { $place } of { $length }
hb-under-empty = empty
hb-under-typed = typed

## What a guess is for, and the ways to meet a clue

hb-ordinal = { $place }{ $place ->
    [1] st
    [2] nd
    [3] rd
    *[other] th
    }
hb-or = { $first } or { $next }
hb-or-place = { $first } or { $next }
hb-step-no-blows = { $row } has no blows, so a digit that is in stays in its place.
hb-step-since = Since { $known }, { $said }
hb-step-ways = { $row } gets { $clue } only as { $ways }.
hb-step-but = But { $known }.
hb-step-no-way = { $row } cannot get { $clue }.
hb-step-tried = { $row } gets { $clue } in { $count } ways, and it takes writing them all out.
hb-count-unmet = No choice meets these needs together.
hb-count-choices = Only { $choices } can do that.
hb-count-tried = It takes writing out the { $count } choices that do that.
hb-purpose = { $row } has { $count } right: { $changes }, to learn { $which ->
    [0] where they go.
    *[other] which.
    }
hb-purpose-keep = keep { $digits }
hb-purpose-move = move { $digits }
hb-purpose-new = Bring in { $digits }, to { $open ->
    [0] place
    *[other] test
    } { $count ->
    [1] it.
    *[other] them.
    }
hb-review-defend = The other side was down to { $count }: it was time for { $items }.
hb-place = { $place }{ $place ->
    [1] st
    [2] nd
    [3] rd
    *[other] th
    }
