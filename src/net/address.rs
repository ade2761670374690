//! The addresses at which a friend can reach a host. Nothing is sent to find them.
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use crate::support::sort::Arrange;

/// How the names begin of interfaces that lead to containers and virtual machines.
const VIRTUAL: [&str; 9] = [
    "docker", "br-", "bridge", "veth", "virbr", "vmnet", "vboxnet", "lxc", "podman",
];
/// How the names begin of interfaces that lead into a VPN.
const TUNNELS: [&str; 6] = ["tun", "tap", "utun", "wg", "tailscale", "zt"];

/// Who can reach an address.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reach {
    ThisMachine,
    /// The address is a private one, as on a home network or in a VPN.
    SameNetwork,
    Anyone,
}

impl Reach {
    pub fn of(address: IpAddr) -> Self {
        // A VPN such as Tailscale takes its addresses from 100.64.0.0/10.
        let is_shared = |ip: Ipv4Addr| matches!(ip.octets(), [100, 64..128, ..]);
        match address {
            _ if address.is_loopback() => Self::ThisMachine,
            IpAddr::V4(ip) if ip.is_private() || ip.is_link_local() || is_shared(ip) => {
                Self::SameNetwork
            }
            IpAddr::V6(ip) if ip.is_unique_local() => Self::SameNetwork,
            _ => Self::Anyone,
        }
    }
}

/// The addresses of a socket that listens at `listener`, the likeliest to work first. There is
/// always one.
pub fn addresses_for(listener: SocketAddr) -> Vec<SocketAddr> {
    if !listener.ip().is_unspecified() {
        return vec![listener];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let working = interfaces
        .iter()
        .filter(|interface| interface.is_oper_up() || interface.is_p2p());
    choose(
        listener,
        working.map(|interface| (&*interface.name, interface.ip())),
    )
}

fn choose<'a>(
    listener: SocketAddr,
    interfaces: impl Iterator<Item = (&'a str, IpAddr)>,
) -> Vec<SocketAddr> {
    let is_usable = |ip: IpAddr| match ip {
        IpAddr::V4(ip) => listener.is_ipv4() && !ip.is_loopback(),
        IpAddr::V6(ip) => listener.is_ipv6() && !ip.is_loopback() && !ip.is_unicast_link_local(),
    };
    let mut usable: Vec<_> = interfaces.filter(|&(_, ip)| is_usable(ip)).collect();
    usable.arrange_by_key(|&(name, ip)| {
        let is_among = |starts: &[&str]| {
            starts
                .iter()
                .any(|start| name.to_lowercase().starts_with(start))
        };
        let is_self_assigned = matches!(ip, IpAddr::V4(ip) if ip.is_link_local());
        (is_among(&VIRTUAL), is_self_assigned, is_among(&TUNNELS))
    });
    if usable.is_empty() {
        return vec![to_itself(listener)];
    }
    usable
        .into_iter()
        .map(|(_, ip)| SocketAddr::new(ip, listener.port()))
        .collect()
}

/// Where this machine reaches a socket of its own.
pub(super) fn to_itself(listener: SocketAddr) -> SocketAddr {
    match listener.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => (Ipv4Addr::LOCALHOST, listener.port()).into(),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => (Ipv6Addr::LOCALHOST, listener.port()).into(),
        _ => listener,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(listener: &str, interfaces: &[(&str, &str)]) -> Vec<String> {
        let interfaces = interfaces
            .iter()
            .map(|(name, ip)| (*name, ip.parse().unwrap()));
        choose(listener.parse().unwrap(), interfaces)
            .iter()
            .map(SocketAddr::to_string)
            .collect()
    }

    #[test]
    fn the_home_network_comes_before_tunnels_and_containers() {
        let interfaces = [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("vEthernet (WSL)", "172.20.0.1"),
            ("eth0", "169.254.3.4"),
            ("tailscale0", "100.100.1.2"),
            ("wlan0", "fe80::1"),
            ("wlan0", "fd00::1"),
            ("wlan0", "192.168.1.20"),
        ];
        let ips = [
            "192.168.1.20",
            "100.100.1.2",
            "169.254.3.4",
            "172.17.0.1",
            "172.20.0.1",
        ];
        assert_eq!(
            chosen("0.0.0.0:7117", &interfaces),
            ips.map(|ip| format!("{ip}:7117"))
        );
        assert_eq!(chosen("[::]:7117", &interfaces), ["[fd00::1]:7117"]);
        assert_eq!(chosen("0.0.0.0:7117", &interfaces[..1]), ["127.0.0.1:7117"]);
    }

    #[test]
    fn an_address_tells_who_can_reach_it() {
        for (ip, reach) in [
            ("127.0.0.1", Reach::ThisMachine),
            ("10.0.0.7", Reach::SameNetwork),
            ("100.100.1.2", Reach::SameNetwork),
            ("fd00::1", Reach::SameNetwork),
            ("203.0.113.5", Reach::Anyone),
        ] {
            assert_eq!(Reach::of(ip.parse().unwrap()), reach, "{ip}");
        }
    }
}
