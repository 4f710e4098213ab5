//! Tells Agones how the server is, through the REST API of the sidecar in its pod.

use std::io::Read;
use std::net::{IpAddr, SocketAddr};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::Context;
use attohttpc::{Method, ProxySettings, RequestBuilder};
use serde_json::Value;

use super::Monitor;

const PORT_VARIABLE: &str = "AGONES_SDK_HTTP_PORT";
const TIMEOUT: Duration = Duration::from_secs(2);
const CHECK_INTERVAL: Duration = Duration::from_millis(100);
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

    /// `configured`, with an unspecified IP address or a port of zero replaced by the one that Agones gives.
    pub(super) fn public_address(
        self,
        configured: SocketAddr,
        gives_up: impl Fn() -> bool,
    ) -> anyhow::Result<SocketAddr> {
        let ask = || {
            let answer = serde_json::from_slice::<Value>(&self.request(Method::GET, "gameserver")?)?;
            choose_address(configured, &answer["status"])
        };
        let since = Instant::now();
        loop {
            match ask() {
                Err(_) if since.elapsed() < START_PATIENCE && !gives_up() => {
                    thread::sleep(5 * CHECK_INTERVAL)
                }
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
            while stopped.recv_timeout(CHECK_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                // A server whose main loop has hung sends no health checks.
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

/// The node's address and the port that Agones has given this server there, unless the owner has given their own.
fn choose_address(configured: SocketAddr, status: &Value) -> anyhow::Result<SocketAddr> {
    let assigned = status["ports"][0]["port"].as_u64().and_then(|port| port.try_into().ok());
    let port =
        Some(configured.port()).filter(|port| *port != 0).or(assigned).context("it names no port yet")?;
    // `address` is the node's external name if it has one, and inside AWS that resolves to the private address.
    let listed = status["addresses"].as_array().into_iter().flatten();
    let external = listed.filter(|entry| entry["type"] == "ExternalIP");
    let external =
        external.filter_map(|entry| entry["address"].as_str()?.parse().ok()).min_by_key(IpAddr::is_ipv6);
    if let Some(ip) = Some(configured.ip()).filter(|ip| !ip.is_unspecified()).or(external) {
        return Ok(SocketAddr::new(ip, port));
    }
    let found =
        hairpin_netcode::resolve(status["address"].as_str().context("it names no address yet")?, port)?;
    found.into_iter().min_by_key(SocketAddr::is_ipv6).context("its address leads nowhere")
}

impl Drop for Reporting {
    fn drop(&mut self) {
        if let Some((running, thread)) = self.0.take() {
            drop(running);
            let _ = thread.join();
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn the_owners_address_comes_first_and_then_the_nodes_external_one() {
        let mut status = json!({
            "address": "10.0.1.5",
            "addresses": [
                { "type": "InternalIP", "address": "10.0.1.5" },
                { "type": "ExternalIP", "address": "2001:db8::5" },
                { "type": "ExternalIP", "address": "203.0.113.5" },
            ],
            "ports": [{ "name": "game", "port": 7001 }],
        });
        let chosen = |configured: &str, status: &Value| {
            choose_address(configured.parse().unwrap(), status).ok().map(|address| address.to_string())
        };
        assert_eq!(chosen("198.51.100.1:9", &status).unwrap(), "198.51.100.1:9");
        assert_eq!(chosen("198.51.100.1:0", &status).unwrap(), "198.51.100.1:7001");
        assert_eq!(chosen("0.0.0.0:0", &status).unwrap(), "203.0.113.5:7001");
        status["addresses"] = Value::Null;
        assert_eq!(chosen("0.0.0.0:0", &status).unwrap(), "10.0.1.5:7001");
        assert_eq!(chosen("0.0.0.0:0", &json!({})), None);
    }
}
