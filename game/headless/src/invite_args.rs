//! The flags with which a host invites friends from afar.

use hairpin_netcode::Relay;

#[derive(Clone, Debug, Default, clap::Args)]
#[command(about = None, long_about = None)]
pub struct InviteArgs {
    /// When hosting, make an invitation, which friends anywhere give in place of an address
    #[arg(long)]
    pub invite: bool,
    /// The relay for invitations, as the relay command prints it [default: iroh's public ones, or in the window its setting]
    #[arg(long, value_name = "RELAY")]
    pub relay: Option<Relay>,
}
