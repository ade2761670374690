# Everything that belongs to no one game.

verbatim = { $text }
last-game = 前のゲーム：{ $cause }
two-sentences = { $first }{ $second }
you = あなた
computer = コンピュータ
player-number = プレイヤー{ $number }
side-number = { $number ->
    [1] 先手
   *[other] 後手
}
thinking = 考えています...
computer-thinking = コンピュータが考えています...
your-turn = あなたの番です。
paused = 一時停止中
paused-note = 時計は止まっています。{ $key } で再開します。
nothing-to-undo = 戻せる手がありません。
no-undo-between-people = 一度見たヒントは忘れられないため、2人対戦では手を戻せません。
nothing-to-explain = カーソルの位置には、説明するものがありません。
confirm-new = このゲームをあきらめますか？ もう一度 { $key } で決定、ほかのキーで続行します。
too-small = 画面が小さすぎます。{ $needed } が必要です（現在 { $actual }）。
alert-and-more = { $first }（ほか{ $more }件）
moves-of-any-game = { $count }手
waiting-for-input = { $awaited }を待っています。入力するか貼り付けて、{ $key } で終えてください
no-game-yet = 終わったゲームがまだありません。1回遊ぶか、ファイルを指定してください
not-a-record = puzzlebox が保存したゲームでも、マインスイーパーのリプレイ（AVF・EVF・RMV・MVF・RAWVF）でもありません
not-a-replay = マインスイーパーのリプレイ（AVF・EVF・RMV・Clone 0.97 の MVF・RAWVF）ではありません
names-not-two = 「{ $text }」は二人の名前ではありません。--names 東,西 のようにコンマ一つで区切ってください
names-need-two-people = --names は二人で遊ぶときに使います。--opponent human を付けてください
variant-daily = 今日の問題：{ $variant }

## Menu

menu-new-player = プレイヤーを追加
about-new-player = プレイヤーを追加します。ゲームと上達の記録は別々で、ハイスコアは共通です。
title-menu = puzzlebox
tagline = 三つの定番ゲームの小さなアーケード
menu-figure-best = 最高 { $figure }
menu-figure-rating = レート { $figure }
menu-continue = つづきから
menu-mistakes = ミスの復習
menu-best = { $variant }  自己ベスト { $best }
menu-unfinished = { $variant }（中断中 { $number }/{ $count }）
menu-streak = { $streak }日連続
confirm-discard = このゲームを捨てますか？ もう一度 { $key } で決定します。履歴には「中止」として残ります。
level-custom = カスタム
level-human = ふたりで
level-study = 研究
about-study = 時計のない盤で、両方の手を動かせます。手を試し、戻し、コーチに聞いてみましょう。
about-continue = 盤面も時計も、中断したところから再開します。
daily-waiting = この問題には途中の挑戦があり、「つづきから」で再開できます。こちらは練習で、一手でも進めると途中の挑戦も練習になります。
about-train = 実力に合った問題がいくらでも。どの問題にも解説がつきます。
about-mistakes = 自分のゲームでのミスを、身につくまで解き直します。
about-progress = 上達の様子と、次に練習したい分野が分かります。
about-scores = あなたのメダルと、レベルごとの記録保持者。
about-history = 終わったゲームの再生や振り返り、ほかのソフトのゲームの取り込みができます。
about-settings = 配色、言語、盤の大きさ、対戦相手、キーを変えられます。
help-menu =
    上下でゲームを、左右でレベルを選び、Enter で始めます。最後の「カスタム」では好きな設定で遊べます。

    一手ごとに保存されるので、いつやめても「つづきから」で再開できます。

    どのゲームにもヒントと、勝敗の分かれ目を示す振り返りがあります。助けを借りたゲームは練習になり、ハイスコアに入りません。

    何人でも使えます。ゲームと上達の記録はプレイヤーごとで、ハイスコアは共通です。

## Names

name-new = 新しいプレイヤーの名前は？
name-new-note = ゲームと成績はプレイヤーごとに別々です。
name-own = あなたの名前は？
name-own-note = ハイスコアにこの名前が載ります。
pick-question = だれが対戦しますか？
pick-first = 先手
pick-second = 後手
help-pick =
    左右キーで先手と後手のプレイヤーを選び、Enter で始めます。

    ふたり対戦では勝ち数を数えますが、ハイスコアにはなりません。プレイヤーはメニューの「プレイヤー」で追加できます。

## Panel

fact-to-beat = 目標
practice = 練習
practice-game = 練習ゲーム
now-practice = { $reason }ため、ここからは練習ゲームです。
settings-changed = 設定は「{ $level }」に変わっています。{ $key } で始められます。
settings-not-reloaded = 設定は前のままです：{ $problem }
fact-time = 時間
fact-draws = 引き分け
fact-move = 手数
fact-speed = 速さ
fact-mistakes = ミス
fact-also-tried = ほかの手
unranked-given = 開始局面を指定した
unranked-retry = 再挑戦の
unranked-hint = ヒントを使った
unranked-analysis = 解析を使った
unranked-undo = 手を戻した
unranked-two-people = ふたりで対戦した

## Result

# Large letters are Latin in every language, and the same is said in plain words beside them.
banner-record = NEW RECORD!
banner-won = YOU WIN!
banner-winner = WINNER!
banner-draw = DRAW
banner-lost = GAME OVER
result-won = 勝ち！
result-lost = 負け
result-gave-up = ギブアップ
result-exclaim = { $words }！
result-score = { $headline } { $score }
result-tally = { $first } { $won } - { $second } { $lost }
result-practice = { $reason }ため練習
result-faster = 新記録！ { $own ->
    [1] 前の記録
   *[other] { $name }
}より{ $gain }速い
result-better = 新記録！ { $own ->
    [1] 自己ベスト
   *[other] { $name }
}の{ $score }を更新
result-wins-in-a-row = { $count }連勝中
button-next-level = { $level }に挑戦
button-add-name = 名前を付ける
outcome-won = 勝ち
outcome-lost = 負け
outcome-winner = { $name }の勝ち
outcome-draw = 引き分け
outcome-abandoned = 中止
result-rank = ハイスコア { $rank }位
result-streak = { $streak }日連続
button-undo = 戻す
button-pause = 一時停止
button-new = 新しいゲーム
button-play-on = 続きを打つ
button-retry = 同じ盤面
key-retry = 同じ盤面
button-next = 次へ
button-lesson = レッスン
button-again = もう一度
button-practise = ミスを練習
button-review = 振り返り
button-replay = リプレイ
help-result =
    ゲームは終了し、保存されました。Enter でもう一度遊べます。

    「振り返り」では一手ずつの良し悪しが分かります。「リプレイ」ではゲームを再生します。「ミスを練習」ではミスが問題になります。

    最後の手を戻すと、練習として続けられます。この結果はそのまま残ります。

## Replay and review

title-replay = リプレイ
title-review = 振り返り
title-study = 研究
study-to-move = { $name }の番
study-end = ここでゲームは終わりです。
study-invitation = どちらの手も自由に打てます。別の手を打つと変化になり、元の手順も残ります。
review-invitation = 気になる手を選んで { $key } を押すと、解説が出ます。
review-variation = 変化
review-left-out = 最善手は{ $count }手でした。すべての手は --json で見られます。
review-given = 初期配置
review-end = 終了
replay-no-pauses = 待ちなし
replay-playing = 再生中
review-thinking = 解析中...
review-no-verdict = -
review-no-mistakes = このゲームにミスはありません。
review-graph = 形勢
verdict-best = 最善
verdict-good = 良い手
verdict-forced = 運まかせ
verdict-mistake = 疑問手
verdict-blunder = 大悪手
verdict-unknown = 不明
help-replay =
    自動で再生します。1x は実際と同じ速さで、その次の速さは待ち時間を飛ばします。

    一時停止、前後へのコマ送り、速さの変更ができます。どの手からでも、練習として続きを遊べます。
help-review =
    振り返りは、勝負を決めた手から始まります。盤は光っている手を打つ前の局面で、その時点で分かっていたことだけで評価します。

    最善 (チェック): これより良い手はありません。
    良い手 (点): 損はわずかです。
    運まかせ (%): 安全な手がない場面の推測です。
    疑問手 (?): はっきり良い手がありました。
    大悪手 (??): 大きく損をしました。
    不明 (-): 読み切れません。
    秒数は、長く考えた手の印です。

    ヒント・解説・解析はどの局面でも使えます。「調べる」では矢印で盤を動かし、好きな手について聞けます。「ここから遊ぶ」は練習ゲームを始めます。
help-study =
    両方の手を自分で打ちます。時計も勝敗の記録もありません。盤面と変化手順は次回まで残ります。

    手順は戻すことも進めることもできます。別の手を打つと変化になります。元の手順も残っていて、同じ手をもう一度打つと戻れます。

    終了すると、盤上の手順が表示されます。

## High scores

banner-scores = HIGH SCORES
ranking-no-flags = 旗なし
scores-own-record = 1位はあなたです（{ $places }件がランクイン）。
scores-own-places = { $places ->
    [0] 1位は{ $name }です。ランクインを目指しましょう。
   *[other] 1位は{ $name }です。あなたは{ $places }件がランクインしています。
}
seconds = { $seconds }秒
day-today = 今日
day-yesterday = 昨日
day-of-month = { $month }{ $day }日
month-of-year = { $year }年{ $month }
weekday = { $number ->
    [1] 月曜日
    [2] 火曜日
    [3] 水曜日
    [4] 木曜日
    [5] 金曜日
    [6] 土曜日
   *[7] 日曜日
}
month = { $number }月
title-scores = ハイスコア
title-import = 取り込み
scores-none = ハイスコアはまだありません。助けを借りずに勝つと記録されます。
help-scores =
    レベルごとに、全プレイヤーのベスト10が並びます。ヒント・解析・「戻す」を使ったゲームは練習で、ここには入りません。

    マインスイーパーは時間の順、ほかのゲームは手数の順（同じなら時間の順）です。

    マインスイーパーには表示がもう二つあります。「旗なし」は旗を一本も立てずに勝ったゲーム、3BV/s は盤面に必要な最少クリック数を秒数で割った速さです。

    Enter で、選んだゲームを再生します。

## Keys in the footer and the help

key-add-name = 名前を付ける
key-do-it = 決定
key-done = 決定
key-next-level = 次のレベル
key-player = プレイヤー
key-view = 表示
key-watch-game = 再生
key-again = もう一度
key-analysis = 解析
key-back = 戻る
key-bind = 割り当て
key-by-ten = 10ずつ
key-change = 変更
key-choose = 選ぶ
key-customise = カスタム
key-delete = 削除
key-discard = 捨てる
key-dismiss = 外す
key-empty-board = 初期盤面
key-ends = 最初・最後
key-explain = 解説
key-explore = 調べる
key-faster = 速く
key-game = ゲーム
key-help = ヘルプ
key-hint = ヒント
key-jump = ジャンプ
key-lesson = レッスン
key-level = レベル
key-menu = メニュー
key-mistake = 次のミス
key-moves = 手順へ
key-new = 新規
key-new-puzzles = 新しい問題
key-next = 次へ
key-open = 開く
key-page = ページ
key-pause = 一時停止
key-play = 遊ぶ
key-play-on = ここから遊ぶ
key-practise = 練習
key-quit = 終了
key-redo = 進む
key-replay = リプレイ
key-restart = すぐ新規
key-review = 振り返り
key-scroll = スクロール
key-slower = 遅く
key-speed = 速さ
key-step = コマ送り
key-step-back = 戻す
key-topic = 分野
key-train = 練習
key-type = 入力
key-undo = 戻す
key-walk = 理由
key-watch = 再生
key-import = 取り込む
key-stop = 中止
key-progress = 上達を見る
banner-name-wins = { $name } WINS!
menu-own-games = 自分のゲーム
import-question = リプレイはどこにありますか？
import-note = フォルダかファイルを入力するか、貼り付けるか、この画面にドロップしてください。Arbiter、Meta、Viennasweeper、Clone のリプレイと RAWVF を読めます。元のファイルはそのままで、同じゲームが二重に入ることはありません。
import-no-such-path = そのファイルやフォルダはありません。
import-none-found = .avf、.evf、.rmv、.mvf、.rawvf のファイルがありません。zip に入っているときは、先に展開してください。
import-archive = zip などの圧縮ファイルです。展開してから、中のリプレイかフォルダを指定してください
import-searching = リプレイを探しています...
import-reading = 取り込み中 { $done }/{ $files }...
import-done = 完了しました
import-stopped = 中止しました。追加済みのゲームは残ります。
import-totals = 追加{ $added }件、取り込み済み{ $known }件、読めなかったもの{ $refused }件
key-my-mistakes = ミスの復習
key-pace = 時間
key-drill-costliest = 時間のかかる分野を練習
study-nothing-to-review = 振り返る手がまだありません。

## The list of players, and removing

title-players = プレイヤー
about-players = プレイヤーの交代や追加、ハイスコアに載せる名前の設定ができます。
verb-play = あそぶ
verb-rename = 名前を変える
verb-merge = まとめる
verb-remove = 削除
about-verb-play = { $name }としてメニューに戻ります。
about-verb-rename = { $name }の名前を変えます。ゲームやスコアはそのままです。
about-verb-merge = { $name }が別のプレイヤーと同じ人なら、ゲームをすべてそちらにまとめます。
about-verb-remove = { $name }とそのスコアを一覧から外します。データは消えません。
about-removed-player = { $name }をゲームごと元に戻します。
merge-into-whom = { $name }のゲームを引き継ぐプレイヤーを選んでください。
confirm-merge = { $from }のゲームをすべて{ $into }にまとめますか？ 元には戻せません。まとめるならもう一度 { $key } を、やめるなら他のキーを押してください。
confirm-remove-player = { $name }を削除しますか？ もう一度 { $key } を押してください。この一覧から元に戻せます。
confirm-remove-game = このゲームを削除しますか？ もう一度 { $key } を押してください。あとで戻せます。
game-removed = 削除しました。戻すには、そのプレイヤーの履歴で { $key } を押します。
removed = 削除済み
removed-player = (プレイヤー)
title-removed = 削除したゲーム
nothing-removed = 削除したものはありません。
key-remove = 削除
key-removed = 削除済み
key-restore = 元に戻す
key-history = 履歴
name-other = { $name }の新しい名前は？
name-other-note = ゲームやスコアはそのままです。
player-new = { $name }は新しいプレイヤーです。最初の一手で登録されます。
player-new-but-near = { $name }は新しいプレイヤーです。{ $near }のつもりなら、始める前に終了してください。
help-players =
    ゲーム、デイリー、上達の記録はプレイヤーごとに別々です。設定とハイスコアは共通です。

    上下でプレイヤーを、左右で操作を選びます。

    「まとめる」は、同じ人が2つの名前であそんでしまったときに使います。「削除」してもデータは消えません。一覧の最後に残り、いつでも元に戻せます。

## The menu of a friend, and of the modes

menu-modes = ほかの遊び方
menu-mode = { $game }: { $variant }
menu-keyboard = この1台で
about-keyboard = このキーボードを交代で使い、四目並べやヒット&ブローで対戦します。
banner-win = WIN!
key-figures = 詳しい数字
choice-terminal = 端末の色

## Sorting the history

key-sort = 並べ替え
key-sheet = 成績
history-sorted = { $figure }の順
history-no-figure = この記録のあるゲームはまだありません。
