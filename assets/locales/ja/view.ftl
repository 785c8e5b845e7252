## 盤面の横

view-next = ネクスト
view-hold = ホールド
view-score = スコア
view-best-chain = 最大連鎖
view-all-clear = 全消し
view-gauge = ゲージ
view-store = ストック
view-rate = レート
view-pace = 手数 / 秒
view-attack = 攻撃 / 分
view-attack-a-piece = 攻撃 / 手
view-keys = キー / 手
view-finesse = 余分なキー
view-finesse-fault = { $used }回押しました。最短は{ $fewest }回
view-keep-down = 長押し
view-aim = 狙い
view-aim-everyone = 全員
view-margin-time = マージンタイム！
view-margin-soon = マージンタイムまで { $seconds }
view-margin-on = マージンタイム ×{ $share }
view-late = 攻撃 ×{ $times }

## 演出の文字

view-chain = れんさ
view-all-clear-1 = 全消し
view-all-clear-2 = 達成！
view-t-spin = Tスピン
view-spin = { $piece }スピン
view-mini = ミニ
view-single = シングル
view-double = ダブル
view-triple = トリプル
view-four-lines = TETRIS
view-ren = { $count } REN
view-back-to-back = Back To Back
view-back-to-backs = B2B ×{ $count }
view-surge = サージ { $lines }
view-surge-charge = サージ
view-perfect-1 = パーフェクト
view-perfect-2 = クリア
view-points = +{ $points }
view-offset = 相殺 { $amount }

## フィールドの上

view-ready = よーい
view-go = スタート！
view-knockout = K.O.
view-win = 勝ち！
view-lose = 負け
view-team-plays-on = 仲間が対戦中
view-draw = 引き分け
view-finish = クリア！
view-time-up = タイムアップ
view-game-over = ゲームオーバー

## キーの一覧

view-key-shift = 移動
view-key-soft-drop = 高速落下
view-key-hard-drop = 即落下
view-key-soft = 高速落下
view-key-hard = 即落下
view-key-clockwise = 右回転
view-key-anticlockwise = 左回転
view-key-half-turn = 180度回転
view-key-hold = ホールド
view-key-pause = ポーズ
view-key-menu = メニュー
view-key-retry = リトライ

## ジェスチャーの一覧

view-touch-drag = ドラッグ ← →
view-touch-tap = 左右をタップ
view-touch-drag-down = ドラッグ ↓
view-touch-flick = フリック ↓
view-touch-swipe-up = スワイプ ↑
view-touch-turn = 回転
view-touch-drop = 即落下

## 設定

view-video = 画面
view-skin = スキン
view-skin-help = settings.toml と同じ場所の skins フォルダーに追加できます。
view-skin-name-aurora = オーロラ
view-skin-name-neon = ネオン
view-skin-name-paper = ペーパー
view-skin-missing = スキン「{ $name }」が使えないため、標準のスキンで表示します。
view-full-screen = フルスクリーン
view-full-screen-help = F11 キー（Mac では Control+Command+F）でいつでも切り替えられます。
view-full-screen-help-in-browser = ブラウザーが対応していれば、バーを隠して表示します。
view-vsync = 垂直同期
view-vsync-help = オフにすると反応が少し速くなりますが、画面がずれて見えることがあります。
view-shake = 画面の揺れ
view-shake-help = 即落下や消去、攻撃で盤面が揺れます。
view-flash = フラッシュ
view-flash-help = ぷよの点滅や、固定・消去のときの白い光です。
view-particles = パーティクル
view-particles-help = しぶきや火花、紙ふぶきを表示します。
view-auto-effects = 自動で軽くする
view-auto-effects-help = 動作が重いとき、ゆれ、パーティクル、待機中の動きを止めます。
view-effects-lowered = 動作が重いため、効果を減らしました。設定で変更できます。
view-show-keys = キーの表示
view-show-keys-help = 盤面の横に操作キーやジェスチャーを表示します。

view-all-figures = すべての数値
view-all-figures-help = 盤面の横に、速さや火力などの数値をすべて表示します。オフでは、レッスンで習ったものだけです。
view-characters = キャラクター
view-characters-help = 盤面の横にキャラクターを、背景にそのステージを表示します。
view-scenes = 演出
view-scenes-help = 対戦カード、カットイン、勝利の演出です。操作を待たせることはありません。
view-versus = VS
