mode-swap = スワップ
mode-swap-about = ぷよとミノの2つのボードが、全員いっしょに入れかわる。両方で消すとコンボ。
