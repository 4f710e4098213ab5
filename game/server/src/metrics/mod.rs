//! Serves a server's or a master's figures to Prometheus, over HTTP.

mod master;
mod server;

use std::convert::Infallible;
use std::fmt;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use anyhow::Context;
use http_body_util::Full;
use hyper::body::Bytes;
use hyper::header::{ALLOW, CONTENT_TYPE, HeaderValue};
use hyper::server::conn::http1;
use hyper::{Method, Response, StatusCode};
use hyper_util::rt::TokioIo;
use prometheus_client::collector::Collector;
use prometheus_client::encoding::{DescriptorEncoder, EncodeMetric, prometheus_text};
use prometheus_client::metrics::counter::ConstCounter;
use prometheus_client::metrics::gauge::ConstGauge;
use prometheus_client::metrics::info::Info;
use prometheus_client::registry::Registry;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;

pub(crate) use self::master::MasterFigures;
pub(crate) use self::server::ServerFigures;

/// Further callers wait in the system's backlog.
const MAX_CONNECTIONS: usize = 32;
/// For one request and its answer.
const TIMEOUT: Duration = Duration::from_secs(5);
/// The least that hyper allows.
const MAX_REQUEST_BYTES: usize = 8192;

/// An open port that serves the figures which it was last [given](Self::publish), until the process ends.
#[derive(Clone, Debug)]
pub struct Metrics {
    address: SocketAddr,
    latest: Arc<Latest>,
}

#[derive(Debug, Default)]
struct Latest(Mutex<Option<Arc<dyn Collector>>>);

impl Collector for Latest {
    fn encode(&self, encoder: DescriptorEncoder) -> fmt::Result {
        // The lock is not held while encoding, so a scrape never holds up a tick.
        let figures = self.0.lock().unwrap_or_else(PoisonError::into_inner).clone();
        figures.map_or(Ok(()), |figures| figures.encode(encoder))
    }
}

impl Metrics {
    pub fn listen(address: SocketAddr) -> anyhow::Result<Self> {
        Self::open(address)
            .with_context(|| format!("cannot serve metrics on TCP {address}; choose another --metrics"))
    }

    fn open(address: SocketAddr) -> std::io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let listener = runtime.block_on(TcpListener::bind(address))?;
        let metrics = Self { address: listener.local_addr()?, latest: Arc::default() };
        let mut registry = Registry::with_prefix("hairpin");
        registry.register("build", "The release", Info::new([("version", env!("CARGO_PKG_VERSION"))]));
        registry.register_collector(Box::new(metrics.latest.clone()));
        let serve = move || runtime.block_on(accept(listener, Arc::new(registry)));
        std::thread::Builder::new().name("metrics".to_owned()).spawn(serve).map(|_| metrics)
    }

    /// With the port that the system chose, if it was asked to.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    pub(crate) fn publish(&self, figures: impl Collector) {
        *self.latest.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(Arc::new(figures));
    }
}

async fn accept(listener: TcpListener, registry: Arc<Registry>) {
    let places = Arc::new(Semaphore::new(MAX_CONNECTIONS));
    while let Ok(place) = places.clone().acquire_owned().await {
        let Ok((stream, _)) = listener.accept().await else {
            // The process may have no file descriptor left.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        let registry = registry.clone();
        let service = hyper::service::service_fn(move |request: hyper::Request<_>| {
            std::future::ready(Ok::<_, Infallible>(respond(
                request.method(),
                request.uri().path(),
                &registry,
            )))
        });
        let connection = http1::Builder::new()
            .keep_alive(false)
            .half_close(true)
            .max_buf_size(MAX_REQUEST_BYTES)
            .serve_connection(TokioIo::new(stream), service);
        tokio::spawn(async move {
            let _ = tokio::time::timeout(TIMEOUT, connection).await;
            drop(place);
        });
    }
}

fn respond(method: &Method, path: &str, registry: &Registry) -> Response<Full<Bytes>> {
    let mut text = String::new();
    let (status, text) = match (method, path) {
        (&Method::GET | &Method::HEAD, "/metrics") => match prometheus_text::encode(&mut text, registry) {
            Ok(()) => (StatusCode::OK, text),
            Err(fmt::Error) => (StatusCode::INTERNAL_SERVER_ERROR, String::new()),
        },
        (_, "/metrics") => (StatusCode::METHOD_NOT_ALLOWED, String::new()),
        _ => (StatusCode::NOT_FOUND, "The metrics are at /metrics.\n".to_owned()),
    };
    let mut response = Response::new(Full::from(text));
    *response.status_mut() = status;
    response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static(prometheus_text::CONTENT_TYPE));
    response.headers_mut().insert(ALLOW, HeaderValue::from_static("GET, HEAD"));
    response
}

fn gauge(encoder: &mut DescriptorEncoder, name: &str, help: &str, value: impl Into<i64>) -> fmt::Result {
    let gauge = ConstGauge::new(value.into());
    gauge.encode(encoder.encode_descriptor(name, help, None, gauge.metric_type())?)
}

fn counter(encoder: &mut DescriptorEncoder, name: &str, help: &str, value: u64) -> fmt::Result {
    let counter = ConstCounter::new(value);
    counter.encode(encoder.encode_descriptor(name, help, None, counter.metric_type())?)
}
