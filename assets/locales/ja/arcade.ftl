# Reasons to come back: the dailies.

daily-hidden = これは { $date } のデイリーで、あなたはまだ挑戦できます。先に自分の挑戦を終えてください。
confirm-help = 助けを使うとこのデイリーは練習になります。記録に残る挑戦は1回だけです。使うならもう一度 { $key } を、続けるなら他のキーを押してください。

## Today

title-today = 今日の問題
title-earlier-day = 過去の問題
banner-today = TODAY
about-today = 毎日3問、みんな同じ問題です。記録に残るのは最初の1回だけ。
about-today-done = 今日の問題はすべて終わりました。0時に新しい3問が出ます。
menu-done = { $count }問中{ $done }問
menu-stale-daily = { $date } の問題
daily-open = 未挑戦
daily-playing = 挑戦中
daily-won = クリア
daily-lost = 失敗
daily-practice = 練習
daily-late = 後日プレイ
today-play = プレイ
today-play-late = 練習する
today-no-wins = クリアした人はまだいません
today-no-streak = クリアで連続記録開始
today-streak-ended = { $days }日連続で終了
today-streak-ends = { $days }日連続は今日まで
today-best-streak = 最高 { $days }日連続
today-line = { $game } { $date }: { $state }。{ $streak }日連続（最高 { $best }日）
button-next-daily = 次は{ $game }
unranked-late = 過去の日の問題の
day-with-weekday = { $day } { $weekday }
weekday-short = { $number ->
    [1] 月
    [2] 火
    [3] 水
    [4] 木
    [5] 金
    [6] 土
    *[7] 日
    }
key-puzzle = 問題
key-day = 日付
key-week = 1週間
key-watch-best = 1位を見る
date-to-come = { $date } はまだ来ていません。今日（{ $today }）かそれより前の日を指定してください
date-unreadable = 「{ $text }」は日付として読めません。{ $today } のように年、月、日の順で書いてください
help-today =
    どのゲームにも毎日1問、全員に同じ問題が出ます。最初の挑戦が、その日のほかのプレイヤーと比べられます。ヒント・解析・「戻す」を使うと練習になります。

    毎日続けてクリアすると連続記録になります。クリアのないまま1日が過ぎると途切れます。

    カレンダーの3つの印は、3つのゲームの結果です。過去の日の問題も、練習として遊べます。

## Medals

medal-bronze = 銅メダル
medal-silver = 銀メダル
medal-gold = 金メダル
medal-all-earned = このレベルは金メダルを獲得済みです。
banner-bronze = BRONZE MEDAL!
banner-silver = SILVER MEDAL!
banner-gold = GOLD MEDAL!
banner-record-taken = RECORD TAKEN!
banner-best-today = BEST TODAY!
result-medal = { $stars } { $medal }獲得！
result-first-win = このレベルの初勝利です
result-first-today = この問題の一番乗りです
result-best-today = { $name }を抜いて、この日の1位です
limit-minutes = { $minutes }分
limit-tries = { $tries }回
aim-win = { $wins ->
    [1] 1勝する
    *[other] { $wins }連勝する
    }
aim-win-within = { $wins ->
    [1] { $limit }以内で勝つ
    *[other] { $limit }以内で{ $wins }連勝する
    }
aim-solve = 1回で{ $solved }問解く
aim-sentence = { $task }と{ $medal }{ $so_far ->
    [0] 。
    *[other] （現在{ $so_far }勝）。
    }
aim-wins = { $row }勝
aim-a-win = 1勝
fact-in-a-row = 連続
menu-with-aim = { $detail }　{ $aim }
level-of-game = { $game }（{ $level }）
record-taken = { $level }の記録を{ $name }に抜かれました（{ $day }、{ $score }）。
medals-yours = メダル
medals-next = 次のメダル
medals-record = 記録
key-best-ten = ベスト10
help-medals =
    どのレベルにも銅・銀・金のメダルがあり、星1つ・2つ・3つで表します。決められた時間や回数のうちに勝つ、または連勝すると獲得できます。

    負ける、あきらめる、制限を超える、ヒントなどを使うと連勝は途切れます。獲得したメダルはなくなりません。

    レベルを選ぶとベスト10が見られ、再生もできます。

## Rush

title-rush = ラッシュ
about-rush = 制限時間3分、ミスは3回まで。やさしい問題から、どこまで解けるでしょう。
rush-mixed = 3つとも
rush-any = 全種類
rush-solved = { $solved }問正解
rush-missed = ミス{ $missed }
rush-score = { $solved }問正解、ミス{ $missed }回
rush-miss = ミス{ $number }
rush-bonus = 5連続 +{ $seconds }秒
rush-clock-waits = 最初に答えたときから時計が動きます。
rush-practice = 練習
rush-is-practice = シードや分野を指定したので練習です。
rush-no-scores = 記録はまだありません。メニューの「ラッシュ」から挑戦できます。
runs-empty = ラッシュの記録はまだありません。「puzzlebox rush」で始められます。
fact-lives = ライフ
fact-your-best = 自己ベスト
banner-rush = RUSH
banner-time-up = TIME IS UP
banner-run-over = RUN OVER
button-next-miss = 次のミス
key-miss = ミス
key-go-on = 次へ
key-end-run = 終える
run-not-saved = ラッシュの記録を保存できませんでした: { $cause }
runs-damaged = { $file } にあるラッシュの記録が、壊れているかコピーの途中です（{ $detail }）。ファイルはそのままにし、ほかの記録はすべて読み込みました
confirm-remove-run = この記録を削除しますか？ もう一度 { $key } で削除、ほかのキーで取り消します。
run-removed = 削除しました。{ $key } で元に戻せます。
help-rush =
    3分間でできるだけ多くの問題を解きます。どれも一手で答える問題で、だんだん難しくなります。時計は最初に答えたときから動きます。

    5問続けて正解すると5秒増えます。まちがえると3つのライフが1つ減り、正解を見ているあいだ時計は止まります。

    ヒント・「戻す」・一時停止はなく、このページを開いていても時計は進みます。途中でやめても、そこまでの記録が残ります。

## Sharing, and challenges

button-share = シェア
key-share = シェア
key-copy-again = もう一度コピー
share-copied = クリップボードに送りました。チャットに貼り付けてください。
share-note = 貼り付けられない端末では、Shift を押しながら選択するか、「puzzlebox share」を実行してください。
help-share =
    ゲームの結果を伝える文です。今日の問題の答えは含まれません。

    マインスイーパーとヒット&ブローでは、最後の行が挑戦状です。友だちがその行を実行するか、文全体を「参加する」に貼り付けると、同じ盤面や答えであなたと競えます。
share-game = puzzlebox { $game }: { $variant }
share-daily = puzzlebox { $game }: { $date } の問題
share-day = puzzlebox { $date }: { $count }問中{ $won }問クリア
share-won = { $score }で勝ち
share-lost = { $score }で負け
share-drawn = { $score }で引き分け
share-decided = { $score }で決着
share-given-up = { $score }で中断
share-helped = 手助けあり
share-medal = { $stars } { $medal }
share-answer = { $won ->
    [1] あなたは{ $score }。
    *[other] あなたはクリアならず。
    }{ $verdict }
share-tie-break = 同じ{ $score }で{ $theirs }、わたしは{ $own }
share-i-win = わたしの勝ち！
share-you-win = あなたの勝ち！
share-tied = 引き分け。
share-unfinished = シェアできるのは終わったゲームだけです
challenge = 挑戦状
challenge-helped = 相手は手助けあり
challenge-goal = { $won ->
    [1] { $name }の記録は{ $score }。超えられますか？
    *[other] { $name }はクリアできませんでした。あなたは？
    }
challenge-won-by = { $margin }差で{ $name }に勝ちました！
challenge-won = { $name }に勝ちました！
challenge-lost-by = { $margin }差で{ $name }の勝ちです。
challenge-lost = { $name }の勝ちです。
challenge-tied = { $name }とまったくの互角です！
challenge-neither = ふたりともクリアならず。
challenge-unfinished = クリアならず
challenge-side = { $name }: { $score }{ $helped ->
    [0] {""}
    *[other] （手助けあり）
    }
challenge-answer = { $key } で結果を返信できます。
banner-beaten = OUTRACED
unranked-challenge = 挑戦状の
challenge-missing = 挑戦状が見つかりません。コードは「puzzlebox challenge」のあとの、PB で始まる文字列です
challenge-damaged = 挑戦状のコードが壊れているか、途中で切れています。文全体をもう一度コピーしてください
challenge-newer = この挑戦状は新しい puzzlebox で作られています。更新すると遊べます
challenge-unplayable = この挑戦状のゲームは、この puzzlebox では遊べません
challenge-too-long = 文が { $kib } KiB を超えています。挑戦状の行だけを貼り付けてください
