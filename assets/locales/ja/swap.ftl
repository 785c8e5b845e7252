mode-swap = スワップ
mode-swap-about = ぷよとミノの2つの盤面が、全員同時に入れかわります。両方で続けて消すとコンボ。
mod-swap = スワップ

## 盤面のそば

swap-timer = スワップ
swap-combo = スワップコンボ
swap-combo-count = コンボ ×{ $count }
