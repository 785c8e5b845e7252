## The lab's menus

lab = ラボ
lab-help = 一手戻しやヒントを使った練習、ドリル、共有された盤面の読み込みができます。
lab-practise = { $style }の自由練習
lab-practise-help = 一手戻し、ブラシ、CPUのヒントを使って、自分のペースで練習します。
lab-drills = { $style }のドリル
lab-drills-puyo-help = 階段積み、はさみ込み、GTRを覚えて、連鎖の問題に挑戦します。
lab-drills-mino-help = 開幕テンプレを覚えて、Tスピンとパーフェクトクリアの問題に挑戦します。
lab-paste-position = 盤面を貼り付ける
lab-paste-help = コピーしたテト譜や、Chainfall、ぷよシミュレーターのリンクを開きます。
lab-rules = ルール
lab-rules-help = 自由練習と、開いた盤面のルールです。ドリルは常にクラシックです。
lab-open = 保存した盤面
lab-open-help = 保存した盤面を開きます。
lab-open-or-drop-help = { lab-open-help }ファイルをウィンドウにドロップしても開けます。
lab-none-saved = まだ保存した盤面はありません。練習中に保存できます。
lab-unreadable = 読み込めません
lab-folder = 保存先：{ $folder }
lab-save-as = この盤面を保存する
lab-name = 名前
lab-name-empty = 名前を入力
lab-resume = 盤面にもどる
lab-leave = 練習を終える
lab-keys = ラボのキー
lab-keys-help = 「もどす」やヒントなど、ラボで使うキーとボタンを設定します。
lab-keys-row-help = 決定してから新しいキーを押します（Ctrl との同時押しも可）。盤面の操作に使うキーは選べません。同じキーをもう一度登録すると予備が消えます。
lab-gravity = 自然落下
lab-gravity-help = ピースが自然に落ちて固定され、時間も進みます。
lab-step-links = 1連鎖ずつ止める
lab-step-links-help = Enter か即落下を押すまで、連鎖が1つずつ止まります。
lab-hints-help = CPUのおすすめ3手と、そのねらいを表示します。
lab-hints-drill-help = 正解手順の次の一手を表示します。
lab-clear-field = フィールドを空にする
lab-drop-goal = ここから自由練習
lab-drop-goal-help = 目標をなくして、盤面やツモを編集できるようにします。
lab-copy-puyo = puyop のリンクをコピー
lab-copy-mino = テト譜をコピー

lab-setup = ツモと条件
lab-setup-help = ツモ、経過時間、レート、予告を設定します。
lab-queue = ツモ
lab-queue-empty = ツモを入力
lab-queue-help-puyo = R（赤）G（緑）B（青）Y（黄）P（紫）を軸ぷよから2文字ずつ。Delete で全消去。
lab-queue-help-mino = I O T S Z J L を1文字ずつ入力します。Delete で全消去。
lab-queue-fault-puyo = 途中までしか読めません。R G B Y P を2文字ずつ入力してください。
lab-queue-fault-mino = 途中までしか読めません。I O T S Z J L で入力してください。
lab-endless = 続きはランダム
lab-endless-help = オフにすると、入力したツモを使い切ったところで止まります。
lab-hold = ホールド
lab-hold-none = なし
lab-clock = 経過時間
lab-seconds = { $seconds }秒
lab-rate = 初期レート
lab-rate-help = この時間と初期レートでは、おじゃま1個に{ $rate }点が必要です。
lab-incoming = 予告
lab-incoming-help = 相殺しなければ、次のピースを置いたあとに降ってきます。
lab-opponent = 相手のスタイル
lab-opponent-help = このスタイルの相手に対する攻撃として計算します。

## Beside the board

lab-undo = 一手もどす
lab-redo = 一手すすめる
lab-restart = 最初から
lab-hints = ヒント
lab-settle = ぷよを落とす
lab-previous-page = 前のページ
lab-next-page = 次のページ
lab-copy = コピー
lab-paste = 貼り付け
lab-save = 保存
lab-menu = メニュー
lab-next-link = 連鎖をすすめる
lab-next-drill = 次のドリルへ
lab-brush = ブラシ
lab-brush-help = ドラッグで描き、右ボタンで消します。
lab-brush-touch-help = ドラッグで描きます。「ブラシ」で操作にもどります。
lab-undo-short = もどす
lab-redo-short = すすめる
lab-previous-page-short = ◀ ページ
lab-next-page-short = ページ ▶

lab-free = 自由練習
lab-page = { $page } / { $pages } ページ
lab-out-of-pieces =
    ツモを使い切りました。
    もどしてやり直しましょう。
lab-topped-out =
    上まで積み上がって負けです。
    もどしてやり直しましょう。
lab-this-drop = ここに置くと
lab-longest = 盤面の最大連鎖
lab-no-chain = 連鎖なし
lab-chain = { $links }連鎖・{ $points }点
lab-holds =
    { $links }連鎖・{ $points }点
    { $column }列目に{ $colour }を{ $count }個で発火
lab-holds-loaded = 落とすとそのまま{ $links }連鎖
lab-last-chain = 直前の連鎖
lab-last-clear = 直前の消去
lab-log-link = 連鎖
lab-log-points = 得点
lab-log-jammers = おじゃま
lab-log-total = 合計
lab-points = { $points }点
lab-attack-puyo = { $amount }個
lab-attack-mino = { $amount }ライン
lab-colour =
    { $letter ->
        [R] 赤
        [G] 緑
        [B] 青
        [Y] 黄
       *[P] 紫
    }

## Hints

lab-thinking = 考え中…
lab-hold-first =
    まずホールド
    { $then }
lab-leads-to-chain =
    { $pairs ->
        [1] すぐに{ $links }連鎖
       *[other] { $pairs }手で{ $links }連鎖
    }
lab-leads-to-likely = 約{ $pairs }手で{ $links }連鎖
lab-leads-to-clear =
    { $pieces ->
        [1] すぐに{ $clear }
        [2] 次に{ $clear }
       *[other] { $pieces }手で{ $clear }
    }
lab-leads-to-building = 形を整える
lab-leads-to-loss = 積み上がって負け
lab-lines = { $lines }ライン消し
lab-spin =
    { $lines ->
        [1] Tスピンシングル
        [2] Tスピンダブル
        [3] Tスピントリプル
       *[other] Tスピン
    }
lab-mini =
    { $lines ->
        [1] スピンミニ
        [2] スピンミニダブル
        [3] スピンミニトリプル
       *[other] スピンミニ（消去なし）
    }
lab-perfect = パーフェクトクリア

## Drills

lab-guides = ガイド
lab-puzzles = 問題
lab-puzzle = 第{ $number }問
lab-shared-puzzle = 共有された問題
lab-drill-done = ★ { $name }
lab-drill-to-do = ☆ { $name }
lab-guide-help = お手本に合わせて、{ $count }個のツモで形を組みます。
lab-puzzle-help = { $count }個のツモで目標を達成しましょう。
lab-goal = 目標：{ $goal }
lab-goal-chain = ちょうど{ $links }連鎖
lab-goal-chain-or-more = { $links }連鎖以上
lab-goal-all = 全消し
lab-goal-jammers = おじゃまをすべて消す
lab-goal-colours = 色ぷよをすべて消す
lab-goal-colour = { $colour }ぷよをすべて消す
lab-goal-both = { $chain }で{ $clear }
lab-goal-pop-colours = { $amount }色を同時に消す
lab-goal-pop-puyos = { $what }を{ $amount }個同時に消す
lab-goal-pop-groups = { $what }を{ $amount }か所で同時に消す
lab-goal-pop-group-size = { $what }を{ $amount }個つなげて消す
lab-goal-pop-total-colours = 合計で{ $amount }色消す
lab-goal-pop-total-puyos = { $what }を合計で{ $amount }個消す
lab-exactly = ちょうど{ $number }
lab-at-least = 少なくとも{ $number }
lab-kind-all = ぷよ
lab-kind-colours = 色ぷよ
lab-kind-jammers = おじゃま
lab-kind-colour = { $colour }ぷよ
lab-so-far = ここまで：{ $count }
lab-omitted-goal = クリア条件「{ $what }」には対応していないため、条件なしで開きました。
lab-omitted-jammers = 途中で降るおじゃまを省いて開きました。目標を達成できない場合があります。
lab-pieces-left = 残りのツモ：{ $count }
lab-solved = 目標達成です！
lab-solved-banner = クリア！
lab-next-move = 次の一手
lab-moves-to-go =
    { $count ->
        [1] これで完成
       *[other] あと{ $count }手
    }
lab-impossible =
    ここからは達成できません。
    もどしてやり直しましょう。
lab-off-the-form =
    お手本から外れました。
    一手もどしましょう。
lab-too-deep = 手数が多すぎて読み切れません。

lab-stairs = 階段積み
lab-stairs-about = 同じ色を縦に3つ並べ、4つ目をひとつ手前の列の上にのせます。手前の列が消えると、落ちてつながります。
lab-sandwich = はさみ込み
lab-sandwich-about = 同じ色の間に、ひとつ前に消える色をはさみます。はさんだぷよが消えると、上下がつながります。
lab-gtr = GTR
lab-gtr-about = 隅に2連鎖分を折りたたむ形です。続きは床に沿って伸び、発火点が上に残るので2階を組めます。
lab-double-opener = 開幕Tスピンダブル
lab-double-opener-about = 1巡目で屋根つきの穴を作ります。Tミノを縦にして屋根の横へ高速落下し、回してはめます。
lab-perfect-opener = 開幕パフェ
lab-perfect-opener-about = Iミノをホールドし、1巡目で左右を組みます。JミノをZミノの下にずらし入れ、残りを埋めます。

## Form training

lab-forms = ぷよの定形トレーニング
lab-forms-help = 対戦と同じランダムなツモで階段積みとGTRを組み、2階まで伸ばします。
lab-hints-form-help = この形を組むためのおすすめの手を表示します。慣れたらオフにしましょう。
lab-new-pairs = 別のツモで
lab-next-step = 次のステップへ
lab-back-to-forms = 一覧にもどる
lab-form-progress = { $all }個のうち{ $placed }個を配置
lab-form-stands = 完成！ 星に{ $colour }ぷよを置いて発火しましょう。
lab-form-spoilt = 形がくずれました。「もどす」でやり直せます。
lab-form-stuck = このツモはどこに置いても形がくずれます。何手かもどすか、最初からやり直しましょう。
lab-form-how = 組み方
lab-form-legend = 同じ文字は同じ色に、となりの文字とは別の色にします。余ったぷよで星をふさがないようにしましょう。
lab-form-fires = 発火する
lab-form-tidies = 余ったぷよを消す
lab-form-adds =
    { $count ->
        [0] 2個ともよけておく
        [1] 1個を使い、1個はよける
       *[other] 2個とも形に使う
    }
lab-form-stairs-1 = 階段積み
lab-form-stairs-1-about = 同じ色を縦に2つか3つ並べ、残りをひとつ手前の列の上にのせます。
lab-form-stairs-2 = 階段積み・2階まで
lab-form-stairs-2-about = 壁ぎわから階段を組み、壁に沿って折り返して、その上に2階を組みます。
lab-form-gtr-1 = GTR
lab-form-gtr-1-about = 隅に2連鎖分を折りたたみ、床に沿って連鎖尾を2つ伸ばします。
lab-form-gtr-2 = GTR・2階まで
lab-form-gtr-2-about = GTRの発火点の下に別の色をはさんで折り返し、その上に2階を組みます。

## Review

lab-review = ふりかえり
lab-review-help = 損の大きかった手をCPUが見つけます。
lab-review-working = CPUがゲームを調べています…
lab-review-drop-sets = 組ぷよのゲームはふりかえりに対応していません。調べられるのは2個組だけです。
lab-review-clean =
    { $count ->
        [0] このゲームではピースが置かれていません。
       *[other] 全{ $count }手を調べましたが、大きく損をした手はありませんでした。
    }
lab-review-whose = 調べる盤面
lab-review-seat = { $seat }P { $style }
lab-review-turn = { $number }手目（{ $time }）
lab-review-cost-puyo = おじゃま{ $amount }個の損
lab-review-cost-mino = { $amount }ラインの損
lab-review-choose-help = この場面をラボで開くか、ここから続きを遊びます。
lab-review-open = ラボで開く
lab-review-open-help = この場面をラボで開きます。
lab-review-play = ここから続きを遊ぶ
lab-review-play-help = ゲームのこの場面にもどって、やり直します。
lab-review-played = 実際の手
lab-review-better = おすすめの手
lab-review-outlook =
    { $prospect }
    攻撃の期待値 { $amount }
lab-review-comment = { $number }手目の場面です。枠はCPUのおすすめ（{ $better }）です。

## News and errors

lab-saved = { $file } に保存しました
lab-copied-puyo = puyop のリンクをコピーしました
lab-copied-mino = テト譜をコピーしました
lab-no-clipboard = クリップボードを使えません。かわりに盤面を保存してください。
lab-not-opened = 開けませんでした。{ $why }
lab-error-scenario = { $line }行目：{ $why }
lab-error-empty = テキストがありません。先にテト譜かリンクをコピーしてください。
lab-error-too-large = テキストが上限の 1 MiB を超えています。
lab-error-unrecognised = 「{ $what }」はテト譜でも、puyop・IPS・Puyo Nexus・inosendo・pndsng のリンクでもありません。
lab-error-character = データが壊れています。「{ $what }」は使えない文字です。
lab-error-cut-short = データが途中で切れています。最後までコピーしたか確かめてください。
lab-error-fumen-version = バージョン{ $what }のテト譜には対応していません。バージョン115でコピーしてください。
lab-error-page = テト譜の{ $what }ページ目が壊れています。
lab-error-too-many-pages = ページ数または手数が{ $what }を超えています。
lab-error-field-too-large = フィールドが13段を超えています。
lab-error-field-size = このフィールドの大きさ（{ $what }）には対応していません。6×12だけ開けます。
lab-error-cell-kind = 種類{ $what }のマスには対応していません。色ぷよとおじゃまだけ使えます。
lab-error-puyop-layout = = で始まる puyop のフィールドには対応していません。
lab-error-jammer-record = { $what }手目はおじゃまの記録で、対応していません。
lab-error-move = { $what }手目が壊れているか、対応していない形式です。
lab-error-goal = クリア条件「{ $what }」には対応していません。
lab-error-database-link = Puyo Nexus のデータベースを指すリンクです。chain= を含むリンクを使ってください。
lab-error-too-high = コピーできません。テト譜に入るのは{ $rows }段までです。
lab-error-too-long = コピーできません。ツモとコメントがテト譜には長すぎます。
