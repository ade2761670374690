# Reasons to come back: the dailies.

daily-hidden = これは { $date } のデイリーで、あなたはまだ挑戦できます。先に自分の挑戦を終えてください。
confirm-help = 助けを使うとこのデイリーは練習になります。記録に残る挑戦は1回だけです。使うならもう一度 { $key } を、続けるなら他のキーを押してください。
