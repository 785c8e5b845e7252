use bevy::{ecs::system::SystemParam, prelude::*, render::renderer::RenderDevice};

/// How large a picture the GPU takes. WebGL2 promises no more than 2048 pixels a side.
#[derive(SystemParam)]
pub(crate) struct TextureLimit<'w>(Option<Res<'w, RenderDevice>>);

impl TextureLimit<'_> {
    pub(crate) fn longest_side(&self) -> u32 {
        self.0.as_ref().map_or(u32::MAX, |device| device.limits().max_texture_dimension_2d)
    }
}
