## Online

lobby-online = オンライン
lobby-online-help = リンクで友だちと対戦したり、レート戦やランキングに挑戦したりできます。
lobby-create = ルームを作る
lobby-create-help = 友だちに送るリンクができます。4人まで対戦でき、観戦もできます。
lobby-join-link = リンクやコードで入る
lobby-join-link-help = 友だちのルームで、対戦や観戦をします。
lobby-public-rooms = 公開ルーム
lobby-public-rooms-help = このサーバーの、だれでも入れるルームを表示します。
lobby-name-none = なし
lobby-server = サーバー
lobby-server-example = 例：play.example.org
lobby-server-help = ルーム、レート、ランキングのある場所です。リンクで入ったときにも設定されます。
lobby-no-server = 多くの項目にはサーバーが必要です（内蔵されていません）。友だちのリンクで一度入るか、「サーバー」にアドレスを入力するか、自分で chainfall-server を動かしてください。
lobby-bad-server = サーバーのアドレスではありません。play.example.org や http://192.168.1.20:27480 のように書いてください。
lobby-page-has-no-server = このページの配信元には、応答するゲームサーバーがありません。ファイルを置いただけのサイトか、サーバーが停止中です。オンラインで遊ぶには、ルームのリンクか、Chainfallサーバーのページを開いてください。
lobby-room = ルーム
lobby-link-or-code = ルームのリンクかコード
lobby-link-or-code-help = ホストから届いたリンクを貼り付けるか、コードを入力してください。
lobby-paste = 貼り付け
lobby-paste-help = クリップボードのリンクやコードを使います。
lobby-nothing-to-paste = クリップボードが空です。先にルームのリンクをコピーしてください。
lobby-code-is-for = リンクはどのサーバーのものでも使えます。コードの接続先：{ $server }
lobby-code-needs-server = サーバーが未設定なので、コードだけでは入れません。ホストにリンクを送ってもらってください。
lobby-bad-link = 「{ $text }」はルームのリンクでもコードでもありません。リンクは https://play.example.org/r/CODE のような形です。
lobby-room-count =
    { $rooms ->
        [0] いま { $server } に公開ルームはありません。ルームを作って「公開」をオンにするか、このままお待ちください。
       *[other] { $server } のルーム：{ $rooms }件
    }
lobby-listing = { $mode }・{ $players }/{ $seats }人・{ $state }
lobby-listing-help = 空いている席に入るか、観戦します。
lobby-state-open = 募集中
lobby-state-full = 満員
lobby-state-playing = 対戦中
lobby-other-release = バージョン { $release } が必要
lobby-room-of-host = { $name } のルーム
lobby-room-of-code = ルーム { $code }
lobby-watch-instead = 席は空いていませんが、観戦はできます。
lobby-joining = ルームに入る
lobby-connecting = サーバーに接続しています…
lobby-reconnecting = 接続が切れました。再接続中…

## Local Network

lobby-local = ローカルネットワーク
lobby-local-help = サーバーを使わずに、LANやVPNで対戦します。
lobby-local-note = ひとりがホストになり、ほかの人はそのパソコンに直接つなぎます。ブラウザからは入れません。
lobby-host = ホストになる
lobby-host-help = このパソコンでルームを開き、4人までで対戦します。
lobby-join = アドレスで入る
lobby-join-help = 別のパソコンのルームで、対戦や観戦をします。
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
lobby-short-code = コード
lobby-copy-link = リンクをコピー
lobby-copy-link-help = ブラウザで開くか、ゲームに貼り付けると、このルームに入れます。
lobby-copy-code = コードをコピー
lobby-copy-code-help = 同じサーバーを使っている友だちなら、これだけで入れます。
lobby-copied = コピーしました。友だちに送ってください。
lobby-not-copied = クリップボードを使えません。表示されているリンクを伝えてください。
lobby-public = 公開
lobby-public-help = 「公開ルーム」にのせて、だれでも入れるようにします。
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
lobby-remove-someone = 退室させる
lobby-remove-someone-help = 対戦相手や観戦者を選んで、ルームから出します。
lobby-nobody-else = ほかにはだれもいません。
lobby-seat = { $seat }P
lobby-remove-question = { $name } を退室させますか？
lobby-remove-note = すぐに退室になり、ホストが退室させたことが本人に伝わります。
lobby-remove = 退室させる

## Phrases

lobby-say = ひとこと送る
lobby-say-help = 相手には、その人の言語で表示されます。
lobby-said = { $name }：{ $saying }
saying-hello = こんにちは！
saying-good-luck = よろしく！
saying-one-moment = ちょっと待って
saying-nice = ナイス！
saying-oops = しまった！
saying-good-game = いい勝負でした！
saying-one-more = もう一回どう？
saying-thanks = ありがとう！
saying-sorry = ごめんなさい！
saying-bye = またね！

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
lobby-interrupted = ゲームが中断されたため、ルームを出ました。
lobby-removed = ホストによって退室させられました。
lobby-unreachable = { $server } のゲームサーバーから応答がありません（{ $why }）。アドレスと通信環境を確認してください。
lobby-server-lost = サーバーとの接続が切れ、つなぎ直せませんでした。
lobby-server-protocol = 通信方式のバージョンが違います（サーバー { $server }、このゲーム { $game }）。サーバーと同じバージョンを使ってください。
lobby-no-such-room = ルームが見つかりません。リンクやコードが正しいか、ホストがまだいるかを確認してください。
lobby-room-name-taken = そのコードはほかのルームが使っています。別のコードを選んでください。
lobby-server-full = サーバーが満員です。しばらくしてからお試しください。
lobby-too-many = このアドレスからの接続が多すぎます。1分ほど待ってください。
lobby-expired = 接続が切れている時間が長かったため、ルームにもどれませんでした。
lobby-shutting-down = サーバーが停止します。しばらくしてからお試しください。
lobby-misbehaved = このゲームからの通信が正しくないか多すぎるため、サーバーが接続を切りました。バージョンが同じか確認してください。
