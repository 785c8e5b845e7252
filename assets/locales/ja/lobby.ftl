## Host and Join

lobby-host = ルームを作る
lobby-host-help = 別のパソコンの友だちと、4人までオンラインで対戦します。
lobby-join = ルームに入る
lobby-join-help = だれかが作ったルームで、オンライン対戦や観戦をします。
lobby-open = ルームを開く
lobby-open-help = ルームを開くまで、通信は受け付けません。
lobby-host-note = LAN、VPN、UDPポートの開放のいずれかで、相手からこのパソコンに接続できるようにしてください。通信は暗号化されません。
lobby-join-note = アドレスはホストに聞いてください。通信は暗号化されません。
lobby-name = 名前
lobby-name-help = ルームにいる人に表示されます。
lobby-role-host = ホスト
lobby-role-guest = ゲスト
lobby-role-spectator = 観戦者
lobby-listen = ポート
lobby-listen-help = UDPのポート番号です。「アドレス:ポート」と書くと、そのアドレスだけで待ち受けます。
lobby-address = アドレス
lobby-address-example = 例：192.168.1.20
lobby-address-help = IPv4、IPv6のアドレスかホスト名です。ポートが標準でなければ「:ポート」を付けます。
lobby-code = 合言葉
lobby-code-none = なし
lobby-code-host-help = 決めておくと、合言葉を知っている人だけが入れます。
lobby-code-guest-help = ホストが決めている場合だけ入力します。
lobby-play = 対戦する
lobby-play-help = ホストの対戦相手として入ります。
lobby-watch = 観戦する
lobby-watch-help = 観戦者として入ります。ラウンドの途中からでも見られます。
lobby-looking-up = ホストを探しています…
lobby-calling = ホストに接続しています…
lobby-queued = ただいま対戦中です。このラウンドが終わると入れます。
lobby-cancel = やめる

## The lobby

lobby-title = ロビー
lobby-ready = 準備完了
lobby-is-ready = ✓ 準備完了
lobby-ticked = ✓ { $what }
lobby-not-ready = 準備中
lobby-empty-seat = 対戦相手を待っています…
lobby-style-and-wins = { $style }・{ $wins }勝
lobby-ping = Ping { $ms } ms
lobby-listening = { $address } で待ち受け中
lobby-own-addresses =
    同じLANやVPNからの接続先
    { $addresses }
lobby-listening-port = このパソコンのアドレスを相手に伝えてください。UDPポートは { $port } です。
lobby-spectators = 観戦：{ $names }
lobby-no-opponent =
    { $players ->
        [2] 対戦相手が入り、ふたりの準備ができると始まります。
       *[other] あと{ $missing }人入り、全員の準備ができると始まります。
    }
lobby-other-ready =
    { $players ->
        [2] { $name } は準備ができています。
       *[other] ほかの全員は準備ができています。
    }
lobby-other-not-ready =
    { $name } は準備中です。{ $players ->
        [2] ふたり
       *[other] 全員
    }の準備ができると始まります。
lobby-watching-next = 観戦中です。全員の準備ができると始まります。
lobby-needs-one-style = 全員をねらうには、スタイルをそろえる必要があります。スタイルか「ねらい」を変えてください。
lobby-both-styles = 両方
lobby-players = 人数
lobby-players-help = 自分をふくめた、対戦する人数です。
lobby-teams-help = 席の番号で表します。チームで勝ちを分け合い、味方には攻撃しません。
lobby-against = 対
lobby-go-on = { $players }人で続ける
lobby-go-on-help = 空いた席を閉じます。そのままなら、だれかが入るのを待ちます。
lobby-hosts-choice = ホストが決めます。
lobby-delay = 入力遅延
lobby-delay-help = なしなら操作がすぐに反映されます。少し入れると、相手の画面での動きが安定します。
lobby-delay-ticks =
    { $ticks ->
        [0] なし
       *[other] { $ticks }（{ $ms } ms）
    }
lobby-changes = ルールの変更点
lobby-changes-help = 標準のルールとの違いを確認します。
lobby-usual-value = 標準の値は { $value } です。
lobby-leave = ルームを出る
lobby-close = ルームを閉じる
lobby-joined = { $name } が入室しました。
lobby-left = { $name } が退室しました。
lobby-turned-away = 入室できなかった人がいます。{ $why }

## A round

lobby-watching = 観戦中
lobby-stalled = 相手の応答を待っています…
lobby-stalled-by = { $seat }P { $name } の応答を待っています…
lobby-catching-up = 追いついています…
lobby-host-is-out = 観戦中。対戦が終わるまでルームに残ってください。
lobby-no-pause = 対戦は進行中です
lobby-no-pause-help = オンライン対戦は一時停止できません。
lobby-resign = 降参する
lobby-resign-help = このラウンドは負けになります。ルームには残ります。
lobby-leave-help = このラウンドは負けになります。
lobby-leave-out-help = すでに脱落しているので、ほかの人の対戦はそのまま続きます。
lobby-close-help = ホストがルームを閉じると、このラウンドは全員無効になります。
lobby-back = ロビーへ
lobby-no-result = 無効試合
lobby-unseen = ラウンドが途中で中断されました。
lobby-desync = { $tick } ティック目までに同期がずれたため、このラウンドは無効です。ずれた値：{ $values }
lobby-desync-saved = 不具合の報告には、このファイルと相手側のファイルを添えてください：{ $file }
lobby-desync-not-saved = { $file } を保存できませんでした（{ $why }）。
forfeit-gave-up = 降参
forfeit-left = 退室
forfeit-connection-lost = 通信切断

## Problems

lobby-bad-address = 「{ $text }」はアドレスではありません。ホスト名、192.168.1.20、[fe80::1] のように書き、必要なら「:ポート」を付けてください。
lobby-unknown-host = 「{ $name }」というホストは見つかりませんでした。
lobby-port-in-use = ポート { $port } はすでに使われています。使っているプログラムを終了するか、別のポートを選んでください。
lobby-no-socket = アドレス { $address } は使えません（{ $why }）。
lobby-no-answer = { $address } から応答がありません。アドレスが正しいか、ルームが開いているか、ホストのUDPポートに届くかを確認してください。
lobby-protocol = 通信方式のバージョンが違います（ホスト { $host }、ゲスト { $guest }）。同じバージョンのChainfallを使ってください。
lobby-release = Chainfallのバージョンが違います（ホスト { $host }、ゲスト { $guest }）。同じバージョンを使ってください。
lobby-wrong-code = 合言葉が違います。
lobby-full = ルームは満員です。
lobby-mismatch = おたがいの設定が一致しません：{ $what }
lobby-host-left = ホストがルームを閉じました。
lobby-connection-lost = ホストとの接続が切れました。
