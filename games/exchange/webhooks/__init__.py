"""Relays public events: `outbox` queues what `messages` words, and `courier` has `posting` send it."""
