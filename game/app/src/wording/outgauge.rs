//! Why telemetry is not sent.

use hairpin_ui::t;

use super::Worded;
use crate::outgauge::Problem;
use crate::outgauge::address::AddressError;

impl Worded for AddressError {
    fn worded(&self) -> String {
        match self {
            Self::Malformed => t!("telemetry-error-address"),
            Self::Port => t!("telemetry-error-port"),
            Self::NotOneDevice => t!("telemetry-error-not-one-device"),
        }
        .into()
    }
}

impl Worded for Problem {
    fn worded(&self) -> String {
        match self {
            Self::Address(error) => t!("telemetry-error-setting", why = error.worded()),
            Self::Confined(address) => t!("telemetry-error-confined", address = address.to_string()),
            Self::Send(address, cause) => {
                t!("telemetry-error-send", address = address.to_string(), cause = cause.worded())
            }
        }
        .into()
    }
}
