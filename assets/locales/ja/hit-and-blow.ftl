game-hit-and-blow = ヒット＆ブロー
about-hit-and-blow = ヒットとブローを手がかりに秘密の数を当てます。対戦や出題もできます。
moves-hit-and-blow = { $count }回
rules-hit-and-blow =
    秘密の数を当てましょう。数字も位置も合っていればヒット、数字だけ合っていればブローです。答えが 3689 なら、3964 はヒットが一つ、ブローが二つです。

    予想は数字キーか矢印キーで入力します。下の列の消し込みは自分用のメモで、記録には影響しません。

    対戦：コンピュータと交互に予想し、先に相手の数を当てたほうが勝ちです。

    出題：あなたが数を決め、判定を答えます。

    ヒント・解析・「戻す」を使うと記録対象外になります。

level-three = 3けた
level-classic = 4けた
level-mastermind = マスターマインド
level-duel = 対戦
level-reverse = 出題
hb-variant = { $length }けた（{ $symbols }種類）
hb-variant-repeats = { $rules } 重複あり
hb-variant-limit = { $rules } 上限 { $limit }
hb-variant-duel = { $rules } 対戦 { $opponent }
hb-variant-reverse = { $rules } 出題
choice-solo = ひとりで
choice-duel = 対戦
choice-reverse = 出題
field-length = けた数
field-symbols = 数字の種類
field-repeats = 重複
field-max_guesses = 回数の上限
field-mode = モード
explain-hit_and_blow-length = { $min }けたから{ $max }けたまで。重複なしでは、数字の種類より長くできません。
explain-hit_and_blow-symbols = { $min }種類から{ $max }種類まで。10種類なら0から9、それより少なければ1から使います。
explain-hit_and_blow-repeats = マスターマインドのように、同じ数字を何度も使えるかどうかです。
explain-hit_and_blow-max_guesses = { $min }回から{ $max }回まで。0は無制限です。
explain-hit_and_blow-mode = ひとりで：あなたが当てます。対戦：交互に当て合います。出題：コンピュータが当てます。
explain-hit_and_blow-opponent = 対戦の相手です。「やさしい」は古い判定を忘れ、「ふつう」はすべて覚え、「完璧」は先まで読みます。
key-submit = 決定
key-dial = 数字を回す
key-cross = 消し込み
key-correct = 判定を直す
fact-tries = 回数
fact-secret = 答え
fact-secrets = 候補
unranked-reverse = 出題モード

## Play

hb-clue = { $hits }ヒット { $blows }ブロー
hb-hits = ヒット
hb-blows = ブロー
hb-the-secret = 答え
hb-your-secret = あなたの数
hb-was-better = 最善はこちら
hb-found = 正解！
hb-out-of-tries = 回数切れ
hb-share = { $tries }回: { $clues }
hb-prompt-guess = { $repeats ->
    [0] すべて違う数字で
   *[other] 同じ数字も使えます。
}{ $length }けたを入力し、決定してください。
hb-prompt-key = ヒットは数字も位置も合っているもの、ブローは数字だけ合っているものです。
hb-prompt-secret = まず、コンピュータに当てさせる自分の数を入力してください。{ $key } でおまかせにできます。
hb-prompt-think = 秘密の数を心の中で決めてください。{ $guess } は何ヒット何ブローですか？
hb-prompt-clue = { $guess } は何ヒット何ブローですか？
hb-prompt-strip = 消したい数字を入力するか、選んでください。{ $key } で予想に戻ります。
hb-prompt-choose = 直したい判定を選び、正しい判定を入力してください。{ $key } で戻ります。
hb-prompt-conflict = 当てはまる数がありません。{ $others } 回目と { $last } 回目の判定が矛盾しています。上下で誤りを選び、正しい判定を入力してください。
hb-length = { $length }けた必要ですが、{ $found }けたです。
hb-symbol = このゲームに { $digit } はありません。使える数字は { $first } から { $last } までです。
hb-repeated = { $digit } が重複しています。すべて違う数字にしてください。
hb-not-a-digit = 「{ $symbol }」は数字ではありません。
hb-not-digits = { $length }けたの数字だけを指定してください。
hb-row-full = もう入力できません。決定するか、数字を消してください。
hb-clue-incomplete = ヒットの数とブローの数を、この順に両方入力してください。
hb-clue-too-high = { $length }より多くはなりません。
hb-impossible-clue = その判定はありえません。{ $guess } が{ $clue }になる数はありません。

## Coach

hb-no-advice = 組み合わせが400万通りを超えるルールでは、助言は使えません。
hb-by-place = 位置ごとの候補
hb-hint-secret = すべての判定に合う数は { $guess } だけです。
hb-hint = 候補は残り{ $remaining }個です。{ $guess } は正解の可能性があり、{ $optimal ->
    [0] 候補をよく絞り込めます
   *[other] 最善の予想です
}。
hb-hint-probe = 候補は残り{ $remaining }個です。{ $guess } は正解ではありえませんが、候補をよく見分けられる{ $optimal ->
    [0] 有力な
   *[other] 最善の
}予想です。
hb-contradicts = これは正解ではありえません。{ $number }回目の { $guess }（{ $clue }）と矛盾します。

## Review

hb-review-counts = 候補は{ $before }個から{ $after }個に。
hb-review-found = { $before ->
    [1] 残った唯一の候補です。
   *[other] { $before }個の候補から当てました。
}
hb-review-best = { $counts }これより早く終わる見込みの予想はありません。
hb-review-lost = { $counts }{ $better } と比べて、平均{ $lost }回の損です。
hb-review-unknown = { $counts }候補が多すぎて、最善の予想は証明できません。
hb-review-nothing = 何もわからない予想でした。候補は{ $before }個のままです。{ $better } のほうが良い予想でした。
hb-review-contradiction = ここまでの判定は矛盾しています。
hb-review-too-long = 評価するのは最初の{ $most }回までです。
hb-review-spent = ここまでの予想で計算量の上限に達したため、この予想は判定していません。
hb-takeaway-found = { $secret } を{ $tries }回で当てました。同じ答えに、エンジンは{ $engine }回かかります。
hb-takeaway-missed = 答えは { $secret } でした。エンジンは{ $engine }回で当てます。
hb-takeaway-reverse = コンピュータは、あなたの { $secret } を{ $tries }回で当てました。

## Commands

hb-longest = 重複なしでは、{ $symbols }種類の数字でそれ以上は埋められません
hb-bad-code = 「{ $code }」は使えません。{ $cause }
hb-bad-turn = 「{ $text }」は判定として読めません。0123=1,2、0123=1A2B、0123=1ヒット2ブロー のように「予想=ヒット,ブロー」と書いてください
hb-secret-in-reverse = 出題モードでは答えを心の中で決めます。--secret は外してください
hb-contradiction = 当てはまる数がありません。{ $guesses } の判定が矛盾しているので、確認してください
hb-too-many-clues = 判定が多すぎます。{ $most }個までにしてください
hb-too-many-codes = 助言は使えません。このルールの組み合わせは{ $codes }通りで、上限は{ $most }通りです
