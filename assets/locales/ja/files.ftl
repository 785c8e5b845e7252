## The Files page

files = ファイル
files-help = ファイルを開いたり、データを別の端末に移したり、パックを確認したりできます。
files-open = ファイルを開く
files-open-help = リプレイ、盤面、ルール、スキン、キャラクター、サウンド、言語を開きます。zip のままでも開けます。
files-open-help-in-browser = { files-open-help }ページへのドロップも使えます。
files-export = すべて書き出す
files-export-help = 設定、記録、リプレイ、パックを1つの zip にして、ダウンロードフォルダーに保存します。
files-export-help-in-browser = 設定、記録、リプレイ、パックを1つの zip にしてダウンロードします。
files-import = すべて取り込む
files-import-help = 書き出した zip の中身を今のデータに追加します。設定を変える前には確認します。
files-site = リンク先のサイト
files-site-empty = アドレスを入力
files-site-help = ブラウザー版 Chainfall のアドレスです。コピーするリンクの先頭に付きます。
files-drop-or-type = ファイル、フォルダー、zip は、どの画面でもウィンドウにドロップして開けます。パスを入力しても開けます。
files-type = ファイル、フォルダー、zip のパスを入力してください。
files-path = パス
files-path-empty = パスを入力
files-open-path = 開く
files-no-such-file = 「{ $file }」というファイルはありません。

files-packs = パック
files-no-packs = まだありません。開いたルール、スキン、キャラクター、サウンド、言語がここに並びます。
files-kind =
    { $kind ->
        [replay] リプレイ
        [position] 盤面
        [rules] ルール
        [skin] スキン
        [character] キャラクター
        [sounds] サウンドパック
        [language] 言語
       *[other] ファイル
    }
files-where =
    { $kind ->
        [replay] 「リプレイ」から見られます。
        [position] 「保存した盤面」から開けます。
        [rules] ゲームを始める前に「ルール」で選べます。
        [skin] 設定の「画面」で選べます。
        [character] 対戦を始める前に選べます。
        [sounds] 設定の「サウンド」で選べます。
        [language] 設定で選べます。
       *[other] { "" }
    }
files-remove = 削除
files-remove-question = このパックを削除しますか？
files-remove-by-hand = 削除するには、{ $folder } から取り除いてください。
files-cancel = やめる
files-removed =
    { $kind ->
        [language] 「{ $name }」を削除しました。次にページを開くと設定から消えます。
       *[other] 「{ $name }」を削除しました。
    }
files-not-removed = 「{ $name }」を削除できませんでした（{ $why }）。

files-settings-question = 設定を置き換えますか？
files-settings-about = 開いたファイルには、今とは違う設定（操作、画面、サウンドなど）が入っています。置き換えても、今の設定はバックアップとして残ります。
files-settings-keep = 今の設定のままにする
files-settings-replace = 置き換える
files-settings-later = 設定も入っています。このゲームを終えたあとで確認します。
files-settings-replaced = 新しい設定に切り替えました。前の設定は { $backup } に残っています。

## Downloads and links

files-download = ファイルに書き出す
files-download-in-browser = ダウンロード
files-download-help = ダウンロードフォルダーにコピーを保存します。
files-download-help-in-browser = ファイルとして保存します。どの端末の Chainfall でも開けます。
files-downloading = { $file } をダウンロードします
files-written = { $file } に保存しました
files-copy-link = リンクをコピー
files-copy-link-help = ブラウザーで開けるアドレスです。中身はリンクに入っていて、どこにも送信されません。
files-link-copied = リンクをコピーしました
files-link-copied-one-page = 全ページは入らないため、このページだけのリンクをコピーしました。
files-too-long = 長すぎます
files-too-long-help = 長すぎてリンクにできません。「{ files-download }」でファイルを送ってください。
files-too-long-help-in-browser = 長すぎてリンクにできません。「{ files-download-in-browser }」でファイルを送ってください。
files-no-site = リンクにはブラウザー版 Chainfall のアドレスが必要です。設定の「ファイル」で「{ files-site }」を入力してください。
files-no-clipboard = クリップボードを使えません。
files-link-cut-short = リンクが途中で切れています。全体をコピーできていないかもしれません。
files-link-damaged = リンクが壊れています。文字が変わったか、抜けています。
files-link-newer = 新しい Chainfall で作られたリンクです。
files-link-option = 「{ $option }」はリンクでは使えません。

## What became of a file

files-added-one = { files-kind }「{ $name }」を追加しました。{ files-where }
files-already-there = { files-kind }「{ $name }」はすでにあります。{ files-where }
files-renamed = 同じ名前で中身の違うものがあるため、{ files-kind }の名前を「{ $name }」にしました。
files-replaced = { files-kind }「{ $name }」を置き換えました。前のファイルは { $backup } に残っています。
files-added = { $things }を追加しました。
files-nothing-new = すべて取り込み済みのため、追加したものはありません。
files-more = ほかに{ $count }件あります。
files-list = { $list }、{ $next }
files-count-replay = リプレイ{ $count }件
files-count-position = 盤面{ $count }件
files-count-rules = ルール{ $count }件
files-count-skin = スキン{ $count }件
files-count-sounds = サウンドパック{ $count }件
files-count-language = 言語{ $count }件
files-count-other = その他のファイル{ $count }件
files-count-records = 記録{ $count }件
files-count-character = キャラクター{ $count }人
files-count-journey = ジャーニーの進み具合
files-count-drills = クリアしたドリル{ $count }件
files-count-settings = 設定

files-unknown = { $file } は、リプレイ、盤面、パック、Chainfall のフォルダーのどれでもありません。
files-nothing-in = { $file } には、リプレイも盤面もパックも入っていません。
files-broken = { $file } は使えません：{ $why }
files-unreadable = { $file } を読み込めません：{ $why }
files-bad-zip = { $file } を展開できません：{ $why }
files-not-a-replay = { $file } はリプレイではないか、先頭が壊れています。
files-newer = { $file } は新しい Chainfall のものです。
files-cut-short = { $file } は空か、途中で切れています。
files-outside = { $file } は開けません：「{ $path }」がフォルダーの外を指しています。
files-symbolic-link = { $file } は開けません：「{ $path }」は別のファイルへのリンクです。
files-too-large = { $file } は上限（展開後 { $size } MiB、{ $count }ファイル）を超えています。
files-too-deep = { $file } のフォルダーが{ $count }階層を超えています。
files-no-picture = { $file } には画像「{ $path }」が必要です。まとめて開くか、フォルダーや zip ごと開いてください。
files-no-sound = { $file } はサウンドパックではありません。hard_drop.wav のように、ゲームの音の名前が付いたファイルが必要です。
files-stray-font = フォント { $file } に対応する言語パックがありません。de.ftl なら de.ttf のように、同じ名前にしてください。

## Where other pages name a folder on disk

menus-language-help-in-browser = ほかの言語は「ファイル」から追加できます。
view-skin-help-in-browser = 設定の「ファイル」から追加できます。
sound-pack-help-in-browser = WAV や Ogg をまとめた zip を、設定の「ファイル」から追加できます。
theatre-folder-in-browser = リプレイはこのブラウザーに保存されます。もらったリプレイは、開くかドロップすると並びます。
lab-folder-in-browser = 盤面はこのブラウザーに保存されます。
