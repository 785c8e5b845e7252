mod links;
mod sessions;
