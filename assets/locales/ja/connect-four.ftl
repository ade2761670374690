game-connect-four = 四目並べ
about-connect-four = 交互に駒を落とし、先に四つ並べたほうの勝ちです。
moves-connect-four = { $count }手
rules-connect-four =
    交互に、好きな列へ駒を落とします。縦・横・斜めのどれかに四つ並べると勝ち、盤が埋まると引き分けです。

    列は矢印キー、数字キー、クリックで選べます。最後の駒には [ ] が付きます。

    ヒントは、おすすめの列とその理由を示します。解析は、互いに最善を尽くした場合の結果を各列の上に示します。「勝 3」は、あと3手で勝てるという意味です。

    ヒント・解析・「戻す」を使うと記録対象外になります。

level-easy = やさしい
level-medium = ふつう
level-hard = むずかしい
level-perfect = 完璧
level-human = ふたりで
c4-variant = { $size } { $opponent }
opponent-random = ランダム
opponent-hard = むずかしい
opponent-human = ふたりで対戦
choice-random = ランダム
choice-hard = むずかしい
choice-human = ふたりで対戦
choice-you = あなた
choice-opponent = 相手
choice-alternate = 交互
field-first = 先手
explain-connect_four-width = { $min }列から{ $max }列まで。標準は7列です。
explain-connect_four-height = { $min }段から{ $max }段まで。標準は6段です。
explain-connect_four-opponent = 「完璧」は 7x6 では決して間違えません。読み切れない大きさの盤では全力で指します。
explain-connect_four-first = 7x6 では、最善を尽くせば先手が勝ちます。
key-column = 列
key-drop = 落とす
key-drop-there = その列に落とす
fact-discs = 手数

## Play

c4-turn-of = { $name }の番です。
c4-winner = { $name }勝利
c4-full = { $column }列目はいっぱいです。
c4-missing = { $column }列目はありません。
c4-not-a-column = 「{ $symbol }」は列の番号ではありません。
c4-bad-move = { $moves } は{ $number }手目が指せません: { $cause }
c4-finished = { $moves } でゲームは終わっています。途中の局面を指定してください
c4-wrong-row = { $column }列目に落とすと{ $written }段目ではなく{ $landed }段目に入ります。
c4-wrong-move-number = 「{ $written }.」はこの手の番号ではありません。
c4-mixed-notation = 列は数字か英字のどちらか一方で書いてください。
c4-no-column = 列が書かれていません。4453 や d1 d2 e1 c1 のように書いてください。
c4-link-without-moves = このリンクには手順がありません。pos=4453 のような部分が必要です。
c4-ignored-moves = 警告: 手順は空白で終わるため、「{ $ignored }」は無視します。4453 のように空白なしで書いてください
c4-line-too-long = 行が長すぎます。手順は{ $most }バイト以内で終えてください

## Coach

c4-wins = { $turns ->
    [1] その場で勝ち
   *[other] あと{ $turns }手で勝ち
}
c4-draws = 引き分け
c4-loses = { $turns ->
    [1] 次の手で負け
   *[other] あと{ $turns }手で負け
}
c4-hint = { $column }列目なら{ $result }です。これより良い列はありません。
c4-hint-blocks = { $column }列目で、相手の四目を止めましょう。
c4-hint-two-threats = { $column }列目でリーチが二つでき、相手は片方しか止められません。
c4-hint-lost = 相手が最善なら、どの列でも負けです。{ $column }列目がいちばん粘れます（{ $result }）。
c4-hint-unproved = { $column }列目が良さそうですが、この局面は大きすぎて読み切れません。
c4-over-win = 勝 { $turns }
c4-over-loss = 負 { $turns }
c4-over-draw = 引分
c4-analysis-limit = { $key }? は読み切れない列です。
c4-analysis-key = 各列に落として互いに最善を尽くした場合の結果と、決着までの手数です。

## Review

c4-review-best = { $column }列目は{ $result }。これより良い列はありませんでした。
c4-review-worse = { $column }列目は{ $result }ですが、{ $better }列目なら{ $best }でした。
c4-review-unknown = { $column }列目。この局面は大きすぎて読み切れません。
c4-takeaway-lost = { $computer ->
    [0] {""}
   *[other] コンピュータの
}{ $number }手目が敗着です。{ $column }列目なら{ $sign ->
    [0] 引き分け
   *[other] 勝ち
}でした。
c4-takeaway-slipped = { $computer ->
    [0] {""}
   *[other] コンピュータは
}{ $number }手目で勝ちを逃しました。{ $column }列目なら{ $sign ->
    [0] 引き分け
   *[other] 勝ち
}でした。
c4-takeaway-forced = 勝者は初手から必勝で、最後までそれを手放しませんでした。
c4-takeaway-level = どちらにも、勝てる場面は一度もありませんでした。
