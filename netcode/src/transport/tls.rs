//! TLS with raw public keys (RFC 7250). There is no authority to ask: each end proves that it holds
//! a key, and the protocol decides what that key may do.

use std::sync::Arc;

use quinn::crypto::rustls::{QuicClientConfig, QuicServerConfig};
use rustls::client::AlwaysResolvesClientRawPublicKeys;
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::crypto::{CryptoProvider, WebPkiSupportedAlgorithms, verify_tls13_signature_with_raw_key};
use rustls::pki_types::{CertificateDer, PrivatePkcs8KeyDer, ServerName, SubjectPublicKeyInfoDer, UnixTime};
use rustls::server::AlwaysResolvesServerRawPublicKeys;
use rustls::server::danger::{ClientCertVerified, ClientCertVerifier};
use rustls::sign::CertifiedKey;
use rustls::{CertificateError, DigitallySignedStruct, DistinguishedName, Error, SignatureScheme};

use crate::{Identity, PublicKey};

/// Never changes, so that two versions get far enough to tell each other which they are.
pub(super) const ALPN: &[u8] = b"hairpin-netcode";
/// The DER that comes before an Ed25519 public key, and before a secret one (RFC 8410).
const PUBLIC_PREFIX: [u8; 12] = [0x30, 0x2a, 0x30, 0x05, 0x06, 0x03, 0x2b, 0x65, 0x70, 0x03, 0x21, 0x00];
const SECRET_PREFIX: [u8; 16] =
    [0x30, 0x2e, 0x02, 0x01, 0x00, 0x30, 0x05, 0x06, 0x03, 0x2b, 0x65, 0x70, 0x04, 0x22, 0x04, 0x20];

fn provider() -> Arc<CryptoProvider> {
    // Deprecated for lacking post-quantum key exchange, whose keys would double the handshake's packets.
    #[allow(deprecated)]
    Arc::new(rustls::crypto::ring::default_provider())
}

fn own_key(identity: &Identity, provider: &CryptoProvider) -> Result<Arc<CertifiedKey>, Error> {
    let secret = PrivatePkcs8KeyDer::from([&SECRET_PREFIX[..], &identity.secret()].concat());
    let public = CertificateDer::from([&PUBLIC_PREFIX[..], &identity.public_key().0].concat());
    Ok(Arc::new(CertifiedKey::new(vec![public], provider.key_provider.load_private_key(secret.into())?)))
}

/// A relay proves its key in the same way. Its callers prove theirs later, in iroh's own protocol.
#[cfg(feature = "relay")]
pub(super) fn relay_config(identity: &Identity) -> Result<rustls::ServerConfig, Error> {
    let provider = provider();
    let own = own_key(identity, &provider)?;
    Ok(rustls::ServerConfig::builder_with_provider(provider)
        .with_protocol_versions(&[&rustls::version::TLS13])?
        .with_no_client_auth()
        .with_cert_resolver(Arc::new(AlwaysResolvesServerRawPublicKeys::new(own))))
}

pub(super) fn configs(identity: &Identity) -> Result<(QuicClientConfig, QuicServerConfig), Error> {
    let provider = provider();
    let own = own_key(identity, &provider)?;
    let verifier = Arc::new(AnyKey(provider.signature_verification_algorithms));

    let mut client = rustls::ClientConfig::builder_with_provider(provider.clone())
        .with_protocol_versions(&[&rustls::version::TLS13])?
        .dangerous()
        .with_custom_certificate_verifier(verifier.clone())
        .with_client_cert_resolver(Arc::new(AlwaysResolvesClientRawPublicKeys::new(own.clone())));
    client.alpn_protocols = vec![ALPN.to_vec()];
    client.resumption = rustls::client::Resumption::disabled();

    let mut server = rustls::ServerConfig::builder_with_provider(provider)
        .with_protocol_versions(&[&rustls::version::TLS13])?
        .with_client_cert_verifier(verifier)
        .with_cert_resolver(Arc::new(AlwaysResolvesServerRawPublicKeys::new(own)));
    server.alpn_protocols = vec![ALPN.to_vec()];
    server.send_tls13_tickets = 0;

    let unsuitable = |error: quinn::crypto::rustls::NoInitialCipherSuite| Error::General(error.to_string());
    Ok((client.try_into().map_err(unsuitable)?, server.try_into().map_err(unsuitable)?))
}

/// The key that the other end has proved.
pub(super) fn peer_key(connection: &quinn::Connection) -> Option<PublicKey> {
    parse(connection.peer_identity()?.downcast::<Vec<CertificateDer<'static>>>().ok()?.first()?).ok()
}

pub(crate) fn parse(der: &[u8]) -> Result<PublicKey, Error> {
    let key = der.strip_prefix(&PUBLIC_PREFIX).and_then(|key| key.try_into().ok());
    key.map(PublicKey).ok_or(CertificateError::BadEncoding.into())
}

/// Accepts any Ed25519 key whose holder signs the handshake.
#[derive(Debug)]
struct AnyKey(WebPkiSupportedAlgorithms);

/// The methods that rustls asks of both kinds of verifier.
macro_rules! signature_checks {
    () => {
        fn verify_tls12_signature(
            &self,
            _: &[u8],
            _: &CertificateDer<'_>,
            _: &DigitallySignedStruct,
        ) -> Result<HandshakeSignatureValid, Error> {
            Err(rustls::PeerIncompatible::Tls12NotOffered.into())
        }

        fn verify_tls13_signature(
            &self,
            message: &[u8],
            key: &CertificateDer<'_>,
            signature: &DigitallySignedStruct,
        ) -> Result<HandshakeSignatureValid, Error> {
            verify_tls13_signature_with_raw_key(
                message,
                &SubjectPublicKeyInfoDer::from(&key[..]),
                signature,
                &self.0,
            )
        }

        fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
            vec![SignatureScheme::ED25519]
        }

        fn requires_raw_public_keys(&self) -> bool {
            true
        }
    };
}

#[cfg(feature = "invitations")]
pub(super) use signature_checks;

impl ServerCertVerifier for AnyKey {
    signature_checks!();

    fn verify_server_cert(
        &self,
        key: &CertificateDer<'_>,
        _: &[CertificateDer<'_>],
        _: &ServerName<'_>,
        _: &[u8],
        _: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        parse(key).map(|_| ServerCertVerified::assertion())
    }
}

impl ClientCertVerifier for AnyKey {
    signature_checks!();

    fn root_hint_subjects(&self) -> &[DistinguishedName] {
        &[]
    }

    fn verify_client_cert(
        &self,
        key: &CertificateDer<'_>,
        _: &[CertificateDer<'_>],
        _: UnixTime,
    ) -> Result<ClientCertVerified, Error> {
        parse(key).map(|_| ClientCertVerified::assertion())
    }
}
