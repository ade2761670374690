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
