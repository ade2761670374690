//! The ways to open a match: as its host, as its guest, or from an unfinished game.
use std::net::{Ipv4Addr, SocketAddr};

use super::protocol::{Hello, Offer, VERSION, encode};
use super::{FriendMatch, Round};
use crate::model::friend::{Access, Contact};
use crate::model::invitation::{AccessCode, Invitation, USUAL_PORT};
use crate::model::message::{Message, msg};
use crate::model::name::Name;
use crate::model::record::{Id, Record};
use crate::net::{self, Link};
use crate::play::GameList;
use crate::screen::{Hosting, Job};

/// Where a host listens unless it is told otherwise. Tests that press keys at random reach this too,
/// and no test may be open to the network.
const USUAL_ADDRESS: (Ipv4Addr, u16) = if cfg!(test) {
    (Ipv4Addr::LOCALHOST, 0)
} else {
    (Ipv4Addr::UNSPECIFIED, USUAL_PORT)
};

impl FriendMatch {
    fn new(
        game_list: GameList,
        own_name: Option<Name>,
        invitation: Invitation,
        (link, job): (Link, Job),
    ) -> Self {
        Self {
            game_list,
            own_name,
            plan: None,
            address: invitation.address,
            code: invitation.code,
            link: Some(link),
            connection: None,
            failed_dials: 0,
            round: Round::default(),
            next_game: None,
            contact: Contact {
                is_offered_another: true,
                ..Contact::default()
            },
            jobs: vec![job],
        }
    }

    /// Listens for a guest. It also returns the addresses that the guest can use, the likeliest first.
    pub fn host(
        game_list: GameList,
        own_name: Option<Name>,
        plan: Hosting,
    ) -> Result<(Self, Vec<SocketAddr>), Message> {
        let (listen, any_port_will_do) = plan
            .listen
            .map_or((USUAL_ADDRESS.into(), true), |given| (given, false));
        Self::listen(
            game_list,
            own_name,
            plan,
            listen,
            any_port_will_do,
            AccessCode::fresh(),
        )
    }

    fn listen(
        game_list: GameList,
        own_name: Option<Name>,
        plan: Hosting,
        listen: SocketAddr,
        any_port_will_do: bool,
        code: AccessCode,
    ) -> Result<(Self, Vec<SocketAddr>), Message> {
        let failure = |error| {
            msg!(
                "host-cannot-listen",
                address = listen.to_string(),
                cause = &error
            )
        };
        let listener = net::bind(listen, any_port_will_do).map_err(failure)?;
        let bound = listener.local_addr().map_err(failure)?;
        let addresses = net::addresses_for(bound);
        let at = |address: SocketAddr| Invitation {
            address: address.to_string(),
            code,
        };
        let mut hosted = Self::new(game_list, own_name, at(bound), Link::host(listener, code));
        hosted.plan = Some(plan);
        hosted.contact.command = Some(at(addresses[0]).command());
        Ok((hosted, addresses))
    }

    pub fn join(
        game_list: GameList,
        own_name: Option<Name>,
        invitation: Invitation,
        guest: Id,
    ) -> Self {
        let hello = encode(&Hello {
            version: VERSION,
            name: own_name,
            guest: Some(guest.clone()),
        });
        let link = Link::guest(invitation.clone(), hello);
        let mut joined = Self::new(game_list, own_name, invitation, link);
        joined.contact.guest = Some(guest);
        joined
    }

    /// Takes up the match of an unfinished game, whose record may then have a new address.
    pub fn resume(
        game_list: GameList,
        own_name: Option<Name>,
        record: &mut Record,
    ) -> Result<Self, Message> {
        let game = game_list.named(&record.game)?;
        let damaged = || msg!("game-damaged");
        let remote = record.remote.clone().ok_or_else(damaged)?;
        let Access {
            is_host,
            address,
            code,
            guest,
            round,
            ..
        } = remote.access.ok_or_else(damaged)?;
        let mut resumed = if is_host {
            let settings = game.default_settings().with_stored(&record.rules)?;
            let plan = Hosting {
                game: game.name(),
                settings,
                seed: None,
                listen: None,
            };
            let listen = address.parse().map_err(|_| damaged())?;
            Self::listen(game_list, own_name, plan, listen, true, code)?.0
        } else {
            Self::join(
                game_list,
                own_name,
                Invitation { address, code },
                guest.clone(),
            )
        };
        resumed.contact.guest = Some(guest);
        resumed.contact.name = remote.name;
        let has_friend_moved = game.has_friend_moved(record)?;
        let score = if is_host {
            remote.score
        } else {
            remote.score.reversed()
        };
        resumed.begin(Offer {
            round,
            score,
            ..game.offer_of(record)?
        });
        resumed.round.has_friend_moved = has_friend_moved;
        if let Some(access) = record.access_mut() {
            access.address.clone_from(&resumed.address);
        }
        Ok(resumed)
    }
}
