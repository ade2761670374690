## Advice on the config file

config-requoted = a word needs straight quotes; write { $line }
config-example = { $problem }; for example, write { $line }
config-either = { $first } or { $second }
config-repeated = { $name } is on line { $first } already, and may stand only once; make your change there
config-needs-line = with { $line }, { $key } needs a line of its own: { $problem }
config-preset-overridden = preset has no effect, since the lines beside it win ({ $keys }); remove them, or it
config-dormant = { $key } has no effect without { $line }
config-unknown-advice = { $key } is not a setting; { $advice }
bad-value-advice = { $key } cannot be "{ $value }"; { $advice }
advice-sides = give { $first } and { $second } separately
advice-share = for that share of { $cells } cells, write { $line }

## Settings

title-settings = Settings
settings-display = Display
settings-tabs = Left and right choose a page; down goes into it.
settings-play = Play
settings-play-note = Start a game with these settings.
settings-keys = Choose an action, and then press a key to add it or to take it away.
settings-key-press = Press the key now. Esc cancels.
settings-key-taken = { $key } is already the key for "{ $action }".
settings-key-last = An action needs at least one key. Add another first.
settings-key-unusable = That key cannot be used.
field-theme = Theme
field-language = Language
field-ascii = ASCII only
field-mouse = Mouse
field-animation = Animation
field-width = Width
field-height = Height
field-opponent = Opponent
explain-ui-theme = Your own themes go in the themes folder, beside config.toml.
explain-ui-language = Automatic follows the language of your system.
explain-ui-ascii = Turn this on if lines and discs look broken in your terminal.
explain-ui-mouse = Turn this off to select text with the mouse instead.
explain-ui-animation = Falling discs, spreading floods and small celebrations.
choice-true = On
choice-false = Off
choice-auto = Automatic
choice-en = English
choice-ja = Japanese
choice-dark = Dark
choice-light = Light
choice-high-contrast = High contrast
choice-colour-blind = Colour-blind
choice-mono = Mono
choice-easy = Easy
choice-medium = Medium
choice-human = Another person
choice-perfect = Perfect
opponent-easy = easy
opponent-medium = medium
opponent-human = two players
opponent-strongest = strongest
help-settings =
    Each change takes effect at once, and is written to config.toml with your comments kept. A game in progress keeps its own rules.

    A number can also be typed.

    "puzzlebox config path" tells where the file is.
action-up = Up
action-down = Down
action-left = Left
action-right = Right
action-jump_up = Jump up
action-jump_down = Jump down
action-jump_left = Jump left
action-jump_right = Jump right
action-select = Choose, open, drop
action-flag = Flag, notes
action-delete = Delete
action-undo = Undo
action-hint = Hint
action-analysis = Analysis
action-new_game = New game
action-pause = Pause
action-help = Help
action-back = Back
action-quit = Quit
action-review = Review
action-replay = Replay
action-next_mistake = Next mistake
action-play_on = Play on from here
action-customise = Customise
action-faster = Faster
action-slower = Slower
action-explain = Explain
action-walk = Next step of a reason
action-redo = Redo
action-explore = Explore in a review
action-train = Train, lesson
action-dismiss = Dismiss a mistake
action-next = Next cell, items, page
action-previous = Previous cell
action-stride_up = Five up
action-stride_down = Five down
action-stride_left = Five left
action-stride_right = Five right
action-restart = Restart at once
action-retry = Same board again
action-peek = Peek; rows, threats
action-redraw = Draw the screen again
choice-hit_and_blow-perfect = Strongest
field-bell = Bell
explain-ui-bell = It rings when a friend on another machine joins, or moves after a long wait.
