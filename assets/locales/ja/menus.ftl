## Title and settings

menus-tagline = 連鎖とテトロミノの対戦パズル
menus-versus = 対戦
menus-versus-help = 好きなスタイルで、CPUや友だちと4人まで対戦できます。
menus-solo = ひとりで
menus-solo-help = ハイスコアやベストタイムに挑戦します。
menus-guide = あそびかた
menus-guide-help = 連鎖、Tスピン、相殺、チーム戦などを図で説明します。
menus-settings = 設定
menus-settings-help = 言語、操作、画面、サウンドを設定します。
menus-quit = 終了
menus-language = 言語 / Language
menus-language-system = システムに合わせる
menus-language-help = 設定とパックの場所：{ $folder }

## Set-up

mode-versus = 対戦
mode-versus-about = 相手のフィールドを先に埋めたほうが勝ちです。
rules-classic = クラシック
rules-classic-about = 標準のルールです。どちらのスタイルでも即落下を使えます。
rules-tournament = トーナメント
rules-tournament-about = マージンタイムの進みが2倍になり、ぷよの即落下はありません。
rules-modern = モダン
rules-modern-about = 高速なミノ向け。待ち時間なし、180度回転、全ミノのスピン、倍率つきREN、サージ。

menus-start = スタート
menus-hotkeys = { $pause } でポーズ、{ $retry } ですぐにリトライできます。
menus-mode = モード
menus-seat = { $seat }P
menus-seat-help = この席で遊ぶ人やスタイルを決めます。ゲームパッドのボタンを押すと参加できます。
menus-seat-closed = 使えません
menus-seat-closed-help = このモードは{ $seats }人までです。
menus-empty = 空席
menus-empty-help = CPUかプレイヤーを入れると、3人や4人で遊べます。
menus-join = パッドのAで参加
menus-leave-seat = ぬける（B）
menus-leave-seat-help = このパッドで自分のカードを操作できます。いちばん上で左右を押すと席を移り、Startで対戦を始めます。
menus-no-device = { $seat }Pのパッドがありません
menus-no-device-help = キーボードは2人までです。ほかの人はゲームパッドのボタンを押して参加してください。
menus-no-program = ボットのプログラムが必要です
menus-option = { $name }：{ $choice }
menus-sides = 形式
menus-sides-help = 最後まで残った人、またはチームの勝ちです。
menus-sides-closed-help = チーム戦は3人から遊べます。3Pの席をうめてください。
menus-free-for-all = 個人戦
menus-teams = チーム戦
menus-team-help = 味方には攻撃が届かず、勝つときはいっしょです。
menus-one-team = 全員が同じチームです
menus-one-team-help = 相手がいません。だれかを別のチームにしてください。
menus-aim = ねらい
aim-rotate = 順番
aim-rotate-about = 攻撃するたびに、次の相手をねらいます。全員のスタイルが同じなら「全員」も選べます。
aim-payback = 反撃
aim-payback-about = 最後に攻撃してきた相手をねらいます。
aim-everyone = 全員
aim-everyone-about = 攻撃は弱くなりますが、相手全員に届きます。全員が同じスタイルのときだけ選べます。
menus-style = スタイル
menus-style-puyo-help = 同じ色を4つつなげて消し、連鎖をねらいます。
menus-style-mino-help = ラインをそろえて消し、Tスピンをねらいます。
menus-played-by-help =
    { $level ->
        [0] キーボードはふたりで使えます。ゲームパッドは、ボタンを押すと参加できます。
        [1] ゆっくりでやさしい、はじめての人向けの相手です。
        [2] 気軽に遊べる相手です。
        [3] しっかり攻撃を組んでくる相手です。
        [4] 速くて、ミスを見逃さない相手です。
       *[5] 本気のCPUです。
    }
menus-outside-bot = 外部ボット
menus-outside-bot-help = このパソコンにある、Tetris Bot Protocol対応のプログラムです。
menus-program-blank = パスを入力
menus-program-help = ボットのパスと引数です。ゲーム開始時に実行されます。
menus-program-missing = 外部ボットのプログラムが見つかりません。実行ファイルのパスを入力してください。
menus-bot-pace = ボットの速さ
menus-bot-pace-help = 外部ボットと、その相手のCPUが1分間に置くピースの数です。
menus-cpu-pace = CPUの速さ
menus-cpu-pace-help = レベルにかかわらず、CPUをこの速さにそろえます。消去や連鎖の時間は別にかかります。
menus-own-pace = レベル通り
menus-pieces-a-second = 毎秒{ $pieces }手
menus-lines = ライン数
menus-lines-help = 記録はライン数ごとに残ります。
menus-person = プレイヤー
menus-you = あなた
menus-first-to = 勝利条件
menus-first-to-help = 先にこの本数を取ったほうが勝ちです。
menus-wins = { $wins }本先取
menus-rules = ルール
menus-rules-pack-help = ファイルから読み込んだルールです。
menus-rules-name-taken = { $file } を読み込めませんでした：同じ名前のルールがあります。ファイル名を変えてください。
menus-rules-missing = 「{ $name }」というルールを使えないため、クラシックを選びました。
menus-margin = マージンタイム
menus-margin-help = この時間を過ぎると、攻撃がだんだん強くなります。
menus-seconds = { $seconds }秒
menus-usual = { $value }（標準）
menus-no-handicap = ハンデなし
menus-handicap = 攻撃力 { $percent }%
menus-handicap-help = この席の攻撃力を変えます。おじゃま1個に必要な点数（レート）は{ $rate }点で、標準は{ $usual }点です。

## Pause and results

menus-paused = ポーズ
menus-resume = つづける
menus-retry = リトライ
menus-leave = メニューにもどる
menus-change-setup = 対戦の準備へ
menus-pad-lost = { $seat }Pのゲームパッドがありません。つないでボタンを押してください。
menus-skip = 結果までスキップ
menus-skip-keys = Enter か A で結果までスキップ
menus-skipping = スキップ中…

results-you-win =
    { $of ->
        [round] 1本獲得！
       *[match] 勝利！
    }
results-you-lose =
    { $of ->
        [round] 1本取られた…
       *[match] 敗北…
    }
results-seat-wins =
    { $of ->
        [round] { $seat }Pが1本獲得
       *[match] { $seat }Pの勝ち！
    }
results-draw = 引き分け
results-team-wins =
    { $of ->
        [round] チーム{ $team }が1本獲得
       *[match] チーム{ $team }の勝ち！
    }
results-winner = { $side }の勝ち
results-seat-name = { $seat }P { $name }
results-finished = クリア！
results-time-up = タイムアップ！
results-game-over = ゲームオーバー
results-standing = { $wins }（{ $goal }本先取）
results-record =
    { $place ->
        [1] ★ 新記録！
       *[other] 自己ベスト{ $place }位
    }
results-assisted = 補助ありのため記録なし
results-forfeit = 棄権：{ $why }
results-next-round = 次のラウンド
results-rematch = もう一戦
results-time = タイム
results-length = タイム { $time }
results-score = スコア
results-pace = 毎秒のピース数
results-pieces = ピース数
results-keys = 1手のキー数
results-finesse = 最適化率
results-extra-presses = 余分なキー
results-attack-a-piece = 1手の攻撃
results-garbage = 消したおじゃま
results-splits = ラップ（秒）
results-splits-against = ラップ（秒）とベストとの差
results-to-line = { $line }まで
results-attack-total = 攻撃
results-received = 受けた攻撃
results-attack = 毎分の攻撃
results-attack-puyo = { $amount }個
results-attack-mino = { $amount }ライン
results-best-chain = 最大連鎖
results-links = { $links }連鎖
results-ren = { $ren } REN
results-cleared = 消した数
results-cleared-puyo = { $amount }個
results-cleared-mino = { $amount }ライン
results-graph = 攻撃の推移
results-race = 攻撃の合計
results-peak = 最大 { $peak }

## Records

records = 記録
records-help = ハイスコア、ベストタイム、最速勝利を見られます。
records-none = まだ記録がありません。ひとり用モードを遊ぶか、CPUに勝つと記録が残ります。
records-open-help = 上位5件とそのリプレイを見られます。
records-solo = { $style }・{ $rules }
records-versus = { $style } 対 { $other } { $cpu }・{ $rules }
records-both-styles = 対 { $cpu }・{ $rules }
records-party = { $cpu } ほか{ $more }人
records-teams = { $cpu } ほか{ $more }人（チーム戦）
records-switch-on = { $rules }・{ $switch }あり
records-switch-off = { $rules }・{ $switch }なし
records-custom = カスタムルール
records-watch-help = 決定でリプレイを再生します。
history = 履歴
history-help = 遊んだすべてのゲームの平均とグラフを見られます。
history-empty = 遊ぶと、ここに表示されます。
history-kind = { $mode }・{ $style }・{ $rules }
history-kind-of = { $mode }・{ $style }・{ $rules }・{ $player }P
history-kind-help = 左右で、ほかの種類のゲームに切り替えます。
history-export = CSVで書き出す
history-export-help = すべてのゲームを、表計算ソフト用に保存します。
history-games = ゲーム数
history-wins = { $games }（{ $wins }勝）
history-averages = 平均：最近{ $count }回 / 全体
history-average-help = グラフは最近のゲームです。補助ありと未完走は数えません。
history-latest = 最近のゲーム
history-won = 勝ち
history-lost = 負け
history-drew = 引き分け
history-unfinished = 未完走
history-skipped = { $file }：{ $line }行目などの{ $count }件を読めませんでした（{ $why }）。

## How to play

guide-chains = 連鎖
guide-chains-text = 同じ色のぷよを{ $size }つ以上つなげると消えます。上のぷよが落ちてまた消えると連鎖です。連鎖が続くほど得点が大きく伸びるので、先に組んでから発火しましょう。上の印のマスが埋まると負けです。
guide-link =
    { $link }連鎖
    { $points }点
guide-lines = ライン消去
guide-lines-text = 横のラインをすき間なく埋めると消えます。1ラインずつ消すより、4ラインまとめて消すほうがずっと強力です。続けて消すとRENボーナスがつき、ホールドでミノを取っておけます。上まで積み上がると負けです。
guide-lines-aim = 縦1列をあけて積む
guide-lines-drop = Iミノを入れる
guide-lines-cleared = 4ライン消し！
guide-spins = Tスピン
guide-spins-text = Tミノを最後に回転させてはめ込み、中心の四隅のうち3つが埋まっていればTスピンです。Tスピンダブルは4ライン消しに並ぶ威力があります。Tスピンや4ライン消しを続けると Back To Back ボーナスがつきます。
guide-spins-enter = 屋根の横に下ろす
guide-spins-turn = 回してはめる
guide-spins-cleared = Tスピンダブル！
guide-jammers = 攻撃
guide-jammers-text = 連鎖の{ $rate }点ごとに、おじゃまを1個送ります。ライン消去も攻撃になります。攻撃はまず予告に並び、次のピースを置くと降ってきます。おじゃまは隣のぷよを消すと消えます。ミノは穴を埋めて消しましょう。
guide-jammers-wait = まず予告に並ぶ
guide-jammers-fall = そして降ってくる
guide-jammers-rise = ミノでは下からせり上がる
guide-offset = 相殺
guide-offset-text = 自分の攻撃は、まず自分の予告を打ち消し、余った分だけが相手に届きます。連鎖のおじゃまは、その連鎖が終わるまで降りません。その間に、もっと大きな連鎖で返しましょう。
guide-offset-incoming = 予告が{ $count }個
guide-offset-counter = 連鎖で{ $count }個を相殺
guide-offset-rest = 降るのは{ $count }個
guide-margin = マージンタイム
guide-margin-text = 勝負が長引くと攻撃が強くなります。{ $margin }秒を過ぎるとおじゃま1個に必要な点数が下がり、その後も{ $step }秒ごとに下がります。終盤は小さな連鎖でも決め手になります。
guide-margin-chart = 経過時間と、おじゃま1個に必要な点数
guide-party = みんなで対戦
guide-party-text = 4人まで遊べて、最後まで残った人の勝ちです。ねらっている相手はフィールドに表示され、攻撃するたびに次へ移ります。対戦画面の「ねらい」で、反撃や全員への攻撃にも変えられます。だれから来た予告でも相殺できます。
guide-party-first = まず隣をねらう
guide-party-next =
    攻撃すると
    次の相手へ
guide-party-round =
    順番に
    回っていく
guide-teams = チーム戦
guide-teams-text = 3人以上のとき「形式」をチーム戦にして、席ごとにチームを選びます。味方に攻撃は届きません。ひとりでも残っていれば勝負は続き、勝てばチーム全員の勝ちです。対戦画面でゲームパッドのボタンを押すと参加できます。
guide-teams-sides =
    チームA 対
    チームB
guide-teams-out =
    残った味方が
    戦う
guide-teams-won =
    1Pもいっしょに
    勝ち
guide-swap = スワップ
guide-swap-text = ぷよとミノのフィールドを1つずつ持ち、交代で操作します。カウントダウンのあと全員いっせいに入れ替わり、予告もついてきます。どちらかが埋まると負けです。連鎖は裏でも続くので、その間に表でも消すとスワップコンボです。
guide-swap-play = 片方は裏で待つ
guide-swap-count =
    交代の直前に
    発火
guide-swap-over =
    すぐに消して
    コンボ

menus-library = 練習と記録
menus-library-help = チュートリアル、ラボ、リプレイ、記録、プロフィールです。
menus-characters = キャラクター
menus-characters-help = キャラクターの紹介です。自分が使うキャラクターも選べます。
menus-character-help = どのキャラクターも両方のスタイルで遊べます。フィーバーではタイプが決まります。
menus-character-option = { $name }：{ $choice }。{ $about }
menus-no-habit = ふつうのCPU
menus-no-habit-help = キャラクターを選ぶと、それぞれの戦いかたをします。
results-next-level = 次へ：Lv. { $level }
results-next-handicap = 次へ：CPU { $percent }%
results-harder-help = 同じ対戦を、一段むずかしくします。
