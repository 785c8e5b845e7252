mode-swap = Swap
mode-swap-about = Everyone has a puyo board and a mino board, and all change over together. Clear on both for a combo.
mod-swap = Swap

## By a board

swap-timer = SWAP
swap-combo = SWAP COMBO
swap-combo-count = COMBO ×{ $count }
