mode-endless = エンドレス
mode-endless-about = 積み上がるまで連鎖を続けよう。レベルが上がるほど落下が速くなります。
mode-marathon = マラソン
mode-marathon-about = だんだん速くなる15レベル、150ラインでハイスコアを目指そう。
mode-sprint = スプリント
mode-sprint-about = 待ち時間なしで、40ラインをできるだけ速く消そう。
mode-score-attack = スコアアタック
mode-score-attack-about = 好きなスタイルで、3分間のハイスコアを目指そう。

readout-level = レベル
readout-lines = ライン
readout-pieces = ピース数
readout-popped = 消した数
readout-time-left = 残り時間
