//! OpenGL on Linux, for machines with no Vulkan.
//!
//! Bevy finds an OpenGL adapter but does not tell it of the display, so it can never show a frame.

use std::sync::Arc;

use bevy::{
    prelude::*,
    render::{
        RenderPlugin,
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::{RenderCreation, WgpuSettings},
    },
    tasks::block_on,
    winit::DisplayHandleWrapper,
};
use wgpu::{
    Adapter, Backends, DeviceDescriptor, DeviceType, Features, Instance, InstanceDescriptor,
    RequestAdapterOptions,
};

/// Stands in the place of the `RenderPlugin` that it adds, because the display is known only by then.
pub(crate) struct VulkanOrOpenGl(pub fn() -> RenderPlugin);

impl Plugin for VulkanOrOpenGl {
    fn build(&self, app: &mut App) {
        let mut settings = WgpuSettings::default();
        let render_creation = open_gl(app.world().resource(), &settings).unwrap_or_else(|| {
            settings.backends = settings.backends.map(|backends| backends - Backends::GL);
            settings.into()
        });
        app.add_plugins(RenderPlugin { render_creation, ..self.0() });
    }
}

/// A renderer on OpenGL, if that is the best there is. On a real GPU it beats Vulkan in software.
fn open_gl(display: &DisplayHandleWrapper, settings: &WgpuSettings) -> Option<RenderCreation> {
    let allowed = settings.backends?;
    let best_of = |backends| -> Option<(Instance, Adapter)> {
        let display = InstanceDescriptor::new_with_display_handle(Box::new(display.0.clone()));
        let instance =
            Instance::new(InstanceDescriptor { backends, flags: settings.instance_flags, ..display });
        let wishes = RequestAdapterOptions { power_preference: settings.power_preference, ..default() };
        block_on(instance.request_adapter(&wishes)).ok().map(|adapter| (instance, adapter))
    };
    let is_software = |(_, adapter): &(Instance, Adapter)| adapter.get_info().device_type == DeviceType::Cpu;
    let vulkan_is_software = best_of(allowed & Backends::VULKAN).map(|vulkan| is_software(&vulkan));
    if vulkan_is_software == Some(false) {
        return None;
    }
    let (instance, adapter) =
        best_of(allowed & Backends::GL).filter(|gl| vulkan_is_software.is_none() || !is_software(gl))?;
    let (device, queue) = block_on(adapter.request_device(&DeviceDescriptor {
        required_features: adapter.features() - Features::all_experimental_mask(),
        required_limits: adapter.limits(),
        ..default()
    }))
    .ok()?;
    Some(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}
