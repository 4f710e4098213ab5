//! Tells Agones how the server is, through the REST API of the sidecar in its pod.

use std::io::Read;
use std::net::SocketAddr;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::Context;
use attohttpc::{Method, ProxySettings, RequestBuilder};
use serde_json::Value;

use super::Monitor;

const PORT_VARIABLE: &str = "AGONES_SDK_HTTP_PORT";
const TIMEOUT: Duration = Duration::from_secs(2);
const GLANCE: Duration = Duration::from_millis(100);
const HEALTH_INTERVAL: Duration = Duration::from_secs(2);
/// The sidecar may start after the server.
const START_PATIENCE: Duration = Duration::from_secs(60);
const MAX_ANSWER_BYTES: u64 = 1 << 20;

#[derive(Clone, Copy)]
pub(super) struct Sidecar {
    port: u16,
}

/// Reports until it is dropped, and then says that the server has shut down.
pub(super) struct Reporting(Option<(mpsc::Sender<()>, JoinHandle<()>)>);

impl Sidecar {
    /// None outside Agones.
    pub(super) fn find() -> anyhow::Result<Option<Self>> {
        let Some(port) = std::env::var_os(PORT_VARIABLE).filter(|port| !port.is_empty()) else {
            return Ok(None);
        };
        let port = port.to_str().and_then(|port| port.parse().ok());
        Ok(Some(Self {
            port: port.with_context(|| format!("{PORT_VARIABLE} is not a port; correct it or unset it"))?,
        }))
    }

    fn request(self, method: Method, path: &str) -> anyhow::Result<Vec<u8>> {
        let body = if method == Method::POST { "{}" } else { "" };
        let request = RequestBuilder::try_new(method, format!("http://127.0.0.1:{}/{path}", self.port))?;
        let request =
            request.proxy_settings(ProxySettings::builder().build()).follow_redirects(false).timeout(TIMEOUT);
        let answer =
            request.header("Content-Type", "application/json").bytes(body).send()?.error_for_status()?;
        let mut bytes = Vec::new();
        answer.take(MAX_ANSWER_BYTES).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn post(self, path: &str) -> bool {
        let warn = |error: &_| tracing::warn!(%error, "Agones did not take /{path}");
        self.request(Method::POST, path).inspect_err(warn).is_ok()
    }

    /// The node's address, and the port that Agones has given this server there.
    pub(super) fn public_address(self, gives_up: impl Fn() -> bool) -> anyhow::Result<SocketAddr> {
        let ask = || {
            let status =
                &serde_json::from_slice::<Value>(&self.request(Method::GET, "gameserver")?)?["status"];
            let port = status["ports"][0]["port"].as_u64().and_then(|port| port.try_into().ok());
            let (address, port) =
                status["address"].as_str().zip(port).context("it names no address and port yet")?;
            hairpin_netcode::resolve(address, port)?.first().copied().context("its address leads nowhere")
        };
        let since = Instant::now();
        loop {
            match ask() {
                Err(_) if since.elapsed() < START_PATIENCE && !gives_up() => thread::sleep(5 * GLANCE),
                address => {
                    return address.context("cannot learn the public address from Agones; check its sidecar");
                }
            }
        }
    }

    /// The server is Ready, so that it may be scaled away, only while nobody is on it.
    pub(super) fn report(self, monitor: Monitor) -> std::io::Result<Reporting> {
        let (running, stopped) = mpsc::channel();
        let thread = thread::Builder::new().name("agones".to_owned()).spawn(move || {
            let (mut told, mut next_health, mut next_try) = (None, Instant::now(), Instant::now());
            while stopped.recv_timeout(GLANCE) == Err(RecvTimeoutError::Timeout) {
                // Only a server whose loop turns is healthy.
                let Some(view) = monitor.view().filter(|_| monitor.age() < HEALTH_INTERVAL) else { continue };
                let state = match view.players + view.watchers {
                    0 if view.draining || told.is_none() && matches!(view.master, Some(Err(_))) => told,
                    0 => Some("ready"),
                    _ => Some(if told.is_none() { "ready" } else { "allocate" }),
                };
                if let Some(state) = state.filter(|_| state != told && Instant::now() >= next_try) {
                    match self.post(state) {
                        true => told = Some(state),
                        false => next_try = Instant::now() + TIMEOUT,
                    }
                }
                if Instant::now() >= next_health {
                    next_health = Instant::now() + HEALTH_INTERVAL;
                    self.post("health");
                }
            }
            self.post("shutdown");
        })?;
        Ok(Reporting(Some((running, thread))))
    }
}

impl Drop for Reporting {
    fn drop(&mut self) {
        if let Some((running, thread)) = self.0.take() {
            drop(running);
            let _ = thread.join();
        }
    }
}
