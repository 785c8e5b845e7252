mode-fever = Fever
mode-fever-about = Puyo against puyo. Offset seven times to fill the gauge, then fire ready-made chains against the clock.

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
