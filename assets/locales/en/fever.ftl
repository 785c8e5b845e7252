mode-fever = Fever
mode-fever-about = Puyo against puyo. Offset seven times to fill the gauge, then fire ready-made chains against the clock.
mode-fever-rush = Fever Rush
mode-fever-rush-about = Fire ready-made chains for the highest score. You have a minute, and each full chain wins some time back.

switch-fever-drop_sets = Drop sets
switch-fever-drop_sets-about = Each profile deals its own mix of pairs, threes, fours and big puyos. Both middle columns must stay open.

option-profile = Profile
option-profile-steady = Steady
option-profile-steady-about = No strengths and no weaknesses.
option-profile-spark = Spark
option-profile-spark-about = Short chains hit hard. Long ones and Fever are weaker.
option-profile-tower = Tower
option-profile-tower-about = Long chains hit hard. Short ones are weaker.
option-profile-blaze = Blaze
option-profile-blaze-about = Weak until Fever, and the strongest during it.

fever-banner = FEVER!
fever-gauge = FEVER
fever-seconds = SECONDS
fever-links = CHAIN
fever-set-aside = SET ASIDE
