//! The mouse and a finger, as one thing.

use bevy::{ecs::system::SystemParam, input::touch::TouchPhase, prelude::*, window::PrimaryWindow};

use super::MenuLock;

/// How far a press may stray, in logical pixels, and still be a tap.
const TAP_SLOP: f32 = 10.0;

/// The mouse with its left button, or the newest finger, for a screen that draws itself. Places are in
/// logical pixels from the window's top left. It reports nothing while the pointer
/// [is taken](MenuLock::is_pointer_taken).
///
/// In a slow frame a press can begin and end at once: it is then just pressed, just released and
/// perhaps a tap, and never held.
#[derive(SystemParam)]
pub struct Pointer<'w> {
    state: Option<Res<'w, PointerState>>,
    lock: Option<Res<'w, MenuLock>>,
}

impl Pointer<'_> {
    /// Where it is. A finger has a place only while it is down, and in the frame that it lifts.
    pub fn position(&self) -> Option<Vec2> {
        self.state()?.position
    }

    /// Where the press began that is held, or that ended in this frame.
    pub fn origin(&self) -> Option<Vec2> {
        Some(self.state()?.press?.origin)
    }

    /// Whether a press began in this frame.
    pub fn just_pressed(&self) -> bool {
        self.state().is_some_and(|state| state.just_pressed)
    }

    /// Whether a press is going on.
    pub fn is_held(&self) -> bool {
        self.state().is_some_and(PointerState::is_held)
    }

    /// Whether a press ended in this frame.
    pub fn just_released(&self) -> bool {
        self.state().and_then(|state| state.press).is_some_and(|press| press.is_over)
    }

    /// Whether the press has strayed too far to be a tap.
    pub fn is_dragging(&self) -> bool {
        self.state().and_then(|state| state.press).is_some_and(|press| press.has_strayed)
    }

    /// The places of the presses that ended in this frame where they began, in order.
    pub fn taps(&self) -> &[Vec2] {
        self.state().map_or(&[], |state| &state.taps)
    }

    /// The last of the [`taps`](Self::taps).
    pub fn tapped(&self) -> Option<Vec2> {
        self.taps().last().copied()
    }

    /// Whether it is a finger, which cannot hover, rather than the mouse.
    pub fn is_finger(&self) -> bool {
        self.state().is_some_and(|state| state.finger.is_some())
    }

    fn state(&self) -> Option<&PointerState> {
        self.state.as_deref().filter(|_| !self.lock.as_ref().is_some_and(|lock| lock.is_pointer_taken()))
    }
}

#[derive(Resource, Default)]
pub(super) struct PointerState {
    position: Option<Vec2>,
    /// The newest finger, until the mouse is used again.
    finger: Option<u64>,
    press: Option<Press>,
    just_pressed: bool,
    taps: Vec<Vec2>,
}

#[derive(Clone, Copy)]
struct Press {
    origin: Vec2,
    has_strayed: bool,
    is_over: bool,
}

impl PointerState {
    fn is_held(&self) -> bool {
        self.press.is_some_and(|press| !press.is_over)
    }

    fn begin(&mut self, origin: Vec2) {
        self.press = Some(Press { origin, has_strayed: false, is_over: false });
        (self.position, self.just_pressed) = (Some(origin), true);
    }

    fn move_to(&mut self, position: Option<Vec2>) {
        self.position = position;
        if let Some(press) = &mut self.press {
            press.has_strayed |= position.is_none_or(|at| at.distance(press.origin) > TAP_SLOP);
        }
    }

    fn end(&mut self, is_meant: bool) {
        if let Some(press) = self.press.as_mut().filter(|press| !press.is_over) {
            press.is_over = true;
            self.taps.extend((is_meant && !press.has_strayed).then_some(press.origin));
        }
    }

    fn follow_finger(&mut self, touch: &TouchInput) {
        if touch.phase == TouchPhase::Started {
            self.finger = Some(touch.id);
            self.begin(touch.position);
        } else if self.finger == Some(touch.id) && self.is_held() {
            self.move_to(Some(touch.position));
            if touch.phase != TouchPhase::Moved {
                self.end(touch.phase == TouchPhase::Ended);
            }
        }
    }
}

pub(super) fn follow_pointer(
    window: Option<Single<&Window, With<PrimaryWindow>>>,
    buttons: Res<ButtonInput<MouseButton>>,
    mut touches: MessageReader<TouchInput>,
    mut last_cursor: Local<Option<Vec2>>,
    mut state: ResMut<PointerState>,
) {
    state.just_pressed = false;
    state.taps.clear();
    state.press.take_if(|press| press.is_over);
    touches.read().for_each(|touch| state.follow_finger(touch));

    let cursor = window.and_then(|window| window.cursor_position());
    let moved = std::mem::replace(&mut *last_cursor, cursor) != cursor && cursor.is_some();
    let clicked = buttons.just_pressed(MouseButton::Left);
    if state.finger.is_some() {
        // Some systems move the cursor along with a finger.
        if state.press.is_some() {
            return;
        }
        state.position = None;
        if !moved && !clicked {
            return;
        }
        state.finger = None;
    }
    match cursor.filter(|_| clicked) {
        Some(origin) => state.begin(origin),
        None => state.move_to(cursor),
    }
    if !buttons.pressed(MouseButton::Left) {
        state.end(true);
    }
}
