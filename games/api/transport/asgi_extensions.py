"""What `ndt serve` offers beyond ASGI. A worker imports this before Django is set up."""

SEND_AT_ONCE = "ndt.send_at_once"
"""Under another server, every item goes through its socket's task."""
