debug-panel = デバッグパネル
debug-panel-help = レートやスコア、イベントを表示し、巻き戻しや編集もできます。ゲーム中は F3 でも開けます。
