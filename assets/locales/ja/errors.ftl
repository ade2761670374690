## Arguments and settings

at-line = { $file }:{ $line }: { $problem }
in-file = { $file }: { $problem }
bad-value = { $key } に「{ $value }」は使えません。{ $allowed }を指定してください
allowed-number = { $min } から { $max } までの整数
allowed-number-because = { $min } から { $max } までの整数（{ $reason }）
allowed-choice = { $names } のいずれか
allowed-name = 名前
allowed-key = "f"、"F"、"Space"、"F5"、"Ctrl-f"、"Alt-f" のような、端末から送れるキー（Ctrl-c と Ctrl-z 以外）
allowed-style = "bold #ffffff on #000000" や "black on bright-cyan" のような書式
allowed-point = 3,4 のような二つの数
option-needed = { $problem }（--{ $option } で指定できます）
option-before-command = この位置の --{ $option } は遊ぶときのオプションです。{ $command } のオプションは「{ $command }」の後に書いてください
config-exists = { $file } はすでにあるので、変更しませんでした。先に別の場所へ移してください
config-fine = { $file } に問題はありません。
config-has-warnings = { $file } は使えますが、上の警告（{ $count }件）を確認してください。
config-absent = { $file } がないので、既定の設定を使います。「puzzlebox config edit」で作成して開けます。
editor-none = VISUAL か EDITOR にエディタが指定されていません。指定するか、{ $file } を直接開いてください
editor-missing = エディタ { $editor } を起動できません: { $cause }。VISUAL か EDITOR にエディタを指定するか、{ $file } を直接開いてください
editor-failed = エディター { $editor } が失敗しました ({ $status })。VISUAL か EDITOR に使えるエディターを設定するか、{ $file } を直接開いてください。保存された内容は "puzzlebox config check" で確認できます
config-missing = 設定ファイル { $file } がありません。--config のパスを確認してください
config-not-a-table = { $table } はテーブルです。[{ $table }] と一行に書いてください
config-misplaced = { $key } はここでは無視されます。{ $tables } の下に書いてください
config-twice = { $first } と { $second } は同じ設定です。どちらか一方だけにしてください
config-unknown = 不明なキー { $key } は無視されます
config-unknown-near = 不明なキー { $key } は無視されます。{ $nearest } の誤りではありませんか？
config-unquoted = 単語は半角の引用符で囲み、{ $key } = "{ $word }" と書いてください
config-lookalike = この行に全角などの特殊な文字（{ $code }）があります。半角で入力し直してください: { $text }
config-syntax = TOML として読めません（{ $detail }）: { $text }
key-clash = { $key } が { $action } と { $other } の両方に割り当てられています。どちらかを別のキーにしてください
key-displaced = { $key } を { $action } に割り当てたため、{ $other } のキーがなくなりました
theme-unknown-role = 配色に { $key } という項目はありません。「puzzlebox config theme dark」で一覧できます
settings-not-saved = 設定を保存できませんでした: { $cause }

## Files

file-written = { $file } に書き込みました
file-empty = 中身が空です
file-unreadable = { $file } を読めません: { $cause }
file-unwritable = { $file } に書き込めません: { $cause }
file-read-only = { $file } は読み取り専用です
file-too-large = { $file } は上限の { $mib } MiB を超えています
file-left-alone = { $file } は読み込まず、そのままにしました: { $cause }
file-kept-aside = { $file }: { $cause }。コピーを { $copy } に残しました
not-saved = ゲームを保存できませんでした: { $cause }
attempt-not-saved = 解答を保存できませんでした: { $cause }
attempts-damaged = { $file } にある問題の解答が、壊れているかコピーの途中です（{ $detail }）。ファイルはそのままにし、ほかの解答はすべて読み込みました
findings-damaged = { $file } にあるゲームのミスの一覧が、壊れているかコピーの途中です（{ $detail }）。ファイルはそのままにしました。ミスは探し直せるので、削除してもかまいません
left-attempts-unsaved = 最近の問題の解答を保存できませんでした: { $cause }
left-unsaved = { $game }（{ $id }）を最後まで保存できず、最新の手は失われました: { $cause }。データフォルダに書き込めるか、空きがあるかを確認してください
left-unfiled = { $game }（{ $id }）はまだ履歴に保存されていません: { $cause }。手順は残っており、データフォルダに書き込めるようになれば追加されます
journal-cut = 末尾が壊れているかコピーの途中のため、読み取れた最後の手から再開します
history-mended = 壊れていたため、各ゲームの記録から作り直します

## Records

no-such-game = 「{ $name }」というファイルも保存された記録もありません。ID は「puzzlebox history」で確認できます
game-taken = そのゲームは別のウィンドウで開かれているか、すでに終わっているか、読み込めなくなっています。
game-damaged = そのゲームは壊れているため、再開できません。
game-over = ゲームはすでに終わっています
not-a-move = この場面では指せない手です
record-newer = 新しい版の puzzlebox で作られています。開くには更新してください
record-damaged = 壊れているか、ゲームの記録ではありません（{ $detail }）
record-unknown-game = この版に「{ $game }」というゲームはありません
record-illegal = { $number }手目（{ $text }）がルールに反しています: { $cause }
record-setup = 盤面がルールと一致しません
record-times = 時刻の順序が正しくありません
record-result = 結果が手順と一致しません

## Terminal

needs-terminal = 遊ぶには端末（terminal）が必要です。パイプやリダイレクトなしで実行してください
old-console = このコンソールではゲームを表示できません。Windows Terminal を使うか、「従来のコンソールを使う」をオフにしてください
terminal-failed = 端末が使えなくなりました: { $cause }
internal-error = 内部エラーで停止しました。ほかに警告がなければ、手順は保存されています。次の内容を報告してください: { $detail }
config-now-utf8 = 設定ファイルをUTF-8で保存しました。元のファイルは{ $copy }に残してあります。
puzzle-damaged = この問題は壊れています: { $detail }

## Players

player-unknown = { $name } というプレイヤーはいません。登録されているのは { $known } です
player-taken = { $name } というプレイヤーはすでにいます。別の名前にしてください
player-name-empty = 「{ $text }」には、名前として表示できる文字がありません
player-has-unsaved = まだ保存できていないゲームがあるため、プレイヤーを切り替えられません。
player-renamed = { $old } の名前を { $new } に変えました。
player-games = { $count }ゲーム
player-name-long = 「{ $text }」は名前には長すぎます。半角{ $columns }文字までです
player-merge-self = { $name }を同じプレイヤーにまとめることはできません。別々の2人を指定してください
player-last = { $name }はただ一人のプレイヤーなので削除できません
player-merged = { $from }のゲームをすべて{ $into }にまとめました。
player-removed = { $name }を削除しました。「puzzlebox restore 名前」で元に戻せます。
games-removed = { $count }ゲームを削除しました。「puzzlebox restore ID」で元に戻せます。
restored = { $name } を元に戻しました。
no-such-id = ID「{ $name }」のゲームはありません。「puzzlebox history」で ID を確認できます
not-removed = 「{ $name }」という削除済みのゲームやプレイヤーはありません。「puzzlebox restore」で一覧を確認できます
file-checksum = チェックサムが一致しません
file-needs-another = 必要な { $file } がないか、まだコピー中です
