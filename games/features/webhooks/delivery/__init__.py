"""Sends webhooks: `messages` words them, `outbox` queues them, and `worker` has `posting` send them."""
