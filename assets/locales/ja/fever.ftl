mode-fever = フィーバー
mode-fever-about = ぷよ同士の対戦。7回相殺してゲージをためたら、制限時間内に連鎖のタネを次々に消そう。
mode-fever-rush = フィーバーラッシュ
mode-fever-rush-about = 連鎖のタネを次々に消してハイスコアをねらおう。持ち時間は1分。タネを最後まで消すと時間がふえる。

switch-fever-drop_sets = 組ぷよ
switch-fever-drop_sets-about = タイプごとの順番で、3個組、4個組、でかぷよも落ちてくる。まんなかの2列をふさぐと負け。

option-profile = タイプ
option-profile-steady = バランス
option-profile-steady-about = 得意も苦手もない標準タイプ。
option-profile-spark = スパーク
option-profile-spark-about = 短い連鎖が強力。長い連鎖とフィーバーは弱め。
option-profile-tower = タワー
option-profile-tower-about = 長い連鎖が強力。短い連鎖は弱め。
option-profile-blaze = ブレイズ
option-profile-blaze-about = ふだんは弱いが、フィーバー中は最強。

fever-banner = フィーバー！
fever-gauge = フィーバー
fever-seconds = 持ち時間
fever-links = 連鎖のタネ
fever-set-aside = 保留
