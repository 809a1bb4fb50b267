"""The addresses at which others can reach this computer."""

import ipaddress

import ifaddr

_VIRTUAL_ADAPTERS = ("docker", "br-", "virbr", "vmnet", "vboxnet", "utun", "tun")


def network_addresses() -> list[str]:
    """Read from the adapters, which works in a classroom with no route to the internet."""
    found = []
    for adapter in ifaddr.get_adapters():
        for entry in adapter.ips:
            if isinstance(entry.ip, str) and not ipaddress.ip_address(entry.ip).is_loopback:
                unlikely = adapter.name.startswith(_VIRTUAL_ADAPTERS)
                found.append((unlikely, ipaddress.ip_address(entry.ip).is_link_local, entry.ip))
    return [address for *_, address in sorted(found)]
