//! OpenGL on Linux, for machines with no Vulkan.
//!
//! Bevy finds an OpenGL adapter but does not tell it of the display, so it can never show a frame.

use std::{path::Path, sync::Arc};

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
use chainfall_platform::files;
use wgpu::{
    Adapter, Backends, DeviceDescriptor, DeviceType, Features, Instance, InstanceDescriptor,
    RequestAdapterOptions,
};

/// Stands in the place of the `RenderPlugin` that it adds, because the display is known only by then.
pub(crate) struct VulkanOrOpenGl(pub fn() -> RenderPlugin);

impl Plugin for VulkanOrOpenGl {
    fn build(&self, app: &mut App) {
        let mut settings = WgpuSettings::default();
        let display = app.world().resource::<DisplayHandleWrapper>();
        // Kept until the renderer has its own, so that the driver is loaded only once.
        let vulkan = best_of(Backends::VULKAN, display, &settings);
        let render_creation = open_gl(vulkan.as_ref(), display, &settings).unwrap_or_else(|| {
            settings.backends = settings.backends.map(|backends| backends - Backends::GL);
            settings.into()
        });
        app.add_plugins(RenderPlugin { render_creation, ..self.0() });
    }
}

/// The devices through which Linux reaches a GPU. With none, OpenGL is software too, and not worth loading.
const GPU_DEVICES: [&str; 3] = ["/dev/dri", "/dev/dxg", "/dev/nvidiactl"];

type Choice = (Instance, Adapter);

fn best_of(backends: Backends, display: &DisplayHandleWrapper, settings: &WgpuSettings) -> Option<Choice> {
    let (backends, flags) = (backends & settings.backends?, settings.instance_flags);
    let display = InstanceDescriptor::new_with_display_handle(Box::new(display.0.clone()));
    let instance = Instance::new(InstanceDescriptor { backends, flags, ..display });
    let wishes = RequestAdapterOptions { power_preference: settings.power_preference, ..default() };
    block_on(instance.request_adapter(&wishes)).ok().map(|adapter| (instance, adapter))
}

/// A renderer on OpenGL, if that is the best there is. On a real GPU it beats `vulkan` in software.
fn open_gl(
    vulkan: Option<&Choice>,
    display: &DisplayHandleWrapper,
    settings: &WgpuSettings,
) -> Option<RenderCreation> {
    let is_software = |(_, adapter): &Choice| adapter.get_info().device_type == DeviceType::Cpu;
    let has_gpu = || GPU_DEVICES.iter().any(|device| files::is_taken(Path::new(device)));
    if vulkan.is_some_and(|vulkan| !is_software(vulkan) || !has_gpu()) {
        return None;
    }
    let (instance, adapter) =
        best_of(Backends::GL, display, settings).filter(|gl| vulkan.is_none() || !is_software(gl))?;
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
