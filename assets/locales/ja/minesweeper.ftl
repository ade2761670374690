game-minesweeper = マインスイーパー
about-minesweeper = 数字を手がかりに、地雷のないマスをすべて開きましょう。
about-minesweeper-beginner = はじめての人向けの小さな盤です。数字は周りの地雷の数を表します。
about-minesweeper-intermediate = 地雷は初級の4倍。数分かけて、じっくり解きましょう。
about-minesweeper-expert = 5マスに1個が地雷の大きな盤です。クリアできれば一人前。
about-minesweeper-custom = 設定で決めた大きさと地雷の数で遊びます。
moves-minesweeper = { $count }クリック
rules-minesweeper =
    地雷のないマスをすべて開けばクリアです。数字は、周りの8マスにある地雷の数です。最初のマスは安全で、通常の盤は推理だけで解けます。

    地雷には目印の旗を立てられます。旗が揃った数字を開くと、周りの残りがまとめて開きます。

    マウスは左で開き、右で旗です。

    ヒントは安全なマスとその理由を、解説は今いるマスのことを、確率は各マスが地雷である確率を示します。これらや「戻す」を使うと練習になり、ハイスコアには載りません。

    3BV は盤のクリアに必要な最少のクリック数、3BV/s は解く速さです。

level-beginner = 初級
level-intermediate = 中級
level-expert = 上級
ms-variant = { $width }×{ $height }、地雷{ $mines }個
ms-variant-level = { $level } · { $board }
ms-logic-basic = 基本の推理
ms-logic-pairs = 定石の推理
ms-logic-chains = 仮置きの推理
ms-deal-no-guess = 推測不要
ms-deal-opening = 空白スタート
ms-deal-classic = クラシック
ms-deal-given = 指定の盤面
ms-deal-imported = 取り込み
choice-no-guess = 推測不要
choice-opening = 空白スタート
choice-classic = クラシック
choice-any = 指定なし
choice-basic = 基本
choice-pairs = 定石
choice-chains = 仮置き
field-logic = 必要な推理
field-question_marks = ？マーク
field-mines = 地雷の数
field-deal = 盤の種類
explain-minesweeper-width = { $min }マスから{ $max }マスまで。画面に入らない盤はスクロールします。
explain-minesweeper-height = { $min }マスから{ $max }マスまで。画面に入らない盤はスクロールします。
explain-minesweeper-mines = { $min }個から{ $max }個まで。5マスに1個で上級なみです。
explain-minesweeper-deal = 推測不要：推理だけで解けます。空白スタート：最初のマスとその周りが安全です。クラシック：最初のマスだけが安全です。
explain-minesweeper-logic = 推測不要の盤でいちばん難しい一手です。基本：数字1つ。定石：1-2など。仮置き：数字3つ以上。
explain-minesweeper-question_marks = 旗をもう一度押すと、メモ用の「？」になります。
key-unsolved = 次の未確定マス
key-unsolved-before = 前の未確定マス
key-stride = 5マス移動
fact-here = このマス
fact-estimate = 予想時間
key-move = 移動
key-flag = 旗
key-odds = 確率
fact-mines = 残り地雷
fact-cleared = 進み具合
fact-elsewhere = 奥のマス
fact-3bv = 3BV
fact-3bv-rate = 3BV/s
fact-efficiency = 効率
unranked-first-click = 一手でクリアした
unranked-imported = ほかのソフトの盤の

## Play

ms-won = クリア！
ms-lost = ドカン！
ms-first-is-safe = 最初に開くマスは必ず安全です。
ms-logic-is-enough = 好きなマスを開いてください。最初は安全で、あとは推理だけで解けます。
ms-start-first = 印のあるマスから始めてください。安全なマスで、盤面が毎回同じになります。
ms-dealing = 地雷を置いています...
ms-fell-back = この大きさと地雷の数では「{ $asked }」の盤が見つかりませんでした。この盤は「{ $used }」で、運が必要かもしれません。
ms-logic-fell-back = この大きさでは「{ $asked }」の盤が見つかりませんでした。通常の推測不要の盤です。
ms-flagged = そのマスには旗があります。開くには旗を外してください。
ms-already-open = そのマスはすでに開いています。
ms-nothing-around = そのマスの周りに、開けるマスはもうありません。
ms-nothing-unsolved = 数字に接していて旗のないマスはありません。
ms-nothing-to-flag = このマスの周りに、旗を立てるマスはもうありません。
ms-not-forced = この{ $number }の周りには、閉じたマスが{ $closed }個あります。ちょうど{ $number }個なら、すべて地雷です。
ms-chord-hidden = 周りをまとめて開けるのは、開いている数字だけです。
ms-chord-flags = この「{ $number }」の周りの旗は{ $flags }本です。ちょうど{ $number }本なら、残りをまとめて開けます。

## Naming cells. On screen a cell is its mark, and commands print these words.

ms-number-at = { $place }の「{ $digit }」
ms-many-cells = （{ $count }マス）
ms-many-numbers = { $first }から{ $last }までの{ $count }個の数字
ms-comma = { $first }、{ $second }
ms-and = { $first }と{ $second }
ms-then = { $first }{ $second }

## Proofs

ms-proof = 根拠
ms-pattern-basic = 基本
ms-pattern-digits = { $digits }の定石
ms-pattern-chain = 仮置き
ms-pattern-mine-count = 残り地雷数
ms-step = { $pattern }：{ $reasoning }
ms-step-reduced = { $pattern }（確定した{ $count }個の地雷{ $known }を除く）：{ $reasoning }
ms-are-safe = { $cells }は{ $count ->
    [1] 安全です
   *[other] どれも安全です
}
ms-are-mines = { $cells }は{ $count ->
    [1] 地雷です
   *[other] どれも地雷です
}
ms-basic-satisfied = { $number }の{ $digit ->
    [0] 周りに地雷はない
   *[other] 地雷{ $digit }個は{ $known }で揃っている
}ので、{ $so }。
ms-basic-full = { $number }には地雷が{ $need }個必要で、残りもちょうど{ $need }マスなので、{ $so }。
ms-basic-rest = { $number }には{ $known }のほかにあと{ $need }個必要で、残りもちょうど{ $need }マスなので、{ $so }。
ms-one-one = { $inner }の地雷{ $need }個は必ず共通のマス{ $shared }に入ります。{ $outer }もそれで足りるので、{ $so }。
ms-one-two = { $larger }には{ $many }個必要ですが、共通のマス{ $shared }には{ $smaller }の{ $few }個までなので、{ $so }。
ms-one-two-safe = 残る{ $few }個は共通のマスに入って{ $smaller }が埋まり、{ $so }。
ms-line = { $inner }には{ $count ->
    [1] 2個
   *[other] 2個ずつ
}必要ですが、両端の{ $ends }と共有できるのは1個ずつなので、{ $so }。
ms-line-safe = これで両端も埋まり、{ $so }。
ms-chain-safe = { $cell }を地雷と仮定して{ $numbers }をたどると、必ずどこかで数が合わなくなるので、{ $so }。
ms-chain-mine = { $cell }を安全と仮定して{ $numbers }をたどると、必ずどこかで数が合わなくなるので、{ $so }。
ms-count = { $found ->
    [0] 地雷は
   *[other] 確定した{ $known }を除くと、地雷は
}残り{ $left }個です。
ms-count-none-left = よって{ $so }。
ms-count-no-room = 残りのマスも同じ数なので、{ $so }。
ms-count-used-up = その{ $left }個は{ $numbers }の周りで使い切るので、{ $so }。
ms-count-exact = その{ $left }個で{ $numbers }を満たすと、どの置き方でも{ $so }。
ms-too-long = すべての配置を数えると{ $so }。ただし根拠は長すぎて示せません。
ms-brief-satisfied = { $number }の{ $count ->
    [0] 周りに地雷はありません
   *[other] 地雷は{ $known }で揃っています
}
ms-brief-full = { $number }は残りのマスがすべて地雷でないと足りません
ms-brief-pattern = { $numbers }が{ $digits }の定石です
ms-brief-chain = { $numbers }を仮置きでたどると決まります
ms-brief-count = 残り地雷数（{ $left }個）から決まります
ms-brief-reduced = { $known }を引くと{ $clause }
ms-brief-and-on = { $clause }。そこから順に決まります

## Chains in pencil

ms-pencil-suppose = 仮置き：{ $cell }が{ $mine ->
    [0] 安全
   *[other] 地雷
}だとして、先をたどります。
ms-pencil-satisfied = すると{ $number }は地雷がそろい、残りの{ $safe }は安全になります。
ms-pencil-full = すると{ $number }はあと{ $count }個必要で、残りのマス{ $mines }が地雷になります。
ms-pencil-pair-safe = すると{ $numbers }は共通のマスだけで足り、{ $safe }は安全になります。
ms-pencil-pair-mines = すると{ $numbers }の共通のマスでは足りず、{ $mines }が地雷になります。
ms-pencil-pair-both = すると{ $numbers }の差から、{ $mines }が地雷、{ $safe }が安全になります。
ms-pencil-too-many = ところが{ $number }の地雷が多すぎます。
ms-pencil-too-few = ところが{ $number }には地雷を置くマスが足りません。
ms-pencil-clash = ところが{ $larger }はあと{ $many }個必要なのに、{ $smaller }は{ $few }個しか許しません。
ms-pencil-refuted = つまり{ $cell }は、本当は{ $mine ->
    [0] 地雷です。
   *[other] 安全です。
}

## Hints, and questions about a cell

ms-hint-wrong-flag = 旗{ $flag }は間違いです。
ms-hint-guess = 安全と確定するマスがなく、運に頼る場面です。おすすめは{ $cell }で、地雷の確率は{ $chance }です。
ms-guess-safest = これより低いマスはありません。
ms-guess-endgame = { $safer }は{ $chance }ですが、最後まで読み切ると勝率はこちらが最善です。
ms-guess-unavoidable = { $safer }は{ $chance }ですが、こちらは近くのマスと区別できる数字が今後も出ないので、後回しにしても得はありません。
ms-guess-look-ahead = { $safer }は{ $chance }ですが、次の運任せまで考えると、こちらが良さそうです。
ms-hint-estimate = 複雑すぎて数え切れません。{ $cell }の地雷の確率は約{ $chance }です。
ms-cell-uncertain = { $cell }はまだ決まりません。地雷でも安全でも{ $numbers }を満たせて、地雷の確率は{ $chance }です。
ms-cell-far = { $cell }はどの数字にも接していません。余った地雷を奥のマスで分け合うので、確率は{ $chance }です。
ms-cell-look-on = ほかに安全と確定するマスがあります。
ms-cell-nothing-safe = 安全と確定するマスはありません。
ms-cell-fifty-fifty = { $cells }は、どの数字でも区別できない二択（50%）です。後回しにしても変わりません。
ms-cell-number = 開いているマスです。{ $number }の周りの未開の{ $count }マス{ $cells }に、地雷が{ $digit }個あります。
ms-cell-blank = 開いているマスです。{ $cell }の周りはすべて開いています。

## Odds

ms-odds-here = このマスが地雷である確率：{ $chance }
ms-odds-about = このマスが地雷である確率：約{ $chance }（複雑すぎるため推定値です）
ms-odds-key = 数字が大きいほど、棒が高いほど地雷の確率が高くなります。数字に接していない奥のマスは、どれも同じ確率です。
ms-odds-chosen = { $cell }の地雷の確率は{ $chance }です。
ms-odds-far = { $cell }が最小の{ $chance }。どの数字にも接していないマスに残る地雷は少なめです。
ms-odds-near = { $cell }が最小の{ $chance }。{ $numbers }を満たす置き方のうち、ここが地雷のものは少数です。
ms-estimate = 複雑すぎて数え切れないため、確率は推定値です。

## Review

ms-label-first = 初手
ms-label-open = 開く
ms-label-chord = 一括
ms-review-pause = ここで{ $seconds }秒考えました。
ms-review-opened = { $hit ->
    [0] { $cell }を開きました。
   *[other] 地雷{ $cell }を踏みました。
}
ms-review-chorded = { $number }の周りの{ $cells }をまとめて開きました。
ms-review-wrong-flag = 間違った旗{ $flags }{ $count ->
    [1] のまま
   *[other] { $count }本のまま
}{ $number }の周りを開き、地雷{ $mines }を踏みました。
ms-review-flag-guessed = { $count ->
    [1] 旗は
   *[other] 旗はどれも
}当て推量で、地雷を踏む確率は{ $chance }でした。
ms-review-first = 初手なので、手がかりはまだありません。
ms-review-safe = 安全と確定していました。
ms-review-mine = 地雷と確定していました。
ms-review-doomed = どれかは必ず地雷でした。
ms-review-guess = 地雷の確率{ $chance }の、避けられた運任せでした。
ms-review-reckless = 安全と確定するマスはありませんでしたが、この手の地雷の確率は{ $chance }で、{ $safest }なら{ $least }でした。
ms-review-reckless-chord = どれかが地雷である確率は{ $chance }で、{ $safest }だけを開くほうがずっと安全でした。
ms-review-forced = 安全と確定するマスはなく、地雷の確率{ $chance }の妥当な選択でした。
ms-review-safest = 最も低いのは{ $safest }の{ $least }でした。
ms-review-fifty-fifty = { $cells }は、どの数字でも区別できない二択でした。
ms-review-safe-because = 安全と確定していました。{ $reason }。
ms-review-mine-because = 地雷と確定していました。{ $reason }。
ms-review-was-safe = { $cell }は安全でした。{ $reason }。
ms-review-waiting = { $cell }が開ける場面でした。{ $reason }。
ms-review-better = { $cell }なら安全でした。
ms-review-unknown = この局面は複雑すぎて数え切れません。
ms-review-spent = ここまでの手で計算できる量を超えたため、この手は判定していません。
ms-takeaway-luck = 運に任せるしかなく、{ $mine }は不運でした。
ms-takeaway-fifty-fifty = 地雷{ $mine }は、運任せの二択でした。
ms-takeaway-mine = 地雷{ $mine }は、推理で見抜けました。
ms-takeaway-needless = 安全なマスがあるのに、{ $mine }に賭けてしまいました。
ms-takeaway-reckless = 運任せの場面でしたが、{ $mine }は危険な選択でした。
ms-takeaway-hit = 地雷{ $mine }を踏みました。
ms-takeaway-flag = 間違った旗{ $flags }{ $count ->
    [1] のせいで
   *[other] { $count }本のせいで
}、地雷を開きました。

## Training

ms-puzzle-task = 安全と確定するマスを1つ開いてください。運で当てても正解になりません。
ms-puzzle-task-here = 点のついたマス{ $cells }から、安全と確定するものを1つ開いてください。
ms-puzzle-task-odds = 安全なマスはありません。地雷の確率がいちばん低いマスを開きましょう。
ms-puzzle-total = 地雷は全部で{ $mines }個です。
ms-puzzle-and-on = そこから{ $cell }が安全と決まります。
ms-puzzle-outside = 問題の範囲の外が開いてしまいます。点のついたマスから選んでください。
ms-puzzle-too-large = 問題の盤が{ $most }マスを超えています
ms-puzzle-no-layout = 問題の局面に合う地雷の配置が見つかりませんでした
ms-puzzle-answers = 問題の答えが、局面の安全なマスと一致しません
ms-puzzle-not-from-play = 問題の行に使えるのは数字と H だけで、0 の隣に H は置けません
ms-puzzle-hit = { $mine }は地雷です。
ms-gauge-time = クリアタイム
ms-gauge-guesses = 余計な運任せ
topic-minesweeper-basic = 基本
topic-minesweeper-1-1 = 1-1
topic-minesweeper-1-2 = 1-2
topic-minesweeper-1-2-1 = 1-2-1
topic-minesweeper-1-2-2-1 = 1-2-2-1
topic-minesweeper-chain = 仮置き
topic-minesweeper-mine-count = 残り地雷数
lesson-minesweeper-basic = 数字は周りの地雷の数です。未開のマスが数字と同じ数なら、すべて地雷です。地雷が揃った数字の周りは、残りがすべて安全です。
lesson-minesweeper-1-1 = 1が2つ並び、片方の未開のマスがすべてもう片方にも接していれば、地雷は共通です。はみ出したマスは安全です。盤の端でよく出ます。
lesson-minesweeper-1-2 = 1と2の共通のマスに、地雷は1個までです。2だけに接するマスが1つなら、そこは地雷で、1だけに接するマスは安全です。
lesson-minesweeper-1-2-1 = 壁ぞいの1-2-1は、1の正面が地雷で、2の正面が安全です。確定した地雷を引くと、2-3-2なども同じ形になります。
lesson-minesweeper-1-2-2-1 = 壁ぞいの1-2-2-1は、2の正面がどちらも地雷で、1の正面は安全です。確定した地雷を数字から引いて探しましょう。
lesson-minesweeper-chain = 定石で進めないときは、あるマスを地雷と仮定して、数字を順にたどります。どこかで必ず数が合わなくなるなら、そのマスは安全です。
lesson-minesweeper-mine-count = 終盤は、確定した地雷を全体の数から引きます。残りをいくつかの数字の周りで使い切るなら、それ以外のマスはすべて安全です。

## Commands and files

ms-most-mines = { $width }x{ $height } の盤には安全なマスが一つは必要です
ms-cannot-deal = その開始位置では、{ $width }x{ $height }・地雷{ $mines }個の { $deal } の盤を作れませんでした。地雷を減らすか、大きさか --deal を変えてください
ms-cannot-deal-logic = その開始位置では、{ $width }x{ $height }・地雷{ $mines }個で { $logic } の推理が必要な盤を作れませんでした。大きさ、地雷の数、--logic のどれかを変えてください
ms-proved-safe = 安全: { $cell }
ms-proved-mine = 地雷: { $cell }
ms-mbf-one = MBF ファイルに入る盤面は一つだけです。--count か --mbf を外してください
ms-inspected = { $width }x{ $height }、地雷 { $mines }、3BV { $bbbv }、空白領域 { $openings }
ms-autoplayed = { $games }ゲーム中{ $won }勝（{ $share }）。
ms-best-cell = 最も安全なマス: { $x },{ $y }
ms-best-cell-estimate = 推定で最も安全なマス: { $x },{ $y }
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
ms-unknown-format = 読める形式ではありません。読めるのは * と . の盤面、「generate」が出力する JSON、MBF、リプレイ（AVF・EVF・RMV・MVF・RAWVF）です。.mine の局面には「minesweeper analyze」を使います
ms-bad-json = JSON が壊れています（{ $detail }）
ms-in-board = { $number }個目の盤面: { $problem }
ms-several-boards = 盤面が{ $boards }個ありますが、遊べるのは一つだけです。その盤面を別のファイルに分けてください
ms-gap-between-boards = 行の間に空行かコメントがあるため、{ $boards }個の盤面として読みました。一つの盤面ならそれを取り除き、別々なら各盤面を「# start」の行で始めてください
ms-too-many-boards = 盤面が{ $most }個を超えています。ファイルを分けてください
ms-too-many-cells = 盤面が合計{ $most }マスを超えています。ファイルを分けてください
ms-mbf-length = 途中で切れているか、盤面ではありません。地雷{ $mines }個の MBF なら{ $expected }バイトのはずですが、{ $found }バイトです
ms-awaited-board = 盤面（* と . の行）
ms-awaited-positions = .mine 形式の局面
topic-minesweeper-taking-off = わかった地雷を引く
topic-minesweeper-odds = 確率
lesson-minesweeper-taking-off = わかった地雷は、周りの数字から引いて考えます。地雷が1個わかっている2は、ただの1です。ここでは角の1から順に決まります。
lesson-minesweeper-odds = 安全なマスがなければ、割合を比べます。3マスに接する1なら各3分の1、2なら3分の2。数字から離れたマスは、残りの地雷を分け合います。
ms-replay-version = このバージョンの { $format } は読めません。RAWVF に変換すれば読めます
ms-replay-too-large = バイナリのリプレイは{ $mib } MiB までです
ms-replay-too-long = リプレイは{ $most }手までです
ms-replay-cut = この { $format } のリプレイは、途中で切れているか壊れています
ms-replay-damaged = この { $format } のリプレイは、壊れているか、読めない操作を含んでいます
ms-replay-year = この AVF (Arbiter) のリプレイは、日付の年がありえない値で、壊れています。Arbiter で保存し直してください
ms-replay-shift = Shift+クリックを含む AVF (Arbiter) は読めません。RAWVF に変換すれば読めます
ms-replay-bad-event = { $number }行目の操作に時刻か位置がありません：「{ $text }」
ms-replay-no-moves = このリプレイではマスが一つも開きません
ms-replay-no-end = リプレイの操作が、ゲームの途中で終わっています。ファイルが切れているかもしれないので、コピーし直してください
ms-replay-not-won = リプレイはクリアしたことになっていますが、その操作では盤が開き切りません
ms-replay-not-lost = リプレイは未クリアのはずですが、その操作ではクリアになります
ms-replay-other-time = リプレイの操作でゲームが終わる時刻が、ファイルのタイムと合いません
about-minesweeper-friend = 運任せのない同じ盤面で競争します。先に開け終えたら勝ち、地雷を踏んだら負けです。
ms-race-cleared = { $name }は { $time } でクリアしました。
ms-race-mine = { $name }は { $time } で地雷を踏みました。
ms-race-behind = { $name }は { $percent }% まで開けていました。

## Clicks by kind

pace-left = 左
pace-right = 右
pace-chord = 両クリック
clicks-minesweeper = クリック：左{ $left }、右{ $right }、両クリック{ $chord }、空振り{ $wasted }

## The goals of Rush

ms-goal-safe = 確実に安全なマスを開こう（地雷は全部で{ $mines }個）
ms-goal-odds = 最も安全なマスを開こう（地雷は{ $mines }個）

## What is under the cursor

ms-under-cell = { $row }行{ $column }列
ms-under-hidden = 未開
ms-under-flag = 旗
ms-under-number = { $number ->
    [0] 空白
    *[other] 数字{ $number }
    }
ms-count-flagged = { $count ->
    [0] 旗のマス
    *[other] { $cells }と旗のマス
    }
