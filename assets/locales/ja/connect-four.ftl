game-connect-four = 四目並べ
about-connect-four = 交互に石を打ち、先に四つ並べたほうの勝ちです。
about-connect-four-easy = 先に四つ並べれば勝ち。この相手は、こちらの狙いをよく見落とします。
about-connect-four-medium = ただの三つ並びは止めてきます。二か所を同時に狙いましょう。
about-connect-four-hard = ずっと先まで読み、罠も仕掛けてくる相手です。
about-connect-four-perfect = 決して間違えない相手です。真ん中から始めて、ノーミスで挑みましょう。
about-connect-four-adaptive = 勝てば強く、負ければやさしくなる、いつも互角の相手です。
about-connect-four-human = ひとつのキーボードで交互に打ちます。先に四つ並べたほうの勝ちです。
about-connect-four-custom = 設定で決めた盤と相手で遊びます。
moves-connect-four = { $count }手
rules-connect-four =
    交互に、好きな列に石を打ちます。縦・横・斜めのどれかに四つ並べると勝ち、盤が埋まると引き分けです。

    列は矢印キー、数字キー、クリックで選べます。最後の石には点か [ ] が付きます。

    あと一つで四つ並ぶ空きマスがリーチで、その側の色で「!」の印が付きます。

    ヒントはおすすめの列とその理由を、解説はカーソルの列の善し悪しを示します。もう一度押すと、読み筋を一手ずつ進めます。解析は、互いに最善を尽くした結果を各列の上に示します。+5 はあと5手で勝ち、-6 はあと6手で負け、= は引き分けです。手数は両者の手を合わせて数えます。

    ヒント・解析・「戻す」を使うと練習になり、ハイスコアには載りません。

level-easy = やさしい
level-medium = ふつう
level-hard = むずかしい
level-perfect = 完璧
level-adaptive = 互角
c4-variant = { $level } · { $width }×{ $height }
c4-level-random = ランダム
c4-level-strongest = 最強
choice-random = ランダム
choice-hard = むずかしい
choice-adaptive = 互角
choice-you = あなた
choice-opponent = 相手
choice-alternate = 交互
field-first = 先手
explain-connect_four-width = { $min }列から{ $max }列まで。標準は7列です。
explain-connect_four-height = { $min }段から{ $max }段まで。標準は6段です。
explain-connect_four-opponent = 「最強」は 7×6 では完璧です。読み切れない大きさの盤では全力で打ちます。「互角」はあなたの強さに合わせます。
explain-connect_four-first = 7×6 では、最善を尽くせば先手が勝ちます。
key-column = 列
key-drop = 打つ
key-drop-there = その列に打つ
key-show-line = 読み筋
key-shade = 段とリーチ
fact-opponent-rating = 相手のレート
c4-rating-needs-adaptive = --rating は { $opponent } には使えません。--opponent adaptive を指定してください
fact-discs = 手数

## Play

c4-turn-of = { $name }の番です。
c4-full = { $column }列目はいっぱいです。
c4-missing = { $column }列目はありません。
c4-not-a-column = 「{ $symbol }」は列の番号ではありません。
c4-bad-move = { $moves } は{ $number }手目が打てません: { $cause }
c4-finished = { $moves } でゲームは終わっています。途中の局面を指定してください
c4-wrong-row = { $column }列目に打つと{ $written }段目ではなく{ $landed }段目に入ります。
c4-wrong-move-number = 「{ $written }.」はこの手の番号ではありません。
c4-mixed-notation = 列は数字か英字のどちらか一方で書いてください。
c4-no-column = 列が書かれていません。4453 や d1 d2 e1 c1 のように書いてください。
c4-link-without-moves = このリンクには手順がありません。pos=4453 のような部分が必要です。
c4-ignored-moves = 警告: 手順は空白で終わるため、「{ $ignored }」は無視します。4453 のように空白なしで書いてください
c4-line-too-long = 行が長すぎます。手順は{ $most }バイト以内で終えてください

## Phrases

c4-then = { $first }{ $second }
c4-side = { $who ->
    [computer] 相手
   *[named] { $name }
}
c4-whose = { $who ->
    [computer] 相手の
   *[named] { $name }の
}
c4-whose-opening = { $who ->
    [computer] 相手の
   *[named] { $name }の
}
c4-column = { $number }列目{ $sign }
c4-places = （{ $slots }）
c4-distance = { $turns ->
   *[other] { $discs }
}
c4-wins-at-once = その場で勝てます
c4-wins = { $count }手で勝てます
c4-draws = 引き分けです
c4-only-draws = 引き分け止まりです
c4-loses-at-once = 次の手で負けます
c4-loses = { $count }手で負けます
c4-holds-out = 最善で、あと{ $count }手粘れます
c4-lasts = あと{ $count }手粘れます
c4-unsolved = 読み切れません

## What a move does, and what it allows

c4-completes = 四つ並びます。
c4-blocks = リーチ{ $threats }を止めます。
c4-forks = { $count ->
    [2] ダブルリーチ{ $threats }になり、片方
   *[other] リーチ{ $threats }が{ $count }つになり、一つ
}しか止められません。
c4-stacks = 二段リーチ{ $threats }になり、下を止めても上で四つ並びます。
c4-waits = 残る列はすべてリーチ{ $threats }の真下で、安全な手がなくなります。
c4-forces = リーチ{ $threats }で受けを強要します。
c4-threatens = 後で効くリーチ{ $threats }を作ります。
c4-doom-fork = { $count ->
    [2] ダブルリーチ
   *[other] { $count }つのリーチ
}{ $threats }は一手では止まりません。
c4-doom-stack = 二段リーチ{ $threats }は、下を止めても上で四つ並びます。
c4-doom-zugzwang = どの列に打っても、リーチ{ $threats }の真下です。
c4-passes-win = 四目を見逃しています。
c4-ignores = リーチ{ $threats }の見落としです。
c4-opens = 真上のリーチ{ $threats }に打たれます。
c4-decides = リーチ{ $threat }が決め手です。
c4-decides-zugzwang = 最後は{ $loser }がリーチ{ $threat }{ $count ->
    [1] の
   *[other] などの
}下に打たされます。
c4-finish-fork = 最後は{ $winner }のダブルリーチで決まります。
c4-finish-stack = 最後は{ $winner }の二段リーチで決まります。
c4-finish-zugzwang = 最後は安全な列が尽きて、{ $winner }が勝ちます。

## Reasons

c4-prepares = { $finish }を狙う手で、受けがありません。
c4-a-fork = ダブルリーチ{ $threats }
c4-a-stack = 二段リーチ{ $threats }
c4-a-zugzwang = 手詰まり{ $threats }
c4-only-column = 残っているのはこの列だけです。
c4-all-win = どの列に打っても勝てます。
c4-all-draw = どの列でも同じで、もう四目は強制できません。
c4-under-theirs = 悪い列はどれもリーチ{ $threats }の真下で、打つと負けます。
c4-under-own = 悪い列はどれも味方のリーチ{ $threats }の真下で、打つと止められます。
c4-under-both = 悪い列はリーチ{ $theirs }を許すか、リーチ{ $own }を潰します。
c4-avoids-trap = { $column }だと、{ $reply }から{ $finish }の罠があります。
c4-walks-into = { $reply }から{ $finish }になります。
c4-spoils = 真上のリーチ{ $threats }を止められます。
c4-follow-up = あとは同じ列に重ねるだけで、上のマス{ $slots }が{ $wins ->
    [0] 筋を止めます。
   *[other] 先に並びます。
}
c4-of-each-pair = {""}
c4-follow-up-why = どの列も空きが偶数なので、二つ組の上のマスは{ $owner }のものです。
c4-parity-makes = { $row }段目にリーチ{ $threat }。{ $parity ->
    [0] 偶数
   *[1] 奇数
}段は{ $owner }に回ります。
c4-parity-stops = { $owner }に有利な{ $parity ->
    [0] 偶数
   *[1] 奇数
}段（{ $row }段目）のリーチ{ $threat }を防ぎます。
c4-parity-why = 交互に列が埋まると、奇数段は先手、偶数段は後手に回ります。
c4-centre = このマスを通る筋{ $sign }は{ $count }本、悪手のマスは多くても{ $others }本です。
c4-through-its-slot = {""}
c4-deep = 簡単な理屈はなく、読み切るしかない手です。
c4-last-chance = { $column }が{ $wins ->
    [0] 引き分ける
   *[other] 勝つ
}最後の機会でした。
c4-shading-offer = { $key }: 段とリーチ
c4-shading-key = 点は有利な段。{ $key }で消去
c4-shading-needs-analysis = 段とリーチの表示は解析の一部です。先に解析をオンにしてください。

## Hints and analysis

c4-result = { $column }なら{ $result }。
c4-hint-lost = どの列も負けですが、{ $column }ならあと{ $count }手粘れます。
c4-hint-too-late = { $column }でも、もう手遅れです。
c4-hint-unproved = { $column }が良さそうですが、この局面は読み切れません。
c4-also-win = { $count ->
    [0] ほかの列では勝てません。
   *[other] { $columns }列目でも勝てます。
}
c4-also-draw = { $count ->
    [0] ほかの列は負けです。
   *[other] { $columns }列目でも引き分けです。
}
c4-step = 読み筋 { $number }/{ $count }: { $whose }{ $column }列目 { $disc }。
c4-step-draw = 盤が埋まって引き分けです。
c4-analysis-key = 互いに最善なら、+{ $win } の列はあと{ $win }手で勝ち、-{ $loss } はあと{ $loss }手で負け、= は引き分けです。
c4-estimate-key = 星は見積もりで、多いほど有望です。数字は読み切りで、+{ $win } はあと{ $win }手で勝ち、-{ $loss } はあと{ $loss }手で負けです。
c4-key-short = +{ $win }:{ $win }手で勝ち -{ $loss }:負け

## Review

c4-played = { $whose }{ $column }は{ $result }。
c4-better = { $column }なら{ $result }。
c4-better-block = { $column }で止めれば、{ $result }。
c4-better-fork = { $column }ならダブルリーチ{ $threats }で{ $result }。
c4-better-stack = { $column }なら二段リーチ{ $threats }で{ $result }。
c4-better-threat = { $column }ならリーチ{ $threats }ができて{ $result }。
c4-goal-four = { $whose }目標: その場で四つ並ぶ列を見つけましょう。
c4-goal-win = { $whose }目標: 勝ちの一手を見つけて、勝ち切りましょう。
c4-goal-draw = { $whose }目標: 負けない手を見つけて、引き分けに持ち込みましょう。
c4-goal-survive = { $whose }目標: 四目を防いで、できるだけ粘りましょう。
c4-takeaway-disc = { $whose }石{ $sign }
c4-takeaway-missed-win = { $disc }で、{ $column }列目の勝ちを見逃しました。
c4-takeaway-missed-block = { $disc }で、{ $column }列目を止め損ねました。
c4-takeaway-opened = { $disc }が、真上に四つ並べる足場になりました。
c4-takeaway-lost-win = { $disc }で、勝ちを逃しました。
c4-takeaway-lost-draw = { $disc }が、勝負の分かれ目でした。
c4-takeaway-escape = { $disc }は、負けにつながりかねない一手でした。
c4-takeaway-forced = 最初から{ $winner }の勝ちの局面でした。
c4-takeaway-level = どちらにも、勝てる場面は一度もありませんでした。

## The daily

c4-daily-goal = 最善の受けを相手にしても、{ $turns }回打てば勝てる局面です。勝てる初手は一つだけです。

## Puzzles

topic-connect-four-fork = ダブルリーチ
topic-connect-four-stack = 二段リーチ
topic-connect-four-defence = 受け
topic-connect-four-forcing = 連続リーチ
topic-connect-four-zugzwang = 手詰まり
topic-connect-four-opening = 序盤
topic-connect-four-parity = 奇数段と偶数段
lesson-connect-four-fork = あと一つで四つ並ぶ空きマスがリーチです。すぐ打てるリーチを一手で二つ作れば、相手は片方しか止められず、残った方で勝てます。
lesson-connect-four-stack = 同じ列に、リーチを上下に二つ重ねます。相手は下を止めるしかなく、その石が土台になって、真上で四つ並びます。
lesson-connect-four-defence = 打つ前に、相手の狙いを考えましょう。ダブルリーチや二段リーチが来るなら、そのマスを先に取るか、筋を一本つぶします。
lesson-connect-four-forcing = すぐ打てるリーチは止めるしかないので、相手の手が読めます。リーチを続けて形を作り、ダブルリーチか二段リーチで決めます。
lesson-connect-four-zugzwang = リーチの真下には打たないのが鉄則です。相手のなら負け、自分のなら止められます。パスはできないので、安全な手の残りを数えましょう。
lesson-connect-four-opening = 真ん中の列は、通る筋がいちばん多い列です。まずここを争いましょう。最下段で両側が空いた二つ並びは、ダブルリーチの元なので要注意です。
lesson-connect-four-parity = 奇数段は先手、偶数段は後手に回ります。自分の段にリーチを作り、真下には打ちません。両者にあれば奇数段が、同じ列なら下が勝ちます。
c4-task-four = { $disc }の番です。この一手で勝ってください。
c4-task-win = { $disc }の番です。どう受けられても勝てる手を見つけてください。
c4-task-play-out = { $disc }の番です。最善の受けを相手に、{ $turns }回打つまでに勝ってください。
c4-task-hold = { $disc }の番です。負けない手を見つけてください。
c4-task-survive = { $disc }の番です。すぐには負けない手を見つけてください。
c4-too-slow = 手数オーバーです。
c4-puzzle-size = この問題は壊れています: { $width }x{ $height } の盤はありません。
c4-puzzle-answers = この問題は壊れています: 正解が打てる列ではありません。
c4-gauge-sound = ミスのない手
c4-gauge-blunders = 悪手の数
c4-gauge-discs = 勝ちの手数
c4-awaited-moves = 手順（4453 など、1行に1局面）
c4-task-win-soon = { $disc }の番です。5手以内に勝てる手を見つけてください。
c4-task-avoid-trap = { $disc }の番です。4手以内には負けない手を見つけてください。
topic-connect-four-follow-up = 重ね打ち
lesson-connect-four-follow-up = どの列も空きを偶数にしたら、あとは相手の石の上に打つだけです。上のマスはすべて自分のものになるので、最後まで見通せます。
about-connect-four-friend = 交互に打ちます。先に四つ並べたほうの勝ちです。

## The goals of Rush

c4-rush-block = あなたは { $disc }。相手の4つを止めよう。
c4-rush-hold = あなたは { $disc }。負けない一手は？
c4-rush-four = あなたは { $disc }。4つ並べよう。
c4-rush-win = あなたは { $disc }。勝ちが決まる一手は？

## What is under the cursor

c4-under-column = { $column }列目

## Slots that both sides want, and columns to avoid

c4-contested = { $slot }を先に取らないと、{ $other }に取られます。
c4-contested-line = { $slot }を先に取らないと、{ $other }の筋{ $line }に使われます。
c4-contested-above = 悪手{ $count }か所は、真上の{ $slots }を{ $other }に渡します。
c4-contested-also = 悪手のうち{ $count }か所は、真上の{ $slots }を{ $other }に渡します。
c4-avoid = { $columns }以外ならどこでも。
c4-gives = { $other }に{ $slot }を許す{ $column }
c4-or = { $first }と、{ $next }
c4-from-to = （{ $first }-{ $last }）
