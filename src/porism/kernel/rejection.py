"""How the kernel says no."""


class Rejected(Exception):
    """The certificate does not prove its statement."""


def require(condition: object, complaint: str) -> None:
    if not condition:
        raise Rejected(complaint)
