language-name = Deutsch
menus-versus = Duell
view-cpu = Stufe { $level }
menus-cpu = Stufe { $level }
