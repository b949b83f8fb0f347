"""Sends a table's news to outside addresses, for webhooks and for Web Push.

`outbox` holds what waits and `worker` empties it.
`posting` sends to what `addresses` allows, and `answers` reads the reply.
"""
