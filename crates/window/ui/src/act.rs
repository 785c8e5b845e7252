//! What an [`Item`](crate::Item) does, written as systems and commands that name their data.
//!
//! ```
//! use bevy::prelude::*;
//! use chainfall_ui::{Go, Item, act};
//!
//! #[derive(Resource)]
//! struct Confetti(bool);
//!
//! Item::toggle("confetti", true, act::edit(|confetti: &mut Confetti, on| confetti.0 = on));
//! Item::button("quit", act::run(|mut exit: MessageWriter<AppExit>| _ = exit.write(AppExit::Success)));
//! Item::button("cancel", act::queue(Go::BACK));
//! ```

use bevy::{
    ecs::{
        component::Mutable,
        system::{RunSystemError, RunSystemOnce},
    },
    prelude::*,
};

/// A press runs `system`.
pub fn run<M: 'static>(
    system: impl IntoSystem<(), (), M> + Clone + Send + Sync + 'static,
) -> impl Fn(&mut World) + Clone + Send + Sync + 'static {
    move |world| report(world.run_system_once(system.clone()))
}

/// A change runs `system`, with the new value as its input.
pub fn run_with<T: 'static, M: 'static>(
    system: impl IntoSystem<In<T>, (), M> + Clone + Send + Sync + 'static,
) -> impl Fn(&mut World, T) + Send + Sync + 'static {
    move |world, value| report(world.run_system_once_with(system.clone(), value))
}

/// A press applies `command`.
pub fn queue(
    command: impl Command<Out = ()> + Clone + Sync,
) -> impl Fn(&mut World) + Clone + Send + Sync + 'static {
    move |world| command.clone().apply(world)
}

/// A change applies the command that is made of the new value.
pub fn queue_with<T, C: Command<Out = ()>>(
    command: impl Fn(T) -> C + Send + Sync + 'static,
) -> impl Fn(&mut World, T) + Send + Sync + 'static {
    move |world, value| command(value).apply(world)
}

/// A change is written to a resource.
pub fn edit<R: Resource<Mutability = Mutable>, T>(
    change: impl Fn(&mut R, T) + Send + Sync + 'static,
) -> impl Fn(&mut World, T) + Send + Sync + 'static {
    move |world, value| {
        if let Some(mut resource) = world.get_resource_mut::<R>() {
            change(&mut resource, value);
        }
    }
}

fn report(result: Result<(), RunSystemError>) {
    if let Err(RunSystemError::Failed(why)) = result {
        warn!("a menu item could not act: {why}");
    }
}
