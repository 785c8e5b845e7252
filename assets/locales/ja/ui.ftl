language-name = 日本語

ui-on = オン
ui-off = オフ
ui-back = もどる
ui-move = 移動
ui-change = 変更
ui-other-cards = となりのカード
ui-choose = 決定
ui-paste = 貼り付け
ui-hold-for-help = 項目を長押しすると説明が出ます。

notice-broken-mod = MOD に不具合があります: { $why }
notice-broken-pack = { $file } を読み込めませんでした：{ $why }
notice-not-saved = { $file } を保存できません（{ $why }）。
notice-not-saved-yet = { $file } を保存できません（{ $why }）。終了するまで保存を試み続けます。
notice-saved-at-last = { $file } を保存できました。
notice-no-language = settings.toml で指定された言語「{ $language }」が見つかりません。
notice-backup =
    { $backup ->
        [none] バックアップを作れないため、ファイルはそのまま残し、変更は保存しません。
       *[other] 元のファイルは { $backup } に残してあります。
    }
notice-empty = { $file } が空のため、初期設定を使います。{ notice-backup }
notice-cut-short = { $file } が途中で切れています。残っていた部分を使います。{ notice-backup }
notice-garbage = { $file } が壊れています（{ $why }）。読めた部分を使います。{ notice-backup }
notice-values = { $file } に使えない値があります：{ $why }。{ notice-backup }
notice-newer = { $file } は新しい Chainfall のもの（形式 { $version }）のため、初期設定を使います。{ notice-backup }

style-puyo = ぷよ
style-mino = ミノ
notice-missing-letters = { $file } の文字のうち{ $count }個（{ $first } など）がフォントにありません。同じ場所に { $font } というフォントを置いてください。

view-player = プレイヤー{ $number }
view-place = { $place }位
view-team = チーム{ $letter }
view-character-at = { $name } Lv. { $level }
view-cpu = CPU Lv. { $level }
