game-hit-and-blow = Hit & Blow
about-hit-and-blow = Crack a secret code from hits and blows: alone, in a duel, or in reverse.
moves-hit-and-blow = { $count } { $count ->
    [1] try
   *[other] tries
}
rules-hit-and-blow =
    Find the secret. Each guess gets a hit for a right digit in the right place, and a blow for a right digit in another place. Against 3689, the guess 3964 has one hit and two blows.

    Type a guess, or dial it with the arrows. Crossing digits out on the strip is no help, only your notes.

    Duel: you and the computer guess in turn, and the first to find the other's secret wins.

    Reverse: you keep the secret and give the clues.

    Hints, analysis and undo make a game unranked.

level-three = Three digits
level-classic = Classic
level-mastermind = Mastermind
level-duel = Duel
level-reverse = Reverse
hb-variant = { $length } { $length ->
    [1] digit
   *[other] digits
} of { $symbols }
hb-variant-repeats = { $rules } with repeats
hb-variant-limit = { $rules } limit { $limit }
hb-variant-duel = { $rules } duel { $opponent }
hb-variant-reverse = { $rules } reverse
choice-solo = Solo
choice-duel = Duel
choice-reverse = Reverse
field-length = Length
field-symbols = Symbols
field-repeats = Repeats
field-max_guesses = Guess limit
field-mode = Mode
explain-hit_and_blow-length = From { $min } to { $max } digits. Without repeats, no more than there are symbols.
explain-hit_and_blow-symbols = From { $min } to { $max }. Ten means the digits 0 to 9; fewer count from 1.
explain-hit_and_blow-repeats = Whether a digit may stand more than once, as in Mastermind.
explain-hit_and_blow-max_guesses = From { $min } to { $max }, where 0 means no limit.
explain-hit_and_blow-mode = Solo: you guess. Duel: you and the computer guess in turn. Reverse: the computer guesses.
explain-hit_and_blow-opponent = In a duel. Easy forgets old clues, medium heeds them all, and perfect plans ahead.
key-submit = submit
key-dial = dial
key-cross = cross out
key-correct = correct a clue
fact-tries = Tries
fact-secret = Secret
fact-secrets = Secrets
unranked-reverse = reverse game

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
hb-the-secret = the secret
hb-your-secret = your secret
hb-was-better = was the best
hb-found = Cracked!
hb-out-of-tries = Out of tries
hb-share = { $tries } { $tries ->
    [1] try
   *[other] tries
}: { $clues }
hb-prompt-guess = Type or dial { $length ->
    [1] a digit, and submit it.
   *[other] { $length } { $repeats ->
        [0] different digits
       *[other] digits, the same or different
    }, and submit them.
}
hb-prompt-key = A hit is a right digit in the right place. A blow is one in another place.
hb-prompt-secret = First enter your own secret, for the computer to find. { $key } picks one for you.
hb-prompt-think = Think of a secret, and keep it to yourself. How many hits and blows does { $guess } get?
hb-prompt-clue = How many hits and blows does { $guess } get?
hb-prompt-strip = Type or choose the digits to cross out. { $key } goes back to your guess.
hb-prompt-choose = Choose the clue to correct, and type the right one. { $key } goes back.
hb-prompt-conflict = No secret fits: clues { $others } and { $last } contradict each other. Move up or down to the wrong one, and type what it should be.
hb-length = It takes { $length } { $length ->
    [1] digit
   *[other] digits
}, and this has { $found }.
hb-symbol = There is no { $digit } in this game: the digits go from { $first } to { $last }.
hb-repeated = The { $digit } is repeated, but the digits must all be different.
hb-not-a-digit = "{ $symbol }" is not a digit.
hb-not-digits = It must be { $length } digits and nothing else.
hb-row-full = The row is full. Submit it, or delete a digit.
hb-clue-incomplete = Give both numbers: the hits, and then the blows.
hb-clue-too-high = There cannot be more than { $length }.
hb-impossible-clue = That clue is impossible: no secret gives { $clue } for { $guess }.

## Coach

hb-no-advice = Advice is not available for rules with more than 4 million codes.
hb-by-place = Digits by place
hb-hint-secret = Only one secret fits all the clues: { $guess }.
hb-hint = { $remaining } secrets remain. { $guess } could be the one, and { $optimal ->
    [0] splits them well
   *[other] is an optimal guess
}.
hb-hint-probe = { $remaining } secrets remain. { $guess } cannot be the one, but its clue tells them apart so well that it { $optimal ->
    [0] is worth a try
   *[other] is an optimal guess
}.
hb-contradicts = This cannot be the secret: it goes against guess { $number }, { $guess } with { $clue }.

## Review

hb-review-counts = From { $before } secrets down to { $after }.
hb-review-found = { $before ->
    [1] The only secret left.
   *[other] You hit the right one of { $before } secrets.
}
hb-review-best = { $counts } No guess expects to finish sooner.
hb-review-lost = { $counts } On average this takes { $lost } guesses more than { $better }.
hb-review-unknown = { $counts } There were too many to prove which guess was best.
hb-review-nothing = This told you nothing: the secrets left stayed at { $before }. { $better } was better.
hb-review-contradiction = The clues up to here contradict each other.
hb-review-too-long = Only the first { $most } guesses are judged.
hb-review-spent = Not judged: the guesses before this one took all the counting that a review may do.
hb-takeaway-found = You found { $secret } on try { $tries }. The engine finds it on try { $engine }.
hb-takeaway-missed = The secret was { $secret }. The engine finds it on try { $engine }.
hb-takeaway-reverse = The computer found your { $secret } on try { $tries }.

## Commands

hb-longest = without repeats, { $symbols } symbols fill no more places
hb-bad-code = cannot use "{ $code }". { $cause }
hb-bad-turn = "{ $text }" is not a clue; write GUESS=HITS,BLOWS, such as 0123=1,2 or 0123=1A2B or 0123=1 hit 2 blows
hb-secret-in-reverse = in reverse the secret stays in your head; leave out --secret
hb-contradiction = no secret fits: the clues for { $guesses } contradict each other; check them
hb-too-many-clues = there are too many clues; give at most { $most }
hb-too-many-codes = advice is not available: these rules have { $codes } codes, and the limit is { $most }
