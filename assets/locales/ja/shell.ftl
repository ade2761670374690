# Everything that belongs to no one game.

verbatim = { $text }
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
confirm-new = このゲームをあきらめますか？ もう一度 { $key } で新しいゲーム、ほかのキーで続行します。
too-small = 画面が小さすぎます。{ $needed } が必要です（現在 { $actual }）。
alert-and-more = { $first }（ほか{ $more }件）
moves-of-any-game = { $count }手
waiting-for-input = { $awaited }を待っています。入力するか貼り付けて、{ $key } で終えてください
no-game-yet = 終わったゲームがまだありません。1回遊ぶか、ファイルを指定してください
not-a-record = puzzlebox が保存したゲームではありません。他のソフトのリプレイは再生も振り返りもできませんが、RAWVF の盤面は "puzzlebox mines --board FILE" で遊べます
names-not-two = 「{ $text }」は二人の名前ではありません。--names 東,西 のようにコンマ一つで区切ってください
names-need-two-people = --names は二人で遊ぶときに使います。--opponent human を付けてください
variant-daily = { $variant } 今日の問題

## Menu

title-menu = puzzlebox
tagline = 三つの定番ゲームと、三つの厳密なエンジン
menu-play = あそぶ
menu-improve = 上達する
menu-figure-best = 最高 { $figure }
menu-figure-rating = レート { $figure }
menu-continue = つづきから
menu-daily = 今日の問題
menu-mistakes = ミスの復習
menu-best = { $variant }  自己ベスト { $best }
menu-unfinished = { $variant }（中断中 { $number }/{ $count }）
menu-streak = { $streak }日
confirm-discard = このゲームを捨てますか？ もう一度 { $key } で決定します。履歴には「中止」として残ります。
level-custom = カスタム
about-custom = 大きさやルールを自分で決められます。
level-human = ふたりで
level-study = 研究
about-study = 時計のない盤で、両方の手を動かせます。手を試し、戻し、コーチに聞いてみましょう。
about-continue = 盤面も時計も、中断したところから再開します。
about-daily = { $streak ->
    [0] 今日の問題は全員共通です。記録されるのは最初の挑戦だけです。
   *[other] 現在{ $streak }日連続です。今日の問題を解いて記録を伸ばしましょう。
}
about-daily-won = クリア済みです。現在{ $streak }日連続。また明日どうぞ。
about-daily-tried = 今日の挑戦は終わりました。再挑戦は記録されません。
daily-waiting = 今日の問題は「つづきから」に中断中の挑戦があります。こちらは記録対象外で、一手でも進めると中断中の挑戦も対象外になります。
about-train = 実力に合った問題がいくらでも。どの問題にも解説がつきます。
about-mistakes = 自分のゲームでのミスを、身につくまで解き直します。
about-progress = 上達の様子と、次に練習したいテーマが分かります。
about-scores = 種目ごとのベスト10と成績を見られます。
about-history = 終わったゲームを再生したり、振り返ったりできます。
about-settings = テーマ、言語、盤の大きさ、対戦相手、キーを変えられます。
help-menu =
    上下でゲームを、左右でレベルを選びます。最後の「カスタム」では好きな設定で遊べます。

    一手ごとに保存されるので、いつやめても「つづきから」で再開できます。

    どのゲームにもヒントと、勝敗の分かれ目を示す振り返りがあります。助けを借りたゲームはハイスコアに入りません。

## Panel

fact-time = 時間
fact-best = ベスト
fact-draws = 引き分け
fact-move = 手数
fact-speed = 速さ
fact-mistakes = ミス
fact-also-tried = ほかの手
unranked = 記録対象外
unranked-given = 問題を指定
unranked-retry = 再挑戦
unranked-hint = ヒントを使用
unranked-analysis = 解析を使用
unranked-undo = 手を戻した
unranked-two-people = ふたりで対戦

## Result

outcome-won = 勝ち
outcome-lost = 負け
outcome-winner = { $name }の勝ち
outcome-draw = 引き分け
outcome-abandoned = 中止
result-new-best = 新記録！
result-rank = 自己{ $rank }位
result-unranked =
    記録対象外
    { $reason }
result-streak = { $streak }日連続
button-undo = 戻す
button-pause = 一時停止
button-new = 新しいゲーム
button-play-on = 続きを打つ
button-retry = 同じ盤面
key-retry = 同じ盤面
result-against-usual = 最近の平均比
result-recent-wins = 直前の{ $games }回で{ $won }勝
button-next = 次へ
button-lesson = レッスン
button-again = もう一度
button-practise = ミスを練習
button-review = 振り返り
button-replay = リプレイ
share =
    puzzlebox { $game } { $date }: { $outcome } { $time }{ $helped ->
        [0] {""}
       *[other] （助けあり）
    }
    { $detail }{ $streak ->
        [0] {""}
       *[other] （{ $streak }日連続）
    }
help-result =
    ゲームは終了し、保存されました。

    「振り返り」ではエンジンが一手ずつ評価します。「リプレイ」ではゲームを再生します。

    最後の手を戻すと、記録対象外の新しいゲームとして続けられます。この結果はそのまま残ります。

## Replay and review

title-replay = リプレイ
title-review = 振り返り
title-study = 研究
study-to-move = { $name }の番
study-end = ここでゲームは終わりです。
study-invitation = どちらの手も自由に打てます。別の手を打つと変化になり、元の手順も残ります。
review-invitation = 気になる手を選んで { $key } を押すと、解説が出ます。
review-variation = 変化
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
verdict-blunder = 悪手
verdict-unknown = 不明
help-replay =
    自動で再生します。1x は実際と同じ速さで、その次の速さは待ち時間を飛ばします。

    一時停止、前後へのコマ送り、速さの変更ができます。どの手からでも、記録対象外の新しいゲームとして続きを遊べます。
help-review =
    振り返りは、勝負を決めた手から始まります。盤は光っている手を打つ前の局面で、その時点で分かっていたことだけで評価します。

    最善 (チェック): これより良い手はありません。
    良い手 (点): 損はわずかです。
    運まかせ (%): 安全な手がない場面の推測です。
    疑問手 (?): はっきり良い手がありました。
    悪手 (??): 大きく損をしました。
    不明 (-): エンジンの限界を超えています。
    秒数は、長く考えた手の印です。

    ヒント・解説・解析はどの局面でも使えます。「調べる」では矢印で盤を動かし、好きな手について聞けます。「ここから遊ぶ」は記録対象外のゲームを始めます。
help-study =
    両方の手を自分で打ちます。時計も勝敗の記録もありません。盤面と変化手順は次回まで残ります。

    手順は戻すことも進めることもできます。別の手を打つと変化になります。元の手順も残っていて、同じ手をもう一度打つと戻れます。

    終了すると、盤上の手順が表示されます。

## High scores

title-scores = ハイスコア
scores-best = ベスト10
scores-statistics = 成績
scores-none = ハイスコアはまだありません。助けを借りずに勝つと記録されます。
scores-recent = 最近の{ $count }ゲーム（最大 { $top }）
stat-played = プレイ数
stat-practice = 練習ゲーム
stat-won = 勝利数
stat-streak = 連勝中
stat-longest = 最多連勝
stat-average-time = 勝利の平均時間
stat-average-moves = 勝利の平均手数
letter-won = 勝
letter-lost = 負
letter-draw = 分
letter-abandoned = 中
help-scores =
    種目ごとにページがあります。成績に入るのは、ヒント・解析・「戻す」を使わなかったゲームだけで、ほかは練習です。助けを使うと連勝は止まります。

    マインスイーパーは時間の順、ほかのゲームは手数の順（同じなら時間の順）です。

    グラフの棒は最近のゲームです（勝ち・負け・引き分け・中止）。

## Keys in the footer and the help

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
key-topic = テーマ
key-train = 練習
key-type = 入力
key-undo = 戻す
key-variant = 種目
key-walk = 理由
key-watch = 再生
