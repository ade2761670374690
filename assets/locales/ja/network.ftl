# ほかのマシンにいる友だちとの対戦。

friend = 友だち
menu-friend = 友だちと対戦
menu-host = 部屋を作る
menu-join = 参加する
about-host = ほかのマシンの友だちと遊びます。ゲームを選んで、一行の招待を送ります。
about-join = 友だちから届いた招待や挑戦状を貼り付けて遊びます。
menu-against = { $variant }、相手は{ $name }
outcome-against = { $outcome }（対 { $name }）
help-friend =
    ひとりが部屋を作って一行の招待を送ります。もうひとりはそれを端末で実行するか、「参加する」に貼り付けます。

    サーバーはありません。同じネットワークや VPN、または ssh -L や bore などのトンネルで二台がつながっている必要があります。

    招待のコードは入室と暗号化に使われます。相手以外には教えないでください。

    通信が切れても自動でつなぎ直します。途中で抜けたゲームは「つづきから」で再開できます。ゲームが終わったら、どちらからでも次のゲームに誘えます。
key-invite = 招待
key-copy = 招待をコピー
key-join = 参加
key-give-up = 投了
button-give-up = 投了

## 部屋を作る

host-question = 何で遊びますか？
host-send = この一行を友だちに送って、端末で実行してもらってください。
host-reach-network = 同じネットワークか VPN にいる友だち向けです。遠くの友だちや、WSL・コンテナの中からつなぐ方法はヘルプにあります。
host-reach-machine = このマシンの中か、ssh -L などでポート { $port } へトンネルを張った先でだけ使えます。
host-reach-anyone = 公開アドレスです。ファイアウォールがポート { $port } を通す必要があります。
host-other-addresses = つながらないときは、このマシンの別のアドレス { $addresses } も試せます。
host-waiting = 友だちを待っています...
host-dealing = { $name }が来ました。ゲームを準備しています...
host-cannot-listen = { $address } で待ち受けできません: { $cause }。--listen にこのマシンのアドレスと空いているポート（0 ならおまかせ）を指定してください。
host-option = --{ $option } { $asked } は通信対戦では使えません。省くと { $used } になります

## 参加する

join-question = 届いた招待か挑戦状を貼り付けてください
join-note = 招待は「部屋を作る」で、挑戦状は「シェア」で作れます。
join-connecting = { $address } に接続しています...
join-waiting = { $name }がゲームを始めるのを待っています...
join-no-answer = { $address } から応答がありません。{ $cause ->
    [refused] そこで待っているゲームはありません。友だちが部屋を作っているか、ポートが合っているか確かめてください。
    [silent] アドレスが合っているか、同じネットワークか VPN にいるか、相手のファイアウォールが通すか確かめてください。
    [other] つながりましたが、ゲームではありません。ポートと、友だちがまだ待っているかを確かめてください。
   *[unknown] アドレスと回線を確かめてください（{ $detail }）。
}
join-wrong-code = コードが違います。招待ごとにコードは変わるので、相手の画面に出ている一行を送ってもらってください。
join-full = そのゲームは満員です。自分のゲームなら、始めたときと同じマシン、同じプレイヤーで参加してください。違うなら新しい招待をもらってください。
join-garbled = 相手の応答を読めません。ふたりとも最新の puzzlebox か確かめてください。
invitation-malformed = 「{ $text }」は招待ではありません。招待は 192.168.1.20:7117/4T9K-2MXD-8QWH-C3ZR のような形です。
invitation-code-length = スラッシュの後のコードは英数字 16 文字ですが、{ $count } 文字あります。一行全部をコピーしてください。
invitation-code-symbol = コードに U は使われません。届いた招待と見比べてください。
friend-version-older = 友だちの puzzlebox が古くて対戦できません。友だちのほうで更新が必要です。
friend-version-newer = この puzzlebox が古くて対戦できません。こちらで更新が必要です。
friend-bad-game = ゲームを準備できませんでした: { $cause }。ふたりとも最新の puzzlebox か確かめてください。

## 対戦中

friend-awaited = { $name }を待っています...
friend-has-the-turn = { $name }の番です。
friend-countdown = 用意！
friend-no-coach = コーチはゲームが終わってから使えます。
friend-no-undo = 通信対戦では手を戻せません。
friend-no-pause = 通信対戦は一時停止できません。
friend-unreached = { $name }との通信が切れています。つなぎ直しています...
friend-away = { $name }が抜けました。戻ってくるかもしれません。
friend-left = { $name }は退室しました。
friend-hosts-another = 友だちは新しいコードで別のゲームを開いています。
friend-rejoins-with = 戻るときのコマンド: { $command }
friend-wait-or-end = 待っていれば続きから遊べます。{ $key } でゲームを終えられます。
friend-gave-up = { $name }が投了しました。
friend-broke-rules = { $name }からルール違反の手が届いたため、相手の負けです。
host-sent-to-clipboard = 端末のクリップボードに送りました。貼り付けられないときはマウスで選択してください。
host-reach-unknown = 友だちから届くアドレスが見つかりません。このマシンのアドレスがわかれば、ポート { $port } と一緒に招待へ書き入れてください。

## Ending a game, and the next one

race-ready = 準備はいい？
race-get-ready = { $name }と同じ盤面で、先に終えたほうの勝ちです。準備ができたら { $key } を押してください。
race-friend-is-ready = { $name }は準備ができました。同じ盤面で、先に終えたほうの勝ちです。{ $key } で始めます。
key-ready = 準備完了
key-call-off = 中止
button-call-off = 中止
confirm-call-off = このゲームを中止しますか？ どちらの勝ちにもなりません。中止するならもう一度 { $key } を、続けるなら他のキーを押してください。
outcome-called-off = 中止
banner-called-off = CALLED OFF
called-off-by-you = { $name }とのゲームを、決着の前に終えました。
called-off-by-friend = { $name }が、決着の前にゲームを終えました。
called-off-by-both = { $name }と同時にゲームを終えました。
called-off-moves-differ = { $name }と手順が一致しなくなりました。古いファイルに戻したときなどに起こります。
called-off-move-refused = あなたの手がルールに反していると、{ $name }のマシンが伝えてきました。
game-and-level = { $game }（{ $level }）
friend-offers = { $name }が{ $game }に誘っています。{ $key } で始めます！
friend-offers-behind = { $name }が{ $game }に誘っています。{ $key } で戻って返事ができます。
friend-offered = { $name }を{ $game }に誘いました。
button-accept = 受ける
button-withdraw = 取り消す
button-other-game = 別のゲーム
key-other-game = 別のゲーム
key-offer = 誘う
