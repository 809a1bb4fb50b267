"""The addresses at which others can reach this computer, the likeliest first."""

import re
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

import ifaddr

# Of containers, virtual machines and VPNs, by their names on Linux, macOS and Windows.
_VIRTUAL = re.compile(
    r"^(?:docker|br-|bridge|veth|virbr|lx[cd]|cni|podman|u?tun|tap|wg|zt|ppp|ipsec|awdl|llw)"
    r"|vmnet|vmware|vbox|virtual|hyper-v|wsl|tailscale|zerotier|wireguard|wintun|vpn|bluetooth",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless|802\.11", re.IGNORECASE)
# Tailscale lives here, though some campuses do too.
_SHARED = ip_network("100.64.0.0/10")
_LIKELY = [ip_network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


def network_addresses(versions: tuple[int, ...] = (4,)) -> dict[str, str]:
    """Each with its adapter's name. They are read from the adapters, which needs no internet."""
    found = []
    for adapter in ifaddr.get_adapters():
        for entry in adapter.ips:
            address = ip_address(entry.ip if isinstance(entry.ip, str) else entry.ip[0])
            # A link-local IPv6 address needs a zone, which browsers do not take.
            unusable = address.is_loopback or (address.version == 6 and address.is_link_local)
            if address.version in versions and not unusable:
                # On Windows `name` is a UUID, and the two nice names differ.
                names = (adapter.name, adapter.nice_name, entry.nice_name)
                found.append((_unlikeliness(address, names), str(address), entry.nice_name))
    return {address: name for _, address, name in sorted(found)}


def _unlikeliness(address: IPv4Address | IPv6Address, names: tuple[str, ...]) -> tuple[int, ...]:
    return (
        address.is_link_local,
        any(map(_VIRTUAL.search, names)),
        address.version,
        address in _SHARED,
        not any(map(_WIRELESS.search, names)),
        next((place for place, network in enumerate(_LIKELY) if address in network), len(_LIKELY)),
    )
