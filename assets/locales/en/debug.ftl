debug-panel = Debug panel
debug-panel-help = Live rates, scores and events, with tools to rewind and edit. F3 opens it in any game.
debug-panel-touch-help = Live rates, scores and events in any game or replay, with tools to rewind and edit.
