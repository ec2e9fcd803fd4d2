//! Serves the page's files.

use axum::extract::Request;
use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, X_CONTENT_TYPE_OPTIONS};
use axum::response::{IntoResponse, Response};
use std::path::{Component, Path, PathBuf};
use tower_http::services::ServeFile;

const INDEX: &str = "index.html";
const NO_PAGE: &str =
    "This is a Quintet relay with no page. To join a room on it, copy your link, start Quintet and press Ctrl+V.\n";

/// The page that comes with this program: `site` beside it, or the one that `make web` built in the same checkout.
pub fn usual_site() -> Option<PathBuf> {
    let program = std::env::current_exe().ok()?;
    let sites = program.ancestors().skip(1).take(2).map(|folder| folder.join("site"));
    sites.into_iter().find(|site| site.join(INDEX).is_file())
}

/// The file that a request's path names, if that is in the folder. A link that leads out of the folder is not followed.
async fn find(folder: &Path, name: &str) -> Option<PathBuf> {
    let is_plain = |part| matches!(part, Component::Normal(part) if !part.as_encoded_bytes().starts_with(b"."));
    if !Path::new(name).components().all(is_plain) {
        return None;
    }
    let path = tokio::fs::canonicalize(folder.join(name)).await.ok()?;
    (path.starts_with(folder) && tokio::fs::metadata(&path).await.ok()?.is_file()).then_some(path)
}

/// Answers a request for a file. `folder` must be canonical.
pub async fn serve(folder: Option<&Path>, name: &str, request: Request) -> Response {
    let Some(folder) = folder else { return (StatusCode::NOT_FOUND, NO_PAGE).into_response() };
    let name = if name.is_empty() { INDEX } else { name };
    let Some(path) = find(folder, name).await else { return StatusCode::NOT_FOUND.into_response() };
    // The files of these folders have a hash in their paths, so they never change.
    let caching =
        if name.starts_with("media/") || name.starts_with("app/") { "max-age=31536000, immutable" } else { "no-cache" };
    match ServeFile::new(path).try_call(request).await {
        Ok(file) => ([(CACHE_CONTROL, caching), (X_CONTENT_TYPE_OPTIONS, "nosniff")], file).into_response(),
        Err(_) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
    }
}
