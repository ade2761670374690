# Play against a friend on another machine.

friend = Friend
menu-friend = With a friend
menu-host = Host a game
menu-join = Join a game
about-host = Play someone on another machine. You pick the game, and send them one line.
about-join = Paste what a friend has sent you: an invitation, or a challenge.
menu-against = { $variant }, against { $name }
outcome-against = { $outcome } vs { $name }
help-friend =
    One of you hosts a game and sends the other a line, which they run in a terminal or paste under Join a game.

    There is no server, so the two machines must reach each other: on one network, in a VPN, or through a tunnel such as ssh -L or bore.

    The code in the line lets its holder in and encrypts the game. Send it only to your friend.

    If the link drops, it mends itself. A game that you leave waits under Continue. After each game, either of you can offer another.
key-invite = invite
key-copy = copy the line
key-join = join
key-give-up = give up
button-give-up = Give up

## Hosting

host-question = What would you like to play?
host-send = Send your friend this line, to run in a terminal:
host-reach-network = It is for a friend on the same network or VPN. For one who is further away, or if this is WSL or a container, the help has other ways.
host-reach-machine = It works only on this machine, or at the far end of a tunnel to port { $port }, such as ssh -L makes.
host-reach-anyone = It is a public address, which needs the firewall to let port { $port } through.
host-other-addresses = If that address gets no answer, this machine also has { $addresses }.
host-waiting = Waiting for your friend...
host-dealing = { $name } is here. Setting up the game...
host-cannot-listen = Cannot listen at { $address }: { $cause }. Give --listen an address of this machine and a free port, or port 0 for any.
host-option = --{ $option } { $asked } does not suit a game with a friend; leave it out, and it is { $used }

## Joining

join-question = Paste the invitation or the challenge that you were sent
join-note = A friend gets an invitation from Host a game, and a challenge from Share.
join-connecting = Connecting to { $address }...
join-waiting = Waiting for { $name } to start the game...
join-no-answer = No answer from { $address }. { $cause ->
    [refused] No game is waiting there. Ask your friend to host one, and check the port.
    [silent] Check the address, that you are on the same network or VPN, and that the host's firewall lets puzzlebox in.
    [other] Something is there, but no game. Check the port, and that your friend is still hosting.
   *[unknown] Check the address and your connection ({ $detail }).
}
join-wrong-code = That code is not the one that the host has. Each new invitation has a new code, so ask for the line on their screen.
join-full = That game is full: it has its two players. If it is yours, join from the machine and as the player that you began with. Otherwise ask for a new invitation.
join-garbled = The host's answer makes no sense. Check that you both have the latest puzzlebox.
invitation-malformed = "{ $text }" is not an invitation. An invitation has an address, a slash and a code, as in 192.168.1.20:7117/4T9K-2MXD-8QWH-C3ZR.
invitation-code-length = The code after the slash should have 16 letters and digits, and this has { $count }. Copy the whole line.
invitation-code-symbol = A code never has the letter U. Check it against the line that you were sent.
friend-version-older = Your friend's puzzlebox is too old to play this one. They need to upgrade.
friend-version-newer = This puzzlebox is too old to play your friend's. You need to upgrade.
friend-bad-game = The game could not be set up: { $cause }. Check that you both have the latest puzzlebox.

## In a game

friend-awaited = Waiting for { $name }...
friend-has-the-turn = { $name } is to move.
friend-countdown = Get ready...
friend-no-coach = The coach waits until the game has ended.
friend-no-undo = A move against a friend cannot be taken back.
friend-no-pause = A game with a friend cannot be paused.
friend-unreached = No link to { $name }. Reconnecting...
friend-away = { $name } has left, and can come back.
friend-left = { $name } has left.
friend-hosts-another = Your friend is hosting another game now, with a new code.
friend-rejoins-with = The way back in is { $command }
friend-wait-or-end = Nothing is lost if you wait, or press { $key } to end the game.
friend-gave-up = { $name } gave up.
friend-broke-rules = { $name } sent a move that breaks the rules, and so has lost.
host-sent-to-clipboard = The line was sent to your terminal's clipboard. If it does not paste, select it with the mouse.
host-reach-unknown = No address was found that a friend can reach. If you know one of this machine, put it into the line, with port { $port }.

## Ending a game, and the next one

race-ready = Ready?
race-get-ready = You and { $name } have the same board, and the first to finish wins. Press { $key } when you are ready.
race-friend-is-ready = { $name } is ready. You have the same board, and the first to finish wins. Press { $key } to start.
key-ready = ready
key-call-off = call off
button-call-off = Call off
confirm-call-off = Call this game off, with no point for either of you? Press { $key } again, or any other key to go on.
outcome-called-off = Called off
banner-called-off = CALLED OFF
called-off-by-you = You ended the game with { $name } before it was decided.
called-off-by-friend = { $name } ended the game before it was decided.
called-off-by-both = You and { $name } both ended the game at once.
called-off-moves-differ = You and { $name } no longer have the same moves, as when an older file has been restored.
called-off-move-refused = The machine of { $name } says that a move of yours broke the rules.
game-and-level = { $game } ({ $level })
friend-offers = { $name } offers { $game }. Press { $key } to play!
friend-offers-behind = { $name } offers { $game }. Press { $key } to go back and answer.
friend-offered = Waiting for { $name } to accept { $game }...
button-accept = Accept
button-withdraw = Withdraw
button-other-game = Other game
key-other-game = other game
key-offer = offer
