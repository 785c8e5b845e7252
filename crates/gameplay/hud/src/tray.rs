use bevy_ecs::prelude::*;
use chainfall_core::{Hud, Tray, TrayIcon};

/// One icon above each column of a puyo field.
const MOST_ICONS: usize = chainfall_rules::puyo::WIDTH;

pub(crate) fn show_trays(boards: Query<(&Tray, &mut Hud)>) {
    for (tray, mut hud) in boards {
        (hud.tray_total, hud.tray_ready) = (tray.total(), tray.ready());
        hud.tray_icons.clear();
        hud.tray_icons.extend(icons(tray.total(), tray.ready()).take(MOST_ICONS));
    }
}

fn icons(total: u64, ready: u64) -> impl Iterator<Item = TrayIcon> {
    let mut shown = 0;
    std::iter::from_fn(move || {
        let worth = TrayIcon::WORTHS.into_iter().rfind(|&worth| u64::from(worth) <= total - shown)?;
        shown += u64::from(worth);
        Some(TrayIcon::new(worth, shown <= ready))
    })
}

#[cfg(test)]
mod tests {
    use super::icons;

    #[test]
    fn icons_add_up_largest_first() {
        let shown: Vec<_> = icons(1440 + 30 + 12 + 1, 1470).map(|icon| (icon.worth, icon.ready)).collect();
        assert_eq!(shown, [(1440, true), (30, true), (6, false), (6, false), (1, false)]);
    }
}
