## Host and Join

lobby-host = Host Online
lobby-host-help = Open a room for up to three friends on other machines.
lobby-join = Join Online
lobby-join-help = Play or watch in a room that someone has opened.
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
