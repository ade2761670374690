# The trainer, the lessons and the progress. Each game names its own topics.

title-train = トレーニング
title-mistakes = ミスの復習
title-lesson = レッスン
title-progress = 上達
fact-rating = レート
fact-difficulty = 難しさ
fact-due = 残り
fact-solved = 正解数
train-puzzle = 問題
train-your-mistake = 解き直し
train-right = 正解
train-wrong = 不正解
train-no-puzzles = このゲームには問題がありません。
train-searching = ミスを探しています。残り{ $games }ゲーム...
train-none-due = いま復習するミスはありません。ゲームでのミスや間違えた問題がここに出ます。
train-none-due-in = 「{ $subject }」でいま復習するミスはありません。ゲームでのミスや間違えた問題がここに出ます。
train-done = 今回はここまでです。{ $tried }問中{ $solved }問正解しました。ミスは身につくまで、日をおいてまた出題されます。
puzzles-heading = { $topic } (難しさ { $rating })
help-train =
    ゲームと同じキーで、問題に合う手を打ってください。正解でも不正解でも解説が出ます。

    レートは、新しい問題へのヒントなしの最初の解答で上下します。分野やシードを自分で選んだときは変わりません。問題はレートに近いものから、苦手な分野を多めに出します。難しさは推定値です。

    間違えた問題とゲームでのミス（1ゲームにつき3つまで）は「ミスの復習」に入ります。すぐに出題され、正解するたびに1日、3日、7日、21日、60日後にまた出ます。「外す」と二度と出ません。
help-lesson =
    盤は、この分野の例題とその答えです。理由を順に追ったり、この分野の問題を解いたりできます。

progress-rating = レート { $rating }
progress-strength = 対局レート { $rating }
progress-no-games = 集計できるゲームはまだありません。
progress-won = 勝率
progress-last = 直近{ $count }回
progress-chart = { $gauge }の推移
progress-too-few = 対象のゲームが2回になるとグラフが出ます。
progress-practise = 練習したい分野
progress-due = { $count ->
    [0] 復習するミスはありません
   *[other] 復習するミスが{ $count }問あります
}
progress-solved = { $tried }問中{ $solved }問正解、1問約{ $seconds }秒。
progress-unsolved = { $tried ->
    [0] まだ解いていません。
   *[other] { $tried }問中、正解はまだありません。
}
progress-missed = ゲームで{ $count }回見落としました。
progress-variant = { $played }戦{ $won }勝、練習{ $practice }回
progress-topic = { $tried }問中{ $solved }問正解、ゲームでの見落とし{ $missed }回
progress-unexamined = ミスをまだ探していないゲームが{ $games }件あります。「puzzlebox puzzles { $game } --mistakes」で探せます。
progress-totals = { $played }戦{ $won }勝、最高{ $streak }連勝
progress-costliest = 最も余計に時間がかかるのは「{ $topic }」で、1ゲーム{ $time }。{ $key } でラッシュに挑戦。
help-progress =
    数字は、このレベルの直近のゲームの平均です。10ゲーム以上になると出る矢印は、それより前のゲームとの差で、チェックは良くなった印です。練習ゲーム、二人対戦、3手以内にやめたゲームは含みません。

    グラフの点は1回のゲーム（直近200回まで）、線はその傾向です。

    分野は、最近の問題とゲームでのミスをもとに、苦手な順に並びます。棒は正解率です。分野を選ぶと、その問題やレッスンに進めます。

## History and help

title-history = 履歴
history-empty = 終わったゲームはまだありません。
history-place = { $number }/{ $count }  ID { $id }
help-history =
    終わったゲームが新しい順に並んでいます。選ぶと再生や振り返りができます。* は練習ゲームです。

    ID は画面の上に出ます。「puzzlebox export ID」で書き出すと、別のパソコンでも再生できます。
title-help = ヘルプ
title-pace = 時間の使い方
help-rules = あそびかた
help-keys = キー
help-pace =
    各手の時間は前の手から測り、そのマスの根拠になる定石ごとに集計します。すでに見つけた地雷は数え直しません。運任せの手は含みません。

    棒の濃い部分は、数字一つで決まる普段の手より多くかかった時間です。多い順に並び、Enter で練習できます。

    空振りは、何も起きなかったクリックです。
train-right-so-far = 正解です。続きの手も見つけましょう。
pace-topics = { $games ->
    [0] 定石ごと
    [1] 定石ごと
   *[other] 定石ごと（直近{ $games }ゲームの平均）
}
pace-moves = 手数
pace-usual = 1手あたり
pace-total = 合計
pace-pauses = 長考
pace-pause = { $number }手目：{ $cause }
pace-unproved = 根拠のない手
pace-clicks = { $games ->
    [0] クリック
    [1] クリック
   *[other] 1ゲームのクリック
}
pace-wasted = 空振り
pace-costliest = いちばん時間を取られたのは「{ $topic }」で、数字一つで決まる普段の手より{ $games ->
    [1] {""}
   *[other] 1ゲームあたり
}{ $time }多くかかっています。
pace-even = 時間を取られた定石はありません。
pace-too-few = 時間のかかった手が少ないため、どの定石で時間を取られるかはまだ分かりません。
pace-nothing = 時間を測れる手がありません。
pace-topic-line = { $topic }：{ $moves }手、1手あたり{ $usual }、合計{ $total }
