## Advice on the config file

config-requoted = 単語は半角の引用符で囲み、{ $line } と書いてください
config-example = { $problem }（例: { $line }）
config-either = { $first } か { $second }
config-repeated = { $name } は{ $first }行目にもあります。書けるのは一度だけなので、そちらを変更してください
config-needs-line = { $line } にするなら { $key } の行も必要です。{ $problem }
config-preset-overridden = 同じテーブルの { $keys } が優先されるため、preset は効きません。どちらかを消してください
config-dormant = { $key } は { $line } のときだけ有効です
config-unknown-advice = { $key } という設定はありません。{ $advice }
bad-value-advice = { $key } に「{ $value }」は使えません。{ $advice }
advice-sides = { $first } と { $second } に分けて指定してください
advice-share = { $cells }マスでその割合にするには { $line } と書いてください

## Settings

title-settings = 設定
settings-display = 表示
settings-tabs = 左右でページを選び、下で項目に入ります。
settings-play = 遊ぶ
settings-play-note = この設定でゲームを始めます。
settings-keys = 操作を選んでからキーを押すと、そのキーを追加または解除します。
settings-key-press = キーを押してください。Esc で取り消します。
settings-key-taken = { $key } はすでに「{ $action }」に使われています。
settings-key-last = キーは一つ以上必要です。先に別のキーを追加してください。
settings-key-unusable = そのキーは使えません。
field-theme = 配色
field-language = 言語
field-ascii = ASCII のみ
field-mouse = マウス
field-animation = アニメーション
field-width = 幅
field-height = 高さ
field-opponent = 対戦相手
explain-ui-theme = 自作の配色は、config.toml と同じ場所の themes フォルダに置きます。
explain-ui-language = 「自動」ではシステムの言語に合わせます。
explain-ui-ascii = 罫線や駒の表示が崩れるときはオンにしてください。
explain-ui-mouse = オフにすると、マウスで文字を選択できます。
explain-ui-animation = 駒が落ちる、マスが広がるなどの演出です。
choice-true = オン
choice-false = オフ
choice-auto = 自動
choice-en = English
choice-ja = 日本語
choice-dark = ダーク
choice-light = ライト
choice-high-contrast = 高コントラスト
choice-colour-blind = 色覚サポート
choice-mono = モノクロ
choice-easy = やさしい
choice-medium = ふつう
choice-human = ふたりで対戦
choice-perfect = 完璧
opponent-easy = やさしい
opponent-medium = ふつう
opponent-human = ふたりで対戦
opponent-strongest = 最強
help-settings =
    変更はすぐに反映され、コメントを残したまま config.toml に書き込まれます。進行中のゲームのルールは変わりません。

    数値は直接入力することもできます。

    ファイルの場所は「puzzlebox config path」で確認できます。
action-up = 上
action-down = 下
action-left = 左
action-right = 右
action-jump_up = 上へジャンプ
action-jump_down = 下へジャンプ
action-jump_left = 左へジャンプ
action-jump_right = 右へジャンプ
action-select = 決定・開く・落とす
action-flag = 旗・消し込み
action-delete = 削除
action-undo = 手を戻す
action-hint = ヒント
action-analysis = 解析
action-new_game = 新しいゲーム
action-pause = 一時停止
action-help = ヘルプ
action-back = 戻る
action-quit = 終了
action-review = 振り返り
action-replay = リプレイ
action-next_mistake = 次のミス
action-play_on = ここから遊ぶ
action-customise = カスタム
action-faster = 速く
action-slower = 遅く
action-explain = 解説
action-walk = 解説の次の段階
action-redo = 手を進める
action-explore = 振り返りで盤を調べる
action-train = トレーニング・レッスン
action-dismiss = ミスを復習から外す
action-next = 次のマス・アイテム
action-previous = 前のマス
action-stride_up = 5マス上へ
action-stride_down = 5マス下へ
action-stride_left = 5マス左へ
action-stride_right = 5マス右へ
action-restart = すぐにやり直す
action-retry = 同じ盤面でもう一度
action-peek = 答えを見る・段の表示
action-redraw = 画面を描き直す
choice-hit_and_blow-perfect = 最強
field-bell = ベル
explain-ui-bell = 通信対戦で、友だちが来たときや、長く待ったあとに指したときに鳴ります。
