//! Whole apps, driven through their menus, that meet on loopback: directly, or by way of a real server.

mod by_link;
mod ladder;
mod local_network;
mod machine;
mod phone;
