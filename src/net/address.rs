//! The addresses at which a friend can reach a host. Nothing is sent to find them.
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

/// Parts of the names of interfaces that lead to containers and virtual machines. Windows gives names
/// such as "VirtualBox Host-Only Network" and "vEthernet (WSL)".
const VIRTUAL: [&str; 12] = [
    "docker",
    "br-",
    "bridge",
    "veth",
    "virbr",
    "vmnet",
    "vboxnet",
    "lxc",
    "podman",
    "virtualbox",
    "vmware",
    "hyper-v",
];
/// Parts of the names of interfaces that lead into a VPN.
const TUNNELS: [&str; 8] = [
    "tun",
    "tap",
    "wg",
    "wireguard",
    "tailscale",
    "zt",
    "zerotier",
    "vpn",
];

/// Who can reach an address.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reach {
    ThisMachine,
    /// The address is a private one, as on a home network or in a VPN.
    SameNetwork,
    Anyone,
    /// The socket listens on every interface, but none is known to lead anywhere.
    Unknown,
}

impl Reach {
    fn of(address: IpAddr) -> Self {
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

/// The addresses of a socket that listens at `listener`, the likeliest to work first, and who can
/// reach that one. There is always one.
pub fn addresses_for(listener: SocketAddr) -> (Vec<SocketAddr>, Reach) {
    if !listener.ip().is_unspecified() {
        return (vec![listener], Reach::of(listener.ip()));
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
) -> (Vec<SocketAddr>, Reach) {
    // A socket at `[::]` takes IPv4 too, except on Windows.
    let takes_ipv4 = listener.is_ipv4() || !cfg!(windows);
    let is_usable = |ip: IpAddr| match ip {
        IpAddr::V4(ip) => takes_ipv4 && !ip.is_loopback(),
        IpAddr::V6(ip) => listener.is_ipv6() && !ip.is_loopback() && !ip.is_unicast_link_local(),
    };
    let is_among =
        |name: &str, parts: &[&str]| parts.iter().any(|part| name.to_lowercase().contains(part));
    let (only_virtual, mut real): (Vec<_>, Vec<_>) = interfaces
        .filter(|&(_, ip)| is_usable(ip))
        .partition(|(name, _)| is_among(name, &VIRTUAL));
    real.sort_by_key(|&(name, ip)| {
        let is_self_assigned = matches!(ip, IpAddr::V4(ip) if ip.is_link_local());
        (is_self_assigned, is_among(name, &TUNNELS), ip.is_ipv6())
    });
    let at = |&(_, ip): &(&str, IpAddr)| SocketAddr::new(ip, listener.port());
    match real.first() {
        Some(&(_, ip)) => (real.iter().map(at).collect(), Reach::of(ip)),
        None => (
            vec![only_virtual.first().map_or(to_itself(listener), at)],
            Reach::Unknown,
        ),
    }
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
            .0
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
            ("VirtualBox Host-Only Network", "192.168.56.1"),
            ("VMware Network Adapter VMnet8", "192.168.80.1"),
            ("eth0", "169.254.3.4"),
            ("tailscale0", "100.100.1.2"),
            ("wlan0", "fe80::1"),
            ("wlan0", "fd00::1"),
            ("wlan0", "192.168.1.20"),
        ];
        let ips = ["192.168.1.20", "100.100.1.2", "169.254.3.4"];
        assert_eq!(
            chosen("0.0.0.0:7117", &interfaces),
            ips.map(|ip| format!("{ip}:7117"))
        );
        let of_both = chosen("[::]:7117", &interfaces);
        assert!(of_both.contains(&"[fd00::1]:7117".into()));
        assert_eq!(of_both[0] == "192.168.1.20:7117", !cfg!(windows));
        assert_eq!(
            choose("[::]:7117".parse().unwrap(), std::iter::empty()).1,
            Reach::Unknown
        );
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
