game-hit-and-blow = ヒット＆ブロー
about-hit-and-blow = 秘密の数を当てます。答えが 3689 なら、3964 は1ヒット（3）2ブロー（9と6）。
about-hit-and-blow-three = 3けたの数を当てます。答えが 368 なら、386 は1ヒット（3）2ブロー（8と6）。
about-hit-and-blow-classic = 4けたの数を当てます。位置も合えばヒット、数字だけ合えばブローです。
about-hit-and-blow-mastermind = 4本のピンの色を10回以内に当てます。同じ色が並ぶこともあります。
about-hit-and-blow-duel = コンピュータと数を隠し合い、先に相手の数を当てたほうが勝ちです。
about-hit-and-blow-numeron = テレビ番組の対戦ルール。3けたの数を、六つのアイテムで探り、守ります。
about-hit-and-blow-reverse = あなたが数を決めて判定を答え、コンピュータが当てます。
about-hit-and-blow-human = 1台のキーボードでふたりが数を隠し合い、相手の数を当てます。
about-hit-and-blow-numeron-human = テレビ番組の対戦ルールをふたりで。アイテムは六つずつです。
about-hit-and-blow-custom = けた数、使う数字、回数の上限を自分で決めます。
moves-hit-and-blow = { $count }回
rules-hit-and-blow =
    秘密の数を当てましょう。数字も位置も合っていればヒット、数字だけ合っていればブローです。答えが 3689 なら、3964 はヒットが一つ、ブローが二つです。

    予想は数字キーか矢印キーで入力します。メモ（あり・なし、位置ごと）は記録には影響しません。

    対戦：交互に予想し、少ない回数で相手の数を当てたほうが勝ちです。

    ヌメロン：先に当てた時点で勝ちです。ヒットは EAT、ブローは BITE と呼びます。六つのアイテムを1回ずつ、コールの前に攻撃と防御を一つずつ使えます。

    出題：あなたが数を決め、判定を答えます。

    ヒントをもう一度押すと、判定からわかることを順に見られます。「解説」は入力中の予想を評価します。これらや解析・「戻す」を使うと練習ゲームになります。

level-three = 3けた
level-classic = クラシック
level-mastermind = マスターマインド
level-duel = 対戦
level-numeron = ヌメロン
level-numeron-human = ふたりでヌメロン
level-reverse = 出題
hb-variant-digits = { $length }けた{ $symbols ->
    [10] （0〜9）
   *[other] （1〜{ $symbols }）
}{ $repeats ->
    [0] {""}
   *[other] {" "}重複あり
}
hb-variant-pegs = { $symbols }色{ $length }本
hb-variant-limit = { $rules } { $limit }回まで
hb-variant-opponent = { $rules } { $opponent }
hb-variant-named = { $name } · { $rules }
choice-solo = ひとりで
choice-duel = 対戦
choice-reverse = 出題
choice-numeron = ヌメロン
field-length = けた数
field-symbols = 数字の種類
field-repeats = 重複
field-max_guesses = 回数の上限
field-mode = モード
explain-hit_and_blow-length = { $min }けたから{ $max }けたまで。重複なしでは、数字の種類より長くできません。
explain-hit_and_blow-symbols = { $min }種類から{ $max }種類まで。10種類なら0から9、それより少なければ1から使います。
explain-hit_and_blow-repeats = マスターマインドのように、同じ数字を何度も使えるかどうかです。
explain-hit_and_blow-max_guesses = { $min }回から{ $max }回まで。0は無制限です。
explain-hit_and_blow-mode = ひとりで：あなたが当てます。対戦：交互に当て合います。出題：コンピュータが当てます。ヌメロン：アイテムありの対戦です（10種類、重複なしの3〜5けた）。
explain-hit_and_blow-opponent = 対戦の相手です。「やさしい」は古い判定を忘れ、「ふつう」はすべて覚え、「最強」は先まで読みます。
key-submit = 決定
key-peek = 見る
key-items = アイテム
key-dial = 数字を回す
key-cross = メモ
key-correct = 判定を直す
fact-tries = 回数
fact-secrets = 候補
unranked-reverse = コンピュータが当てる

## Play

hb-clue = { $hits }ヒット { $blows }ブロー
hb-hits = ヒット
hb-blows = ブロー
hb-owner = { $who ->
    [you] あなたの
    [computer] コンピュータの
   *[named] { $name }の
}
hb-who = { $who ->
    [computer] コンピュータ
   *[named] { $name }
}
hb-whose-secret = { $owner }数
hb-whose-guesses = { $owner }予想
hb-the-secret = 答え
hb-your-secret = あなたの数
hb-instead = 別の手
hb-was-better = より良い手
hb-suggested = ヒント
hb-found = 正解！
hb-out-of-tries = 回数切れ
hb-end-secret = 答えは { $secret } でした。
hb-end-secrets = ふたりの数は { $first } と { $second } でした。
hb-end-outraced = コンピュータが{ $tries }回目で先に当てました。相手の数は { $secret } でした。
hb-end-both-found = どちらも{ $tries }回目で当てました。
hb-end-unfound = コンピュータは回数内に当てられませんでした。
hb-prompt-guess = { $repeats ->
    [0] すべて違う数字で
   *[other] 同じ数字も使えます。
}{ $length }けたを入力し、決定してください。
hb-prompt-key = ヒットは数字も位置も合っているもの、ブローは数字だけ合っているものです。
hb-prompt-secret = { $who ->
    [you] まず、相手に当てさせる自分の数を入力してください。
   *[named] { $name }の数を、相手に見られないように入力してください。
}
hb-prompt-random = { $key } でおまかせにできます。
hb-prompt-peek = { $key } で表示と伏せ字を切り替えます。
hb-prompt-turn = { $name }の番です。
hb-prompt-think = 秘密の数を心の中で決めてください。{ $guess } は何ヒット何ブローですか？
hb-prompt-clue = { $guess } は何ヒット何ブローですか？
hb-prompt-strip = メモ：数字を1回押すと「なし」、2回で「あり」になります。{ $down } で位置ごとのメモへ、{ $key } で入力に戻ります。
hb-prompt-place = { $place }番目のメモ：数字を1回押すと「ここにはない」、2回で「ここにある」になります。{ $key } で入力に戻ります。
hb-notes = メモ
hb-prompt-choose = 直したい判定を選び、正しい判定を入力してください。{ $key } で戻ります。
hb-prompt-conflict = 当てはまる数がありません。{ $others } 回目と { $last } 回目の判定が矛盾しています。上下で誤りを選び、正しい判定を入力してください。
hb-length = { $length }けた必要ですが、{ $found }けたです。
hb-symbol = このゲームに { $digit } はありません。使える数字は { $first } から { $last } までです。
hb-repeated = { $digit } が重複しています。すべて違う数字にしてください。
hb-repeated-unnamed = 重複している数字があります。すべて違う数字にしてください。
hb-not-a-digit = 「{ $symbol }」は数字ではありません。
hb-not-digits = { $length }けたの数字だけを指定してください。
hb-guessed-before = { $guess } は{ $number }回目と同じです。回数には数えません。
hb-row-full = もう入力できません。決定するか、数字を消してください。
hb-clue-incomplete = ヒットの数とブローの数を、この順に両方入力してください。
hb-clue-too-high = { $length }より多くはなりません。
hb-blacks-or-blows = { $count }B は黒（ヒット）{ $count }個とも{ $count }ブローとも読めます。黒なら { $count }B0W、ブローなら 0H{ $count }B と書いてください。
hb-impossible-clue = その判定はありえません。{ $guess } が{ $clue }になる数はありません。

## Numer0n

hb-clue-numeron = { $hits } EAT { $blows } BITE
hb-items = アイテム
hb-double = ダブル
hb-high-low = ハイ＆ロー
hb-target = ターゲット
hb-slash = スラッシュ
hb-shuffle = シャッフル
hb-change = チェンジ
hb-double-does = ダブル（攻撃）：続けて2回コールできます。代わりに、相手が選んだ位置の自分の数字を見せます。
hb-high-low-does = ハイ＆ロー（攻撃）：各けたがロー（0〜4）かハイ（5〜9）かがわかります。
hb-target-does = ターゲット（攻撃）：指定した数字がどの位置にあるか、または入っていないかがわかります。
hb-slash-does = スラッシュ（攻撃）：いちばん大きい数字といちばん小さい数字の差がわかります。
hb-shuffle-does = シャッフル（防御）：自分の数を並べ替えます。並べ替えたふりもできます。
hb-change-does = チェンジ（防御）：自分の数字を一つ、ハイかローが同じ未使用の数字に替えます。位置とハイかローかは相手に伝わります。
hb-told-turn = { $guess }（{ $clue }）
hb-told-high-low = ハイ＆ロー：{ $halves }
hb-told-absent = ターゲット：{ $digit }はなし
hb-told-target = ターゲット：{ $place }番目が{ $digit }
hb-told-shown = ダブルで公開：{ $place }番目が{ $digit }
hb-told-slash = スラッシュ：差は{ $span }
hb-told-shuffle = シャッフル：順序は不明
hb-told-change = チェンジ：{ $place }番目（{ $first }-{ $last }）
hb-used = { $who }が{ $items }を使いました。
hb-prompt-key-numeron = EAT は数字も位置も合っているもの、BITE は数字だけ合っているものです。
hb-prompt-items = 先に { $key } でアイテムも使えます。
hb-prompt-item = { $key } で使い、{ $back } で戻ります。
hb-prompt-twice = ダブルで、続けて2回コールできます。
hb-prompt-target = 調べたい数字を入力するか選んで、決定してください。{ $key } で戻ります。
hb-prompt-shuffle = 並べ替えた数を入力して決定します。そのまま決定すれば、並べ替えたふりになります。{ $key } で戻ります。
hb-prompt-change = 位置を選び、同じ側（0〜4か5〜9）の未使用の数字を入力して決定します。{ $key } で戻ります。
hb-prompt-pick = { $who ->
    [you] 代わりに見せてもらう位置を選んで、決定してください。
   *[named] { $name }は、代わりに見せてもらう位置を選んで決定してください。
}
hb-items-need-numeron = アイテムが使えるのはヌメロンだけです。メニューの「ほかの遊び方」にあります。
hb-items-not-now = アイテムはコールの直前に使います。
hb-items-aside = （今後のアイテムは考慮せず）
hb-item-spent = { $item }は使用済みです。
hb-item-good = { $item }は良い選択でした。
hb-item-wasted = { $item }は、答えがわかっていて無駄でした。
hb-item-weak = { $item }は残り約{ $left }通り、{ $better }なら約{ $fewer }通りでした。
hb-item-hid = { $item }で、相手の候補は{ $from }通りから{ $to }通りに増えました。
hb-one-attack = 1回のコールの前に使える攻撃は一つだけです。
hb-one-defence = 1回のコールの前に使える防御は一つだけです。
hb-double-at-the-limit = ダブルには2回必要ですが、残りは1回です。
hb-no-place = { $place }番目はありません。1から{ $length }までです。
hb-bad-shuffle = シャッフルでは、同じ数字を並べ替えます。
hb-bad-change = チェンジで替えるのは一つだけで、同じ側（0〜4か5〜9）の未使用の数字にします。

## Coach

hb-no-advice = 組み合わせが400万通りを超えるルールでは、助言は使えません。
hb-by-place = 位置ごとの候補
hb-comma = { $first }・{ $next }
hb-and = { $first }・{ $next }
hb-then = { $first }{ $next }
hb-row = { $number }行目の { $guess }
hb-more = ほか{ $count }件
hb-groups = { $count }通り
hb-splits-title = 判定ごとの残り候補（Hヒット Bブロー）
hb-splits-title-numeron = 判定ごとの残り候補（E EAT、B BITE）
hb-facts-title = 確定したことと、その根拠
hb-facts-none = まだありません。
hb-facts-past-limit = 候補が多すぎて、根拠は示せません。
hb-label-out = なし
hb-label-in = あり
hb-label-at = 位置
hb-type-first = 先に数を入力すると、その手を解説します。
hb-contradicts = これは正解ではありえません。{ $row } の { $guess }（{ $clue }）と矛盾します。

## Hints

hb-hint-secret = すべての判定に合う数は { $guess } だけです。
hb-hint-secret-by = { $rows } の判定に合う数は { $guess } だけです。
hb-hint-last = 最後の1回は、すべての判定に合う数を選びます。{ $guess } なら{ $remaining }分の1で当たります。
hb-hint-last-uneven = 最後の1回は、すべての判定に合う数を選びます。{ $guess } は{ $remaining }通りの候補の一つです。
hb-hint-opening = 1回目は{ $remaining }通りのどれでも同じです。たとえば { $guess }。
hb-hint = 候補は残り{ $remaining }通り。その一つの { $guess } がおすすめです。
hb-hint-probe = 候補は残り{ $remaining }通り。候補にはない { $guess } で探りを入れましょう。
hb-hint-item = その前に{ $item }を使うと、約{ $left }通りに絞れます。
hb-target-on = ターゲット（{ $digit }）
hb-hint-count = 判定に合う候補は{ $remaining }通りです。
hb-hint-discreet = ふたりの対戦では、答えが見えてしまわないようおすすめは示しません。
hb-hint-in-time = 回数内に当てられるのは最多の{ $found }通りです。
hb-hint-all-in-time = この後も最善なら、どの候補も回数内に当てられます。
hb-hint-unproved = 最善とは限りません。
hb-hint-race = 相手は正解目前なので、今すぐ当てにいきましょう。{ $guess } は残る{ $remaining }通りの一つです。
hb-hint-defend = 相手の候補は残り{ $count }通り。今が{ $items }の使いどきです。
hb-splits = 判定は{ $groups }通りあり、候補は多くても{ $most }通りに絞れます。
hb-splits-all = 候補ごとに判定が違うので、答えが一つに決まります。

## Facts

hb-so = { $reason }つまり、{ $conclusion }とわかります。
hb-fact-out = { $digits } は{ $count ->
    [1] {""}
   *[other] どれも
}{ $last ->
    [0] 含まれず
    *[other] 含まれない
    }
hb-fact-in = { $digits } は{ $count ->
    [1] {""}
   *[other] どれも
}{ $last ->
    [0] 含まれ
    *[other] 含まれる
    }
hb-fact-at = { $digits } は{ $places }番目に{ $last ->
    [0] 入り
    *[other] 入る
    }

## Steps

hb-fact-not-at = { $digits } は{ $count ->
    [1] {""}
   *[other] どれも
}{ $places }番目に{ $last ->
    [0] 置けず
    *[other] 置けない
    }
hb-clauses = { $first }、{ $next }
hb-run = { $first }{ $next }
hb-sum-digits = 答えの数字は{ $count }個
hb-sum-right = { $row } の当たりは{ $count }個
hb-sum-hits = { $row } のヒットは{ $count }個
hb-sum-blows = { $row } のブローは{ $count }個
hb-sum-missing = { $row } の当たりは{ $length }個中{ $found }個なので、ほかの数字から{ $count }個
hb-sum-none = { $need }です。
hb-sum-full = { $need }だけで、それが { $digits } です。
hb-sum-needed = { $need }で、候補は { $digits } の{ $count }個だけです。
hb-sum-too-many = { $need }なのに、{ $digits } で{ $count }個になります。
hb-sum-too-few = { $need }なのに、候補が{ $count ->
    [0] ありません。
   *[other] { $digits } しかありません。
}
hb-sum-places = { $digit } は入っていて、置ける場所は{ $count }か所です。
hb-sum-place = { $place }番目に置ける数字は{ $count }個です。
hb-step-rules = { $known }ので、全部のけたを埋める形は{ $fails ->
    [0] 限られます。
   *[other] ありません。
}
hb-count-need = { $row } は { $digits } のうち{ $count }個
hb-count-pegs = { $row } は { $digits } で当たり{ $count }個
hb-count-needs = { $needs }。
hb-count-total = { $terms } = { $total }個で、{ $length }個のうち残りは{ $left }個{ $fails ->
    [0] です。
   *[other] になり、合いません。
}
hb-count-excess = { $terms } = { $total }個で、{ $length }個を超えます。
hb-count-difference = 共通の { $shared } からは{ $most }個までなので、あと{ $extra }個は残りの数字{ $fails ->
    [0] です。
   *[other] では足りません。
}
hb-count-within = 共通の { $shared } だけで、どちらも足ります。
hb-suppose = 仮に、{ $claim }とします。
hb-suppose-fails = 仮定が誤りなので、{ $conclusion }とわかります。
hb-suppose-brief = { $claim }とすると、{ $rows } と矛盾します。
hb-by-item = { $rows } のとおり、{ $conclusion }とわかります。
hb-by-trial = { $rows } に合う数を全部試すと、{ $conclusion }とわかります。

## A guess beside the engine's

hb-preview-fits = { $guess } は{ $secrets ->
    [1] 残った唯一の候補です。
   *[other] 残り{ $secrets }通りの候補の一つです。
}
hb-preview-probe = { $guess } は残り{ $secrets }通りの候補にありません。
hb-preview-nothing = { $guess } は判定が決まっていて、何もわかりません。
hb-objection = これが答えなら { $row } は{ $clue }のはずで、矛盾します。
hb-objection-item = { $row }「{ $told }」と矛盾します。
hb-objection-defence = それまでの判定に合う数からは、{ $row } でこの数になりません。
hb-only-fit = すべての判定に合うのは { $better } だけです。
hb-last-must-fit = 最後の1回は、{ $better } のようにすべての判定に合う数を選びます。
hb-engine-plays = おすすめは { $better } です。
hb-engine-prefers = おすすめは { $better } で、{ $why }。
hb-tells-something = { $better } なら手がかりが増えます。
hb-tells-more = { $better } なら手がかりが増え、{ $why }。
hb-sooner = { $better } のほうが良く、{ $why }。
hb-surer = { $better } なら回数内に当たる候補が{ $own }通りから{ $best }通りに増え、{ $why }。
hb-why-smaller = 最悪でも残りは{ $own }通りでなく{ $best }通りです
hb-why-more = 判定が{ $own }通りでなく{ $best }通りに分かれます
hb-why-can-win = その場で当たる可能性もあります
hb-why-later = 次の手で絞りやすくなります
hb-best = これが最善です。
hb-best-probe = それでも最善の探りです。
hb-best-opening = 1回目はどれでも同じです。
hb-best-last = すべての判定に合うので最善です。
hb-quickest = 平均の回数は最少です。
hb-surest = 回数内に当たる候補は最多です。
hb-limit-aside = （回数の上限は考慮せず）
hb-race-aside = （相手は正解目前です）
hb-unproved = ここでは最善を読み切れません。
hb-goal-fit = すべての判定に合う数を見つけましょう。
hb-goal-smaller = どの判定でも、{ $secrets }通りの候補が{ $most }通り以下になる手を見つけましょう。
hb-goal-more = { $secrets }通りの候補に対し、判定が{ $groups }通りに分かれる手を見つけましょう。
hb-goal-other = { $guess } よりも良い手を見つけましょう。

## Review

hb-whose-guess = { $owner } { $guess }
hb-whose-calls = { $owner }コール
hb-review-counts = { $subject } で候補は{ $before }通りから{ $after }通りに。
hb-review-found = { $subject } は、{ $before ->
    [1] 残った唯一の候補でした。
   *[other] すべての判定に合う{ $before }通りの中の正解でした。
}
hb-review-won = { $subject } が正解でした。
hb-review-last = { $subject } は最後の1回で、候補は{ $before }通りでした。
hb-review-nothing = { $subject } は判定が決まっていて、何もわかりません。
hb-review-unjudged = { $subject } は評価していません。
hb-review-contradiction = ここまでの判定は矛盾しています。
hb-review-too-long = 評価するのは最初の{ $most }回までです。
hb-review-spent = ここまでの手で、計算できる量を超えました。
hb-review-race = 相手が正解目前で、{ $subject } は勝負の一手でした（残り{ $before }通り）。

## Training

topic-hit-and-blow-fit = 判定に合う数
topic-hit-and-blow-secret = 答えを当てる
lesson-hit-and-blow-fit = 自分の数が答えだとして、どの行も同じ判定になるか確かめます。1行目から1・2・3はなし。2行目のブローは4と5なので、位置を変えて両方使います。
lesson-hit-and-blow-secret = まず数字、次に位置を決めます。1行目から1・2・3はなし。すると3行目のヒットは4と6、2行目のブローは4と5です。5は残った位置に入ります。
hb-task = すべての判定に合う数を入力してください。{ $first }から{ $last }の{ $length }けたで、{ $repeats ->
    [0] 同じ数字は使えません。
   *[other] 同じ数字も使えます。
}
hb-fits = すべてに合う
hb-answer-only = すべての判定に合う数は { $answer } だけです。
hb-answer-one-of = すべての判定に合う数は{ $count }通りあり、{ $answer } はその一つです。
hb-answer-wrong = { $guess } が答えなら、{ $row } は{ $clue }でなく{ $would_get }になってしまいます。
hb-check = { $answer } が答えなら、{ $row } は確かに{ $clue }です。
hb-check-hits = ヒットは { $digits } の{ $count }個です。
hb-check-blows = ブローは { $digits } の{ $count }個です。
hb-gauge-tries = 平均手数
hb-gauge-time = 平均タイム
hb-gauge-mistakes = ミスの数
hb-puzzle-preset = プリセット「{ $name }」はありません
hb-puzzle-rules = ルールがないか、範囲外です
hb-puzzle-solved = 予想の中に正解があります
hb-puzzle-answers = 正解の一覧が判定と合いません

## Commands

hb-longest = 重複なしでは、{ $symbols }種類の数字でそれ以上は埋められません
hb-bad-code = 「{ $code }」は使えません。{ $cause }
hb-bad-turn = 「{ $text }」は判定として読めません。0123=1,2、0123=1A2B、0123=1B2W、0123=1ヒット2ブロー のように「予想=ヒット,ブロー」と書いてください
hb-secret-in-reverse = 出題モードでは答えを心の中で決めます。--secret は外してください
hb-secret-for-two = ふたりの対戦では、それぞれが自分の数を入力します。--secret は外してください
hb-two-people-need-a-duel = ふたりで遊べるのは対戦です。--mode duel か --mode numeron を指定してください
hb-no-items = ヌメロンのアイテムには、10種類・重複なし・3〜5けたのルールが必要です。このルールは{ $symbols }種類・{ $repeats ->
    [0] 重複なし
   *[other] 重複あり
}・{ $length }けたです
hb-bad-item = 「{ $text }」は{ $item }の結果として読めません。{ $form }
hb-form-double = 公開された数字を target=7,2 のように書いてください
hb-form-high-low = high-low= の後に L か H を{ $length }文字書いてください
hb-form-target = target=7,2 のように、数字と位置（1から{ $length }、なければ0）を書いてください
hb-form-slash = slash=6 のように、最大と最小の差を書いてください
hb-form-shuffle = shuffle とだけ書いてください
hb-form-change = change=2,H のように、位置（1から{ $length }）と L か H を書いてください
hb-contradiction = 当てはまる数がありません。{ $guesses } の判定が矛盾しているので、確認してください
hb-impossible-item = { $item } になる数はありません。確認してください
hb-too-many-clues = 判定が多すぎます。{ $most }個までにしてください
hb-no-guess-left = 予想できる回数が残っていません。--max-guesses は{ $limit }回で、判定は{ $clues }個あります。上限を増やすか外してください
hb-too-many-codes = 助言は使えません。このルールの組み合わせは{ $codes }通りで、上限は{ $most }通りです
hb-race-must-fit = 勝てるのは、{ $better } のように全部の判定に合う数だけでした。
hb-item-hid-nothing = { $item }は早すぎて、何も隠せませんでした。
hb-item-double = { $count ->
    [1] 残り1通りでのダブルは、数字を見せただけでした。
    [2] ダブルで勝ちが確実になりました。
   *[other] ダブルで、{ $count }通りを2回狙えました。
}
about-hit-and-blow-friend = おたがいに数を隠して当て合います。自分の数は自分のマシンから出ません。
hb-end-lied = { $name }が明かした数はそれまでの答えと合わないため、あなたの勝ちです。
hb-end-friend-found = { $name }が{ $tries }回目で当てました。
hb-end-you-found = { $tries }回目で当てました。
hb-found-first = 正解です！ 相手には、引き分けにする最後の1回が残っています。
hb-last-chance = { $who ->
    [named] { $name }の答えは当てられました。
   *[other] あなたの答えは当てられました。
}この1回が、引き分けにする最後のチャンスです。

## The goal of Rush

hb-goal = { $repeats ->
    [0] すべての手がかりに合う{ $length }桁は？（重複なし）
    *[other] すべての手がかりに合う{ $length }桁は？（{ $first }〜{ $last }）
    }

## What is under the cursor

hb-under-place = { $length }けた中{ $place }番目
hb-under-empty = 空
hb-under-typed = 入力済

## What a guess is for, and the ways to meet a clue

hb-ordinal = { $place }
hb-or = { $first }か{ $next }
hb-or-place = { $first }・{ $next }
hb-step-no-blows = { $row } はブローがないので、含まれる数字はその場所のままです。
hb-step-since = { $known }ので、{ $said }
hb-step-ways = { $row } が{ $clue }になる形は { $ways } だけです。
hb-step-but = しかし、{ $known }はずです。
hb-step-no-way = { $row } は{ $clue }になりません。
hb-step-tried = { $row } が{ $clue }になる{ $count }通りの形を書き出します。
hb-count-unmet = これらを同時には満たせません。
hb-count-choices = すべて満たす組は { $choices } だけです。
hb-count-tried = すべて満たす{ $count }通りの組を書き出します。
hb-purpose = { $row } の当たりは{ $count }個。{ $changes }、{ $which ->
    [0] 場所
    *[other] どれか
    }を探ります。
hb-purpose-keep = { $digits } は残し
hb-purpose-move = { $digits } は動かし
hb-purpose-new = 新しく { $digits } { $count ->
    [1] の
   *[other] それぞれの
}{ $open ->
    [0] 場所
    *[other] 有無
    }も試します。
hb-review-defend = 相手の候補は残り{ $count }通りで、{ $items }の使いどきでした。
hb-place = { $place }番目
