"""Sends webhooks: `messages` words them, `outbox` queues them, and `worker` has `posting` send them.

`answers` says what a receiver's answer means.
"""
