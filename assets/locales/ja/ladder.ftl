## Quick Match

ladder-quick = クイックマッチ
ladder-quick-help = 実力の近い相手と、レートをかけて対戦します。
ladder-find = 相手を探す
ladder-find-help = レートの近い相手をサーバーが探します。待つあいだはCPUと遊べます。
ladder-name-help = このサーバーで、あなただけが使える名前です。空なら自動でつきます。
ladder-newcomer = ここでのレートはまだありません。登録は不要です。まずは対戦してみましょう。
ladder-rank = このサーバーで{ $rank }位・{ $games }試合
ladder-games = レート戦 { $games }試合
ladder-placement = あと{ $left }試合でランクが決まります
ladder-tier-and-rating = { $tier }・{ $rating }
tier-none = 新人
tier-bronze = ブロンズ
tier-silver = シルバー
tier-gold = ゴールド
tier-platinum = プラチナ
tier-diamond = ダイヤ
tier-master = マスター
ladder-history = 対戦履歴
ladder-history-help = 最近のレート戦と、レートの変化を表示します。
ladder-beat = { $name }に { $won }–{ $lost } で勝ち
ladder-lost-to = { $name }に { $won }–{ $lost } で負け
ladder-drew-with = { $name }と { $won }–{ $lost } で引き分け
ladder-someone = 以前のプレイヤー

## Waiting, and the match

ladder-searching = 相手を探しています... { $time }
ladder-waiting = 待機 { $time }
ladder-seekers =
    { $others ->
        [0] いま待っている人は、ほかにいません。
       *[other] ほかに{ $others }人が待っています。待つほど、探す範囲が広がります。
    }
ladder-meanwhile = 待つあいだCPUと遊ぶ
ladder-meanwhile-help = 相手が見つかると終了します。レートは変わりません。
ladder-cpu = 相手
ladder-found = 対戦相手が決定
ladder-match = レート戦
ladder-first-to = { $wins }本先取のレート戦です。
ladder-counting-down = { $what } ({ $seconds })
ladder-decline-help = 最初のラウンドが始まる前なら、レートは変わりません。
ladder-called-off = 試合は始まりませんでした。もう一度探します...
ladder-forfeit = 試合を棄権する
ladder-forfeit-help = 負けとして記録されます。
ladder-next-match = 次の試合
ladder-won = 試合に勝ちました！
ladder-won-by-forfeit = 相手の棄権で勝ちました。
ladder-lost = 試合に負けました。
ladder-drawn = 試合は引き分けです。
ladder-void = この試合は無効です。
ladder-new-rating = レート { $rating }
ladder-new-tier = { $tier }になりました
ladder-unseen = ラウンドが途中で切れました。勝敗はサーバーが決めます。対戦履歴で確認してください。

## The player's key

ladder-key = プレイヤーキー
ladder-key-help = レートをほかの端末に引きついだり、削除したりします。
ladder-key-note = サーバーは、この端末にある秘密のキーであなたを見分けます。キーがあればだれでもあなたとして遊べ、なくすとレートも失われます。
ladder-no-key = サーバーは、秘密のキーであなたを見分けます。キーは最初のレート戦かランキング挑戦で作られます。ほかの端末のキーも使えます。
ladder-key-copy = キーをコピー
ladder-key-copy-help = 安全な場所に保管するか、ほかの端末で入力してください。
ladder-key-copied = キーをコピーしました。だれにも見せないでください。
ladder-key-not-copied = クリップボードを使えません。キーを表示して、書き写してください。
ladder-key-show = キーを表示
ladder-key-show-help = ほかの人が画面を見ているときは、表示しないでください。
ladder-key-enter = キーを入力
ladder-key-enter-help = ほかの端末と同じプレイヤーになります。
ladder-key-example = CF1-XXXX-XXXX-XXXX-XXXX-XXXX-XXXX
ladder-key-use = このキーを使う
ladder-key-replaces = この端末のキーと入れかわります。あとでもどしたいときは、先にコピーしてください。
ladder-key-taken-up = この端末のキーを入れかえました。
ladder-bad-key = プレイヤーキーではありません。CF1のあとに4文字が6組つづきます。1文字ずつ確認してください。
ladder-key-delete = プレイヤーを削除
ladder-key-delete-help = このサーバーの名前・レート・記録と、この端末のキーを消します。
ladder-key-delete-note = { $server } の名前、レート、履歴、記録を消してから、キーを削除します。ほかのサーバーでも、このプレイヤーは使えなくなります。元にはもどせません。
ladder-key-delete-yes = 削除する
ladder-key-deleted = プレイヤーとキーを削除しました。
ladder-key-file = キーのファイル { $file } を使えません：{ $why }

## Leaderboards

ladder-boards = ランキング
ladder-boards-help = レート、今日のチャレンジ、スプリント、スコアアタックの上位を表示します。
ladder-board = 種目
ladder-ratings = レート
ladder-ratings-help = クイックマッチのレートです。左右で、ひとり用の種目に切りかえます。
contest-daily = 今日のチャレンジ
contest-daily-help = 全員が同じツモで遊ぶ、3分間のスコアアタックです。世界標準時の0時に変わります。
contest-sprint = スプリント
contest-sprint-help = 40ラインの速さを競います。
contest-score-puyo = スコアアタック：ぷよ
contest-score-puyo-help = ぷよで、3分間のスコアを競います。
contest-score-mino = スコアアタック：ミノ
contest-score-mino-help = ミノで、3分間のスコアを競います。
ladder-attempt = ランキングに挑戦
ladder-attempt-help = サーバーがツモを決め、ゲームを検証します。自己ベストはリプレイつきで公開されます。
ladder-asking = ...
ladder-entry-help = { $date } の記録です。選ぶとリプレイを再生します。
ladder-bad-replay = サーバーのリプレイを読めません。
ladder-sending = サーバーが検証しています...
ladder-send-again = もう一度送る
ladder-not-sent = このゲームはランキングの対象外です。
ladder-entered = ランキング{ $place }位！
ladder-not-best = 自己ベストは{ $place }位のままです。
ladder-too-low = 今回はランキングに届きませんでした。

## A server's refusals

ladder-release = サーバーは Chainfall { $server }、このゲームは { $game } です。レート戦には同じバージョンが必要です。
ladder-name-in-use = 同じ名前か、よく似た名前のプレイヤーがいます。別の名前にしてください。
ladder-bad-name = 名前には、文字か数字が必要です。
ladder-banned = このプレイヤーは、サーバーの管理者によって利用を停止されています。
ladder-busy = ほかの場所でレート戦の最中か待機中、または退出した直後です。少し待ってからやり直してください。
ladder-no-attempt = サーバーはこのゲームを受け付けません。送れるのは30分以内に1回だけです。
ladder-unverified = サーバーがこのゲームを検証できませんでした。MODなしで、10分以内に最後まで遊んだゲームが対象です。
ladder-copied-game = ほかのプレイヤーのゲームと序盤がまったく同じなので、登録されません。
ladder-no-such-entry = その記録は、もうランキングにありません。
ladder-storage = サーバーが記録を読み書きできませんでした。あとでやり直してください。
