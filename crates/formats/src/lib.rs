//! Scenarios, fumen and puyo simulator links.
