## The browser

theatre-replays = リプレイ
theatre-replays-help = これまでのゲームを見返したり、好きな場面から操作したりできます。
theatre-none = リプレイはまだありません。遊んだゲームはすべて記録され、ここに並びます。
theatre-folder = 保存先は { $folder } です。もらったリプレイも、ここに入れると表示されます。
theatre-show = 表示
theatre-show-all = すべて
theatre-show-played = リトライを除く
theatre-show-retries = リトライも含む
theatre-mode = モード
theatre-result = { $result }・{ $age }
theatre-unfinished = 未完走
theatre-show-kept = ★ 保護中
theatre-part = 範囲
theatre-title = { $mode }：{ $styles }
theatre-players = { $count }人
theatre-in-teams = { $count }人のチーム戦
theatre-against = { $one } 対 { $other }
theatre-starred = ★ { $text }
theatre-just-now = たった今
theatre-minutes-ago = { $count }分前
theatre-hours-ago = { $count }時間前
theatre-days-ago = { $count }日前
theatre-unreadable = 再生不可
theatre-watch = 再生
theatre-watch-replay = リプレイを見る
theatre-keep = 保護
theatre-keep-help = 最新の{ $count }件より古いリプレイは、保護したものと記録を持つものを除いて削除されます。
theatre-delete = 削除
theatre-delete-question = このリプレイを削除しますか？
theatre-cancel = キャンセル
theatre-holds-record = 記録を持つリプレイは、ここでは削除できません。
theatre-cannot-change = リプレイを変更できませんでした：{ $why }

## The card of one replay

theatre-seat = { $name }（{ $style }）
theatre-won = 勝ち
theatre-score = スコア
theatre-best-chain = 最大連鎖
theatre-attack = 攻撃
theatre-length = 長さ
theatre-played = 日時
theatre-seed = シード
theatre-assisted = 編集・スロー・途中交代ありのゲームです。
theatre-given-up = 途中でやめたゲームです。
theatre-kept = ★ 保護されています
theatre-own-name = ★ コピー・名前の変更・以前のバージョンでの記録のため残ります
theatre-record = ★ 記録を持っています

## What can be wrong

theatre-cut-short = このリプレイは途中で切れています。残っているところまで再生します。
theatre-damaged = このリプレイは壊れています。壊れている手前まで再生します。
theatre-diverged = { $time } あたりから、記録されたゲームと食い違っています。
theatre-newer = 新しいバージョンの Chainfall で記録されたリプレイです。
theatre-not-a-replay = リプレイではないか、先頭が壊れているファイルです。
theatre-needs-mod = このリプレイには MOD「{ $name }」が必要です。
theatre-cannot-open = リプレイを開けません：{ $why }

## The viewer

theatre-play = 再生
theatre-pause = 一時停止
theatre-again = 最初から
theatre-jump = 5秒
theatre-jump-back = -5秒
theatre-jump-on = +5秒
theatre-step = コマ送り
theatre-piece = 1手
theatre-piece-back = ◀ 1手
theatre-piece-on = 1手 ▶
theatre-speed = 速さ ×{ $times }
theatre-marks = 見どころ
theatre-take-over = ここから操作
theatre-over = ラウンドは終わっています。少しもどってから操作してください。
theatre-retry = リトライ
theatre-retry-help = 操作を始めた場面からやり直します。
theatre-play-board = { $number }P を操作する
theatre-take-over-help = ここから先は新しいリプレイとして保存され、記録には残りません。
theatre-seat-is-out = このボードはすでに負けています。前の場面に戻ると操作できます。
theatre-other-seats = ほかのボード
theatre-opponent = 相手
theatre-cpu-help = 相手のフィールドは、ここから CPU が引き継ぎます。
theatre-as-recorded = 記録どおり
theatre-as-recorded-help = 相手は、こちらの攻撃で形が崩れても、記録どおりにボタンを押します。
theatre-recording = リプレイ
