//! CPUs and outside bots as holders of a controller.
