"""This computer's address on the home network, read off its interfaces."""

from ipaddress import AddressValueError, IPv4Address, IPv4Network

from zilla.core.errors import IllegalError, excerpt

# Home routers mostly use the first; containers and VPNs mostly the others.
_HOME_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vbox",
    "vmnet",
    "virtual",
    "vethernet",
    "tun",
    "utun",
)


def home_address() -> str:
    import ifaddr  # only a host who invites waits for it

    own = [
        IPv4Address(entry.ip)
        for adapter in ifaddr.get_adapters()
        if not adapter.nice_name.lower().startswith(_VIRTUAL)
        for entry in adapter.ips
        if entry.is_IPv4
    ]
    for network in _HOME_NETWORKS:
        for address in own:
            if address in network:
                return str(address)
    raise IllegalError(
        "no_home_network",
        "This computer is on no home network. Connect it to the Wi-Fi, or name its address "
        "with --host.",
    )


def checked_address(text: str) -> str:
    """One address that a link can name. Whether it is this computer's shows on listening."""
    try:
        address = IPv4Address(text.strip())
    except AddressValueError:
        raise bad_address(text) from None
    if address.is_unspecified or address.is_multicast or address.is_reserved:
        raise bad_address(text)
    return str(address)


def bad_address(text: str) -> IllegalError:
    return IllegalError(
        "bad_address", '"{text}" is not an IPv4 address of this computer.', text=excerpt(text)
    )
