## Arguments and settings

at-line = { $file }:{ $line }: { $problem }
in-file = { $file }: { $problem }
bad-value = { $key } cannot be "{ $value }"; use { $allowed }
allowed-number = a whole number from { $min } to { $max }
allowed-number-because = a whole number from { $min } to { $max } ({ $reason })
allowed-choice = one of { $names }
allowed-name = a name
allowed-key = a key that terminals send, such as "f", "F", "Space", "F5", "Ctrl-f" or "Alt-f" (not Ctrl-c or Ctrl-z)
allowed-style = a style such as "bold #ffffff on #000000" or "black on bright-cyan"
allowed-point = two numbers such as 3,4
option-needed = { $problem }, given with --{ $option }
option-before-command = --{ $option } is an option for playing here; put the options of { $command } after "{ $command }"
config-exists = { $file } already exists and was left as it is; move it away first
config-fine = { $file } is fine.
config-has-warnings = { $file } can be used, but see the { $count ->
    [1] warning
   *[other] warnings
} above.
config-absent = There is no { $file }, so the defaults apply. "puzzlebox config edit" writes one and opens it.
editor-none = VISUAL or EDITOR names no editor; set it to yours, or open { $file } yourself
editor-missing = cannot start the editor { $editor }: { $cause }; set VISUAL or EDITOR to yours, or open { $file } yourself
editor-failed = the editor { $editor } failed ({ $status }); set VISUAL or EDITOR to one that works, or open { $file } yourself. "puzzlebox config check" checks whatever it saved
config-missing = there is no config file { $file }; check the path given to --config
config-not-a-table = { $table } must be a table; write [{ $table }] on a line of its own
config-misplaced = { $key } is ignored here; put it under { $tables }
config-twice = { $first } and { $second } are the same setting; keep one of them
config-unknown = unknown key { $key } is ignored
config-unknown-near = unknown key { $key } is ignored; did you mean { $nearest }?
config-unquoted = a word needs straight quotes; write { $key } = "{ $word }"
config-lookalike = this line has a full-width or no-break character ({ $code }); retype it in plain ASCII: { $text }
config-syntax = this is not valid TOML ({ $detail }): { $text }
key-clash = { $key } is bound to both { $action } and { $other }; give one of them another key
key-displaced = { $key } now means { $action }, which leaves { $other } without a key
theme-unknown-role = a theme has no role { $key }; "puzzlebox config theme dark" lists them
settings-not-saved = Settings not saved: { $cause }

## Files

file-written = Wrote { $file }
file-empty = it is empty
file-unreadable = cannot read { $file }: { $cause }
file-unwritable = cannot write { $file }: { $cause }
file-read-only = { $file } is read-only
file-too-large = { $file } is larger than the limit of { $mib } MiB
file-left-alone = { $file } was skipped and left as it is: { $cause }
file-kept-aside = { $file }: { $cause }. A copy is kept as { $copy }
not-saved = Game not saved: { $cause }
attempt-not-saved = Your attempt is not saved: { $cause }
attempts-damaged = { $file } has an attempt at a puzzle that is damaged or still being copied ({ $detail }). The file was left as it is, and all other attempts count
findings-damaged = { $file } has a list of mistakes found in a game that is damaged or still being copied ({ $detail }). The file was left as it is and may be deleted, since the game can be searched again
left-attempts-unsaved = Your latest attempts at puzzles were not saved: { $cause }
left-unsaved = { $game } ({ $id }) is still not saved, so its latest moves are lost: { $cause }. Check that the data folder can be written to and has room
left-unfiled = { $game } ({ $id }) is not saved in the history yet: { $cause }. Its moves are kept, and it is added once the data folder can be written to
journal-cut = its end is damaged or still being copied, so the game goes on from the last whole move
history-mended = it was damaged, and is rebuilt from the games' own records

## Records

no-such-game = there is no game record or file "{ $name }"; "puzzlebox history" lists the ids
game-taken = That game is open in another window, has been finished, or can no longer be read.
game-damaged = That game is damaged and cannot be continued.
game-over = the game is already over
not-a-move = it is not a move that can be made here
record-newer = it is from a newer puzzlebox; upgrade to open it
record-damaged = it is damaged, or is not the record of a game ({ $detail })
record-unknown-game = this version has no game called "{ $game }"
record-illegal = move { $number } ({ $text }) breaks the rules: { $cause }
record-setup = its board does not match its rules
record-times = its times are out of order
record-result = its result does not follow from its moves

## Terminal

needs-terminal = playing needs a terminal; run it without a pipe or redirection
old-console = this console cannot show the game; use Windows Terminal, or turn off "Use legacy console"
terminal-failed = the terminal stopped working: { $cause }
internal-error = stopped by a fault of its own; your moves are saved, unless a warning says otherwise. Please report this: { $detail }
config-now-utf8 = The config file is now saved as UTF-8. The original is kept as { $copy }.
puzzle-damaged = This puzzle is damaged: { $detail }

## Players

player-unknown = there is no player called { $name }; the players are { $known }
player-taken = there is already a player called { $name }; choose another name
player-name-empty = "{ $text }" has nothing that can be shown as a name
player-has-unsaved = A game could not be saved yet, so the player cannot change until it is.
player-renamed = { $old } is now called { $new }.
player-games = { $count } { $count ->
    [1] game
   *[other] games
}
player-name-long = "{ $text }" is too long for a name, which may take up to { $columns } columns
player-merge-self = { $name } cannot be merged into the same player; name two different ones
player-last = { $name } is the only player, and so cannot be removed
player-merged = All the games of { $from } now belong to { $into }.
player-removed = { $name } is removed. "puzzlebox restore" with that name brings them back.
games-removed = { $count ->
    [1] The game is
   *[other] { $count } games are
} removed. "puzzlebox restore ID" brings one back.
restored = { $name } is back.
no-such-id = no game has the id "{ $name }"; "puzzlebox history" lists the ids
not-removed = no game or player called "{ $name }" has been removed; "puzzlebox restore" lists those that have
file-checksum = it does not match its checksum
file-needs-another = it needs { $file }, which is missing or still being copied
