game-minesweeper = マインスイーパー
about-minesweeper = 数字を手がかりに、地雷のないマスをすべて開きましょう。
moves-minesweeper = { $count }クリック
rules-minesweeper =
    地雷のないマスをすべて開けばクリアです。数字は、周りの8マスにある地雷の数です。

    旗は自分用の目印です。旗が揃った数字を開くと、周りの残りがまとめて開きます。マウスは左で開き、右で旗です。

    最初のマスは必ず安全です。「推測不要」の盤は、推理だけで最後まで解けます。

    ヒントは安全なマスとその根拠を、確率は各マスが地雷である確率（%）を示します。これらや「戻す」を使うと記録対象外になります。

level-beginner = 初級
level-intermediate = 中級
level-expert = 上級
ms-variant = { $size } { $deal }
ms-deal-no-guess = 推測不要
ms-deal-opening = 空白スタート
ms-deal-classic = クラシック
ms-deal-given = 指定の盤面
choice-no-guess = 推測不要
choice-opening = 空白スタート
choice-classic = クラシック
field-mines = 地雷の数
field-deal = 配置
explain-minesweeper-width = { $min }マスから{ $max }マスまで。画面に入らない盤はスクロールします。
explain-minesweeper-height = { $min }マスから{ $max }マスまで。画面に入らない盤はスクロールします。
explain-minesweeper-mines = { $min }個から{ $max }個まで。5マスに1個で上級なみです。
explain-minesweeper-deal = 推測不要：推理だけで解けます。空白スタート：最初のマスとその周りが安全です。クラシック：最初のマスだけが安全です。
key-move = 移動
key-flag = 旗
key-odds = 確率
fact-mines = 残り地雷
fact-cleared = 進み具合
fact-elsewhere = 奥のマス
fact-3bv = 3BV
fact-3bv-rate = 3BV/s
fact-efficiency = 効率
unranked-first-click = 一手でクリア

## Play

ms-won = クリア！
ms-lost = ドカン！
ms-share = { $moves }クリックで{ $percent }%を開きました
ms-first-is-safe = 最初に開くマスは必ず安全です。
ms-logic-is-enough = 好きなマスを開いてください。そこから推理だけで最後まで解けます。
ms-start-first = 全員が同じ盤面になるよう、印のあるマスから始めてください。
ms-dealing = 地雷を置いています...
ms-fell-back = 地雷が多く「{ $asked }」の盤を作れませんでした。この盤は「{ $used }」で、運が必要かもしれません。
ms-flagged = そのマスには旗があります。開くには旗を外してください。
ms-already-open = そのマスはすでに開いています。
ms-nothing-around = そのマスの周りに、開けるマスはもうありません。
ms-chord-hidden = 周りをまとめて開けるのは、開いている数字だけです。
ms-chord-flags = この「{ $number }」の周りの旗は{ $flags }本です。ちょうど{ $number }本なら、残りをまとめて開けます。

## Coach

ms-hint-safe = このマスは安全です。{ $because }。
ms-hint-wrong-flag = この旗は間違いで、ここは安全です。{ $because }。
ms-hint-satisfied = 光っている数字から印の地雷が確定し、隣の「{ $number }」の地雷はそれで全部です
ms-hint-overlap = 隣で光っている「{ $near }」の残りの地雷は、もう一方の「{ $other }」と共有するマスの中にあります
ms-hint-together = ここが地雷だと、光っている数字をすべて満たす置き方がなくなります
ms-hint-mine-count = ここが地雷だと、地雷の総数が{ $mines }個になりません
ms-hint-guess = 安全なマスがないので、賭けるしかありません。勝ちにいちばん近いのはこのマスで、地雷の確率は{ $chance }です。
ms-hint-estimate = 複雑すぎて数え切れず、安全なマスは見つかりませんでした。このマスの地雷の確率は約{ $chance }です。
ms-odds-here = このマスが地雷である確率：{ $chance }
ms-odds-about = このマスが地雷である確率：約{ $chance }（複雑すぎるため推定値です）
ms-odds-key = 地雷である確率（%）です。数字に接していない奥のマスは、どれも同じ確率です。
ms-estimate = 複雑すぎて数え切れないため、確率は推定値です。

## Review

ms-place = 左から{ $column }、上から{ $row }のマス
ms-review-first = 最初の一手です。まだ何もわかりません。
ms-review-safe = 安全だと証明できる手です。
ms-review-forced = 安全なマスはなく、この手の地雷の確率は{ $chance }でした。
ms-review-guess = 地雷の確率{ $chance }の賭けでしたが、{ $safe }は安全でした。
ms-review-mine = 数字から、ここは地雷だとわかりました。
ms-review-mine-and-safe = 数字から、ここは地雷で、{ $safe }は安全だとわかりました。
ms-review-unknown = この局面は複雑すぎて数え切れません。
ms-review-spent = ここまでの手で計算量の上限に達したため、この手は判定していません。
ms-takeaway-first = 不運でした。最初のマスが地雷でした。
ms-takeaway-luck = 不運でした。{ $note }
ms-takeaway-avoidable = 避けられた負けです。{ $note }
ms-takeaway-flawless = 二手目からは、すべて安全だと証明できる手でした。
ms-takeaway-guesses = 賭けは{ $guesses }回で、{ $needless ->
    [0] どれも安全なマスがない場面でした
   *[other] そのうち{ $needless }回は安全なマスがある場面でした
}。

## Commands and files

ms-most-mines = { $width }x{ $height } の盤には安全なマスが一つは必要です
ms-cannot-deal = その開始位置では、{ $width }x{ $height }・地雷{ $mines }個の { $deal } の盤を作れませんでした。地雷を減らすか、--deal を変えてください
ms-mbf-one = MBF ファイルに入る盤面は一つだけです。--count か --mbf を外してください
ms-inspected = { $width }x{ $height }、地雷 { $mines }、3BV { $bbbv }、空白領域 { $openings }
ms-autoplayed = { $games }ゲーム中{ $won }勝（{ $share }）。
ms-best-cell = 最も安全なマス: { $x },{ $y }
ms-cleared = 安全なマスはすべて開いています。
ms-no-layout = この局面に合う地雷の配置はありません。数字と地雷の数を確認してください
ms-bad-header = 局面は「{ $text }」ではなく、9x9x10 のような「幅x高さx地雷数」で始めてください
ms-rows-missing = 局面が、{ $height }行のうち{ $found }行で終わっています
ms-bad-symbol = { $row }行目に「{ $symbol }」があります。マスに使えるのは { $allowed } です
ms-row-length = { $row }行目は{ $found }マスですが、盤の幅は{ $width }です
ms-header-differs = ヘッダーの { $key } は { $stated } ですが、盤面では { $found } です
ms-off-the-board = { $x },{ $y } は { $width }x{ $height } の盤の外です。座標は 0,0 から数えます
ms-mine-twice = { $x },{ $y } の地雷が二度書かれています
ms-odd-hex = 16進数の桁数が奇数で、バイトになりません
ms-unknown-format = 読める形式ではありません。読めるのは * と . の盤面、「generate」が出力する JSON、MBF、盤面を含む RAWVF です。他のプログラムのリプレイは RAWVF に変換してください。.mine の局面には「minesweeper analyze」を使います
ms-bad-json = JSON が壊れています（{ $detail }）
ms-in-board = { $number }個目の盤面: { $problem }
ms-several-boards = 盤面が{ $boards }個ありますが、遊べるのは一つだけです。その盤面を別のファイルに分けてください
ms-gap-between-boards = 行の間に空行かコメントがあるため、{ $boards }個の盤面として読みました。一つの盤面ならそれを取り除き、別々なら各盤面を「# start」の行で始めてください
ms-too-many-boards = 盤面が{ $most }個を超えています。ファイルを分けてください
ms-mbf-length = 途中で切れているか、盤面ではありません。地雷{ $mines }個の MBF なら{ $expected }バイトのはずですが、{ $found }バイトです
