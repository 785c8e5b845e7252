//! Keeping the nodes in step with the menu, rebuilding only the parts that changed.

use bevy::prelude::*;

use super::{
    fit::spawn_fitted,
    footer::Footer,
    frame::{self, Layout, Slots},
    groups,
    row::Row,
};
use crate::{
    MenuInset, MenuRoom, Orientation, Picture, Screens,
    menu::{Groups, Menu, Shown},
};

/// What is on screen now.
#[derive(Resource, Default)]
pub(super) struct Drawn(pub(super) Option<Tree>);

pub(super) struct Tree {
    layout: Layout,
    pub(super) slots: Slots,
    pub(super) rows: Vec<(Entity, Option<Row>)>,
    groups: Groups,
    aside: Option<Picture>,
    footer: Option<Footer>,
}

pub(super) fn draw_shown_menu(world: &mut World) {
    let old = world.resource_mut::<Drawn>().0.take();
    let menu = world.resource_mut::<Shown>().menu.take();
    let layout = menu.as_ref().and_then(|menu| layout_of(menu, world));
    let kept = old.and_then(|tree| {
        if Some(&tree.layout) == layout.as_ref() {
            return Some(tree);
        }
        world.despawn(tree.slots.root);
        None
    });
    let (Some(menu), Some(layout)) = (menu, layout) else { return };
    let mut tree = kept.unwrap_or_else(|| {
        let slots = frame::spawn(world, &layout);
        Tree { layout, slots, rows: Vec::new(), groups: Groups::default(), aside: None, footer: None }
    });
    tree.update(world, &menu);
    world.resource_mut::<Drawn>().0 = Some(tree);
    world.resource_mut::<Shown>().menu = Some(menu);
}

/// A new screen rises into place. It takes input from its first frame all the same.
pub(super) fn slide_in(
    time: Res<Time<Real>>,
    shown: Res<Shown>,
    drawn: Res<Drawn>,
    mut transforms: Query<&mut UiTransform>,
) {
    const SECONDS: f32 = 0.16;
    if let Some(mut body) = drawn.0.as_ref().and_then(|tree| transforms.get_mut(tree.slots.body).ok()) {
        let left = (1.0 - (time.elapsed() - shown.since).as_secs_f32() / SECONDS).max(0.0);
        body.set_if_neq(UiTransform::from_translation(Val2::px(0.0, 18.0 * left * left)));
    }
}

fn layout_of(menu: &Menu, world: &World) -> Option<Layout> {
    let shown = world.resource::<Shown>();
    let mut frame = menu.frame.clone()?;
    frame.dim |= shown.over_game;
    let room = *world.resource::<MenuRoom>();
    Some(Layout {
        frame,
        visit: shown.visit,
        orientation: *world.resource::<Orientation>(),
        room,
        inset: world.resource::<MenuInset>().0 / world.resource::<UiScale>().0,
        rows: menu.items.len().min(if room.is_narrow() { frame::ROWS_KEPT_IN_VIEW } else { 1 }),
        has_groups: !menu.groups().0.is_empty(),
        has_aside: menu.aside.is_some(),
        has_back: room.suits_fingers() && menu.back.is_some(),
        has_help: menu.items.iter().any(|item| item.help.is_some()),
    })
}

impl Tree {
    fn update(&mut self, world: &mut World, menu: &Menu) {
        let focus = world.resource::<Screens>().focus();
        let (list, wanted) = (self.slots.list, menu.groups());
        if self.groups != wanted {
            world.entity_mut(list).despawn_children();
            self.rows = groups::spawn(world, list, &wanted).into_iter().map(|slot| (slot, None)).collect();
            self.groups = wanted;
        }
        for (entity, _) in self.rows.drain(menu.items.len().min(self.rows.len())..) {
            world.despawn(entity);
        }
        self.rows.resize_with(menu.items.len(), || (world.spawn((groups::slot(), ChildOf(list))).id(), None));
        for (index, (item, (entity, drawn))) in menu.items.iter().zip(&mut self.rows).enumerate() {
            let row = Row {
                look: item.look.clone(),
                index,
                focused: focus == Some(index),
                compact: self.layout.frame.compact,
                has_own_press: item.press.is_some(),
                room: self.layout.room,
            };
            refill(world, *entity, drawn, Some(row), Row::spawn);
        }
        let spawn_aside: fn(&Picture, &mut ChildSpawner) = match self.layout.room.is_phone() {
            true => |picture, parent| spawn_fitted(parent, picture, FlexDirection::Row),
            false => Picture::spawn,
        };
        refill(world, self.slots.aside, &mut self.aside, menu.aside.clone(), spawn_aside);
        let footer = Footer::new(menu, focus, self.layout.has_help, world);
        refill(world, self.slots.footer, &mut self.footer, Some(footer), Footer::spawn);
    }
}

fn refill<T: PartialEq>(
    world: &mut World,
    slot: Entity,
    drawn: &mut Option<T>,
    wanted: Option<T>,
    spawn: fn(&T, &mut ChildSpawner),
) {
    if *drawn != wanted {
        world.entity_mut(slot).despawn_children().with_children(|parent| {
            if let Some(wanted) = &wanted {
                spawn(wanted, parent);
            }
        });
        *drawn = wanted;
    }
}
