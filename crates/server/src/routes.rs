//! What each path gives.

use std::{path, sync::Arc};

use axum::{
    Extension, Json, Router,
    extract::{Path, State, WebSocketUpgrade},
    http::{HeaderMap, HeaderValue, StatusCode, header},
    middleware::map_response,
    response::{IntoResponse, Redirect, Response},
    routing::get,
};
use chainfall_relay::{MAX_REQUEST, PublicRoom, Refusal, RoomName, SOCKET_PATH};
use tower_http::services::ServeDir;

use crate::{listener::Connection, metrics, records::Records, running::Shared, session};

const NO_PAGE: &str =
    "This Chainfall server has no browser build. Paste this address into the desktop game, under Online.\n";

/// The defaults of 128 kB each way would be most of the server's memory.
const SOCKET_BUFFER: usize = 2048;

pub(crate) fn router(shared: Arc<Shared>, web: Option<&path::Path>) -> Router {
    let router = Router::new()
        .route(SOCKET_PATH, get(socket))
        .route("/r/{name}", get(|Path(name)| async { room_page("../", name) }))
        .route("/r/{name}/", get(|Path(name)| async { room_page("../../", name) }))
        .route("/api/rooms", get(rooms))
        .route("/api/ratings", get(ratings))
        .route("/healthz", get("ok\n"))
        .route("/metrics", get(|State(shared): State<Arc<Shared>>| async move { metrics::report(&shared) }));
    let router = match web {
        Some(folder) => router.fallback_service(ServeDir::new(folder)),
        None => router.route("/", get(NO_PAGE)),
    };
    router.layer(map_response(add_headers)).with_state(shared)
}

async fn add_headers(mut response: Response) -> Response {
    // Names in a list must never be taken for a page, nor an old page be kept.
    for (name, value) in [(header::X_CONTENT_TYPE_OPTIONS, "nosniff"), (header::CACHE_CONTROL, "no-cache")] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

/// It is relative, so that it works under a proxy's prefix, and does not say whether the room exists.
fn room_page(root: &str, name: String) -> Response {
    match name.parse::<RoomName>() {
        Ok(name) => Redirect::temporary(&format!("{root}#join%20r/{name}")).into_response(),
        Err(problem) => (StatusCode::NOT_FOUND, format!("{problem}\n")).into_response(),
    }
}

async fn rooms(State(shared): State<Arc<Shared>>) -> Json<Vec<PublicRoom>> {
    Json(shared.hub().public_rooms())
}

async fn ratings(
    State(shared): State<Arc<Shared>>,
    Extension(connection): Extension<Arc<Connection>>,
    headers: HeaderMap,
) -> Response {
    let refuse = |status, why: Refusal| (status, format!("{why}\n")).into_response();
    if let Err(why) = shared.ladder.admit(shared.proxies.client(connection.peer, &headers)) {
        return refuse(StatusCode::TOO_MANY_REQUESTS, why);
    }
    let found = shared.ladder.with_records(Records::ratings).await;
    found.map_or_else(|why| refuse(StatusCode::INTERNAL_SERVER_ERROR, why), |best| Json(best).into_response())
}

async fn socket(
    State(shared): State<Arc<Shared>>,
    Extension(connection): Extension<Arc<Connection>>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let address = shared.proxies.client(connection.peer, &headers);
    upgrade
        .max_message_size(MAX_REQUEST)
        .max_frame_size(MAX_REQUEST)
        .read_buffer_size(SOCKET_BUFFER)
        .write_buffer_size(SOCKET_BUFFER)
        .on_upgrade(move |socket| async move {
            session::run(socket, &shared, address).await;
            drop(connection);
        })
}
