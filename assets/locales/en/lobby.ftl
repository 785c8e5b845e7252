## Online

lobby-online = Online
lobby-online-help = Send friends a link, play rated matches, and climb the leaderboards.
lobby-create = Create Room
lobby-create-help = Get a link to send to up to three players, and to spectators.
lobby-join-link = Join by Link or Code
lobby-join-link-help = Play or watch in a friend's room.
lobby-public-rooms = Public Rooms
lobby-public-rooms-help = See the rooms on this server that anyone may join.
lobby-name-none = none
lobby-server = Server
lobby-server-example = such as play.example.org
lobby-server-help = Where your rooms, rating and leaderboards are. Joining by a link sets it too.
lobby-no-server = Most of this takes a server, and none is built in. Join a friend's link once, enter your community's address under Server, or run chainfall-server yourself.
lobby-bad-server = That is not a server's address. Write one such as play.example.org or http://192.168.1.20:27480.
lobby-page-has-no-server = No game server answers where this page came from: it is a plain file host, or the server is down. To play online, open a friend's room link or the page of a Chainfall server.
lobby-room = Room
lobby-link-or-code = A room's link or code
lobby-link-or-code-help = Paste the link that the host sent, or type the room's code.
lobby-paste = Paste
lobby-paste-help = Take the link or the code from the clipboard.
lobby-nothing-to-paste = The clipboard has no text. Copy the room's link first.
lobby-code-is-for = A link works on any server. A code is for { $server }
lobby-code-needs-server = No server is known yet, so a code is not enough. Ask the host for the whole link.
lobby-bad-link = “{ $text }” is neither a room's link nor its code. A link looks like https://play.example.org/r/CODE.
lobby-room-count =
    { $rooms ->
        [0] There are no public rooms on { $server } now. Create one and turn on Public, or wait here.
        [one] 1 room on { $server }
       *[other] { $rooms } rooms on { $server }
    }
lobby-listing = { $mode } · { $players }/{ $seats } · { $state }
lobby-listing-help = Take a free seat, or watch.
lobby-state-open = Open
lobby-state-full = Full
lobby-state-playing = Playing
lobby-other-release = Needs release { $release }
lobby-room-of-host = { $name }'s Room
lobby-room-of-code = Room { $code }
lobby-watch-instead = Every seat is taken, but you can watch.
lobby-joining = Joining
lobby-connecting = Connecting to the server...
lobby-reconnecting = Connection lost. Reconnecting...

## Local Network

lobby-local = Local Network
lobby-local-help = Play over a LAN or a VPN, with no server.
lobby-local-note = One player hosts, and the others connect straight to that machine. A browser cannot take part.
lobby-host = Host a Room
lobby-host-help = Open a room on this machine, for up to three friends.
lobby-join = Join by Address
lobby-join-help = Play or watch in a room on another machine.
lobby-open = Open the Room
lobby-open-help = Nothing listens on the network until you do.
lobby-host-note = Your friends must be able to reach this machine: over a LAN, a VPN or a forwarded UDP port. Traffic is not encrypted.
lobby-join-note = Ask the host for their address. Traffic is not encrypted.
lobby-name = Your name
lobby-name-help = What the others in the room see.
lobby-role-host = Host
lobby-role-guest = Guest
lobby-role-spectator = Spectator
lobby-listen = Port
lobby-listen-help = A UDP port, or ADDRESS:PORT to listen on one address only.
lobby-address = Address
lobby-address-example = such as 192.168.1.20
lobby-address-help = An IPv4 or IPv6 address or a host name. Add :PORT if the host changed it.
lobby-code = Room code
lobby-code-none = none
lobby-code-host-help = With a code, only those who know it can come in.
lobby-code-guest-help = Only if the host has set one.
lobby-play = Play
lobby-play-help = Take a seat in the host's room.
lobby-watch = Watch
lobby-watch-help = Come in as a spectator, even in the middle of a round.
lobby-looking-up = Looking for the host...
lobby-calling = Calling the host...
lobby-queued = A round is being played. You will be let in when it ends.
lobby-cancel = Cancel

## The lobby

lobby-title = Lobby
lobby-short-code = Code
lobby-copy-link = Copy Link
lobby-copy-link-help = Friends open it in a browser, or paste it into the game.
lobby-copy-code = Copy Code
lobby-copy-code-help = Enough for friends who are on this server already.
lobby-copied = Copied. Send it to your friends.
lobby-not-copied = The clipboard cannot be reached. Pass on the link as it is shown.
lobby-public = Public
lobby-public-help = List this room under Public Rooms, where anyone can join it.
lobby-ready = Ready
lobby-is-ready = ✓ Ready
lobby-ticked = ✓ { $what }
lobby-not-ready = Not ready
lobby-empty-seat = Waiting for a player...
lobby-style-and-wins =
    { $style } · { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    }
lobby-ping = Ping { $ms } ms
lobby-listening = Listening on { $address }
lobby-own-addresses =
    On the same LAN or VPN, join:
    { $addresses }
lobby-listening-port = Tell your friend this machine's address. The UDP port is { $port }.
lobby-spectators = Watching: { $names }
lobby-no-opponent =
    { $players ->
        [2] The round begins when a player has joined and you are both ready.
       *[other] The round begins when { $missing } more { $missing ->
            [one] has
           *[other] have
        } joined and everyone is ready.
    }
lobby-other-ready =
    { $players ->
        [2] { $name } is ready.
       *[other] Everyone else is ready.
    }
lobby-other-not-ready =
    { $name } is not ready yet. The round begins when { $players ->
        [2] you both are
       *[other] everyone is
    }.
lobby-watching-next = You are watching. The round begins when the players are ready.
lobby-needs-one-style = To attack everyone, all must play one style. Change yours, or have the host choose another aim.
lobby-both-styles = Both
lobby-players = Players
lobby-players-help = How many seats the room has, yours included.
lobby-teams-help = By the numbers of the seats. A team wins together, and never attacks its own.
lobby-against = vs
lobby-go-on = Go On with { $players }
lobby-go-on-help = Close the empty seat, or leave it for someone to join.
lobby-hosts-choice = The host chooses this.
lobby-delay = Input delay
lobby-delay-help = With none, your piece answers at once. A little makes your board steadier on the other screen.
lobby-delay-ticks =
    { $ticks ->
        [0] None
       *[other] { $ticks } ({ $ms } ms)
    }
lobby-changes = Changed rules
lobby-changes-help = See how these rules differ from the standard ones.
lobby-usual-value = The standard value is { $value }.
lobby-leave = Leave the Room
lobby-close = Close the Room
lobby-joined = { $name } joined.
lobby-left = { $name } left.
lobby-turned-away = Someone could not join. { $why }
lobby-remove-someone = Remove Someone
lobby-remove-someone-help = Put a player or a spectator out of the room.
lobby-nobody-else = Nobody else is here.
lobby-seat = { $seat }P
lobby-remove-question = Remove { $name }?
lobby-remove-note = They are put out at once, and told that you removed them.
lobby-remove = Remove

## Phrases

lobby-say = Say Something
lobby-say-help = Everyone reads it in their own language.
lobby-said = { $name }: { $saying }
saying-hello = Hello!
saying-good-luck = Good luck!
saying-one-moment = One moment, please.
saying-nice = Nice one!
saying-oops = Oops!
saying-good-game = Good game!
saying-one-more = One more?
saying-thanks = Thank you!
saying-sorry = Sorry!
saying-bye = See you!

## A round

lobby-watching = Watching
lobby-stalled = Waiting for the other player...
lobby-stalled-by = Waiting for { $seat }P { $name }...
lobby-catching-up = Catching up...
lobby-host-is-out = Watching. Stay, so that the others can play on.
lobby-no-pause = The Game Goes On
lobby-no-pause-help = An online game cannot be paused.
lobby-resign = Give Up the Round
lobby-resign-help = You lose this round and stay in the room.
lobby-leave-help = You lose this round.
lobby-leave-out-help = You are out, so the others play on as they are.
lobby-close-help = You are the host: this ends the round for everyone, with no result.
lobby-back = Lobby
lobby-no-result = No Result
lobby-unseen = The round broke off before its end.
lobby-desync = The two games fell out of step by tick { $tick }, so the round counts for nobody. What differed: { $values }
lobby-desync-saved = For a bug report, send this file and another player's: { $file }
lobby-desync-not-saved = Could not save { $file } ({ $why }).
forfeit-gave-up = gave up
forfeit-left = left the room
forfeit-connection-lost = connection lost

## Problems

lobby-bad-address = “{ $text }” is not an address. Write a host name, 192.168.1.20 or [fe80::1], with or without :PORT after it.
lobby-unknown-host = No machine named “{ $name }” was found.
lobby-port-in-use = Port { $port } is already in use. Close the program that has it, or choose another port.
lobby-no-socket = Cannot use the address { $address } ({ $why }).
lobby-no-answer = No answer from { $address }. Check the address, that the room is open, and that the host's UDP port can be reached.
lobby-protocol = The host speaks protocol version { $host } and the guest version { $guest }. Use the same release.
lobby-release = The host has Chainfall { $host } and the guest { $guest }. Use the same release.
lobby-wrong-code = The room code is wrong.
lobby-full = The room is full.
lobby-mismatch = The two sides do not agree: { $what }.
lobby-host-left = The host closed the room.
lobby-connection-lost = The connection to the host was lost.
lobby-interrupted = The game was interrupted, and has left the room.
lobby-removed = The host has removed you from the room.
lobby-unreachable = No game server answers at { $server } ({ $why }). Check the address and your connection.
lobby-server-lost = The connection to the server was lost, and did not come back.
lobby-server-protocol = The server speaks protocol version { $server } and this game version { $game }. Use the server's release.
lobby-no-such-room = There is no such room. Check the link or the code, and that the host is still there.
lobby-room-name-taken = Another room already has that code. Choose a different one.
lobby-server-full = The server is full. Try again later.
lobby-too-many = The server has had too many connections or attempts from your address. Wait a minute.
lobby-expired = The connection was lost for too long to keep your place in the room.
lobby-shutting-down = The server is shutting down. Try again later.
lobby-misbehaved = The server could not make sense of this game's messages, or got too many. Check that you have its release.
