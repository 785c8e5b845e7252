## Quick Match

ladder-quick = Quick Match
ladder-quick-help = Play a rated match against someone of your strength.
ladder-find = Find an Opponent
ladder-find-help = The server pairs you by rating. You can play a CPU while you wait.
ladder-name-help = Nobody else on this server can have it. Leave it blank to be given one.
ladder-newcomer = You have no rating here yet. There is nothing to sign up for: just play a match.
ladder-rank =
    No. { $rank } on this server · { $games ->
        [one] 1 match
       *[other] { $games } matches
    }
ladder-games =
    { $games ->
        [one] 1 rated match
       *[other] { $games } rated matches
    }
ladder-placement =
    { $left ->
        [one] 1 more match to get a tier
       *[other] { $left } more matches to get a tier
    }
ladder-tier-and-rating = { $tier } · { $rating }
tier-none = New
tier-bronze = Bronze
tier-silver = Silver
tier-gold = Gold
tier-platinum = Platinum
tier-diamond = Diamond
tier-master = Master
ladder-history = Match History
ladder-history-help = Your latest rated matches, and what each did to your rating.
ladder-beat = Won { $won }–{ $lost } against { $name }
ladder-lost-to = Lost { $won }–{ $lost } to { $name }
ladder-drew-with = Drew { $won }–{ $lost } with { $name }
ladder-someone = a former player

## Waiting, and the match

ladder-searching = Looking for an opponent... { $time }
ladder-waiting = Waiting { $time }
ladder-seekers =
    { $others ->
        [0] Nobody else is waiting just now.
        [one] 1 other player is waiting. The search widens as you wait.
       *[other] { $others } other players are waiting. The search widens as you wait.
    }
ladder-meanwhile = Play a CPU Meanwhile
ladder-meanwhile-help = The game stops when an opponent is found, and does not touch your rating.
ladder-cpu = Opponent
ladder-found = Opponent Found
ladder-match = Rated Match
ladder-first-to =
    { $wins ->
        [one] One round decides this rated match.
       *[other] The first to win { $wins } rounds takes this rated match.
    }
ladder-counting-down = { $what } ({ $seconds })
ladder-decline-help = Until the first round begins, this costs nothing.
ladder-called-off = The match did not begin. Looking again...
ladder-forfeit = Forfeit the Match
ladder-forfeit-help = It counts as a loss.
ladder-next-match = Next Match
ladder-won = You won the match!
ladder-won-by-forfeit = You won: your opponent has left.
ladder-lost = You lost the match.
ladder-drawn = The match is a draw.
ladder-void = This match counts for nobody.
ladder-new-rating = Rating { $rating }
ladder-new-tier = Now { $tier }
ladder-unseen = The round broke off here. The server decides the match; see Match History.

## The player's key

ladder-key = Player Key
ladder-key-help = Take your rating to another device, or delete it.
ladder-key-note = Servers know you by a secret key, which is kept on this device. Whoever has it can play as you, and if it is lost, so is your rating.
ladder-no-key = Servers know you by a secret key. One is made with your first rated match or leaderboard game, unless you bring one from another device.
ladder-key-copy = Copy the Key
ladder-key-copy-help = Keep it somewhere safe, or enter it on your other device.
ladder-key-copied = Your key is copied. Show it to nobody.
ladder-key-not-copied = The clipboard cannot be reached. Show the key, and write it down.
ladder-key-show = Show the key
ladder-key-show-help = Not while someone is watching your screen.
ladder-key-enter = Enter a Key
ladder-key-enter-help = Be the player that you are on another device.
ladder-key-example = CF1-XXXX-XXXX-XXXX-XXXX-XXXX-XXXX
ladder-key-use = Use This Key
ladder-key-replaces = It takes the place of this device's key. Copy that one first if you want to go back to it.
ladder-key-taken-up = This device now uses that key.
ladder-bad-key = That is not a player's key. It is CF1 and six groups of four letters; check each one.
ladder-key-delete = Delete My Player
ladder-key-delete-help = Erase your name, rating and entries from this server, and your key from this device.
ladder-key-delete-note = This erases your name, rating, history and entries on { $server }, and then your key. Without it you cannot be that player on any other server either. It cannot be undone.
ladder-key-delete-yes = Delete
ladder-key-deleted = Your player and your key are deleted.
ladder-key-file = The key file { $file } cannot be used: { $why }

## Leaderboards

ladder-boards = Leaderboards
ladder-boards-help = The best players here, today's challenge, Sprint and Score Attack.
ladder-board = Board
ladder-ratings = Ratings
ladder-ratings-help = From Quick Match. The solo boards are to the left and right.
contest-daily = Today's Challenge
contest-daily-help = Three minutes of Score Attack, with the same pieces for everyone. It changes at midnight UTC.
contest-sprint = Sprint
contest-sprint-help = The fastest 40 lines.
contest-score-puyo = Score Attack: Puyo
contest-score-puyo-help = The best score in three minutes with puyos.
contest-score-mino = Score Attack: Mino
contest-score-mino-help = The best score in three minutes with minos.
ladder-attempt = Play for a Place
ladder-attempt-help = The server deals the pieces and checks your game. Your best is shown to all, with its replay.
ladder-asking = ...
ladder-entry-help = Set on { $date }. Select it to watch the game.
ladder-bad-replay = The server's replay cannot be read.
ladder-sending = The server is checking your game...
ladder-send-again = Send Again
ladder-not-sent = This game does not count for the leaderboard.
ladder-entered = No. { $place } on the leaderboard!
ladder-not-best = Your leaderboard best is still No. { $place }.
ladder-too-low = Not enough for the leaderboard this time.

## A server's refusals

ladder-release = The server has Chainfall { $server }, and this game is { $game }. Rated matches need the same release.
ladder-name-in-use = Another player here has that name, or one like it. Choose another.
ladder-bad-name = A name needs a letter or a digit.
ladder-banned = The server's operator has banned this player.
ladder-busy = You are in a rated match or waiting for one elsewhere, or have only just left one. Try again in a moment.
ladder-no-attempt = The server is not expecting this game. It must come within 30 minutes, and only once.
ladder-unverified = The server could not verify this game. It must be whole, under ten minutes, and played with no mod.
ladder-copied-game = This game begins exactly as another player's does, so it is not entered.
ladder-no-such-entry = That entry is no longer on the leaderboard.
ladder-storage = The server could not reach its records. Try again later.
