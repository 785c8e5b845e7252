mod keys;
mod links;
mod sessions;
